"""What the static checks know of a script's names and values, and of PyBigDFT."""

"""One recovery for each kind of failure. None changes functional, charge or spin."""

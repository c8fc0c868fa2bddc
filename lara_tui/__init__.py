"""LARA: from a DFT study in plain words to a checked, sized PyBigDFT workflow."""

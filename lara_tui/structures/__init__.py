"""Files, names and SMILES turned into one structure type."""

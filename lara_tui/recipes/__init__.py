"""The kinds of study that LARA can build with no model."""

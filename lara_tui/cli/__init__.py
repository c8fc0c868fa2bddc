"""The lara command."""

"""The recipes that come with LARA, one in each file."""

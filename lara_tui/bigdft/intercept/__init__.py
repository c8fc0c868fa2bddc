"""The child process of a dry run. It imports little, because it starts for every check."""

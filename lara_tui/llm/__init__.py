"""Local language models and the embedder, each in a child process."""

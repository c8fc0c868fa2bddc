"""From finished jobs to trusted answers."""

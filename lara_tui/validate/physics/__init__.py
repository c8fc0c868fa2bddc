"""Stage 5 of the ladder: judges the science of the recorded inputs."""

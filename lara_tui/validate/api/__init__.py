"""Checking a script's use of PyBigDFT against the installed version."""

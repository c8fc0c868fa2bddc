"""Isolation and limits for untrusted code."""

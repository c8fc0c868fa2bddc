"""Scoring of request understanding."""

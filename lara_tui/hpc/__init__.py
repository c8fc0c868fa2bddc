"""Machines, job scripts, sizing, approval and execution."""

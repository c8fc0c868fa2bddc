"""The one API that the front ends call."""

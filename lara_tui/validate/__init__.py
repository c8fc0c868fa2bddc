"""The ladder of checks that every workflow passes."""

"""What a workflow may not do, as far as its source shows."""

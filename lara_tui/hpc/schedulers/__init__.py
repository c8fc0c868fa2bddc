"""What each scheduler is asked, and what its answers mean."""

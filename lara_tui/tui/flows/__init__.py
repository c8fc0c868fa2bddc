"""What each action does: steps that await the service and the user."""

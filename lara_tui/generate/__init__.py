"""From a study to a workflow's source."""

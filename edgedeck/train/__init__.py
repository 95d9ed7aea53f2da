"""From labelled data to a run."""

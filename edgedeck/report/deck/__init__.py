"""A deck's results, its plan views and its drawing."""

"""A deck's plan views, radargrams and DXF drawing."""

"""Serves the local web page on which an inspector reviews and corrects a scan."""

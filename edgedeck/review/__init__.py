"""The local page on which an inspector corrects a scan."""

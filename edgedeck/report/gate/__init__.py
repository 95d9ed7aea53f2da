"""The gate's findings: in words, as a page and as JUnit XML."""

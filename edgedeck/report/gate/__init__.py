"""The gate's results as a page and as JUnit XML."""

"""The passes of the export pipeline. Each module says whether its pass preserves the function."""

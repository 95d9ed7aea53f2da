"""Renders `report.pdf`, the document that an inspector signs."""

"""A radar line's bars, and the fusion model's predictions along it."""

"""Finds a display or buttons that are not where the wiring says."""

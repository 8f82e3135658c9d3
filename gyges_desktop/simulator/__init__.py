"""The handheld's own program, on simulated parts."""

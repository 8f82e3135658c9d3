"""The handheld: hardware, screens, drawing and saves."""

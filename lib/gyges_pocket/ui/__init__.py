"""Drawing and widgets, from which the screens are built."""

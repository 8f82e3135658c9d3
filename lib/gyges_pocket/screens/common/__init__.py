"""What the screens of every activity are built from."""

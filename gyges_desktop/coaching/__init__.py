"""The coach on a PC: `gyges review`, its page, and `gyges analyse`."""

"""The emulated Pico. See docs/emulator.md."""

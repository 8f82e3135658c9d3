"""One module a screen. App.open loads one by name, and unloads it when it closes."""

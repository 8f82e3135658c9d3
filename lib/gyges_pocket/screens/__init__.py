"""The screens, by activity. They open one another by name: see app.py."""

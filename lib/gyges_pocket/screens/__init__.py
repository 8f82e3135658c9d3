"""The title and what all screens are built from; and in a folder for each activity, its screens.

They open one another by name: see app.py.
"""

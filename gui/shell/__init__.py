"""The main window, and what it does for every tab: files, jobs, menus and settings."""

"""The window, its pages and its dialogs."""

"""The main window, and what stays around every page: menus, notices and dialogs."""

"""The sheet editor: what can be done to a sheet, and the state of one that is being drawn."""

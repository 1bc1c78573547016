"""What every table, page and dialog shares."""

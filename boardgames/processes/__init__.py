"""The window's ends of its child processes. Nothing here waits for them."""

"""Self-play that produces the shipped weights. It needs PyTorch, and the app never imports it."""

"""New Game, and the choices that it remembers."""

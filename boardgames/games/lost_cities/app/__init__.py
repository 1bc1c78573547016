"""Lost Cities in the window: its New Game form and what the window needs of it."""

"""Lost Cities. `definition` is the way in."""

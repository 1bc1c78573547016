"""Trains the Lost Cities network: `python -m boardgames.games.lost_cities.training FOLDER`."""

"""Trains the Lost Cities network: `python -m boardgames.training.lost_cities FOLDER`."""

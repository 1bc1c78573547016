"""Serves a host's seats to browsers. No Qt. Import it only once somebody invites a phone."""

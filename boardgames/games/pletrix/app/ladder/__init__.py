"""The first steps and the ladder of sheets, as a person climbs them."""

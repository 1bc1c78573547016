"""Everything that draws Pletrix."""

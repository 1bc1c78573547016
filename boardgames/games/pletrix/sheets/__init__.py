"""Choosing, generating, importing and exporting sheets."""

"""Makes the downloads. build.py runs these."""

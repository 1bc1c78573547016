"""Importing this makes the scripts in packaging/ importable. That folder must not be a package itself."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))

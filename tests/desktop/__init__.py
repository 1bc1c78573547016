"""Uses the app from outside its process, on a real X server, with real pointer and key events."""

import tests.packaging  # noqa: F401

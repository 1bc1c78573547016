"""Where a frozen build starts."""

import os
import sys

from boardgames.cli.main import main

if sys.platform == "linux":
    # The loader has already read the path to the bundled libraries. Left in the environment, it would give
    # our Qt to the file manager or the PDF viewer that the app opens.
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    # The thinking process must then set that path up again for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

sys.exit(main())

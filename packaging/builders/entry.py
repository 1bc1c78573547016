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
elif sys.platform == "win32":
    import ctypes

    # Likewise, Windows hands the loader's DLL directory on to every program that the app opens.
    # One that is added this way stays our own.
    os.add_dll_directory(vars(sys)["_MEIPASS"])
    ctypes.windll.kernel32.SetDllDirectoryW(None)

sys.exit(main())

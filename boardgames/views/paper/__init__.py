"""Pages for a printer or a PDF. All lengths are in millimetres."""

MAX_COPIES = 50  # Here, so that the command line can know it before Qt is loaded.

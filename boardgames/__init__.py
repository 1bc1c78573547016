"""Board games on the desktop."""

__version__ = "1.0.0"

# The variables by which NumPy's matrix libraries are held to one thread.
THREAD_VARIABLES = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
# Tells the program that it was started for one job, such as to think, and not to open a window.
WORKER_VARIABLE = "BOARDGAMES_WORKER"

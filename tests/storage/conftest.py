from tests.storage.fixtures import disk, folders, library, start  # noqa: F401

"""A large value that is decompressed only when it is used."""

import pickle
import zlib


class Compressed[T]:
    """Typeset questions take tens of megabytes, and only the exports read them."""

    def __init__(self, value: T) -> None:
        self._data = zlib.compress(pickle.dumps(value), level=1)

    def load(self) -> T:
        return pickle.loads(zlib.decompress(self._data))

import pytest

from mlcalc import read_dataset


@pytest.fixture
def read_content(tmp_path):
    def write_and_read(content, name="t.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_dataset(tmp_path / name, **options)

    return write_and_read

"""A checksum inside an exported file, which shows that an export wrote it and nobody edited it.

It is stored in the file, so it survives a move, a clone and the deletion of the cache.
"""

import hashlib
import io
import json
from zipfile import ZipFile

_PLACEHOLDER = b"0" * 64


def sign_content(content: bytes, suffix: str, export_name: str) -> bytes:
    """Add the checksum where readers of the format with that file `suffix` ignore it."""
    prefix = _get_prefix(export_name)
    unsigned = _insert_comment(content, suffix.lower(), prefix + _PLACEHOLDER)
    head, _, tail = unsigned.rpartition(prefix + _PLACEHOLDER)
    return head + prefix + _compute_checksum(unsigned) + tail


def has_valid_signature(content: bytes, export_name: str) -> bool:
    head, prefix, rest = content.rpartition(_get_prefix(export_name))
    checksum, tail = rest[: len(_PLACEHOLDER)], rest[len(_PLACEHOLDER) :]
    return bool(prefix) and checksum == _compute_checksum(head + prefix + _PLACEHOLDER + tail)


def _get_prefix(export_name: str) -> bytes:
    return f"mlcalc export {export_name} sha256:".encode()


def _compute_checksum(content: bytes) -> bytes:
    # Git may convert the line endings of a text file.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest().encode()


def _insert_comment(content: bytes, suffix: str, comment: bytes) -> bytes:
    match suffix:
        case ".pdf":  # after the cross-reference table, so that no offset changes
            head, keyword, tail = content.rpartition(b"startxref")
            return b"%b%%%b\n%b%b" % (head, comment, keyword, tail)
        case ".xml":
            return b"%b<!-- %b -->\n" % (content, comment)
        case ".apkg":
            with ZipFile(buffer := io.BytesIO(content), "a") as archive:
                archive.comment = comment
            return buffer.getvalue()
        case ".ipynb":
            notebook = json.loads(content)
            notebook["metadata"]["mlcalc_signature"] = comment.decode()
            return (
                f"{json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)}\n".encode()
            )
    raise ValueError(f"No signature format is defined for the suffix {suffix!r}.")

"""Select the library files that the browser's Python runtime includes."""

import re
from zipfile import ZipFile

# Modules that need sockets, subprocesses or a compiler cannot run in a browser.
EXCLUDED_PATHS = re.compile(
    r"""
    (antigravity|cProfile|compileall|dbm|ftplib|http|imaplib|mailbox|modulefinder
      |multiprocessing|netrc|optparse|pickletools|plistlib|poplib|pty|pyclbr|shelve|smtplib
      |socketserver|sqlite3|tabnanny|tarfile|trace|tty|wave|wsgiref|xml|xmlrpc|zipapp
      |_pydatetime|_pyio|urllib/(request|robotparser)
      |encodings/(?!__init__|aliases|ascii|cp437|cp1252|idna|latin_1|punycode|\w*escape|utf_)\w+
      |numpy/(_pyinstaller|doc|f2py)|.*/tests|.*/_examples|.*/conftest|numpy/_core/(_simd|\w+_tests)
    )[/.]
    """,
    re.VERBOSE,
)


def is_needed(name: str) -> bool:
    return name.endswith((".py", ".so")) and not EXCLUDED_PATHS.match(name)


def read_licences(wheel_path: str) -> str:
    with ZipFile(wheel_path) as archive:
        names = [name for name in archive.namelist() if re.search(r"-info/licenses/.*\w$", name)]
        return "\n\n".join(f"==> {name}\n\n{archive.read(name).decode()}" for name in names)

"""The inputs of a cached result."""

from typing import Literal, NamedTuple

type DependencyKind = Literal[
    "content",  # the bytes of a file
    "file_type",  # whether a path is a file, a directory or absent
    "metadata",  # the size and modification time of a file
    "listing",  # the entries of a directory
    "modules",  # the Python modules that can be imported from a directory
    "definitions",  # the files below a directory, and the public functions that they define
    "output",  # the bytes of a file that the code wrote, as it left them
    "environment",  # the value of an environment variable
    "outline",  # every page's headings and description
    "withheld",  # the names with a given prefix that only held-back chapters use
    "skeleton",  # one page without its prose
    "site",  # the values of mkdocs.yml, and the list of pages
    "untracked",  # the clock, the network or another process: never current
]


class Dependency(NamedTuple):
    kind: DependencyKind
    name: str = ""  # a path from the course's root, a page's URI, a variable or a reason


type Dependencies = dict[Dependency, str]  # with the fingerprint that each had when it was read

OUTLINE = Dependency("outline")
SITE = Dependency("site")

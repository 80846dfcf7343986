"""Bundle the browser code when the package is built, so that a wheel needs no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[Any]):  # type: ignore[misc]  # only the build has hatchling
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Installing from source needs Node.js 26 or later, with npm on PATH."
            )
        web_directory = Path(self.root, "plugins", "mkdocs_mlcalc", "web")
        lockfile = (web_directory / "package-lock.json").read_bytes()
        installed_lockfile = web_directory / "node_modules" / ".installed-lock.json"
        # `npm ci` empties node_modules, and with it the cache of the precompiled Python.
        if not installed_lockfile.exists() or installed_lockfile.read_bytes() != lockfile:
            subprocess.run(
                [npm, "ci", "--ignore-scripts", "--include=dev"], cwd=web_directory, check=True
            )
            installed_lockfile.write_bytes(lockfile)
        environment = os.environ | {"PYTHON": sys.executable}  # its pip downloads NumPy
        subprocess.run(
            [npm, "run", "--silent", "build"], cwd=web_directory, env=environment, check=True
        )

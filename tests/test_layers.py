"""Import rules that the import-linter contracts in pyproject.toml do not cover."""

import ast
import subprocess
import sys

import pytest

from courses import REPOSITORY

PLUGIN = "plugins/mkdocs_mlcalc"
BROWSER_DIRECTORIES = ("mlcalc", f"{PLUGIN}/browser_runtime", "figures/widgets")
BROWSER_PYTHON_VERSION = (3, 14)  # Pyodide's


def parse_modules(directory, **parse_options):
    """Map the repository-relative path of each module in `directory` to its syntax tree."""
    trees = {
        path.relative_to(REPOSITORY).as_posix(): ast.parse(path.read_bytes(), path, **parse_options)
        for path in (REPOSITORY / directory).rglob("*.py")
        if "node_modules" not in path.parts
    }
    assert trees, f"{directory} contains no Python module."
    return trees


def find_imports(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]


def find_imported_modules(directory):
    names = set()
    for tree in parse_modules(directory).values():
        for node in find_imports(tree):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            else:
                names.add(node.module)
    return names


def find_imported_packages(directory):
    """Top-level packages, excluding the standard library."""
    packages = {name.partition(".")[0] for name in find_imported_modules(directory)}
    return packages - sys.stdlib_module_names


@pytest.mark.parametrize(
    ("directory", "allowed_packages"),
    [
        ("mlcalc", {"mlcalc", "numpy", "pandas", "pint", "python_calamine"}),
        ("figures/widgets", {"mlcalc", "numpy", "figures"}),
    ],
)
def test_browser_code_imports_only_the_allowed_packages(directory, allowed_packages):
    assert "mlcalc" in find_imported_packages(directory) <= allowed_packages


def test_widgets_import_only_the_shared_modules_that_are_bundled_with_them():
    shared_paths = list((REPOSITORY / "figures/widgets").glob("_[!_]*.py"))
    modules = {
        name for name in find_imported_modules("figures/widgets") if name.startswith("figures")
    }
    assert shared_paths
    assert modules == {f"figures.widgets.{path.stem}" for path in shared_paths}


def test_the_plugin_does_not_import_the_figures_package():
    assert "figures" not in find_imported_packages(PLUGIN)


def test_only_browser_code_has_function_level_imports():
    """Other code uses `lazy import`, which the browser's Python does not have."""
    locations = {
        f"{path}:{node.lineno}"
        for path, tree in parse_modules(PLUGIN).items()
        if not path.startswith(tuple(f"{directory}/" for directory in BROWSER_DIRECTORIES))
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in find_imports(function)
    }
    assert locations == set()


@pytest.mark.parametrize("directory", BROWSER_DIRECTORIES)
def test_browser_code_is_valid_in_the_python_version_of_pyodide(directory):
    trees = parse_modules(directory, feature_version=BROWSER_PYTHON_VERSION)
    lazy_imports = [
        f"{path}:{node.lineno}"
        for path, tree in trees.items()
        for node in find_imports(tree)
        if node.is_lazy
    ]
    assert lazy_imports == []


def test_importing_mlcalc_needs_only_numpy():
    code = "import sys; old = {*sys.modules}; import mlcalc; print(*{*sys.modules} - old)"
    loaded_modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    packages = {name.partition(".")[0] for name in loaded_modules if not name.startswith("_")}
    assert packages - sys.stdlib_module_names - {"cython_runtime"} == {"mlcalc", "numpy"}

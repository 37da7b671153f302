"""Dependencies run one way, in the Python package and in the C library."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from xpqc import paths

PACKAGE = paths.ROOT / "src/xpqc"
GENERATORS = {"codegen", "isa", "frodo"}

SCHEMES = {"mlkem", "mldsa", "slhdsa", "hqc", "frodokem"}
BACK_ENDS = ["frodo", "full", "lite", "vector", "bitmanip", "scalar", "portable"]

# What a back end may use of a scheme beside its kernels.h.
FALLBACKS = {
    "frodokem/frodokem.h",  # The software that stands in for the FrodoKEM processor.
    "slhdsa/serial.h",  # One hash at a time, for what a back end does not batch.
}


def statements(node):
    """Those that can run, within functions too."""
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield node
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt | ast.ExceptHandler):
                yield from statements(child)


@pytest.fixture(scope="module")
def imports():
    """Pairs of a module and one that it imports, each as a path such as `codegen/ir`."""
    files = {
        path.relative_to(PACKAGE).with_suffix("").as_posix().removesuffix("/__init__"): path
        for path in PACKAGE.rglob("*.py")
    }
    pairs = set()
    for module, path in files.items():
        for node in statements(ast.parse(path.read_bytes())):
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                name = f"{node.module}.{alias.name}" if hasattr(node, "module") else alias.name
                top, _, below = name.replace(".", "/").partition("/")
                imported = below if below in files else below.rpartition("/")[0]
                if top == "xpqc" and imported:
                    pairs.add((module, imported))
    assert ("cli/ctcheck", "ctcheck") in pairs
    return pairs


@pytest.fixture(scope="module")
def includes():
    """Pairs of a file and one that it includes, each as a path from lib."""
    pairs = set()
    for path in paths.LIB.rglob("*.[chS]"):
        for name in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', path.read_text(), re.M):
            roots = [root for root in ("include", "src", "kernels") if is_file(root, name)]
            assert roots or "/" not in name, f"{path} includes {name}"
            pairs |= {(path.relative_to(paths.LIB).as_posix(), f"{r}/{name}") for r in roots}
    assert ("src/kem/kem.c", "src/kem/operations.h") in pairs
    return pairs


def is_file(root, name):
    return (paths.LIB / root / name).is_file()


def level(path, depth):
    return path.split("/")[depth]


def cycle(pairs):
    sorter = TopologicalSorter()
    for user, used in pairs:
        if user != used:
            sorter.add(user, used)
    try:
        return sorter.prepare()
    except CycleError as error:
        return error.args[1]


def test_a_cycle_is_seen():
    assert set(cycle([("a", "b"), ("b", "c"), ("c", "b"), ("a", "a")])) == {"b", "c"}


def test_neither_modules_nor_packages_import_each_other(imports):
    assert cycle(imports) is None
    assert cycle((level(user, 0), level(used, 0)) for user, used in imports) is None


def test_nothing_imports_the_command(imports):
    users = {level(user, 0) for user, used in imports if level(used, 0) == "cli"}
    assert users == {"cli", "__main__"}


def test_running_a_program_needs_no_generator(imports):
    users = {level(user, 0) for user, used in imports if level(used, 0) in GENERATORS}
    assert users == GENERATORS


def test_the_generator_core_knows_no_kernel(imports):
    users = {user for user, used in imports if used.startswith("codegen/kernels/")}
    outside = {user for user in users if not user.startswith("codegen/kernels/")}
    assert {user for user in outside if not user.endswith("__main__")} == set()


def test_headers_include_nothing_private_and_sources_no_back_end(includes):
    order = ["include", "src", "kernels"]
    upward = {
        (user, used)
        for user, used in includes
        if order.index(level(used, 0)) > order.index(level(user, 0))
    }
    assert upward == set()


def test_source_folders_do_not_include_each_other_or_another_scheme(includes):
    """An operations.h lies below both its front end and the algorithms that fill it in."""
    folders = {
        (level(user, 1), level(used, 1))
        for user, used in includes
        if level(user, 0) == "src" and not used.endswith("/operations.h")
    }
    assert cycle(folders) is None
    assert {(user, used) for user, used in folders if used in SCHEMES and used != user} == set()


def test_a_back_end_sees_a_scheme_only_through_its_kernel_interface(includes):
    beyond = {
        (user, used)
        for user, used in includes
        if level(user, 0) == "kernels" and level(used, 1) in SCHEMES
        if not used.endswith("/kernels.h") and used.removeprefix("src/") not in FALLBACKS
    }
    assert beyond == set()


def test_a_back_end_borrows_only_from_those_behind_it(includes):
    ahead = {
        (user, used)
        for user, used in includes
        if level(user, 0) == level(used, 0) == "kernels"
        if BACK_ENDS.index(level(used, 1)) < BACK_ENDS.index(level(user, 1))
    }
    assert ahead == set()

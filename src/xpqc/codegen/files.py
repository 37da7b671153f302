"""Finds the generators and compares what they make with the repository."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path, PurePath
from pkgutil import iter_modules

from xpqc import frodo, isa
from xpqc.codegen import kernels
from xpqc.codegen.ir import CodegenError
from xpqc.settings import job_count

KERNELS = "src/xpqc/codegen/kernels"

# What each is generated from, and its files.
HARDWARE_GENERATORS = {
    "isa": ("isa/instructions.toml", isa.generated_files),
    "frodo": ("src/xpqc/frodo/programs.py", frodo.generated_files),
}
NOTICE = "Generated from {} by `python -m xpqc.codegen`. Do not edit."
COMMENTS = dict.fromkeys((".S", ".c", ".h", ".inc", ".sv"), "// {}\n") | {".md": "<!-- {} -->\n"}


def generators() -> list[str]:
    return [*HARDWARE_GENERATORS, *(module.name for module in iter_modules(kernels.__path__))]


def generate(generator: str) -> list[tuple[str, str]]:
    """The path and the text of each file of one generator. A module of helpers has none."""
    if generator in HARDWARE_GENERATORS:
        origin, make = HARDWARE_GENERATORS[generator]
        made = list(make().items())
    else:
        origin = f"{KERNELS}/{generator}.py"
        module = import_module(f"{kernels.__name__}.{generator}")
        made = [(file.path, file.text) for file in getattr(module, "generate", tuple)()]
    return [(path, _notice(path, origin) + text) for path, text in made]


def _notice(path: str, origin: str) -> str:
    return COMMENTS.get(PurePath(path).suffix, "").format(NOTICE.format(origin))


def generate_all(names: Sequence[str]) -> dict[str, str]:
    """The files of several generators, which run side by side."""
    files: dict[str, str] = {}
    with ProcessPoolExecutor(min(job_count(), len(names))) as pool:
        for made in pool.map(generate, names):
            for path, text in made:
                if path in files:
                    raise CodegenError(f"{path} is generated twice")
                files[path] = text
    return files


def outdated(root: Path, files: Mapping[str, str]) -> list[str]:
    """The files that are missing or differ."""
    return [
        path
        for path, text in files.items()
        if not (root / path).is_file() or (root / path).read_bytes() != text.encode()
    ]


def orphans(root: Path, files: Mapping[str, str]) -> list[str]:
    """The generated kernels that no generator makes any more."""
    opening = f"// {NOTICE.partition('{}')[0]}{KERNELS}/".encode()
    candidates = root.glob("lib/**/generated/**/*.[Sch]")
    found = (path for path in candidates if path.read_bytes().startswith(opening))
    return sorted({path.relative_to(root).as_posix() for path in found} - set(files))

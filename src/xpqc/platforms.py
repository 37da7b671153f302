"""Platforms: a core, an ISA, hardware options and a choice of kernels, read from TOML."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from xpqc import paths
from xpqc.arguments import check_arguments
from xpqc.errors import InputError, unknown_name
from xpqc.kernel_table import choose_kernels

MAX_FILE_BYTES = 1 << 20

Sim = Literal["native", "rtl", "spike"]

_AnyCase = BeforeValidator(lambda value: str(value).strip().lower())
_ISA = re.compile(r"rv(32|64)([ieg][a-y]*)((?:_[a-z0-9]+)*)")
_CORE_XLEN = {"cv32e40x": 32, "cva6": 64}
_CORE_EXTENSIONS = {*"iemcb", "zicsr", "zifencei", "zmmul", "zba", "zbb", "zbc", "zbs"}
_IMPLIED_EXTENSIONS = {"g": (*"imafd", "zmmul"), "m": ("zmmul",), "b": ("zba", "zbb", "zbs")}


class Platform(BaseModel):
    """What a program is built for and runs on. docs/command.md explains each field."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    description: str = ""
    core: Annotated[Literal["native", "cv32e40x", "cva6", "none"], _AnyCase]
    isa: Annotated[str, _AnyCase] = ""
    vlen: Literal[128, 256, 512, 1024, 2048, 4096] = 128
    coprocessor: bool = False
    sponge_rounds: Literal[0, 1, 2] = 0
    frodo_cores: Literal[0, 1, 2] = 0
    backends: Annotated[tuple[Annotated[str, _AnyCase], ...], Field(min_length=1)] = ("portable",)
    compiler: Annotated[Literal["clang", "gcc"], _AnyCase] = "clang"
    optimization: Annotated[Literal["0", "1", "2", "3", "s"], _AnyCase] = "2"
    cflags: tuple[str, ...] = ()
    sanitize: bool = False

    @property
    def xlen(self) -> int:
        """The width of a pointer."""
        return 32 if self.isa.startswith("rv32") else 64

    @property
    def extensions(self) -> frozenset[str]:
        """Those that `isa` names, and the parts of G, M and B."""
        match = _ISA.fullmatch(self.isa)
        named = [*match[2], *match[3].split("_")[1:]] if match else []
        return frozenset(named).union(*(_IMPLIED_EXTENSIONS.get(name, ()) for name in named))

    @property
    def has_vectors(self) -> bool:
        """V, or one of its embedded subsets."""
        return any(name.startswith(("v", "zve")) for name in self.extensions)

    @property
    def features(self) -> frozenset[str]:
        """The needs of lib/kernels/kernels.txt that this platform meets."""
        others = {
            f"rv{self.xlen}": self.core != "native",
            "xpqc": self.coprocessor,
            "sponge": self.sponge_rounds > 0,
            "frodo": self.frodo_cores > 0,
        }
        return self.extensions | {name for name, is_met in others.items() if is_met}

    @property
    def sims(self) -> tuple[Sim, ...]:
        """What can run this platform. The first is the default."""
        if self.core == "native":
            return ("native",)
        return ("spike",) if self.core == "none" else ("rtl", "spike")

    def choose_sim(self, name: str | None) -> Sim:
        if name is None:
            return self.sims[0]
        for sim in self.sims:
            if sim == name.lower():
                return sim
        if name.lower() not in ("native", "rtl", "spike"):
            raise unknown_name("simulator", name, self.sims)
        raise InputError(f"{self.name} does not run on {name}; use --sim {' or '.join(self.sims)}")

    def replace(self, **changes: object) -> Platform:
        """A checked copy with some fields changed."""
        return _validate({**self.model_dump(), **changes}, self.name)

    @model_validator(mode="after")
    def _check(self) -> Self:
        is_native = self.core == "native"
        foreign = self.extensions - _CORE_EXTENSIONS if self.core in _CORE_XLEN else set()
        rules = [
            ("isa", is_native or _ISA.fullmatch(self.isa), "expected a string such as rv32imc_zbb"),
            ("isa", not (is_native and self.isa), "the native core takes none"),
            ("isa", _CORE_XLEN.get(self.core, self.xlen) == self.xlen, "not the width of the core"),
            ("isa", not foreign, f"{self.core} lacks {', '.join(sorted(foreign))}"),
            ("coprocessor", not (is_native and self.coprocessor), "needs a RISC-V core"),
            ("sponge_rounds", self.coprocessor or not self.sponge_rounds, "needs the coprocessor"),
            ("frodo_cores", self.core == "cv32e40x" or not self.frodo_cores, "needs the cv32e40x"),
            ("sanitize", is_native or not self.sanitize, "needs the native core"),
        ]
        for key, holds, message in rules:
            if not holds:
                raise ValueError(f"key {key!r}: {message}")
        try:
            choose_kernels(self.backends, self.xlen, self.features)
        except InputError as error:
            raise ValueError(f"key 'backends': {error}") from None
        return self


def _validate(table: dict[str, Any], source: str) -> Platform:
    for key in table.keys() - Platform.model_fields.keys():
        raise InputError(f"{source}: {unknown_name('key', key, [*Platform.model_fields, 'base'])}")
    try:
        return Platform.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        where = f"key {first['loc'][0]!r}: " if first["loc"] else ""
        raise InputError(f"{source}: {where}{first['msg'].removeprefix('Value error, ')}") from None


def _derive(name: str, table: dict[str, Any], known: dict[str, Platform], source: str) -> Platform:
    fields = {key.lower(): value for key, value in table.items()}
    inherited = {}
    if "base" in fields:
        base = str(fields.pop("base"))
        if base.lower() not in known:
            raise InputError(f"{source}: key 'base': {unknown_name('platform', base, known)}")
        inherited = known[base.lower()].model_dump(exclude={"name", "description"})
    return _validate({"name": name, **inherited, **fields}, source)


@cache
def builtin_platforms() -> dict[str, Platform]:
    platforms: dict[str, Platform] = {}
    tables = tomllib.loads((paths.PACKAGE / "platforms.toml").read_text(encoding="utf-8"))
    for name, table in tables.items():
        platforms[name] = _derive(name, table, platforms, name)
    return platforms


def _read_platform(path: Path) -> Platform:
    if not path.is_file():
        raise InputError(f"{path}: no such platform file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path}: a platform file is at most {MAX_FILE_BYTES:,} bytes")
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a TOML file in UTF-8: {error}") from None
    if not table:
        raise InputError(f"{path}: the platform file is empty")
    return _derive(path.stem, table, builtin_platforms(), str(path))


@check_arguments
def find_platform(name: str | Path | Platform) -> Platform:
    """A built-in platform by its name in any letter case, or the platform of a TOML file."""
    if isinstance(name, Platform):
        return name
    key = str(name).strip().lower()
    if key in builtin_platforms():
        return builtin_platforms()[key]
    if key.endswith(".toml") or "/" in key or Path(name).is_file():
        return _read_platform(Path(name))
    raise unknown_name("platform", str(name), builtin_platforms())

"""Installs groups of conda-forge packages, as conda.lock pins them.

After a change to `PINS`, `python -m xpqc.conda` rewrites the lock file. Rattler and asyncio are
imported only where they are used, since every command imports this module.
"""

import platform
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from xpqc import paths
from xpqc.errors import ToolMissing
from xpqc.settings import get_conda_channel

if TYPE_CHECKING:
    from rattler import GenericVirtualPackage, RepoDataRecord

# The direct dependencies: name, version, and the build for x86-64.
PINS = {
    "compilers": [
        "binutils ==2.46.1 default_h4852527_103",
        "clang ==22.1.0 default_cfg_hcbb2b3e_0",
        "gxx ==16.2.0 hc6a0c74_7",
        "lld ==22.1.0 hef48ded_0",
        "llvm-tools ==22.1.0 hb700be7_0",
        "lz4-c ==1.10.0 hee9eb32_2",
        "make ==4.4.1 h1114479_4",
        "openssl ==4.0.1 h35e630c_0",
        "patch ==2.8 h280c20c_1003",
        "verilator ==5.052 py311pl5321h11e3653_0",
        "zlib ==1.3.2 h25fd6f3_3",
    ],
    "synthesis": ["yosys ==0.69 py313h96e71be_0"],
    "linters": ["clang-tools ==22.1.0 default_h99862b1_0"],
}

LOCK_FILE = paths.PACKAGE / "conda.lock"
_LOCK_HEADER = "# Written by `python -m xpqc.conda`. A package is `subdir/file name = SHA-256`.\n"
_LOCKED_MACHINE, _LOCKED_SUBDIR = "x86_64", "linux-64"


class LockedGroup(TypedDict):
    host: list[str]  # Requirements on virtual packages, such as `__glibc >=2.34`.
    packages: dict[str, str]


@cache
def read_lock_file() -> dict[str, LockedGroup]:
    return tomllib.loads(LOCK_FILE.read_text(encoding="utf-8"))


def _is_host_locked() -> bool:
    return platform.machine() == _LOCKED_MACHINE


def get_requirements(group: str) -> list[str]:
    """What identifies the group on this host: on x86-64 the SHA-256 of every package, and elsewhere
    the names and versions of the direct dependencies."""
    if _is_host_locked():
        return list(read_lock_file()[group]["packages"].values())
    return [pin.rsplit(" ", 1)[0] for pin in PINS[group]]


def _detect_virtual_packages() -> list[GenericVirtualPackage]:
    from rattler import VirtualPackage

    return [package.into_generic() for package in VirtualPackage.detect()]


def _check_host(requirements: list[str]) -> None:
    from rattler import MatchSpec, PackageRecord

    virtual_packages = [
        PackageRecord(package.name, str(package.version), package.build_string, 0, _LOCKED_SUBDIR)
        for package in _detect_virtual_packages()
    ]
    for requirement in requirements:
        if not any(map(MatchSpec(requirement).matches, virtual_packages)):
            raise ToolMissing(f"the packages require {requirement.removeprefix('__')}")


def _create_locked_record(path: str, sha256: str) -> RepoDataRecord:
    from rattler import BuildString, Channel, PackageRecord, RepoDataRecord

    channel_url = Channel(get_conda_channel()).base_url
    subdir, file_name = path.split("/")
    name, version, build = file_name.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
    package = PackageRecord(
        name, version, BuildString(build), 0, subdir, sha256=bytes.fromhex(sha256)
    )
    return RepoDataRecord(package, file_name, channel_url + path, channel_url)


def _solve_specs(specs: list[str], repodata_directory: Path) -> list[RepoDataRecord]:
    import asyncio

    from rattler import Gateway, solve

    gateway, virtual_packages = Gateway(repodata_directory), _detect_virtual_packages()
    return asyncio.run(
        solve([get_conda_channel()], specs, gateway, virtual_packages=virtual_packages)
    )


def install_group(group: str, prefix: Path) -> None:
    """Installs the group into `prefix`. Downloads and repodata are kept beside `prefix`."""
    import asyncio

    from rattler import install

    try:
        if _is_host_locked():
            locked = read_lock_file()[group]
            _check_host(locked["host"])
            records = [_create_locked_record(*item) for item in locked["packages"].items()]
        else:
            records = _solve_specs(get_requirements(group), prefix.parent / "repodata")
        asyncio.run(install(records, prefix, cache_dir=prefix.parent / "packages"))
    except Exception as error:  # Rattler's errors have no common base.
        cause = " ".join(str(error).split())
        raise ToolMissing(
            f"could not install from conda-forge: {cause}; "
            "set XPQC_CONDA_CHANNEL to a mirror, or XPQC_TOOLS to use your own tools"
        ) from error


def format_lock_file(records_by_group: dict[str, list[RepoDataRecord]]) -> str:
    lines = []
    for group, records in records_by_group.items():
        host = {spec for record in records for spec in record.depends if spec.startswith("__")}
        lines += ["", f"[{group}]", f"host = {sorted(host)}", "", f"[{group}.packages]"]
        for record in sorted(records, key=lambda record: record.file_name):
            if record.sha256 is None:
                raise ToolMissing(f"the channel lists no SHA-256 for {record.file_name}")
            lines.append(f"'{record.subdir}/{record.file_name}' = '{record.sha256.hex()}'")
    return _LOCK_HEADER + "\n".join(lines) + "\n"


def main() -> None:
    from tempfile import TemporaryDirectory

    if not _is_host_locked():
        sys.exit(f"{LOCK_FILE.name} can be written only on {_LOCKED_MACHINE}")
    with TemporaryDirectory() as directory:
        solutions = {group: _solve_specs(pins, Path(directory)) for group, pins in PINS.items()}
    LOCK_FILE.write_text(format_lock_file(solutions), encoding="utf-8")


if __name__ == "__main__":
    main()

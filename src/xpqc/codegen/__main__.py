"""`python -m xpqc.codegen`: writes or checks the generated files."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from xpqc.codegen import files
from xpqc.paths import ROOT


def main(arguments: list[str] | None = None, root: Path = ROOT) -> int:
    parser = ArgumentParser("python -m xpqc.codegen", description="Writes the generated files.")
    parser.add_argument("prefix", nargs="*", help="run only the generators whose names start so")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    options = parser.parse_args(arguments)
    known = files.generators()
    for prefix in options.prefix:
        if not any(name.startswith(prefix) for name in known):
            parser.error(f"no generator starts with {prefix!r}; there are {', '.join(known)}")

    made = files.generate_all([n for n in known if n.startswith(tuple(options.prefix) or "")])
    outdated = files.outdated(root, made)
    orphans = [] if options.prefix else files.orphans(root, made)
    if options.check:
        for path in outdated + orphans:
            print(f"{path} is stale: run `python -m xpqc.codegen`", file=sys.stderr)
        return 1 if outdated or orphans else 0
    for path in outdated:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(made[path].encode())
        print(f"wrote {path}")
    for path in orphans:
        (root / path).unlink()
        print(f"removed {path}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

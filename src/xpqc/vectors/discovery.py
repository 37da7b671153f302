"""Identifies the format of each test file, and loads it."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from xpqc.arguments import PositiveInt, check_arguments
from xpqc.errors import InputError, unknown_name
from xpqc.schemes import OPERATIONS, Scheme, find_scheme
from xpqc.vectors import acvp, cctv, kat, wycheproof
from xpqc.vectors.cases import Case, Suite
from xpqc.vectors.files import Record, content_lines, parse_json, plain_name, read_text
from xpqc.vectors.search import PROMPT, RESULTS, FoundFile, find_files, find_sibling_file, has_name

_OFFICIAL_JSON_NAME = re.compile(r"internalprojection\.json|ml(kem|dsa)_.*_test\.json")


def _skip_file(path: Path, reason: str) -> Suite:
    """The number of its cases is unknown, so the file counts as one."""
    return Suite(path, (Case("file", None, skip_reason=reason),))


def _is_damaged(document: Record) -> bool:
    """Whether a document with no `testGroups` is a test file all the same."""
    has_groups = any(
        isinstance(group, dict) and "tests" in group
        for value in document.fields.values()
        if isinstance(value, list)
        for group in value
    )
    has_official_name = _OFFICIAL_JSON_NAME.fullmatch(plain_name(document.path)) is not None
    return has_groups or has_official_name or "numberOfTests" in document


def _read_json(path: Path, text: str, is_named: bool) -> Suite:
    document = parse_json(path, text)
    if has_name(path, PROMPT):
        results = find_sibling_file(path, RESULTS)
        return acvp.read_pair(document, parse_json(results, read_text(results)))
    if "testGroups" not in document:
        if is_named or _is_damaged(document):
            raise InputError(f"{path}: not an ACVP or Wycheproof file: it has no 'testGroups'")
        return _skip_file(path, "a JSON file is in neither ACVP's nor Wycheproof's format")
    is_wycheproof = any("type" in group for group in document.children("testGroups"))
    return wycheproof.read(document) if is_wycheproof else acvp.read(document)


def _read_file(path: Path, scheme: Scheme | None, is_named: bool) -> Suite | None:
    """The file's cases, or None if a search found a `.rsp` file of another scheme."""
    text = read_text(path)
    if plain_name(path).endswith(".json") or re.match(r"\s*\{", text):
        return _read_json(path, text, is_named)
    _, first_line = next(content_lines(path, text), (0, ""))
    field_names, is_rsp = kat.find_field_names(text), plain_name(path).endswith(".rsp")
    if is_rsp and not is_named and kat.is_foreign_format(field_names):
        return _skip_file(path, "a .rsp file is not in the format for KEMs")
    if "count" in field_names:
        return kat.read(path, text, scheme, is_named)
    if "=" not in first_line and not is_rsp:
        return cctv.read_bad_keys(path, text)
    return cctv.read_exchanges(path, text)


def _load_file(found: FoundFile, scheme: Scheme | None) -> Suite | None:
    if found.skip_reason:
        return _skip_file(found.path, found.skip_reason)
    try:
        suite = _read_file(found.path, scheme, found.is_named)
    except MemoryError:
        pass  # The error below needs memory, which the traceback holds until this block ends.
    else:
        if suite is not None and not suite.cases:
            raise InputError(f"{found.path}: the file holds no test cases")
        return suite
    raise InputError(f"{found.path}: too large for the available memory")


@check_arguments
def load(
    paths: str | Path | Iterable[str | Path],
    scheme: str | Scheme | None = None,
    operation: str | None = None,
    limit: PositiveInt | None = None,
) -> list[Suite]:
    """Reads files and directories whole, so that a bad file is refused before anything runs.

    `scheme` is the scheme of `.rsp` files, and a filter on the others. `limit` is per file.
    """
    scheme = None if scheme is None else find_scheme(scheme)
    operations = dict.fromkeys(name for names in OPERATIONS.values() for name in names)
    if operation is not None and (operation := operation.lower()) not in operations:
        raise unknown_name("operation", operation, operations)

    found_files: dict[tuple[str, str], FoundFile] = {}
    for path in [paths] if isinstance(paths, str | Path) else paths:
        for found in find_files(Path(path)):
            if has_name(found.path, RESULTS):
                found = found._replace(path=find_sibling_file(found.path, PROMPT))
            key = os.path.realpath(found.path), found.skip_reason
            if found.is_named or key not in found_files:
                found_files[key] = found

    suites = [suite for found in found_files.values() if (suite := _load_file(found, scheme))]
    if not any(case.steps for suite in suites for case in suite.cases):
        for suite in suites:
            if suite.cases[0].skip_reason == kat.NEEDS_SCHEME:
                raise InputError(f"{suite.path}: {kat.NEEDS_SCHEME}")
    selected = (suite.select(scheme, operation, limit) for suite in suites)
    return [suite for suite in selected if suite.cases]

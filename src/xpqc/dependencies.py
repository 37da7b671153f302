"""Finds the inputs of a compilation or a link, for its manifest.

A dependency file lists only what the preprocessor or the linker opened. The driver adds the search
path and the files that flags name, and a scan of the sources adds the assembler's inputs. Where
that is not enough to list every input, the result is None, and the step is never reused.
"""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from xpqc.manifest import Manifest
from xpqc.toolchain import find_subprogram, run_tool

# These replace our dependency file, make the driver's output ambiguous, or select files that no
# tool reports.
_UNTRACKED_FLAG = re.compile(
    r"(-Wp,)?-M|--write-(user-)?dep|-B|-f(profile-use|auto-profile|branch-prob|modules)"
    r"|-ivfsoverlay|.*\n"
)
_UNTRACKED_LINK_FLAG = re.compile(r"--?(dependency-file|Map)")

_WORD = re.compile(r"""(?:\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\S)+""", re.DOTALL)
_QUOTING = re.compile(r"""\\(.)|"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'""", re.DOTALL)

_HEADER_NAME = re.compile(
    rb'(?:include|include_next|import|embed)[ \t]*\(?\s*(?:"([^"\n\0]+)"|<([^>\n\0]+)>)'
)
_COMPUTED_HEADER_TEST = re.compile(rb'__has_(?:include|include_next|embed)\s*\(\s*[^\s"<]')
# The operand is captured if it is one literal: plain, or escaped within a C string.
_ASSEMBLER_DIRECTIVE = re.compile(
    rb'(?:incbin|\.include\b)(?:[ \t]+(?:"((?:[^"\\\n]|\\[0-3][0-7]{2})+)"|\\"([^"\\\n%]+)\\"))?',
    re.IGNORECASE,
)


def _split_words(text: str) -> list[str]:
    """As GCC and Clang split a response file. Unlike a shell, they accept any text."""

    def unquote(match: re.Match[str]) -> str:
        return match[1] or re.sub(r"\\(.)", r"\1", match[2] or match[3] or "")

    return [_QUOTING.sub(unquote, word) for word in _WORD.findall(text)]


def _read_text(path: Path) -> str:
    return os.fsdecode(path.read_bytes())


def _expand_flags(flags: Iterable[str], directory: Path) -> tuple[list[str], set[Path]]:
    """The flags followed by those of their response files, at any depth, and those files."""
    words, files = list(flags), set()
    for word in words:
        for part in word.split(",") if word.startswith("-W") else [word]:
            file = directory / part[1:]
            if part.startswith("@") and file not in files:
                files.add(file)
                with suppress(OSError):
                    words += _split_words(_read_text(file))
    return words, files


def _find_named_files(words: Iterable[str], directory: Path) -> set[Path]:
    """The files that the words name, whole or as the value of an option."""
    values = set()
    for word in words:
        if not word.startswith("-D"):
            values |= {word.removeprefix("-T"), word.partition("=")[2], word.rpartition("=")[2]}
    return {path for value in values if (path := directory / value).is_file()}


def _get_option_values(words: Sequence[str], *options: str) -> list[str]:
    """Of each `-Ivalue`, `-I value` and `--option=value`."""
    return [
        word.removeprefix(option).removeprefix("=") or next_word
        for word, next_word in zip(words, [*words[1:], ""], strict=True)
        for option in options
        if word.startswith(option)
    ]


@dataclass(frozen=True)
class Invocation:
    """What a driver or a linker does with its flags."""

    words: list[str]  # The flags, and the arguments of the programs that it starts.
    files: set[Path]
    programs: set[Path]
    directories: set[Path]  # Searched for headers or for libraries, whether they exist or not.
    is_tracked: bool


def _query_driver(
    driver: Path, arguments: Sequence[str], directory: Path
) -> tuple[list[str], set[Path], set[Path]]:
    """The arguments of the programs that the driver would start, the files that those arguments
    name or that the driver itself reads, and the programs: none if the query failed."""
    report = run_tool([driver, "-###", *arguments], cwd=directory, check=False)
    commands = [_split_words(line) for line in report.splitlines() if re.match(r" [^ (]", line)]
    words, files = _expand_flags((word for words in commands for word in words[1:]), directory)
    files = {file for file in files if file.exists()}  # GCC's own response files are temporary.
    files |= _find_named_files(words, directory) | _expand_flags(arguments, directory)[1]
    for name in re.findall(r"^(?:Reading specs from|Configuration file:) (.*)", report, re.M):
        configuration = directory / name
        files |= _expand_flags([f"@{configuration}"], configuration.parent)[1]
    programs = {directory / find_subprogram(driver, words[0]) for words in commands}
    return words, files, programs


def query_compiler(
    compiler: Path, flags: Sequence[str], suffix: str, directory: Path
) -> Invocation:
    """For a source with this suffix, compiled in `directory`."""
    language = {".c": "c", ".S": "assembler-with-cpp"}.get(suffix, "c++")
    arguments = [*flags, "-w", "-x", language, os.devnull]
    flags = _expand_flags(flags, directory)[0]
    if any(map(_UNTRACKED_FLAG.match, flags)):
        return Invocation(flags, set(), set(), set(), is_tracked=False)
    words, files, programs = _query_driver(compiler, [*arguments, "-c"], directory)
    report = run_tool([compiler, *arguments, "-E", "-v"], cwd=directory, check=False)
    search_lists = re.findall(r"search starts here:\n((?: .*\n)*)", report)
    names = [line[1:] for line in "".join(search_lists).splitlines()]
    names += re.findall(r'^ignoring \w+ directory "(.*)"$', report, re.M)
    names += _get_option_values(flags + words, "-I", "--embed-dir")
    directories = {directory / name for name in names}
    return Invocation(flags + words, files, programs, directories, bool(programs and search_lists))


def _read_dependency_file(
    path: Path, word_pattern: str, directory: Path, known_paths: Iterable[Path]
) -> set[Path] | None:
    """The prerequisites of its first rule. None if one of them does not exist.

    LLVM writes each backslash of a path as a slash, which is undone for `known_paths`.
    """
    rule = _read_text(path).partition("\n\n")[0].replace(" \\\n", " \n").partition(": ")[2]
    originals = {text.replace("\\", "/"): text for text in map(str, known_paths) if "\\" in text}
    files = set()
    for word in re.findall(word_pattern, rule):
        name = str(directory / re.sub(r"\\([ \t#:])|\$(\$)", r"\1\2", word))
        spellings = [name] + [
            original + name.removeprefix(written)
            for written, original in originals.items()
            if name.startswith(written)
        ]
        if not (existing := set(filter(Path.exists, map(Path, spellings)))):
            return None
        files |= existing
    return files


def _decode_octal_escapes(text: bytes) -> bytes:
    return re.sub(rb"\\([0-3][0-7]{2})", lambda match: bytes([int(match[1], 8)]), text)


def _find_assembler_inputs(
    sources: Iterable[bytes], directories: set[Path]
) -> tuple[set[str], set[Path]] | None:
    """The operands of `.incbin` and `.include`, and each file that they may mean. None if a macro
    supplies an operand."""
    texts, names, files = list(sources), set(), set()
    for text in texts:
        for directive in _ASSEMBLER_DIRECTIVE.finditer(text):
            if not (operand := directive[1] or directive[2]):
                return None
            name = os.fsdecode(_decode_octal_escapes(operand))
            found = {path for directory in directories if (path := directory / name).is_file()}
            if not found:
                return None
            if directive[0].startswith(b".") and name not in names:
                texts += (path.read_bytes() for path in found)
            names.add(name)
            files |= found
    return names, files


def find_compile_inputs(
    invocation: Invocation, source: Path, dependency_file: Path, directory: Path
) -> Manifest | None:
    if not invocation.is_tracked:
        return None
    search_path = {directory, *invocation.directories}
    files = _read_dependency_file(
        dependency_file, r"(?:\\[ \t]|\S)+", directory, {source, source.parent, *search_path}
    )
    if files is None:
        return None
    files.add(source)
    texts = [file.read_bytes() for file in files]
    texts += map(os.fsencode, _get_option_values(invocation.words, "-D"))
    directories = search_path | {file.parent for file in files}
    assembler_inputs = _find_assembler_inputs(texts, directories)
    if assembler_inputs is None or any(map(_COMPUTED_HEADER_TEST.search, texts)):
        return None
    names, assembler_files = assembler_inputs

    # The text has the names that were not found, and the paths have those that a macro supplied.
    names |= {os.fsdecode(a or b) for text in texts for a, b in _HEADER_NAME.findall(text)}
    names.update(_get_option_values(invocation.words, "-include", "-imacros"))
    for prefix in (f"{searched}/" for searched in invocation.directories):
        names |= {path[len(prefix) :] for path in map(str, files) if path.startswith(prefix)}
    if any(os.access(f"{parent}/{name}.gch", os.F_OK) for parent in directories for name in names):
        return None  # GCC lists neither a precompiled header nor its sources.
    files |= invocation.files | assembler_files | {Path(name) for name in names if name[:1] == "/"}
    relative_names = (name for name in names if name[:1] != "/")
    return Manifest.create(files, invocation.programs, directories, relative_names)


def is_linker_driver(linker: Path) -> bool:
    return not linker.name.startswith("ld")


def find_link_inputs(
    linker: Path,
    objects: Sequence[Path],
    flags: Sequence[str],
    dependency_file: Path,
    directory: Path,
) -> Manifest | None:
    """`objects` are left out, since their paths identify their content."""
    words, files = _expand_flags(flags, directory)
    words += [part for word in words if word.startswith("-Wl,") for part in word.split(",")[1:]]
    if any(map(_UNTRACKED_LINK_FLAG.match, words)) or not dependency_file.exists():
        return None
    programs: set[Path] = set()
    if is_linker_driver(linker):
        driver_words, files, programs = _query_driver(linker, [*flags, os.devnull], directory)
        if not programs:
            return None
        words += driver_words
        programs |= {directory / find_subprogram(linker, name) for name in ("ld", "ld.lld")}
    files |= _find_named_files(words, directory)
    search_path = _get_option_values(words, "-L", "--library-path")
    directories = {directory, *(directory / name for name in search_path)}
    opened = _read_dependency_file(
        dependency_file, r"\S(?:.*\S)?", directory, {*objects, *files, *directories}
    )
    if opened is None:
        return None
    files |= opened.difference(objects)
    libraries = (file for file in files if file.suffix in (".a", ".so"))
    names = {library.stem + suffix for library in libraries for suffix in (".a", ".so")}
    names |= {file.name for file in files}
    return Manifest.create(files, programs, directories, names)

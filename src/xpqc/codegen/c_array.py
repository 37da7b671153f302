"""Tables of constants as C."""

from collections.abc import Iterable
from textwrap import fill


def c_array(declaration: str, values: Iterable[int], *, hex_bits: int = 0) -> str:
    """`declaration` ends in the array's name. The values are decimal unless `hex_bits` is given."""
    items = [f"0x{value:0{hex_bits // 4}x}" if hex_bits else str(value) for value in values]
    rows = fill(", ".join(items), 100, initial_indent=" " * 4, subsequent_indent=" " * 4)
    return f"{declaration}[{len(items)}] = {{\n{rows},\n}};\n"

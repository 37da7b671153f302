"""The table as the RTL's decode package."""

from xpqc.isa.table import SOURCES, XLENS, Instruction, Unit, by_unit, instructions

SLOT_BITS = 4


def _camel(name: str) -> str:
    return "".join(part.capitalize() for part in name.split("."))


def _slots(unit: Unit, members: list[Instruction]) -> str:
    """Parameters and not an enum, since RV32 and RV64 may use one slot differently."""
    bits = unit.slots.bit_length() - 1
    lines = [f"  typedef logic [{bits - 1}:0] {unit.name}_op_t;"]
    lines += (
        f"  localparam {unit.name}_op_t Op{_camel(row.name)} = {bits}'d{row.slot};"
        for row in members
    )
    return "\n".join(lines)


def _pattern(instruction: Instruction) -> str:
    """Only the opcode and the function code."""
    low = instruction.unit.low_function_bits
    funct_low = f"{instruction.funct_low:0{low}b}".rjust(2, "?")
    return f"12'b{funct_low}_{instruction.funct3:03b}_{instruction.unit.opcode:07b}"


def _case(rows: list[Instruction]) -> str:
    first = rows[0]
    conditions = [f"features.{first.feature}"] if first.feature else []
    if len(rows) == 1 and first.xlens != XLENS:
        conditions.append(f"xlen == {first.xlens[0]}")
    reads = "".join(str(int(source in first.operands)) for source in reversed(SOURCES))
    legal = " && ".join(conditions) or "1'b1"
    form = f"'{{{legal}, 3'b{reads}, 1'b{int(first.writes)}}}"
    return f"      {_pattern(first)}: form = {form};  // {', '.join(row.name for row in rows)}"


def _unit_case(unit: Unit) -> str:
    free = unit.slots.bit_length() - 1
    width = 3 + unit.low_function_bits
    code = f"{unit.first:0{width}b}"[: width - free] + "?" * free
    pattern = f"7'b{unit.opcode >> 5:02b}_{code[:3]}_{code[3:].rjust(2, '?')}"
    return f"      {pattern}: decoded.unit = Unit{_camel(unit.name)};"


def decode_package() -> str:
    units = by_unit()
    sharing: dict[tuple[int, tuple[str, ...]], list[Instruction]] = {}
    for row in instructions().values():
        sharing.setdefault((row.match, row.operands), []).append(row)
    unit_names = ",\n".join(f"    Unit{_camel(unit.name)}" for unit in units)
    features = "\n".join(f"    logic {unit.feature};" for unit in units if unit.feature)
    slots = "\n\n".join(_slots(unit, members) for unit, members in units.items())
    cases = "\n".join(_case(rows) for rows in sharing.values())
    unit_cases = "\n".join(_unit_case(unit) for unit in units)
    return f"""\
package xpqc_isa_pkg;

  // The parts that a coprocessor may be built without.
  typedef struct packed {{
{features}
  }} features_t;

  typedef enum logic [{(len(units) - 1).bit_length() - 1}:0] {{
{unit_names}
  }} unit_e;

  // A unit reads as many low bits of a slot as its own op type has.
  typedef logic [{SLOT_BITS - 1}:0] slot_t;

  // verilator lint_off UNUSEDPARAM
  // The units name only the slots that they must tell apart.
{slots}
  // verilator lint_on UNUSEDPARAM

  typedef struct packed {{
    logic       legal;
    logic [2:0] reads;   // A bit for each source register.
    logic       writes;
  }} form_t;

  // All but `form.legal` is meaningless for an instruction that is not legal.
  typedef struct packed {{
    form_t      form;
    unit_e      unit;
    slot_t      slot;
    logic [5:0] shift;
    logic [4:0] rd;
  }} decoded_t;

  function automatic decoded_t decode(logic [31:0] instr, int xlen, features_t features);
    decoded_t decoded;
    form_t form;
    logic has_shift = instr[6:5] == 2'b01;

    casez ({{instr[26:25], instr[14:12], instr[6:0]}})
{cases}
      default: form = '0;
    endcase

    // Fields that the instruction does not use must be zero.
    if (!form.writes && instr[11:7] != '0) form.legal = 1'b0;
    if (!form.reads[0] && instr[19:15] != '0) form.legal = 1'b0;
    if (!form.reads[1] && instr[24:20] != '0) form.legal = 1'b0;
    if (has_shift ? xlen == 32 && instr[31] : !form.reads[2] && instr[31:27] != '0) begin
      form.legal = 1'b0;
    end

    casez ({{instr[6:5], instr[14:12], instr[26:25]}})
{unit_cases}
      default: decoded.unit = unit_e'(0);
    endcase

    decoded.form  = form;
    decoded.slot  = has_shift ? {{instr[14:12], instr[25]}} : {{instr[13:12], instr[26:25]}};
    decoded.shift = instr[31:26];
    decoded.rd    = instr[11:7];
    return decoded;
  endfunction

endpackage
"""

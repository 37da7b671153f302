"""Profiles as tables, for `bench` and `run`."""

from collections.abc import Iterable

from xpqc.errors import unknown_name
from xpqc.profile import Profile
from xpqc.terminal import print_table

SMALLEST_SHARE = 0.001


def _mean(total: int, runs: int) -> int:
    return round(total / runs)


def function_rows(profile: Profile, has_cycles: bool, runs: int) -> list[dict[str, object]]:
    """The mean cost of each function in one run, for JSON."""
    return [
        {
            "function": cost.name,
            "cycles": _mean(cost.cycles, runs) if has_cycles else None,
            "instructions": _mean(cost.instructions, runs),
            "calls": _mean(cost.calls, runs),
        }
        for cost in profile.functions()
    ]


def print_functions(profile: Profile, has_cycles: bool, runs: int = 1) -> None:
    total = profile.cycles.total()
    print_table(
        ["Function", "Share", "Cycles", "Instructions", "Calls", "Each call"],
        (
            [
                cost.name,
                f"{cost.cycles / total:.1%}",
                _mean(cost.cycles, runs) if has_cycles else None,
                _mean(cost.instructions, runs),
                _mean(cost.calls, runs),
                _mean(cost.cycles, cost.calls) if cost.calls else None,
            ]
            for cost in profile.functions()
            if cost.cycles >= SMALLEST_SHARE * total
        ),
    )


def require_function(function: str, profiles: Iterable[Profile]) -> None:
    """Refuses a function that ran in none of the profiles."""
    names = {cost.name for profile in profiles for cost in profile.functions()}
    if function not in names:
        raise unknown_name("function in this profile", function, sorted(names), "--profile")


def print_instructions(profile: Profile, function: str, has_cycles: bool, runs: int = 1) -> None:
    """A function's disassembly, with how often each instruction ran and how long it waited."""
    if all(cost.name != function for cost in profile.functions()):
        print(f"{function} did not run")
        return
    print_table(
        ["Address", "Runs", "Stall cycles", "Instruction"],
        (
            [
                f"{pc:x}",
                _mean(profile.retired[pc], runs),
                _mean(profile.cycles[pc] - profile.retired[pc], runs) if has_cycles else None,
                text,
            ]
            for pc, text in profile.image.disassembly(function).items()
        ),
    )

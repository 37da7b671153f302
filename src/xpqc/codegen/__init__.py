"""Writes kernels in Python and turns them into RISC-V assembly. See docs/generators.md."""

from xpqc.codegen.builder import Function
from xpqc.codegen.source import Source, Text
from xpqc.codegen.target import Target, targets
from xpqc.codegen.values import Operand, Value, Variable

__all__ = ["Function", "Operand", "Source", "Target", "Text", "Value", "Variable", "targets"]

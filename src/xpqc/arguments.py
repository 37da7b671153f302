"""Checks the arguments of the documented functions against their annotations.

| Annotation | Accepts | Passes on |
|---|---|---|
| `bytes` | a bytes-like object | `bytes` |
| `int` | an integer other than a `bool`, within its `Bounds` | `int` |
| `Path` | a `str` or an `os.PathLike` | `Path` |
| `Iterable[T]`, `Sequence[T]` | an iterable of `T` other than a string | `tuple` |
| another class | an instance | the instance |

Any argument may be a misplaced secret, so an error message gives its type and not its content.
"""

import inspect
import os
from collections.abc import Buffer, Callable, Iterable, Sequence
from functools import cache, wraps
from numbers import Integral, Number
from pathlib import Path
from types import NoneType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    TypeAliasType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from xpqc.errors import InputError, unknown_name


class ArgumentError(InputError, TypeError):
    """An argument is missing, unknown, or of the wrong type."""


class Bounds(NamedTuple):
    """The inclusive range of an `Annotated[int, ...]`."""

    minimum: int
    maximum: int = 2**64 - 1


type PositiveInt = Annotated[int, Bounds(1)]


type _Converter = Callable[[Any, str], object]  # From a value and its parameter's name.


class _Rule(NamedTuple):
    description: str
    find_converter: Callable[[type], _Converter | None]  # None if that type is refused.

    def apply(self, value: object, name: str) -> object:
        convert = self.find_converter(type(value))
        if convert is None:
            raise ArgumentError(f"{name} must be {self.description}, not {type(value).__name__}")
        return convert(value, name)


def format_integer(value: int) -> str:
    """For an error message. An integer that is wider than a register may be a key."""
    return f"{value:,}" if value.bit_length() <= 64 else f"an integer of {value.bit_length()} bits"


def _build_class_rule(
    description: str,
    accepted: type | tuple[type, ...],
    convert: _Converter = lambda value, _name: value,
    refused: tuple[type, ...] = (),
) -> _Rule:
    def find_converter(cls: type) -> _Converter | None:
        return convert if issubclass(cls, accepted) and not issubclass(cls, refused) else None

    return _Rule(description, cache(find_converter))


def _check_string(value: str, name: str) -> str:
    if "\0" in value:
        raise InputError(f"{name} must not contain a null character")
    return value


def _convert_path(value: str | os.PathLike[str], name: str) -> Path:
    return Path(_check_string(os.fsdecode(value), name))


def _build_integer_rule(bounds: Bounds | None = None) -> _Rule:
    def convert(value: int, name: str) -> int:
        value = int(value)
        if bounds is None or bounds.minimum <= value <= bounds.maximum:
            return value
        is_low = value < bounds.minimum
        limit = f"at least {bounds.minimum:,}" if is_low else f"at most {bounds.maximum:,}"
        raise InputError(f"{name} must be {limit}, not {format_integer(value)}")

    return _build_class_rule("an int", Integral, convert, refused=(bool,))


def _build_union_rule(alternatives: Sequence[_Rule]) -> _Rule:
    def find_converter(cls: type) -> _Converter | None:
        return next(filter(None, (rule.find_converter(cls) for rule in alternatives)), None)

    return _Rule(" or ".join(rule.description for rule in alternatives), cache(find_converter))


def _build_collection_rule(item_rule: _Rule) -> _Rule:
    def convert(items: Iterable[object], name: str) -> tuple[object, ...]:
        return tuple(item_rule.apply(item, f"{name}[{i}]") for i, item in enumerate(items))

    return _build_class_rule("a list", Iterable, convert, refused=(str, bytes, bytearray))


_RULES = {
    NoneType: _build_class_rule("None", NoneType),
    # NumPy's numbers and strings have the buffer protocol too.
    bytes: _build_class_rule(
        "a bytes-like object", Buffer, lambda value, _name: bytes(value), refused=(Number, str)
    ),
    str: _build_class_rule("a str", str, _check_string),
    int: _build_integer_rule(),
    Path: _build_class_rule("a path", (str, os.PathLike), _convert_path),
}


def _build_rule(annotation: Any) -> _Rule:
    origin, parameters = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, TypeAliasType):
        return _build_rule(annotation.__value__)
    if origin is Annotated:
        return _build_integer_rule(parameters[1])
    if origin is Union:
        return _build_union_rule([*map(_build_rule, parameters)])
    if origin in (Iterable, Sequence):
        return _build_collection_rule(_build_rule(parameters[0]))
    if annotation in _RULES:
        return _RULES[annotation]
    if not isinstance(annotation, type):
        raise NotImplementedError(f"check_arguments has no rule for {annotation}")
    article = "an" if annotation.__name__[0] in "AEIOU" else "a"
    return _build_class_rule(f"{article} {annotation.__name__}", annotation)


class _Signature:
    """The rules of one function. `**options` must be annotated with `Unpack` of a `TypedDict`."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._signature = inspect.signature(function)
        annotations = get_type_hints(function, include_extras=True)
        self._positional: list[tuple[str, _Rule]] = []
        self._variadic: tuple[str, _Rule] | None = None
        self._keywords: dict[str, _Rule] = {}
        for name, parameter in self._signature.parameters.items():
            if parameter.kind is parameter.VAR_KEYWORD:
                options = get_type_hints(get_args(annotations[name])[0], include_extras=True)
                self._keywords |= {key: _build_rule(value) for key, value in options.items()}
                continue
            rule = _build_rule(annotations.get(name, object))
            if parameter.kind is parameter.VAR_POSITIONAL:
                self._variadic = name, rule
            elif name in annotations:
                self._keywords[name] = rule
            if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
                self._positional.append((name, rule))
        self._bound_shapes: set[tuple[object, ...]] = set()

    def _check_names(self, arguments: Sequence[object], keywords: dict[str, object]) -> None:
        for name in keywords:
            if name not in self._keywords:
                raise ArgumentError(unknown_name("keyword", name, self._keywords, "help()"))
        try:
            self._signature.bind(*arguments, **keywords)
        except TypeError as error:
            raise ArgumentError(error) from None

    def convert_arguments(
        self, arguments: Sequence[object], keywords: dict[str, object]
    ) -> tuple[Any, Any]:
        shape = len(arguments), *keywords
        if shape not in self._bound_shapes:  # `bind` is slower than all the other checks together.
            self._check_names(arguments, keywords)
            self._bound_shapes.add(shape)
        named = zip(self._positional, arguments, strict=False)
        converted = [rule.apply(value, name) for (name, rule), value in named]
        if self._variadic:
            name, rule = self._variadic
            rest = enumerate(arguments[len(converted) :])
            converted += [rule.apply(value, f"{name}[{i}]") for i, value in rest]
        return converted, {k: self._keywords[k].apply(v, k) for k, v in keywords.items()}


def _wrap_function(function: Callable[..., object]) -> Callable[..., object]:
    # Built at the first call, since an annotation may name a class that is defined later.
    get_signature = cache(lambda: _Signature(function))

    @wraps(function)
    def call_checked(*arguments: object, **keywords: object) -> object:
        try:
            arguments, keywords = get_signature().convert_arguments(arguments, keywords)
        except InputError as error:
            name = function.__qualname__.removesuffix(".__new__")
            if function.__name__ == "__init__":  # It may be inherited.
                name = type(arguments[0]).__name__
            raise type(error)(f"{name}(): {error}") from None
        return function(*arguments, **keywords)

    return call_checked


def check_arguments[T: Callable[..., object]](target: T) -> T:
    """Decorates a function, or a class for its `__init__`. A wrong argument raises InputError."""
    result: Any = target
    if isinstance(target, type):
        result.__init__ = _wrap_function(result.__init__)
    else:
        result = _wrap_function(target)
    return result  # type: ignore[no-any-return]

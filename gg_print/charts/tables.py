"""Models charts keyed by spans ("11-16", "21+"), and checks them for gaps and overlaps."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, ValidationError
from pydantic_core import core_schema

from gg_print.charts.fields import teams_in
from gg_print.charts.rolls import ROLLS, SUMS, parse_rolls, runs
from gg_print.files.validation import Fault, refusal
from gg_print.names import MOST_TEAMS
from gg_print.text.spans import parse_span, span_key

T = TypeVar("T")


class _SpanKeyed:
    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> Any:
        rows = core_schema.dict_schema(
            core_schema.str_schema(), handler.generate_schema(get_args(source)[0])
        )
        written = core_schema.plain_serializer_function_ser_schema(
            lambda table: table.as_written(), return_schema=rows
        )
        return core_schema.with_info_wrap_validator_function(cls._load, rows, serialization=written)

    @classmethod
    def _load(cls, value: Any, validate_rows: Callable[[Any], dict[str, Any]], info: Any) -> Self:
        faults = cls._key_faults(list(value), info) if isinstance(value, dict) else []
        try:
            rows = validate_rows(value)
        except ValidationError as error:
            raise refusal(faults, error) from None
        if faults:
            raise refusal(faults)
        return cls(rows)

    def __init__(self, rows: Mapping[str, Any]) -> None:
        raise NotImplementedError

    @classmethod
    def _key_faults(cls, keys: list[str], info: Any) -> list[Fault]:
        raise NotImplementedError


class RollChart(_SpanKeyed, Mapping[int, T], Generic[T]):
    """Holds a row for each of the 36 rolls."""

    faces: ClassVar[tuple[int, ...]] = ROLLS
    noun: ClassVar[str] = "roll"

    def __init__(self, rows: Mapping[str, T]) -> None:
        by_face = {face: row for key, row in rows.items() for face in self._faces(key)}
        self._rows = {face: by_face[face] for face in self.faces if face in by_face}

    def __getitem__(self, roll: int) -> T:
        return self._rows[roll]

    def __iter__(self) -> Iterator[int]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def spans(self) -> list[tuple[tuple[int, ...], T]]:
        """Return the rows in order, with equal neighbours merged as a page prints them."""
        merged: list[tuple[tuple[int, ...], T]] = []
        for face, row in self._rows.items():
            if merged and merged[-1][1] == row:
                merged[-1] = ((*merged[-1][0], face), row)
            else:
                merged.append(((face,), row))
        return merged

    def as_written(self) -> dict[str, T]:
        return {str(face): row for face, row in self._rows.items()}

    @classmethod
    @lru_cache(maxsize=1024)
    def _faces(cls, key: str) -> tuple[int, ...]:
        return parse_rolls(key, cls.faces) or ()

    @classmethod
    def _key_faults(cls, keys: list[str], info: Any) -> list[Fault]:
        faults: list[Fault] = []
        owners: dict[int, str] = {}
        every = cls.faces[: teams_in(info)] if issubclass(cls, RankChart) else cls.faces
        covered = list(map(cls._faces, keys))
        if all(covered) and tuple(chain(*covered)) == every:
            return faults
        for key, faces in zip(keys, covered, strict=True):
            if not faces or faces[-1] not in every:
                allowed = f"{span_key(every)}{', each digit 1-6' if every == ROLLS else ''}"
                faults.append(((key,), f"This is not a {cls.noun} or a range of them ({allowed})."))
            if taken := [face for face in faces if face in owners]:
                overlap = f"{cls.noun.capitalize()} {taken[0]} is also in row {owners[taken[0]]}."
                faults.append(((key,), f"{overlap} Give each {cls.noun} one row."))
            owners.update(dict.fromkeys(faces, key))
        if missing := runs(set(every) - set(owners), every):
            gaps = ", ".join(map(span_key, missing))
            faults.append(((), f"No row covers {cls.noun} {gaps}. Add one, or widen a range."))
        return faults


class SumChart(RollChart[T]):
    """Holds a row for each sum of two dice."""

    faces = SUMS
    noun = "sum"


class DieChart(RollChart[T]):
    """Holds a row for each face of one die."""

    faces = (1, 2, 3, 4, 5, 6)
    noun = "die face"


class RankChart(RollChart[T]):
    """Holds a row for each place on the ladder."""

    faces = tuple(range(1, MOST_TEAMS + 1))
    noun = "rank"


class QuarterChart(RollChart[T]):
    faces = (1, 2, 3, 4)
    noun = "quarter"


class Bands(_SpanKeyed, Generic[T]):
    """Holds rows for spans of whole numbers, which need not cover them all."""

    def __init__(self, rows: Mapping[str, T]) -> None:
        bands = [(span, row) for key, row in rows.items() if (span := parse_span(key))]
        self._bands = tuple(sorted(bands, key=lambda band: band[0].start))
        self._found: dict[int, T] = {}

    def get(self, number: int) -> T | None:
        return self[number] if any(number in span for span, _ in self._bands) else None

    def __getitem__(self, number: int) -> T:
        if number in self._found:
            return self._found[number]
        for span, row in self._bands:
            if number in span:
                return self._found.setdefault(number, row)
        raise KeyError(number)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bands) and self._bands == other._bands

    def spans(self) -> tuple[tuple[range, T], ...]:
        return self._bands

    def as_written(self) -> dict[str, T]:
        return {span_key(span): row for span, row in self._bands}

    @classmethod
    def _key_faults(cls, keys: list[str], info: Any) -> list[Fault]:
        spans = {key: span for key in keys if (span := parse_span(key))}
        faults: list[Fault] = [
            ((key,), "This must be a number or a range, such as 7, 1-8 or 21+.")
            for key in keys
            if key not in spans
        ]
        widest = None
        for key in sorted(spans, key=lambda key: spans[key].start):
            if widest and spans[key].start in spans[widest]:
                faults.append(((key,), f"This overlaps {widest}. Give each number one row."))
            if not widest or spans[key].stop > spans[widest].stop:
                widest = key
        return faults

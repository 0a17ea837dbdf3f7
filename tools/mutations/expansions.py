"""A change to each cell of the sideline charts and the box score method."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from gg_print.verify.cells import Place
from gg_print.verify.checks.sideline.penalties import COLUMNS
from tools.mutations.trial import IN_A_SENTENCE, Keys, Mutation

Source = dict[str, Any]
_CARDS = {"quarterback": "QB", "ball_handler": "WR, TE, back", "lineman": "Lineman"}
_STATS = {"passing": "Completions", "rushing": "Rushes", "receiving": "Catches"}
_BASES = ("LOS", "LOS$", "SCK", "SOF", "EOR", "EOP", "EOPX", "EOP$")


def mutations(source: Source) -> Iterator[Mutation]:
    for family in (_calling, _bands, _penalties, _yardage, _injuries):
        yield from family(source["sideline"])
    for family in (_method, _shares, _variety):
        yield from family(source["box_scores"])


def _change(
    section: str, part: str, path: Keys, value: Any, *place: object, **more: Any
) -> Mutation:
    return Mutation((section, *path), value, part, Place(*map(str, place)), **more)


_sideline = partial(_change, "sideline", "sideline")
_box = partial(_change, "box_scores", "boxscore")


def _in_a_sentence(change: Callable[..., Mutation], path: Keys, value: str) -> Mutation:
    return change(path, value, *IN_A_SENTENCE, alone=True)


def _more(figure: str) -> str:
    return str(int(figure) + 1) if figure != "100" else "99"


def _other(value: str, first: str, second: str) -> str:
    return second if value == first else first


def _first(span: str) -> str:
    return span.partition("-")[0]


def _printed(span: str) -> str:
    return span.replace("-", "–")


def _calling(chart: Source) -> Iterator[Mutation]:
    rows: dict[Keys, tuple[str, list[str]]] = {
        ("fourth_quarter", key): (f"minute {_first(key)}", row)
        for key, row in chart["fourth_quarter"].items()
    }
    rows["third_quarter",] = "3rd quarter", chart["third_quarter"]
    for path, (name, row) in rows.items():
        for n, column in enumerate(("1", "2", "3", "4", "5+")):
            yield _sideline((*path, n), _more(row[n]), "Score adjustment", name, column)
    for kind, changes in chart["rating_changes"].items():
        for strategy, change in changes.items():
            place = kind.replace("_", " ").capitalize(), strategy.replace("_", ", ").capitalize()
            yield _sideline(
                ("rating_changes", kind, strategy), _more(change), "Rating changes", *place
            )
    sentences: dict[Keys, str] = {
        ("points_per_score",): "7",
        ("short_defense", "to_go"): "2",
        ("short_defense", "within"): "3",
        **{("short_defense", "downs", n): "1" for n in range(len(chart["short_defense"]["downs"]))},
        **{("key_right_on", n): "6" for n in range(len(chart["key_right_on"]))},
    }
    for path, value in sentences.items():
        yield _in_a_sentence(_sideline, path, value)


def _bands(chart: Source) -> Iterator[Mutation]:
    bands = [(("bands", key), _printed(key), band) for key, band in chart["bands"].items()]
    for path, name, band in [(("below_zero",), "below 0", chart["below_zero"]), *bands]:
        for key in ("back", "left_end", "right_end"):
            yield _sideline((*path, key), "FB", "Defense", name, key.replace("_", " ").capitalize())
        row = "short yardage" if name == "below 0" else name
        yield _sideline((*path, "defense"), "FB", "Defense", row, "Defense")
        for n, strategy in enumerate(band["strategies"]):
            other = _other(strategy, "man", "zone")
            yield _sideline((*path, "strategies", n), other, "Defense", row, f"Die {n + 1}")
        for green, calls in band["plays"].items():
            for n, call in enumerate(calls):
                other, roll = _other(call, "QP", "(QP)"), f"{green}{n + 1}"
                yield _sideline((*path, "plays", green, n), other, f"Index {name}", roll)


def _penalties(chart: Source) -> Iterator[Mutation]:
    for key, penalty in chart["penalties"].items():
        name, also = penalty["name"], penalty.get("also")
        changes = {
            "yards": _more(penalty["yards"]),
            "from": _BASES[_BASES.index(penalty["from"]) - 1],
            "also": _other(also, "first_down", "loss_of_down"),
        }
        for field, value in changes.items():
            yield _sideline(("penalties", key, field), value, "Penalty chart", name, field.title())
        # A new name shows in every row that rolls it, so it would hide other changes.
        yield _sideline(("penalties", key, "name"), "Clipping", "Penalty chart", name, alone=True)
    for title, column in COLUMNS.items():
        for rolls in chart["penalty_columns"][column]:
            path = ("penalty_columns", column, rolls)
            yield _sideline(path, "delay_of_game", "Penalty chart", _first(rolls), title)
    for n in range(len(chart["halfway_on"])):
        yield _in_a_sentence(_sideline, ("halfway_on", n), "1")


def _yardage(chart: Source) -> Iterator[Mutation]:
    columns = {
        "returns": ("Returns", [f"Rating {n}" for n in range(10)]),
        "gains": ("Gains", [f"Rating {n}" for n in range(2, 11)]),
        "qb_gains": ("Gains", ["QB high", "QB low"]),
    }
    for key, (name, titles) in columns.items():
        for rolls, row in chart[key].items():
            for n, title in enumerate(titles):
                value = "50" if row[n] == "TD" else _more(row[n])
                yield _sideline((key, rolls, n), value, name, _first(rolls), title)
    yield _in_a_sentence(_sideline, ("s_rating",), "3")
    throws = [(("interceptions", kind), throw) for kind, throw in chart["interceptions"].items()]
    for path, throw in [(("sack",), chart["sack"]), *throws]:
        place = "Sacks and interceptions", path[-1].replace("_", " ").capitalize(), "Yards"
        yield _sideline((*path, "dice"), _other(throw["dice"], "sum", "product"), *place)
        yield _sideline((*path, "add"), _more(throw["add"]), *place)


def _injuries(chart: Source) -> Iterator[Mutation]:
    for rolls, who in chart["injured"].items():
        yield _sideline(
            ("injured", rolls), _other(who, "nobody", "BC"), "Injury: who", _first(rolls)
        )
    for die, row in chart["injury_lengths"].items():
        for n, cell in enumerate(row):
            other = _other(cell, "G", "G+")
            place = "Injury: how long", die, f"Rating {n + 1}"
            yield _sideline(("injury_lengths", die, n), other, *place)
    for y, row in enumerate(chart["positions"]):
        for x, man in enumerate(row):
            swap = ((("sideline", "positions", y, (x - 1) % len(row)), man),)
            place = "Position matrix", f"row {y + 1}", str(x + 1)
            yield _sideline(("positions", y, x), row[x - 1], *place, also=swap)
    for man, others in chart["stand_ins"].items():
        for n in range(len(others)):
            yield _in_a_sentence(_sideline, ("stand_ins", man, n), "NB")


def _method(method: Source) -> Iterator[Mutation]:
    for kind, formula in method["every_game"].items():
        for key, figure in formula.items():
            column = "Yards" if key == "yards_less" else "Count"
            yield _box(("every_game", kind, key), _more(figure), "Every game", _STATS[kind], column)
    for rating, rule in method["key_players"].items():
        for card, column in _CARDS.items():
            other, row = (
                _other(rule.get(card), "card", "last_back"),
                rating.replace("_", " ").title(),
            )
            yield _box(("key_players", rating, card), other, "Key player", row, column)
    for key in ("incompletions", "punts_left_out"):
        yield _in_a_sentence(_box, (key,), _more(method[key]))


def _shares(method: Source) -> Iterator[Mutation]:
    for play, results in method["shares"].items():
        for result, share in results.items():
            row = f"{play[:4].title()} {play[5:].upper()}, {result}"
            for key, figure in share.items():
                column = "Key player" if key in ("touches", "yards") else "Quarterback"
                value = "false" if figure == "true" else _more(figure)
                yield _box(
                    ("shares", play, result, key), value, "What an attempt adds", row, column
                )


def _variety(method: Source) -> Iterator[Mutation]:
    for key, figure in method["cards"].items():
        yield _in_a_sentence(_box, ("cards", key), _more(figure))
    for kind, bonuses in method["deck"].items():
        for n, bonus in enumerate(bonuses):
            yield _box(("deck", kind, n), _more(bonus), "Our deck", bonus, f"{kind.upper()} cards")
    for stats, row in method["dice"].items():
        for n, change in enumerate(row):
            place = "Variety by dice", _printed(stats), f"Sum {n + 2}"
            yield _box(("dice", stats, n), _more(change), *place)

"""Words the coaching, optional rules and house rules that a season was played with."""

from gg_print.names import DEFAULT_COACH
from gg_print.narration.charts import rule_names
from gg_print.record.season import SeasonRecord
from gg_print.text.characters import unprintable
from gg_print.text.words import listed, some

_COACHING = {
    "book": "Every coach went by the book.",
    "best": "Every coach made the call with the best chance to win.",
    "never": "No coach ever went for it, tried for two or kicked onside.",
}
_LONGEST = 60  # letters of file names


def rules_in_force(record: SeasonRecord) -> str:
    made = record.made_with
    said = _who_called(record)
    if not (record.rules or made.house_rules or made.charts):
        return " ".join([*said, "The standard rules were in force."])
    names = rule_names(record.rules, record.schedule.seeds)
    said += [f"Optional rules: {listed(names)}."] if names else []
    said += [f"House rules: {_files(made.house_rules)}."] if made.house_rules else []
    if made.charts:
        said.append("The charts were the player’s own.")
    return " ".join(said)


def _who_called(record: SeasonRecord) -> list[str]:
    coach = DEFAULT_COACH if record.coach == "me" else record.coach  # who stands in for him (Y2)
    coaching = _COACHING.get(coach, f"The coaching style was “{coach}.”")
    calls = [call for game in record.games_so_far for u in game.updates for call in u.calls]
    own = sum(record.is_own(call.entry) for call in calls)
    others = coaching[0].lower() + coaching[1:]
    if not own and (record.after_round or any(game.typed for game in record.games)):
        return [f"In the games that were rolled, {others}"] if calls else []
    if not own:
        if record.coach == "me":
            return [f"The player made no calls, so {others}"] if calls else []
        return [coaching] if calls or not record.waiting else []
    if own == len(calls):
        return ["The player made every call."]
    return [f"The player made {own} of the {len(calls)} calls. Otherwise, {others}"]


def _files(names: tuple[str, ...]) -> str:
    """Count them, if their names cannot be printed in a line."""
    named = listed(names)
    return some(len(names), "file") if unprintable(named) or len(named) > _LONGEST else named

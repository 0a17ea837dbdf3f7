"""The fact-checker catches a false claim, whichever it is, and lets a rewording pass."""

import re

import pytest

from gg_print.narration.sentences import headlines
from gg_print.record.file import record_to_dict
from tests.seasons import FINAL_IN_THREE_OVERTIMES, MVP, RETURNS, season
from tools.headline_claims import false_headlines

WORDS = "no|one|two|three|four|five|six|seven|eight|nine"
LIES = {
    r"\d+": lambda found: str(int(found) + 1),
    rf"\b(?:{WORDS})\b": lambda found: "two" if found == "one" else "one",
    "climbed|rose": lambda found: "fell",
    "slid|fell": lambda found: "rose",
    "the final|a conference final|the divisional round": lambda found: "the wild card round",
    "in (?:\\w+ )?overtimes?": lambda found: "in regulation",
    "(?<=went to )an? \\w+(?: \\w+)?(?= who)": lambda found: "a kicker",
}


def told(seed):
    return dict(headlines(season(seed))), record_to_dict(season(seed))


def lies_about(text, nicknames):
    def another(found):
        return next(name for name in nicknames if name not in text)

    for pattern, lie in {**LIES, "|".join(nicknames): another}.items():
        for match in re.finditer(pattern, text):
            yield text[: match.start()] + lie(match[0]) + text[match.end() :]
    yield f"{text} It happened 12 times."
    yield ""


@pytest.mark.parametrize("seed", [FINAL_IN_THREE_OVERTIMES, MVP, RETURNS, 1])
def test_each_planted_falsehood_is_caught_under_its_own_label(seed):
    said, record = told(seed)
    nicknames = [team["nickname"] for team in record["league"]["teams"]]
    planted = [(label, lie) for label, text in said.items() for lie in lies_about(text, nicknames)]
    assert len(planted) > 40
    for label, lie in planted:
        assert false_headlines(said | {label: lie}, record) == [f"{label}: {lie}"]


def test_a_winner_and_a_loser_may_not_change_places():
    said, record = told(1)
    final = season(1).games[-1]
    winner, loser = (season(1).league.by_code[t].nickname for t in (final.winner, final.loser))
    swap = {winner: loser, loser: winner}
    lie = re.sub("|".join(swap), lambda match: swap[match[0]], said["The champion"])
    assert false_headlines(said | {"The champion": lie}, record) == [f"The champion: {lie}"]


def test_other_words_for_the_same_facts_pass():
    said, record = told(1)
    reworded = said["The champion"].replace("opened the season", "began").replace("beat", "edged")
    assert reworded != said["The champion"]
    assert false_headlines(said | {"The champion": reworded}, record) == []

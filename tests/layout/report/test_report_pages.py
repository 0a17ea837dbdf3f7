import json
import re
from io import BytesIO
from itertools import combinations, product

import pytest
from pydantic import TypeAdapter
from pypdf import PdfReader

from gg_print import play_season, verify_pdfs
from gg_print.layout.drawing import typography
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report import report_pages, report_pdf
from gg_print.layout.report.race import spread
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.narration.sentences import rank_histories
from gg_print.narration.story import tell
from gg_print.record.file import record_to_json
from gg_print.record.season import SeasonRecord
from tests.seasons import (
    FINAL_IN_THREE_OVERTIMES,
    LETTER,
    ODD,
    RETURNS,
    SIX_OVERTIMES,
    report,
    season,
    under,
)
from tools.geometry import faults, has_color, ink, page_texts, pages, thin_pages, words


@pytest.mark.parametrize(
    ("seed", "edition", "options"),
    [
        (SIX_OVERTIMES, LETTER, {}),
        (3, Edition("a4", low_ink=True), {"league": ODD, "rules": ("seven-seeds",)}),
        (5, LETTER, {"league": ODD, "rules": ("quick-playoffs", "black-monday")}),
    ],
    ids=["six overtimes", "seven seeds and long names", "quick playoffs"],
)
def test_pages_keep_to_the_print_standard(seed, edition, options):
    pdf = report(seed, edition, **options)
    assert faults(pdf, contrast=not edition.low_ink) == thin_pages(pdf) == []


def test_a_low_ink_report_with_long_names_passes_verify(run):
    options = ["--league", ODD, "--rule", "seven-seeds"]
    run("season", "--seed", SIX_OVERTIMES, *options, "--low-ink", "--brief")
    result = run("verify", "output", *options)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("rolls", [None, 400])
def test_the_longest_names_fit_everywhere_and_verify(write, tmp_path, rolls):
    long = "{:02} WOLVERHAMPTON MOHAWK WOMBAT WANDERING MAMMOTH WORMWOODMEN".format
    conferences = {
        long(90 + side): {
            long(80 + n): [{"name": long(16 * side + 4 * n + place)} for place in range(4)]
            for n in range(4)
        }
        for side in range(2)
    }
    names = {round: long(n) for n, round in enumerate(PLAYOFF_ROUNDS)}
    league = {"name": long(0), "round_names": names, "conferences": conferences}
    men = [
        f"{long(team)},{long(n)},{position}"
        for team in range(32)
        for n, position in enumerate(["QB", "RB", "RB", "WR", "WR", "WR", "TE", "K", "HC"], 40)
    ]
    given = {
        "league": write("league.json", json.dumps(league)),
        "roster": write("roster.csv", "\n".join(["Team,Player,Position", *men])),
    }
    played = play_season(seed=FINAL_IN_THREE_OVERTIMES, **given)
    if rolls:
        played = play_season(dice=played._played.log[:rolls], coach="me", so_far=True, **given)
    path = played.print_report(played.save(tmp_path / "season.json").with_suffix(".pdf"))
    assert faults(path.read_bytes()) == []
    assert verify_pdfs([path]).ok


@pytest.mark.parametrize("rules", [(), ("quick-playoffs",)])
def test_the_widest_codes_never_wrap(monkeypatch, rules):
    record = season(1, rules=rules)
    text = record_to_json(record)
    for team, letters in zip(record.league.teams, product("WЩ", repeat=5), strict=True):
        text = text.replace(f'"{team.code}"', f'"{"".join(letters)}"')
    broken, pieces = [], typography._pieces

    def watched(word, style, width):
        found = pieces(word, style, width)
        broken.extend([word] * len(found[1:]))
        return found

    monkeypatch.setattr(typography, "_pieces", watched)
    assert report_pages(TypeAdapter(SeasonRecord).validate_json(text), Edition("a4"))
    assert broken == []


def test_a_record_without_chances_notes_or_box_scores_still_prints():
    pdf = report_pdf(play_season(seed=1)._played, LETTER)
    assert faults(pdf) == thin_pages(pdf) == []


def test_house_rules_of_another_shape(tmp_path):
    record = under(
        tmp_path,
        "spotlight: {updates_per_quarter: 5, winner_points: 0}\n"
        "winners_losers: {games: 9, loser_points: 0}\nplayoffs: {wild_cards: 4}",
        rules=["quick-playoffs"],
    )
    assert faults(report_pdf(record, Edition("a4"))) == []


def test_brief_is_the_tracker_and_the_bracket():
    titles = [" ".join(text.split()[:2]) for text in page_texts(report(1, brief=True))]
    assert titles == [
        "Season calendar",
        "League by",
        "Spotlight line",
        "Playoff line",
        "Playoff bracket",
    ]


def test_the_same_record_gives_the_same_bytes_and_no_form():
    assert report_pdf(season(1), Edition(fillable=True), brief=True) == report(1, brief=True)


def test_low_ink_has_no_color_and_saves_ink():
    low = report(SIX_OVERTIMES, Edition(low_ink=True))
    assert not has_color(low)
    assert ink(low, 0.6) <= 0.7 * ink(report(SIX_OVERTIMES, LETTER), 0.6)


def test_contents_bookmarks_and_links_agree():
    pdf = report(SIX_OVERTIMES, LETTER)
    reader, texts = PdfReader(BytesIO(pdf)), page_texts(pdf)
    sections = [item for item in reader.outline[1] if not isinstance(item, list)]
    numbers = [reader.get_destination_page_number(item) for item in sections]
    links = [link.get_object()["/Dest"][0].get_object() for link in reader.pages[0]["/Annots"]]
    assert len(sections) == 13
    for item, number, link in zip(sections, numbers, links, strict=True):
        assert f"{number + 1} {item.title}" in texts[0]
        assert reader.pages[number].indirect_reference == link.indirect_reference
    games = [game for item in reader.outline[1] if isinstance(item, list) for game in item]
    assert len(games) == 16
    for game, story in zip(games, tell(season(SIX_OVERTIMES)).games, strict=True):
        assert story.headline in texts[reader.get_destination_page_number(game)]


def test_each_line_score_adds_up_to_its_total():
    rows = []
    for page in list(page_texts(report(SIX_OVERTIMES, brief=True)))[2:-1]:
        rows += re.findall(r"(Visitor|Home)( [A-Z]+ \d+(?: Yes)?)?((?: (?:\d+|–|×))+)", page)
    totals, summed, game_of = [], [], {}
    for side, team, cells in rows:
        points = [int(cell) if cell.isdigit() else 0 for cell in cells.split()]
        if team:  # a strip of overtimes names no team, and has no total
            game_of[side] = len(totals)
            totals.append(points.pop())
            summed.append(0)
        summed[game_of[side]] += sum(points)
    assert summed == totals
    played = [game for game in season(SIX_OVERTIMES).games if game.score]
    assert totals == [points for game in played for points in game.score]


@pytest.mark.parametrize("seed", [7, RETURNS])
def test_bracket_lines_join_each_team_to_its_next_game_and_never_cross(seed):
    record = season(seed)
    ends = []
    for number, page in enumerate(pages(report(seed, brief=True)), 1):
        if number == 5:
            codes = [
                w for w in words(page) if w.text in record.league.by_code and "Italic" in w.face
            ]
    stream = PdfReader(BytesIO(report(seed, brief=True))).pages[-1].get_contents()
    trail = []
    for operands, operator in stream.operations:
        trail = [operands] if operator == b"m" else trail + [operands] * (operator == b"l")
        if operator == b"S" and len(trail) > 12 and trail[0] != trail[-1]:
            ends += [(trail[0], trail[-1])] * (trail[-1][0] - trail[0][0] > 40)

    def nearest(x, y):
        return min(codes, key=lambda w: abs(w.left - x) + abs(w.bottom - y)).text

    for (start, end), (other_start, other_end) in combinations(ends, 2):
        if start[0] == other_start[0]:
            assert (start[1] < other_start[1]) == (end[1] < other_end[1]), "two lines cross"
    joined = [(nearest(x - 100, y), nearest(x2 + 50, y2)) for (x, y), (x2, y2) in ends]
    assert all(start == end for start, end in joined)
    later = [game for game in record.games if game.round in ("divisional", "conference")]
    assert sorted(team for team, _ in joined) == sorted(
        t for g in later for t in (g.visitor, g.home)
    )


def test_the_race_runs_from_the_opening_ladder_to_the_last():
    record = season(1)
    ranks = rank_histories(record)
    assert ranks[record.opening[4][0]][0] == 5
    assert ranks[record.rounds[-1].ladder[9][0]][50] == 10
    assert spread([0, 3, 98, 100], 10, 100) == [0, 10, 90, 100]

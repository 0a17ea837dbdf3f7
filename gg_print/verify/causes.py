"""Says why a file differs from a fresh copy, and what to do. It makes and excuses no finding."""

from collections.abc import Sequence
from pathlib import Path

from gg_print import bundled
from gg_print.files.shelves import yaml_files
from gg_print.league.file import load_league
from gg_print.names import MAKER, VERSION
from gg_print.record.imprint import Imprint
from gg_print.setup import Setup
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage

Pages = Sequence[PrintedPage]


def other_version(pages: Pages) -> list[str]:
    name, _, version = pages[0].origin.maker.partition(" ")
    if name != MAKER or version == VERSION:
        return []
    return ["It was printed by another version of gg-print. Make it again with this one."]


def other_setup(imprint: Imprint | None, setup: Setup) -> list[str]:
    """Name each option that the kit was printed with, and that verify was not given."""
    if imprint is None:
        return []
    causes = []
    if (imprint.league_name, imprint.sizes) != (setup.league.name, setup.league.sizes):
        league = _built_in(imprint.league_name) or "and that league’s file"
        causes.append(f'It was printed for "{imprint.league_name}". Give --league {league}.')
    if added := [f"--rule {rule}" for rule in imprint.rules if rule not in setup.rules]:
        causes.append(f"It was printed with {' '.join(added)}. Give the same here.")
    if imprint.house_rules and not setup.charts.changes:
        causes.append("It was printed with house rules. Give the same --house-rules here.")
    return causes


def _built_in(league: str) -> str | None:
    names = (path.stem for path in yaml_files(bundled.CHARTS / "leagues"))
    return next((name for name in names if load_league(name)[0].name == league), None)


def stale_kit(pages: Pages, imprint: Imprint | None, setup: Setup) -> list[str]:
    """Say what has changed since the kit was printed, as far as the file shows."""
    causes = other_version(pages)
    if imprint is None and not causes:
        options = "--league, --ranking, --rule, --house-rules or --charts"
        return [f"If it was printed with {options}, give the same here."]
    if imprint and (lacked := [f"--rule {r}" for r in setup.rules if r not in imprint.rules]):
        causes.append(f"It was printed without {' '.join(lacked)}.")
    if imprint and imprint.ranking not in (None, setup.ranking):
        causes.append("It was printed with another --ranking.")
    printed = {page.footer.fingerprint for page in pages if page.footer}
    if not causes and printed != {setup.charts.fingerprint}:
        causes.append(
            "The charts have changed since it was printed. To check it against the old ones, "
            "give the --house-rules or --charts that it had."
        )
    return causes


def stale_report(pages: Pages, record: Path, oracle: Oracle) -> list[str]:
    if causes := other_version(pages):
        return causes
    season, charts = oracle.saved, oracle.charts
    if season and (season.charts != charts or not season.replayable):
        made = season.made_with
        own = [f"--house-rules {name}" for name in made.house_rules]
        own += [f"--charts {made.charts}"] if made.charts else []
        remedy = "Leave out --house-rules and --charts" if season.replayable else "Give the same"
        return [f"Its season was played with {' '.join(own) or 'other charts'}. {remedy}."]
    return [f"It does not match {record.name}. Make it again from that."]

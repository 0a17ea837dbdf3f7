"""A rated player, as league files and box score files list one."""

from typing import Annotated, Literal

from pydantic import Field

from gg_print.charts.fields import Model

Rating = Annotated[int, Field(ge=0, le=999)]


class Player(Model):
    position: Literal["QB", "RB", "FB", "WR", "TE", "T", "G", "C", "OL"]
    passing: Rating | None = None
    rushing: Rating | None = None
    receiving: Rating | None = None

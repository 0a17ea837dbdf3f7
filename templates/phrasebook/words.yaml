# Small things that phrases in the other files are built of.

stage: "{name}"
numbered_round: round {number:figure}
conference_final: the {name} final

period:
  words: |
    the {number:nth} quarter ? number<=4
    overtime ? number>=5
in_a_quarter:
  words: |
    to open the game ? opening
    just before halftime ? before_half
    early in the {quarter:nth} quarter ? third=1 !opening
    early in the {quarter:nth} ? third=1 quarter>=3
    midway through the {quarter:nth} quarter ? third=2
    in the {quarter:nth} quarter ? third=2
    late in the {quarter:nth} quarter ? third=3 !before_half
chart_2:
  words: |
    in the closing moments ? !overtime
    in the final minute ? !overtime
    at the end of regulation ? overtime
miracle:
  words: |
    on the last play ? !overtime
    on the last play of regulation ? overtime
in_overtime:
  words: |
    in overtime ? number=1
    in the {number:nth} overtime ? number>=2

# When in the season something happened, by the fifth of the calendar.
round:
  words: |
    on opening day ? !number
    in round {number:figure}
    early on ? fifth=1
    in the opening weeks ? fifth=1
    in the first half of the season ? fifth=2
    around midseason ? fifth=3
    in the second half of the season ? fifth=4
    down the stretch ? fifth=5
    late in the year ? fifth=5

plays:
  words: |
    {first:noun} {first.when} and {second:noun} {second.when} ? !third
    {first:noun}, {second:noun} and {third:noun}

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
    on the opening possession ? opening !kickoff
    to open the game ? opening kickoff
    to open the second half ? kickoff quarter=3
    just before halftime ? before_half
    early in the {quarter:nth} quarter ? third=1 !opening !kickoff
    early in the {quarter:nth} ? third=1 quarter>=3 !kickoff
    early in the {quarter:nth} quarter ? kickoff !opening !quarter=3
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
    in round {number:figure} ? !fifth
    early on ? fifth=1
    in the opening weeks ? fifth=1
    before midseason ? fifth=2
    around midseason ? fifth=3
    midway through the year ? fifth=3
    in the second half of the season ? fifth=4
    after midseason ? fifth=4
    down the stretch ? fifth=5
    late in the year ? fifth=5

# Two or three scores. They are `alike` if of one kind that has a `plural`.
plays:
  words: |
    {first:noun} {first.when} and {second:noun} {second.when} ? !third !alike
    {first:noun}, {second:noun} and {third:noun} ? !alike
    {first:plural} by {first.scorer} {first.when} and {second.scorer} {second.when} ? alike !third !one_man first.scorer.name
    two {first:plural} by {first.scorer}, one {first.when} and the other {second.when} ? alike !third one_man first.scorer.name
    two {first:plural}, one {first.when} and the other {second.when} ? alike !third !first.scorer.name
    three {first:plural}, the last by {third.scorer} {third.when} ? alike third.scorer.name
    three {first:plural}, the last {third.when} ? alike !third.scorer.name

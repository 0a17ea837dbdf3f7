# What stands for a man who has no name (`words`), and what goes before the name of one who has
# (`title`). `number` is his place on the depth chart.
HC: {title: coach, words: "{team:whose} coach"}
new_coach: {title: coach, words: "{team:whose} new coach"}
QB:
  title: quarterback
  words: |
    {team:whose} quarterback ? number=1
    {team:whose} backup quarterback ? number=2
    {team:whose} No. {number:figure} quarterback ? number>=3
RB:
  title: running back
  words: |
    {team:whose} lead back ? number=1
    {team:whose} No. {number:figure} running back ? number>=2
WR:
  title: receiver
  words: |
    {team:whose} top receiver ? number=1
    {team:whose} No. {number:figure} receiver ? number>=2
TE:
  title: tight end
  words: |
    {team:whose} tight end ? number=1
    {team:whose} No. {number:figure} tight end ? number>=2
OL:
  title: lineman
  words: |
    {team:whose} best blocker ? number=1
    {team:whose} No. {number:figure} lineman ? number>=2
DL:
  title: defensive lineman
  words: |
    {team:whose} best defensive lineman ? number=1
    {team:whose} No. {number:figure} defensive lineman ? number>=2
LB:
  title: linebacker
  words: |
    {team:whose} best linebacker ? number=1
    {team:whose} No. {number:figure} linebacker ? number>=2
DB:
  title: defensive back
  words: |
    {team:whose} best defensive back ? number=1
    {team:whose} No. {number:figure} defensive back ? number>=2
K:
  title: kicker
  words: |
    {team:whose} kicker ? number=1
    {team:whose} No. {number:figure} kicker ? number>=2
RET:
  title: return man
  words: |
    {team:whose} return man ? number=1
    {team:whose} No. {number:figure} return man ? number>=2
# Whoever made a big play on defense.
LB_unit: "{team:whose} defense"
DB_unit: "{team:whose} secondary"
punter: "{team:whose} punter"
holder: "{team:whose} holder"

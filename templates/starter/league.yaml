# A league. Use it with: gg-print all --league league.yaml
#
# Change anything. A league has 8 to 36 teams, in one or two conferences of one to four divisions,
# with two teams or more in each. `playoff_teams: 5` sets the seeds in each conference, and
# `round_names: {final: Grey Cup}` renames a playoff round. `games` is the length of a won-lost
# record; with an odd number of teams, it must be even. A team has:
#
#   code      up to 5 characters, for the tracker and the badge. Left out, it is made up
#   name      in full
#   nickname  optional. Sentences say "the Chiefs" if there is one, and the name if not
#   colors    one or two: "#E31837" (with the quotes), "227 24 55", or a name such as gold. Left out,
#             they are made up
#   also      optional. Other names by which a ranking file may call the team
#   logo      optional. A PNG, JPEG, GIF or WebP picture, by its path from this file's folder:
#               logo: logos/kc.png
#   players   optional. For the box scores, starters first, with ratings if you have them:
#               players:
#                 Starter: {position: QB, passing: 79, rushing: 60}
#                 Speedster: {position: WR}
#
# The ranking and the marks at the end are optional. If you change a code, change it there too.

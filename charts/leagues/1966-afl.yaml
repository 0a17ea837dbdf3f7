# The 9 teams of the American Football League in 1966. Colors only tint the badges that we draw; no logo is shipped.
format: 1
name: 1966 AFL
games: 14
playoff_teams: 2
round_names:
  final: AFL Championship
conferences:
  AFL:
    East:
      - code: BUF
        name: Buffalo Bills
        nickname: Bills
        colors: ["#00338D", "#C60C30"]
      - code: BOS
        name: Boston Patriots
        nickname: Patriots
        colors: ["#C8102E", "#003087"]
        also: [Pats, NE, NWE, New England Patriots]
      - code: NYJ
        name: New York Jets
        nickname: Jets
        colors: ["#046A38", "#FFFFFF"]
        also: [NY, NY Jets]
      - code: HOU
        name: Houston Oilers
        nickname: Oilers
        colors: ["#418FDE", "#C8102E"]
        also: [OTI, TEN, Tennessee Titans, Titans]
      - code: MIA
        name: Miami Dolphins
        nickname: Dolphins
        colors: ["#008E97", "#FC4C02"]
    West:
      - code: KC
        name: Kansas City Chiefs
        nickname: Chiefs
        colors: ["#E31837", "#FFB81C"]
        also: [KAN, KCC]
      - code: OAK
        name: Oakland Raiders
        nickname: Raiders
        colors: ["#000000", "#A5ACAF"]
        also: [RAI, LV, LVR, Las Vegas Raiders]
      - code: SD
        name: San Diego Chargers
        nickname: Chargers
        colors: ["#0080C6", "#FFC20E"]
        also: [SDG, LAC]
      - code: DEN
        name: Denver Broncos
        nickname: Broncos
        colors: ["#FA4616", "#001489"]

# An example of an opening ranking: that season's won-lost records, then points difference.
# The QB and HC marks are only examples. Use --ranking for your own.
ranking: [KC, BUF, BOS, OAK, SD, NYJ, DEN, HOU, MIA]
shaky_qb: [DEN, HOU, MIA]
hot_seat: [OAK, DEN, HOU]

# The 9 teams of the Canadian Football League. Colors only tint the badges that we draw; no logo is shipped.
format: 1
name: CFL
games: 18
playoff_teams: 3
round_names:
  divisional: Division Semi-Finals
  conference: Division Finals
  final: Grey Cup
conferences:
  East:
    East:
      - code: MTL
        name: Montreal Alouettes
        nickname: Alouettes
        colors: ["#0C2340", "#A6192E"]
        also: [MON, Als, Alouettes de Montréal]
      - code: TOR
        name: Toronto Argonauts
        nickname: Argonauts
        colors: ["#0C2340", "#5F8FCB"]
        also: [Argos]
      - code: OTT
        name: Ottawa Redblacks
        nickname: Redblacks
        colors: ["#000000", "#C8102E"]
        also: [ORB, Rouge et Noir]
      - code: HAM
        name: Hamilton Tiger-Cats
        nickname: Tiger-Cats
        colors: ["#000000", "#FFB81C"]
        also: [Ticats]
  West:
    West:
      - code: WPG
        name: Winnipeg Blue Bombers
        nickname: Blue Bombers
        colors: ["#003087", "#B9975B"]
        also: [WIN, Bombers]
      - code: SSK
        name: Saskatchewan Roughriders
        nickname: Roughriders
        colors: ["#006341", "#FFFFFF"]
        also: [SAS, SASK, Riders]
      - code: BC
        name: BC Lions
        nickname: Lions
        colors: ["#F15A22", "#000000"]
        also: [BCL, British Columbia Lions]
      - code: EDM
        name: Edmonton Elks
        nickname: Elks
        colors: ["#2C5234", "#FFB81C"]
        also: [Edmonton Eskimos, Eskimos, Edmonton Football Team]
      - code: CGY
        name: Calgary Stampeders
        nickname: Stampeders
        colors: ["#C8102E", "#000000"]
        also: [CAL, Stamps]

# An example of an opening ranking: the won-lost records of 2024.
# The QB and HC marks are only examples. Use --ranking for your own.
ranking: [MTL, WPG, TOR, SSK, OTT, BC, EDM, HAM, CGY]
shaky_qb: [BC, EDM, CGY]
hot_seat: [HAM, EDM, CGY]

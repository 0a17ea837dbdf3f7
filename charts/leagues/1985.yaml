# The 28 teams as they stood in 1985. Colors only tint the badges that we draw; no logo is shipped.
format: 1
name: 1985 league
games: 16
playoff_teams: 5
round_names:
  final: Super Bowl
conferences:
  AFC:
    East:
      - code: MIA
        name: Miami Dolphins
        nickname: Dolphins
        colors: ["#008E97", "#FC4C02"]
      - code: NYJ
        name: New York Jets
        nickname: Jets
        colors: ["#046A38", "#FFFFFF"]
        also: [NY Jets]
      - code: NE
        name: New England Patriots
        nickname: Patriots
        colors: ["#C8102E", "#003087"]
        also: [Pats, NWE, NEP, Boston Patriots]
      - code: IND
        name: Indianapolis Colts
        nickname: Colts
        colors: ["#003087", "#FFFFFF"]
        also: [CLT, Baltimore Colts]
      - code: BUF
        name: Buffalo Bills
        nickname: Bills
        colors: ["#00338D", "#C60C30"]
    Central:
      - code: CLE
        name: Cleveland Browns
        nickname: Browns
        colors: ["#311D00", "#FF3C00"]
        also: [CLV]
      - code: CIN
        name: Cincinnati Bengals
        nickname: Bengals
        colors: ["#FB4F14", "#000000"]
      - code: PIT
        name: Pittsburgh Steelers
        nickname: Steelers
        colors: ["#101820", "#FFB612"]
      - code: HOU
        name: Houston Oilers
        nickname: Oilers
        colors: ["#418FDE", "#C8102E"]
        also: [OTI, TEN, Tennessee Titans, Titans]
    West:
      - code: RAI
        name: Los Angeles Raiders
        nickname: Raiders
        colors: ["#000000", "#A5ACAF"]
        also: [LARD, LA Raiders, OAK, Oakland Raiders, LV, Las Vegas Raiders]
      - code: DEN
        name: Denver Broncos
        nickname: Broncos
        colors: ["#FA4616", "#001489"]
      - code: SEA
        name: Seattle Seahawks
        nickname: Seahawks
        colors: ["#003087", "#00843D"]
      - code: SD
        name: San Diego Chargers
        nickname: Chargers
        colors: ["#002244", "#FFC20E"]
        also: [SDG, LAC]
      - code: KC
        name: Kansas City Chiefs
        nickname: Chiefs
        colors: ["#E31837", "#FFB81C"]
        also: [KAN, KCC]
  NFC:
    East:
      - code: DAL
        name: Dallas Cowboys
        nickname: Cowboys
        colors: ["#003594", "#869397"]
      - code: NYG
        name: New York Giants
        nickname: Giants
        colors: ["#0B2265", "#A71930"]
        also: [NY Giants]
      - code: WAS
        name: Washington
        colors: ["#5A1414", "#FFB612"]
        also: [WSH, Washington Redskins, Redskins, Washington Football Team, WFT, Washington Commanders, Commanders]
      - code: PHI
        name: Philadelphia Eagles
        nickname: Eagles
        colors: ["#046A38", "#A5ACAF"]
      - code: STL
        name: St. Louis Cardinals
        nickname: Cardinals
        colors: ["#97233F", "#FFFFFF"]
        also: [CRD, ARI, Arizona Cardinals, Phoenix Cardinals, Cards]
    Central:
      - code: CHI
        name: Chicago Bears
        nickname: Bears
        colors: ["#0B162A", "#C83803"]
      - code: GB
        name: Green Bay Packers
        nickname: Packers
        colors: ["#203731", "#FFB612"]
        also: [GNB, GBP]
      - code: MIN
        name: Minnesota Vikings
        nickname: Vikings
        colors: ["#4F2683", "#FFC62F"]
      - code: DET
        name: Detroit Lions
        nickname: Lions
        colors: ["#0076B6", "#B0B7BC"]
      - code: TB
        name: Tampa Bay Buccaneers
        nickname: Buccaneers
        colors: ["#FF8200", "#C8102E"]
        also: [Bucs, Tampa, TAM, TBB]
    West:
      - code: RAM
        name: Los Angeles Rams
        nickname: Rams
        colors: ["#003594", "#FFD100"]
        also: [LAR, LARM, LA Rams]
      - code: SF
        name: San Francisco 49ers
        nickname: 49ers
        colors: ["#AA0000", "#B3995D"]
        also: [Niners, SFO]
      - code: "NO"
        name: New Orleans Saints
        nickname: Saints
        colors: ["#101820", "#D3BC8D"]
        also: [NOR, NOS]
      - code: ATL
        name: Atlanta Falcons
        nickname: Falcons
        colors: ["#C8102E", "#000000"]

# An example of an opening ranking: that season's won-lost records, then points difference.
# The QB and HC marks are only examples. Use --ranking for your own.
ranking: [
  CHI, MIA, RAI, NYJ, NE, RAM, DEN, SF,
  NYG, DAL, WAS, SEA, SD, CLE, GB, PIT,
  CIN, MIN, PHI, DET, KC, IND, "NO", HOU,
  STL, ATL, TB, BUF,
]
shaky_qb: [NE, CLE, PIT, IND, ATL, TB, BUF]
hot_seat: [SD, PHI, KC, "NO", HOU, STL, BUF]

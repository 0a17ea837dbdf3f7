# The 31 teams as they stood in 1999. Colors only tint the badges that we draw; no logo is shipped.
format: 1
name: 1999 league
games: 16
playoff_teams: 6
round_names:
  final: Super Bowl
conferences:
  AFC:
    East:
      - code: IND
        name: Indianapolis Colts
        nickname: Colts
        colors: ["#002C5F", "#A2AAAD"]
        also: [CLT, Baltimore Colts]
      - code: BUF
        name: Buffalo Bills
        nickname: Bills
        colors: ["#00338D", "#C60C30"]
      - code: MIA
        name: Miami Dolphins
        nickname: Dolphins
        colors: ["#008E97", "#FC4C02"]
      - code: NYJ
        name: New York Jets
        nickname: Jets
        colors: ["#125740", "#FFFFFF"]
        also: [NY Jets]
      - code: NE
        name: New England Patriots
        nickname: Patriots
        colors: ["#003087", "#C8102E"]
        also: [Pats, NWE, NEP, Boston Patriots]
    Central:
      - code: JAX
        name: Jacksonville Jaguars
        nickname: Jaguars
        colors: ["#006778", "#D7A22A"]
        also: [JAC, Jags]
      - code: TEN
        name: Tennessee Titans
        nickname: Titans
        colors: ["#0C2340", "#4B92DB"]
        also: [Houston Oilers, Tennessee Oilers, Oilers, OTI]
      - code: BAL
        name: Baltimore Ravens
        nickname: Ravens
        colors: ["#241773", "#9E7C0C"]
        also: [BLT, RAV]
      - code: PIT
        name: Pittsburgh Steelers
        nickname: Steelers
        colors: ["#101820", "#FFB612"]
      - code: CIN
        name: Cincinnati Bengals
        nickname: Bengals
        colors: ["#FB4F14", "#000000"]
      - code: CLE
        name: Cleveland Browns
        nickname: Browns
        colors: ["#311D00", "#FF3C00"]
        also: [CLV]
    West:
      - code: SEA
        name: Seattle Seahawks
        nickname: Seahawks
        colors: ["#003087", "#00843D"]
      - code: KC
        name: Kansas City Chiefs
        nickname: Chiefs
        colors: ["#E31837", "#FFB81C"]
        also: [KAN, KCC]
      - code: SD
        name: San Diego Chargers
        nickname: Chargers
        colors: ["#002244", "#FFC20E"]
        also: [Los Angeles Chargers, LA Chargers, LAC, SDG]
      - code: OAK
        name: Oakland Raiders
        nickname: Raiders
        colors: ["#000000", "#A5ACAF"]
        also: [Las Vegas, Las Vegas Raiders, LV, LVR, RAI, Los Angeles Raiders]
      - code: DEN
        name: Denver Broncos
        nickname: Broncos
        colors: ["#002244", "#FB4F14"]
  NFC:
    East:
      - code: WAS
        name: Washington
        colors: ["#5A1414", "#FFB612"]
        also: [WSH, Washington Redskins, Redskins, Washington Football Team, WFT, Washington Commanders, Commanders]
      - code: DAL
        name: Dallas Cowboys
        nickname: Cowboys
        colors: ["#003594", "#869397"]
      - code: NYG
        name: New York Giants
        nickname: Giants
        colors: ["#0B2265", "#A71930"]
        also: [NY Giants]
      - code: ARI
        name: Arizona Cardinals
        nickname: Cardinals
        colors: ["#97233F", "#000000"]
        also: [ARZ, CRD, PHO, Phoenix Cardinals]
      - code: PHI
        name: Philadelphia Eagles
        nickname: Eagles
        colors: ["#004C54", "#A5ACAF"]
    Central:
      - code: TB
        name: Tampa Bay Buccaneers
        nickname: Buccaneers
        colors: ["#D50A0A", "#34302B"]
        also: [Bucs, Tampa, TAM, TBB]
      - code: MIN
        name: Minnesota Vikings
        nickname: Vikings
        colors: ["#4F2683", "#FFC62F"]
      - code: DET
        name: Detroit Lions
        nickname: Lions
        colors: ["#0076B6", "#B0B7BC"]
      - code: GB
        name: Green Bay Packers
        nickname: Packers
        colors: ["#203731", "#FFB612"]
        also: [GNB, GBP]
      - code: CHI
        name: Chicago Bears
        nickname: Bears
        colors: ["#0B162A", "#C83803"]
    West:
      - code: STL
        name: St. Louis Rams
        nickname: Rams
        colors: ["#003594", "#FFD100"]
        also: [Los Angeles Rams, LA Rams, LAR, RAM, SL]
      - code: CAR
        name: Carolina Panthers
        nickname: Panthers
        colors: ["#0085CA", "#101820"]
      - code: ATL
        name: Atlanta Falcons
        nickname: Falcons
        colors: ["#000000", "#C8102E"]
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

# An example of an opening ranking: that season's won-lost records, then points difference.
# The QB and HC marks are only examples. Use --ranking for your own.
ranking: [
  JAX, STL, IND, TEN, BUF, TB, WAS, MIN,
  KC, SEA, MIA, DAL, OAK, BAL, CAR, GB,
  NE, NYJ, DET, SD, NYG, PIT, DEN, CHI,
  ARI, PHI, ATL, SF, CIN, "NO", CLE,
]
shaky_qb: [BUF, TB, BAL, NYJ, SD, PIT, CHI, "NO"]
hot_seat: [WAS, MIA, DAL, GB, NE, NYG, CIN, "NO"]

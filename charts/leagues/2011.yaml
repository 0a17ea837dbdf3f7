# The 32 teams as they stood in 2011. Colors only tint the badges that we draw; no logo is shipped.
format: 1
name: 2011 league
games: 16
conferences:
  AFC:
    East:
      - code: NE
        name: New England Patriots
        nickname: Patriots
        colors: ["#002244", "#C60C30"]
        also: [Pats, NWE, NEP, Boston Patriots]
      - code: NYJ
        name: New York Jets
        nickname: Jets
        colors: ["#125740", "#FFFFFF"]
        also: [NY Jets]
      - code: MIA
        name: Miami Dolphins
        nickname: Dolphins
        colors: ["#008E97", "#FC4C02"]
      - code: BUF
        name: Buffalo Bills
        nickname: Bills
        colors: ["#00338D", "#C60C30"]
    North:
      - code: PIT
        name: Pittsburgh Steelers
        nickname: Steelers
        colors: ["#101820", "#FFB612"]
      - code: BAL
        name: Baltimore Ravens
        nickname: Ravens
        colors: ["#241773", "#9E7C0C"]
        also: [BLT, RAV]
      - code: CLE
        name: Cleveland Browns
        nickname: Browns
        colors: ["#311D00", "#FF3C00"]
        also: [CLV]
      - code: CIN
        name: Cincinnati Bengals
        nickname: Bengals
        colors: ["#FB4F14", "#000000"]
    South:
      - code: IND
        name: Indianapolis Colts
        nickname: Colts
        colors: ["#002C5F", "#A2AAAD"]
        also: [CLT, Baltimore Colts]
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
      - code: HOU
        name: Houston Texans
        nickname: Texans
        colors: ["#03202F", "#A71930"]
        also: [HST, HTX]
    West:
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
        colors: ["#FB4F14", "#002244"]
  NFC:
    East:
      - code: PHI
        name: Philadelphia Eagles
        nickname: Eagles
        colors: ["#004C54", "#A5ACAF"]
      - code: NYG
        name: New York Giants
        nickname: Giants
        colors: ["#0B2265", "#A71930"]
        also: [NY Giants]
      - code: WAS
        name: Washington
        colors: ["#5A1414", "#FFB612"]
        also: [Washington Football Team, WFT, WSH, Commanders, Washington Commanders, Washington Redskins, Redskins]
      - code: DAL
        name: Dallas Cowboys
        nickname: Cowboys
        colors: ["#003594", "#869397"]
    North:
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
    South:
      - code: ATL
        name: Atlanta Falcons
        nickname: Falcons
        colors: ["#A71930", "#000000"]
      - code: "NO"
        name: New Orleans Saints
        nickname: Saints
        colors: ["#101820", "#D3BC8D"]
        also: [NOR, NOS]
      - code: TB
        name: Tampa Bay Buccaneers
        nickname: Buccaneers
        colors: ["#D50A0A", "#34302B"]
        also: [Bucs, Tampa, TAM, TBB]
      - code: CAR
        name: Carolina Panthers
        nickname: Panthers
        colors: ["#0085CA", "#101820"]
    West:
      - code: STL
        name: St. Louis Rams
        nickname: Rams
        colors: ["#002244", "#B3995D"]
        also: [Los Angeles Rams, LA Rams, LAR, RAM, SL]
      - code: SEA
        name: Seattle Seahawks
        nickname: Seahawks
        colors: ["#002244", "#69BE28"]
      - code: SF
        name: San Francisco 49ers
        nickname: 49ers
        colors: ["#AA0000", "#B3995D"]
        also: [Niners, SFO]
      - code: ARI
        name: Arizona Cardinals
        nickname: Cardinals
        colors: ["#97233F", "#000000"]
        also: [ARZ, CRD, PHO, Phoenix Cardinals, St. Louis Cardinals]

# An example of an opening ranking, best first, with example QB and HC marks. Use --ranking for your own.
ranking: [
  GB, NE, PIT, "NO", PHI, ATL, NYJ, BAL,
  SD, IND, CHI, NYG, DAL, TB, KC, HOU,
  DET, STL, MIN, OAK, MIA, JAX, SF, SEA,
  TEN, ARI, CLE, WAS, DEN, BUF, CIN, CAR,
]
shaky_qb: [MIN, MIA, JAX, SF, SEA, TEN, WAS, DEN]
hot_seat: [SD, NYG, HOU, MIA, JAX, KC, WAS, CIN]

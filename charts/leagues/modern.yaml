# The 32 teams of today. Colors only tint the badges that we draw; no logo is shipped.
format: 1
name: Modern league
games: 17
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
      - code: LAC
        name: Los Angeles Chargers
        nickname: Chargers
        colors: ["#0080C6", "#FFC20E"]
        also: [San Diego, San Diego Chargers, SD, LA Chargers, SDG]
      - code: LV
        name: Las Vegas Raiders
        nickname: Raiders
        colors: ["#000000", "#A5ACAF"]
        also: [Oakland, Oakland Raiders, OAK, LVR, RAI, Los Angeles Raiders]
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
        name: Washington Commanders
        nickname: Commanders
        colors: ["#5A1414", "#FFB612"]
        also: [Washington Football Team, WFT, WSH, Washington Redskins, Redskins]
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
      - code: LAR
        name: Los Angeles Rams
        nickname: Rams
        colors: ["#003594", "#FFD100"]
        also: [St. Louis, St. Louis Rams, STL, LA Rams, RAM, SL]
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
  KC, PHI, BUF, DET, BAL, GB, SF, LAR,
  DEN, SEA, HOU, LAC, TB, PIT, MIN, WAS,
  CIN, DAL, NE, CHI, JAX, IND, ATL, MIA,
  ARI, CAR, "NO", NYG, LV, NYJ, CLE, TEN,
]
shaky_qb: [SF, PIT, MIN, IND, ATL, "NO", NYJ, CLE]
hot_seat: [BUF, CIN, DAL, IND, MIA, ARI, NYG, CLE]

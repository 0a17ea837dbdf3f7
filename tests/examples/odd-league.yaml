# A league of awkward cases: every name here must print as it is typed.
name: The Odd & Even <League>
conferences:
  Sunrise & Sea:
    Highlands:
      - code: A&M
        name: "Texas A&M"
        colors: [maroon, white]
        logo: logos/shield.png
        players:
          O’Quill: {position: QB, passing: 79, rushing: 60}
          Featherstonehaugh-Cholmondeley: {position: RB, rushing: 78, receiving: 60}
          <u>: {position: WR, receiving: 74}
          Żółć: {position: WR, receiving: 68}
          =Plus: {position: TE, receiving: 58}
      - code: ŁÓD
        name: "Łódź Włókniarze"
        nickname: "Włókniarze"
        colors: ["#C8102E", "#FFD100"]
        logo: logos/wide.jpg
        players:
          Łukasz: {position: QB, passing: 70}
      - code: <b>
        name: "<b>"
        colors: ["#000000", "#FFFFFF"]
      - code: NO
        name: "North Orkney Puffins"
        nickname: "Puffins"
        colors: ["#0B3954", "#FF6F3C"]
    Lowlands:
      - code: =SUM
        name: "=SUM(A1:A9) Accountants"
        nickname: "Accountants"
        colors: ["#1D6F42", "#FFFFFF"]
      - code: WWWWW
        name: "Wolverhampton and Warwickshire Woodworms"
        nickname: "Woodworms"
        colors: ["#FDB913", "#231F20"]
      - code: MMMM
        name: "Mammoth Mountain Wandering Woolly Wombat"
        colors: ["#5B3A29", "#E8D8C3"]
      - code: LLAN
        name: "Llanfairpwllgwyngyllgogerychwyrndrobwlll"
        colors: ["#D30731", "#00AD36"]
    Isles:
      - code: UPM
        name: "Upper Michigan Unstoppable Snowplow Crew"
        nickname: "Unstoppable Snowplow Crew"
        colors: ["#00274C", "#FFCB05"]
      - code: 010
        name: "Route 010 Roadrunners"
        nickname: "Roadrunners"
        colors: ["#6A1B9A", "#FFEB3B"]
      - code: YES
        name: "Yes"
        colors: ["#FFFFFF", "#FFFFFF"]
      - code: X
        name: "Xanadu Domes"
        nickname: "Domes"
        colors: ["#FFFFE0", "#FFFF00"]
    Old World:
      - code: KÖLN
        name: "1. FC Köln"
        colors: ["#ED1C24", "#FFFFFF"]
      - code: STJ
        name: "St. John’s Fog"
        nickname: "Fog"
        colors: ["#9EA7AD", "#22303C"]
      - code: OHA
        name: "O'Hare \"Red-Eyes\""
        nickname: "\"Red-Eyes\""
        colors: ["#B3001B", "#255C99"]
      - code: MOH
        name: "Miami (Ohio)"
        colors: ["#B61E2E", "#FFFFFF"]
  Великий Frontier Conference:
    Río Grande:
      - code: MFL
        name: "Miami (Florida)"
        colors: ["#F47321", "#005030"]
      - code: ΑΘΗ
        name: "Αθήνα Κουκουβάγιες"
        nickname: "Κουκουβάγιες"
        colors: ["#0D5EAF", "#FFFFFF"]
      - code: КИЇВ
        name: "Київ Каштани"
        nickname: "Каштани"
        colors: ["#0057B7", "#FFD700"]
      - code: SÃO
        name: "São Paulo Tucanos"
        nickname: "Tucanos"
        colors: ["#009739", "#FEDD00"]
    <i>:
      - code: ÍS
        name: "Ísafjörður Þorskar"
        nickname: "Þorskar"
        colors: ["#02529C", "#DC1E35"]
      - code: PCT
        name: "100% Maple {Syrup}"
        nickname: "{Syrup}"
        colors: ["#BB6B00", "#FFF3D6"]
      - code: BSL
        name: "Back\\slash *Stars*"
        nickname: "*Stars*"
        colors: ["#2E294E", "#E71D36"]
      - code: ATH
        name: "@Home Hermits"
        nickname: "Hermits"
        colors: ["#3D5A80", "#EE6C4D"]
    Far Northwestern Territories:
      - code: TWA
        name: "Twin Falls Otters"
        nickname: "Otters"
        colors: ["#006D77", "#FFDDD2"]
      - code: TWB
        name: "Twin Falls Herons"
        nickname: "Herons"
        colors: ["#006D77", "#FFDDD2"]
      - code: GUL
        name: "Gullhaven Gales"
        nickname: "Gales"
        colors: ["#264653", "#E9C46A"]
      - code: IRN
        name: "Ironwood Anvils"
        nickname: "Anvils"
        colors: ["#333333", "#FF9F1C"]
    7:
      - code: PRA
        name: "Prairie City Locusts"
        nickname: "Locusts"
        colors: ["#606C38", "#FEFAE0"]
      - code: SLT
        name: "Salt Flats Comets"
        nickname: "Comets"
        colors: ["#7209B7", "#4CC9F0"]
      - code: QRY
        name: "Quarry Hill"
        colors: ["#6C757D", "#F8F9FA"]
      - code: ZEP
        name: "Zephyr Cove Kites"
        nickname: "Kites"
        colors: ["#00B4D8", "#03045E"]
ranking: [
  A&M, WWWWW, YES, MOH, ÍS, TWB, QRY, NO,
  UPM, STJ, КИЇВ, ATH, PRA, ŁÓD, MMMM, X,
  MFL, PCT, GUL, ZEP, =SUM, 010, OHA, SÃO,
  TWA, SLT, <b>, LLAN, KÖLN, ΑΘΗ, BSL, IRN,
]
shaky_qb: [WWWWW, TWB, STJ, ŁÓD, PCT, 010, SLT, ΑΘΗ]
hot_seat: [A&M, MOH, QRY, STJ, PRA, X, GUL, 010]

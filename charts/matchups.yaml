# Who plays in a Spotlight round, as "visitor at home". A number is a rank on the ladder,
# "AFC North 2" is that division's second team, and "AFC 1" is the conference's first.
matchups:
  # These names stand for positions. In any league, AFC means its first conference and
  # North the second division there, and the kit prints the league's own names.
  conferences: [AFC, NFC]
  divisions: [East, North, South, West]
  rounds:
    30:
      11: 1 at 2
      12: 1 at 3
      13: 1 at 4
      14: 1 at 5
      15: 1 at 6
      16: 1 at 7
      21: 1 at 8
      22: 2 at 3
      23: 2 at 4
      24: 2 at 5
      25: 2 at 6
      26: 2 at 7
      31: 2 at 8
      32: 3 at 4
      33: 3 at 5
      34: 3 at 6
      35: 3 at 7
      36: 3 at 8
      41: 4 at 5
      42: 4 at 6
      43: 4 at 7
      44: 4 at 8
      45: 5 at 6
      46: 5 at 7
      51: 5 at 8
      52: 6 at 7
      53: 6 at 8
      54: 7 at 8
      55: 1 at 9
      56: 2 at 10
      61: 3 at 11
      62: 4 at 12
      63: 5 at 13
      64: 6 at 14
      65: 7 at 15
      66: 8 at 16
    40:
      11: 2 at 1
      12: 3 at 1
      13: 4 at 1
      14: 5 at 1
      15: 6 at 1
      16: 7 at 1
      21: 8 at 1
      22: 3 at 2
      23: 4 at 2
      24: 5 at 2
      25: 6 at 2
      26: 7 at 2
      31: 8 at 2
      32: 4 at 3
      33: 5 at 3
      34: 6 at 3
      35: 7 at 3
      36: 8 at 3
      41: 5 at 4
      42: 6 at 4
      43: 7 at 4
      44: 8 at 4
      45: 6 at 5
      46: 7 at 5
      51: 8 at 5
      52: 7 at 6
      53: 8 at 6
      54: 8 at 7
      55: 9 at 1
      56: 10 at 2
      61: 11 at 3
      62: 12 at 4
      63: 13 at 5
      64: 14 at 6
      65: 15 at 7
      66: 16 at 8
    45:
      11: 1 at 2
      12: 1 at 3
      13: 1 at 4
      14: 1 at 5
      15: 1 at 6
      16: 1 at 7
      21: 1 at 8
      22: 2 at 3
      23: 2 at 4
      24: 2 at 5
      25: 2 at 6
      26: 2 at 7
      31: 2 at 8
      32: 3 at 4
      33: 3 at 5
      34: 3 at 6
      35: 3 at 7
      36: 3 at 8
      41: 4 at 5
      42: 4 at 6
      43: 4 at 7
      44: 4 at 8
      45: 5 at 6
      46: 5 at 7
      51: 5 at 8
      52: 6 at 7
      53: 6 at 8
      54: 7 at 8
      55: 2 at 1
      56: 3 at 1
      61: 4 at 1
      62: 5 at 1
      63: 6 at 1
      64: 7 at 1
      65: 8 at 1
      66: 9 at 1
    48:
      11: 2 at 1
      12: 3 at 1
      13: 4 at 1
      14: 5 at 1
      15: 3 at 2
      16: 4 at 2
      21: 5 at 2
      22: 6 at 2
      23: 7 at 6
      24: 8 at 7
      25: AFC North 1 at AFC South 1
      26: AFC North 1 at AFC West 1
      31: AFC North 1 at AFC East 1
      32: AFC South 1 at AFC North 1
      33: AFC South 1 at AFC West 1
      34: AFC South 1 at AFC East 1
      35: AFC East 1 at AFC North 1
      36: AFC East 1 at AFC South 1
      41: AFC East 1 at AFC West 1
      42: AFC West 1 at AFC North 1
      43: AFC West 1 at AFC South 1
      44: AFC West 1 at AFC East 1
      45: NFC North 1 at NFC South 1
      46: NFC North 1 at NFC West 1
      51: NFC North 1 at NFC East 1
      52: NFC South 1 at NFC North 1
      53: NFC South 1 at NFC West 1
      54: NFC South 1 at NFC East 1
      55: NFC East 1 at NFC North 1
      56: NFC East 1 at NFC South 1
      61: NFC East 1 at NFC West 1
      62: NFC West 1 at NFC North 1
      63: NFC West 1 at NFC South 1
      64: NFC West 1 at NFC East 1
      65: AFC 1 at NFC 1
      66: NFC 1 at AFC 1
    50:
      11: AFC North 1 at AFC North 2
      12: AFC South 1 at AFC South 2
      13: AFC East 1 at AFC East 2
      14: AFC West 1 at AFC West 2
      15: NFC North 1 at NFC North 2
      16: NFC South 1 at NFC South 2
      21: NFC East 1 at NFC East 2
      22: NFC West 1 at NFC West 2
      23: AFC North 1 at AFC North 2
      24: AFC South 1 at AFC South 2
      25: AFC East 1 at AFC East 2
      26: AFC West 1 at AFC West 2
      31: NFC North 1 at NFC North 2
      32: NFC South 1 at NFC South 2
      33: NFC East 1 at NFC East 2
      34: NFC West 1 at NFC West 2
      35: 6 at 7
      36: 7 at 8
      41: 8 at 9
      42: 9 at 10
      43: 10 at 11
      44: 11 at 12
      45: 12 at 13
      46: 13 at 14
      51: 7 at 6
      52: 8 at 7
      53: 9 at 8
      54: 10 at 9
      55: 11 at 10
      56: 12 at 11
      61: 13 at 12
      62: 14 at 13
      63: 5 at 6
      64: 6 at 5
      65: 4 at 3
      66: 3 at 4

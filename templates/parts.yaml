# What each part of the kit holds, and how to print it. The rulebook and kit.pdf both list these.
parts:
  rulebook:
    title: Rulebook
    holds: How to play, with worked examples and every ruling.
    printing: Read it on a screen, or print it on both sides.
  highlights:
    title: Highlights
    holds: The season’s stories, a round to {edition.a_page}, and the Records charts.
    printing: "{edition.highlights_printing}"
  charts:
    title: Charts
    holds: The player aid, the charts for every game, and the coach’s card.
    printing: Print on both sides, so that {edition.facing_charts}.
  tracker:
    title: Tracker
    holds: The calendar, line scores, bracket and log that you fill in.
    printing: Print a fresh one for each season.
  squares:
    title: Squares
    holds: The team squares, and the ladder mat that they stand on.
    printing: Print on one side at 100%, on card stock if you can.
  sideline:
    title: Sideline
    holds: "An expansion: play calls, penalties, returns and injuries."
    printing: Optional. Print on both sides.
  boxscore:
    title: Box scores
    holds: "An expansion: player statistics, with an example and a worksheet."
    printing: Optional. Print two worksheets for each game.
  offseason:
    title: Off-season
    holds: A chart and a worksheet for next year.
    printing: Optional. Print on one side.
  hall:
    title: Hall of Champions
    holds: A line for every season.
    printing: Optional. Print it once.

# The words that differ between editions. Another template asks for one as {edition.its_name}.
terms:
  # Large print has no italics, so a cross alone marks an impact injury.
  injury_marks:
    standard: Italics and a cross
    large_print: A cross
  in_italics:
    standard: in italics
    large_print: with a cross
  is_in_italics:
    standard: is in italics
    large_print: has a cross
  in_italics_and_marked:
    standard: in *italics*, marked with a cross,
    large_print: marked with a cross

  # It has no gray, so a diamond alone marks a row that stops a team.
  gray:
    standard: gray
    large_print: a diamond
  the_gray:
    standard: The gray
    large_print: The diamond
  not_gray:
    standard: not gray
    large_print: no diamond
  are_gray:
    standard: are gray
    large_print: have a diamond
  gray_rows:
    standard: Gray rows, with a diamond,
    large_print: Rows with a diamond
  a_gray_row:
    standard: A gray row (diamond)
    large_print: A row with a diamond
  a_gray_row_in_full:
    standard: A **gray** row, marked with a diamond,
    large_print: A row marked with a **diamond**

  # A highlight round has two pages, with its notes at the foot of the lower.
  a_page:
    standard: a page
    large_print: two pages
  page:
    standard: page
    large_print: pages
  the_pages:
    standard: the page’s
    large_print: the round’s
  beside:
    standard: beside
    large_print: under
  highlights_printing:
    standard: Print on both sides and staple.
    large_print: Print on both sides, flipping on the long edge. Staple along the top, like a wall calendar.
  highlights_binding:
    standard: Staple down the left side, or punch it for a binder.
    large_print: Staple or punch along this page’s top. It opens like a wall calendar, with a round in view.
  highlights_trial:
    standard: ""
    large_print: Try pages 1–4 first. If an upper page is upside down, flip on the other edge.

  # The charts
  facing_charts:
    standard: the Spotlight charts face each other
    large_print: Chart 1’s rolls face each other
  chart_1_exceptions:
    standard: ""
    large_print: If it holds, that happens instead. Its story is below.
  quarter:
    standard: Quarter
    large_print: Qtr.
  before_the_rolls:
    standard: ""
    large_print: "Rolls:"
  after_each_roll:
    standard: " roll"
    large_print: ""

  # The tracker and the squares
  games_are:
    standard: below
    large_print: at the calendar’s end
  league_figures:
    standard: "Points at the start and the close, and the closing rank. "
    large_print: ""
  cutting:
    standard: >-
      Print at 100%, on one side, and on card stock if you can. With a knife, cut from mark to mark
      and stop short of the paper’s edge, so that the frame holds until the last cut. With
      scissors, follow the dark lines.
    large_print: Print on one side, on card stock. Cut from mark to mark.

  # The contents
  whole_kit:
    standard: the whole game
    large_print: all that a season needs
  tap_targets:
    standard: a part above or a round below
    large_print: a part or a round
  part_lacking:
    standard: ""
    large_print: It comes only in the standard size.

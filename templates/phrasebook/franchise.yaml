# One franchise's history. The facts are in narration/story/{history,franchise}.py.
# `trips` counts years in the playoffs, and `since` the seasons since its last title.

most_titles:
  when: most titles>=2
  headline: |
    {titles:titles}, and no equal
    Nobody has won more
  lead: |
    No franchise has won as often as {team}: {titles:titles} in {seasons:seasons}.
  more: &when_won |
    They came in seasons {title_years}.
    The latest came in season {last_title:figure}. ? !title_years

many_titles:
  when: titles>=2
  headline: |
    {titles:titles} in {seasons:seasons}
    Champions {titles:times}
  lead: |
    {team} <has|have> won {titles:titles} in {seasons:seasons}. ? to_date
    {team} won {titles:titles} in {seasons:seasons}. ? !to_date
  more: *when_won

one_title:
  when: titles=1
  headline: |
    Champions of season {last_title:figure}
    There will always be season {last_title:figure} ? since>=10
  lead: |
    {team} won the title in season {last_title:figure}.
  more: |
    In the {since:seasons} since, there has not been another. ? since>=2

runner_up:
  when: finals
  headline: |
    One win short
    So near, {finals:times} ? finals>=2
  lead: |
    {team} <has|have> reached the final {finals:times}, and never won it. ? finals>=2 to_date
    {team} reached the final {finals:times}, and never won it. ? finals>=2 !to_date
    {team} reached the final once, and lost it. ? finals=1

contender:
  when: trips
  headline: |
    Still looking for a final ? to_date
    Gone without a final ? !to_date
  lead: |
    In {seasons:seasons}, {team} made the playoffs {trips:times} without reaching a final. ? seasons>=2
    {team} made the playoffs in <its|their> one season, and fell short of the final. ? seasons=1

outsider:
  when: seasons
  headline: |
    Wait till next year ? to_date
    Gone without a playoff game ? !to_date
  lead: |
    After {seasons:seasons}, {team} <is|are> still waiting for a playoff game. ? to_date
    {team} played {seasons:seasons}, and never a playoff game. ? !to_date

any:
  record: |
    The all-time record is {record}, and the team has made the playoffs {trips:times}. ? finals seasons>=2 to_date
    The record stands at {record}. ? !finals to_date
    The record stands at {record}. ? finals seasons=1 to_date
    The books closed at {record}. ? !to_date
  move: |
    The franchise joined the league in season {number:figure}. ? joined
    It came back in season {number:figure}. ? returned
    In season {number:figure}, {was} became {name}.
    The franchise left the league after season {number:figure}. ? left
  best: |
    The best record was {record}, in season {number:figure}, and it led to the title. ? title
    The best record was {record}, in season {number:figure}, which ended in a lost final. ? final !title
    The best record was {record}, in season {number:figure}. ? !final
  worst: |
    The poorest record was {record}, in season {number:figure}. ? !title
    The poorest record was {record}, in season {number:figure}, and that team won the title. ? title
  streak: |
    From season {first:figure} to season {last:figure}, {team} made the playoffs {seasons} years running. ? seasons>=3
  drought: |
    The longest spell out of the playoffs lasted {seasons:seasons}, from {first:figure} to {last:figure}. ? !to_date seasons>=3 trips=0
    {team} <has|have> now missed the playoffs {seasons} years in a row. ? to_date seasons>=3 first>=2

  # A year's line in the table.
  moved: |
    First season. ? joined
    Back in the league. ? returned
    Now {name}.
    Last season. ? left
  ending: |
    Beat {loser.team} {score} in {stage}. ? title
    Beat {loser.team} in {stage}. ? title !score
    Lost to {winner.team} {score} in {stage}. ? !title
    Lost to {winner.team} in {stage}. ? !title !score
  fired: |
    Fired a coach. ? firings=1
    Fired {firings} coaches. ? firings>=2
  mvp: |
    {mvp:titled} was MVP. ? mvp.name
    Had the MVP. ? mvp !mvp.name

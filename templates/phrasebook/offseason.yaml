# An off-season. The facts are in narration/story/summer.py. `rank` is the champion's, next season.

champion_on_top:
  when: rank=1
  headline: |
    {champion} <is|are> still the team to beat
    No letup from {champion}
  lead: |
    The champions, {champion}, will open next season on top of the ladder.

new_favorite:
  when: rank>=2
  headline: |
    {first} <is|are> the team to beat
    {first} will open on top
    All eyes on {first}
  lead: |
    Next season opens with {first} on top, and the champions, {champion}, {rank:nth}.

any:
  rise: |
    The best summer belongs to {rise_teams}, up {rise:places}.
  fall: |
    Nobody slid further than {fall_teams}, down {fall:places}.
  turnover: |
    There are new men in charge: {coaches} at head coach, and {quarterbacks} at quarterback.
    The league has {quarterbacks} new starting quarterbacks, and no new coach. ? !coaches quarterbacks>=2
  coach_goes: |
    {old:titled} [is fired|is shown the door|loses the job]. ? fired old.name
    The coach is fired. ? fired !old.name
    {old:titled} [retires|hangs up the whistle and retires] after {seasons:seasons} in the job. ? retires old.name
    {old:titled} retires. ? retires old.name !seasons
    The coach retires. ? retires !old.name
  coach_comes: |
    {new} [is hired|gets the job|is the new coach]. ? new.name
  qb_goes: |
    {old:titled} [is gone|has played his last game here|will not be back]. ? news=leaves old.name
    The quarterback is gone. ? news=leaves !old.name
    {old:titled} retires after {seasons:seasons} with the team. ? retires old.name
    {old:titled} retires. ? retires old.name !seasons
    The quarterback retires. ? retires !old.name
  qb_comes: |
    {new} [moves up|is next in line|takes over]. ? !news=arrives new.name
    {new} arrives to take his place. ? news=arrives retires new.name
    {new:titled} arrives, and {old} [goes to the bench|becomes his backup]. ? news=arrives !retires new.name old.name
    {new:titled} arrives, and [will start ahead of|takes the job from] {old}. ? news=arrives !retires new.name old.name
    A new quarterback arrives, and will start ahead of {old}. ? news=arrives !retires !new.name old.name
    A new quarterback arrives, and will start. ? news=arrives !retires !new.name !old.name
    Another arrives to take his place. ? news=arrives retires !new.name
  retirees: |
    Retiring: {men}. ? !also
    Also retiring: {men}. ? also

men:
  words: |
    {it:one} ? !rest
    {it:one} and {rest} ? more=1
    {it:one}, {rest} ? more>=2
  one: |
    {man:titled} ? !man.role=QB
    backup quarterback {man} ? man.role=QB

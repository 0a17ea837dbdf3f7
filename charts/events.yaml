# What can happen to the featured team in a highlight round. highlights.yaml puts these on the dice.
#
#   story           the line that is printed. Leave the effects out: they are printed from the keys below
#   points          quality points won or lost
#   points_if_top5  replaces points for a team near the top of the ladder (top_ranks in season.yaml)
#   impact_injury   the position that is hurt. The row prints in italics and calls for the injury roll
#   qb, hc          QB and HC points, for a team that holds any
#   coach           fired (he goes now) or on_notice (he goes after the season, short of a playoff run)
#   opponent        above N, below N or rank N. It fills in {opponent} in the story and changes nothing
events:
  ground_game_dominant:
    story: Everyone knows the run is coming, and nobody can stop it
    points: +3
  offense_flawless:
    story: The offense is so close to perfect that the punter takes up chess
    points: +3
  offense_flawless_qb_credited:
    story: Every drive is a symphony, and the quarterback holds the baton
    points: +3
    qb: +1
  ol_dominant:
    story: The offensive line opens holes wide enough for the team bus
    points: +3
  pass_rush_dominant:
    story: Opposing passers hear this rush in their sleep
    points: +3
  passing_game_dominant:
    story: The air attack shreds every coverage ever put on a chalkboard
    points: +3
    qb: +1
  qb_carries_team:
    story: The quarterback hoists the whole franchise onto his back
    points: +3
    qb: +1
  qb_touchdowns_no_picks:
    story: Touchdown passes by the bushel, and not one interception
    points: +3
    qb: +1
  rb_huge_numbers:
    story: The running back piles up numbers that look like misprints
    points: +3
  rb_outruns_everyone:
    story: One cut, and all anyone sees of the tailback is his heels
    points: +3
  receivers_sure_handed:
    story: Throw it anywhere in the county and these receivers haul it in
    points: +3
  receivers_sure_handed_qb_credited:
    story: Wideouts with flypaper hands make their passer look like a genius
    points: +3
    qb: +1
  run_defense_dominant:
    story: Running on this defense is like running into a bank vault
    points: +3
  secondary_dominant:
    story: The secondary closes the airspace from sideline to sideline
    points: +3
  whole_defense_dominant:
    story: "Eleven defenders, no weak link: a first down feels like a miracle"
    points: +3
  wr_uncoverable:
    story: "Two men, three men, no matter: the top receiver is always open"
    points: +3
  db_locks_down_receivers:
    story: Star wideouts visit the cornerback’s island and vanish
    points: +2
  defense_improves_everywhere:
    story: From nose tackle to free safety, the defense tightens every bolt
    points: +2
  defensive_signing_delivers:
    story: The free agent brought in to fix the defense is worth every cent
    points: +2
  dl_all_star_form:
    story: An all-star wrecking ball is loose on the defensive line
    points: +2
  fast_confident_defense:
    story: The defense plays fast, talks loud and backs up every word
    points: +2
  feasts_on_weak_opponents:
    story: The schedule serves up cupcakes, and not a crumb is left
    points: +2
  lb_tackles_everywhere:
    story: Unpile any tackle and the same linebacker is at the bottom
    points: +2
  peaks_at_seasons_end:
    story: The best football of the year arrives just in time for the finish
    points: +2
  protects_ball_and_takes_it:
    story: They guard the ball like misers and steal it like pickpockets
    points: +2
  red_zone_offense_strong:
    story: Inside the 20, this offense smells blood and finds the end zone
    points: +2
  rookie_class_excels:
    story: The whole draft class skips the growing pains
    points: +2
  scoring_streak:
    story: Week after week, the offense wears out the scoreboard bulbs
    points: +2
  third_down_excellence:
    story: Third and long is just another chance to move the chains
    points: +2
  two_road_wins:
    story: Two trips, two silenced stadiums, two happy flights home
    points: +2
  two_straight_routs:
    story: Back-to-back blowouts put the rest of the league on alert
    points: +2
  unknown_defender_breaks_out:
    story: A defender nobody drafted is suddenly wrecking game plans
    points: +2
  unknown_offensive_player_breaks_out:
    story: Fans thumb their programs as a no-name keeps scoring
    points: +2
  starter_hurt_backup_qb_wins:
    story: The quarterback is hurt, his backup wins, and the debate is on
    points: +1
    qb: -1
  ball_control_offense:
    story: Long, patient drives leave the other offense growing cold
    points: +1
  coach_gamble_wins_game:
    story: The coach goes for two and the win, and walks off a hero
    points: +1
    hc: +1
  coach_guarantees_title_game:
    story: The coach vows to reach the title game, and his players buy in
    points: +1
  coaching_sharp:
    story: Sharp coaching keeps this team one move ahead every Sunday
    points: +1
  defense_forces_takeaways:
    story: Punched, pried or picked, the ball keeps going to the defense
    points: +1
  defense_rescues_weak_offense:
    story: The offense can’t buy a touchdown, so the defense wins the game
    points: +1
  defense_stingy_streak:
    story: For a third straight week, the defense gives up only scraps
    points: +1
  defensive_veteran_leads:
    story: When the old captain speaks, the defensive huddle stands taller
    points: +1
  defensive_veteran_unretires:
    story: A retired defender puts down the fishing rod and suits up again
    points: +1
  edges_team_6_above:
    story: A goal-line stand barely holds off {opponent}
    points: +1
    opponent: above 6
  game_record_db_interceptions:
    story: Five interceptions hand a safety the single-game record
    points: +1
  game_record_db_return_tds:
    story: A corner runs back three picks for scores, a one-game record
    points: +1
  game_record_dl_sacks:
    story: Eight sacks by one defensive end break the single-game record
    points: +1
  game_record_field_goals:
    story: "Nine up, nine good: the record for field goals in a game falls"
    points: +1
  game_record_kick_return_tds:
    story: Three kickoffs returned for touchdowns make one-game history
    points: +1
  game_record_lb_sacks:
    story: A blitzing linebacker flattens the single-game sack record
    points: +1
  game_record_punt_return_tds:
    story: The punt returner scores three times in a game, a league record
    points: +1
  game_record_qb_perfect_rating:
    story: "The passer’s day goes in the record book: a perfect rating"
    points: +1
  game_record_qb_yards:
    story: The quarterback’s arm rewrites the single-game yardage record
    points: +1
  game_record_rb_tds:
    story: Seven touchdowns in one afternoon, a record for a running back
    points: +1
  game_record_rb_yards:
    story: The tailback gallops past the one-game mark for rushing yards
    points: +1
  game_record_te_catches:
    story: A tight end catches more passes in a game than any before him
    points: +1
  game_record_te_tds:
    story: Six touchdowns in one game set the record for a tight end
    points: +1
  game_record_te_yards:
    story: A tight end rumbles to his position’s single-game yardage record
    points: +1
  game_record_team_rushing:
    story: The whole backfield chips in on a one-game team rushing record
    points: +1
  game_record_team_sacks:
    story: The defense piles up 13 sacks, a one-game record for a team
    points: +1
  game_record_wr_catches:
    story: Catch No. 22 of the day gives a wideout the league record
    points: +1
  game_record_wr_tds:
    story: A receiver catches six touchdown passes, the most ever in a game
    points: +1
  game_record_wr_yards:
    story: Bomb by bomb, a wideout breaks the one-game yardage record
    points: +1
  good_luck:
    story: The ball takes funny bounces, and every one is friendly
    points: +1
  kick_returner_dangerous:
    story: Nobody leaves for a hot dog when this man fields a kickoff
    points: +1
  kicker_clutch:
    story: Ice him all you like; the kicker drills it with the game at stake
    points: +1
  kicker_long_range:
    story: With this leg, field goal range begins at midfield
    points: +1
  kind_schedule_timing:
    story: The schedule brings each tough foe around at just the right time
    points: +1
  known_for_late_wins:
    story: "Word gets around: never leave this team a minute on the clock"
    points: +1
  late_comeback_vs_rank_10:
    story: Two scores in the last three minutes stun {opponent}
    points: +1
    opponent: rank 10
  morale_high:
    story: The music is loud, the jokes are bad and the locker room is happy
    points: +1
  new_offensive_scheme:
    story: A rewritten playbook has defenses studying the wrong film
    points: +1
  offense_in_rhythm:
    story: "Snap, throw, first down: the offense finds its groove"
    points: +1
  offensive_rookie_emerges:
    story: A rookie plays his way into the offense and refuses to leave
    points: +1
  offensive_veteran_resurgent:
    story: Written off last spring, an old hand on offense is young again
    points: +1
  pass_protection_strong:
    story: The pocket is so clean that the passer’s jersey skips the wash
    points: +1
  punt_returner_dangerous:
    story: A wiggle, a seam, and the punt returner flips the field again
    points: +1
  punter_best_season:
    story: Coffin corners are routine in the punter’s career year
    points: +1
  rookie_db_emerges:
    story: Passers test the rookie cornerback and soon think better of it
    points: +1
  rookie_dl_emerges:
    story: The kid on the defensive line is already drawing double teams
    points: +1
  rookie_lb_emerges:
    story: Fresh off campus, a linebacker reads plays like a ten-year pro
    points: +1
  rookie_rb_emerges:
    story: A first-year running back turns a few carries into a steady job
    points: +1
  rookie_wr_emerges:
    story: The rookie receiver learns his routes, and the league his name
    points: +1
  routs_team_3_above:
    story: It’s over by halftime in a rout of {opponent}
    points: +1
    opponent: above 3
  short_yardage_defense_strong:
    story: Against this front, fourth and inches might as well be a mile
    points: +1
  special_teams_strong:
    story: "A block here, a long return there: special teams pay the rent"
    points: +1
  trade_for_db:
    story: A trade for a ball-hawking safety plugs a leak in the secondary
    points: +1
  trade_for_dl:
    story: The front office deals for 320 pounds of defensive tackle
    points: +1
  trade_for_lb:
    story: One phone call and a draft pick land a thumping linebacker
    points: +1
  trade_for_ol:
    story: Help for the blind side arrives in a swap for a left tackle
    points: +1
  trade_for_rb:
    story: Traded on Tuesday, the new running back scores on Sunday
    points: +1
  trade_for_receiver:
    story: The front office goes shopping and returns with a deep threat
    points: +1
  trade_for_special_teamer:
    story: A deal buried in the small print brings a special teams ace
    points: +1
  turnover_margin_positive:
    story: "More takeaways than giveaways: simple math, winning football"
    points: +1
  wins_by_50_vs_rank_25:
    story: No mercy is shown in a 50-point drubbing of {opponent}
    points: +1
    opponent: rank 25
  wins_close_games:
    story: The fans have no fingernails left, but the close ones are wins
    points: +1
  wins_in_foul_weather:
    story: Sleet, mud and a howling wind make for a beautiful ugly win
    points: +1
  wins_low_scorer_vs_rank_28:
    story: Three field goals are enough to slog past {opponent}
    points: +1
    opponent: rank 28
  wins_on_hail_mary:
    story: A Hail Mary goes up as time expires, and the prayer is answered
    points: +1
  wins_on_late_trick_play:
    story: A last-minute flea flicker fools everyone and steals the game
    points: +1
  wins_shootout_vs_rank_12:
    story: A last-minute score wins a shootout with {opponent}
    points: +1
    opponent: rank 12
  wins_shootout_vs_rank_16:
    story: Defense takes the day off in a 45–42 win over {opponent}
    points: +1
    opponent: rank 16
  wins_shootout_vs_rank_24:
    story: It takes six touchdowns to shake off {opponent}
    points: +1
    opponent: rank 24
  coach_pulls_qb_at_half:
    story: The coach yanks his quarterback at the half; neither looks good
    points: 0
    qb: -1
    hc: -1
  starter_hurt_backup_qb_flops:
    story: With the starting passer dinged, the backup shows why he sits
    points: -1
  bad_luck:
    story: "Tipped balls, bad spots, clanked uprights: someone broke a mirror"
    points: -1
  cannot_finish_games:
    story: This would be a fine team if games lasted three quarters
    points: -1
  clock_management_doubted:
    story: Time runs out with two timeouts still in the coach’s pocket
    points: -1
    hc: -1
  coach_fights_player:
    story: Cameras catch coach and player trading shoves on the sideline
    points: -1
  coach_fired:
    story: The owner has seen enough, and the head coach is fired
    points: -1
    coach: fired
  coach_mishandles_press:
    story: The coach’s tantrum at the podium leads every newscast
    points: -1
    hc: -1
  coach_mishandles_qb:
    story: Mixed signals from the coach tie his quarterback in knots
    points: -1
    qb: -1
    hc: -1
  coach_owner_rift:
    story: Owner and coach now speak only through the newspapers
    points: -1
    hc: -1
  coach_qb_rift:
    story: The quarterback keeps changing the call, and the coach is livid
    points: -1
    qb: -1
  costly_turnovers:
    story: The giveaways come gift-wrapped, and at the worst moments
    points: -1
  db_injured:
    story: The best cover man in the secondary pulls up lame
    points: -1
    impact_injury: DB
  defense_fails_in_clutch:
    story: One stop would win it, and the defense can’t find one
    points: -1
  defensive_contract_dispute:
    story: A top defender stews over his contract, and his play suffers
    points: -1
  defensive_coordinator_blamed:
    story: Every blown coverage is laid at the defensive coordinator’s door
    points: -1
  defensive_player_conduct_suspension:
    story: One cheap shot too many gets a defender suspended
    points: -1
  defensive_player_cut:
    story: A defensive starter finds his locker packed in a cardboard box
    points: -1
  defensive_player_hurt_off_field:
    story: A linebacker loses a one-on-one with his basement stairs
    points: -1
  defensive_player_retires:
    story: Out of the blue, a mainstay of the defense hangs up his cleats
    points: -1
  defensive_signing_disappoints:
    story: The defense’s new free agent looked better in the brochure
    points: -1
  defensive_star_drug_suspension:
    story: A failed drug test brings a ban for the star of the defense
    points: -1
  defensive_star_off_field_trouble:
    story: The biggest name on defense turns up on the police blotter
    points: -1
  defensive_veteran_declines:
    story: An aging defender still knows where to be, but gets there late
    points: -1
  defensive_veteran_tires:
    story: The long season settles into the old run-stuffer’s knees
    points: -1
  dl_injured:
    story: The star of the defensive line stays down after the pile clears
    points: -1
    impact_injury: DL
  effort_doubted:
    story: The film shows players loafing, and people ask who allows it
    points: -1
    hc: -1
  field_position_poor:
    story: Every drive seems to start in the shadow of the goalposts
    points: -1
  front_office_turmoil:
    story: A power struggle in the front office distracts the whole team
    points: -1
  game_record_giveaways:
    story: Thirteen turnovers set a one-game record that nobody will frame
    points: -1
  game_record_penalties:
    story: The referee goes hoarse calling the most penalties ever in a game
    points: -1
  good_stats_few_wins:
    story: They win the stat sheet every week, and hardly anything else
    points: -1
  stadium_fault_displaces_home_game:
    story: The stadium roof gives way, sending a home game out of town
    points: -1
  kick_coverage_poor:
    story: Too often the last hope on kick coverage is the kicker himself
    points: -1
  kick_returns_flat:
    story: The kickoff returner would do better to take a knee
    points: -1
  kicker_costly_misses:
    story: "Wide left, then wide right: the kicker boots away a win"
    points: -1
  kicker_injured:
    story: The kicker follows through and grabs his hamstring
    points: -1
    impact_injury: K
  kicking_unreliable:
    story: Even extra points have the fans peeking through their fingers
    points: -1
  lb_injured:
    story: The star linebacker gets the worst of a collision in the hole
    points: -1
    impact_injury: LB
  locker_room_split:
    story: The locker room breaks into camps that the coach can’t unite
    points: -1
    hc: -1
  locker_room_uneasy:
    story: Doors close and voices drop when the coach walks by
    points: -1
    hc: -1
  loses_close_games:
    story: "By three, by one, by two: the narrow losses keep adding up"
    points: -1
  loses_late_to_team_5_below:
    story: A late fumble hands the game to {opponent}
    points: -1
    opponent: below 5
  loses_on_disputed_last_call:
    story: A last-play flag costs a win, and the town will never forget it
    points: -1
  missed_tackles:
    story: The tacklers have all the stopping power of a turnstile
    points: -1
  morale_low:
    story: Practice has all the cheer of a dentist’s waiting room
    points: -1
    hc: -1
  no_urgency:
    story: The season is slipping by, and they stroll back to the huddle
    points: -1
  offensive_contract_dispute:
    story: The offense’s top playmaker sulks while his agent talks money
    points: -1
  offensive_coordinator_blamed:
    story: "Talk radio has found its villain: the offensive coordinator"
    points: -1
  offensive_player_conduct_suspension:
    story: Shoving an official earns a starting guard a suspension
    points: -1
  offensive_player_cut:
    story: A surprise pink slip leaves a hole in the offensive huddle
    points: -1
  offensive_player_hurt_off_field:
    story: Pickup basketball claims the ankle of an offensive starter
    points: -1
  offensive_player_retires:
    story: The longtime center retires without waiting for a farewell tour
    points: -1
  offensive_signing_disappoints:
    story: Signed to spark the offense, the free agent barely flickers
    points: -1
  offensive_star_drug_suspension:
    story: The offense’s star blames a supplement; the league suspends him
    points: -1
  offensive_star_off_field_trouble:
    story: A 3 a.m. nightclub scrape puts an offensive star on page one
    points: -1
  offensive_veteran_declines:
    story: Father Time is gaining on the offense’s elder statesman
    points: -1
  offensive_veteran_tires:
    story: By now the oldest legs on offense are running on fumes
    points: -1
  ol_injured:
    story: The anchor of the offensive line limps off on a twisted knee
    points: -1
    impact_injury: OL
  play_calling_doubted:
    story: A draw on third and 12 has the whole town questioning the coach
    points: -1
    hc: -1
  player_attacks_fans_in_press:
    story: A starter rips the fans in print, and they boo back on Sunday
    points: -1
  player_complains_about_role:
    story: A backup tells every microphone in town that he should start
    points: -1
  players_doubt_coach:
    story: Unnamed players wonder if the coach knows what he’s doing
    points: -1
    hc: -1
  players_feud:
    story: Two teammates carry on a feud while the coach looks away
    points: -1
    hc: -1
  punt_returns_flat:
    story: The punt return highlight reel is a string of fair catches
    points: -1
  punting_poor:
    story: Another shanked punt scatters the photographers
    points: -1
  qb_multi_pick_game:
    story: The quarterback completes four passes to the wrong jerseys
    points: -1
  qb_playing_hurt:
    story: Sore ribs have the quarterback wincing through every throw
    points: -1
  qb_poor_form:
    story: "High, low and behind: the passer is stuck in a slump"
    points: -1
    qb: -1
  qb_wr_rift:
    story: The wideout says he’s open, and blames his quarterback out loud
    points: -1
    qb: -1
  rb_fumble_prone:
    story: The running back carries the ball like a wet bar of soap
    points: -1
  rb_multi_fumble_game:
    story: Three fumbles in one game send the tailback to the bench
    points: -1
  rb_playing_hurt:
    story: The lead back soldiers on, a step slow, on a taped-up ankle
    points: -1
  rb_production_drops:
    story: Runs that used to go for six yards now go for two
    points: -1
  returner_injured:
    story: The return man is upended at full speed and helped off
    points: -1
    impact_injury: RET
  roster_decisions_doubted:
    story: Nobody can make sense of the coach’s depth chart
    points: -1
    hc: -1
  routed_by_last_ranked_team:
    story: The quarterback unravels in a blowout loss to {opponent}
    points: -1
    qb: -1
    opponent: rank 32
  routed_by_team_4_below:
    story: Wild throws invite a thrashing from {opponent}
    points: -1
    qb: -1
    opponent: below 4
  short_yardage_offense_fails:
    story: Needing one yard, the offense reliably gains two feet
    points: -1
  third_down_failure:
    story: Third-down throws keep falling short, and out trots the punter
    points: -1
    qb: -1
  undisciplined_penalties:
    story: Late hits and false starts point to a coach with a loose grip
    points: -1
    hc: -1
  wr_playing_hurt:
    story: Turf toe takes the snap out of the top receiver’s routes
    points: -1
  costly_defensive_signing_flops:
    story: The defense’s priciest signing is paid a fortune to get beaten
    points: -2
  costly_offensive_signing_flops:
    story: The offense’s big-money free agent is a bust, fully guaranteed
    points: -2
  cracks_under_late_pressure:
    story: Pressure builds in the final weeks, and the team starts to crack
    points: -2
  db_beaten_often:
    story: Every passer in the league has the same cornerback circled
    points: -2
  dl_unit_injuries:
    story: Injuries strip the defensive line down to spare parts
    points: -2
  dropped_passes:
    story: Pass after pass hits the receivers in the hands, then the turf
    points: -2
  late_fade_coach_on_notice:
    story: A late-season slide leaves the coach’s job hanging by a thread
    points: -2
    coach: on_notice
  lb_underperforms:
    story: Week in, week out, the star linebacker picks the wrong gap
    points: -2
  lb_unit_injuries:
    story: The linebackers now hold their meetings in the trainer’s room
    points: -2
  ol_unit_injuries:
    story: So many blockers are hurt that the line needs name tags
    points: -2
  pass_protection_fails:
    story: The pocket folds like a lawn chair, and the sacks pile up
    points: -2
  pass_rusher_stalled:
    story: Blockers have solved the ace pass rusher, and his sacks dry up
    points: -2
  penalties_crippling:
    story: A blizzard of yellow flags buries one drive after another
    points: -2
  qb_injured:
    story: The quarterback goes down, and the stadium goes silent
    points: -2
    points_if_top5: -3
    impact_injury: QB
  rb_injured:
    story: Out comes the cart for the starting running back
    points: -2
    impact_injury: RB
  rb_unit_injuries:
    story: Injuries thin the backfield until only the fullback is left
    points: -2
  red_zone_defense_fails:
    story: Inside its own 20, the defense rolls out the welcome mat
    points: -2
  red_zone_offense_fails:
    story: The quarterback gets within sight of the end zone and freezes
    points: -2
    qb: -1
  secondary_unit_injuries:
    story: A battered secondary is starting men who sold cars last week
    points: -2
  special_teams_unit_injuries:
    story: "Snapper, gunner, holder: injuries gut the special teams"
    points: -2
  turnovers_crippling:
    story: Picks and strip sacks are bleeding this team dry
    points: -2
    qb: -1
  wr_double_covered:
    story: Double coverage erases the top wideout, and there is no Plan B
    points: -2
  wr_injured:
    story: The No. 1 receiver goes up for a ball and lands badly
    points: -2
    impact_injury: WR
  wr_unit_injuries:
    story: The receiving corps has more crutches than catches
    points: -2
  blows_21_point_lead_in_finale:
    story: Up by 21 in the season finale, they still find a way to lose
    points: -3
  collapses_under_late_pressure:
    story: The team caves in down the stretch, and the coach has no answers
    points: -3
    hc: -1
  ol_broken:
    story: Five traffic cones would block better than this offensive line
    points: -3
  pass_rush_absent:
    story: "No rush at all: opposing passers could read a novel back there"
    points: -3
  passing_game_broken:
    story: The air attack is a smoking wreck at the end of the runway
    points: -3
    qb: -1
  qb_bewildered:
    story: Utterly lost, the quarterback sees ghosts in every coverage
    points: -3
    qb: -1
  rb_contained:
    story: Every handoff ends with the star back buried where he stood
    points: -3
  receivers_weak:
    story: The wideouts can’t get open, and can’t catch when they do
    points: -3
  run_defense_broken:
    story: The run defense is a six-lane highway with no tollbooth
    points: -3
  run_game_broken:
    story: "The ground game is dead: no yards, just the cloud of dust"
    points: -3
  secondary_broken:
    story: Any quarterback with a pulse can torch this secondary
    points: -3
  wr_in_decline:
    story: The once-great receiver has nothing left, and everyone knows it
    points: -3

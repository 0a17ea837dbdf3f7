# The diary's stories as a writer looks back on them. Each key is a story from charts/events.yaml or
# charts/records.yaml, to the letter. A story that is not here, such as one that a house rule has
# reworded, is quoted as it stands. The facts are in narration/story/team_facts.py.

Everyone knows the run is coming, and nobody can stop it:
  everyone knew the run was coming, and nobody could stop it
The offense is so close to perfect that the punter takes up chess:
  the offense was so close to perfect that the punter had little to do
Every drive is a symphony, and the quarterback holds the baton:
  "{qb:titled} conducted one flawless drive after another"
The offensive line opens holes wide enough for the team bus:
  the offensive line opened holes wide enough for the team bus
Opposing passers hear this rush in their sleep:
  the pass rush began to haunt opposing quarterbacks
The air attack shreds every coverage ever put on a chalkboard:
  "{qb:titled} and the passing game shredded every coverage they saw"
The quarterback hoists the whole franchise onto his back:
  "{qb:titled} put the whole franchise on his back"
Touchdown passes by the bushel, and not one interception:
  "{qb:titled} went on a tear, all touchdowns and no interceptions"
The running back piles up numbers that look like misprints:
  "{rb:titled} piled up numbers that looked like misprints"
One cut, and all anyone sees of the tailback is his heels:
  nobody could catch {rb:titled} once he made his cut
Throw it anywhere in the county and these receivers haul it in:
  the receivers caught everything thrown in their direction
Wideouts with flypaper hands make their passer look like a genius:
  sure-handed receivers made {qb:titled} look like a genius
Running on this defense is like running into a bank vault:
  the run defense turned into a bank vault
The secondary closes the airspace from sideline to sideline:
  the secondary closed the airspace from sideline to sideline
"Eleven defenders, no weak link: a first down feels like a miracle":
  the defense had no weak link, and made a first down feel like a miracle
"Two men, three men, no matter: the top receiver is always open":
  "{wr:titled} was open no matter how many men covered him"
Star wideouts visit the cornerback’s island and vanish:
  "{db:titled} [made star wideouts disappear|shut down one top receiver after another]"
From nose tackle to free safety, the defense tightens every bolt:
  the defense tightened up from nose tackle to free safety
The free agent brought in to fix the defense is worth every cent:
  the [free agent signed to fix the defense proved worth every cent|defense’s big signing began to pay off|defense got its money’s worth from a new free agent]
An all-star wrecking ball is loose on the defensive line:
  "{dl:titled} played like an all-star wrecking ball"
The defense plays fast, talks loud and backs up every word:
  the defense played fast, talked loud and backed it up
The schedule serves up cupcakes, and not a crumb is left:
  a soft stretch of schedule came along, and none of it was wasted
Unpile any tackle and the same linebacker is at the bottom:
  "{lb:titled} was at the bottom of every pile"
The best football of the year arrives just in time for the finish:
  the team found its best football just in time
They guard the ball like misers and steal it like pickpockets:
  the team [hoarded the ball on offense and stole it on defense|was winning the turnover battle every week]
Inside the 20, this offense smells blood and finds the end zone:
  the offense turned ruthless inside the 20
The whole draft class skips the growing pains:
  the whole draft class skipped the growing pains
Week after week, the offense wears out the scoreboard bulbs:
  the offense wore out the scoreboard week after week
Third and long is just another chance to move the chains:
  the offense made third and long look routine
Two trips, two silenced stadiums, two happy flights home:
  two road trips brought two wins
Back-to-back blowouts put the rest of the league on alert:
  back-to-back blowouts put the league on alert
A defender nobody drafted is suddenly wrecking game plans:
  an undrafted defender started wrecking game plans
Fans thumb their programs as a no-name keeps scoring:
  a player nobody had heard of kept finding the end zone
The quarterback is hurt, his backup wins, and the debate is on:
  "{qb:titled} got hurt, and his backup won a game and started a debate"
Long, patient drives leave the other offense growing cold:
  long, patient drives kept opposing offenses on the sideline
The coach goes for two and the win, and walks off a hero:
  "{coach:titled} went for two and the win, and got it"
The coach vows to reach the title game, and his players buy in:
  "{coach:titled} promised a trip to the title game, and the players bought in"
Sharp coaching keeps this team one move ahead every Sunday:
  "{coach:titled} [had a run of smart game plans|kept outthinking the other sideline|was pushing all the right buttons]"
Punched, pried or picked, the ball keeps going to the defense:
  the defense kept coming up with the ball
The offense can’t buy a touchdown, so the defense wins the game:
  the defense won a game in which the offense could not buy a touchdown
For a third straight week, the defense gives up only scraps:
  the defense gave up only scraps for three weeks running
When the old captain speaks, the defensive huddle stands taller:
  the old captain of the defense took charge of the huddle
A retired defender puts down the fishing rod and suits up again:
  a retired defender put down his fishing rod and suited up again
A goal-line stand barely holds off {opponent}:
  a goal-line stand held off {opponent}
Five interceptions hand a safety the single-game record:
  "{db:titled} intercepted five passes in one game, a record"
A corner runs back three picks for scores, a one-game record:
  "{db:titled} ran back three interceptions for scores in one game, a record"
Eight sacks by one defensive end break the single-game record:
  "{dl:titled} broke the single-game record with eight sacks"
"Nine up, nine good: the record for field goals in a game falls":
  "{kicker:titled} made nine field goals in a game, a record"
Three kickoffs returned for touchdowns make one-game history:
  "{returner:titled} made history by running back three kickoffs in one game"
A blitzing linebacker flattens the single-game sack record:
  "{lb:titled} blitzed his way to the single-game sack record"
The punt returner scores three times in a game, a league record:
  "{returner:titled} ran back three punts in one game, a league record"
"The passer’s day goes in the record book: a perfect rating":
  "{qb:titled} posted a perfect passer rating"
The quarterback’s arm rewrites the single-game yardage record:
  "{qb:titled} broke the single-game passing record"
Seven touchdowns in one afternoon, a record for a running back:
  "{rb:titled} scored a record seven touchdowns in one afternoon"
The tailback gallops past the one-game mark for rushing yards:
  "{rb:titled} broke the single-game rushing record"
A tight end catches more passes in a game than any before him:
  "{te:titled} caught more passes in a game than anyone ever had at his position"
Six touchdowns in one game set the record for a tight end:
  "{te:titled} scored six touchdowns in a game, a record for his position"
A tight end rumbles to his position’s single-game yardage record:
  "{te:titled} set his position’s single-game yardage record"
The whole backfield chips in on a one-game team rushing record:
  the backfield combined on a single-game team rushing record
The defense piles up 13 sacks, a one-game record for a team:
  the defense piled up a record 13 sacks in one game
Catch No. 22 of the day gives a wideout the league record:
  "{wr:titled} caught a record 22 passes in one game"
A receiver catches six touchdown passes, the most ever in a game:
  "{wr:titled} caught a record six touchdown passes in one game"
Bomb by bomb, a wideout breaks the one-game yardage record:
  "{wr:titled} broke the single-game receiving record"
The ball takes funny bounces, and every one is friendly:
  every bounce was a friendly one
Nobody leaves for a hot dog when this man fields a kickoff:
  "{returner:titled} made every kickoff worth watching"
Ice him all you like; the kicker drills it with the game at stake:
  "{kicker:titled} could not be rattled with a game at stake"
With this leg, field goal range begins at midfield:
  "{kicker:titled} was a threat from anywhere past midfield"
The schedule brings each tough foe around at just the right time:
  the schedule served up each tough opponent at just the right time
"Word gets around: never leave this team a minute on the clock":
  the team got a name for winning in the last minute
Two scores in the last three minutes stun {opponent}:
  two scores in the last three minutes stunned {opponent}
The music is loud, the jokes are bad and the locker room is happy:
  the [locker room was loud and happy|mood around the team could not have been better]
A rewritten playbook has defenses studying the wrong film:
  a rewritten playbook had defenses studying the wrong film
"Snap, throw, first down: the offense finds its groove":
  the offense found its groove
A rookie plays his way into the offense and refuses to leave:
  a rookie played his way into the offense and stayed there
Written off last spring, an old hand on offense is young again:
  an offensive veteran [who had been written off played like a young man again|turned back the clock]
The pocket is so clean that the passer’s jersey skips the wash:
  the line [gave {qb:titled} all day to throw|hardly let anyone touch {qb:titled}]
A wiggle, a seam, and the punt returner flips the field again:
  "{returner:titled} kept flipping the field on punts"
Coffin corners are routine in the punter’s career year:
  the punter was having the year of his life
Passers test the rookie cornerback and soon think better of it:
  a rookie cornerback taught passers to throw elsewhere
The kid on the defensive line is already drawing double teams:
  a rookie defensive lineman began drawing double teams
Fresh off campus, a linebacker reads plays like a ten-year pro:
  a rookie linebacker was reading plays like a ten-year pro
A first-year running back turns a few carries into a steady job:
  a rookie running back turned a few carries into a steady job
The rookie receiver learns his routes, and the league his name:
  a rookie receiver made a name for himself
It’s over by halftime in a rout of {opponent}:
  the team [had a rout of {opponent} wrapped up by halftime|blew {opponent} away before halftime]
Against this front, fourth and inches might as well be a mile:
  the defensive front would not give an inch in short yardage
"A block here, a long return there: special teams pay the rent":
  the special teams chipped in with blocks and long returns
A trade for a ball-hawking safety plugs a leak in the secondary:
  a trade for a ball-hawking safety plugged a leak in the secondary
The front office deals for 320 pounds of defensive tackle:
  the front office traded for 320 pounds of defensive tackle
One phone call and a draft pick land a thumping linebacker:
  a draft pick was swapped for a hard-hitting linebacker
Help for the blind side arrives in a swap for a left tackle:
  a trade brought in a left tackle to guard the blind side
Traded on Tuesday, the new running back scores on Sunday:
  a running back arrived by trade on a Tuesday and scored that Sunday
The front office goes shopping and returns with a deep threat:
  the front office went shopping and came back with a deep threat
A deal buried in the small print brings a special teams ace:
  a little-noticed trade brought in a special teams ace
"More takeaways than giveaways: simple math, winning football":
  the [takeaways outnumbered the giveaways|team took the ball more often than it lost it|turnover count tipped the right way]
No mercy is shown in a 50-point drubbing of {opponent}:
  the team handed {opponent} a 50-point drubbing
The fans have no fingernails left, but the close ones are wins:
  the [close games kept turning into wins|team found a knack for winning the tight ones]
Sleet, mud and a howling wind make for a beautiful ugly win:
  sleet, mud and wind made for a beautifully ugly win
Three field goals are enough to slog past {opponent}:
  three field goals were enough to get past {opponent}
A Hail Mary goes up as time expires, and the prayer is answered:
  a Hail Mary won a game as time expired
A last-minute flea flicker fools everyone and steals the game:
  a last-minute flea flicker stole a game
A last-minute score wins a shootout with {opponent}:
  a last-minute score won a shootout with {opponent}
Defense takes the day off in a 45–42 win over {opponent}:
  the team outscored {opponent} in a wild one, 45–42
It takes six touchdowns to shake off {opponent}:
  it took six touchdowns to shake off {opponent}
The coach yanks his quarterback at the half; neither looks good:
  "{coach:titled} pulled {qb:titled} at halftime, and neither came out of it well"
With the starting passer dinged, the backup shows why he sits:
  "{qb:titled} got dinged, and his backup showed why he was the backup"
"Tipped balls, bad spots, clanked uprights: someone broke a mirror":
  every tipped ball and bad spot went the wrong way
This would be a fine team if games lasted three quarters:
  fourth quarters became a problem
Time runs out with two timeouts still in the coach’s pocket:
  "{coach:titled} let a game run out with two timeouts unused"
Cameras catch coach and player trading shoves on the sideline:
  cameras caught {coach:titled} trading shoves with a player
The owner has seen enough, and the head coach is fired:
  the owner decided he had seen enough
The coach’s tantrum at the podium leads every newscast:
  "{coach:titled} threw a tantrum at the podium"
Mixed signals from the coach tie his quarterback in knots:
  mixed signals from {coach:titled} tied {qb:titled} in knots
Owner and coach now speak only through the newspapers:
  the owner and {coach:titled} were speaking only through the newspapers
The quarterback keeps changing the call, and the coach is livid:
  "{qb:titled} kept changing the plays, to the fury of {coach:titled}"
The giveaways come gift-wrapped, and at the worst moments:
  the [turnovers came at the worst possible moments|team kept giving the ball away when it hurt most]
The best cover man in the secondary pulls up lame:
  "{db:titled} [pulled up lame|limped out of a game|got hurt]"
One stop would win it, and the defense can’t find one:
  the defense could not get the one stop that would win a game
A top defender stews over his contract, and his play suffers:
  a top defender let a contract dispute get into his play
Every blown coverage is laid at the defensive coordinator’s door:
  the defensive coordinator took the blame for one blown coverage after another
One cheap shot too many gets a defender suspended:
  a defender was suspended for one cheap shot too many
A defensive starter finds his locker packed in a cardboard box:
  a defensive starter was cut
A linebacker loses a one-on-one with his basement stairs:
  a linebacker lost an argument with his basement stairs
Out of the blue, a mainstay of the defense hangs up his cleats:
  a mainstay of the defense retired without warning
The defense’s new free agent looked better in the brochure:
  the defense’s new free agent turned out to be less than advertised
A failed drug test brings a ban for the star of the defense:
  a defensive star was banned for a failed drug test
The biggest name on defense turns up on the police blotter:
  a defensive star turned up on the police blotter
An aging defender still knows where to be, but gets there late:
  an aging defender had plainly lost a step
The long season settles into the old run-stuffer’s knees:
  the long season caught up with a veteran run-stuffer’s knees
The star of the defensive line stays down after the pile clears:
  "{dl:titled} [stayed down after a pile cleared|was hurt at the bottom of a pile]"
The film shows players loafing, and people ask who allows it:
  the film showed players loafing, and people asked why {coach:titled} allowed it
Every drive seems to start in the shadow of the goalposts:
  every drive seemed to start in the shadow of the goalposts
A power struggle in the front office distracts the whole team:
  a power struggle in the front office distracted everyone
Thirteen turnovers set a one-game record that nobody will frame:
  13 turnovers in one game set a record that nobody wanted
The referee goes hoarse calling the most penalties ever in a game:
  the team drew more flags in a game than any before it
They win the stat sheet every week, and hardly anything else:
  the team kept winning the stat sheet and little else
The stadium roof gives way, sending a home game out of town:
  the stadium roof gave way, sending a home game out of town
Too often the last hope on kick coverage is the kicker himself:
  the kick coverage sprang leak after leak
The kickoff returner would do better to take a knee:
  the kickoff returns went nowhere
"Wide left, then wide right: the kicker boots away a win":
  "{kicker:titled} missed left, missed right and cost the team a win"
The kicker follows through and grabs his hamstring:
  "{kicker:titled} hurt his hamstring"
Even extra points have the fans peeking through their fingers:
  even extra points became an adventure
The star linebacker gets the worst of a collision in the hole:
  "{lb:titled} [got the worst of a collision|was hurt in a collision]"
The locker room breaks into camps that the coach can’t unite:
  the locker room split into camps that {coach:titled} could not unite
Doors close and voices drop when the coach walks by:
  voices dropped whenever {coach:titled} walked by
"By three, by one, by two: the narrow losses keep adding up":
  the narrow losses piled up
A late fumble hands the game to {opponent}:
  a late fumble handed a game to {opponent}
A last-play flag costs a win, and the town will never forget it:
  a disputed flag on the last play cost a win
The tacklers have all the stopping power of a turnstile:
  the defense forgot how to tackle
Practice has all the cheer of a dentist’s waiting room:
  practice had all the cheer of a dentist’s waiting room
The season is slipping by, and they stroll back to the huddle:
  the season was slipping by, and nobody seemed to be in a hurry
The offense’s top playmaker sulks while his agent talks money:
  the offense’s top playmaker sulked over his contract
"Talk radio has found its villain: the offensive coordinator":
  talk radio turned on the offensive coordinator
Shoving an official earns a starting guard a suspension:
  a starting guard was suspended for shoving an official
A surprise pink slip leaves a hole in the offensive huddle:
  a surprise cut left a hole in the offense
Pickup basketball claims the ankle of an offensive starter:
  an offensive starter wrecked an ankle playing pickup basketball
The longtime center retires without waiting for a farewell tour:
  the longtime center abruptly retired
Signed to spark the offense, the free agent barely flickers:
  the free agent signed to spark the offense barely flickered
The offense’s star blames a supplement; the league suspends him:
  an offensive star was suspended, and blamed a supplement
A 3 a.m. nightclub scrape puts an offensive star on page one:
  a nightclub scrape put an offensive star on page one
Father Time is gaining on the offense’s elder statesman:
  age began to tell on the offense’s elder statesman
By now the oldest legs on offense are running on fumes:
  the oldest legs on offense were running on fumes
The anchor of the offensive line limps off on a twisted knee:
  "{ol:titled} [limped off with a twisted knee|twisted a knee]"
A draw on third and 12 has the whole town questioning the coach:
  a draw on third and 12 had the whole town questioning {coach:titled}
A starter rips the fans in print, and they boo back on Sunday:
  a starter ripped the fans in print, and they booed him for it
A backup tells every microphone in town that he should start:
  a backup told every microphone in town that he should start
Unnamed players wonder if the coach knows what he’s doing:
  unnamed players wondered aloud whether {coach:titled} was up to the job
Two teammates carry on a feud while the coach looks away:
  two teammates feuded while {coach:titled} looked the other way
The punt return highlight reel is a string of fair catches:
  the punt returns amounted to a string of fair catches
Another shanked punt scatters the photographers:
  the punter developed a shank
The quarterback completes four passes to the wrong jerseys:
  "{qb:titled} threw four interceptions in one game"
Sore ribs have the quarterback wincing through every throw:
  "{qb:titled} was wincing through every throw with sore ribs"
"High, low and behind: the passer is stuck in a slump":
  "{qb:titled} fell into a slump"
The wideout says he’s open, and blames his quarterback out loud:
  a wideout blamed {qb:titled} out loud for not finding him
The running back carries the ball like a wet bar of soap:
  "{rb:titled} could not hold on to the ball"
Three fumbles in one game send the tailback to the bench:
  "{rb:titled} fumbled three times in a game and was sat down"
The lead back soldiers on, a step slow, on a taped-up ankle:
  "{rb:titled} was a step slow on a taped-up ankle"
Runs that used to go for six yards now go for two:
  runs that used to go for six yards were going for two
The return man is upended at full speed and helped off:
  "{returner:titled} was upended at full speed and helped off"
Nobody can make sense of the coach’s depth chart:
  nobody could make sense of {coach:s} depth chart
The quarterback unravels in a blowout loss to {opponent}:
  "{qb:titled} unraveled in a blowout loss to {opponent}"
Wild throws invite a thrashing from {opponent}:
  wild throws from {qb:titled} led to a thrashing by {opponent}
Needing one yard, the offense reliably gains two feet:
  the offense could not get one yard when it needed one
Third-down throws keep falling short, and out trots the punter:
  "{qb:titled} kept coming up short on third down"
Late hits and false starts point to a coach with a loose grip:
  late hits and false starts suggested that {coach:titled} had lost control
Turf toe takes the snap out of the top receiver’s routes:
  turf toe took the snap out of {wr:s} routes
The defense’s priciest signing is paid a fortune to get beaten:
  the defense’s priciest signing kept getting beaten
The offense’s big-money free agent is a bust, fully guaranteed:
  the offense’s big-money free agent proved a bust
Pressure builds in the final weeks, and the team starts to crack:
  the team began to crack under the pressure
Every passer in the league has the same cornerback circled:
  every passer in the league picked on the same cornerback
Injuries strip the defensive line down to spare parts:
  injuries stripped the defensive line down to spare parts
Pass after pass hits the receivers in the hands, then the turf:
  the receivers dropped pass after pass
A late-season slide leaves the coach’s job hanging by a thread:
  a slide set in
Week in, week out, the star linebacker picks the wrong gap:
  "{lb:titled} kept picking the wrong gap"
The linebackers now hold their meetings in the trainer’s room:
  injuries ran through the linebackers
So many blockers are hurt that the line needs name tags:
  so many blockers were hurt that the line needed name tags
The pocket folds like a lawn chair, and the sacks pile up:
  the pocket kept folding, and the sacks piled up
Blockers have solved the ace pass rusher, and his sacks dry up:
  blockers solved {dl:titled}, and his sacks dried up
A blizzard of yellow flags buries one drive after another:
  penalties [buried one drive after another|kept wrecking drives]
The quarterback goes down, and the stadium goes silent:
  "{qb:titled} [went down hurt|was injured|was knocked out of a game]"
Out comes the cart for the starting running back:
  "{rb:titled} [was carted off|left a game on the cart]"
Injuries thin the backfield until only the fullback is left:
  injuries thinned the backfield until only the fullback was left
Inside its own 20, the defense rolls out the welcome mat:
  the defense could not stop anyone inside its own 20
The quarterback gets within sight of the end zone and freezes:
  "{qb:titled} kept freezing within sight of the end zone"
A battered secondary is starting men who sold cars last week:
  a battered secondary was starting men signed off the street
"Snapper, gunner, holder: injuries gut the special teams":
  injuries gutted the special teams
Picks and strip sacks are bleeding this team dry:
  "{qb:s} interceptions and fumbles bled the team dry"
Double coverage erases the top wideout, and there is no Plan B:
  double coverage erased {wr:titled}, and there was no Plan B
The No. 1 receiver goes up for a ball and lands badly:
  "{wr:titled} [went up for a ball and landed badly|came down hard from a catch]"
The receiving corps has more crutches than catches:
  the receiving corps had more crutches than catches
Up by 21 in the season finale, they still find a way to lose:
  a 21-point lead got away in the season finale
The team caves in down the stretch, and the coach has no answers:
  the team caved in, and {coach:titled} had no answers
Five traffic cones would block better than this offensive line:
  the offensive line could not block anybody
"No rush at all: opposing passers could read a novel back there":
  the pass rush vanished
The air attack is a smoking wreck at the end of the runway:
  the passing game fell apart
Utterly lost, the quarterback sees ghosts in every coverage:
  "{qb:titled} was seeing ghosts in every coverage"
Every handoff ends with the star back buried where he stood:
  "{rb:titled} was buried on nearly every handoff"
The wideouts can’t get open, and can’t catch when they do:
  the wideouts could not get open, and could not catch when they did
The run defense is a six-lane highway with no tollbooth:
  the run defense turned into a six-lane highway
"The ground game is dead: no yards, just the cloud of dust":
  the ground game died
Any quarterback with a pulse can torch this secondary:
  any quarterback with a pulse could torch the secondary
The once-great receiver has nothing left, and everyone knows it:
  it became plain that {wr:titled} had nothing left
A ball hawk sets the season interception record:
  "{setter:titled} set the season interception record"
A receiver breaks the touchdown catch record:
  "{setter:titled} broke the season record for touchdown catches"
The defense allows the fewest points in history:
  the defense finished with the fewest points ever allowed
A lineman shatters the season sack record:
  "{setter:titled} shattered the season sack record"
The quarterback throws for record season yardage:
  "{setter:titled} threw for more yards than anyone ever had in a season"
The lead back runs down the season rushing record:
  "{setter:titled} ran down the season rushing record"
The offense scores the most points ever seen:
  the offense set the all-time scoring record
One last strike breaks the touchdown pass record:
  "{setter:titled} broke the season record for touchdown passes"
The workhorse back sets the touchdown record:
  "{setter:titled} set the season touchdown record"
The top receiver hauls in a record number of catches:
  "{setter:titled} caught more passes than anyone ever had in a season"
A last-day pick breaks the season interception mark:
  "{setter:titled} broke the season interception record on the last day"
The quarterback breaks the season yardage mark:
  "{setter:titled} broke the season passing record"
A sure-handed wideout sets the receptions record:
  "{setter:titled} set the season record for receptions"
The punt returner sets a record for return scores:
  "{setter:titled} set a season record for punt return touchdowns"
The kicker posts the most accurate season ever:
  "{setter:titled} finished the most accurate kicking season ever"
The kickoff returner breaks the touchdown mark:
  "{setter:titled} broke the season record for kickoff return touchdowns"
The goal-line back plows past the touchdown record:
  "{setter:titled} plowed past the season touchdown record"
A final-day burst breaks the season rushing record:
  "{setter:titled} broke the season rushing record on the final day"
"No record: a late lead melts into an overtime loss":
  a late lead melted into an overtime loss
"No record: caught late, then beaten in overtime":
  a game slipped away late and was lost in overtime
No record, but a late rally ends in an overtime win:
  a late rally ended in an overtime win
No record, but they storm back to win in overtime:
  a furious comeback brought an overtime win
A comeback win closes the season:
  a comeback win closed the season

# The stories of charts/winners_losers.yaml, as what the winner did. These have the facts of a game.
The hosts come out flat and sleepwalk to a loss:
  won on the road against a sleepwalking {loser:bare} team ? !home_won
The home side of the scoreboard never budges from zero:
  went on the road and shut out {loser} ? !home_won
Generous to a fault, the hosts fumble the game away:
  won on the road as {loser} fumbled the game away ? !home_won
The visitors fire the last shot and win a wild shootout:
  outgunned {loser} in a wild shootout ? !home_won
A kick at the gun wins it for the visitors:
  beat {loser} on a kick at the gun ? !home_won
The visitors steal it with a last-minute touchdown:
  stole a win from {loser} with a last-minute touchdown ? !home_won
A furious home rally dies a few yards short:
  held off a furious rally by {loser} ? !home_won
Unable to run a lick, the home team goes down:
  smothered {loser:s} running game and won on the road ? !home_won
The hosts lose behind a passer who can’t hit a barn:
  beat {loser}, whose passer could not hit a barn ? !home_won
A hot start fizzles, and the hosts fall by 14:
  overcame a hot start by {loser} and won by 14 ? !home_won
In a duel of defenses, the visitors have the last word:
  beat {loser} in a [duel of defenses|defensive struggle] ? !home_won
Chance after chance goes begging in a home defeat:
  won on the road as {loser} wasted chance after chance ? !home_won
The visitors march up and down at will and win with ease:
  moved the ball at will in an easy win over {loser} ? !home_won
The hosts bring a popgun offense and pay for it:
  won on the road against {loser:s} popgun offense ? !home_won
The home kicker misses the winner in the final minute:
  escaped with a win when {loser} missed a last-minute kick ? !home_won
A huge fourth quarter brings the hosts back from the dead:
  came back from the dead in the fourth quarter to beat {loser} ? home_won
Both sides keep giving it away, but the hosts survive:
  survived a turnover-strewn game with {loser} ? home_won
The home defense makes a thin lead stand up:
  made a thin lead stand up against {loser} ? home_won
The hosts split the uprights to win as time expires:
  beat {loser} on a field goal as time expired ? home_won
The hosts win it on a touchdown in the last two minutes:
  beat {loser} on a touchdown in the last two minutes ? home_won
The home team runs, runs again and grinds out the win:
  ground out a win over {loser} with the running game ? home_won
Taking to the air, the hosts win by 10:
  "[took to the air and beat|threw the ball all over and beat|used the passing game to beat] {loser} by 10 ? home_won"
The home side wins in spite of its own quarterback:
  beat {loser} in spite of poor play at quarterback ? home_won
The visitors cough it up until the game is gone:
  won at home as {loser} kept coughing up the ball ? home_won
Timely takeaways let the hosts squeak by:
  squeaked past {loser} on timely takeaways ? home_won
A blocked punt and a long return win it for the hosts:
  beat {loser} with a blocked punt and a long return ? home_won
The hosts win as their star receiver torches the visitors:
  beat {loser} behind a huge day from {won.receiver:titled} ? home_won
A star tailback carries the home team to victory:
  rode {won.back:titled} to a win over {loser} ? home_won
An overtime touchdown sets off a party for the home crowd:
  beat {loser} on an overtime touchdown ? home_won
The hosts tie it late, then kick the winner in overtime:
  caught {loser} late and kicked the winner in overtime ? home_won
A big lead melts away, but the hosts hang on by a point:
  saw a big lead melt away, but held off {loser} by a point ? home_won
Both teams limp off, but the hosts limp off winners:
  limped away from a bruising game with a win over {loser} ? home_won
Run, pass or kick, the home team does it all better:
  outplayed {loser} in every phase ? home_won
The home quarterback hangs 40 on his guests in an easy win:
  hung 40 on {loser} in an easy win ? home_won
The hosts spot the visitors a lead, then win in a walk:
  spotted {loser} a lead and then won in a walk ? home_won
It’s a rout, and the visitors can’t reach the bus fast enough:
  "[routed|thrashed] {loser} ? home_won"

# What stands for a man who has no name (`words`), and what goes before the name of one who has (`title`).
HC: {words: "{team:s} coach", title: coach}
new_coach: {words: "{team:s} new coach", title: coach}
QB: {words: "{team:s} quarterback", title: quarterback}
QB_reserve: {words: "{team:s} backup quarterback", title: quarterback}
RB: {words: "{team:s} lead back", title: running back}
RB_reserve: {words: "{team:s} reserve back", title: running back}
WR: {words: "{team:s} top receiver", title: receiver}
WR_reserve: {words: "one of {team:s} other receivers", title: receiver}
TE: {words: "{team:s} tight end", title: tight end}
TE_reserve: {words: "{team:s} reserve tight end", title: tight end}
OL: {words: "{team:s} best blocker", title: lineman}
OL_reserve: {words: "one of {team:s} linemen", title: lineman}
DL: {words: "{team:s} best defensive lineman", title: defensive lineman}
LB: {words: "{team:s} defense", title: linebacker}
DB: {words: "{team:s} secondary", title: defensive back}
K: {words: "{team:s} kicker", title: kicker}
RET: {words: "{team:s} return man", title: return man}
punter: {words: "{team:s} punter", title: punter}
holder: {words: "{team:s} holder", title: holder}

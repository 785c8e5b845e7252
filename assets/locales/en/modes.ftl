mode-endless = Endless
mode-endless-about = Chain puyos for as long as you can. They fall faster with every level.
mode-marathon = Marathon
mode-marathon-about = Clear 150 lines through 15 ever faster levels, for the highest score.
mode-sprint = Sprint
mode-sprint-about = Clear 40 lines as fast as you can, with no delays.
mode-score-attack = Score Attack
mode-score-attack-about = Score as much as you can in three minutes, in either style.

readout-level = LEVEL
readout-lines = LINES
readout-pieces = PIECES
readout-popped = POPPED
readout-time-left = TIME LEFT

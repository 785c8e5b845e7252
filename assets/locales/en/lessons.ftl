# The tutorial. $shift, $turn, $right, $soft, $drop and $hold name the keys or gestures, or are empty.

lesson-key = { " " }[{ $key }]
lesson-passed = Well done!
lesson-press-on = Next{ $drop }
lesson-tap-right = Tap on the right
lesson-tap-on = Tap to go on
lesson-next = Next
lesson-show = Show the Answer
lesson-show-help = Starts the puzzle again, with each move outlined. It then earns one star.
lesson-puzzle = Puzzle: { $goal }
lesson-puzzle-text =
    { $pieces ->
        [1] You have one piece, and nothing falls until you drop it. After three tries, the answer is shown.
       *[other] You have { $pieces } pieces, and nothing falls until you drop it. After three tries, the answer is shown.
    }
lesson-puzzle-shown = Here is the way. Put each piece on its outline.

slip-left =
    { $columns ->
        [1] That was one column too far left.
       *[other] That was { $columns } columns too far left.
    }
slip-right =
    { $columns ->
        [1] That was one column too far right.
       *[other] That was { $columns } columns too far right.
    }
slip-unturned = Turn it{ $turn } to match the outline first.
slip-colours = The colours were swapped. Turn{ $turn } twice more.
slip-roof = It caught on the edge. Lower it{ $soft }, and then turn it in.
slip-no-spin = That was no spin. Its last move must be a turn{ $turn }.
slip-needs-hold = That piece does not fit. Hold it{ $hold } to get the next.
slip-needless-hold = Hold swapped your piece. This time you need the first.
slip-out-of-pieces = The pieces ran out before the goal. Try another way.

lesson-puyo-move = Move and drop
lesson-puyo-move-text = Move{ $shift } each pair over the yellow outline, and then drop it{ $drop }.
lesson-puyo-move-done = In a match, pairs fall by themselves. Keep the column under the red cross clear: if it fills, you lose.
lesson-puyo-turn = Turn
lesson-puyo-turn-text = Turn{ $turn } each pair until its colours match the outline, and then drop it{ $drop }.
lesson-puyo-turn-done = Look at NEXT to see which pairs are coming.
lesson-puyo-pop = Pop four
lesson-puyo-pop-text = Four puyos of one colour pop when they touch. Join your red pair to the two on the floor.
lesson-puyo-pop-done = Above, below and sideways all count. Corners do not.
lesson-puyo-chain = A 2-chain
lesson-puyo-chain-text = Pop the reds, and watch the green on top of them.
lesson-puyo-chain-done = The green fell into place and popped too. That is a chain, and each link is worth far more than the last.
lesson-puyo-tray = The tray
lesson-puyo-tray-text = Chains send jammers to your rival. Pop the reds, and watch the tray over my board.
lesson-puyo-tray-done = 14 jammers wait there. A small icon is 1, a big one is a row of 6, a rock is 30, and a star is 180.
lesson-puyo-offset = Offsetting
lesson-puyo-offset-text = 12 jammers wait in your own tray, and will fall after this pair. Fire a chain first!
lesson-puyo-offset-done = Your chain cancelled all 12, and the 2 left over went to me. Always keep a chain ready.
lesson-puyo-stairs = Stairs
lesson-puyo-stairs-text = Each column has three of a colour. Put the fourth on top of the column to its left, and then pop the reds.
lesson-puyo-stairs-done = Three in a column and one next door: repeat that, and the chain is as long as you like.
lesson-puyo-margin = Margin time
lesson-puyo-margin-text = RATE is the points that one jammer costs. It starts at 70, and falls once a round passes 1:36. Fire this 2-chain.
lesson-puyo-margin-done = At the start that chain sends 5 jammers. Now it sent 21. Late in a round, even small chains hurt.
lesson-puyo-dig = Clearing jammers
lesson-puyo-dig-text = Grey jammers never pop by themselves. Pop the greens beside them.
lesson-puyo-dig-done = Every jammer that touches a pop goes with it.
lesson-puyo-store = Against minos
lesson-puyo-store-text = Against a mino board, your jammers gather under STORED, and leave as garbage lines. Pop the blues.
lesson-puyo-store-done = 3 stored make one line, 9 make two, and 15 make three. What is too little to leave waits for your next link.

lesson-mino-move = Move and drop
lesson-mino-move-text = Move{ $shift } each piece over the yellow outline, and then drop it{ $drop }.
lesson-mino-move-done = In a match, pieces fall by themselves. If your stack reaches the top, you lose.
lesson-mino-turn = Turn
lesson-mino-turn-text = Turn{ $turn } each piece until it matches the outline, and then drop it{ $drop }.
lesson-mino-turn-done = Look at NEXT to see which pieces are coming.
lesson-mino-lines = Lines
lesson-mino-lines-text = A row vanishes when it is full from wall to wall. Fill the gap.
lesson-mino-lines-done = Keep your stack flat and free of holes, and there is a place for every piece.
lesson-mino-hold = Hold
lesson-mino-hold-text = The green piece does not fit the well. Hold it{ $hold }, and use the long one that comes next.
lesson-mino-hold-done = The piece waits under HOLD until you swap it back. You can hold once for each piece.
lesson-mino-four = Attack
lesson-mino-four-text = Clears send garbage to your rival. Clear four lines at once, and watch the tray over my board.
lesson-mino-four-done = Four lines sent four. Three send two, two send one, and a single sends nothing.
lesson-mino-offset = Offsetting
lesson-mino-offset-text = 4 lines wait in your own tray, and will rise under your stack after this piece. Attack first!
lesson-mino-offset-done = Your attack cancelled them. Garbage that does rise has a hole in it, so you can clear it too.
lesson-mino-t-spin = A T-spin
lesson-mino-t-spin-text = Turn the T right{ $right }, lower it{ $soft } all the way into the slot, turn it right once more, and drop{ $drop }.
lesson-mino-t-spin-done = A T that is turned into place hits hard: those two lines sent four.
lesson-mino-ren = REN
lesson-mino-ren-text = Clear a line with every piece, one after another.
lesson-mino-ren-done = That is a REN. The longer it runs, the more each clear sends. A piece that clears nothing ends it.
lesson-mino-gauge = Against puyos
lesson-mino-gauge-text = Against a puyo board, your attack gathers under GAUGE. Clear four lines, and then place a piece that clears nothing.
lesson-mino-gauge-done = The gauge fires when you stop clearing, and a full one is worth more. In my tray, a small icon is 1 jammer and a big one is 6.
lesson-mino-margin = Margin time
lesson-mino-margin-text = RATE starts at 70, and falls once a round against puyos passes 1:36. Fire the same gauge again.
lesson-mino-margin-done = The lower the rate, the more jammers you send, and the harder your rival hits too.
lesson-mino-back-to-back = Back-to-back
lesson-mino-back-to-back-text = Clear four lines twice, with no lesser clear in between.
lesson-mino-back-to-back-done = The second sent an extra line. T-spins keep a back-to-back going too.

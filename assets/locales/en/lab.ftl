## The lab's menus

lab = Lab
lab-help = Practise with undo and hints, solve drills, and open shared positions.
lab-practise = { $style } practice
lab-practise-help = Play at your own pace, with undo, a brush and the CPU's hints.
lab-drills = { $style } drills
lab-drills-puyo-help = Learn stairs, the sandwich and GTR, then solve chain puzzles.
lab-drills-mino-help = Learn two openers, then solve T-spin and perfect clear puzzles.
lab-paste-position = Paste a position
lab-paste-help = Opens the fumen, or the link to Chainfall or a puyo simulator, on your clipboard.
lab-rules = Rules
lab-rules-help = For free practice and positions that you open. Drills are always Classic.
lab-open = Saved positions
lab-open-help = Open a position that you saved.
lab-open-or-drop-help = { lab-open-help } You can also drop a file on the window.
lab-none-saved = Nothing has been saved yet. Save a position from the lab's board.
lab-unreadable = Cannot be read
lab-folder = Positions are kept in { $folder }
lab-save-as = Save this position
lab-name = Name
lab-name-empty = Type a name
lab-resume = Back to the board
lab-leave = Leave the board
lab-keys = Lab keys
lab-keys-help = The keys and gamepad buttons for undo, hints and the rest of the lab.
lab-keys-row-help = Select, then press a key that the board does not use, with Ctrl if you like. Bind the same key again to drop the spares.
lab-gravity = Gravity
lab-gravity-help = Pieces fall and lock by themselves, and the clock runs.
lab-step-links = Stop at each link
lab-step-links-help = A chain waits at each link until you press Enter or hard drop.
lab-hints-help = Shows the CPU's three best placements, and what each leads to.
lab-hints-drill-help = Shows the next move of a solution.
lab-clear-field = Empty the field
lab-drop-goal = Practise freely from here
lab-drop-goal-help = Drops the goal, so that you can paint and change the queue.
lab-copy-puyo = Copy as a puyop link
lab-copy-mino = Copy as a fumen

lab-setup = Queue and conditions
lab-setup-help = Set the pieces, the clock, the rate and the incoming attack.
lab-queue = Queue
lab-queue-empty = Type the pieces
lab-queue-help-puyo = Two letters of R G B Y P for each pair, the pivot first. Delete clears the line.
lab-queue-help-mino = One letter of I O T S Z J L for each piece. Delete clears the line.
lab-queue-fault-puyo = Only the start is used: each pair needs two letters of R G B Y P.
lab-queue-fault-mino = Only the start is used: each piece is one letter of I O T S Z J L.
lab-endless = Random pieces follow
lab-endless-help = When this is off, play stops at the end of the queue.
lab-hold = Held piece
lab-hold-none = None
lab-clock = Clock
lab-seconds = { $seconds } s
lab-rate = Initial rate
lab-rate-help = At this time and initial rate, one jammer costs { $rate } points.
lab-incoming = Incoming attack
lab-incoming-help = It lands after your next placement, unless you offset it.
lab-opponent = Opponent's style
lab-opponent-help = Your attacks are reckoned against this style.

## Beside the board

lab-undo = Undo
lab-redo = Redo
lab-restart = Restart
lab-hints = Hints
lab-settle = Let puyos fall
lab-previous-page = Previous page
lab-next-page = Next page
lab-copy = Copy
lab-paste = Paste
lab-save = Save
lab-menu = Menu
lab-next-link = Next link
lab-next-drill = Next drill
lab-brush = Brush
lab-brush-help = Drag on the field to paint. The right button erases.
lab-brush-touch-help = Drag on the field to paint. Tap Brush again to play.
lab-undo-short = Undo
lab-redo-short = Redo
lab-previous-page-short = ◀ Page
lab-next-page-short = Page ▶

lab-free = Free practice
lab-page = Page { $page } of { $pages }
lab-out-of-pieces = No pieces are left. Undo or restart.
lab-topped-out = Topped out. Undo or restart.
lab-this-drop = This drop sets off
lab-longest = Longest chain in the field
lab-no-chain = No chain
lab-chain = { $links }-chain, { $points } points
lab-holds =
    { $links }-chain, { $points } points
    Add { $count } { $colour } to column { $column }
lab-holds-loaded = { $links }-chain, as soon as the puyos fall
lab-last-chain = Latest chain
lab-last-clear = Latest clear
lab-log-link = Link
lab-log-points = Points
lab-log-jammers = Jammers
lab-log-total = Total
lab-points = { $points } points
lab-attack-puyo =
    { $amount ->
        [1] 1 jammer
       *[other] { $amount } jammers
    }
lab-attack-mino =
    { $amount ->
        [1] 1 line
       *[other] { $amount } lines
    }
lab-colour =
    { $letter ->
        [R] red
        [G] green
        [B] blue
        [Y] yellow
       *[P] purple
    }

## Hints

lab-thinking = Thinking…
lab-hold-first =
    Hold first
    { $then }
lab-leads-to-chain =
    { $pairs ->
        [1] { $links }-chain now
       *[other] { $links }-chain in { $pairs } pairs
    }
lab-leads-to-likely = { $links }-chain in about { $pairs } pairs
lab-leads-to-clear =
    { $pieces ->
        [1] { $clear } now
        [2] { $clear } next
       *[other] { $clear } in { $pieces } pieces
    }
lab-leads-to-building = Keeps building
lab-leads-to-loss = Tops out
lab-lines =
    { $lines ->
        [1] Single
        [2] Double
        [3] Triple
       *[other] { $lines }-line clear
    }
lab-spin =
    { $lines ->
        [1] T-spin single
        [2] T-spin double
        [3] T-spin triple
       *[other] T-spin
    }
lab-mini =
    { $lines ->
        [1] Mini spin single
        [2] Mini spin double
        [3] Mini spin triple
       *[other] Mini spin
    }
lab-perfect = Perfect clear

## Drills

lab-guides = Guides
lab-puzzles = Puzzles
lab-puzzle = Puzzle { $number }
lab-shared-puzzle = Shared puzzle
lab-drill-done = ★ { $name }
lab-drill-to-do = ☆ { $name }
lab-guide-help = Build the form from { $count } pieces, following the ghosts.
lab-puzzle-help =
    { $count ->
        [1] Reach the goal with one piece.
       *[other] Reach the goal with the { $count } pieces given.
    }
lab-goal = Goal: { $goal }
lab-goal-chain = Exactly a { $links }-chain
lab-goal-chain-or-more = { $links }-chain
lab-goal-all = All clear
lab-goal-jammers = Clear every jammer
lab-goal-colours = Clear every coloured puyo
lab-goal-colour = Clear every { $colour } puyo
lab-goal-both = { $chain }. { $clear }
lab-goal-pop-colours = Pop { $amount } colours at once
lab-goal-pop-puyos = Pop { $amount } { $what } at once
lab-goal-pop-groups = Pop { $amount } groups of { $what } at once
lab-goal-pop-group-size = Pop a group of { $amount } { $what }
lab-goal-pop-total-colours = Pop { $amount } colours in all
lab-goal-pop-total-puyos = Pop { $amount } { $what } in all
lab-exactly = exactly { $number }
lab-at-least = at least { $number }
lab-kind-all = puyos
lab-kind-colours = coloured puyos
lab-kind-jammers = jammers
lab-kind-colour = { $colour } puyos
lab-so-far = So far: { $count }
lab-omitted-goal = Opened without its goal: “{ $what }” is not supported.
lab-omitted-jammers = Opened without the jammers that fall between pairs. A goal may be out of reach.
lab-pieces-left = Pieces left: { $count }
lab-solved = You did it!
lab-solved-banner = SOLVED!
lab-next-move = Next move
lab-moves-to-go =
    { $count ->
        [1] This finishes it
       *[other] { $count } moves to go
    }
lab-impossible = The goal is out of reach from here. Undo or restart.
lab-off-the-form = That leaves the form. Undo to get back to it.
lab-too-deep = There are too many moves to search from here.

lab-stairs = Stairs
lab-stairs-about = Stand three of a colour in each column, and put the fourth on top of the column before. Each pop drops it beside its three.
lab-sandwich = Sandwich
lab-sandwich-about = Split each colour with a puyo of the colour before it. When that pops, the two parts meet.
lab-gtr = GTR
lab-gtr-about = Fold two links into the corner. The rest runs along the floor, and the trigger stays on top, ready for a second storey.
lab-double-opener = T-spin double opener
lab-double-opener-about = One bag makes a slot with a roof. Soft drop the T upright beside the roof, then turn it in.
lab-perfect-opener = Perfect clear opener
lab-perfect-opener-about = Hold the I and build both sides from the first bag. Then slide the J under the Z, and fill the rest of the gap.

## Form training

lab-forms = Puyo form training
lab-forms-help = Build stairs and GTR from random pairs, as in a match, and on to the second storey.
lab-hints-form-help = Shows the best placements for this form. Turn it off to learn to do without.
lab-new-pairs = New pairs
lab-next-step = Next step
lab-back-to-forms = Back to the list
lab-form-progress = { $placed } of { $all } puyos in place
lab-form-stands = The form stands! Fire it with a { $colour } puyo on the star.
lab-form-spoilt = That spoils the form. Undo takes it back.
lab-form-stuck = This pair spoils the form wherever it goes. Undo a few moves, or restart.
lab-form-how = How it works
lab-form-legend = Each letter is one colour, unlike the letters it touches. Keep spare puyos off the star.
lab-form-fires = Fires the form
lab-form-tidies = Pops spare puyos
lab-form-adds =
    { $count ->
        [0] Sets both aside
        [1] One fits, one is spare
       *[other] Both fit the form
    }
lab-form-stairs-1 = Stairs
lab-form-stairs-1-about = Stand two or three of a colour in a column, and the rest on top of the column before.
lab-form-stairs-2 = Stairs, two storeys
lab-form-stairs-2-about = Start the stairs at the wall, turn up it, and build back over them.
lab-form-gtr-1 = GTR
lab-form-gtr-1-about = Fold two links into the corner, and run a tail of two along the floor.
lab-form-gtr-2 = GTR, two storeys
lab-form-gtr-2-about = Put a new link under GTR's trigger, and build back over the tail.

## Review

lab-review = Review
lab-review-help = The CPU finds the placements that cost you most.
lab-review-working = The CPU is going through the game…
lab-review-drop-sets = A game with drop sets cannot be reviewed: the coach judges only pairs.
lab-review-clean =
    { $count ->
        [0] No piece was placed in this game.
       *[other] The CPU found nothing much better for any placement ({ $count } in all).
    }
lab-review-whose = Board
lab-review-seat = P{ $seat } { $style }
lab-review-turn = Piece { $number } at { $time }
lab-review-cost-puyo = Cost { $amount } jammers
lab-review-cost-mino = Cost { $amount } lines
lab-review-choose-help = Open this moment in the lab, or play on from it.
lab-review-open = Open in the lab
lab-review-open-help = Open this moment in the lab.
lab-review-play = Play on from here
lab-review-play-help = Go back into the game at this moment, and try again.
lab-review-played = Played
lab-review-better = Better
lab-review-outlook =
    { $prospect }
    Expected attack: { $amount }
lab-review-comment =
    Piece { $number } of the game. The ghost is the CPU's move:
    { $better }

## News and errors

lab-saved = Saved as { $file }
lab-copied-puyo = Copied as a puyop link
lab-copied-mino = Copied as a fumen
lab-no-clipboard = The clipboard cannot be reached. Save the position instead.
lab-not-opened = Not opened. { $why }
lab-error-scenario = Line { $line }: { $why }
lab-error-empty = There is no text. Copy a fumen or a link first.
lab-error-too-large = The text is over the limit of 1 MiB.
lab-error-unrecognised = “{ $what }” is not a fumen or a puyop, IPS, Puyo Nexus, inosendo or pndsng link.
lab-error-character = The data is damaged: “{ $what }” has no place in it.
lab-error-cut-short = The data ends too early. Part of it may not have been copied.
lab-error-fumen-version = Fumen version { $what } is not supported. Copy it as version 115.
lab-error-page = Page { $what } of the fumen is damaged.
lab-error-too-many-pages = There are more than { $what } pages or moves.
lab-error-field-too-large = The field has more than 13 rows.
lab-error-field-size = The field size ({ $what }) is not supported; only 6 × 12 is.
lab-error-cell-kind = Cell kind { $what } is not supported; only colours and jammers are.
lab-error-puyop-layout = A puyop field that starts with = is not supported.
lab-error-jammer-record = Move { $what } is a jammer record, which is not supported.
lab-error-move = Move { $what } is damaged or not supported.
lab-error-goal = The puzzle goal “{ $what }” is not supported.
lab-error-database-link = That link is a key into the Puyo Nexus database. Use one with chain= in it.
lab-error-too-high = Not copied: a fumen holds only { $rows } rows.
lab-error-too-long = Not copied: the queue and the comment are too long for a fumen.

## Title and settings

menus-tagline = Colour chains against tetrominoes
menus-versus = Versus
menus-versus-help = Take on CPUs or friends: up to four, each in either style.
menus-solo = Solo
menus-solo-help = Play alone, for score or against the clock.
menus-guide = How to Play
menus-guide-help = Chains, T-spins, offsetting and party play, in pictures.
menus-settings = Settings
menus-settings-help = Language, controls, video and sound.
menus-quit = Quit
menus-language = Language
menus-language-system = System
menus-language-help = Settings and packs are in { $folder }

## Set-up

mode-versus = Versus
mode-versus-about = Bury your opponents before they bury you.
rules-classic = Classic
rules-classic-about = The standard rules, with a hard drop in both styles.
rules-tournament = Tournament
rules-tournament-about = Margin time bites twice as fast, and puyos have no hard drop.
rules-modern = Modern
rules-modern-about = Fast mino: no delays, half turns, spins with every piece, multiplied combos and surge.

menus-start = Start
menus-hotkeys = { $pause } pauses a game, and { $retry } starts again at once.
menus-mode = Mode
menus-seat = { $seat }P
menus-seat-help = Who plays this seat, and how. A friend joins by pressing a button on a gamepad.
menus-seat-closed = Not in this mode
menus-seat-closed-help = This mode has no more than { $seats } seats.
menus-empty = Empty
menus-empty-help = Add a CPU or a person, for a game of three or four.
menus-join = Gamepad: A to join
menus-leave-seat = Leave (B)
menus-leave-seat-help = This gamepad steers its own card. At the top, left and right change seats. Its Start begins the game.
menus-no-device = { $seat }P needs a gamepad
menus-no-device-help = The keyboard has room for two. Anyone else joins by pressing a button on a gamepad.
menus-no-program = The bot needs its program
menus-option = { $name }: { $choice }
menus-sides = Sides
menus-sides-help = The last seat standing wins, or the last team that has one.
menus-sides-closed-help = Teams need three or four seats. Fill the third card.
menus-free-for-all = Free-for-all
menus-teams = Teams
menus-team-help = Team-mates never hit each other, and win together.
menus-one-team = Everyone is on one team
menus-one-team-help = Nobody has an opponent. Move a seat to another team.
menus-aim = Aim
aim-rotate = Each in turn
aim-rotate-about = After each attack, a board aims at the next opponent. “Everyone” needs one style for all.
aim-payback = Payback
aim-payback-about = A board aims at whoever hit it last.
aim-everyone = Everyone
aim-everyone-about = Each attack reaches every opponent, but is weaker. All seats must have one style.
menus-style = Style
menus-style-puyo-help = Falling pairs. Join four of a colour and set off chains.
menus-style-mino-help = Tetrominoes. Fill lines, and spin the T for more.
menus-played-by-help =
    { $level ->
        [0] Two people can share the keyboard. Anyone can join by pressing a button on a gamepad.
        [1] Slow and forgiving: for your first games.
        [2] A casual opponent.
        [3] A steady opponent that builds real attacks.
        [4] Fast, and punishes mistakes.
       *[5] The CPU at its best.
    }
menus-outside-bot = Outside bot
menus-outside-bot-help = A program on this machine that speaks the Tetris Bot Protocol.
menus-program-blank = Type its path
menus-program-help = The bot's path, and any arguments. It is run when the game starts.
menus-program-missing = The outside bot's program is not found. Type the path of an executable file.
menus-bot-pace = Bot pace
menus-bot-pace-help = Pieces a minute, for the outside bot and any CPU that it plays.
menus-cpu-pace = CPU pace
menus-cpu-pace-help = Holds every CPU to this pace, whatever its level. Clears and chains take their time on top.
menus-own-pace = By level
menus-pieces-a-second = { $pieces } a second
menus-lines = Lines
menus-lines-help = Each length has records of its own.
menus-person = Person
menus-you = You
menus-first-to = First to
menus-first-to-help = How many rounds take the match.
menus-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
menus-rules = Rules
menus-rules-pack-help = A rule set from a file of your own.
menus-rules-name-taken = Skipped { $file }: another rule set has that name. Rename the file.
menus-rules-missing = There is no usable rule set called “{ $name }”, so Classic is chosen.
menus-margin = Margin time
menus-margin-help = After this long, attacks grow stronger step by step.
menus-seconds = { $seconds } s
menus-usual = { $value } (standard)
menus-no-handicap = No handicap
menus-handicap = Attack { $percent }%
menus-handicap-help = Makes this seat hit harder or softer. Its rate is { $rate } points for each jammer; the standard is { $usual }.

## Pause and results

menus-paused = Paused
menus-resume = Resume
menus-retry = Retry
menus-leave = Quit to Menu
menus-change-setup = Change Set-up
menus-pad-lost = { $seat }P has no gamepad. Plug one in and press a button.
menus-skip = Skip to the Result
menus-skip-keys = Enter or A: skip to the result
menus-skipping = Skipping…

results-you-win =
    { $of ->
        [round] ROUND WON!
       *[match] YOU WIN!
    }
results-you-lose =
    { $of ->
        [round] ROUND LOST
       *[match] YOU LOSE
    }
results-seat-wins =
    { $of ->
        [round] ROUND TO { $seat }P
       *[match] { $seat }P WINS!
    }
results-draw = DRAW
results-team-wins =
    { $of ->
        [round] ROUND TO TEAM { $team }
       *[match] TEAM { $team } WINS!
    }
results-winner = Won by { $side }
results-seat-name = { $seat }P { $name }
results-finished = FINISHED!
results-time-up = TIME UP!
results-game-over = GAME OVER
results-standing = { $wins }  (first to { $goal })
results-record =
    { $place ->
        [1] ★ New record!
       *[other] No. { $place } in your records
    }
results-assisted = Assisted: no record
results-forfeit = Forfeit: { $why }
results-next-round = Next Round
results-rematch = Rematch
results-time = Time
results-length = Time { $time }
results-score = Score
results-pace = Pieces a second
results-pieces = Pieces
results-keys = Keys a piece
results-finesse = Finesse
results-extra-presses = Extra keys
results-attack-a-piece = Attack a piece
results-garbage = Garbage cleared
results-splits = Splits, in seconds
results-splits-against = Splits, in seconds, against your best
results-to-line = to { $line }
results-attack-total = Attack
results-received = Received
results-attack = Attack a minute
results-attack-puyo =
    { $amount ->
        [one] 1 jammer
       *[other] { $amount } jammers
    }
results-attack-mino =
    { $amount ->
        [one] 1 line
       *[other] { $amount } lines
    }
results-best-chain = Best chain
results-links = { $links }-chain
results-ren = { $ren } REN
results-cleared = Cleared
results-cleared-puyo = { $amount } puyos
results-cleared-mino =
    { $amount ->
        [one] 1 line
       *[other] { $amount } lines
    }
results-graph = Attack over time
results-race = Attack so far
results-peak = peak { $peak }

## Records

records = Records
records-help = Your best scores, times and wins.
records-none = No records yet. Finish a solo game or beat the CPU to set one.
records-open-help = See the top five and watch their replays.
records-solo = { $style } · { $rules }
records-versus = { $style } against { $other } { $cpu } · { $rules }
records-both-styles = Against { $cpu } · { $rules }
records-party = { $cpu } and { $more } more
records-teams = { $cpu } and { $more } more, in teams
records-switch-on = { $rules } · { $switch }
records-switch-off = { $rules } · { $switch } off
records-custom = Custom rules
records-watch-help = Select to watch the replay.
history = History
history-help = Every game that you have finished, with averages and a graph.
history-empty = Play a round, and it will show here.
history-kind = { $mode } · { $style } · { $rules }
history-kind-of = { $mode } · { $style } · { $rules } · { $player }P
history-kind-help = Left and right lead to the other kinds of game that you have played.
history-export = Export as CSV
history-export-help = Every game of every kind, for a spreadsheet.
history-games = Games
history-wins = { $games } ({ $wins } won)
history-averages = Average of the last { $count } / of all
history-average-help = The graph shows the latest games. Assisted games and unfinished races do not count.
history-latest = Latest games
history-won = Won
history-lost = Lost
history-drew = Draw
history-unfinished = Unfinished
history-skipped = { $file }: left out { $count } that cannot be read, from line { $line } ({ $why }).

## How to play

guide-chains = Chains
guide-chains-text = Join { $size } or more puyos of one colour and they pop. Those above fall, and if they make another group it pops too: that is a chain. Each link scores far more than the last, so build first and fire later. Keep the marked cell at the top clear, or you lose.
guide-link =
    Link { $link }
    { $points } points
guide-lines = Line Clears
guide-lines-text = Fill a row from wall to wall and it clears. Four rows at once attack much harder than four singles. Clear with piece after piece for a REN bonus, and use Hold to save a piece for later. You lose when the stack reaches the top.
guide-lines-aim = Keep one column open
guide-lines-drop = Drop in the I
guide-lines-cleared = Four lines at once!
guide-spins = T-Spins
guide-spins-text = Turn a T into a slot as its last move, with three of the four corners round its centre filled. A T-Spin Double hits about as hard as four lines. Follow one T-spin or four-line clear with another for a Back To Back bonus.
guide-spins-enter = Soft drop beside the overhang
guide-spins-turn = Turn it into the slot
guide-spins-cleared = T-Spin Double!
guide-jammers = Attacks
guide-jammers-text = Every { $rate } points of a chain send one jammer, and line clears attack too. An attack waits in the tray, then lands after your next piece. Pop puyos beside jammers to remove them. On a mino board, fill the hole in each garbage line.
guide-jammers-wait = Jammers wait in the tray
guide-jammers-fall = Then they fall
guide-jammers-rise = For minos, lines rise instead
guide-offset = Offsetting
guide-offset-text = Your attack first cancels whatever waits in your own tray, and only the surplus goes to your opponent. A chain's jammers cannot fall until that chain has ended, so use the time to answer with a bigger one.
guide-offset-incoming = { $count } are on their way
guide-offset-counter = Your chain cancels { $count }
guide-offset-rest = Only { $count } fall
guide-margin = Margin Time
guide-margin-text = Rounds are not meant to last for ever. After { $margin } seconds a jammer costs fewer points, and the price drops again every { $step } seconds. Late in a round, even a small chain can be a knockout.
guide-margin-chart = Points for one jammer, as the clock runs
guide-party = Party Play
guide-party-text = Up to four can play, and the last one standing wins. Your board shows whom it aims at, and moves on after each attack. Aim, on the Versus screen, can make it hit back instead, or hit everyone. Your attack cancels what is in your tray, whoever sent it.
guide-party-first = You aim at the next seat
guide-party-next = Attack, and the aim moves on
guide-party-round = And so on round the table
guide-teams = Teams
guide-teams-text = With three or four seats, set Sides to Teams and give each card a team. Attacks never reach a team-mate. A team plays on while any of its seats is standing, and they all share the win. To join, press a button on your gamepad on the Versus screen.
guide-teams-sides = Team A against team B
guide-teams-out = The others play on
guide-teams-won = 1P shares team A's win
guide-swap = Swap
guide-swap-text = You have a puyo board and a mino board, and play one at a time. After a countdown everyone changes over, and your tray comes with you. Lose either board and you are out. A chain goes on in the background: clear on the new board meanwhile for a swap combo.
guide-swap-play = Play one while the other waits
guide-swap-count = Fire a chain just before the swap
guide-swap-over = Clear at once for a combo

menus-library = Practice & Records
menus-library-help = The tutorial, the lab, replays, records and your profile.
menus-characters = Characters
menus-characters-help = Meet the cast, and choose whom you play as.
menus-character-help = Any character can play either style. In Fever, yours sets your profile.
menus-character-option = { $name }: { $choice }. { $about }
menus-no-habit = Plain CPU
menus-no-habit-help = Choose a character for a rival with habits of its own.
results-next-level = Next: Lv. { $level }
results-next-handicap = Next: CPU at { $percent }%
results-harder-help = The same match, a step harder.

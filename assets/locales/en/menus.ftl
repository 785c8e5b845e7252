## Title and settings

menus-tagline = Colour chains against tetrominoes
menus-versus = Versus
menus-versus-help = Take on the CPU or a friend, each in either style.
menus-solo = Solo
menus-solo-help = Play alone, for score or against the clock.
menus-guide = How to Play
menus-guide-help = Chains, T-spins, offsetting and margin time, in pictures.
menus-settings = Settings
menus-settings-help = Language, controls, video and sound.
menus-quit = Quit
menus-language = Language
menus-language-system = System
menus-language-help = Settings and packs are in { $folder }

## Set-up

mode-versus = Versus
mode-versus-about = Bury your opponent before they bury you.
rules-classic = Classic
rules-classic-about = The standard rules, with a hard drop in both styles.
rules-tournament = Tournament
rules-tournament-about = Margin time bites twice as fast, and puyos have no hard drop.

menus-start = Start
menus-hotkeys = { $pause } pauses a game, and { $retry } starts again at once.
menus-mode = Mode
menus-seat = { $seat }P
menus-seat-row = { $seat }P  { $what }
menus-style = Style
menus-style-puyo-help = Falling pairs. Join four of a colour and set off chains.
menus-style-mino-help = Tetrominoes. Fill lines, and spin the T for more.
menus-played-by = Played by
menus-played-by-help =
    { $level ->
        [0] Two people can share a keyboard, or use gamepads.
        [1] Slow and forgiving: for your first games.
        [2] A casual opponent.
        [3] A steady opponent that builds real attacks.
        [4] Fast, and punishes mistakes.
       *[5] The CPU at its best.
    }
menus-outside-bot = Outside bot
menus-outside-bot-help = A program on this machine that speaks the Tetris Bot Protocol.
menus-program = Program
menus-program-blank = Type its path
menus-program-help = The bot's path, and any arguments. It is run when the game starts.
menus-program-missing = The outside bot's program is not found. Type the path of an executable file.
menus-bot-pace = Bot pace
menus-bot-pace-help = Pieces a minute, for the outside bot and any CPU that it plays.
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
menus-rate = Handicap rate
menus-rate-help = Points for each jammer sent: lower hits harder. This side attacks at { $percent }%.

## Pause and results

menus-paused = Paused
menus-resume = Resume
menus-retry = Retry
menus-leave = Quit to Menu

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
results-peak = peak { $peak }

## Records

records = Records
records-help = Your best scores, times and wins.
records-none = No records yet. Finish a solo game or beat the CPU to set one.
records-open-help = See the top five and watch their replays.
records-solo = { $style } · { $rules }
records-versus = { $style } against { $other } { $cpu } · { $rules }
records-custom = Custom rules
records-watch-help = Select to watch the replay.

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

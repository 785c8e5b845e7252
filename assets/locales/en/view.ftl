## Beside a board. These have about nine capitals of room; longer ones are shrunk.

view-next = NEXT
view-hold = HOLD
view-score = SCORE
view-best-chain = BEST CHAIN
view-all-clear = ALL CLEAR
view-gauge = GAUGE
view-store = STORED
view-rate = RATE
view-pace = PIECES / SEC
view-attack = ATTACK / MIN
view-attack-a-piece = ATTACK / PIECE
view-keys = KEYS / PIECE
view-finesse = EXTRA KEYS
view-finesse-fault = { $used } pressed; { $fewest } would do
view-keep-down = to the end
view-aim = AIM
view-aim-everyone = ALL
view-margin-time = MARGIN TIME!
view-margin-soon = Margin time in { $seconds }
view-margin-on = Margin time ×{ $share }
view-late = Attack ×{ $times }

## Captions. Those that end in a number are the lines of one caption.

view-chain = CHAIN
view-all-clear-1 = ALL
view-all-clear-2 = CLEAR!
view-t-spin = T-Spin
view-spin = { $piece }-Spin
view-mini = Mini
view-single = Single
view-double = Double
view-triple = Triple
view-four-lines = TETRIS
view-ren = { $count } REN
view-back-to-back = Back To Back
view-back-to-backs = B2B ×{ $count }
view-surge = Surge { $lines }
view-surge-charge = SURGE
view-perfect-1 = PERFECT
view-perfect-2 = CLEAR
view-points = +{ $points }
view-offset = OFFSET { $amount }

## Across a field

view-ready = Get ready
view-go = GO!
view-knockout = K.O.
view-win = WIN!
view-lose = LOSE
view-team-plays-on = Team plays on
view-draw = DRAW
view-finish = FINISH!
view-time-up = TIME UP
view-game-over = GAME OVER

## The list of keys

view-key-shift = Move
view-key-soft-drop = Soft drop
view-key-hard-drop = Hard drop
view-key-soft = Soft
view-key-hard = Drop
view-key-clockwise = Turn right
view-key-anticlockwise = Turn left
view-key-half-turn = Half turn
view-key-hold = Hold
view-key-pause = Pause
view-key-menu = Menu
view-key-retry = Retry

## The list of gestures

view-touch-drag = Drag ← →
view-touch-tap = Tap either side
view-touch-drag-down = Drag ↓
view-touch-flick = Flick ↓
view-touch-swipe-up = Swipe ↑
view-touch-turn = Turn
view-touch-drop = Drop

## Settings

view-video = Video
view-skin = Skin
view-skin-help = Add your own to the skins folder, beside settings.toml.
view-skin-name-aurora = Aurora
view-skin-name-neon = Neon
view-skin-name-paper = Paper
view-skin-missing = There is no usable skin called “{ $name }”, so the default one is shown.
view-full-screen = Full screen
view-full-screen-help = F11 switches this at any time; on a Mac, Control+Command+F.
view-full-screen-help-in-browser = Hides the browser’s bars, if the browser allows it.
view-vsync = Vertical sync
view-vsync-help = Off answers a little sooner, but the picture may tear.
view-shake = Shake
view-shake-help = Boards jolt on hard drops, clears and attacks.
view-flash = Flash
view-flash-help = Puyos blink, and locks and clears flash white.
view-particles = Particles
view-particles-help = Droplets, sparks and confetti.
view-auto-effects = Lower when slow
view-auto-effects-help = If a game cannot keep up, shaking, particles and idle motion are left out.
view-effects-lowered = Effects were lowered to keep up. See Settings > Video.
view-show-keys = Show keys
view-show-keys-help = Lists your keys or gestures beside your board.

view-all-figures = All figures
view-all-figures-help = Shows pieces a second, attack a minute and the rest beside each board. Off, only those that a lesson has explained.
view-characters = Characters
view-characters-help = They stand by the boards, and bring their home stages.
view-scenes = Scenes
view-scenes-help = The versus card, cut-ins and the winner's moment. None of them holds up a game.
view-versus = VS

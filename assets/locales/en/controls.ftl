control-left = Left
control-right = Right
control-soft-drop = Soft drop
control-hard-drop = Hard drop
control-clockwise = Turn right
control-anticlockwise = Turn left
control-hold = Hold
control-pause = Pause
control-retry = Retry

controls = Controls
controls-about = Keys and gamepad buttons for each player.
controls-layout = Device
controls-layout-about = One person has the whole keyboard; two people get a part each.
controls-alone = Keyboard
controls-shared = Shared keys, P{ $player }
controls-pad = Gamepad, P{ $player }
controls-gamepad = Gamepad { $number }
controls-keys = Keys { $keys }
controls-player = Player { $player }
controls-press = Press now… { $seconds }
controls-unbound = None
controls-rebind-about = Select, then press the new key. The old one stays as a spare; bind the same key again to drop it.
controls-first-pad = First gamepad
controls-first-pad-about = Who gets the first gamepad, unless people join on the Versus screen. Alone, any gamepad works.
controls-reset = Restore defaults

handling = Handling
handling-about = How pieces respond, for each player and style. Changes apply from the next game.
handling-player = Player
handling-style = Style
handling-by-rule = Rules: { $value }
handling-instant = Instant
handling-bare-ticks =
    { $ticks ->
        [one] 1 tick
       *[other] { $ticks } ticks
    }
handling-ticks = { handling-bare-ticks } ({ $ms } ms)
handling-delay = Auto-shift delay
handling-delay-about = How long a direction is held before it starts to repeat (DAS).
handling-repeat = Auto-shift repeat
handling-repeat-about = The time between repeats (ARR). Instant goes straight to the wall.
handling-soft-drop = Soft drop speed
handling-soft-drop-about = How many times as fast as the normal fall.
handling-guard = Misdrop guard
handling-guard-about = After a piece locks by itself, the next ignores hard drop for this long.
handling-buffer = Early turn and hold
handling-buffer-about = A turn or hold pressed between pieces applies as the next one appears.

touch = Touch
touch-about = Play by gestures, or by buttons on the screen.
touch-scheme = Play by
touch-gestures = Gestures
touch-buttons = Buttons
touch-gestures-about = Drag sideways to move, and tap the left or right side to turn. Drag down to soft drop, flick down to drop at once, and swipe up to hold.
touch-buttons-about = One thumb moves the piece and the other turns it. A thumb can slide from one button to the next.
touch-sensitivity = Drag sensitivity
touch-sensitivity-about = At 100% the piece keeps up with your finger. With more, it runs ahead.
touch-left-handed = Left-handed
touch-left-handed-about = Swaps the two blocks of buttons.

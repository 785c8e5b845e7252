## The browser

theatre-replays = Replays
theatre-replays-help = Watch any game that you have played, and take over from any moment.
theatre-none = No replays yet. Every game that you play is recorded and listed here.
theatre-folder = Replays are in { $folder }. Put a friend’s there to see it here.
theatre-show = Show
theatre-show-all = All
theatre-show-played = Without retries
theatre-show-retries = With retries
theatre-mode = Mode
theatre-result = { $result }  ·  { $age }
theatre-unfinished = unfinished
theatre-show-kept = ★ Kept
theatre-part = Numbers
theatre-title = { $mode }: { $styles }
theatre-players = { $count } players
theatre-in-teams = { $count } in teams
theatre-against = { $one } vs { $other }
theatre-starred = ★ { $text }
theatre-just-now = just now
theatre-minutes-ago = { $count } min ago
theatre-hours-ago = { $count } h ago
theatre-days-ago =
    { $count ->
        [1] 1 day ago
       *[other] { $count } days ago
    }
theatre-unreadable = can’t be played
theatre-watch = Watch
theatre-watch-replay = Watch Replay
theatre-keep = Keep
theatre-keep-help = Beyond the latest { $count }, replays are deleted unless you keep them or they hold a record.
theatre-delete = Delete
theatre-delete-question = Delete this replay?
theatre-cancel = Cancel
theatre-holds-record = It holds a record, so it cannot be deleted here.
theatre-cannot-change = The replay could not be changed: { $why }

## The card of one replay

theatre-seat = { $name } ({ $style })
theatre-won = WIN
theatre-score = Score
theatre-best-chain = Best chain
theatre-attack = Attack
theatre-length = Length
theatre-played = Played
theatre-seed = Seed
theatre-assisted = Edited, slowed or taken over.
theatre-given-up = Left before the end.
theatre-kept = ★ Kept for good
theatre-own-name = ★ Kept, as it was copied in, renamed or recorded by an earlier release
theatre-record = ★ Holds a record

## What can be wrong

theatre-cut-short = This replay is cut short. It plays as far as it goes.
theatre-damaged = This replay is damaged. It plays up to the damage.
theatre-diverged = From about { $time } this is not the game that was recorded.
theatre-newer = This replay is from a newer Chainfall.
theatre-not-a-replay = This file is not a replay, or its start is damaged.
theatre-needs-mod = This replay needs the mod “{ $name }”.
theatre-cannot-open = This replay cannot be opened: { $why }

## The viewer

theatre-play = Play
theatre-pause = Pause
theatre-again = Again
theatre-jump = 5 s
theatre-jump-back = -5 s
theatre-jump-on = +5 s
theatre-step = Step
theatre-piece = Piece
theatre-piece-back = ◀ Piece
theatre-piece-on = Piece ▶
theatre-speed = Speed ×{ $times }
theatre-marks = Highlights
theatre-take-over = Take Over
theatre-over = The round is over. Go back a little to take over.
theatre-retry = Try Again
theatre-retry-help = From the moment at which you took over.
theatre-play-board = Play board { $number }
theatre-take-over-help = The game goes on from here as a new replay, and sets no record.
theatre-seat-is-out = This board is out already. Go back to an earlier moment to play it.
theatre-other-seats = The others
theatre-opponent = Opponent
theatre-cpu-help = A CPU plays the other board on from here.
theatre-as-recorded = As recorded
theatre-as-recorded-help = The other board repeats its buttons, even when your attacks spoil its plans.
theatre-recording = Replay

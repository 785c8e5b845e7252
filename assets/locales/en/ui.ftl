language-name = English

ui-on = On
ui-off = Off
ui-back = Back
ui-move = Move
ui-change = Change
ui-other-cards = Other cards
ui-choose = Select
ui-paste = Paste
ui-hold-for-help = Touch and hold a row to read about it.

notice-broken-mod = A mod has a fault: { $why }
notice-broken-pack = Skipped { $file }: { $why }
notice-not-saved = Could not save { $file } ({ $why }).
notice-not-saved-yet = Could not save { $file } ({ $why }). It is tried again until you quit.
notice-saved-at-last = { $file } is saved now.
notice-no-language = settings.toml asks for the language “{ $language }”, which is not installed.
notice-backup =
    { $backup ->
        [none] No backup could be made, so the file is left as it is and changes are not saved.
       *[other] The original is kept as { $backup }.
    }
notice-empty = { $file } is empty, so the defaults are in use. { notice-backup }
notice-cut-short = { $file } is cut short; what was left of it is in use. { notice-backup }
notice-garbage = { $file } is damaged ({ $why }). What could be read is in use. { notice-backup }
notice-values = { $file } has values that were not used: { $why }. { notice-backup }
notice-newer = { $file } is from a newer Chainfall (format { $version }), so the defaults are in use. { notice-backup }

style-puyo = Puyo
style-mino = Mino
notice-missing-letters = The font lacks { $count } of the characters in { $file }, such as { $first }. Put a font named { $font } beside it.

view-player = Player { $number }
view-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
view-team = Team { $letter }
view-character-at = { $name } Lv. { $level }
view-cpu = CPU Lv. { $level }

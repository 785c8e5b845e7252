## The Files page

files = Files
files-help = Open a file, move everything to another device, and see your packs.
files-open = Open a file
files-open-help = A replay, a position, rules, a skin, a character, sounds or a language. A zip will do too.
files-open-help-in-browser = { files-open-help } You can also drop it on the page.
files-export = Export everything
files-export-help = Writes your settings, records, replays and packs to one zip in your downloads folder.
files-export-help-in-browser = Downloads your settings, records, replays and packs as one zip.
files-import = Import everything
files-import-help = Adds what is in such a zip to what you have. You are asked before settings change.
files-site = Site for links
files-site-empty = Type or paste an address
files-site-help = The address of Chainfall in a browser. The links that you copy start with it.
files-drop-or-type = Drop a file, a folder or a zip on this window, on any screen. Or give its path here.
files-type = Give the path of a file, a folder or a zip.
files-path = Path
files-path-empty = Type or paste a path
files-open-path = Open
files-no-such-file = There is no file at “{ $file }”.

files-packs = Packs
files-no-packs = None yet. The rules, skins, characters, sounds and languages that you open are listed here.
files-kind =
    { $kind ->
        [replay] Replay
        [position] Position
        [rules] Rule set
        [skin] Skin
        [character] Character
        [sounds] Sound pack
        [language] Language
       *[other] File
    }
files-where =
    { $kind ->
        [replay] It is under Replays.
        [position] It is under Saved positions in the lab.
        [rules] Choose it under Rules when you set up a game.
        [skin] Choose it in the Video settings.
        [character] Choose it when you set up a match.
        [sounds] Choose it in the Sound settings.
        [language] Choose it in the settings.
       *[other] { "" }
    }
files-remove = Remove
files-remove-question = Remove this pack?
files-remove-by-hand = To remove it, delete it from { $folder }
files-cancel = Cancel
files-removed =
    { $kind ->
        [language] Removed “{ $name }”. It leaves the settings when the page is next loaded.
       *[other] Removed “{ $name }”.
    }
files-not-removed = Could not remove “{ $name }” ({ $why }).

files-settings-question = Replace your settings?
files-settings-about = What you opened has other settings: controls, video, sound and the rest. If you take them, yours are kept as a backup.
files-settings-keep = Keep my settings
files-settings-replace = Replace them
files-settings-later = It has settings too. You will be asked about them when you leave this game.
files-settings-replaced = The new settings are in use. Yours are kept as { $backup }.

## Downloads and links

files-download = Export as a file
files-download-in-browser = Download
files-download-help = Writes a copy to your downloads folder.
files-download-help-in-browser = Saves it as a file, which Chainfall opens on any device.
files-downloading = Downloading { $file }
files-written = Saved as { $file }
files-copy-link = Copy link
files-copy-link-help = An address that opens this in a browser. It holds all of it, so nothing is uploaded.
files-link-copied = Link copied
files-link-copied-one-page = Link copied, to this page only: all the pages would not fit.
files-too-long = Too long
files-too-long-help = This is too long for a link. Use “{ files-download }”, and send the file.
files-too-long-help-in-browser = This is too long for a link. Use “{ files-download-in-browser }”, and send the file.
files-no-site = A link needs the address of Chainfall in a browser. Enter one in Settings, under Files, as “{ files-site }”.
files-no-clipboard = The clipboard cannot be reached.
files-link-cut-short = The link ends too early. Part of it may not have been copied.
files-link-damaged = The link is damaged: some of its characters have been changed or lost.
files-link-newer = The link is from a newer Chainfall.
files-link-option = “{ $option }” has no place in a link.

## What became of a file

files-added-one = { files-kind } “{ $name }” added. { files-where }
files-already-there = { files-kind } “{ $name }” is here already. { files-where }
files-renamed = { files-kind } “{ $name }” has a number, because a different one had its name.
files-replaced = { files-kind } “{ $name }” took the place of an earlier file, which is kept as { $backup }.
files-added = Added { $things }.
files-nothing-new = Nothing was added: you have all of it already.
files-more = And { $count } more like that.
files-list = { $list }, { $next }
files-count-replay =
    { $count ->
        [1] 1 replay
       *[other] { $count } replays
    }
files-count-position =
    { $count ->
        [1] 1 position
       *[other] { $count } positions
    }
files-count-rules =
    { $count ->
        [1] 1 rule set
       *[other] { $count } rule sets
    }
files-count-skin =
    { $count ->
        [1] 1 skin
       *[other] { $count } skins
    }
files-count-sounds =
    { $count ->
        [1] 1 sound pack
       *[other] { $count } sound packs
    }
files-count-language =
    { $count ->
        [1] 1 language
       *[other] { $count } languages
    }
files-count-other =
    { $count ->
        [1] 1 other file
       *[other] { $count } other files
    }
files-count-records =
    { $count ->
        [1] 1 record
       *[other] { $count } records
    }
files-count-character =
    { $count ->
        [1] 1 character
       *[other] { $count } characters
    }
files-count-journey = Journey progress
files-count-drills =
    { $count ->
        [1] 1 solved drill
       *[other] { $count } solved drills
    }
files-count-settings = the settings

files-unknown = { $file } is not a replay, a position, a pack or a Chainfall folder.
files-nothing-in = { $file } has no replay, position or pack in it.
files-broken = { $file } cannot be used: { $why }
files-unreadable = { $file } cannot be read: { $why }
files-bad-zip = { $file } cannot be unzipped: { $why }
files-not-a-replay = { $file } is not a replay, or its start is damaged.
files-newer = { $file } is from a newer Chainfall.
files-cut-short = { $file } is empty or cut short.
files-outside = { $file } was refused: “{ $path }” leads out of its folder.
files-symbolic-link = { $file } was refused: “{ $path }” is a link to another file.
files-too-large = { $file } is over the limit of { $size } MiB unzipped, or { $count } files.
files-too-deep = { $file } has folders more than { $count } deep.
files-no-picture = { $file } needs its picture “{ $path }”. Open the two together, or their folder or zip.
files-no-sound = { $file } is not a sound pack: no file has the name of one of the game's sounds, such as hard_drop.wav.
files-stray-font = { $file } is a font for no language pack. Name it after one, as de.ttf is for de.ftl.

## Where other pages name a folder on disk

menus-language-help-in-browser = More languages can be added under Files.
view-skin-help-in-browser = Add your own in the settings, under Files.
sound-pack-help-in-browser = Add a zip of WAV or Ogg files in the settings, under Files.
theatre-folder-in-browser = Replays are kept in this browser. Open a friend’s, or drop it on the page, to see it here.
lab-folder-in-browser = Positions are kept in this browser.

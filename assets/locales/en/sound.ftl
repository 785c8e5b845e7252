sound-title = Sound
sound-help = Volumes, stereo and sound packs.
sound-master = Overall volume
sound-music = Music
sound-effects = Effects
sound-voices = Voices
sound-panning = Stereo width
sound-panning-help = How far each board's sounds move to its side.
sound-pack = Sound pack
sound-pack-built-in = Built-in
sound-pack-help = Folders of WAV or Ogg files in your “sounds” folder appear here.
sound-pack-unused =
    { $count ->
        [one] { $first } in this pack is not played.
       *[other] { $count } files in this pack are not played, such as { $first }.
    } “chainfall sounds --check” says why.
sound-pack-missing = The sound pack “{ $name }” was not found, so the built-in sounds are playing.

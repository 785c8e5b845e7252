//! A swung street dance for accordion, in D Dorian.

use crate::{
    music::band::{
        Part,
        Role::{Bass, Drum, Harmony, Melody},
        Section, Song, part,
    },
    synth::instruments::{bass, bell, hat, keys, kick, reed, rim, snare, tom},
};

pub(super) const SONG: Song = Song {
    beats_per_minute: 140.0,
    swing: 0.16,
    sections: &[
        Section { bars: THEME, parts: LIGHT_BAND },
        Section { bars: THEME, parts: FULL_BAND },
        Section { bars: ANSWER, parts: FULL_BAND },
    ],
};

const THEME: &[(&str, &str)] = &[
    ("Dm", "a4 d5 . d5 f5 e5 d5 ."),
    ("G", "b4 d5 . d5 g5 - f5 e5"),
    ("Dm", "f5 a5 . a5 c6 b5 a5 f5"),
    ("G", "g5 - b5 - . . g5 f5"),
    ("F", "a5 . a5 g5 f5 . c5 f5"),
    ("C", "g5 . g5 f5 e5 . c5 e5"),
    ("Am7", "e5 g5 a5 g5 e5 c5 a4 c5"),
    ("Dm", "d5 - . d5 d5 . . ."),
];

const ANSWER: &[(&str, &str)] = &[
    ("F", "c6 - - a5 - - f5 a5"),
    ("G", "b5 - - g5 - - d5 g5"),
    ("Am", "a5 b5 c6 b5 a5 g5 e5 g5"),
    ("Dm", "a5 - - - f5 - d5 ."),
    ("F", "c6 - - a5 - - c6 d6"),
    ("G", "d6 - b5 g5 - a5 b5 ."),
    ("Em7", "b5 a5 g5 e5 g5 e5 d5 b4"),
    ("Am", "a4 . c5 . e5 . . ."),
];

const LIGHT_BAND: &[Part] = &[
    part(reed, 0.48, 0.0, Melody(0)),
    part(keys, 0.15, -0.35, Harmony { pattern: "..x.", lowest: 57 }),
    part(bass, 0.46, 0.0, Bass("0--. 7--.")),
    part(kick, 0.52, 0.0, Drum("x... ....")),
    part(rim, 0.28, 0.25, Drum(".... x..o .... x.o.")),
];

const FULL_BAND: &[Part] = &[
    part(reed, 0.48, 0.0, Melody(0)),
    part(bell, 0.1, 0.35, Melody(12)),
    part(reed, 0.17, -0.4, Harmony { pattern: "..x-", lowest: 57 }),
    part(bass, 0.46, 0.0, Bass("0--. 7--. o--. 7--.")),
    part(kick, 0.55, 0.0, Drum("x... o...")),
    part(snare, 0.26, 0.05, Drum(".... x... .... x.o.")),
    part(tom, 0.26, -0.25, Drum(".... .... .... .... .... .... ..o. x.x.")),
    part(hat, 0.26, 0.3, Drum("o.x-")),
];

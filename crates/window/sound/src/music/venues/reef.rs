//! A calypso for steel pan and drops of water, in C major.

use crate::{
    music::band::{
        Part,
        Role::{Bass, Drum, Harmony, Melody},
        Section, Song, part,
    },
    synth::instruments::{bass, drip, keys, kick, mallet, pad, rim, shaker, steel_pan, tom},
};

pub(super) const SONG: Song = Song {
    beats_per_minute: 110.0,
    swing: 0.0,
    sections: &[
        Section { bars: THEME, parts: LIGHT_BAND },
        Section { bars: THEME, parts: FULL_BAND },
        Section { bars: ANSWER, parts: FULL_BAND },
    ],
};

const THEME: &[(&str, &str)] = &[
    ("C", "e5 - - g5 - e5 c5 ."),
    ("F", ". a5 - a5 f5 - c5 d5"),
    ("G", "b4 - - d5 - g5 f5 d5"),
    ("C", "e5 c5 . g4 - - . ."),
    ("C", "e5 - - g5 - c6 g5 ."),
    ("Dm7", ". f5 - a5 c6 - a5 f5"),
    ("G7", "g5 - f5 d5 - b4 g4 b4"),
    ("C", "c5 - . c5 - . . ."),
];

const ANSWER: &[(&str, &str)] = &[
    ("F", "a5 a5 . c6 - a5 f5 ."),
    ("Em7", "g5 g5 . b5 - g5 e5 ."),
    ("Dm7", "f5 f5 . a5 - f5 d5 f5"),
    ("C", "e5 - g5 - c5 - . ."),
    ("F", "a5 a5 . c6 - d6 c6 a5"),
    ("Am7", "c6 - - a5 - e5 g5 a5"),
    ("Dm7", "f5 - a5 d5 - f5 e5 d5"),
    ("G7", "b4 d5 . g5 - f5 d5 ."),
];

const LIGHT_BAND: &[Part] = &[
    part(steel_pan, 0.52, 0.0, Melody(0)),
    part(keys, 0.12, -0.35, Harmony { pattern: "..x- .x-. ..x- .x-.", lowest: 55 }),
    part(drip, 0.17, 0.55, Harmony { pattern: ".... .... .... .012 .... .... ..3. 1...", lowest: 76 }),
    part(bass, 0.44, 0.0, Bass("0--7 --o- 0--7 --0-")),
    part(kick, 0.46, 0.0, Drum("x... ....")),
    part(shaker, 0.18, 0.3, Drum("xoox")),
];

const FULL_BAND: &[Part] = &[
    part(steel_pan, 0.52, 0.0, Melody(0)),
    part(mallet, 0.13, -0.4, Harmony { pattern: "x..x ..x. .x.x ..x.", lowest: 60 }),
    part(pad, 0.06, 0.3, Harmony { pattern: "x--- ---- ---- ----", lowest: 55 }),
    part(drip, 0.15, 0.55, Harmony { pattern: ".... ..2. .... 3.1.", lowest: 76 }),
    part(bass, 0.44, 0.0, Bass("0--7 --o- 0--7 --0-")),
    part(kick, 0.5, 0.0, Drum("x...")),
    part(rim, 0.26, -0.2, Drum("...x ..x.")),
    part(tom, 0.2, 0.2, Drum(".... .... .... ..oo")),
    part(shaker, 0.2, 0.3, Drum("xoox")),
];

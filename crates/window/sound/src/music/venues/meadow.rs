//! A skipping tune for flute and plucked strings, in G Mixolydian.

use crate::{
    music::band::{
        Part,
        Role::{Bass, Drum, Harmony, Melody},
        Section, Song, part,
    },
    synth::instruments::{bass, flute, kick, mallet, pad, pluck, rim, shaker, snare},
};

pub(super) const SONG: Song = Song {
    beats_per_minute: 126.0,
    swing: 0.08,
    sections: &[
        Section { bars: THEME, parts: LIGHT_BAND },
        Section { bars: THEME, parts: FULL_BAND },
        Section { bars: ANSWER, parts: FULL_BAND },
    ],
};

const THEME: &[(&str, &str)] = &[
    ("G", "d5 - g5 a5 b5 - g5 -"),
    ("F", "a5 - f5 c5 - . f5 a5"),
    ("C", "g5 - e5 g5 c6 - b5 a5"),
    ("G", "b5 - g5 d5 - - . ."),
    ("G", "d5 - g5 a5 b5 - d6 -"),
    ("F", "c6 - a5 f5 - g5 a5 c6"),
    ("Dm7", "d6 - a5 f5 - e5 f5 a5"),
    ("G", "g5 - - - - . . ."),
];

const ANSWER: &[(&str, &str)] = &[
    ("Em", "b5 - - g5 e5 - g5 b5"),
    ("Am", "c6 - - a5 e5 - . ."),
    ("F", "a5 c6 a5 f5 a5 c6 d6 c6"),
    ("G", "b5 - d6 - g5 - . ."),
    ("C", "e6 - - c6 g5 - c6 e6"),
    ("Dm7", "d6 - - a5 f5 - a5 c6"),
    ("F", "c6 - a5 - f5 - a5 -"),
    ("F", "c6 - a5 g5 f5 e5 c5 ."),
];

const LIGHT_BAND: &[Part] = &[
    part(flute, 0.36, 0.0, Melody(0)),
    part(pluck, 0.24, -0.4, Harmony { pattern: "0-2- 1-2- 3-2- 1-2-", lowest: 55 }),
    part(bass, 0.4, 0.0, Bass("0--- .... 7--- ....")),
    part(kick, 0.5, 0.0, Drum("x... ....")),
    part(rim, 0.2, -0.2, Drum(".... x...")),
    part(shaker, 0.2, 0.35, Drum("o.x.")),
];

const FULL_BAND: &[Part] = &[
    part(flute, 0.36, 0.0, Melody(0)),
    part(mallet, 0.16, 0.3, Melody(-12)),
    part(pluck, 0.17, -0.4, Harmony { pattern: "..x- ..x- ..x- x.x-", lowest: 55 }),
    part(pad, 0.06, 0.4, Harmony { pattern: "x--- ---- ---- ----", lowest: 60 }),
    part(bass, 0.4, 0.0, Bass("0--. ..0. 7--. o-7-")),
    part(kick, 0.58, 0.0, Drum("x... ..o. x... ....")),
    part(snare, 0.22, 0.05, Drum(".... x...")),
    part(shaker, 0.22, 0.35, Drum("o.xo")),
];

//! A gallop for brass under wheeling stars, in A minor.

use crate::{
    music::band::{
        Part,
        Role::{Bass, Drum, Harmony, Melody},
        Section, Song, part,
    },
    synth::instruments::{bass, bell, brass, crash, hat, kick, pad, pluck, snare, tom},
};

pub(super) const SONG: Song = Song {
    beats_per_minute: 170.0,
    swing: 0.0,
    sections: &[
        Section { bars: THEME, parts: LIGHT_BAND },
        Section { bars: THEME, parts: FULL_BAND },
        Section { bars: ANSWER, parts: LIGHT_BAND },
        Section { bars: ANSWER, parts: FULL_BAND },
    ],
};

const THEME: &[(&str, &str)] = &[
    ("Am", "a4 - - e5 - - a5 -"),
    ("F", "a5 - g5 f5 - - c5 -"),
    ("C", "e5 - - g5 - - c6 -"),
    ("G", "b5 - a5 g5 - - d5 -"),
    ("Am", "e5 - - a5 - - c6 -"),
    ("Dm7", "d6 - c6 a5 - - f5 a5"),
    ("Em7", "b5 - - g5 - e5 g5 b5"),
    ("Am", "a5 - - - - - . ."),
];

const ANSWER: &[(&str, &str)] = &[
    ("F", "c6 - - - a5 - c6 -"),
    ("G", "d6 - - - b5 - g5 -"),
    ("Am", "e6 - - d6 c6 - b5 c6"),
    ("Em", "b5 - - - g5 - e5 -"),
    ("Dm7", "f5 - a5 - d6 - - c6"),
    ("F", "c6 - a5 - f6 - - e6"),
    ("G", "d6 - - b5 - - g5 a5"),
    ("Em", "b5 - - - e5 - . ."),
];

const LIGHT_BAND: &[Part] = &[
    part(brass, 0.56, 0.0, Melody(-12)),
    part(bell, 0.14, 0.5, Harmony { pattern: "0.1. 2.3. 4.3. 2.1.", lowest: 72 }),
    part(pad, 0.1, -0.4, Harmony { pattern: "x--- ---- ---- ----", lowest: 57 }),
    part(bass, 0.42, 0.0, Bass("0--- --0- ---- 0-7-")),
    part(kick, 0.6, 0.0, Drum("x... ..o. .... ....")),
    part(tom, 0.32, -0.2, Drum(".... .... x... o.o.")),
    part(hat, 0.2, 0.3, Drum("x.o.")),
];

const FULL_BAND: &[Part] = &[
    part(brass, 0.46, 0.1, Melody(0)),
    part(brass, 0.3, -0.15, Melody(-12)),
    part(pluck, 0.15, 0.5, Harmony { pattern: "0123 4321", lowest: 64 }),
    part(pad, 0.1, -0.4, Harmony { pattern: "x--- ---- ---- ----", lowest: 57 }),
    part(bass, 0.44, 0.0, Bass("0-00")),
    part(kick, 0.62, 0.0, Drum("x... .... x.o. ....")),
    part(snare, 0.33, 0.05, Drum(".... x... .... x... .... x... .o.o x.o.")),
    part(hat, 0.26, 0.3, Drum("x.oo")),
    part(
        crash,
        0.18,
        -0.3,
        Drum("x... .... .... .... .... .... .... .... .... .... .... .... .... .... .... ...."),
    ),
];

//! A hammering riff with anvils, in E Phrygian.

use crate::{
    music::band::{
        Part,
        Role::{Bass, Drum, Harmony, Melody},
        Section, Song, part,
    },
    synth::instruments::{anvil, bass, brass, crash, growl, hat, kick, snare, tom},
};

pub(super) const SONG: Song = Song {
    beats_per_minute: 156.0,
    swing: 0.0,
    sections: &[
        Section { bars: RIFF, parts: LIGHT_BAND },
        Section { bars: RIFF, parts: FULL_BAND },
        Section { bars: ANSWER, parts: FULL_BAND },
    ],
};

const RIFF: &[(&str, &str)] = &[
    ("Em", "e4 e4 . e4 g4 . f4 e4"),
    ("Em", "b4 - . a4 g4 . e4 ."),
    ("F", "f4 f4 . f4 a4 . c5 a4"),
    ("Em", "g4 - f4 e4 - - . ."),
    ("Em", "e4 e4 . e4 g4 . b4 d5"),
    ("Em", "e5 - . d5 b4 . g4 b4"),
    ("Dm", "a4 - d5 a4 - f4 d4 f4"),
    ("Em", "e4 - - . e4 e4 . ."),
];

const ANSWER: &[(&str, &str)] = &[
    ("Am", "e5 - - - c5 - a4 c5"),
    ("G", "d5 - - - b4 - g4 b4"),
    ("F", "c5 - - a4 - c5 f5 -"),
    ("Em", "e5 - - - - - . ."),
    ("Am", "a5 - - - e5 - c5 e5"),
    ("G", "g5 - - - d5 - b4 d5"),
    ("F", "f5 - e5 c5 - a4 c5 -"),
    ("F", "f5 f5 . f5 f5 . f4 ."),
];

const LIGHT_BAND: &[Part] = &[
    part(growl, 0.52, 0.0, Melody(0)),
    part(bass, 0.48, 0.0, Bass("0-0- ..0- 0-.. 0-o-")),
    part(kick, 0.66, 0.0, Drum("x.o. .... x... ....")),
    part(anvil, 0.2, 0.35, Drum(".... x... .... x.o.")),
    part(tom, 0.32, -0.3, Drum(".... ..x. ..o. ....")),
];

const FULL_BAND: &[Part] = &[
    part(growl, 0.48, 0.0, Melody(0)),
    part(brass, 0.14, 0.2, Melody(12)),
    part(brass, 0.11, -0.4, Harmony { pattern: "x--. ..x- .... ....", lowest: 52 }),
    part(bass, 0.48, 0.0, Bass("0-0- 0-0- 0-0- 7-o-")),
    part(kick, 0.66, 0.0, Drum("x.o. ..o. x... ..o.")),
    part(snare, 0.34, 0.05, Drum(".... x...")),
    part(anvil, 0.16, 0.35, Drum(".... x... ..o. x...")),
    part(hat, 0.26, -0.3, Drum("x.o.")),
    part(
        crash,
        0.18,
        -0.3,
        Drum("x... .... .... .... .... .... .... .... .... .... .... .... .... .... .... ...."),
    ),
];

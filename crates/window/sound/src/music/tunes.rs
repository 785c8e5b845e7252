//! The scores that belong to no venue. All are in C major, like the effects, so a chain plays along.

use super::band::{
    Part,
    Role::{Bass, Drum, Harmony, Melody},
    Section, Song, part,
};
use crate::synth::instruments::{
    bass, bell, brass, crash, hat, keys, kick, lead, mallet, pad, pluck, rim, snare,
};

pub(super) const GAME: Song = Song {
    beats_per_minute: 144.0,
    swing: 0.0,
    sections: &[
        Section { bars: VERSE, parts: VERSE_BAND },
        Section { bars: BRIDGE, parts: BRIDGE_BAND },
        Section { bars: CHORUS, parts: CHORUS_BAND },
    ],
};

const VERSE: &[(&str, &str)] = &[
    ("C", "g5 - e5 c5 - d5 e5 -"),
    ("Am7", "a5 - e5 c5 - . a4 c5"),
    ("Dm7", "d5 - f5 a5 - g5 f5 e5"),
    ("G", "d5 - - b4 - . g4 ."),
    ("C", "g5 - e5 c5 - d5 e5 g5"),
    ("Am7", "c6 - b5 a5 - e5 g5 -"),
    ("F", "a5 - g5 f5 - c5 d5 e5"),
    ("G", "d5 - - - - . . ."),
    ("C", "g5 - e5 c5 - d5 e5 -"),
    ("Am7", "a5 - e5 c5 - . a4 c5"),
    ("Dm7", "d5 - f5 a5 - g5 f5 e5"),
    ("E7", "e5 - - b4 - d5 e5 g#5"),
    ("F", "a5 - c6 a5 - f5 g5 a5"),
    ("G7", "g5 - d5 f5 - e5 d5 -"),
    ("C", "c5 - - - - . g4 c5"),
    ("E7", "d5 - - b4 - - g#4 ."),
];

const VERSE_BAND: &[Part] = &[
    part(lead, 0.42, 0.0, Melody(0)),
    part(keys, 0.15, -0.35, Harmony { pattern: "..x- ..x. .x-. ..x.", lowest: 55 }),
    part(mallet, 0.11, 0.5, Harmony { pattern: ".... .... .... .... .... .... 0.1. 2.3.", lowest: 72 }),
    part(bass, 0.43, 0.0, Bass("0--0 ..7- 0-.o ..7-")),
    part(kick, 0.7, 0.0, Drum("x... ..o. x... .... x... ..o. x..o ....")),
    part(snare, 0.34, 0.05, Drum(".... x... .... x... .... x... .... x..o")),
    part(hat, 0.34, 0.3, Drum("x.o. x.o. x.o. x.oo")),
];

const BRIDGE: &[(&str, &str)] = &[
    ("Am", "e5 - - - a4 - b4 c5"),
    ("Em", "b4 - - - g4 - - ."),
    ("F", "a4 - - c5 - - f5 -"),
    ("C", "e5 - - - - - . ."),
    ("Dm7", "f5 - e5 d5 - a4 d5 -"),
    ("Em7", "g5 - f5 e5 - b4 e5 -"),
    ("F", "a5 - g5 f5 - c5 f5 a5"),
    ("G", "b5 - - - g5 a5 b5 ."),
];

const BRIDGE_BAND: &[Part] = &[
    part(bell, 0.5, 0.0, Melody(0)),
    part(pad, 0.11, -0.3, Harmony { pattern: "x--- ---- ---- ----", lowest: 55 }),
    part(pluck, 0.17, 0.4, Harmony { pattern: "0.1. 2.3. 4.3. 2.1.", lowest: 57 }),
    part(bass, 0.4, 0.0, Bass("0--- --0- ---- 7---")),
    part(kick, 0.62, 0.0, Drum("x... ..x. .... ....")),
    part(hat, 0.27, 0.3, Drum("x.o.")),
    part(
        snare,
        0.32,
        0.05,
        Drum(concat!(
            ".... .... o... .... .... .... o... .... .... .... o... .... .... .... o... ....",
            ".... x... .... x... .... x... .... x... o... x... o... x.o. o.o. x.o. oooo xxxx",
        )),
    ),
];

const CHORUS: &[(&str, &str)] = &[
    ("Fmaj7", "c6 - - a5 - e5 a5 c6"),
    ("G", "b5 - - g5 - d5 g5 a5"),
    ("Em7", "b5 - d6 b5 - g5 e5 g5"),
    ("Am7", "a5 - - - - . e5 g5"),
    ("Dm7", "a5 - - f5 - d5 f5 a5"),
    ("G7", "g5 - - d5 - b4 d5 f5"),
    ("C", "e5 - g5 c6 - b5 c6 d6"),
    ("C7", "e6 - - c6 - bb5 g5 ."),
    ("Fmaj7", "c6 - - a5 - e5 a5 c6"),
    ("G", "b5 - - g5 - d5 g5 a5"),
    ("Em7", "b5 - d6 b5 - g5 e5 g5"),
    ("Am7", "a5 - - - - . e5 g5"),
    ("Dm7", "a5 - - f5 - d5 f5 a5"),
    ("Fm", "ab5 - - f5 - c5 f5 ab5"),
    ("Ab", "c6 - - ab5 - eb5 ab5 c6"),
    ("Bb", "d6 - - - bb5 - f5 ."),
];

const CHORUS_BAND: &[Part] = &[
    part(lead, 0.38, 0.1, Melody(0)),
    part(keys, 0.2, -0.15, Melody(-12)),
    part(pad, 0.1, -0.4, Harmony { pattern: "x--- ---- ---- ----", lowest: 55 }),
    part(pluck, 0.15, 0.5, Harmony { pattern: "0123 4321 0123 2321", lowest: 60 }),
    part(bass, 0.43, 0.0, Bass("0-o- 0-o- 0-o- 0-7-")),
    part(kick, 0.7, 0.0, Drum("x...")),
    part(
        snare,
        0.36,
        0.05,
        Drum(".... x... .... x... .... x... .... x... .... x... .... x... .... x..o .o.o x.xo"),
    ),
    part(hat, 0.31, 0.3, Drum("o.x- o.x- o.x- oox-")),
    part(
        crash,
        0.2,
        -0.3,
        Drum("x... .... .... .... .... .... .... .... .... .... .... .... .... .... .... ...."),
    ),
];

/// It is as long as most Fevers, and starts at full tilt.
pub(super) const FEVER: Song = Song {
    beats_per_minute: 180.0,
    swing: 0.0,
    sections: &[Section {
        bars: &[
            ("Am", "a5 a5 . e6 - d6 c6 a5"),
            ("F", "c6 c6 . f6 - e6 c6 a5"),
            ("G", "b5 b5 . g5 b5 d6 - b5"),
            ("C", "e6 - d6 c6 - g5 . g5"),
            ("Am", "a5 a5 . e6 - d6 c6 a5"),
            ("F", "c6 c6 . f6 - e6 f6 g6"),
            ("Dm7", "f6 - d6 a5 - c6 d6 f6"),
            ("E7", "e6 - - b5 . g#5 b5 d6"),
            ("F", "c6 a5 f5 a5 c6 - f6 -"),
            ("G", "d6 b5 g5 b5 d6 - g6 -"),
            ("Em7", "e6 . e6 d6 . b5 g5 b5"),
            ("Am7", "c6 - e6 - a5 - . ."),
            ("Dm7", "d6 d6 . a5 c6 d6 - f6"),
            ("Em7", "e6 e6 . b5 d6 e6 - g6"),
            ("F", "f6 e6 c6 a5 f6 e6 c6 a5"),
            ("E7", "b5 . b5 . e6 - g#5 ."),
        ],
        parts: &[
            part(lead, 0.34, 0.1, Melody(-12)),
            part(bell, 0.2, -0.1, Melody(0)),
            part(brass, 0.1, -0.35, Harmony { pattern: "x-.x -.x- ..x- .x-.", lowest: 55 }),
            part(pluck, 0.14, 0.5, Harmony { pattern: "0213 2435 0213 4231", lowest: 60 }),
            part(bass, 0.43, 0.0, Bass("0-o0 .0o- 0-o0 .7o-")),
            part(kick, 0.7, 0.0, Drum("x...")),
            part(snare, 0.36, 0.05, Drum(".... x... .... x... .... x... .... x.oo")),
            part(hat, 0.3, 0.3, Drum("oox-")),
            part(
                crash,
                0.2,
                -0.3,
                Drum("x... .... .... .... .... .... .... .... .... .... .... .... .... .... .... ...."),
            ),
        ],
    }],
};

pub(super) const MENU: Song = Song {
    beats_per_minute: 100.0,
    swing: 0.1,
    sections: &[Section {
        bars: &[
            ("Cmaj7", "e5 - g5 b5 - g5 e5 -"),
            ("Am7", "c5 - - - . a4 c5 d5"),
            ("Fmaj7", "e5 - a5 c6 - a5 e5 f5"),
            ("G", "d5 - - - - . . ."),
            ("Em7", "g5 - b5 d6 - b5 g5 -"),
            ("A7", "e5 - - c#5 - e5 g5 -"),
            ("Dm7", "f5 - a5 f5 - d5 c5 -"),
            ("G7", "b4 - d5 - g5 - . ."),
            ("Fmaj7", "a5 - - g5 a5 c6 - a5"),
            ("Fm", "ab5 - - - . f5 g5 ab5"),
            ("Em7", "g5 - - e5 g5 b5 - g5"),
            ("Am7", "e5 - - - . c5 d5 e5"),
            ("Dm7", "f5 - a4 c5 - e5 d5 -"),
            ("G7", "b4 - g4 b4 - f5 e5 d5"),
            ("Cmaj7", "c5 - - - - - . ."),
            ("G7", ". . . . . g4 b4 d5"),
        ],
        parts: &[
            part(mallet, 0.42, 0.1, Melody(0)),
            part(bell, 0.1, -0.1, Melody(12)),
            part(keys, 0.15, -0.3, Harmony { pattern: "x--- -.x- ---- ..x.", lowest: 53 }),
            part(pad, 0.05, 0.4, Harmony { pattern: "x--- ---- ---- ----", lowest: 60 }),
            part(bass, 0.31, 0.0, Bass("0--- --7- o--- ..7-")),
            part(kick, 0.4, 0.0, Drum("x... ..o. x... ....")),
            part(rim, 0.16, -0.2, Drum(".... x... .... x...")),
            part(hat, 0.15, 0.3, Drum("x.o.")),
        ],
    }],
};

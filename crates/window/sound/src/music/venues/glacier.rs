//! A slow, wide tune for glass and strings, in F Lydian.

use crate::{
    music::band::{
        Part,
        Role::{Bass, Drum, Harmony, Melody},
        Section, Song, part,
    },
    synth::instruments::{bass, bell, glass, kick, pad, rim, shaker},
};

pub(super) const SONG: Song = Song {
    beats_per_minute: 92.0,
    swing: 0.0,
    sections: &[Section { bars: THEME, parts: LIGHT_BAND }, Section { bars: ANSWER, parts: FULL_BAND }],
};

const THEME: &[(&str, &str)] = &[
    ("Fmaj7", "f5 - c6 - e6 - - -"),
    ("G", "d6 - b5 - - - g5 a5"),
    ("Fmaj7", "c6 - a5 - f5 - a5 b5"),
    ("Em7", "b5 - - - - - . ."),
    ("Fmaj7", "f5 - c6 - e6 - f6 -"),
    ("G", "g6 - d6 - b5 - c6 d6"),
    ("Am7", "e6 - c6 - b5 - g5 -"),
    ("Fmaj7", "f5 - - - - - . ."),
];

const ANSWER: &[(&str, &str)] = &[
    ("Dm7", "a5 - - f5 a5 c6 - d6"),
    ("Em7", "e6 - - b5 - g5 b5 -"),
    ("Fmaj7", "a5 - - f5 a5 c6 - e6"),
    ("G", "d6 - - - b5 - . ."),
    ("Am7", "c6 e6 g6 e6 - c6 a5 -"),
    ("G", "b5 d6 g6 d6 - b5 g5 -"),
    ("Fmaj7", "a5 - b5 - c6 - e6 -"),
    ("G", "b5 - - - g5 - . ."),
];

const LIGHT_BAND: &[Part] = &[
    part(glass, 0.44, 0.0, Melody(0)),
    part(pad, 0.12, -0.35, Harmony { pattern: "x--- ---- ---- ----", lowest: 53 }),
    part(bell, 0.13, 0.5, Harmony { pattern: "0.2. 1.3. 2.4. 3.1.", lowest: 65 }),
    part(bass, 0.36, 0.0, Bass("0--- ---- --0- 7---")),
    part(kick, 0.45, 0.0, Drum("x... .... ..o. ....")),
    part(shaker, 0.12, -0.3, Drum("..x.")),
];

const FULL_BAND: &[Part] = &[
    part(glass, 0.44, 0.0, Melody(0)),
    part(pad, 0.12, -0.35, Harmony { pattern: "x--- ---- ---- ----", lowest: 53 }),
    part(bell, 0.12, 0.5, Harmony { pattern: "0213 2435 4231 2102", lowest: 65 }),
    part(bass, 0.36, 0.0, Bass("0--- --0- --0- 7---")),
    part(kick, 0.5, 0.0, Drum("x... ..o. ..x. ....")),
    part(rim, 0.18, 0.15, Drum(".... x...")),
    part(shaker, 0.14, -0.3, Drum("o.xo")),
];

use serde::{Deserialize, Serialize};

use crate::{
    Rgb,
    skin::{Background, Scenery},
};

/// A character's home stage. Each has a background and a tune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Venue {
    /// Hills and a windmill.
    #[default]
    Meadow,
    /// Roofs and lanterns at dusk.
    Market,
    /// Ice under a low sun.
    Glacier,
    /// A cave of lava.
    Forge,
    /// Coral under the sea.
    Reef,
    /// An observatory above the clouds.
    Summit,
}

impl Venue {
    /// Every one, in the order of the Journey.
    pub const ALL: &[Self] =
        &[Self::Meadow, Self::Market, Self::Glacier, Self::Forge, Self::Reef, Self::Summit];

    /// Its scenery in its own colours, for [`background`](crate::background).
    pub fn background(self) -> Background {
        let (scenery, colours) = match self {
            Self::Meadow => (Scenery::Meadow, [0x123468, 0x286490, 0xc87c50, 0xffe08a, 0x0b3a22]),
            Self::Market => (Scenery::Market, [0x220a34, 0x6e1e58, 0xe0605c, 0xffb648, 0x1c0822]),
            Self::Glacier => (Scenery::Glacier, [0x0c1a48, 0x2e5094, 0xa870a0, 0xf4c8a0, 0x0e2858]),
            Self::Forge => (Scenery::Forge, [0x14060a, 0x42100f, 0xb83a10, 0xffa424, 0x16060a]),
            Self::Reef => (Scenery::Reef, [0x0a7890, 0x084a7c, 0x0a2c60, 0x7af5e6, 0x061634]),
            Self::Summit => (Scenery::Summit, [0x06051e, 0x221660, 0x6a48b8, 0xffe9a8, 0x0f0a30]),
        };
        let [top, middle, horizon, glow, land] = colours.map(Rgb::hex);
        Background { top, middle, horizon, glow, land, scenery }
    }

    /// What files call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Market => "market",
            Self::Glacier => "glacier",
            Self::Forge => "forge",
            Self::Reef => "reef",
            Self::Summit => "summit",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::background;

    #[test]
    fn every_stage_is_opaque_and_mostly_dark_in_any_window() {
        for venue in Venue::ALL {
            for (width, height) in [(160, 90), (60, 130), (320, 90)] {
                let picture = background(width, height, &venue.background());
                let pixels = picture.rgba().as_chunks::<4>().0;
                assert!(pixels.iter().all(|pixel| pixel[3] == 255), "{venue:?}");
                let luma = |&[red, green, blue, _]: &[u8; 4]| {
                    Rgb::hex(u32::from_be_bytes([0, red, green, blue])).luma()
                };
                let bright = pixels.iter().filter(|pixel| luma(pixel) > 0.6).count();
                assert!(
                    bright * 20 < pixels.len(),
                    "{venue:?} at {width}x{height} has {bright} bright pixels"
                );
            }
        }
    }

    #[test]
    fn the_stages_differ_even_in_the_same_colours() {
        let paint = |scenery| background(96, 54, &Background { scenery, ..Background::default() });
        let mut seen = vec![paint(Scenery::Plain)];
        for venue in Venue::ALL {
            let picture = paint(venue.background().scenery);
            assert!(!seen.contains(&picture), "{venue:?}");
            seen.push(picture);
        }
    }

    #[test]
    fn a_window_with_no_room_still_gets_a_picture() {
        for venue in Venue::ALL {
            assert_eq!(background(0, 0, &venue.background()).size(), (1, 1));
            assert_eq!(background(900, 1, &venue.background()).size(), (900, 1));
        }
    }
}

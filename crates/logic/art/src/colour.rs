use chainfall_rules::text::excerpt;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// An sRGB colour with channels from 0 to 1. Skin files write it as `"#rrggbb"` or `"#rgb"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub [f32; 3]);

impl Rgb {
    /// Pure white, which takes any tint.
    pub const WHITE: Self = Self([1.0; 3]);
    /// The near-black of outlines and pupils.
    pub const INK: Self = Self::hex(0x120c2a);

    /// The colour written `0xrrggbb`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0])
    }

    /// Red, green and blue from 0 to 255.
    pub fn bytes(self) -> [u8; 3] {
        self.0.map(byte)
    }

    /// This colour at 0, `other` at 1.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    /// Towards white.
    #[must_use]
    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    /// Towards a deep shade of itself; plain black would look muddy.
    #[must_use]
    pub fn deeper(self, share: f32) -> Self {
        let [red, green, blue] = self.0.map(|channel| channel * channel);
        self.mix(Self([red * 0.36 + 0.02, green * 0.24, blue * 0.36 + 0.08]), share)
    }

    /// How bright it looks, from 0 to 1.
    pub(crate) fn luma(self) -> f32 {
        0.299 * self.0[0] + 0.587 * self.0[1] + 0.114 * self.0[2]
    }

    /// With `light` of the given strength shone on it.
    pub(crate) fn lit(self, light: Self, strength: f32) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + (1.0 - self.0[i]) * (light.0[i] * strength).min(1.0)))
    }

    pub(crate) fn skia(self, alpha: f32) -> tiny_skia::Color {
        let [red, green, blue] = self.bytes();
        tiny_skia::Color::from_rgba8(red, green, blue, byte(alpha))
    }
}

pub(crate) fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
        match digits.collect::<Option<Vec<_>>>() {
            Some(long) if long.len() == 6 => Ok(Self::hex(long.iter().fold(0, |code, d| code << 4 | d))),
            Some(short) if short.len() == 3 => {
                Ok(Self::hex(short.iter().fold(0, |code, d| code << 8 | (d * 17))))
            }
            _ => Err(format!("`{}` is not a colour; write it like \"#ff8800\"", excerpt(&text))),
        }
    }
}

/// As text for people to read, and exactly for programs.
impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            let [red, green, blue] = self.bytes();
            serializer.collect_str(&format_args!("#{red:02x}{green:02x}{blue:02x}"))
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Rgb {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
        } else {
            Deserialize::deserialize(deserializer).map(Self)
        }
    }
}

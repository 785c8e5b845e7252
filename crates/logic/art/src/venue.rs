use serde::{Deserialize, Serialize};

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

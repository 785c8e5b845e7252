//! The name of a [`NamedCpu`](crate::Holder::NamedCpu), which may say how strongly it plays.

use std::fmt;

/// `bao`, or `bao@2.45`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Role<'a> {
    /// Who plays.
    pub name: &'a str,
    /// Its strength in hundredths of a level, unless that is left to it.
    pub strength: Option<u16>,
}

impl<'a> Role<'a> {
    /// `name` at this strength.
    pub const fn at(name: &'a str, strength: u16) -> Self {
        Self { name, strength: Some(strength) }
    }

    /// Any text is a role: one that does not end in a strength is all name.
    pub fn of(text: &'a str) -> Self {
        let split = text.rsplit_once('@').and_then(|(name, level)| Some(Self::at(name, hundredths(level)?)));
        split.unwrap_or(Self { name: text, strength: None })
    }

    /// A strength as a level, with no more decimals than it needs.
    pub fn level(strength: u16) -> String {
        (f32::from(strength) / 100.0).to_string()
    }
}

fn hundredths(level: &str) -> Option<u16> {
    let level: f32 = level.parse().ok()?;
    (0.0..100.0).contains(&level).then(|| (level * 100.0).round() as u16)
}

impl fmt::Display for Role<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.strength.map_or(Ok(()), |strength| write!(f, "@{}", Self::level(strength)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_strength_survives_being_written() {
        for strength in 0..=500 {
            let role = Role::at("a@b", strength);
            assert_eq!(Role::of(&role.to_string()), role);
        }
        assert_eq!([200, 240, 5].map(Role::level), ["2", "2.4", "0.05"]);
    }

    #[test]
    fn what_is_no_strength_is_part_of_the_name() {
        for text in ["bao", "bao@", "bao@-1", "bao@NaN", "bao@1e9", "me@home"] {
            assert_eq!(Role::of(text), Role { name: text, strength: None });
        }
    }
}

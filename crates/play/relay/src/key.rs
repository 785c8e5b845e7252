//! Who a player is. There are no passwords: a player is a key.

use std::{fmt, net::IpAddr, str::FromStr};

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};

use crate::{Server, narrow};

/// With the format's version.
const MARK: &str = "CF1";
const RANDOM_BYTES: usize = 14;

/// A player's secret, which they can copy to another device. It is never sent anywhere.
#[derive(Clone, PartialEq, Eq)]
pub struct Key([u8; RANDOM_BYTES]);

/// A text that is no key, or one with a letter wrong. It is not repeated, as it may be nearly right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a player's key, which is {MARK} and six groups of four letters; check each letter")]
#[non_exhaustive]
pub struct BadKey;

/// What a [`Key`] shows to one server. That server's operator can do nothing with it at any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass(pub String);

impl Key {
    /// A new one, unless the system has no randomness.
    pub fn draw() -> Result<Self, getrandom::Error> {
        let mut bytes = [0; RANDOM_BYTES];
        getrandom::fill(&mut bytes).map(|()| Self(bytes))
    }

    /// It goes by the server's host name alone, so a change of port or a new TLS proxy keeps the players.
    pub fn pass_for(&self, server: &Server) -> Pass {
        let address = server.host.trim_matches(['[', ']']).parse::<IpAddr>();
        let host = if address.is_ok_and(|it| it.is_loopback()) { "localhost" } else { &server.host };
        let key = blake3::derive_key("Chainfall: a player's pass for one server", &self.0);
        Pass(blake3::keyed_hash(&key, host.as_bytes()).to_string())
    }

    fn check_byte(&self) -> u8 {
        blake3::hash(&self.0).as_bytes()[0]
    }
}

/// Crockford's base 32, which forgives the letters that look alike.
fn letters() -> Encoding {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    (letters.translate.from, letters.translate.to) = ("OIL".into(), "011".into());
    letters.encoding().expect("the letters are distinct")
}

impl FromStr for Key {
    type Err = BadKey;

    fn from_str(typed: &str) -> Result<Self, BadKey> {
        let text: String = narrow(typed).chars().filter(char::is_ascii_alphanumeric).collect();
        let text = text.to_ascii_uppercase();
        let bytes = letters().decode(text.strip_prefix(MARK).ok_or(BadKey)?.as_bytes()).or(Err(BadKey))?;
        let (&check, random) = bytes.split_last().ok_or(BadKey)?;
        random.try_into().ok().map(Self).filter(|key| key.check_byte() == check).ok_or(BadKey)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = letters().encode(&[&self.0[..], &[self.check_byte()]].concat());
        f.write_str(MARK)?;
        (0..text.len()).step_by(4).try_for_each(|at| write!(f, "-{}", &text[at..at + 4]))
    }
}

/// So that no log has it.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

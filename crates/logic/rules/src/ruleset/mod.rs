//! Rule sets: every number of the game, and the TOML files that hold them.
//!
//! ```
//! use chainfall_rules::Rules;
//!
//! let mut rules = Rules::classic();
//! rules.apply_toml("house.toml", "[jammer]\nrate = 120")?;
//! rules.assign("jammer.margin_seconds=0")?;
//! assert_eq!((rules.jammer.rate, rules.jammer.margin_seconds), (120, 0));
//! # Ok::<(), chainfall_rules::ruleset::RuleError>(())
//! ```

mod interned;
mod key;
mod read;
mod sections;
mod write;

use std::sync::LazyLock;

pub use key::{Allowed, Key, Value};
pub use read::RuleError;
pub use sections::{
    AttackTable, CrossRules, GarbageRules, JammerRules, MinoAttackRules, MinoRules, PuyoRules, RoundRules,
    Rules, VersusRules,
};

use crate::Style;

/// The format of rule files that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;

/// The names and texts of the rule sets that come with the game. The first gives every key.
pub const BUILT_IN: &[(&str, &str)] = &[
    ("classic", include_str!("../../../../../assets/rules/classic.toml")),
    ("tournament", include_str!("../../../../../assets/rules/tournament.toml")),
    ("modern", include_str!("../../../../../assets/rules/modern.toml")),
];

impl Rules {
    /// The default rule set, on which all others build.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| {
            let (name, text) = BUILT_IN[0];
            let mut rules = Rules::blank();
            rules.apply_toml(name, text).expect("a test holds the built-in rules valid");
            rules
        });
        CLASSIC.clone()
    }

    /// Whether a lock that clears anything holds back what is ready to land on a board of `style`.
    #[inline]
    pub fn clear_holds_back(&self, style: Style) -> bool {
        self.jammer.clear_holds_back || style == Style::Mino && self.garbage.clear_holds_back
    }

    /// Adds a mod's key, named `section.key`, which files and `--set` then accept like any other.
    pub fn declare(&mut self, key: Key, default: Value) {
        self.declared.retain(|(known, _)| known.name != key.name);
        self.declared.push((key, default));
    }

    /// Every key with its value, the declared ones last.
    pub fn entries(&self) -> impl Iterator<Item = (Key, Value)> + '_ {
        self.built_in_entries().into_iter().chain(self.declared.iter().cloned())
    }

    /// The value of a key that was [declared](Self::declare).
    pub fn declared(&self, name: &str) -> Option<&Value> {
        self.declared.iter().find(|(key, _)| key.name == name).map(|(_, value)| value)
    }

    /// The value of a [declared](Self::declare) key that holds a number; 0 if there is no such key.
    pub fn number(&self, name: &str) -> u32 {
        self.declared(name).and_then(Value::number).unwrap_or(0)
    }

    fn store(&mut self, name: &str, value: Value) {
        match self.declared.iter_mut().find(|(key, _)| key.name == name) {
            Some((_, slot)) => *slot = value,
            None => self.store_built_in(name, value),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
    }
}

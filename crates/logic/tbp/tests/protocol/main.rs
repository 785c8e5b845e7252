//! Both ends of the protocol, against made-up programs and front ends.

#[cfg(unix)]
mod outside;
mod serving;

use chainfall_rules::{Rules, ruleset::BUILT_IN};

fn modern() -> Rules {
    let mut rules = Rules::classic();
    rules.apply_toml("modern", BUILT_IN.iter().find(|(name, _)| *name == "modern").unwrap().1).unwrap();
    rules
}

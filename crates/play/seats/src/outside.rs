//! Outside bots, which a build without the `tbp` feature cannot run.

use std::time::Duration;

use chainfall_bot::Bot;
#[cfg(feature = "tbp")]
use chainfall_tbp::OutsideBot;

#[cfg(feature = "tbp")]
pub(crate) const WHY_MISSING: &str =
    "it is not an executable file, nor a program on the PATH. Write ./NAME for a file in this folder";
#[cfg(not(feature = "tbp"))]
pub(crate) const WHY_MISSING: &str = "this build runs no outside bots";

#[cfg(feature = "tbp")]
pub(crate) fn exists(program: &str) -> bool {
    OutsideBot::exists(program)
}

#[cfg(not(feature = "tbp"))]
pub(crate) const fn exists(_program: &str) -> bool {
    false
}

/// The bot, with what it is called.
#[cfg(feature = "tbp")]
pub(crate) fn start(program: &str, time_a_move: Duration) -> (String, Box<dyn Bot>) {
    (OutsideBot::name_of(program), Box::new(OutsideBot::new(program, time_a_move)))
}

#[cfg(not(feature = "tbp"))]
pub(crate) fn start(program: &str, _time_a_move: Duration) -> (String, Box<dyn Bot>) {
    use chainfall_bot::Sight;
    use chainfall_rules::Buttons;

    struct Absent;

    impl Bot for Absent {
        fn needs_thought(&mut self, _: &Sight) -> bool {
            false
        }

        fn think(&mut self, _: &Sight) {}

        fn buttons(&mut self, _: &Sight) -> Buttons {
            Buttons::NONE
        }

        fn forfeit(&self) -> Option<String> {
            Some(WHY_MISSING.into())
        }
    }

    (program.into(), Box::new(Absent))
}

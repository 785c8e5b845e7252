//! Outside bots, which neither a browser nor a build without the `tbp` feature can run.

pub(crate) use side::{CAN_RUN, WHY_MISSING, exists, start};

#[cfg(all(feature = "tbp", not(target_family = "wasm")))]
mod side {
    use std::time::Duration;

    use chainfall_bot::Bot;
    use chainfall_tbp::OutsideBot;

    pub(crate) const CAN_RUN: bool = true;
    pub(crate) const WHY_MISSING: &str =
        "it is not an executable file, nor a program on the PATH. Write ./NAME for a file in this folder";

    pub(crate) fn exists(program: &str) -> bool {
        OutsideBot::exists(program)
    }

    /// The bot, with what it is called.
    pub(crate) fn start(program: &str, time_a_move: Duration) -> (String, Box<dyn Bot>) {
        (OutsideBot::name_of(program), Box::new(OutsideBot::new(program, time_a_move)))
    }
}

#[cfg(any(not(feature = "tbp"), target_family = "wasm"))]
mod side {
    use std::time::Duration;

    use chainfall_bot::{Bot, Sight};
    use chainfall_rules::Buttons;

    pub(crate) const CAN_RUN: bool = false;
    pub(crate) const WHY_MISSING: &str = "this build runs no outside bots";

    pub(crate) const fn exists(_program: &str) -> bool {
        false
    }

    pub(crate) fn start(program: &str, _time_a_move: Duration) -> (String, Box<dyn Bot>) {
        (program.into(), Box::new(Absent))
    }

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
}

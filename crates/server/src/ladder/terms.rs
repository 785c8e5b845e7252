//! The rules of rated matches.

use chainfall_core::{Catalog, MatchRequest, SavedSetup, SeatSetup, SetupError};
use chainfall_net::MAX_FIRST_TO;
use chainfall_rules::Style;
use clap::{Args, value_parser};

use super::judge::new_app;
use crate::limits::LONGEST_GAME;

/// How rated matches are played. They are versus under `classic`, with no mod.
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct RatedTerms {
    /// The rounds that take a rated match
    #[arg(long, value_name = "N", default_value_t = Self::default().rated_first_to, value_parser = value_parser!(u32).range(1..=MAX_FIRST_TO.into()))]
    pub rated_first_to: u32,
    /// Change one rule of rated matches, as the game's --set does (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    pub rated_set: Vec<String>,
}

impl Default for RatedTerms {
    fn default() -> Self {
        Self { rated_first_to: 2, rated_set: Vec::new() }
    }
}

impl RatedTerms {
    pub(super) fn draw_up(&self) -> Result<SavedSetup, SetupError> {
        let mut request = MatchRequest::default();
        request.assignments.clone_from(&self.rated_set);
        // One of each, since the rules must suit any pairing.
        request.seats = Style::ALL.map(SeatSetup::new).into();
        request.tick_limit = Some(LONGEST_GAME);
        Ok((&new_app().world().resource::<Catalog>().prepare(&request)?).into())
    }
}

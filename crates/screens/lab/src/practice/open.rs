//! Starting a session.

use std::{error::Error, sync::Arc};

use bevy::prelude::*;
use chainfall_core::{
    Boards, Catalog, MatchRequest, MatchSetup, Mode, PuyoDropSet, SeatSetup, Target, start_round,
};
use chainfall_driver::{Game, GameKind, Holder, begin_game, close_game};
use chainfall_ui::{Go, Screen, prelude::*};

use super::{Session, Source, board::SEAT, driver::LabDriver};
use crate::{saved::LabRules, words};

/// More pieces than this would be drawn too small to tell apart.
const LONGEST_PREVIEW: usize = 10;

/// A command that shows a source on the lab's board, or says why it cannot.
#[derive(Clone)]
pub(crate) struct Open(pub Source);

impl Command for Open {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(error) = open(world, self.0) {
            world.write_message(Toast(words::not_opened(Phrase::literal(error))));
        }
    }
}

impl Source {
    pub(crate) fn setup(&self, world: &World) -> Result<MatchSetup, Box<dyn Error + Send + Sync>> {
        let style = self.pages[self.index].layout.style();
        if let Some(rules) = &self.rules {
            return Ok(MatchSetup::new(rules.clone(), MatchSetup::fresh_seed(), &[style]));
        }
        let mut request =
            self.request.as_deref().or(world.get_resource::<MatchRequest>()).cloned().unwrap_or_default();
        if self.request.is_none() && request.rule_set.is_none() {
            request.rule_set = LabRules::source(world);
        }
        (request.mode, request.seats) = (Mode::VERSUS.into(), vec![SeatSetup::new(style)]);
        Ok(world.resource::<Catalog>().prepare(&request)?)
    }
}

/// A puzzle cannot be planned with a piece out of sight.
pub fn show_every_piece(setup: &mut MatchSetup, pieces: usize) {
    let (rules, waiting) =
        (Arc::make_mut(&mut setup.rules), pieces.saturating_sub(1).min(LONGEST_PREVIEW) as u32);
    (rules.puyo.next, rules.mino.next) = (rules.puyo.next.max(waiting), rules.mino.next.max(waiting));
}

/// Shows `source` on the lab's board, in place of any game.
pub(crate) fn open(world: &mut World, source: Source) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (mut setup, page) = (source.setup(world)?, source.pages[source.index].clone());
    if page.conditions.goal.is_some() {
        show_every_piece(&mut setup, page.layout.pieces());
    }
    let earlier = world.remove_resource::<Session>();
    if earlier.is_some() {
        start_round(world, setup);
    } else {
        begin_game(world, setup, Game::new(GameKind::Lab, [Holder::Person(0)]), LabDriver::default());
    }
    if let Some(mut target) = Boards::component_mut::<Target>(world, SEAT) {
        target.style = page.conditions.opponent.unwrap_or(target.style);
    }
    // Pages, previews and hints know only pairs.
    world.entity_mut(world.resource::<Boards>()[SEAT]).remove::<PuyoDropSet>();
    chainfall_sim::load(world, &page.conditions).inspect_err(|_| close_game(world))?;

    world.write_message_batch(page.omissions.iter().map(|omission| Toast(words::omission(omission))));

    let is_free = page.conditions.goal.is_none();
    // Form training starts with hints, and from one try to the next they stay as they were left.
    let is_form = source.form.is_some();
    let alike = earlier.filter(|earlier| earlier.form().is_some() == is_form);
    let hints = is_free && alike.map_or(is_form, |earlier| earlier.hints);
    let mut session =
        Session { source, hints, history: Vec::new(), present: 0, turn: default(), open_edit: None };
    session.record(world, page.layout, is_free.then_some(0), Vec::new());
    session.go_to(world, 0);
    world.insert_resource(session);

    // With no new game, the menu through which this was asked for is still open.
    [Go::out_of(Screen::LabBoard), Go::to(Screen::LabBoard)].into_iter().for_each(|go| go.apply(world));
    Ok(())
}

//! Starting a session.

use std::{error::Error, sync::Arc};

use bevy::prelude::*;
use chainfall_coach::{Drill, Layout, Page};
use chainfall_core::{Boards, Catalog, MatchRequest, MatchSetup, Mode, SeatSetup, Target, start_round};
use chainfall_driver::{Game, GameKind, Holder, begin_game, close_game};
use chainfall_rules::{Rules, Style};
use chainfall_ui::prelude::*;

use super::{Session, board::SEAT, driver::LabDriver};
use crate::{screens, words};

/// What a session shows.
#[derive(Clone)]
pub(crate) struct Source {
    /// Never empty.
    pub pages: Arc<[Page]>,
    pub index: usize,
    pub drill: Option<&'static Drill>,
    /// The rules to play by; `None` takes those of the command line.
    pub rules: Option<Arc<Rules>>,
}

impl Source {
    pub(crate) fn of_page(page: Page) -> Self {
        Self { pages: [page].into(), index: 0, drill: None, rules: None }
    }

    pub(crate) fn of_pages(pages: Vec<Page>) -> Self {
        match pages.is_empty() {
            true => Self::blank(Style::Puyo),
            false => Self { pages: pages.into(), index: 0, drill: None, rules: None },
        }
    }

    pub(crate) fn blank(style: Style) -> Self {
        Self::of_page(Page::new(Layout::empty(style)))
    }

    /// A drill is proven under `classic`, so it is played under that.
    pub(crate) fn of_drill(drill: &'static Drill) -> Self {
        let mut page = Page::new(drill.layout.clone());
        page.conditions.goal = Some(drill.goal);
        Self { drill: Some(drill), rules: Some(Rules::classic().into()), ..Self::of_page(page) }
    }

    fn setup(&self, world: &World) -> Result<MatchSetup, Box<dyn Error + Send + Sync>> {
        let style = self.pages[self.index].layout.style();
        if let Some(rules) = &self.rules {
            return Ok(MatchSetup::new(rules.clone(), MatchSetup::fresh_seed(), &[style]));
        }
        let mut request = world.get_resource::<MatchRequest>().cloned().unwrap_or_default();
        (request.mode, request.seats) = (Mode::VERSUS.into(), vec![SeatSetup::new(style)]);
        Ok(world.resource::<Catalog>().prepare(&request)?)
    }
}

/// Shows `source` on the lab's board, in place of any game.
pub(crate) fn open(world: &mut World, source: Source) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (setup, page) = (source.setup(world)?, source.pages[source.index].clone());
    let earlier = world.remove_resource::<Session>();
    if earlier.is_some() {
        start_round(world, setup);
    } else {
        begin_game(world, setup, Game::new(GameKind::Lab, [Holder::Person(0)]), LabDriver::default());
    }
    if let Some(mut target) = Boards::component_mut::<Target>(world, SEAT) {
        target.style = page.conditions.opponent.unwrap_or(target.style);
    }
    chainfall_sim::load(world, &page.conditions).inspect_err(|_| close_game(world))?;

    let is_free = page.conditions.goal.is_none();
    let hints = is_free && earlier.is_some_and(|earlier| earlier.hints);
    let mut session =
        Session { source, hints, history: Vec::new(), present: 0, turn: default(), open_edit: None };
    session.record(world, page.layout, is_free.then_some(0), Vec::new());
    session.go_to(world, 0);
    world.insert_resource(session);

    let mut stack = world.resource_mut::<Screens>();
    stack.close(screens::BOARD);
    stack.push(screens::BOARD);
    Ok(())
}

pub(crate) fn open_or_complain(world: &mut World, source: Source) {
    if let Err(error) = open(world, source) {
        world.write_message(Toast(words::not_opened(Phrase::literal(error))));
    }
}

//! Positions with their rules, to and from a link.

use std::error::Error;

use bevy::prelude::*;
use chainfall_coach::{Move, Page, PageError};
use chainfall_core::{Catalog, MatchRequest, SetupError};
use chainfall_formats::{LabPages, LinkCommand, LinkError, PageLink, ShownMove, Word};
use chainfall_rules::mino::{Landing, Spin};
use chainfall_ui::{Go, Screen};

use crate::practice::{self, Source};

/// Pages for the lab, with the rules that they are played by.
#[derive(Clone)]
pub struct Positions(pub(crate) Source);

/// Why a text holds no [`Positions`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum PositionsError {
    #[error(transparent)]
    Page(#[from] PageError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Rules(#[from] SetupError),
    #[error("it is a link to a replay, which `chainfall replay` opens")]
    Replay,
}

impl Positions {
    /// Reads one of Chainfall's links, its word, or whatever [`Page::read_all`] does. A link's options
    /// come before those of `request`.
    pub fn read(text: &str, request: &MatchRequest, catalog: &Catalog) -> Result<Self, PositionsError> {
        let (link, mut request) = (PageLink::find(text).transpose()?, request.clone());
        if let Some(link) = &link {
            request.rule_set = request.rule_set.or(link.rule_set.clone().map(Into::into));
            request.seed = request.seed.or(link.seed);
            request.mods.extend_from_slice(&link.mods);
            request.assignments.splice(..0, link.assignments.clone());
        }
        let (text, rules) = (link.as_ref().map_or(text, |link| &link.subject), catalog.rules_for(&request)?);
        if Word::Replay.unpack(text).is_some() {
            return Err(PositionsError::Replay);
        }
        let (pages, first) = match LabPages::from_word(text).transpose()? {
            None => (Page::read_all(text, &rules)?, 0),
            Some(linked) => {
                let mut pages = Page::read_all(&linked.scenarios, &rules)?;
                pages.iter_mut().zip(linked.shown).for_each(|(page, shown)| page.shown = shown.map(to_move));
                (pages, linked.first)
            }
        };
        let index = first.min(pages.len() - 1);
        Ok(Self(Source { index, request: Some(request.into()), ..Source::of_pages(pages) }))
    }

    /// As [`open_lab`](crate::open_lab).
    pub fn open(self, world: &mut World) -> Result<(), Box<dyn Error + Send + Sync>> {
        Go::to(Screen::Lab).apply(world);
        practice::open(world, self.0)
    }
}

/// How much of a source a link holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    Whole,
    OnePage,
}

/// The link to `source` with `present` in place of its open page; `None` if even that page is too long.
pub(crate) fn link_to(source: &Source, present: &Page, world: &World) -> Option<(PageLink, Extent)> {
    let entry = |page: &Page| (page.to_scenario(), page.shown.map(to_shown));
    let pages =
        source.pages.iter().enumerate().map(|(at, page)| if at == source.index { present } else { page });
    let whole = LabPages::new(pages.map(entry), source.index).to_word().map(|word| (word, Extent::Whole));
    let (word, extent) =
        whole.or_else(|| Some((LabPages::new([entry(present)], 0).to_word()?, Extent::OnePage)))?;

    let (setup, catalog) = (source.setup(world).ok()?, world.resource::<Catalog>());
    let mut link = PageLink::new(LinkCommand::Lab, word);
    link.mods.extend(
        catalog.mods_of(&setup).iter().filter(|info| !info.always_on).map(|info| info.name.to_owned()),
    );
    let in_force: Vec<_> = setup.rules.entries().collect();
    for (key, usual) in catalog.rules_like(&setup, None, Vec::new()).ok()?.entries() {
        if let Some((_, value)) = in_force.iter().find(|(it, value)| it.name == key.name && *value != usual) {
            link.assignments.push(format!("{}={}", key.name, value.to_string().replace([' ', '"'], "")));
        }
    }
    Some((link, extent))
}

fn to_shown(step: Move) -> ShownMove {
    match step {
        Move::Puyo(position) => ShownMove::Puyo(position),
        Move::Mino(landing) => ShownMove::Mino(landing.placement),
    }
}

fn to_move(shown: ShownMove) -> Move {
    match shown {
        ShownMove::Puyo(position) => Move::Puyo(position),
        ShownMove::Mino(placement) => Move::Mino(Landing::new(placement, Spin::None)),
    }
}

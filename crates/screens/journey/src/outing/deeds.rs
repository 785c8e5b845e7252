//! What the first seat has done in this round, for the stars.

use bevy::prelude::*;
use chainfall_core::{Board, BoardEvent, Cause, Hud, TickEvents};
use chainfall_driver::{AfterTick, GameStarted};
use chainfall_rules::mino::Spin;

/// The first seat's best and its firsts. A [`Feat`](crate::Feat) is judged by them.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Deeds {
    pub(crate) links: u32,
    pub(crate) lines: u32,
    pub(crate) ren: u32,
    pub(crate) t_spin: bool,
    pub(crate) back_to_back: bool,
    pub(crate) offset: bool,
    pub(crate) fever: bool,
    pub(crate) danger: bool,
    pub(crate) topped_out: bool,
}

/// Keeps the [`Deeds`]. It needs no window.
pub struct DeedsPlugin;

impl Plugin for DeedsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Deeds>()
            .add_observer(|_: On<GameStarted>, mut deeds: ResMut<Deeds>| *deeds = default())
            .add_systems(AfterTick, note_deeds);
    }
}

fn note_deeds(mut deeds: ResMut<Deeds>, boards: Query<(&Board, &TickEvents, &Hud)>) {
    for (_, events, hud) in boards.iter().filter(|(board, ..)| board.seat == 0) {
        deeds.danger |= hud.danger;
        events.iter().for_each(|&event| deeds.note(event));
    }
}

impl Deeds {
    fn note(&mut self, event: BoardEvent) {
        match event {
            BoardEvent::Popped { link, .. } => self.links = self.links.max(link),
            BoardEvent::Offset(amount) => self.offset |= amount > 0,
            BoardEvent::Custom { name: "power_up", .. } => self.fever = true,
            BoardEvent::ToppedOut => self.topped_out = true,
            BoardEvent::Scored(award) => {
                if let Cause::Clear(score) = award.cause
                    && score.clear.lines > 0
                {
                    self.lines = self.lines.max(score.clear.lines.into());
                    self.ren = self.ren.max(score.clear.ren);
                    self.t_spin |= score.clear.spin != Spin::None;
                    self.back_to_back |= score.clear.back_to_back;
                }
            }
            _ => {}
        }
    }
}

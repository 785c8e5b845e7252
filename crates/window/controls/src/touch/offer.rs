//! Which controls a finger has now.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};
use chainfall_core::{Board, Boards, Gravity, MatchSetup, Phase, Stage, Tally};
use chainfall_driver::{Game, GameKind, Holder};
use chainfall_rules::{Button, Buttons, Style};
use chainfall_ui::{OpenMenu, Pointer, Touching};

use super::{HalfTurnBy, Scheme, TouchButtons, TouchSettings, TouchSurface};
use crate::ControlMessage;

/// The touch controls to show. There are none unless touch is in use.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TouchControls {
    /// The seat that fingers play.
    pub seat: Option<usize>,
    /// Its buttons on screen. Without them it is played by gestures.
    pub buttons: Option<TouchButtons>,
    /// Whether its rules have hold.
    pub can_hold: bool,
    /// What to call the gesture for a half turn, if its rules have one: a translation key.
    pub half_turn: Option<&'static str>,
    /// The buttons that fingers are holding down.
    pub held: Buttons,
    /// Whether the game needs a pause button.
    pub can_pause: bool,
    /// Whether a finger is on that button.
    pub is_pause_pressed: bool,
}

/// As much of the first person's board as gestures depend on.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub seat: usize,
    pub style: Style,
    pub can_hold: bool,
    pub can_half_turn: bool,
    pub can_hard_drop: bool,
    pub has_piece: bool,
    pub pieces_locked: u32,
}

#[derive(SystemParam)]
pub(super) struct OwnBoard<'w, 's> {
    game: Option<Res<'w, Game>>,
    setup: Option<Res<'w, MatchSetup>>,
    seats: Option<Res<'w, Boards>>,
    boards: Query<'w, 's, (&'static Board, &'static Phase, &'static Tally, &'static Gravity)>,
}

impl OwnBoard<'_, '_> {
    pub(super) fn sight(&self) -> Option<Sight> {
        let game = self.game.as_ref().filter(|game| game.people() > 0)?;
        let seat = game.seats.iter().position(|seat| seat.holder == Holder::Person(0))?;
        let (board, phase, tally, gravity) = self.boards.get(*self.seats.as_ref()?.get(seat)?).ok()?;
        let (rules, is_mino) = (&self.setup.as_ref()?.rules, board.style == Style::Mino);
        Some(Sight {
            seat,
            style: board.style,
            can_hold: is_mino && rules.mino.hold,
            can_half_turn: is_mino && rules.mino.half_turn,
            can_hard_drop: is_mino || rules.puyo.hard_drop || gravity.0.is_none(),
            has_piece: phase.stage == Stage::Moving,
            pieces_locked: tally.pieces,
        })
    }
}

pub(super) fn offer_controls(
    window: Single<&Window, With<PrimaryWindow>>,
    (touching, settings, surface): (If<Res<Touching>>, Res<TouchSettings>, Res<TouchSurface>),
    own: OwnBoard,
    mut controls: ResMut<TouchControls>,
) {
    let sight = own.sight().filter(|_| touching.is_in_use() && !surface.is_taken);
    let has = |button| match (button, sight) {
        (Button::Hold, Some(sight)) => sight.can_hold,
        (Button::HalfTurn, Some(sight)) => sight.can_half_turn && settings.half_turn != HalfTurnBy::Off,
        (Button::HardDrop, Some(sight)) => sight.can_hard_drop,
        _ => sight.is_some(),
    };
    controls.seat = sight.map(|sight| sight.seat);
    controls.can_hold = has(Button::Hold);
    controls.half_turn = has(Button::HalfTurn).then_some(settings.half_turn.label());
    controls.buttons = (sight.is_some() && settings.scheme == Scheme::Buttons)
        .then(|| TouchButtons::lay_out(window.size(), settings.left_handed, has));
    controls.can_pause = touching.is_in_use()
        && own.game.is_some_and(|game| {
            game.kind == GameKind::Trial || chainfall_ui::Screen::pause_menu_of(game.kind).is_some()
        });
}

/// On a laptop with a touch screen, the pause button is there for the mouse too.
pub(super) fn pause_on_click(
    (pointer, menu): (Pointer, OpenMenu),
    surface: Res<TouchSurface>,
    mut messages: MessageWriter<ControlMessage>,
) {
    let click = pointer.tapped().filter(|_| !pointer.is_finger() && !menu.is_open());
    if click.zip(surface.pause).is_some_and(|(at, area)| area.contains(at)) {
        messages.write(ControlMessage::Pause);
    }
}

//! Which effect goes with what happens.

use bevy::prelude::*;
use chainfall_core::{
    Award, Benched, Board, BoardEvent, Boards, Cause, Clock, Ending, Hud, Locked, Phase, Round, Stage, Tally,
};
use chainfall_driver::{BoardMessage, Game, GameStarted, Holder, RoundEnded};
use chainfall_rules::{
    Style, TICKS_PER_SECOND,
    mino::{Clear, Spin},
    puyo,
};
use chainfall_ui::MenuSound;

use crate::{Effect, PlaySound, added::AddedSounds};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<MenuSound>()
        .init_resource::<Heard>()
        .init_resource::<AddedSounds>()
        .add_observer(forget_last_round)
        .add_observer(cue_victory)
        .add_systems(
            PostUpdate,
            (
                cue_menus,
                (cue_boards, cue_countdown, cue_danger, cue_forfeits).run_if(resource_exists::<Game>),
            ),
        );
}

/// The state that has been announced, for the cues that have no event.
#[derive(Resource, Default)]
struct Heard {
    countdown_seconds: Option<u32>,
    seats_in_danger: Vec<usize>,
    seats_forfeited: Vec<usize>,
}

fn forget_last_round(_: On<GameStarted>, mut heard: ResMut<Heard>) {
    *heard = Heard::default();
}

fn cue_menus(mut menus: MessageReader<MenuSound>, mut sounds: MessageWriter<PlaySound>) {
    sounds.write_batch(menus.read().map(|sound| {
        PlaySound::new(match sound {
            MenuSound::Change => Effect::MenuChange,
            MenuSound::Confirm => Effect::MenuAccept,
            MenuSound::Back => Effect::MenuBack,
            MenuSound::Refuse => Effect::MenuRefuse,
            _ => Effect::MenuMove,
        })
    }));
}

fn cue_boards(
    mut messages: MessageReader<BoardMessage>,
    (playing, boards): (Res<Boards>, Query<&Board>),
    added: Res<AddedSounds>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &BoardMessage { seat, event, board, .. } in messages.read() {
        let Some(board) = board.or(playing.get(seat).copied()).and_then(|board| boards.get(board).ok())
        else {
            continue;
        };
        let at_seat = |effect| match effect {
            // Every board reports these in the same tick, and in the centre those sound as one.
            Effect::Margin | Effect::SwapWarning | Effect::Swap => PlaySound::new(effect),
            _ => PlaySound::at_seat(effect, seat),
        };
        match event {
            BoardEvent::Scored(Award { cause: Cause::Clear(score), .. }) => {
                sounds.write_batch(effects_of_clear(score.clear).map(at_seat));
            }
            BoardEvent::Custom { name, value } => {
                let combo =
                    (name == "swap_combo").then(|| Effect::SwapCombo(value.try_into().unwrap_or(u32::MAX)));
                sounds.write_batch(added.effect_named(name).or(combo).map(at_seat));
            }
            _ => _ = sounds.write_batch(effect_of(event, board.style).map(at_seat)),
        }
    }
}

fn effect_of(event: BoardEvent, style: Style) -> Option<Effect> {
    Some(match event {
        BoardEvent::Shifted(_) => Effect::Shift,
        BoardEvent::Turned(_) | BoardEvent::HalfTurned => Effect::Turn,
        BoardEvent::Held => Effect::Hold,
        BoardEvent::Dropped(motion) if motion.hard_rows.is_some() => Effect::HardDrop,
        BoardEvent::Dropped(_) => Effect::SoftDrop,
        BoardEvent::Locked { piece: Locked::Puyo(..), .. } => Effect::PuyoLock,
        BoardEvent::Locked { piece: Locked::Mino(..), .. } => Effect::MinoLock,
        BoardEvent::Popped { link, .. } => Effect::Link(link),
        BoardEvent::Resolved { all_clear: true, .. } if style == Style::Puyo => Effect::AllClear,
        BoardEvent::Sent { to: Some(_), .. } => Effect::Attack,
        BoardEvent::Offset(_) => Effect::Offset,
        BoardEvent::Landed(_) if style == Style::Mino => Effect::Garbage,
        BoardEvent::Landed(jammers) if jammers as usize > puyo::WIDTH => Effect::ManyJammers,
        BoardEvent::Landed(_) => Effect::Jammers,
        BoardEvent::MarginStep => Effect::Margin,
        BoardEvent::ToppedOut => Effect::Knockout,
        _ => return None,
    })
}

fn effects_of_clear(clear: Clear) -> impl Iterator<Item = Effect> {
    [
        (clear.lines > 0, Effect::Lines(clear.lines.into())),
        (clear.spin != Spin::None, Effect::Spin),
        (clear.ren > 0, Effect::Ren(clear.ren)),
        (clear.back_to_back, Effect::BackToBack),
        (clear.perfect, Effect::AllClear),
    ]
    .into_iter()
    .filter_map(|(earned, effect)| earned.then_some(effect))
}

fn cue_countdown(clock: Res<Clock>, mut heard: ResMut<Heard>, mut sounds: MessageWriter<PlaySound>) {
    let seconds = clock.countdown.div_ceil(TICKS_PER_SECOND);
    let effect = match (heard.countdown_seconds.replace(seconds), seconds) {
        (Some(1), 0) => Effect::Go,
        (before, 1..) if before != Some(seconds) => Effect::Count,
        _ => return,
    };
    sounds.write(PlaySound::new(effect));
}

fn cue_danger(
    boards: Query<(&Board, &Hud, &Phase), Without<Benched>>,
    mut heard: ResMut<Heard>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let now: Vec<_> = boards
        .iter()
        .filter(|(_, hud, phase)| hud.danger && phase.stage != Stage::Out)
        .map(|(board, ..)| board.seat)
        .collect();
    let newly = now.iter().filter(|seat| !heard.seats_in_danger.contains(seat));
    sounds.write_batch(newly.map(|&seat| PlaySound::at_seat(Effect::Danger, seat)));
    heard.seats_in_danger = now;
}

/// A seat that gives up or drops out has no event, but the others play on and should hear it go.
fn cue_forfeits(
    round: Res<Round>,
    boards: Query<(&Board, &Phase, &Tally), Without<Benched>>,
    mut heard: ResMut<Heard>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (&Board { seat, .. }, phase, tally) in boards.iter().filter(|_| !round.is_over()) {
        if phase.stage == Stage::Out && !tally.topped_out && !heard.seats_forfeited.contains(&seat) {
            heard.seats_forfeited.push(seat);
            sounds.write(PlaySound::at_seat(Effect::Knockout, seat));
        }
    }
}

/// There is no fanfare for a player who has just lost.
fn cue_victory(ended: On<RoundEnded>, game: Res<Game>, mut sounds: MessageWriter<PlaySound>) {
    let won = match ended.0.winner {
        Some(_) => {
            let mut winners = game.seats.iter().enumerate().filter(|&(seat, _)| game.has_won(seat));
            game.people() == 0 || winners.any(|(_, winner)| matches!(winner.holder, Holder::Person(_)))
        }
        None => game.seats.len() == 1 && matches!(ended.0.ending, Ending::Goal | Ending::Limit),
    };
    if won {
        sounds.write(PlaySound::new(Effect::Victory));
    }
}

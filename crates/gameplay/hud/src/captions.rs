use bevy_ecs::prelude::*;
use chainfall_core::{
    Award, Board, BoardEvent, Caption, Cause, Hud, JammerRate, MatchSetup, MinoStreak, Target, TickEvents,
};
use chainfall_rules::{
    Style,
    attack::ClearAttack,
    mino::{Clear, Piece, Spin},
};

pub(crate) fn caption_clears(boards: Query<(&Board, &TickEvents, &mut Hud)>) {
    for (board, events, mut hud) in boards {
        hud.caption_age = (hud.caption_age + 1).min(Hud::CAPTION_TICKS);
        if hud.caption_age == Hud::CAPTION_TICKS {
            hud.captions.clear();
        }
        for event in events.iter() {
            let captions = match event {
                BoardEvent::Popped { link, .. } => vec![Caption::Chain(*link)],
                BoardEvent::Resolved { all_clear: true, .. } if board.style == Style::Puyo => {
                    vec![Caption::AllClear]
                }
                BoardEvent::Scored(Award { cause: Cause::Clear(score), .. }) => {
                    captions_of(score.clear, events)
                }
                _ => continue,
            };
            if !captions.is_empty() {
                (hud.captions, hud.caption_age) = (captions, 0);
            }
        }
    }
}

pub(crate) fn show_back_to_backs(
    setup: Res<MatchSetup>,
    boards: Query<(&MinoStreak, &Target, &JammerRate, &mut Hud)>,
) {
    for (streak, target, rate, mut hud) in boards {
        hud.back_to_backs = if streak.difficult { streak.back_to_backs } else { 0 };
        let single = { streak.0 }.record(1, Spin::None, false);
        hud.surge = ClearAttack::new(&single, target.style, rate.margin.lateness, &setup.rules).surge;
    }
}

fn captions_of(clear: Clear, events: &TickEvents) -> Vec<Caption> {
    let spin = match events.mino_lock().map_or(Piece::T, |(placement, _)| placement.piece) {
        Piece::T => Caption::TSpin(clear.spin, clear.lines),
        other => Caption::Spin(other, clear.lines),
    };
    let surge = events.attacks().find_map(|attack| attack.terms).map_or(0, |terms| terms.surge);
    let captions = [
        (clear.spin != Spin::None, spin),
        (clear.lines >= 4, Caption::FourLines),
        (clear.ren > 0, Caption::Ren(clear.ren)),
        (clear.back_to_back, Caption::BackToBack),
        (surge > 0, Caption::Surge(surge)),
        (clear.perfect, Caption::PerfectClear),
    ];
    captions.into_iter().filter_map(|(earned, caption)| earned.then_some(caption)).collect()
}

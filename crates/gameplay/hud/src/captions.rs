use bevy_ecs::prelude::*;
use chainfall_core::{Award, Board, BoardEvent, Caption, Cause, Hud, TickEvents};
use chainfall_rules::{
    Style,
    mino::{Clear, Spin},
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
                BoardEvent::Scored(Award { cause: Cause::Clear(score), .. }) => captions_of(score.clear),
                _ => continue,
            };
            if !captions.is_empty() {
                (hud.captions, hud.caption_age) = (captions, 0);
            }
        }
    }
}

fn captions_of(clear: Clear) -> Vec<Caption> {
    let captions = [
        (clear.spin != Spin::None, Caption::TSpin(clear.spin, clear.lines)),
        (clear.lines >= 4, Caption::FourLines),
        (clear.ren > 0, Caption::Ren(clear.ren)),
        (clear.back_to_back, Caption::BackToBack),
        (clear.perfect, Caption::PerfectClear),
    ];
    captions.into_iter().filter_map(|(earned, caption)| earned.then_some(caption)).collect()
}

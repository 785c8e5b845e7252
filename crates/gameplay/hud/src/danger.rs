use bevy_ecs::prelude::*;
use chainfall_core::{Hud, MatchSetup, MinoField, PuyoDropSet, PuyoField, Tray};
use chainfall_rules::{mino, puyo};

/// The warning starts with this little room left where pieces appear.
const PUYO_ROOM: u64 = 2;
const MINO_ROOM: u64 = 4;
const MINO_SPAWN_COLUMNS: std::ops::RangeInclusive<usize> = 3..=6;

pub(crate) fn warn_of_danger(
    setup: Res<MatchSetup>,
    boards: Query<(AnyOf<(&PuyoField, &MinoField)>, Has<PuyoDropSet>, &Tray, &mut Hud)>,
) {
    for ((puyos, minos), has_drop_set, tray, mut hud) in boards {
        let coming = |most: u32| tray.total().min(most.into());
        let puyo_danger = puyos.is_some_and(|field| {
            let rows = coming(setup.rules.jammer.max_fall) / puyo::WIDTH as u64;
            field.spawn_height(has_drop_set) as u64 + rows + PUYO_ROOM >= puyo::VISIBLE_HEIGHT as u64
        });
        let mino_danger = minos.is_some_and(|field| {
            let height = MINO_SPAWN_COLUMNS.map(|x| field.stack().height(x)).max().unwrap_or(0);
            height as u64 + coming(setup.rules.garbage.max_rise) + MINO_ROOM >= mino::VISIBLE_HEIGHT as u64
        });
        hud.danger = puyo_danger || mino_danger;
    }
}

//! Each board's score, rate and jammers.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};
use chainfall_core::{
    AttackLedger, Board, Boards, Hud, JammerRate, MatchSetup, MinoStreak, Phase, PuyoChain, Round, Score,
    Tally, Target, Tray,
};
use chainfall_rules::{Style, TICKS_PER_SECOND, aim::Targeting};

use crate::{BoardTable, board_table, log::describe, look};

pub(super) fn draw(ui: &mut Ui, world: &World) {
    board_table(world, ui, |table| {
        table.headline("Score", |seat| Boards::component::<Score>(world, seat).map(|score| score.0));
        let hud = |seat| Boards::component::<Hud>(world, seat);
        table.row("Clears + drops", |seat| {
            let drops = hud(seat).map(|hud| hud.drop_points.min(hud.score))?;
            Some(format!("{} + {drops}", hud(seat)?.score - drops))
        });
        add_play(table, world);
        add_rate(table, world);
        add_jammers(table, world);
        if world.resource::<Boards>().len() > 2 {
            add_party(table, world);
        }
    });
    for seat in 0..world.resource::<Boards>().len() {
        ui.scope(|ui| draw_last_clear(ui, world, seat));
    }
}

fn add_play(table: &mut BoardTable, world: &World) {
    let streak = |seat| Boards::component::<MinoStreak>(world, seat);
    table.row("Phase", |seat| {
        let Phase { stage, elapsed, duration, .. } = *Boards::component(world, seat)?;
        let timer = if duration > 0 { format!(" {elapsed}/{duration}") } else { String::new() };
        Some(format!("{stage:?}{timer}"))
    });
    table.row("Chain or REN", |seat| {
        let chain = Boards::component::<PuyoChain>(world, seat).filter(|chain| chain.links > 0);
        chain
            .map(|chain| format!("link {}", chain.links))
            .or_else(|| Some(format!("REN {}", streak(seat)?.clears.checked_sub(1)?)))
    });
    table.row("Back-to-back", |seat| {
        let Hud { back_to_backs, surge, .. } = *Boards::component(world, seat)?;
        Some(match (streak(seat)?.difficult, surge) {
            (false, _) => "no".into(),
            (true, 0) if back_to_backs == 0 => "yes".into(),
            (true, 0) => format!("× {back_to_backs}"),
            (true, _) => format!("× {back_to_backs}, surge {surge}"),
        })
    });
}

fn add_rate(table: &mut BoardTable, world: &World) {
    let rate = |seat| Boards::component::<JammerRate>(world, seat);
    table.headline("Rate in force", |seat| rate(seat).map(|rate| rate.in_force));
    table.row("Initial rate", |seat| rate(seat).map(|rate| rate.initial));
    table.row("Multiplier", |seat| rate(seat).map(|rate| format!("× {}", rate.margin.multiplier)));
    table.row("Next step in", |seat| {
        let ticks = rate(seat)?.margin.ticks_to_next_step?;
        Some(format!("{:.1} s", ticks as f64 / f64::from(TICKS_PER_SECOND)))
    });
    let late_ticks = world.resource::<MatchSetup>().rules.mino_attack.late_ticks;
    if late_ticks > 0 {
        table.row("Late multiplier", |seat| {
            Some(format!(
                "× {} / {late_ticks}",
                u64::from(late_ticks) + u64::from(rate(seat)?.margin.lateness)
            ))
        });
    }
    table.row("Carry", |seat| rate(seat).map(|rate| rate.rest));
}

fn add_jammers(table: &mut BoardTable, world: &World) {
    let ledger = |seat| Boards::component::<AttackLedger>(world, seat);
    let style = |seat| Boards::component::<Board>(world, seat).map(|board| board.style);
    table.headline("Jammers made", |seat| {
        let made = ledger(seat)?.made;
        Some(if style(seat)? == Style::Mino { describe::counted(made, "lines") } else { made.to_string() })
    });
    table.row("Offset", |seat| ledger(seat).map(|ledger| ledger.offset));
    table.row("Stored", |seat| {
        let AttackLedger { stored, lost, .. } = *ledger(seat)?;
        Some(if lost > 0 { format!("{stored} ({lost} lost)") } else { stored.to_string() })
    });
    table.row("Sent", |seat| ledger(seat).map(|ledger| ledger.sent));
    table.row("Arrived as", |seat| {
        let (target, sent) =
            (Boards::component::<Target>(world, seat)?, Boards::component::<Tally>(world, seat)?.sent);
        // Among several opponents it is a sum of both units.
        let has_one_unit = world.resource::<Boards>().len() <= 2;
        Some(if has_one_unit {
            describe::counted(sent, describe::unit(target.style))
        } else {
            sent.to_string()
        })
    });
    table.row("Waiting (ready)", |seat| {
        let tray = Boards::component::<Tray>(world, seat)?;
        Some(format!("{} ({})", tray.total(), tray.ready()))
    });
}

fn add_party(table: &mut BoardTable, world: &World) {
    let setup = world.resource::<MatchSetup>();
    let target = |seat| Boards::component::<Target>(world, seat);
    let name = |seat: usize| format!("P{}", seat + 1);
    table.row("Aims at", |seat| match setup.rules.versus.targeting {
        Targeting::Everyone => Some("all".into()),
        _ => target(seat)?.seat.map(name),
    });
    table.row("Last hit by", |seat| target(seat)?.last_hit.map(name));
    table.row("Place", |seat| world.resource::<Round>().place(seat, setup));
}

/// Always two lines, so that the plots below stay put.
fn draw_last_clear(ui: &mut Ui, world: &World, seat: usize) {
    let hud = Boards::component::<Hud>(world, seat);
    let (award, attack) = (hud.and_then(|hud| hud.last_award), hud.and_then(|hud| hud.last_attack));
    let name = award.map_or("last clear".into(), |award| describe::cause(&award.cause));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut line = |label: RichText, text: Option<String>| {
        ui.horizontal(|ui| {
            ui.label(label);
            ui.add(Label::new(text.map_or(look::muted("–"), RichText::new)).truncate());
        });
    };
    let title = RichText::new(format!("P{} {name}", seat + 1)).color(look::seat_colour(world, seat));
    line(title, award.map(|award| award.formula()));
    line(look::muted("      attack"), attack.map(|attack| describe::attack(&attack)));
}

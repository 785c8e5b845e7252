//! Which style decides Swap's rounds between equal CPUs:
//!
//! ```text
//! cargo run --workspace --example balance -- GAMES LEVEL... [KEY=VALUE]...
//! ```
//!
//! A round is put down to the style that made more of the winner's attack, in lines, over the last swap's
//! length before the knockout. What swap combos add belongs to neither.

use std::{env, error::Error};

use chainfall_app::{
    modules::{
        driver::AfterTick,
        tick::{Benched, MAX_SEATS},
    },
    prelude::{rules::TICKS_PER_SECOND, *},
};
use chainfall_swap::SwapPlugin;

/// Each attack of the round as it was made, before it was passed on.
#[derive(Resource, Default)]
struct Log {
    made: Vec<Made>,
    swaps: u32,
    /// Swaps after which the seat's benched board cleared something.
    clears_behind: u32,
    has_cleared_behind: [bool; MAX_SEATS],
    combos: u32,
}

struct Made {
    tick: u64,
    seat: usize,
    /// `None` for a combo's bonus.
    style: Option<Style>,
    lines: f64,
}

fn note_attacks(
    mut log: ResMut<Log>,
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    boards: Query<(&Board, &TickEvents)>,
) {
    for (board, events) in boards {
        let unit = if board.style == Style::Puyo { setup.rules.number("swap.jammers_per_line") } else { 1 };
        for attack in events.attacks() {
            let style = attack.conversion.map(|_| board.style);
            log.made.push(Made {
                tick: clock.elapsed,
                seat: board.seat,
                style,
                lines: attack.amount as f64 / f64::from(unit),
            });
        }
    }
}

fn note_swaps(mut log: ResMut<Log>, boards: Query<(&Board, &TickEvents, Has<Benched>)>) {
    for (board, events, is_benched) in boards {
        for event in events.iter() {
            match event {
                BoardEvent::Custom { name: "swap", .. } => {
                    log.swaps += 1;
                    log.has_cleared_behind[board.seat] = false;
                }
                BoardEvent::Custom { name: "swap_combo", value: 1 } => log.combos += 1,
                BoardEvent::Resolved { cleared: 1.., .. }
                    if is_benched && !log.has_cleared_behind[board.seat] =>
                {
                    log.has_cleared_behind[board.seat] = true;
                    log.clears_behind += 1;
                }
                _ => {}
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (rules, numbers): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|argument| argument.contains('='));
    let (games, levels) = numbers.split_first().ok_or("give the number of games, and one or more levels")?;
    let logger = |app: &mut App| {
        let note_attacks = note_attacks.in_set(TickSystems::AdjustAttack);
        app.init_resource::<Log>().add_systems(FixedUpdate, note_attacks).add_systems(AfterTick, note_swaps);
    };
    let mut rig = TestRig::new((SwapPlugin, logger)).with_mode("swap");
    rig.request.assignments = rules;
    levels.iter().try_for_each(|level| measure(&mut rig, games.parse()?, level))
}

fn measure(rig: &mut TestRig, games: u64, level: &str) -> Result<(), Box<dyn Error>> {
    let seat = format!("puyo:cpu{level}");
    let (mut decided, mut lost_in, mut made, mut ticks) = ([0; 2], [0; 2], [0.0; 3], 0);
    rig.app.insert_resource(Log::default());
    for seed in 1..=games {
        rig.request.seed = Some(seed);
        let result = rig.play(&[&seat, &seat])?;
        let period = rig.app.world().resource::<MatchSetup>().rules.number("swap.seconds") * TICKS_PER_SECOND;
        let attacks = std::mem::take(&mut rig.app.world_mut().resource_mut::<Log>().made);
        attacks
            .iter()
            .for_each(|attack| made[attack.style.map_or(2, |style| style as usize)] += attack.lines);
        ticks += result.ticks;
        let Some(winner) = result.winner.map(|seat| seat - 1) else { continue };
        let [puyo, mino] = Style::ALL.map(|style| {
            let is_late = |attack: &&Made| attack.tick + u64::from(period) > result.ticks;
            let own = attacks.iter().filter(|attack| (attack.seat, attack.style) == (winner, Some(style)));
            own.filter(is_late).map(|attack| attack.lines).sum::<f64>()
        });
        decided[usize::from(mino > puyo)] += 1;
        lost_in[rig.board::<Board>(1 - winner).ok_or("a seat has no board")?.style as usize] += 1;
    }
    let log = rig.app.world().resource::<Log>();
    let [puyo, mino, bonus] = made.map(|lines| 100.0 * lines / made.iter().sum::<f64>());
    let per_swap = |count: u32| 100 * count / log.swaps.max(1);
    println!(
        "level {level}: decided by puyo {} mino {}; lost on puyo {} mino {}; attack by puyo {puyo:.0}% mino {mino:.0}% \
         combos {bonus:.0}%; a clear behind {}% of swaps, a combo {}%; {} s a round",
        decided[0],
        decided[1],
        lost_in[0],
        lost_in[1],
        per_swap(log.clears_behind),
        per_swap(log.combos),
        ticks / games.max(1) / u64::from(TICKS_PER_SECOND),
    );
    Ok(())
}

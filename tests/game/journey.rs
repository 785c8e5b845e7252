//! The Journey's duels and the rival, with CPUs standing in for players. `docs/contributing/balance.md` has the results.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{env, fs, path::Path};

use chainfall::{cast::Cast, prelude::*};
use chainfall_bot::Dial;
use chainfall_core::{Clock, MatchSetup};
use chainfall_driver::{Game, Role, play_to_end};
use chainfall_journey::{Bout, Deeds, DeedsPlugin, Duel, Feat, Stage, rating};
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_seats::{LocalGame, Occupant, SeatSpec, Thinking};

/// A round that lasts longer is lost.
const MOST_SECONDS: u64 = 420;

struct Bench(TestRig);

impl Bench {
    fn new() -> Self {
        Self(TestRig::new((chainfall_fever::FeverPlugin, chainfall_swap::SwapPlugin, DeedsPlugin)))
    }

    fn plain(&self, style: Style, dial: u16) -> String {
        Role::at(self.0.app.world().resource::<Cast>().stand_in(style, Dial::new(dial)).name(), dial)
            .to_string()
    }

    fn wins(&mut self, mut game: LocalGame, seed: u64) -> bool {
        (game.request.seed, game.request.tick_limit) =
            (Some(seed), Some(MOST_SECONDS * u64::from(TICKS_PER_SECOND)));
        game.seating.thinking = Thinking::Inline;
        let world = self.0.app.world_mut();
        game.begin(world).unwrap();
        play_to_end(world);
        world.resource::<Game>().has_won(0)
    }

    /// Which stars `role` earns.
    fn stars(&mut self, duel: &Duel, style: Style, role: &str, seed: u64) -> [bool; 3] {
        let has_won = self.wins(duel.game(Occupant::NamedCpu(role.into()), style, self.0.app.world()), seed);
        let world = self.0.app.world();
        let [second, third] =
            duel.feats.map(|it| it.is_among(world.resource::<Deeds>(), world.resource::<Clock>().seconds()));
        [has_won, has_won && second, has_won && third]
    }

    /// Plays on until each star that is not yet `earned` has been, with stronger CPUs of fitting habits.
    fn hunt(&mut self, duel: &Duel, style: Style, level: u16, mut earned: [bool; 3]) -> [bool; 3] {
        for seed in 1000..1030 {
            let Some(missing) = earned.iter().position(|has| !has) else { break };
            let dial = (level + 100 + 50 * (seed as u16 % 4)).min(500);
            let role = match missing.checked_sub(1).map(|index| duel.feats[index]) {
                Some(Feat::TSpin) => Role::at("kiri", dial).to_string(),
                Some(Feat::Ren(_)) => Role::at("cinder", dial).to_string(),
                Some(Feat::Lines(_)) => Role::at("floe", dial).to_string(),
                Some(Feat::Offset | Feat::Fever) if seed % 2 == 0 => Role::at("burr", dial).to_string(),
                _ => self.plain(style, dial),
            };
            let stars = self.stars(duel, style, &role, seed);
            earned = std::array::from_fn(|star| earned[star] || stars[star]);
        }
        earned
    }
}

fn level_of(duel: &Duel) -> u16 {
    Role::of(&duel.rivals[0]).strength.unwrap()
}

fn setting<T: std::str::FromStr>(name: &str, usual: T) -> T {
    env::var(name).ok().and_then(|value| value.parse().ok()).unwrap_or(usual)
}

#[test]
fn every_duel_can_be_begun_as_its_map_has_it() {
    let mut bench = Bench::new();
    let world = bench.0.app.world_mut();
    for style in Style::ALL {
        let mut modes = Vec::new();
        for duel in Stage::all(style).iter().filter_map(|stage| stage.duel.as_ref()) {
            duel.game(Occupant::Person, style, world).begin(world).unwrap();
            let setup = world.resource::<MatchSetup>();
            assert_eq!(setup.team(1) == setup.team(0), duel.ally.is_some());
            modes.push((setup.mode.clone(), setup.seats.len()));
        }
        for kind in [("versus", 2), ("versus", 4), ("fever", 2), ("swap", 2)] {
            assert!(modes.contains(&(kind.0.into(), kind.1)), "{style}: {kind:?}");
        }
    }
}

#[test]
fn in_fever_a_character_brings_its_profile() {
    let mut rig = Bench::new().0.with_mode("fever");
    rig.request.piece_limit = Some(1);
    rig.play(&["puyo:cpu=zizz@1", "puyo:cpu=oona@1", "puyo:cpu1"]).unwrap();
    let seats = &rig.app.world().resource::<MatchSetup>().seats;
    let profiles: Vec<_> =
        seats.iter().map(|seat| seat.options.get("profile").map_or("steady", String::as_str)).collect();
    assert_eq!(profiles, ["spark", "tower", "steady"]);
}

#[test]
fn every_star_of_the_first_worlds_duels_can_be_earned() {
    let mut bench = Bench::new();
    for style in Style::ALL {
        for duel in Stage::all(style)[..7].iter().filter_map(|stage| stage.duel.as_ref()) {
            assert_eq!(bench.hunt(duel, style, level_of(duel), [false; 3]), [true; 3], "{duel:?}");
        }
    }
}

/// For each duel, the dial at which the plain CPU wins half. It reads the maps as they are on disk.
#[test]
#[ignore = "plays some thousand games"]
fn survey() {
    let (games, only) = (setting("SURVEY_GAMES", 40), setting("SURVEY_ONLY", String::new()));
    let (mut bench, first_seed) = (Bench::new(), setting("SURVEY_SEED", 0));
    for style in Style::ALL {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/journey/{style}.toml"));
        for stage in Stage::read_all(&fs::read_to_string(file).unwrap()).unwrap() {
            let name = format!("{style}/{}", stage.id);
            let Some(duel) = stage.duel.filter(|_| only.split(',').any(|wanted| name.starts_with(wanted)))
            else {
                continue;
            };
            let (mut dial, mut tried, mut earned) = (level_of(&duel), Vec::new(), [false; 3]);
            for game in 0..games {
                let stars = bench.stars(&duel, style, &bench.plain(style, dial), first_seed + game);
                earned = std::array::from_fn(|star| earned[star] || stars[star]);
                tried.push((dial, stars[0]));
                let step = (240 / (game as u16 + 4)).max(10);
                dial = if stars[0] { dial.saturating_sub(step) } else { (dial + step).min(500) };
            }
            let settled = &tried[tried.len() / 3..];
            let dial = settled.iter().map(|&(dial, _)| f64::from(dial)).sum::<f64>() / settled.len() as f64;
            let wins = settled.iter().filter(|(_, has_won)| *has_won).count();
            let stars = bench.hunt(&duel, style, dial as u16, earned);
            println!(
                "{name} {} needs {:.2} ({wins} of {}) stars {stars:?}",
                duel.rivals[0],
                dial / 100.0,
                settled.len()
            );
            assert!(stars == [true; 3] || !only.is_empty(), "{name}");
        }
    }
}

/// Fixed CPUs meet the rival, who starts where it does for a newcomer.
#[test]
#[ignore = "plays some thousand games"]
fn rival_survey() {
    let (runs, only) = (setting("SURVEY_RUNS", 5), setting("SURVEY_ONLY", String::new()));
    let mut bench = Bench::new();
    for seat in [
        "puyo:cpu1",
        "puyo:cpu2",
        "puyo:cpu=zizz@3",
        "puyo:cpu4",
        "mino:cpu1",
        "mino:cpu=floe@2",
        "mino:cpu3",
        "mino:cpu4",
    ] {
        if !seat.starts_with(&only) {
            continue;
        }
        let player: SeatSpec = seat.parse().unwrap();
        let (style, mut won_late, mut levels) = (player.style, 0, Vec::new());
        for run in 0..runs {
            let mut bouts = Vec::new();
            for at in 0..35 {
                let level = rating(&bouts, Dial::new(50)).hundredths();
                let seats = vec![player.clone(), SeatSpec::named_cpu(style, &bench.plain(style, level))];
                let won = bench.wins(LocalGame::new(Default::default(), seats), 100 * run + at);
                bouts.push(Bout { style, level, won, at });
            }
            levels.push(bouts[15].level);
            won_late += bouts[15..].iter().filter(|bout| bout.won).count() as u64;
        }
        println!("{seat}: {won_late} of {} after the 15th; the 16th was against {levels:?}", 20 * runs);
        assert!((40..=60).contains(&(5 * won_late / runs)), "{seat}");
    }
}

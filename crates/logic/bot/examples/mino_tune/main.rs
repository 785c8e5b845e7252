//! Trains the mino CPU's network on its own play. `docs/contributing/tuning.md` has the method.
//!
//! ```text
//! cargo run --release -p chainfall_bot --example mino_tune -- out=new.weights lessons=1000000
//! ```
//!
//! Further settings: `from=FILE` goes on from those weights, `width` is the beam's, `rate` and
//! `last_rate` are the first and last learning rates, `seed` picks the games, and `rules` names a built-in
//! rule set. One game alone and one against puyo take turns with so many `fights` between minos.
//! With `only=duels` it trains the network and the sieve for nothing but such fights, under the file's tactics.
//! `tactics=N/N/...` first replaces those. With `duels=N` it tunes the tactics instead of the network, or
//! with `against=FILE` just counts the wins against other weights.
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

mod duel;
mod learner;
mod tactics;

use std::{collections::BTreeMap, env, error::Error, fs, iter, process::ExitCode, str::FromStr, sync::Arc};

use chainfall_bot::mino::training::{Network, Practice, play_alone_under};
use chainfall_rules::{Rng, Rules, Style, ruleset::BUILT_IN};
use learner::Learner;

/// The most lessons that are remembered. Older ones came from a weaker player.
const MEMORY: usize = 400_000;
/// Remembered lessons that are gone over for each new one.
const REVISIONS: usize = 8;
/// Lessons between two updates of the network that plays.
const BATCH: usize = 500;
/// The searches that teach the sieve after each batch. They are as wide as those of lessons and of play.
const SIEVE_WIDTHS: [usize; 5] = [6, 6, 12, 32, 128];
const UNFIT: &str = "the weights do not fit this network";

fn main() -> ExitCode {
    tune().inspect_err(|cause| eprintln!("error: {cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

struct Settings(BTreeMap<String, String>);

impl Settings {
    fn from_arguments() -> Result<Self, String> {
        let split = |word: String| match word.split_once('=') {
            Some((key, value)) => Ok((key.to_owned(), value.to_owned())),
            None => Err(format!("`{word}` is not KEY=VALUE")),
        };
        env::args().skip(1).map(split).collect::<Result<_, _>>().map(Self)
    }

    fn take<T: FromStr>(&mut self, key: &str, default: T) -> Result<T, String> {
        let parse = |value: String| value.parse().map_err(|_| format!("`{value}` is no value for {key}"));
        self.0.remove(key).map_or(Ok(default), parse)
    }
}

fn tune() -> Result<(), Box<dyn Error>> {
    let mut settings = Settings::from_arguments()?;
    let (out, from) =
        (settings.take("out", String::from("mino.weights"))?, settings.take("from", String::new())?);
    let (lessons, width) = (settings.take("lessons", 100_000)?, settings.take("width", 5)?);
    let (first_rate, last_rate) = (settings.take("rate", 0.001f32)?, settings.take("last_rate", 0.0002f32)?);
    let fights = usize::from(settings.take("fights", 2u8)?);
    let duels = settings.take("duels", 0)?;
    let (against, changes) =
        (settings.take("against", String::new())?, settings.take("tactics", String::new())?);
    let changes = changes.split_terminator('/').map(str::parse).collect::<Result<Vec<i16>, _>>()?;
    let only_duels = match settings.take("only", String::new())?.as_str() {
        "" => false,
        "duels" => true,
        other => return Err(format!("`{other}` is no value for only").into()),
    };
    let seed = settings.take("seed", 1u64 << 32)?;
    let (mut rules, name) = (Rules::classic(), settings.take("rules", String::from("classic"))?);
    let (_, text) =
        BUILT_IN.iter().find(|(known, _)| *known == name).ok_or("no such rule set is built in")?;
    rules.apply_toml(&name, text)?;
    if let Some(key) = settings.0.keys().next() {
        return Err(format!("unknown setting `{key}`").into());
    }

    let mut rng = Rng::new(seed, "tuner");
    let mut learner = match from.as_str() {
        "" => Learner::blank(&mut rng),
        path => Learner::from_bytes(&fs::read(path)?).ok_or(UNFIT)?,
    };
    let weights = tactics::replaced(&learner.publish(0.0), &changes);
    if !changes.is_empty() {
        learner = Learner::from_bytes(&weights).ok_or(UNFIT)?;
    }
    if !against.is_empty() {
        let [own, other] =
            [weights, fs::read(against)?].map(|bytes| Network::from_bytes(&bytes).ok_or(UNFIT));
        let [won, lost] = duel::series([&own?, &other?], &Arc::new(rules), width, seed, duels);
        println!("won {won}, lost {lost}");
        return Ok(());
    }
    if duels > 0 {
        return Ok(fs::write(&out, tactics::tune(&weights, &rules, duels, width, seed).ok_or(UNFIT)?)?);
    }
    let opponents = [None, Some(Style::Puyo)].into_iter().chain(iter::repeat_n(Some(Style::Mino), fights));
    let mut games: Vec<_> = match only_duels {
        true => (seed..).take(4).map(|seed| Practice::for_duels(rules.clone(), seed)).collect(),
        false => {
            (seed..).zip(opponents).map(|(seed, style)| Practice::under(rules.clone(), style, seed)).collect()
        }
    };
    let game_count = games.len();
    let (mut memory, mut error, mut value) = (Vec::new(), 0.0, 0.0);
    let batches = lessons / BATCH;
    let report_every = batches.div_ceil(10).max(1);
    for batch in 0..=batches {
        let weights = learner.publish(if from.is_empty() && batch < 100 { 0.5 } else { 0.05 });
        let network = Network::from_bytes(&weights).ok_or(UNFIT)?;
        if batch > 0 && batch % report_every == 0 || batch == batches {
            let losses: Vec<_> = games.iter_mut().map(|game| std::mem::take(&mut game.losses)).collect();
            let [error, value] =
                [&mut error, &mut value].map(|sum| std::mem::take(sum) / (report_every * BATCH) as f32);
            print!("{} lessons: error {error:.3}, value {value:.0}, losses {losses:?}", batch * BATCH);
            if only_duels {
                println!();
            } else {
                let (attack, lost, _) = play_alone_under(&rules, &network, seed, 2000, 8);
                println!("; alone {:.3} a piece, {lost} lost", f64::from(attack) / 2000.0);
            }
            fs::write(&out, &weights)?;
        }
        let rate = first_rate * (last_rate / first_rate).powf(batch as f32 / batches as f32);
        for width in SIEVE_WIDTHS.into_iter().filter(|_| only_duels && batch < batches) {
            let game = &mut games[rng.below(game_count as u32) as usize];
            game.glances(&network, width, |marks, was_kept| learner.learn_sieve(marks, was_kept));
        }
        for count in batch * BATCH..lessons.min((batch + 1) * BATCH) {
            let game = &mut games[count % game_count];
            let (plan, lesson) = (game.plan(), game.lesson(&network, width));
            error += learner.learn(plan, &lesson, 0, rate);
            value += lesson[0].value as f32;
            match memory.get_mut(count % MEMORY) {
                Some(oldest) => *oldest = (plan, lesson),
                None => memory.push((plan, lesson)),
            }
            // While the player is young it changes fast, so only the newer half of its past is used.
            let span = if from.is_empty() { count / 2 } else { count }.min(memory.len() - 1);
            for revision in 0..REVISIONS.min(span) {
                let (plan, lesson) = &memory[(count - rng.below(span as u32) as usize) % MEMORY];
                learner.learn(*plan, lesson, revision % 2, rate);
            }
        }
    }
    Ok(())
}

use chainfall_net::Decision;
use chainfall_relay::{Contest, Pass, Placing};

use super::*;
use crate::limits::{LISTED, REMEMBERED_MATCHES};

const NOW: Moment = 20_000 * DAY + 60;
const FIRST_WINS: Decision = Decision { winner: Some(0), wins: [2, 1] };

fn pass(name: &str) -> Pass {
    Pass(format!("secret of {name}"))
}

fn refusal<T: std::fmt::Debug>(result: Result<T>) -> Refusal {
    match result {
        Err(Error::Refused(why)) => why,
        other => panic!("{other:?} is no refusal"),
    }
}

impl Records {
    fn add(&self, name: &str) -> PlayerId {
        self.sign_in(&pass(name), name, NOW, || true).unwrap().id
    }

    fn play(&self, player: PlayerId, contest: Contest, result: u32, opening: u8) -> Result<Placing> {
        let proof = Proof { result, replay: format!("replay of {result}"), opening: Some([opening; 32]) };
        self.enter(self.give_attempt(player, contest, NOW)?, &proof, NOW)
    }

    fn board(&self, contest: Contest) -> Vec<(String, u64)> {
        self.entries(contest, NOW).unwrap().into_iter().map(|entry| (entry.name, entry.result)).collect()
    }
}

#[test]
fn a_name_belongs_to_one_key() {
    let records = Records::in_memory().unwrap();
    let sign_in = |who: &str, name: &str| records.sign_in(&pass(who), name, NOW, || who != "late");
    let ann = records.add("Ann");
    assert_eq!(
        ["ANN", "Аnn\u{200B}", "?!"].map(|name| refusal(sign_in("Bo", name))),
        [Refusal::NameInUse, Refusal::NameInUse, Refusal::BadName]
    );
    assert_eq!(refusal(sign_in("late", "Cy")), Refusal::TooMany);
    assert_eq!(sign_in("Ann", " ").map(|it| (it.id, it.standing.name)).unwrap(), (ann, "Ann".into()));
    assert!(sign_in("Bo", "").unwrap().standing.name.starts_with("Player "));
    assert_eq!(sign_in("Ann", "'); DROP --\u{202E}<b>").unwrap().standing.name, "'); DROP --<b>");
    assert_eq!(sign_in("Bo", "ann").unwrap().standing.name, "ann");
}

#[test]
fn a_match_moves_both_ratings_by_glicko_2_and_is_remembered() {
    let records = Records::in_memory().unwrap();
    let seats = ["Ann", "Bo", "Idle"].map(|name| records.add(name));
    let after = records.record_match([seats[0], seats[1]], FIRST_WINS, NOW).unwrap();
    assert_eq!(after.each_ref().map(|it| (it.rating, it.games)), [(1662, 1), (1338, 1)]);
    assert_eq!(records.ratings().unwrap(), after);
    let bo = records.career(&pass("Bo")).unwrap().unwrap();
    let past = &bo.history[0];
    assert_eq!(
        (bo.rank, past.opponent.as_deref(), past.won, past.rounds, past.change),
        (Some(2), Some("Ann"), Some(false), [1, 2], -162)
    );

    let change_at = |now| {
        records.record_match([seats[0], seats[1]], Decision { winner: None, wins: [1, 1] }, NOW).unwrap();
        records.record_match([seats[0], seats[1]], FIRST_WINS, now).unwrap();
        records.career(&pass("Ann")).unwrap().unwrap().history[0].change
    };
    let settled = (0..30).fold(0, |_, _| change_at(NOW));
    assert!(
        (1..20).contains(&settled) && change_at(NOW + 365 * DAY) > 2 * settled,
        "a year away makes it unsure"
    );
    assert_eq!(records.career(&pass("Ann")).unwrap().unwrap().history.len(), REMEMBERED_MATCHES as usize);
}

#[test]
fn a_deleted_or_banned_player_is_on_no_list() {
    let records = Records::in_memory().unwrap();
    let [ann, bo] = ["Ann", "Bo"].map(|name| records.add(name));
    records.record_match([ann, bo], FIRST_WINS, NOW).unwrap();
    records.play(ann, Contest::Sprint, 900, 0).unwrap();
    let entry = records.entries(Contest::Sprint, NOW).unwrap()[0].id;
    let is_seen = || {
        let bo = records.career(&pass("Bo")).unwrap().unwrap();
        let places = [
            records.ratings().unwrap().len() > 1,
            !records.board(Contest::Sprint).is_empty(),
            records.replay(entry).is_ok(),
        ];
        assert_eq!(places, [bo.history[0].opponent.is_some(); 3]);
        places[0]
    };
    records.set_banned(ann, true).unwrap();
    assert!(!is_seen());
    assert_eq!(refusal(records.sign_in(&pass("Ann"), "Other", NOW, || true)), Refusal::Banned);
    assert_eq!(refusal(records.sign_in(&pass("Cy"), "Ann", NOW, || true)), Refusal::NameInUse);
    records.set_banned(ann, false).unwrap();
    assert!(is_seen());
    records.forget(ann).unwrap();
    assert!(!is_seen() && records.career(&pass("Ann")).unwrap().is_none());
}

#[test]
fn a_leaderboard_keeps_each_players_best_and_only_so_many() {
    let records = Records::in_memory().unwrap();
    let [ann, bo] = ["Ann", "Bo"].map(|name| records.add(name));
    let games = [(ann, 900), (bo, 900), (bo, 950), (bo, 800)];
    let placings = games.map(|(player, ticks)| records.play(player, Contest::Sprint, ticks, 0).unwrap());
    assert_eq!(
        placings,
        [Placing::Entered(1), Placing::Entered(2), Placing::NotTheirBest(2), Placing::Entered(1)]
    );
    assert_eq!(records.board(Contest::Sprint), [("Bo".into(), 800), ("Ann".into(), 900)]);

    for score in 1..=LISTED + 1 {
        let placing = records.play(records.add(&format!("No. {score}")), Contest::ScorePuyo, 10 * score, 0);
        assert_eq!(placing.unwrap(), Placing::Entered(1));
    }
    assert_eq!(records.play(ann, Contest::ScorePuyo, 15, 0).unwrap(), Placing::TooLow);
    assert_eq!(records.board(Contest::ScorePuyo).last(), Some(&("No. 2".into(), 20)));
}

#[test]
fn a_seed_is_for_one_player_once_and_for_half_an_hour() {
    let records = Records::in_memory().unwrap();
    let [ann, bo] = ["Ann", "Bo"].map(|name| records.add(name));
    let seed = records.give_attempt(ann, Contest::Sprint, NOW).unwrap().attempt().seed;
    for (player, seed, now) in
        [(bo, seed, NOW), (ann, seed ^ 1, NOW), (ann, seed + (1 << 32), NOW), (ann, seed, NOW + 1801)]
    {
        assert_eq!(refusal(records.find_attempt(player, seed, now)), Refusal::NoAttempt);
    }
    let (sitting, proof) = (
        records.find_attempt(ann, seed, NOW + 1800).unwrap(),
        Proof { result: 1, replay: String::new(), opening: None },
    );
    records.enter(sitting, &proof, NOW).unwrap();
    assert_eq!(refusal(records.enter(sitting, &proof, NOW)), Refusal::NoAttempt);
}

#[test]
fn a_day_has_one_seed_and_a_copy_of_anothers_game_is_refused() {
    let records = Records::in_memory().unwrap();
    let [ann, bo] = ["Ann", "Bo"].map(|name| records.add(name));
    let [today, same, next] = [(ann, NOW), (bo, NOW + 80_000), (ann, NOW + DAY)]
        .map(|(player, now)| records.give_attempt(player, Contest::Daily, now).unwrap().attempt());
    assert!(today == same && today.seed != next.seed && today.style != next.style);
    records.play(ann, Contest::Daily, 100, 1).unwrap();
    records.play(ann, Contest::Daily, 200, 2).unwrap();
    assert_eq!(refusal(records.play(bo, Contest::Daily, 300, 1)), Refusal::Copied);
    assert_eq!(records.play(ann, Contest::Daily, 300, 1).unwrap(), Placing::Entered(1));
    assert!(records.entries(Contest::Daily, NOW + DAY).unwrap().is_empty());

    records.play(bo, Contest::Sprint, 900, 0).unwrap();
    records.tidy(NOW + 31 * DAY).unwrap();
    assert!(records.board(Contest::Daily).is_empty() && records.player(&pass("Ann")).unwrap().is_none());
    assert_eq!(records.board(Contest::Sprint).len(), 1);
}

#[test]
fn a_migration_runs_once_and_whole_and_a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let open = |more: &[&str]| {
        Records::migrate(Connection::open(folder.path().join(FILE))?, &[MIGRATIONS, more].concat())
    };
    Records::open(folder.path()).unwrap().add("Ann");
    let rename = "UPDATE players SET name = name || '!'";
    assert!(open(&[rename, "nonsense"]).is_err());
    for _ in 0..2 {
        assert_eq!(open(&[rename]).unwrap().player(&pass("Ann")).unwrap().unwrap().standing.name, "Ann!");
    }
    assert!(Records::open(folder.path()).err().unwrap().contains("from a newer server"));
}

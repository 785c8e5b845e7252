//! Ratings and leaderboards, asked for as the game does.

use std::{fs, task::Poll, thread, time::Duration};

use bevy_app::App;
use chainfall_core::{Edit, MatchRequest};
use chainfall_driver::{DriverPlugin, Holder, apply_edit, close_game, play_to_end, run_driver};
use chainfall_modes::ModesPlugin;
use chainfall_net::{Entrant, Relay, Room, Ruling, play_next_round};
use chainfall_relay::{
    Attempt, Contest, Fault, Inquiry, Key, Notice, Pass, Placing, Question, RELEASE, Refusal, Request,
    Standing,
};
use chainfall_replay::{RecordTo, Recording, Replay, ReplayPlugin};
use chainfall_rules::Rng;
use chainfall_seats::{LocalGame, Thinking};

use crate::rig::Server;

fn app() -> App {
    chainfall_gameplay::headless_app(|app| {
        app.add_plugins((DriverPlugin, ModesPlugin, ReplayPlugin)).insert_resource(RecordTo::Memory);
    })
}

fn wait<T>(mut inquiry: Inquiry<T>) -> Result<T, Refusal> {
    loop {
        match inquiry.poll() {
            Poll::Ready(Ok(answer)) => return Ok(answer),
            Poll::Ready(Err(Fault::Refused(why))) => return Err(why),
            Poll::Ready(Err(fault)) => panic!("{fault}"),
            Poll::Pending => thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// A CPU's game, whose request has been `altered`, and which is `played` so.
fn game(
    attempt: &Attempt,
    altered: fn(&mut MatchRequest),
    played: fn(&mut bevy_ecs::world::World),
) -> Replay {
    let (mut app, mut request) = (app(), MatchRequest::default());
    (request.mode, request.seed) = (attempt.mode.clone(), Some(attempt.seed));
    altered(&mut request);
    let mut game = LocalGame::new(request, vec![format!("{}:cpu3", attempt.style).parse().unwrap()]);
    game.seating.thinking = Thinking::Inline;
    game.begin(app.world_mut()).unwrap();
    played(app.world_mut());
    app.world().resource::<Recording>().replay().clone()
}

fn honest(attempt: &Attempt) -> String {
    game(attempt, |_| {}, play_to_end).to_word().unwrap()
}

impl Server {
    fn at(&self) -> chainfall_relay::Server {
        format!("http://{}", self.address).parse().unwrap()
    }

    fn attempt(&self, key: &Key, name: &str, contest: Contest) -> Result<Attempt, Refusal> {
        wait(Inquiry::attempt(&self.at(), key, name, contest))
    }

    fn submit(&self, key: &Key, attempt: &Attempt, replay: &str) -> Result<Placing, Refusal> {
        wait(Inquiry::submit(&self.at(), key, attempt.seed, replay.into()))
    }

    fn names(&self, contest: Contest) -> Vec<String> {
        wait(Inquiry::entries(&self.at(), contest)).unwrap().into_iter().map(|entry| entry.name).collect()
    }

    fn ratings(&self) -> Vec<Standing> {
        serde_json::from_str(self.get("/api/ratings").split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn queue(&self, pass: &str, name: &str) -> crate::rig::Client {
        self.ask(Request::Queue { pass: Pass(pass.into()), name: name.into(), release: RELEASE.into() })
    }
}

fn keys<const N: usize>() -> [Key; N] {
    [(); N].map(|()| Key::draw().unwrap())
}

#[test]
fn a_result_that_has_been_told_survives_a_kill_and_no_secret_is_on_disk() {
    let arguments = ["--rated-first-to", "1", "--rated-set", "jammer.margin_seconds=0"];
    let (server, keys) = (Server::start(&arguments), keys::<2>());
    let play = |key: &Key, name: &str, seat: &str| {
        let (mut app, mut entrant) = (app(), Entrant::new("Anyone", seat.parse().unwrap()));
        entrant.seating.thinking = Thinking::Inline;
        app.insert_resource(Room::rated(Relay::queue(&server.at(), key, name), Relay::HOST, entrant));
        while play_next_round(app.world_mut(), true, drop).unwrap().is_some() {}
        app.world().resource::<Room>().stakes().unwrap().ruling.clone()
    };
    let told = thread::scope(|scope| {
        scope.spawn(|| play(&keys[0], "<b>\"ぷよ\"</b>", "puyo:cpu3"));
        play(&keys[1], "Bo", "mino")
    });
    let attempt = server.attempt(&keys[1], "", Contest::Sprint).unwrap();
    assert_eq!(server.submit(&keys[1], &attempt, &honest(&attempt)), Ok(Placing::Entered(1)));

    let server = server.crash(&arguments);
    let Some(Ruling::Counted { winner: Some(winner), standings }) = told else { panic!("{told:?}") };
    assert_eq!(server.ratings(), [standings[winner].clone(), standings[1 - winner].clone()]);
    assert_eq!((&*standings[winner].name, standings[winner].rating), ("<b>\"ぷよ\"</b>", 1662));
    assert_eq!(server.names(Contest::Sprint), ["Bo"]);
    assert_eq!(wait(Inquiry::career(&server.at(), &keys[1])).unwrap().unwrap().history[0].won, Some(false));

    let files = fs::read_dir(server.folder.path().join("chainfall-data")).unwrap();
    let stored: String = files
        .map(|file| String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned())
        .collect();
    assert!(
        stored.contains("ぷよ")
            && !stored.contains(&keys[0].pass_for(&server.at()).0)
            && !stored.contains("CF1-")
    );
    wait(Inquiry::forget(&server.at(), &keys[1])).unwrap();
    assert!(server.ratings().len() == 1 && server.names(Contest::Sprint).is_empty());
}

#[test]
fn only_a_whole_true_game_on_the_seed_that_was_given_is_entered() {
    let (server, [ann, bo]) = (Server::start(&[]), keys());
    let [attempt, other] =
        [(&ann, "Ann"), (&bo, "Bo")].map(|(key, name)| server.attempt(key, name, Contest::Sprint).unwrap());
    let (true_game, word) = (honest(&attempt), |replay: Replay| replay.to_word().unwrap());
    let lies = [
        word(game(&attempt, |request| request.seed = Some(1), play_to_end)),
        word(game(
            &attempt,
            |request| request.assignments.push("round.countdown_ticks=0".into()),
            play_to_end,
        )),
        word(game(&attempt, |request| request.piece_limit = Some(5), play_to_end)),
        word(game(
            &attempt,
            |_| {},
            |world| {
                (0..600).for_each(|_| run_driver(world));
                close_game(world);
            },
        )),
        word(game(
            &attempt,
            |_| {},
            |world| {
                (0..600).for_each(|_| run_driver(world));
                apply_edit(world, Edit::Clock { seconds: 0 });
                play_to_end(world);
            },
        )),
        // Its file is whole, and says that it reached the goal in seven seconds.
        word(game(
            &attempt,
            |_| {},
            |world| {
                (0..600).for_each(|_| run_driver(world));
                world.resource_mut::<chainfall_core::Round>().end(None, chainfall_core::Ending::Goal);
                play_to_end(world);
            },
        )),
        true_game[..true_game.len() / 2].into(),
        "nonsense".into(),
    ];
    for (number, lie) in lies.iter().enumerate() {
        assert_eq!(server.submit(&ann, &attempt, lie), Err(Refusal::Unverified), "{number}");
    }
    assert_eq!(server.submit(&bo, &attempt, &true_game), Err(Refusal::NoAttempt));
    assert_eq!(server.submit(&bo, &other, &true_game), Err(Refusal::Unverified));
    assert!(server.names(Contest::Sprint).is_empty());

    assert_eq!(server.submit(&ann, &attempt, &true_game), Ok(Placing::Entered(1)));
    assert_eq!(server.submit(&ann, &attempt, &true_game), Err(Refusal::NoAttempt));
    let entry = wait(Inquiry::entries(&server.at(), Contest::Sprint)).unwrap().remove(0);
    let watched =
        Replay::from_link(&wait(Inquiry::replay(&server.at(), entry.id)).unwrap()).unwrap().unwrap();
    assert_eq!(watched.verify(app().world_mut()).unwrap().ticks, entry.result);
    assert_eq!(watched.header().holders, [Holder::Named("Ann".into())]);
}

#[test]
fn an_entry_that_has_been_watched_cannot_be_handed_in_as_ones_own() {
    let (server, [ann, bo]) = (Server::start(&[]), keys());
    let [first, second] =
        [(&ann, "Ann"), (&bo, "Bo")].map(|(key, name)| server.attempt(key, name, Contest::Daily).unwrap());
    assert_eq!(server.submit(&ann, &first, &honest(&first)), Ok(Placing::Entered(1)));
    let entry = wait(Inquiry::entries(&server.at(), Contest::Daily)).unwrap().remove(0);
    let watched = wait(Inquiry::replay(&server.at(), entry.id)).unwrap();
    assert_eq!(server.submit(&bo, &second, &watched), Err(Refusal::Copied));
}

#[test]
fn damaged_replays_are_refused_until_their_sender_has_had_its_share() {
    let (server, [key]) = (Server::start(&["--max-per-address", "100"]), keys());
    let attempt = server.attempt(&key, "", Contest::ScorePuyo).unwrap();
    let (word, mut rng) = (honest(&attempt), Rng::new(1, "damage"));
    let damaged = std::iter::repeat_with(|| {
        let at = 5 + rng.below(word.len() as u32 - 20) as usize;
        server.submit(&key, &attempt, &format!("{}zzz{}", &word[..at], &word[at + 3..])).unwrap_err()
    });
    let refusals: Vec<_> = damaged.take(200).take_while(|why| *why != Refusal::TooMany).collect();
    assert!((100..200).contains(&refusals.len()) && refusals.iter().all(|why| *why == Refusal::Unverified));
}

#[test]
fn a_player_waits_once_under_their_own_name_and_cannot_vanish_from_a_match() {
    let server = Server::start(&[]);
    let mut ann = server.queue("a", "Ann");
    while ann.next() != Some(Ok(Notice::Queued { waiting: 1 })) {
        ann.say(Request::Beat);
    }
    assert_eq!(server.queue("b", "ＡＮＮ").refusal(), Some(Refusal::NameInUse));
    let old = Request::Queue { pass: Pass("b".into()), name: "Bo".into(), release: "0.0.1".into() };
    assert_eq!(server.ask(old).refusal(), Some(Refusal::Release(RELEASE.into())));
    let mut again = server.queue("a", "");
    assert_eq!(ann.refusal(), Some(Refusal::Busy), "nobody plays themselves");

    let _bo = server.queue("b", "Bo");
    let room = std::iter::from_fn(|| again.next()).find_map(|next| match next {
        Ok(Notice::Seated { room, .. }) => Some(room),
        _ => None,
    });
    assert_eq!(server.ask(Request::Enter { room: room.unwrap() }).refusal(), Some(Refusal::NoSuchRoom));
    let forget = Request::Ask { question: Question::Forget { pass: Pass("a".into()) } };
    assert_eq!(
        [server.ask(forget).refusal(), server.queue("a", "").refusal()],
        [Some(Refusal::Busy), Some(Refusal::Busy)]
    );
}

#[test]
fn an_operator_bans_removes_and_backs_up_while_it_runs() {
    let (server, [key]) = (Server::start(&[]), keys());
    let attempt = server.attempt(&key, "Ann", Contest::Sprint).unwrap();
    server.submit(&key, &attempt, &honest(&attempt)).unwrap();
    fs::create_dir(server.folder.path().join("copy")).unwrap();
    assert!(server.run(&["backup", "copy/chainfall.sqlite"]).is_ok());

    assert_eq!(server.run(&["ban", "ann"]), Ok("Ann is banned\n".into()));
    assert!(
        server.names(Contest::Sprint).is_empty()
            && server.attempt(&key, "", Contest::Sprint) == Err(Refusal::Banned)
    );
    assert!(server.run(&["unban", "Ann"]).is_ok() && server.names(Contest::Sprint) == ["Ann"]);
    assert!(server.run(&["remove", "sprint", "Ann"]).is_ok() && server.names(Contest::Sprint).is_empty());
    for (arguments, message) in [
        (&["remove", "sprint", "Ann"][..], "Ann has no entry in sprint"),
        (&["ban", "Bo"], "no player is called \"Bo\""),
        (&["ban", "Ann", "--data", "nowhere"], "there is no chainfall.sqlite in nowhere"),
        (&["backup", "copy/chainfall.sqlite"], "exists already"),
    ] {
        assert!(server.run(arguments).unwrap_err().contains(message), "{message}");
    }
    assert_eq!(server.crash(&["--data", "copy"]).names(Contest::Sprint), ["Ann"]);
}

#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, process::Command, sync::Arc, thread, time::Duration};

use chainfall_bot::{BoardSight, Bot, MinoSight, Play, Sight};
use chainfall_rules::{
    Button, Rules,
    jammer::Margin,
    mino::{Field, MovingPiece, Piece},
};
use chainfall_tbp::OutsideBot;
use serde_json::Value;
use tempfile::TempDir;

const GREET: &str = r#"echo '{"type":"info"}'; read line; echo '{"type":"ready"}'"#;

/// A bot that is this shell script, in a folder where it notes its process and a child's.
fn scripted(script: &str) -> (OutsideBot, TempDir) {
    let folder = tempfile::Builder::new().prefix("my bot").tempdir().unwrap();
    let path = folder.path().join("bot.sh");
    let preamble = "cd \"$(dirname \"$0\")\"; sleep 60 >/dev/null 2>&1 & echo $$ $! >ids";
    fs::write(&path, format!("{preamble}\n{script}\n")).unwrap();
    let bot = OutsideBot::new(&format!("sh '{}'", path.display()), Duration::from_millis(1));
    (bot.with_patience(Duration::from_secs(2)), folder)
}

/// Logs what it is told, and answers each `suggest` with these moves of an O.
fn suggesting(places: &[(i32, i32)]) -> String {
    let place = |(x, y): &(i32, i32)| {
        format!(r#"{{"location":{{"type":"O","orientation":"north","x":{x},"y":{y}}},"spin":"none"}}"#)
    };
    let moves = places.iter().map(place).collect::<Vec<_>>().join(",");
    let answer = format!(r#"echo '{{"type":"chat"}}'; echo '{{"type":"suggestion","moves":[{moves}]}}'"#);
    format!(
        "{GREET}\nwhile read -r line; do echo \"$line\" >>log; case $line in *suggest*) {answer};; esac; done"
    )
}

fn sight(rows: &[&str], pieces: u32) -> Sight {
    let field = Field::from_rows(rows).unwrap();
    let moving = MovingPiece::spawn(Piece::O, field.stack());
    let play = MinoSight {
        field,
        moving,
        next: vec![Piece::O; 5],
        held: None,
        can_hold: true,
        streak: Default::default(),
    };
    let own = BoardSight {
        play: Play::Mino(play),
        pieces,
        tray: Default::default(),
        rate: 70,
        rest: 0,
        margin: Margin::NEVER,
        stored: 0,
        gravity: None,
        handling: Default::default(),
        hurried: false,
    };
    Sight { rules: Arc::new(Rules::classic()), ticks: 0, own, opponent: None }
}

fn assert_ended(folder: &TempDir) {
    for id in fs::read_to_string(folder.path().join("ids")).unwrap().split_whitespace() {
        let is_gone = || {
            let Ok(listing) = Command::new("ps").args(["-o", "stat=", "-p", id]).output() else {
                return true;
            };
            matches!(listing.stdout.trim_ascii().first(), None | Some(b'Z'))
        };
        assert!(
            (0..100).any(|_| is_gone() || {
                thread::sleep(Duration::from_millis(20));
                false
            }),
            "{id} lives"
        );
    }
}

#[test]
fn a_bot_that_misbehaves_forfeits_and_is_ended() {
    let cases = [
        ("sleep 60".into(), "sent no `info` within 2 s"),
        (format!("{GREET}; sleep 60"), "sent no `suggestion` within 2 s"),
        (
            format!("{GREET}; printf 'out of memory\\nstack backtrace:\\n 0: main' >&2; exit 3"),
            "3; its last words were `out of memory`",
        ),
        (format!(r#"{GREET}; yes '{{"type":"chat"}}'"#), "flooded its output with messages"),
        (format!("{GREET}; yes ''"), "flooded its output with messages"),
        (format!("{GREET}; cat /dev/zero"), "flooded its output with a line of over 1 MiB"),
        ("echo Welcome!; sleep 60".into(), "sent `Welcome!`, which is not a TBP message"),
        (r#"echo '{"type":"error","reason":"unsupported_rules"}'; sleep 60"#.into(), "`unsupported_rules`"),
        (suggesting(&[]), "found no move"),
        (suggesting(&[(4, 9), (-300, 0), (9, 0)]), "impossible move: O north at x 4, y 9"),
    ];
    thread::scope(|scope| {
        for (script, cause) in cases {
            scope.spawn(move || {
                let (mut bot, folder) = scripted(&script);
                bot.think(&sight(&[], 0));
                let reason = bot.forfeit().unwrap_or_default();
                assert!(reason.contains(cause), "{reason:?} lacks {cause:?}");
                assert!(!bot.needs_thought(&sight(&[], 0)));
                assert_ended(&folder);
            });
        }
    });
}

#[test]
fn a_missing_program_is_named() {
    let mut bot = OutsideBot::new("/no/such/folder/champion --fast", Duration::ZERO);
    bot.think(&sight(&[], 0));
    assert!(bot.forfeit().unwrap().starts_with("`champion` cannot be started"));
}

#[test]
fn a_bot_keeps_its_search_until_garbage_comes() {
    let (mut bot, folder) = scripted(&suggesting(&[(0, 9), (0, 0), (0, 2), (0, 5)]));
    let garbage = ["OO........", "OO........", "OO........", "OO........", "####.#####"];
    for (pieces, rows) in [(0, &[][..]), (1, &garbage[..2]), (2, &garbage[..])] {
        let sight = sight(rows, pieces);
        assert!(bot.needs_thought(&sight));
        bot.think(&sight);
        assert_eq!(bot.forfeit(), None);
        // The first tick may go on releasing the last piece's button.
        assert!((0..2).any(|_| bot.buttons(&sight) == Button::Left.into()));
    }
    assert!(bot.take_outside_time() > Duration::ZERO);
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    drop(bot);
    assert_ended(&folder);

    let told: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let kinds: Vec<_> = told.iter().map(|message| &message["type"]).collect();
    assert_eq!(kinds, ["start", "suggest", "play", "new_piece", "suggest", "stop", "start", "suggest"]);
    let board = told[6]["board"].as_array().unwrap();
    assert_eq!(
        (board.len(), &board[0][0], &board[0][4], &board[1][0]),
        (40, &"G".into(), &Value::Null, &"O".into())
    );
}

#[test]
fn a_move_counts_by_the_rules_in_force_or_else_by_the_classic_ones() {
    let forfeits = |place, rows: &[&str], rules: Rules| {
        let (mut bot, _folder) = scripted(&suggesting(&[place]));
        let mut sight = sight(rows, 0);
        if let Play::Mino(own) = &mut sight.own.play {
            own.moving = MovingPiece::spawn_by(Piece::O, own.field.stack(), rules.mino.movement(false));
        }
        sight.rules = Arc::new(rules);
        bot.think(&sight);
        bot.forfeit().is_some()
    };
    let tower = ["##........"; 21];
    assert!(forfeits((0, 21), &tower, Rules::classic()));
    assert!(!forfeits((0, 21), &tower, crate::modern()));

    // Only a piece that appeared under this roof would reach the floor.
    let (mut high, mut roof) = (crate::modern(), [".........."; 22]);
    (high.mino.spawn_row, roof[0]) = (24, "#########.");
    assert!(!forfeits((0, 0), &roof, high.clone()));
    assert!(forfeits((0, 9), &roof, high));
}

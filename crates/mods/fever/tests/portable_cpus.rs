//! In a browser a CPU and its sight travel to a web worker and back for every search.

use chainfall_app::{
    modules::{
        bot::{Bot, Level, Sight, Temper, mino::MinoBot, puyo::PuyoBot},
        rules::Buttons,
        seats::CpuInfo,
    },
    prelude::*,
};
use chainfall_fever::FeverPlugin;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

#[derive(Serialize, Deserialize)]
struct Traveller<B>(B);

impl<B: Bot + Serialize + DeserializeOwned> Bot for Traveller<B> {
    fn needs_thought(&mut self, sight: &Sight) -> bool {
        self.0.needs_thought(sight)
    }

    fn think(&mut self, sight: &Sight) {
        let (mut bot, seen) = (sent(&self.0), sent(sight));
        assert_eq!(format!("{seen:?}"), format!("{sight:?}"));
        bot.think(&seen);
        self.0 = sent(&bot);
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        self.0.buttons(sight)
    }
}

#[test]
fn a_cpu_that_travels_plays_the_same_game() {
    for (mode, seats) in [
        ("versus", [("puyo", 1), ("mino", 2)]),
        ("versus", [("mino", 5), ("puyo", 5)]),
        ("versus", [("mino", 3), ("mino", 4)]),
        ("fever", [("puyo", 3), ("puyo", 4)]),
        ("fever fever.drop_sets=true", [("puyo", 2), ("puyo", 4)]),
    ] {
        let mut words = mode.split(' ');
        let rig = TestRig::new(FeverPlugin).with_mode(words.next().unwrap());
        let mut rig = words.fold(rig, TestRig::with_rule);
        rig.request.tick_limit = Some(60 * 60);
        for (name, (style, level)) in ["first", "second"].into_iter().zip(seats) {
            let temper = move |asked: Temper| Temper::new(Level::new(level).unwrap(), asked.seed);
            rig.app.add_cpu(match style {
                "puyo" => CpuInfo::portable(name, move |_, asked| Traveller(PuyoBot::new(temper(asked)))),
                _ => CpuInfo::portable(name, move |_, asked| Traveller(MinoBot::new(temper(asked)))),
            });
        }
        let mut play = |[first, second]: [String; 2]| {
            let result = rig.play(&[&first, &second]).unwrap();
            assert!(result.players.iter().all(|player| player.pieces > 5));
            (result.ticks, result.checksum)
        };
        let at_home = play(seats.map(|(style, level)| format!("{style}:cpu{level}")));
        let away = play([format!("{}:cpu=first", seats[0].0), format!("{}:cpu=second", seats[1].0)]);
        assert_eq!(away, at_home, "{mode} {seats:?}");
    }
}

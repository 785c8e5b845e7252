//! A screen of its own that starts a game against a CPU of its own, with a picture and a sound of its own.
//!
//! `cargo example dojo`, or `cargo example dojo -- match --p1 puyo:cpu=sensei --p2 puyo:cpu1`

mod sensei;

use chainfall::{
    menus::StartGame,
    prelude::*,
    seats::{CpuInfo, LocalGame, SeatSpec},
    store::within,
    ui::act,
};
use serde::{Deserialize, Serialize};

const NAME: &str = "dojo";
const GONG: &str = "dojo-gong";
const ENGLISH: &str = "
dojo = Dojo
dojo-bow = Bow and Begin
dojo-colours = Colours
cpu-sensei = Sensei
cpu-sensei-about = Never turns a pair, and takes every pop that is offered.
mod-dojo = Gong
mod-dojo-about = A gong sounds for each chain of two links or more.
";
const JAPANESE: &str = "
dojo = 道場
dojo-bow = 一礼して始める
dojo-colours = 色の数
cpu-sensei = 師範
cpu-sensei-about = 回さずに置き、消せるときは必ず消します。
mod-dojo = ドラ
mod-dojo-about = 2連鎖以上でドラが鳴ります。
";

fn main() {
    chainfall::run(|app| {
        app.add_plugins(Dojo);
    })
}

pub(crate) struct Dojo;

impl Plugin for Dojo {
    fn build(&self, app: &mut App) {
        app.add_mod(ModInfo::new(NAME, 1))
            .add_cpu(
                CpuInfo::portable("sensei", |_, _| sensei::Sensei::default()).with_styles(&[Style::Puyo]),
            )
            .add_picture(GONG, include_bytes!("gong.png"))
            .add_sound(GONG, include_bytes!("gong.wav"))
            .add_settings::<Lesson>(NAME)
            .add_translation("en", ENGLISH)
            .add_translation("ja", JAPANESE)
            .add_screen(NAME, describe_dojo)
            .add_entry(Place::Title, 25, Item::link("dojo", NAME))
            .add_systems(FixedUpdate, strike_gong.in_set(TickSystems::Mode).run_if(mod_is_on(NAME)))
            .add_systems(Update, draw_gong.in_set(ViewSystems::Draw).run_if(mod_is_on(NAME)));
    }
}

/// The `[dojo]` section of the settings.
#[derive(Resource, Serialize, Deserialize)]
struct Lesson {
    colours: u32,
}

impl Default for Lesson {
    fn default() -> Self {
        Self { colours: 3 }
    }
}

impl Saved for Lesson {
    fn validate(&self) -> Result<(), String> {
        within("colours", self.colours, 3..=5)
    }
}

fn describe_dojo(lesson: Res<Lesson>) -> Menu {
    let mut request = MatchRequest::default();
    request.mods.push(NAME.into());
    request.assignments.push(format!("puyo.colours={}", lesson.colours));
    let seats = vec![SeatSpec::person(Style::Puyo), SeatSpec::named_cpu(Style::Puyo, "sensei")];
    let set_colours = act::edit(|lesson: &mut Lesson, colours| lesson.colours = colours);
    Menu::new("dojo")
        .item(Item::button("dojo-bow", act::queue(StartGame(LocalGame::new(request, seats)))))
        .item(Item::slider("dojo-colours", lesson.colours, 3..=5, 1, set_colours))
}

/// An event that is named like a sound plays it, once, however often a rollback runs the tick.
fn strike_gong(boards: Query<&mut TickEvents>) {
    for mut events in boards {
        events.respond(|event| {
            matches!(event, BoardEvent::Popped { link: 2, .. })
                .then_some(BoardEvent::Custom { name: GONG, value: 0 })
        });
    }
}

/// It hangs under the next pairs, and swings while a chain runs.
fn draw_gong(mut painter: ResMut<Painter>, clock: Res<Clock>, boards: Query<(&BoardPlace, &PuyoChain)>) {
    for (place, chain) in boards {
        let swing = if chain.links >= 2 { 0.2 * (clock.tick as f32 / 4.0).sin() } else { 0.0 };
        painter.beside(place, Layer::Cells).picture(GONG, vec2(13.5, 9.2), 4.2).turn(swing);
    }
}

//! The first release's generic functions and its traits, each called or implemented as a mod would.

use std::{io, net::SocketAddr, path::Path, time::Duration};

use chainfall::prelude::*;
use rules::{Buttons, mino, puyo};

use super::{any, art, bot, coach, debug, driver, formats, net, store, tbp, theatre, ui};

#[derive(Resource, Default, Clone, serde::Serialize, serde::Deserialize)]
struct Own;

impl Saved for Own {
    fn validate(&self) -> Result<(), String> {
        any()
    }
}

impl bot::Bot for Own {
    fn needs_thought(&mut self, _: &bot::Sight) -> bool {
        any()
    }
    fn think(&mut self, _: &bot::Sight) {}
    fn buttons(&mut self, _: &bot::Sight) -> Buttons {
        any()
    }
    fn forfeit(&self) -> Option<String> {
        any()
    }
    fn take_outside_time(&mut self) -> Duration {
        any()
    }
}

impl driver::Driver for Own {
    fn drive(&mut self, _: &mut World, _: u32) {}
    fn outcome(&self, _: &World) -> Option<Outcome> {
        any()
    }
}

impl driver::Player for Own {
    fn buttons(&mut self, _: &mut World, _: usize) -> Buttons {
        any()
    }
    fn forfeit(&self) -> Option<String> {
        any()
    }
}

impl net::Transport for Own {
    fn send(&mut self, _: &[u8], _: SocketAddr) {}
    fn receive(&mut self, _: &mut [u8]) -> Option<(usize, SocketAddr)> {
        any()
    }
    fn now(&self) -> Duration {
        any()
    }
    fn address(&self) -> Option<SocketAddr> {
        any()
    }
}

#[derive(Clone, Copy)]
struct OwnPiece;

impl rules::Deal for OwnPiece {
    const PURPOSE: &'static str = "own";
    fn deal(_: &mut rules::Rng, _: &Rules, _: bool) -> Vec<Self> {
        any()
    }
}

fn running() {
    TestRig::new(|_: &mut App| {}).board::<Score>(0);
    headless_app(|_| {});
    any::<bool>().then(|| chainfall::run(|_| {}));
    any::<bool>().then(|| chainfall_app::run(|_| {}));
    driver::begin_game(
        any(),
        MatchSetup::new(Rules::classic(), 1, &[Style::Puyo]),
        Game::new(any(), [driver::Holder::Cpu(1)]),
        Own,
    );
    driver::replace_driver(any(), Own);
    let driver::People([_, _]) = any();
}

fn the_tick(app: &mut App) {
    Boards::component::<Score>(any(), 0);
    Boards::component_mut::<Score>(any(), 0);
    any::<TickEvents>().respond(|_| None);
    let info = ModInfo::new("", 1).with_key("", "", any(), any()).with_number("", "", 0..=1, 0);
    app.add_mode(any()).add_mod(info.with_seat_option("", [""]));
    app.snapshot_component::<Score>("").snapshot_resource::<Own>("").transient_component::<Score>();
}

fn the_rules(plane: puyo::Columns, rules: &mut Rules) {
    use puyo::Plane;
    mino::Field::from_rows(&[""]);
    puyo::Field::from_rows(&[""]);
    puyo::Instructions::fastest().run(|| ());
    let joins = puyo::Joins::of([puyo::Columns::from_fn(|_| 0); 3]);
    [joins.spread(plane), joins.middles(), joins.fours(), joins.jammers_touching(plane)];
    [joins.puyos, joins.jammers, joins.up, joins.down, joins.left, joins.right];
    plane.without(plane).up().down().left().right();
    rules::ruleset::Key::new("", "", any());
    rules.apply_named("classic");
    rules::text::Lines::new(io::empty());
    let mut queue =
        any::<bool>().then(|| rules::Queue::dealt(1, rules)).unwrap_or(rules::Queue::fixed([OwnPiece]));
    queue.iter().count();
    queue.take(rules);
    queue.push_front(OwnPiece);
    any::<rules::Rng>().shuffle(&mut [0]);
}

fn the_rest_of_the_logic() {
    art::Links::from_fn(|_| true);
    any::<bot::puyo::tuning::Climb>().run::<()>(any(), |_, _| any());
    coach::review(any(), any(), |_, _| any());
    formats::PuyoLink::new(any(), []);
    formats::ScenarioError::in_key("", "");
    tbp::serve(io::empty(), io::sink(), any(), any(), |_| {});
}

fn online() {
    any::<net::trial::Table>().run_until(1, |_| true);
    net::play_headless(any(), net::Room::join(Own, Vec::new(), any(), any()), true, |_| {});
    net::Room::host(any::<net::Udp>(), any(), any(), any());
    net::Room::join(any::<net::Udp>(), vec!["".parse().unwrap()], any(), any());
    let _: Box<dyn net::Transport> = Box::new(Own);
}

fn files(app: &mut App, path: &Path) {
    store::Home::at("").join("");
    [store::Notice::broken_pack(path, ""), store::Notice::not_saved(path, "").arg("", 1)];
    app.add_settings::<Own>("").add_saved_file::<Own>("", 1);
    store::within("", 1, 0..=1);
}

fn screens(app: &mut App, screens: &mut Screens) {
    let press = |_: &mut World| {};
    let items = [
        Item::button("", press).help("").value("").on_press(press),
        Item::link("", "screen"),
        Item::toggle("", true, |_, _| {}),
        Item::choice("", [(1, "")], 1, |_, _| {}),
        Item::slider("", 1, 0..=1, 1, |_, _| {}),
        Item::field("", "", |_, _| {}),
        Item::info("", Phrase::new("").arg("", 1)),
        Item::heading(Phrase::literal(1)),
        Item::paragraph(ui::number::grouped(1_u32)),
        Item::picture(Picture::new((), |parent| _ = parent.spawn(theme::text("", 1.0, theme::TEXT)))),
    ];
    app.add_translation("", "")
        .add_screen("screen", move || Menu::new("").items(items.clone()).on_back(press))
        .add_entry(Place::Title, 0, any())
        .add_entry_with(Place::Title, 0, |_| None)
        .add_systems(Update, (|| {}).run_if(on_screen("screen")));
    theatre::TheatreAppExt::add_replay_action(app, "", |_, _| {});
    ["one", "two"].iter().for_each(|screen| screens.push(screen));
    Toast::new("");
}

fn drawing(app: &mut App, pen: &mut Pen) {
    pen.titled_panel("", any(), any());
    pen.label("", any(), 1.0);
    pen.title("", any(), 1.0, 1.0, any());
    app.add_panel_section(PanelSection::new("", |world, ui| {
        board_table(world, ui, |table| {
            table.row("", |seat| Some(seat));
            table.headline("", |seat| Some(seat));
        });
    }));
}

//! Three and four seats, teams, and seats with two boards.

use bevy::prelude::{
    KeyCode::{
        ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, End, Enter, Escape, Home,
    },
    *,
};
use chainfall_bot::puyo::PuyoBot;
use chainfall_core::{
    Board, Boards, CatalogAppExt, Edit, Ending, MatchRequest, MinoPiece, ModInfo, Mode, Phase, Stage,
    swap_boards,
};
use chainfall_driver::{
    Holder::{Cpu, Person},
    apply_edit,
};
use chainfall_rules::{Style, aim::Targeting, mino::Facing};
use chainfall_seats::{CpuAppExt, CpuInfo, LocalGame};
use chainfall_ui::Screens;

use super::rig::Rig;

const TEAMS: &str = "[setup]\nseats = 4\nteams = true";

/// A mode that gives every seat two boards, and never swaps them by itself.
pub(super) fn with_twins(app: &mut App) {
    app.add_mod(ModInfo::new("twins", 1).with_both_styles()).add_mode(Mode::party("twins").with_mod("twins"));
}

impl Rig {
    fn knock_out(&mut self, seats: &[usize]) {
        for &seat in seats {
            apply_edit(self.0.world_mut(), Edit::Forfeit { seat });
            self.wait(0.1);
        }
    }

    fn teams(&self) -> Vec<Option<u8>> {
        self.setup().seats.iter().map(|seat| seat.team).collect()
    }

    /// The texts under the top menu's nodes, in the order of the tree.
    fn reading(&mut self) -> String {
        let read = |roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
                    tree: Query<&Children>,
                    texts: Query<&Text>| {
            let all = roots.iter().flat_map(|root| tree.iter_descendants_depth_first::<Children>(root));
            texts.iter_many(all).map(|text| text.as_str()).collect::<Vec<_>>().join("|")
        };
        self.0.world_mut().run_system_cached(read).unwrap()
    }
}

#[test]
fn four_seats_in_teams_are_set_up_by_keys_and_remembered() {
    let (mut rig, home) = Rig::with_settings("", |_| {});
    // Round to the fourth card, whose CPU fills the third too; then Sides; then Aim.
    rig.tap(&[Enter, Down, Down, Left, Down, Right, Right, Up, Up, Right, End, Up, Right]);
    drop(rig);
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Enter]);
    assert_eq!(rig.holders(), [Person(0), Cpu(1), Cpu(1), Cpu(2)]);
    assert_eq!(
        (rig.teams(), rig.setup().rules.versus.targeting),
        ([1, 1, 2, 2].map(Some).into(), Targeting::Payback)
    );

    rig.tap(&[Escape, End, Enter, Down, Down, Left, Down, Left, Left, Home, Enter]);
    assert_eq!(rig.teams(), [1, 1, 2].map(Some));
}

#[test]
fn the_focus_stays_on_its_row_when_an_earlier_card_grows() {
    let (mut rig, _home) = Rig::with_settings("[setup]\nteams = true", |_| {});
    // Filling the third seat gives the first two a row for their team.
    rig.tap(&[Enter, Down, Down, Right, Right, Down, Right, Right, Right, Home, Enter]);
    assert_eq!(rig.holders(), [Person(0), Cpu(1), Cpu(3)]);
}

#[test]
fn one_team_for_all_is_explained_and_not_started() {
    let (mut rig, _home) = Rig::with_settings("[setup]\nseats = 3\nteams = true\np3.team = 1", |_| {});
    rig.tap(&[Enter, Enter]);
    assert!(rig.screen() == "versus" && rig.shows("Everyone is on one team"));
}

#[test]
fn everyone_is_aimed_at_only_where_the_styles_allow() {
    let cases = [
        ("puyo", "versus", Targeting::Rotate),
        ("mino", "versus", Targeting::Everyone),
        ("puyo", "twins", Targeting::Everyone),
    ];
    for (style, mode, aim) in cases {
        let settings = format!(
            "[setup]\nseats = 3\ntargeting = 'everyone'\np1.style = '{style}'\nversus_mode = '{mode}'"
        );
        let (mut rig, _home) = Rig::with_settings(&settings, with_twins);
        rig.tap(&[Enter, Enter]);
        assert_eq!(rig.setup().rules.versus.targeting, aim, "{style} in {mode}");
    }
}

#[test]
fn a_mode_for_two_leaves_the_other_seats_for_later() {
    let (mut rig, _home) = Rig::with_settings(TEAMS, |app| _ = app.add_mode(Mode::versus("duel")));
    rig.tap(&[Enter, Down, Right]);
    assert!(rig.shows("Not in this mode"));
    rig.tap(&[Home, Enter]);
    assert_eq!(rig.teams(), [None, None]);
    rig.tap(&[Escape, End, Enter, Down, Right, Home, Enter]);
    assert_eq!(rig.teams().len(), 4);
}

#[test]
fn two_boards_leave_no_style_to_choose_and_no_bot_of_one_style() {
    let settings =
        "[setup]\nversus_mode = 'twins'\np2 = { named_cpu = 'rusty', outside_bot = true, style = 'mino' }";
    let (mut rig, _home) = Rig::with_settings(settings, |app| {
        let rusty = CpuInfo::new("rusty", |_, temper| PuyoBot::new(temper)).with_styles(&[Style::Puyo]);
        app.add_plugins(with_twins).add_cpu(rusty);
    });
    rig.tap(&[Enter, Down, Down, Down, Right, Down, Left, Left]);
    assert!(!rig.shows("Puyo") && !rig.shows("Mino"));
    rig.tap(&[Home, Enter]);
    assert_eq!(rig.holders(), [Person(0), Cpu(5)]);
}

#[test]
fn handling_follows_the_board_and_a_button_held_across_a_swap_is_no_new_press() {
    let settings = "[setup]\nversus_mode = 'twins'\n[handling.player_1.mino]\nshift_repeat = 0";
    let (mut rig, _home) = Rig::with_settings(settings, with_twins);
    let [pad] = rig.pads();
    rig.tap(&[Enter, Enter]);
    for button in [GamepadButton::East, GamepadButton::DPadUp, GamepadButton::DPadLeft] {
        rig.hold(pad, button, 1.0);
    }
    rig.wait(0.5);
    swap_boards(rig.0.world_mut(), 0);
    rig.wait(0.2);
    let world = rig.0.world();
    assert_eq!(Boards::component::<Board>(world, 0).unwrap().handling.shift_repeat, Some(0));
    assert_eq!(Boards::component::<Phase>(world, 0).unwrap().stage, Stage::Moving);
    let placement = Boards::component::<MinoPiece>(world, 0).unwrap().unwrap().placement;
    assert!(placement.facing == Facing::North && placement.x <= 1, "{placement:?}");
}

#[test]
fn a_mods_switch_starts_on_and_has_records_of_its_own() {
    let (mut rig, _home) = Rig::with_settings("[setup]\nversus_mode = 'storm'", |app| {
        app.add_mod(ModInfo::new("storm", 1).with_switch("storm.hail", ""))
            .add_mode(Mode::versus("storm").with_mod("storm"));
    });
    rig.tap(&[Enter]);
    for on in [true, false] {
        rig.tap(&[Home, Enter]);
        assert_eq!(rig.setup().rules.declared("storm.hail").unwrap().flag(), Some(on));
        rig.end_round(Some(0), Ending::Knockout);
        assert!(rig.shows("New record"));
        rig.tap(&[End, Enter, End, Enter]);
    }
}

#[test]
fn results_go_by_place_and_name_the_winner() {
    let (mut rig, _home) = Rig::with_settings("[setup]\nseats = 4\np3.cpu = 2\np4.cpu = 3", |_| {});
    rig.tap(&[Enter, Enter]);
    rig.knock_out(&[1, 0, 3]);
    rig.wait(2.6);
    let reading = rig.reading();
    let lines = ["1st|3P CPU Lv. 2|★ 1", "2nd|4P CPU Lv. 3|★ 0", "3rd|1P You", "4th|2P CPU Lv. 1"];
    let places = lines.map(|line| reading.find(line));
    assert!(places[0].is_some() && places.is_sorted(), "{reading}");
    assert!(rig.shows("Won by 3P") && rig.shows("0 – 0 – 1 – 0") && rig.shows("Received"));
}

#[test]
fn a_team_wins_its_match_together_but_a_carried_person_sets_no_record() {
    let (mut rig, _home) = Rig::with_settings(TEAMS, |_| {});
    rig.tap(&[Enter, Enter]);
    rig.knock_out(&[0, 2, 3]);
    rig.wait(2.6);
    assert!(rig.shows("Won by Team A") && rig.shows("A 1 – B 0") && !rig.shows("New record"));
    rig.tap(&[Enter]);
    rig.knock_out(&[1, 2, 3]);
    rig.wait(2.6);
    assert!(rig.shows("A 2 – B 0") && rig.shows("Rematch") && rig.shows("New record"));
}

#[test]
fn duels_parties_and_two_boards_have_tables_of_their_own() {
    let (mut rig, _home) = Rig::with_settings("", with_twins);
    let seats = ["puyo", "mino:cpu1", "mino:cpu1", "mino:cpu1"];
    for (mode, count) in [("versus", 2), ("versus", 4), ("twins", 2)] {
        rig.play(mode, &seats[..count], &[]);
        rig.end_round(Some(0), Ending::Knockout);
        assert!(rig.shows("New record"));
    }
    rig.0.world_mut().resource_mut::<Screens>().push("records");
    rig.wait(0.1);
    for table in
        ["Mino CPU Lv. 1 · Classic", "Mino CPU Lv. 1 and 2 more · Classic", "Against CPU Lv. 1 · Classic"]
    {
        assert!(rig.shows(table), "{table}: {}", rig.reading());
    }
}

#[test]
fn people_who_are_out_skip_to_a_result_that_was_really_played() {
    let (mut rig, _home) =
        Rig::with_settings("[setup]\nseats = 3\np3.cpu = 2\np2.style = 'puyo'\nmargin_seconds = 0", |_| {});
    rig.tap(&[Enter, Enter]);
    rig.wait(2.0);
    assert!(!rig.shows("skip"));
    rig.knock_out(&[0]);
    rig.tap(&[Enter]);
    assert!(!rig.shows("Skipping"), "a late move is no request");
    rig.wait(2.0);
    rig.tap(&[Enter]);
    assert!(rig.shows("Skipping"));
    let frames = (1..).find(|_| {
        rig.0.update();
        rig.game().outcome.is_some()
    });
    let ticks = rig.0.world().resource::<chainfall_core::Clock>().tick;
    assert!(Some(ticks / 3) > frames && !rig.game().assisted, "{ticks} ticks in {frames:?} frames");
    rig.wait(2.6);
    assert!(rig.shows("3rd") && !rig.shows("Skipping"));
}

#[test]
fn the_command_lines_seats_and_teams_reach_the_rematch_and_the_set_up() {
    let (mut rig, _home) = Rig::with_settings("", |_| {});
    let seats = ["mino:cpu4", "puyo", "puyo:cpu2"].map(|seat| seat.parse().unwrap());
    let mut game = LocalGame::new(MatchRequest::default(), seats.into());
    game.request.seats.iter_mut().zip([7, 3, 7]).for_each(|(seat, team)| seat.team = Some(team));
    game.request.seats[2].rate = Some(55);
    rig.0.world_mut().resource_mut::<Screens>().clear();
    game.begin(rig.0.world_mut()).unwrap();
    rig.end_round(Some(0), Ending::Knockout);
    rig.tap(&[Enter]);
    assert_eq!((rig.screen(), rig.teams()), ("game", [7, 3, 7].map(Some).into()));

    rig.tap(&[Escape, End, Up, Enter]);
    assert_eq!(rig.screen(), "versus");
    rig.tap(&[Enter]);
    assert_eq!((rig.holders(), rig.teams()), (vec![Cpu(4), Person(0), Cpu(2)], [2, 1, 2].map(Some).into()));
    assert_eq!(rig.setup().seats[2].rate, Some(55));
}

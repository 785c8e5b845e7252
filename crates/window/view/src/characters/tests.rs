use bevy::prelude::*;
use chainfall_art::Tile;
use chainfall_cast::{CastPlugin, Cry, Lineup, LineupPlugin, Reaction};
use chainfall_core::{Boards, Edit, Phase, PuyoField, Stage};
use chainfall_driver::apply_edit;
use chainfall_rules::puyo;
use chainfall_ui::{Encore, Phrase};
use tempfile::TempDir;

use super::{Perch, cut_in::card_of};
use crate::{
    BoardPlace, Explained, VideoSettings,
    layout::Screen,
    tests::{Frame, app_with, begin},
};

fn match_of(seats: &[&str]) -> (App, TempDir) {
    let home = TempDir::new().unwrap();
    let mut app = app_with(&home, true, |app| _ = app.add_plugins((CastPlugin, LineupPlugin)));
    app.init_resource::<ButtonInput<KeyCode>>();
    begin(&mut app, seats);
    (app, home)
}

fn wait(app: &mut App, seconds: f32) {
    (0..(seconds * 10.0) as u32).for_each(|_| app.update());
}

fn shows(app: &App, phrase: impl Into<Phrase>) -> bool {
    app.world().resource::<Frame>().phrases.contains(&phrase.into())
}

fn cry(app: &mut App, seat: usize, cry: Cry) {
    let mut reaction = Reaction::in_menu(app.world().resource::<Lineup>().of(seat).unwrap(), cry);
    reaction.seat = Some(seat);
    app.world_mut().write_message(reaction);
    wait(app, 0.4);
}

#[test]
fn the_versus_card_is_gone_before_the_countdown_ends_or_at_a_press() {
    for presses in [false, true] {
        let (mut app, _home) = match_of(&["puyo", "mino:cpu=floe"]);
        wait(&mut app, 0.6);
        assert!(shows(&app, "character-floe-greet") && !shows(&app, "view-ready"));
        if presses {
            app.world_mut().resource_mut::<ButtonInput<KeyCode>>().press(KeyCode::KeyQ);
        }
        wait(&mut app, if presses { 0.1 } else { 1.5 });
        assert!(!shows(&app, "character-floe-greet") && shows(&app, "view-ready"));
    }
}

#[test]
fn a_character_acts_and_cuts_in_unless_that_is_turned_off() {
    let (mut app, _home) = match_of(&["puyo", "mino"]);
    wait(&mut app, 3.2);
    cry(&mut app, 1, Cry::Flinch);
    assert!(shows(&app, Phrase::literal("tock Flinch")));
    cry(&mut app, 0, Cry::BigAttack);
    assert!(shows(&app, Phrase::literal("bao Attack")) && !shows(&app, "character-bao-attack"));
    cry(&mut app, 0, Cry::Finisher);
    assert!(shows(&app, "character-bao-attack"));

    app.world_mut().resource_mut::<VideoSettings>().scenes = false;
    wait(&mut app, 0.1);
    assert!(shows(&app, Phrase::literal("bao Attack")) && !shows(&app, "character-bao-attack"));
    app.world_mut().resource_mut::<VideoSettings>().characters = false;
    wait(&mut app, 0.1);
    assert!(!shows(&app, Phrase::literal("bao Attack")));
}

#[test]
fn a_cut_in_leaves_a_lone_players_figures_in_sight() {
    let (mut app, _home) = match_of(&["puyo"]);
    wait(&mut app, 3.2);
    cry(&mut app, 0, Cry::Finisher);
    assert!(shows(&app, Phrase::literal("bao Attack")) && !shows(&app, "character-bao-attack"));
}

#[test]
fn a_cut_in_covers_no_field_in_any_window() {
    let mut cards = 0;
    for seats in 1..=4 {
        let (mut app, _home) = match_of(&["puyo", "mino:cpu1", "puyo:cpu1", "mino:cpu1"][..seats]);
        for size in [vec2(1280.0, 720.0), vec2(640.0, 360.0), vec2(400.0, 850.0), vec2(900.0, 900.0)] {
            app.insert_resource(Screen { size, scale: 1.0 });
            wait(&mut app, 1.0);
            let world = app.world_mut();
            let boards: Vec<_> = world.query::<(&BoardPlace, &Perch)>().iter(world).collect();
            for (place, card) in boards.iter().filter_map(|&(it, &perch)| Some((it, card_of(it, perch)?))) {
                let card = Rect::from_corners(place.to_world(card.min), place.to_world(card.max));
                assert!(boards.iter().all(|(other, _)| other.field().intersect(card).is_empty()), "{size}");
                cards += 1;
            }
        }
    }
    assert!(cards >= 16, "{cards}");
}

#[test]
fn the_losers_field_falls_away_and_the_winner_has_a_moment() {
    let (mut app, _home) = match_of(&["puyo", "mino"]);
    wait(&mut app, 3.2);
    let field = puyo::Field::from_rows(&["######"]).unwrap();
    Boards::component_mut::<PuyoField>(app.world_mut(), 0).unwrap().0 = field;
    apply_edit(app.world_mut(), Edit::Forfeit { seat: 0 });
    assert_eq!(Boards::component::<Phase>(app.world(), 0).unwrap().stage, Stage::Out);
    let jammers =
        |app: &App| app.world().resource::<Frame>().tiles.iter().filter(|it| it.0 == Tile::Jammer).count();

    wait(&mut app, 0.3);
    assert_eq!(jammers(&app), 6);
    wait(&mut app, 1.8);
    assert_eq!(jammers(&app), 0);
    assert!(shows(&app, Phrase::literal("tock Celebrate")) && shows(&app, Phrase::literal("bao Defeat")));
    assert!(shows(&app, "character-tock-win") && app.world().resource::<Encore>().0 > 0.0);
}

#[test]
fn a_newcomer_sees_only_the_figures_that_were_explained() {
    let (mut app, _home) = match_of(&["puyo", "mino"]);
    let figures = |app: &mut App| {
        wait(app, 0.1);
        ["view-rate", "view-store", "view-gauge", "view-pace", "view-attack"].map(|key| shows(app, key))
    };
    assert_eq!(figures(&mut app), [true; 5]);
    app.world_mut().resource_mut::<VideoSettings>().all_figures = false;
    assert_eq!(figures(&mut app), [false; 5]);
    app.insert_resource(Explained { rate: true, store: true, gauge: false });
    assert_eq!(figures(&mut app), [true, true, false, false, false]);
}

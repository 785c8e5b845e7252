//! Painting with a finger.

use bevy::{
    input::{InputPlugin, touch::TouchPhase},
    prelude::*,
};
use chainfall_controls::TouchSurface;
use chainfall_driver::DriverPlugin;
use chainfall_gameplay::GameplayPlugins;
use chainfall_rules::Style;
use chainfall_store::{Home, StorePlugin};
use chainfall_ui::{Screen, prelude::*};
use chainfall_view::{BoardPlace, ViewPlugin};
use tempfile::TempDir;

use super::rig::Rig;
use crate::{
    brush::{self, FingerPaints},
    command::LabCommand,
    practice::Source,
    saved,
};

fn lab_with_view() -> Rig {
    let (mut app, home) = (App::new(), TempDir::new().unwrap());
    app.insert_resource(Home::at(home.path()))
        .add_plugins((MinimalPlugins, InputPlugin, GameplayPlugins, DriverPlugin, StorePlugin, ViewPlugin))
        .add_plugins((saved::plugin, brush::plugin))
        .add_screen(Screen::LabBoard, Menu::blank)
        .init_resource::<MenuLock>()
        .add_message::<Toast>()
        .update();
    let mut rig = Rig { app, home };
    rig.open(Source::blank(Style::Mino));
    rig.app.update();
    rig
}

/// Sends a whole stroke through the middles of these cells, in the present frame.
fn stroke(rig: &mut Rig, cells: &[(usize, usize)]) {
    let place = *rig.world().query::<&BoardPlace>().single(rig.app.world()).unwrap();
    let path = cells.iter().map(|&(x, y)| vec2(640.0, 360.0) + place.cell_to_world(x, y) * vec2(1.0, -1.0));
    let phases = std::iter::once(TouchPhase::Started).chain(std::iter::repeat(TouchPhase::Moved));
    let end = path.clone().next_back().map(|position| (TouchPhase::Ended, position));
    for (phase, position) in phases.zip(path).chain(end) {
        rig.world().write_message(TouchInput {
            phase,
            position,
            window: Entity::PLACEHOLDER,
            force: None,
            id: 7,
        });
    }
}

fn painted(rig: &mut Rig) -> Vec<(usize, usize)> {
    rig.app.update();
    let mut cells =
        Vec::from_iter(rig.session().resting_layout().tiles().iter().map(|tile| (tile.x, tile.y)));
    cells.sort();
    cells
}

#[test]
fn a_finger_paints_only_with_the_brush_and_each_stroke_of_a_slow_frame_is_one_step() {
    let rig = &mut lab_with_view();
    stroke(rig, &[(0, 0), (2, 0)]);
    assert_eq!(painted(rig), []);

    rig.world().resource_mut::<FingerPaints>().0 = true;
    stroke(rig, &[(0, 0), (2, 0), (2, 2)]);
    stroke(rig, &[(1, 0)]);
    assert_eq!(painted(rig), [(0, 0), (2, 0), (2, 1), (2, 2)]);
    assert!(rig.world().resource::<TouchSurface>().is_taken, "so the piece stays put");
    rig.run(LabCommand::Undo);
    assert_eq!(painted(rig).len(), 5);
}

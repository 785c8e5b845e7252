//! Playing lessons and puzzles.

mod coach;
mod driver;
mod menus;
mod sitting;
mod slip;

use bevy::prelude::*;
use chainfall_driver::GameClosing;
use chainfall_ui::{MenuInput, MenuSystems, Pointer, Screen, on_screen};
use chainfall_view::{Chrome, Explained};

pub(crate) use sitting::{Course, Sitting};
#[cfg(test)]
pub(crate) use {sitting::State, slip::Slip};

use crate::{
    course::{Figure, Lesson},
    progress::Progress,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Explained>()
        .init_resource::<Chrome>()
        .add_plugins((coach::plugin, menus::plugin))
        .add_observer(put_away)
        .add_systems(
            Update,
            (note_explained, go_on_at_a_press.run_if(on_screen(Screen::Lesson)).before(MenuSystems)),
        );
}

fn put_away(
    _: On<GameClosing>,
    mut commands: Commands,
    _sitting: If<Res<Sitting>>,
    mut chrome: ResMut<Chrome>,
) {
    commands.remove_resource::<Sitting>();
    *chrome = Chrome::default();
}

fn note_explained(progress: Res<Progress>, sitting: Option<Res<Sitting>>, mut explained: ResMut<Explained>) {
    let is_open = |lesson: &Lesson| sitting.as_ref().is_some_and(|it| it.lesson().id == lesson.id);
    let knows = |figure| {
        let mut lessons = Lesson::all().iter().filter(|lesson| lesson.explains == Some(figure));
        lessons.any(|lesson| is_open(lesson) || progress.has_learnt(&lesson.id))
    };
    let mut known = *explained;
    [known.rate, known.store, known.gauge] = [Figure::Rate, Figure::Store, Figure::Gauge].map(knows);
    explained.set_if_neq(known);
}

/// The game's own buttons reach the driver.
fn go_on_at_a_press(
    mut inputs: MessageReader<MenuInput>,
    pointer: Pointer,
    mut sitting: If<ResMut<Sitting>>,
) {
    if inputs.read().any(|input| *input == MenuInput::Confirm) || pointer.tapped().is_some() {
        sitting.go_on();
    }
}

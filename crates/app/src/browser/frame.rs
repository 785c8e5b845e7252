//! What the page is told as frames go by.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiGlobalTransform};
use chainfall_driver::{ResultLine, RoundEnded};
use chainfall_platform::{clock::Stopwatch, page::Page};
use chainfall_ui::{Locale, Screen, Screens};
use serde_json::{Value, json};

use crate::output::print_json;

#[derive(Resource, Deref)]
struct OpenPage(Page);

#[derive(Resource, Deref)]
struct FrameBegan(Stopwatch);

pub(crate) fn plugin(app: &mut App) {
    let Some(page) = Page::current() else { return };
    app.insert_resource(OpenPage(page))
        .insert_resource(FrameBegan(Stopwatch::start()))
        .add_observer(print_result)
        .add_systems(First, |mut began: ResMut<FrameBegan>| began.0 = Stopwatch::start())
        .add_systems(Last, (share_language.run_if(resource_changed::<Locale>), keep_keys, end_frame).chain());
}

fn print_result(_: On<RoundEnded>, mut commands: Commands) {
    commands.queue(|world: &mut World| _ = print_json(&ResultLine::of(world)));
}

fn share_language(page: Res<OpenPage>, locale: Res<Locale>) {
    page.set_language(locale.language());
}

/// Function keys and chords are the browser's, but for those that what is on the screen offers.
fn keep_keys(
    page: Res<OpenPage>,
    screens: Res<Screens>,
    #[cfg(feature = "debug")] panel: Res<chainfall_debug::DebugPanel>,
    mut kept: Local<Vec<&'static str>>,
) {
    let mut keys = Vec::new();
    if screens.is_on(Screen::LabBoard) {
        keys.extend(["Ctrl+S", "Ctrl+Y", "Ctrl+Z"]);
    }
    #[cfg(feature = "debug")]
    keys.extend(if panel.open { &["F3", "F5", "F6"][..] } else { &["F3"] });
    if *kept != keys {
        page.keep_keys(keys.iter().map(ToString::to_string).collect());
        *kept = keys;
    }
}

fn end_frame(page: Res<OpenPage>, began: Res<FrameBegan>, screens: Res<Screens>, texts: MenuTexts) {
    if page.frame_done(began.elapsed()) {
        let screen = json!({ "name": screens.top().map(|id| id.to_string()), "texts": texts.with_places() });
        page.describe_screen(&screen.to_string());
    }
}

#[derive(SystemParam)]
struct MenuTexts<'w, 's> {
    texts: Query<'w, 's, (&'static Text, &'static UiGlobalTransform, &'static InheritedVisibility)>,
    windows: Query<'w, 's, &'static Window>,
}

impl MenuTexts<'_, '_> {
    /// Each with its middle, in CSS pixels.
    fn with_places(&self) -> Vec<Value> {
        let scale = self.windows.iter().next().map_or(1.0, Window::scale_factor);
        let shown = self.texts.iter().filter(|(text, _, visibility)| visibility.get() && !text.is_empty());
        shown
            .map(|(text, place, _)| (text, place.translation / scale))
            .map(|(text, middle)| json!({ "text": text.0, "x": middle.x, "y": middle.y }))
            .collect()
    }
}

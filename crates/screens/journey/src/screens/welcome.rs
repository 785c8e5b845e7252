//! The offer of the tutorial, at the first launch.

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_bot::Dial;
use chainfall_cast::Cast;
use chainfall_platform::files;
use chainfall_rules::Style;
use chainfall_store::Home;
use chainfall_ui::{Go, Screen, act, prelude::*};
use chainfall_view::{Portrait, VideoSettings, emblem};

use crate::{course::Spot, outing::Venture, progress::JourneySettings};

/// Whoever has one of these has been here before.
const TRACES: [&str; 5] = ["settings.toml", "records.toml", "drills.toml", "journey.toml", "replays"];

#[derive(Resource)]
struct FirstLaunch;

pub(super) fn plugin(app: &mut App) {
    let home = app.world().resource::<Home>();
    if !TRACES.iter().any(|name| files::is_taken(&home.join(name))) {
        app.insert_resource(FirstLaunch);
    }
    app.add_screen(Screen::Welcome, describe_welcome)
        .add_systems(Update, welcome.run_if(resource_exists::<FirstLaunch>).before(MenuSystems));
}

/// Someone who came by a link is not held up, and is welcomed on reaching the title.
fn welcome(mut commands: Commands, screens: Res<Screens>, mut video: If<ResMut<VideoSettings>>) {
    if screens.is_on(Screen::Title) {
        // This saves the settings, so the next launch is no first.
        video.all_figures = false;
        commands.remove_resource::<FirstLaunch>();
        commands.queue(Go::to(Screen::Welcome));
    }
}

fn describe_welcome() -> Menu {
    let learn = |style: Style| {
        let begin = move |mut commands: Commands, mut settings: ResMut<JourneySettings>| {
            settings.style = style;
            commands.queue(Go::BACK);
            commands.queue(Go::to(Screen::Journey));
            commands.queue(Venture::Stage(Spot { style, index: 0 }));
        };
        Item::button(format!("welcome-{style}"), act::run(begin)).help(format!("welcome-{style}-help"))
    };
    let decline = |mut commands: Commands, mut video: ResMut<VideoSettings>| {
        video.all_figures = true;
        commands.queue(Go::BACK);
    };

    Menu::new("welcome")
        .width(620.0)
        .item(Item::picture(Picture::new((), spawn_hosts)))
        .item(Item::paragraph("welcome-text"))
        .items(Style::ALL.map(learn))
        .item(Item::button("welcome-decline", act::run(decline)).help("welcome-decline-help"))
}

fn spawn_hosts(parent: &mut ChildSpawner) {
    let cast = parent.world().resource::<Cast>().clone();
    let line = Node { width: percent(100), justify_content: JustifyContent::Center, ..theme::row(4.0) };
    parent.spawn(Node { align_items: AlignItems::End, padding: UiRect::top(px(20)), ..line }).with_children(
        |line| {
            emblem(line, Style::Puyo, 66.0);
            for style in Style::ALL {
                let mut portrait = Portrait::new(cast.stand_in(style, Dial::MIN), 170.0);
                (portrait.pose, portrait.is_mirrored) = (Pose::Celebrate, style == Style::Mino);
                line.spawn(portrait.node(default()));
            }
            emblem(line, Style::Mino, 66.0);
        },
    );
}

//! The bar under the boards: the time, the timeline, and every control with its key or as a button.

use bevy::prelude::*;
use chainfall_core::{Clock, MatchSetup, Round};
use chainfall_driver::Pace;
use chainfall_replay::Playback;
use chainfall_ui::{MenuRoom, Screen, prelude::*, time};
use chainfall_view::{Edge, ReservedEdges};

use super::{buttons, control::Control, input::OnPad, timeline};
use crate::words;

const TEXT_SIZE: f32 = 18.0;
/// In logical pixels.
const TEXT_SIZE_FOR_FINGERS: f32 = 14.0;

/// A control with the names of its key and its pad button.
type Cap = (Control, &'static str, &'static str);

const GROUPS: [(&[Cap], Caption); 8] = [
    (&[(Control::PlayOrPause, "Space", "A")], Caption::PlayOrPause),
    (&[(Control::JumpBack, "←", "←"), (Control::JumpOn, "→", "→")], Caption::Fixed("theatre-jump")),
    (&[(Control::StepBack, ",", "LT"), (Control::StepOn, ".", "RT")], Caption::Fixed("theatre-step")),
    (
        &[(Control::PreviousPiece, "B", "LS"), (Control::NextPiece, "N", "RS")],
        Caption::Fixed("theatre-piece"),
    ),
    (&[(Control::Slower, "↓", "↓"), (Control::Faster, "↑", "↑")], Caption::Speed),
    (
        &[(Control::PreviousMark, "PgUp", "LB"), (Control::NextMark, "PgDn", "RB")],
        Caption::Fixed("theatre-marks"),
    ),
    (&[(Control::TakeOver, "T", "Y")], Caption::TakeOver),
    (&[(Control::Leave, "Esc", "B")], Caption::Fixed("ui-back")),
];

/// The bar, by what it is made for.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Bar {
    Keys,
    Pad,
    /// With the UI's pixels in one logical pixel.
    Fingers(f32),
}

/// What a text of the bar says.
#[derive(Component, Clone, Copy)]
pub(super) enum Caption {
    Fixed(&'static str),
    /// The same in every language.
    Sign(&'static str),
    PlayOrPause,
    Speed,
    TakeOver,
    Time,
    Length,
    Warning,
}

pub(super) fn spawn_or_despawn(
    mut commands: Commands,
    (screens, on_pad): (Res<Screens>, Res<OnPad>),
    (room, scale): (Res<MenuRoom>, Res<UiScale>),
    shown: Option<Single<(Entity, &Bar)>>,
) {
    let wanted = screens.contains(Screen::Viewer).then(|| match on_pad.0 {
        _ if room.suits_fingers() => Bar::Fingers(scale.0.recip()),
        true => Bar::Pad,
        false => Bar::Keys,
    });
    if shown.as_ref().map(|shown| *shown.1) != wanted {
        shown.inspect(|shown| commands.entity(shown.0).despawn());
        wanted.inspect(|&kind| spawn(&mut commands, kind));
    }
}

fn spawn(commands: &mut Commands, kind: Bar) {
    let (zoom, size, margin, gap) = match kind {
        Bar::Fingers(unit) => (unit, TEXT_SIZE_FOR_FINGERS * unit, 4.0 * unit, 8.0 * unit),
        _ => (1.0, TEXT_SIZE, 16.0, 14.0),
    };
    let layout = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        padding: UiRect::new(px(margin), px(margin), px(4), px(8)),
        border: UiRect::top(px(2)),
        ..theme::column(4.0)
    };
    let look = (BackgroundColor(theme::PANEL), BorderColor::all(theme::EDGE), GlobalZIndex(50));
    commands.spawn((kind, layout, look)).with_children(|bar| {
        let time =
            (caption(Caption::Time, size), Node { min_width: px(78.0 * size / TEXT_SIZE), ..default() });
        bar.spawn((theme::row(8.0), children![time, timeline::bundle(zoom), caption(Caption::Length, size)]));
        bar.spawn((caption(Caption::Warning, size), TextLayout::justify(Justify::Center)));
        let row = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::SpaceEvenly,
            row_gap: px(6),
            ..theme::row(gap)
        };
        bar.spawn(row).with_children(|row| match kind {
            Bar::Fingers(unit) => buttons::spawn(row, unit),
            _ => GROUPS.into_iter().for_each(|(caps, says)| spawn_group(row, caps, says, kind == Bar::Pad)),
        });
    });
}

fn spawn_group(row: &mut ChildSpawnerCommands, caps: &[Cap], says: Caption, on_pad: bool) {
    let mut group = row.spawn(theme::row(5.0));
    if let [(only, ..)] = caps {
        group.insert(*only);
    }
    group.with_children(|group| {
        for &(control, key, button) in caps {
            let layout = Node {
                min_width: px(30),
                padding: UiRect::axes(px(8), px(3)),
                border_radius: BorderRadius::all(px(8)),
                justify_content: JustifyContent::Center,
                ..default()
            };
            let name = theme::text(Phrase::literal(if on_pad { button } else { key }), 17.0, theme::TEXT);
            let mut cap = group.spawn((layout, BackgroundColor(theme::EDGE), children![name]));
            if caps.len() > 1 {
                cap.insert(control);
            }
        }
        // Room for the longest wording, so that no button moves from under the mouse.
        let room = match says {
            Caption::PlayOrPause => px(74),
            Caption::Speed => px(112),
            _ => Val::Auto,
        };
        group.spawn((caption(says, TEXT_SIZE), TextLayout::no_wrap(), Node { min_width: room, ..default() }));
    });
}

pub(super) fn caption(says: Caption, size: f32) -> impl Bundle {
    (says, theme::text(Phrase::literal(""), size, theme::MUTED))
}

pub(super) fn refresh(
    (playback, pace, room): (Res<Playback>, Res<Pace>, Res<MenuRoom>),
    (clock, round, setup): (Res<Clock>, Res<Round>, Res<MatchSetup>),
    captions: Query<(&Caption, &mut Phrase, &mut TextColor, &mut Node)>,
) {
    let played = |tick: u64| tick.saturating_sub(setup.rules.round.countdown_ticks.into());
    let at_end = clock.tick >= playback.end();
    // Muted words on a button would look disabled.
    let plain = if room.suits_fingers() { theme::TEXT } else { theme::MUTED };
    let lit = |lit| if lit { theme::ACCENT } else { plain };
    let warning = match (playback.diverged_at(), playback.replay().finish()) {
        (Some(tick), _) => Some(Phrase::new("theatre-diverged").arg("time", time::clock(played(tick)))),
        (None, finish) => finish.err().map(words::damage),
    };
    for (caption, mut phrase, mut colour, node) in captions {
        let (says, shade) = match *caption {
            Caption::Fixed(key) => (key.into(), plain),
            Caption::Sign(sign) => (Phrase::literal(sign), plain),
            Caption::PlayOrPause if at_end => ("theatre-again".into(), theme::ACCENT),
            Caption::PlayOrPause => {
                (if pace.frozen { "theatre-play" } else { "theatre-pause" }.into(), lit(pace.frozen))
            }
            Caption::Speed => {
                let times = (f64::from(pace.percent) / 100.0).to_string();
                (Phrase::new("theatre-speed").arg("times", times), lit(pace.percent != 100))
            }
            Caption::TakeOver => {
                ("theatre-take-over".into(), if round.is_over() { theme::EDGE } else { plain })
            }
            Caption::Time => (Phrase::literal(time::stopwatch(played(clock.tick))), theme::TEXT),
            Caption::Length => (Phrase::literal(time::clock(played(playback.end()))), theme::MUTED),
            Caption::Warning => {
                let display = if warning.is_some() { Display::Flex } else { Display::None };
                node.map_unchanged(|node| &mut node.display).set_if_neq(display);
                (warning.clone().unwrap_or(Phrase::literal("")), theme::BAD)
            }
        };
        phrase.set_if_neq(says);
        colour.set_if_neq(TextColor(shade));
    }
}

/// By its measured height, since the controls wrap in a narrow window.
pub(super) fn reserve_room(
    bar: Option<Single<&ComputedNode, With<Bar>>>,
    scale: Res<UiScale>,
    mut edges: If<ResMut<ReservedEdges>>,
) {
    match bar {
        Some(bar) if bar.is_empty() => {}
        Some(bar) => edges.reserve(
            Screen::Viewer.id(),
            Edge::Bottom,
            bar.size().y * bar.inverse_scale_factor() * scale.0,
        ),
        None => edges.release(Screen::Viewer.id()),
    }
}

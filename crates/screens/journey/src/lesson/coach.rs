//! The teacher's card over the boards, and the outline on the field.

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use chainfall_art::Pose;
use chainfall_cast::Cast;
use chainfall_controls::{Control, KeyHints, TouchControls};
use chainfall_core::{Board, Phase, Stage};
use chainfall_rules::Button;
use chainfall_ui::{Orientation, Screen, prelude::*};
use chainfall_view::{BoardPlace, Edge, Layer, Painter, Portrait, ReservedEdges, ViewSystems};

use super::sitting::{READING_TICKS, SEAT, Sitting, State, teacher};
use crate::words;

const OWNER: &str = "lesson";
const MARGIN: f32 = 8.0;

/// All that the card shows.
#[derive(Component, Clone, PartialEq)]
struct Card {
    pose: Pose,
    heading: (Phrase, Color),
    text: Phrase,
    corner: Phrase,
    shape: Orientation,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReservedEdges>()
        .add_systems(Update, show_card.after(MenuSystems).before(ViewSystems::Arrange))
        .add_systems(Update, draw_way.in_set(ViewSystems::Draw));
}

/// It keeps one height, so that the boards stay put as its words change.
const fn height(shape: Orientation) -> f32 {
    if matches!(shape, Orientation::Portrait) { 236.0 } else { 116.0 }
}

fn show_card(
    mut commands: Commands,
    (sitting, screens, cast): (Option<Res<Sitting>>, Res<Screens>, Res<Cast>),
    (hints, touch): (Res<KeyHints>, Res<TouchControls>),
    (shape, scale): (Res<Orientation>, Res<UiScale>),
    mut edges: ResMut<ReservedEdges>,
    shown: Query<(Entity, &Card)>,
) {
    let playing = sitting.as_ref().filter(|_| screens.is_on(Screen::Lesson));
    let wanted = playing.map(|sitting| Card::of(sitting, &hints, &touch, *shape));
    match (&sitting, playing) {
        (_, Some(_)) => edges.reserve(OWNER, Edge::Top, (height(*shape) + MARGIN) * scale.0),
        (None, _) if edges.total(Edge::Top) > 0.0 => edges.release(OWNER),
        _ => {}
    }
    if shown.iter().next().map(|(_, card)| card) != wanted.as_ref() {
        shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        if let Some((card, sitting)) = wanted.zip(playing) {
            let size = if *shape == Orientation::Portrait { 120.0 } else { 104.0 };
            let mut portrait = Portrait::new(teacher(sitting.layout.style(), &cast), size);
            portrait.pose = card.pose;
            commands.spawn(card.bundle(portrait));
        }
    }
}

impl Card {
    fn of(sitting: &Sitting, hints: &KeyHints, touch: &TouchControls, shape: Orientation) -> Self {
        let (lesson, course) = (sitting.lesson(), &sitting.course);
        let with_keys = |phrase| with_keys(phrase, hints, touch);
        let steps =
            (course.lessons.len() > 1).then(|| format!("{} / {}", course.step + 1, course.lessons.len()));
        let mut card = Self {
            pose: Pose::Idle,
            heading: (words::lesson_title(lesson), theme::ACCENT),
            text: with_keys(words::lesson_text(lesson, !sitting.way.is_empty())),
            corner: Phrase::literal(steps.unwrap_or_default()),
            shape,
        };
        match (sitting.state, sitting.slip) {
            (State::Playing | State::Slipped(_), None) => {}
            (State::Playing | State::Slipped(_), Some(slip)) => {
                (card.pose, card.heading) =
                    (Pose::Fret, (with_keys(slip.phrase()), theme::BAD.lighter(0.08)));
            }
            (state, _) => {
                (card.pose, card.heading) = (Pose::Celebrate, ("lesson-passed".into(), theme::GOOD));
                if lesson.drill.is_none() {
                    card.text = Phrase::new(format!("lesson-{}-done", lesson.id));
                    if matches!(state, State::Passed(READING_TICKS..)) {
                        let key = if touch.seat.is_some() { "lesson-tap-on" } else { "lesson-press-on" };
                        card.corner = with_keys(key.into());
                    }
                }
            }
        }
        card
    }

    fn bundle(self, portrait: Portrait) -> impl Bundle {
        let Self { heading: (heading, colour), text, corner, shape, .. } = self.clone();
        let size = if shape == Orientation::Portrait { 25.0 } else { 22.0 };
        let strip = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            padding: UiRect::new(px(MARGIN), px(MARGIN), px(MARGIN), px(0)),
            justify_content: JustifyContent::Center,
            ..default()
        };
        let panel = Node {
            width: px(1120),
            height: px(height(shape)),
            padding: UiRect::new(px(8), px(18), px(4), px(4)),
            ..theme::row(12.0)
        };
        let words = SpawnWith(move |column: &mut ChildSpawner| {
            column
                .spawn(Node { justify_content: JustifyContent::SpaceBetween, ..theme::row(12.0) })
                .with_children(|line| {
                    line.spawn(theme::text(heading, size + 2.0, colour));
                    let firm = Node { flex_shrink: 0.0, ..default() };
                    line.spawn((theme::text(corner, size, theme::COOL), TextLayout::no_wrap(), firm));
                });
            column.spawn(theme::text(text, size, theme::TEXT));
        });
        let column = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..theme::column(2.0) };
        let inside = children![portrait.node(default()), (column, Children::spawn(words))];
        (self, strip, GlobalZIndex(50), children![(theme::panel(panel), inside)])
    }
}

/// Tells a text what to press, on whatever the player is holding. Buttons on screen speak for themselves.
fn with_keys(phrase: Phrase, hints: &KeyHints, touch: &TouchControls) -> Phrase {
    let controls: [(_, &[Button], _); 6] = [
        ("right", &[Button::Clockwise], "lesson-tap-right"),
        ("shift", &[Button::Left, Button::Right], "view-touch-drag"),
        ("turn", &[Button::Anticlockwise, Button::Clockwise], "view-touch-tap"),
        ("soft", &[Button::SoftDrop], "view-touch-drag-down"),
        ("drop", &[Button::HardDrop], "view-touch-flick"),
        ("hold", &[Button::Hold], "view-touch-swipe-up"),
    ];
    controls.into_iter().fold(phrase, |phrase, (name, buttons, gesture)| {
        let first_key =
            |&button| hints.of(0).iter().find(|it| it.control == Control::Play(button))?.keys.first();
        let keys: Vec<_> = buttons.iter().filter_map(first_key).map(String::as_str).collect();
        let how = match (touch.seat, &touch.buttons) {
            (Some(_), None) => Some(Phrase::new(gesture)),
            (None, _) if !keys.is_empty() => Some(Phrase::literal(keys.join("\u{A0}"))),
            _ => None,
        };
        phrase.arg(name, how.map_or(Phrase::literal(""), |how| Phrase::new("lesson-key").arg("key", how)))
    })
}

fn draw_way(
    mut painter: If<ResMut<Painter>>,
    sitting: If<Res<Sitting>>,
    boards: Query<(&Board, &BoardPlace, &Phase)>,
) {
    let Some((_, place, phase)) = boards.iter().find(|(board, ..)| board.seat == SEAT) else { return };
    let is_due =
        matches!((sitting.state, phase.stage), (State::Playing, Stage::Moving) | (State::Slipped(_), _));
    if let Some(&step) = sitting.way.first().filter(|_| is_due) {
        chainfall_lab::kit::draw_move(
            &mut painter.on(place, Layer::Cells),
            place,
            sitting.layout.tiles_of(step),
        );
    }
}

use bevy::prelude::*;
use chainfall_art::{Mark, Tile};
use chainfall_ui::{MenuRoom, prelude::*};
use chainfall_view::spawn_tile;

/// What three steps in a row take, with the margins of their card and of the screen.
const FULL_WIDTH: f32 = 710.0;
/// On a phone held sideways.
const TOPICS_WIDTH: f32 = 320.0;

/// How large the pictures can be, as a share of their usual size. Their captions stay as they are.
pub(super) fn zoom(stage: &ChildSpawner) -> f32 {
    let room = stage.world().resource::<MenuRoom>();
    let taken = if room.is_narrow() { 0.0 } else { TOPICS_WIDTH };
    room.phone_width().map_or(1.0, |width| ((width - taken) / FULL_WIDTH).clamp(0.5, 1.0))
}

/// One picture of a sequence, with its caption, after an arrow unless it is the first. The picture is
/// told its [`zoom`].
pub(super) fn spawn_step(
    stage: &mut ChildSpawner,
    caption: Phrase,
    picture: impl FnOnce(&mut ChildSpawner, f32),
) {
    let zoom = zoom(stage);
    let (size, lines) = if zoom < 1.0 { (18.0, 72) } else { (theme::SMALL_SIZE, 50) };
    if stage.world().get::<Children>(stage.target_entity()).is_some() {
        spawn_tile(stage, Tile::Mark(Mark::Arrow), 24.0 * zoom, Node { bottom: px(28), ..default() });
    }
    stage
        .spawn(Node { width: px(180.0 * zoom), align_items: AlignItems::Center, ..theme::column(8.0) })
        .with_children(|step| {
            picture(step, zoom);
            let text = (theme::text(caption, size, theme::COOL), TextLayout::justify(Justify::Center));
            let line = Node {
                width: percent(100),
                height: px(lines),
                justify_content: JustifyContent::Center,
                ..default()
            };
            step.spawn((line, children![text]));
        });
}

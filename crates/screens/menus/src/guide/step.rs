use bevy::prelude::*;
use chainfall_art::{Mark, Tile};
use chainfall_ui::prelude::*;
use chainfall_view::spawn_tile;

/// One picture of a sequence, with its caption, after an arrow unless it is the first.
pub(super) fn spawn_step(stage: &mut ChildSpawner, caption: Phrase, picture: impl FnOnce(&mut ChildSpawner)) {
    if stage.world().get::<Children>(stage.target_entity()).is_some() {
        spawn_tile(stage, Tile::Mark(Mark::Arrow), 24.0, Node { bottom: px(28), ..default() });
    }
    stage
        .spawn(Node { width: px(180), align_items: AlignItems::Center, ..theme::column(8.0) })
        .with_children(|step| {
            picture(step);
            let text =
                (theme::text(caption, theme::SMALL_SIZE, theme::COOL), TextLayout::justify(Justify::Center));
            let line = Node {
                width: percent(100),
                height: px(50),
                justify_content: JustifyContent::Center,
                ..default()
            };
            step.spawn((line, children![text]));
        });
}

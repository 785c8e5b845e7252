use bevy::prelude::*;
use chainfall_ui::prelude::*;

/// Text that has its words in the frame in which it is spawned, so that a panel never flickers.
pub(super) fn label(world: &World, phrase: Phrase, size: f32, colour: Color) -> impl Bundle + use<> {
    let words = Text(world.resource::<Locale>().say(&phrase));
    (phrase, words, TextFont::from_font_size(size), TextColor(colour))
}

//! The game's one font.

use bevy::prelude::*;

/// M PLUS 2 Bold with Latin, kana, the JIS level 1 kanji and `←↑→↓◀▶▲▼■●○◆★☆✓`. Its digits share
/// one width. It is installed as Bevy's default font, so a `TextFont` needs no handle.
pub const FONT: &[u8] = &ONE_COPY;

macro_rules! font_file {
    () => {
        include_bytes!("../../../../assets/fonts/MPlus2-Bold-Chainfall.ttf")
    };
}

// A constant's bytes would be copied into every crate that uses it.
static ONE_COPY: [u8; font_file!().len()] = *font_file!();

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, install_font.run_if(resource_exists::<Assets<Font>>));
}

fn install_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(FONT.to_vec()))?)
}

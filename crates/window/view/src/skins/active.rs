use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_art::{Rgb, Skin, skin::BUNDLED};
use chainfall_rules::{mino::Piece, puyo::Colour, text::excerpt};
use chainfall_store::{
    Home, Notice, Notices,
    transfer::{FolderChanged, Kind},
};

use super::pack::{self, Depth};
use crate::{VideoSettings, ViewSystems};

/// The skin that the game is drawn with. Choose another through [`VideoSettings`].
#[derive(Resource, Debug, Default, Deref)]
pub struct ActiveSkin {
    #[deref]
    skin: Skin,
    revision: u32,
}

impl ActiveSkin {
    /// The colour of a seat's frame, from seat 0.
    pub fn seat_colour(&self, seat: usize) -> Color {
        colour(self.board.seat(seat))
    }

    /// The colour that puyos of `kind` are painted in.
    pub fn puyo_colour(&self, kind: Colour) -> Color {
        colour(self.puyo.of(kind))
    }

    /// The colour that the cells of `piece` are painted in.
    pub fn mino_colour(&self, piece: Piece) -> Color {
        colour(self.mino.of(piece))
    }

    /// Differs whenever the skin does.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }
}

/// [`ActiveSkin::seat_colour`] for a picture or a panel, which has the whole world to read.
pub fn seat_colour(world: &World, seat: usize) -> Color {
    world.get_resource::<ActiveSkin>().map_or(chainfall_ui::theme::COOL, |skin| skin.seat_colour(seat))
}

pub(crate) fn colour(rgb: Rgb) -> Color {
    Color::srgb_from_array(rgb.0)
}

/// Every usable skin by name. A pack takes the place of a bundled skin of the same name.
#[derive(Resource, Debug, Default)]
pub(crate) struct Skins(Vec<(String, Source)>);

#[derive(Debug)]
enum Source {
    Bundled(&'static str),
    Pack(PathBuf),
}

impl Skins {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }
}

pub(crate) fn plugin(app: &mut App) {
    let wanted_changed = resource_changed::<VideoSettings>.or_eager(resource_changed::<Skins>);
    app.init_resource::<Skins>()
        .init_resource::<ActiveSkin>()
        .add_systems(Startup, rescan_skins)
        .add_observer(|changed: On<FolderChanged>, mut commands: Commands| {
            if changed.0 == Kind::Skin {
                commands.run_system_cached(rescan_skins);
            }
        })
        .add_systems(Update, load_chosen_skin.run_if(wanted_changed).in_set(ViewSystems::Arrange));
}

pub(crate) fn rescan_skins(home: Res<Home>, mut skins: ResMut<Skins>, mut notices: ResMut<Notices>) {
    skins.0 = BUNDLED.map(|(name, text)| (name.to_owned(), Source::Bundled(text))).into();
    for (name, file) in pack::find(&home) {
        match pack::read(&file, Depth::Headers) {
            Ok(_) => {
                skins.0.retain(|(other, _)| *other != name);
                skins.0.push((name, Source::Pack(file)));
            }
            Err(why) => notices.push(Notice::broken_pack(&file, why)),
        }
    }
}

fn load_chosen_skin(
    settings: Res<VideoSettings>,
    mut skins: ResMut<Skins>,
    mut active: ResMut<ActiveSkin>,
    mut notices: ResMut<Notices>,
    mut loaded: Local<String>,
) {
    if *loaded == settings.skin && !skins.is_changed() {
        return;
    }
    loaded.clone_from(&settings.skin);
    let skin = match skins.0.iter().find(|(name, _)| *name == settings.skin) {
        Some((_, Source::Bundled(text))) => Skin::from_toml(text).unwrap_or_default(),
        Some((_, Source::Pack(file))) => {
            let read = pack::read(file, Depth::Pixels).map_err(|why| Notice::broken_pack(file, why));
            read.unwrap_or_else(|notice| {
                notices.push(notice);
                skins.0.retain(|(name, _)| *name != settings.skin);
                Skin::default()
            })
        }
        None => {
            notices.push(Notice::new("view-skin-missing").arg("name", excerpt(&settings.skin)));
            Skin::default()
        }
    };
    if active.skin != skin {
        *active = ActiveSkin { skin, revision: active.revision + 1 };
    }
}

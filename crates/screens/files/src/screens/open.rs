//! Asking for a file: with the browser's picker, or on the desktop by its path.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use chainfall_platform::{files, page::Page};
use chainfall_store::transfer::Bundle;
use chainfall_ui::{Screen, act, can_drop_files, prelude::*};
use directories::UserDirs;

use crate::arrivals::Receive;

#[derive(Resource, Default)]
struct TypedPath(String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedPath>().add_screen(Screen::OpenFile, describe_question);
}

/// The button that asks for a file of any kind.
pub fn open_item() -> Item {
    asking_for_file("files-open").help("files-open-help")
}

pub(super) fn asking_for_file(label: &'static str) -> Item {
    match Page::current() {
        Some(page) => Item::button(label, move |_| page.pick_files()),
        None => Item::link(label, Screen::OpenFile),
    }
}

fn describe_question(typed: Res<TypedPath>) -> Menu {
    let field = Item::field("files-path", &typed.0, act::edit(|typed: &mut TypedPath, text| typed.0 = text));
    Menu::new("files-open")
        .width(860.0)
        .item(Item::paragraph(if can_drop_files() { "files-drop-or-type" } else { "files-type" }))
        .item(field.value("files-path-empty").on_press(act::run(open)))
        .item(Item::button("files-open-path", act::run(open)).enabled(!typed.0.trim().is_empty()))
}

fn open(mut commands: Commands, mut typed: ResMut<TypedPath>, mut toasts: MessageWriter<Toast>) {
    let path = path_of(&typed.0);
    if !files::is_taken(&path) {
        // The text stays, to be corrected.
        toasts.write(Toast(Phrase::new("files-no-such-file").arg("file", path.display().to_string())));
        return;
    }
    let mut bundle = Bundle::default();
    bundle.add_from_disk(&path);
    typed.0.clear();
    commands.queue(Receive(bundle));
}

/// File managers copy a path with quotes, or as an address.
fn path_of(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'']);
    if let Some(address) = bare.strip_prefix("file://") {
        let path = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        return path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(&path).into();
    }
    match Path::new(bare).strip_prefix("~").ok().zip(UserDirs::new()) {
        Some((rest, user)) => user.home_dir().join(rest),
        None => bare.into(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_taken_as_file_managers_copy_it() {
        for typed in [" \"/a b/c.zip\" ", "'/a b/c.zip'", "file:///a%20b/c.zip"] {
            assert_eq!(path_of(typed), Path::new("/a b/c.zip"));
        }
    }
}

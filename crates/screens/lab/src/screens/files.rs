//! Saving a position, and opening a saved one.

use bevy::prelude::*;
use chainfall_coach::Page;
use chainfall_files::open_item;
use chainfall_rules::{Style, text::excerpt};
use chainfall_store::{
    Home, Pack,
    transfer::{FolderChanged, Kind},
};
use chainfall_ui::{Go, Orientation, Screen, act, prelude::*};

use crate::{
    exchange::{EXTENSION, Export, FOLDER, Importer},
    panels::thumbnail,
};

const SAVE: &str = "lab-save-as";
const OPEN: &str = "lab-open";

#[derive(Resource, Default)]
struct FileName(String);

/// The saved positions as they were when the list opened, each with its first page or its fault.
#[derive(Resource, Default)]
struct Shelf(Vec<(Pack, Result<Page, Phrase>)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileName>()
        .init_resource::<Shelf>()
        .add_screen(Screen::LabSave, describe_save)
        .add_screen(Screen::LabOpen, describe_shelf)
        .on_open(Screen::LabOpen, read_shelf)
        .add_observer(|changed: On<FolderChanged>, mut commands: Commands, screens: Res<Screens>| {
            if changed.0 == Kind::Position && screens.contains(Screen::LabOpen) {
                commands.run_system_cached(read_shelf);
            }
        });
}

pub(super) fn save_link() -> Item {
    Item::link(SAVE, Screen::LabSave)
}

pub(super) fn open_link() -> Item {
    let help = if chainfall_ui::can_drop_files() { "lab-open-or-drop-help" } else { "lab-open-help" };
    Item::link(OPEN, Screen::LabOpen).help(help)
}

fn folder_note(home: &Home) -> Phrase {
    Phrase::new("lab-folder").arg("folder", home.join(FOLDER).display().to_string())
}

fn describe_save(name: Res<FileName>, home: Res<Home>) -> Menu {
    let save = act::run(|mut commands: Commands, mut name: ResMut<FileName>| {
        commands.queue(Go::out_of(Screen::LabMenu));
        commands.queue(Export::Save(std::mem::take(&mut name.0)));
    });
    let field = Item::field("lab-name", &name.0, act::edit(|name: &mut FileName, text| name.0 = text));
    Menu::new(SAVE).items(
        [field.value("lab-name-empty").on_press(save.clone()), Item::button("lab-save", save)]
            .map(|it| it.help(folder_note(&home))),
    )
}

fn read_shelf(mut shelf: ResMut<Shelf>, home: Res<Home>, importer: Importer) {
    let mut packs: Vec<_> =
        [EXTENSION, "jsonl", "txt"].into_iter().flat_map(|kind| home.pack_files(FOLDER, kind)).collect();
    // `NAME.json.txt` is found twice.
    packs.sort_by(|one, other| one.path.cmp(&other.path));
    packs.dedup_by(|one, other| one.path == other.path);
    packs.sort();
    let read = |pack: Pack| {
        let first = importer.read_file(&pack.path).map(|source| source.pages[source.index].clone());
        (pack, first)
    };
    shelf.0 = packs.into_iter().map(read).collect();
}

fn describe_shelf(
    shelf: Res<Shelf>,
    home: Res<Home>,
    screens: Res<Screens>,
    shape: Res<Orientation>,
) -> Menu {
    let item = |(pack, first): &(Pack, Result<Page, Phrase>)| {
        let path = pack.path.clone();
        let open = act::run(move |mut importer: Importer| importer.open(importer.read_file(&path)));
        let button = Item::button(Phrase::literal(excerpt(&pack.name)), open);
        match first {
            Ok(page) => button.value(Phrase::from(page.layout.style())).help(folder_note(&home)),
            Err(why) => button.value("lab-unreadable").help(why.clone()).enabled(false),
        }
    };
    if shelf.0.is_empty() {
        return Menu::new(OPEN).items([
            Item::paragraph("lab-none-saved"),
            Item::paragraph(folder_note(&home)),
            open_item(),
        ]);
    }
    let focused =
        screens.focus().unwrap_or(1).checked_sub(1).and_then(|row| shelf.0.get(row)?.1.as_ref().ok());
    let (style, tiles) =
        focused.map_or((Style::Puyo, Vec::new()), |page| (page.layout.style(), page.layout.tiles()));
    Menu::new(OPEN)
        .compact()
        .item(open_item())
        .items(shelf.0.iter().map(item))
        .focus_first(1)
        .aside(thumbnail::aside(style, tiles, *shape))
}

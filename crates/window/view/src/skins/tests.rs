#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs;

use bevy::prelude::*;
use chainfall_art::{Rgb, Skin, Tile};
use chainfall_store::Notices;
use tempfile::TempDir;

use super::{ActiveSkin, Skins};
use crate::{VideoSettings, tests::app_at};

/// An 8x1 sheet of 16-bit grey, all of it `0x8080`.
const SHEET: &[u8] = include_bytes!("grey-sheet.png");

fn home_with(files: &[(&str, &[u8])]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = home.path().join("skins").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    home
}

fn choose(app: &mut App, name: &str) -> Skin {
    app.world_mut().resource_mut::<VideoSettings>().skin = name.into();
    app.update();
    Skin::clone(app.world().resource::<ActiveSkin>())
}

fn notices(app: &mut App) -> Vec<String> {
    app.world_mut()
        .resource_mut::<Notices>()
        .take()
        .iter()
        .map(|notice| format!("{:?}", notice.args))
        .collect()
}

#[test]
fn packs_are_offered_however_they_were_saved() {
    let utf16: Vec<u8> =
        "\u{FEFF}[puyo]\r\nred = \"#010203\"\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pictures = b"images = { minos = 'art\\cells.png', background = './art/cells.png' }";
    let home =
        home_with(&[("夜.toml.txt", &utf16), ("stone/Skin.TOML", pictures), ("stone/art/cells.png", SHEET)]);
    let app = &mut app_at(&home, true);
    assert_eq!(
        app.world().resource::<Skins>().names().collect::<Vec<_>>(),
        ["aurora", "neon", "paper", "夜", "stone"]
    );
    assert_eq!(choose(app, "夜").puyo.red, Rgb::hex(0x010203));
    let stone = choose(app, "stone");
    assert_eq!(Tile::Garbage.paint(4, &stone).pixel(1, 1), [128, 128, 128, 255]);
    assert_eq!(stone.sheets.background().map(|picture| picture.size()), Some((8, 1)));
    assert_eq!(notices(app), [""; 0]);
}

#[test]
fn a_broken_pack_is_named_and_skipped() {
    let huge = [&SHEET[..16], &[0, 1, 0, 0], &SHEET[20..]].concat();
    let cases: [(&[u8], &[u8], &str); 8] = [
        (b"finish = 3", SHEET, "line 1"),
        (b"\x80\x81", SHEET, "not valid text"),
        (b"images.minos = 'gone.png'", SHEET, "`gone.png` cannot be used: it cannot be read"),
        (b"images.minos = '../a.png'", SHEET, "must be in the skin's own folder"),
        (b"images.puyos = 'a.png'", SHEET, "it is 8x1 pixels; it must be 16 square cells wide and 6 high"),
        (b"images.minos = 'a.png'", b"GIF89a", "not a PNG"),
        (b"images.minos = 'a.png'", &SHEET[..40], "damaged"),
        (b"images.background = 'a.png'", &huge, "65536x1 pixels"),
    ];
    for (text, picture, expected) in cases {
        let home = home_with(&[("bad/skin.toml", text), ("bad/a.png", picture), ("good.toml", b"")]);
        let app = &mut app_at(&home, true);
        assert_eq!(app.world().resource::<Skins>().names().skip(3).collect::<Vec<_>>(), ["good"]);
        let notices = notices(app);
        assert!(
            notices.len() == 1 && notices[0].contains("bad") && notices[0].contains(expected),
            "{notices:?}"
        );
    }
}

#[test]
fn a_skin_that_fails_when_chosen_gives_way_to_the_default() {
    let home = home_with(&[
        ("cut/skin.toml", b"finish = 'flat'\nimages.background = 'a.png'"),
        ("cut/a.png", &SHEET[..40]),
    ]);
    let app = &mut app_at(&home, true);
    for (name, expected) in [("cut", "damaged"), ("absent", "absent")] {
        assert_ne!(choose(app, "neon"), Skin::default());
        assert_eq!(choose(app, name), Skin::default());
        assert!(notices(app)[0].contains(expected));
    }
}

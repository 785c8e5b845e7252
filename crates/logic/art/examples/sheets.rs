//! Writes a skin's pictures as PNG files, to start a skin of one's own from.
//!
//! `cargo run -p chainfall_art --example sheets -- FOLDER [SKIN.toml]`
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

mod png;

use std::{error::Error, fs, path::PathBuf, process::ExitCode};

use chainfall_art::{
    Atlas, Mood, Picture, Skin, Tile, background,
    skin::{MINO_SHEET, PUYO_SHEET},
};

const CELL: u32 = 96;

fn main() -> ExitCode {
    write_sheets().inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_sheets() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().ok_or("usage: sheets FOLDER [SKIN.toml]")?;
    let skin = match arguments.next() {
        Some(file) => Skin::from_toml(&chainfall_rules::text::read(&file)?)?,
        None => Skin::default(),
    };
    let [mut puyos, mut minos] =
        [PUYO_SHEET, MINO_SHEET].map(|(wide, high)| Picture::clear(wide * CELL, high * CELL));
    for tile in Tile::all() {
        let Some((column, row)) = tile.place_in_sheet() else { continue };
        let picture = tile.paint(CELL, &skin);
        let (sheet, picture) = match tile {
            Tile::Body(colour, _) => {
                (&mut puyos, picture.under(&Tile::Face(colour, Mood::Calm).paint(CELL, &skin)))
            }
            Tile::Jammer => (&mut puyos, picture),
            _ => (&mut minos, picture),
        };
        sheet.paste(&picture, column * CELL, row * CELL, 0);
    }
    fs::create_dir_all(&folder)?;
    let (scenery, tiles) =
        (background(1920, 1080, &skin.background), Atlas::paint(CELL, CELL, &skin).picture);
    for (name, picture) in [("puyos", puyos), ("minos", minos), ("background", scenery), ("all-tiles", tiles)]
    {
        fs::write(folder.join(name).with_extension("png"), png::encode(&picture))?;
    }
    Ok(())
}

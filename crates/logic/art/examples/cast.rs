//! Writes contact sheets of characters and of the home stages, and says how long painting took.
//!
//! `cargo run --release -p chainfall_art --example cast -- FOLDER SIZE CHARACTER.toml...`
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

mod png;

use std::{error::Error, fs, path::Path, process::ExitCode, time::Instant};

use chainfall_art::{Look, Picture, Pose, Venue, background};
use serde::Deserialize;

const USAGE: &str = "usage: cast FOLDER SIZE CHARACTER.toml...; SIZE is 16 to 1024 pixels";
const DUSK: [u8; 4] = [46, 42, 92, 255];

#[derive(Deserialize)]
struct Character {
    look: Look,
}

fn main() -> ExitCode {
    write_sheets().inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_sheets() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder, size, files @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let size = size.to_str().and_then(|size| size.parse().ok()).filter(|size| (16..=1024).contains(size));
    let size: u32 = size.filter(|_| !files.is_empty()).ok_or(USAGE)?;
    let looks = files.iter().map(|file| read(file.as_ref())).collect::<Result<Vec<_>, _>>()?;
    fs::create_dir_all(folder)?;
    let write = |name: &str, pictures: &[Picture], columns: usize, ground: [u8; 4]| {
        fs::write(
            Path::new(folder).join(name).with_extension("png"),
            png::encode(&sheet(pictures, columns, ground)),
        )
    };

    let cast = looks.iter().flat_map(|look| Pose::ALL.iter().map(move |&pose| (look, pose)));
    let poses = timed("poses", cast, |(look, pose)| look.paint(pose, size));
    write("poses", &poses, Pose::ALL.len(), DUSK)?;
    let idle: Vec<_> = poses.into_iter().step_by(Pose::ALL.len()).collect();
    write("idle", &idle, 4, DUSK)?;
    write("silhouettes", &idle.iter().map(silhouette).collect::<Vec<_>>(), 4, [255; 4])?;
    for (name, width, height, columns) in
        [("stages", 1280, 720, 2), ("phones", 390, 844, 6), ("thumbnails", 300, 170, 3)]
    {
        let stages = timed(name, Venue::ALL.iter(), |venue| background(width, height, &venue.background()));
        write(name, &stages, columns, DUSK)?;
    }
    Ok(())
}

fn read(file: &Path) -> Result<Look, Box<dyn Error>> {
    let character = toml::from_str::<Character>(&chainfall_rules::text::read(file)?);
    Ok(character.map_err(|why| format!("{}: {why}", file.display()))?.look)
}

fn timed<T>(name: &str, subjects: impl Iterator<Item = T>, paint: impl Fn(T) -> Picture) -> Vec<Picture> {
    let (pictures, mut times): (Vec<_>, Vec<_>) = subjects
        .map(|subject| {
            let start = Instant::now();
            (paint(subject), start.elapsed())
        })
        .unzip();
    times.sort();
    println!("{name}: median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1]);
    pictures
}

fn silhouette(picture: &Picture) -> Picture {
    let black: Vec<_> = picture.rgba().chunks(4).flat_map(|pixel| [0, 0, 0, pixel[3]]).collect();
    let (width, height) = picture.size();
    Picture::from_rgba(width, height, &black).expect("the size is the same")
}

/// Pictures of one size in rows, on a plain ground.
fn sheet(pictures: &[Picture], columns: usize, ground: [u8; 4]) -> Picture {
    let (wide, tall) = pictures[0].size();
    let (width, height) =
        (wide * columns.min(pictures.len()) as u32, tall * pictures.len().div_ceil(columns) as u32);
    let mut sheet = Picture::clear(width, height);
    for (index, picture) in pictures.iter().enumerate() {
        sheet.paste(picture, (index % columns) as u32 * wide, (index / columns) as u32 * tall, 0);
    }
    let ground = Picture::from_rgba(width, height, &ground.repeat(width as usize * height as usize));
    ground.expect("the size is the same").under(&sheet)
}

//! `history.jsonl`: a game on each line. It is only ever added to, so its length slows no game, and no
//! damage to one line costs another.

use std::{
    collections::HashSet,
    io::{self, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use chainfall_platform::{files, text::Lines};
use chainfall_store::{Home, Notice, Notices, Save, Saves};

use super::played::{Played, VERSION};

const STEM: &str = "history";
const EXTENSION: &str = "jsonl";

struct Addition {
    path: PathBuf,
    lines: String,
}

impl Save for Addition {
    fn file(&self) -> PathBuf {
        self.path.clone()
    }

    fn save(&self, _: &mut Notices) -> io::Result<()> {
        if files::is_taken(&self.path) {
            files::append(&self.path, &in_encoding_of(&self.path, &self.lines)?)
        } else {
            files::write_atomically(&self.path, self.lines.trim_start().as_bytes())
        }
    }
}

/// An editor may have saved the file as UTF-16.
fn in_encoding_of(path: &Path, text: &str) -> io::Result<Vec<u8>> {
    Ok(match files::read_up_to(path, 1)?[..] {
        [0xFF, 0xFE] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xFE, 0xFF] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    })
}

pub(super) fn append(world: &World, games: &[Played]) {
    // The break comes first, so that a line which was cut short takes no other with it.
    let lines: String =
        games.iter().flat_map(serde_json::to_string).map(|line| format!("\n{line}")).collect();
    if !lines.is_empty() {
        let path = world.resource::<Home>().join(format!("{STEM}.{EXTENSION}"));
        world.resource::<Saves>().ask(Arc::new(Addition { path, lines }));
    }
}

/// Every game, oldest first. A history that came with another folder is kept as `history-2.jsonl`, and counts too.
pub(super) fn read(home: &Home, notices: &mut Notices) -> Vec<Played> {
    let is_history = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
            && path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with(STEM))
    };
    let paths = files::list(home.path()).into_iter().flatten().filter(is_history);
    let mut games: Vec<_> = paths.flat_map(|path| read_file(&path, notices)).collect();
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(game.clone()));
    games.sort_by_key(|game| game.ended);
    games
}

fn read_file(path: &Path, notices: &mut Notices) -> Vec<Played> {
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    match files::open(path).and_then(|file| Lines::new(BufReader::new(file))) {
        Err(why) => faults.push((1, why.to_string())),
        Ok(lines) => {
            for (number, line) in
                lines.filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
            {
                match line.map_err(|why| why.to_string()).and_then(|line| parse(&line)) {
                    Ok(game) => games.push(game),
                    Err(why) => faults.push((number, why)),
                }
            }
        }
    }
    if let Some((line, why)) = faults.first() {
        let notice = Notice::new("history-skipped").arg("file", path.display()).arg("count", faults.len());
        notices.push(notice.arg("line", line).arg("why", chainfall_rules::text::excerpt(why)));
    }
    games
}

fn parse(line: &str) -> Result<Played, String> {
    let cause =
        |error: serde_json::Error| error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
    let json: serde_json::Value = serde_json::from_str(line).map_err(cause)?;
    match json["version"].as_u64() {
        Some(newer) if newer > VERSION.into() => Err(format!("version {newer} is from a newer Chainfall")),
        _ => serde_json::from_value(json).map_err(cause),
    }
}

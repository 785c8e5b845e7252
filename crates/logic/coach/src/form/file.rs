//! Reading the forms' file.

use chainfall_rules::puyo::WIDTH;
use serde::Deserialize;

use super::{
    Form,
    template::{Columns, Template},
};

pub(super) const BUILT_IN: &str = include_str!("../../../../../assets/drills/forms.toml");

#[derive(Deserialize)]
struct File {
    form: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    links: u32,
    #[serde(default)]
    floors: Vec<String>,
    /// The id of a form whose floors it shares.
    floors_of: Option<String>,
    #[serde(default)]
    tops: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<Vec<Form>, String> {
    let entries = toml::from_str::<File>(text).map_err(|error| error.to_string())?.form;
    let form = |entry: &Entry| {
        let owner = entry.floors_of.as_ref().unwrap_or(&entry.id);
        let owner = entries.iter().find(|it| it.id == *owner).ok_or(format!("there is no form `{owner}`"))?;
        let templates = combine(&owner.floors, entry).map_err(|error| format!("{}: {error}", entry.id))?;
        Ok(Form { id: entry.id.clone(), links: entry.links, templates })
    };
    entries.iter().map(form).collect()
}

/// Every top on every floor that it fits. A drawing of the entry's own that fits nothing is a mistake.
fn combine(floors: &[String], entry: &Entry) -> Result<Vec<Template>, String> {
    let (bare, links) = ([String::new()], entry.links);
    let tops = if entry.tops.is_empty() { &bare[..] } else { &entry.tops };
    let (mut templates, mut used) = (Vec::new(), Vec::new());
    for floor in floors {
        for top in tops {
            if let Some(template) = Template::new(stack([floor, top])?).filter(|it| it.links() == links) {
                templates.push(template);
                used.extend([floor, top]);
            }
        }
    }
    match entry.floors.iter().chain(tops).find(|drawing| !used.contains(drawing)) {
        Some(drawing) => Err(format!("this is part of no {links}-chain:\n{drawing}")),
        None => Ok(templates),
    }
}

/// Lets the letters of each drawing fall on those of the one before.
fn stack(drawings: [&str; 2]) -> Result<Columns, String> {
    let mut columns = Columns::default();
    for row in drawings.into_iter().flat_map(|drawing| drawing.split_whitespace().rev()) {
        if row.len() != WIDTH || !row.chars().all(|it| it == '.' || it.is_ascii_alphabetic()) {
            return Err(format!("the row `{row}` is not {WIDTH} letters or dots"));
        }
        for (column, letter) in columns.iter_mut().zip(row.chars()) {
            column.extend((letter != '.').then_some(letter));
        }
    }
    Ok(columns)
}

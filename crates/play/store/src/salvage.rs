//! From a table to a resource, keeping every value that is good.

use chainfall_rules::text::excerpt;
use toml::{Table, Value};

use crate::Saved;

/// The resource that `given` describes, and a complaint for each key that could not be used.
/// `section` is only for naming those keys.
pub(crate) fn salvage<T: Saved>(given: &Table, section: &[&str]) -> (T, Vec<String>) {
    let mut salvage = Salvage { kept: table_of(&T::default()), section, complaints: Vec::new() };
    let value = convert(given).unwrap_or_else(|_| {
        salvage.take_table::<T>(&[], given);
        convert(&salvage.kept).unwrap_or_default()
    });
    let offered = if salvage.complaints.is_empty() { given.clone() } else { salvage.kept.clone() };
    salvage.find_unknown_keys(&[], &offered, &table_of(&value));
    (value, salvage.complaints)
}

/// A type that TOML cannot hold is a programmer's error, met the first time that the game starts.
pub(crate) fn table_of<T: Saved>(value: &T) -> Table {
    Table::try_from(value)
        .unwrap_or_else(|error| panic!("{} is not a TOML table: {error}", std::any::type_name::<T>()))
}

fn convert<T: Saved>(table: &Table) -> Result<T, String> {
    let value: T = table.clone().try_into().map_err(|error: toml::de::Error| error.message().to_owned())?;
    value.validate()?;
    Ok(value)
}

struct Salvage<'a> {
    /// The defaults, with the values accepted so far. It always converts.
    kept: Table,
    section: &'a [&'a str],
    complaints: Vec<String>,
}

impl Salvage<'_> {
    fn take_table<T: Saved>(&mut self, parent: &[&str], given: &Table) {
        for (key, value) in given {
            let path = [parent, &[key.as_str()]].concat();
            let Err(why) = self.offer::<T>(&path, value.clone()) else { continue };
            match (value, self.kept_at(&path)) {
                (Value::Table(inner), Some(Value::Table(_))) => self.take_table::<T>(&path, inner),
                (Value::Array(items), Some(Value::Array(default))) if default.is_empty() => {
                    self.take_items::<T>(&path, items);
                }
                _ => self.complain(&path, &why),
            }
        }
    }

    fn take_items<T: Saved>(&mut self, path: &[&str], items: &[Value]) {
        let mut good = Vec::new();
        for item in items {
            good.push(item.clone());
            if let Err(why) = self.offer::<T>(path, Value::Array(good.clone())) {
                good.pop();
                self.complain(path, &why);
            }
        }
    }

    /// Keeps `value` at `path` if the whole is still valid with it.
    fn offer<T: Saved>(&mut self, path: &[&str], value: Value) -> Result<(), String> {
        let mut trial = self.kept.clone();
        if let Some((key, parents)) = path.split_last()
            && let Some(table) =
                parents.iter().try_fold(&mut trial, |table, key| table.get_mut(*key)?.as_table_mut())
        {
            table.insert((*key).to_owned(), value);
        }
        convert::<T>(&trial)?;
        self.kept = trial;
        Ok(())
    }

    fn kept_at(&self, path: &[&str]) -> Option<&Value> {
        let (first, rest) = path.split_first()?;
        rest.iter().try_fold(self.kept.get(*first)?, |value, key| value.get(*key))
    }

    /// A key that does not survive the trip through the resource was ignored by it.
    fn find_unknown_keys(&mut self, parent: &[&str], given: &Table, known: &Table) {
        for (key, value) in given {
            let path = [parent, &[key.as_str()]].concat();
            match (value, known.get(key)) {
                (Value::Table(given), Some(Value::Table(known))) => {
                    self.find_unknown_keys(&path, given, known)
                }
                (_, Some(_)) => {}
                (_, None) => {
                    let keys: Vec<_> = known.keys().map(String::as_str).collect();
                    self.complain(&path, &format!("unknown key, expected one of {}", keys.join(", ")));
                }
            }
        }
    }

    fn complain(&mut self, path: &[&str], why: &str) {
        const LONGEST: usize = 200;
        let why: String = why.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect();
        self.complaints.push(format!("`{}`: {why}", excerpt(&[self.section, path].concat().join("."))));
    }
}

//! The skills of each level under each habit, from `assets/bots`.

use chainfall_rules::Style;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::{Habit, Level};

/// One for each level, and one below them all.
const ROWS: usize = Level::ALL.len() + 1;

/// One style's skills.
pub(crate) struct Skills<T>(Vec<[T; ROWS]>);

impl<T: DeserializeOwned> Skills<T> {
    pub(crate) fn read(style: Style) -> Self {
        let levels = include_str!("../../../../assets/bots/levels.toml").parse::<Table>().ok();
        let habits = include_str!("../../../../assets/bots/habits.toml").parse::<Table>().ok();
        let rows = |habit: &Habit| {
            let mut rows = levels.as_ref()?.get(style.name())?.clone();
            if habit.style() == Some(style) {
                change(rows.as_array_mut()?, habits.as_ref()?.get(habit.name())?.as_table()?)?;
            }
            rows.try_into().ok()
        };
        Self(Habit::ALL.iter().map(rows).collect::<Option<_>>().expect("the tests play every habit"))
    }

    /// A row for each level from 0.
    pub(crate) fn under(&self, habit: Habit) -> &[T] {
        &self.0[habit as usize]
    }
}

/// Puts a habit's keys into every row, and those under its `by_level` into one row each.
fn change(rows: &mut [Value], habit: &Table) -> Option<()> {
    let mut everywhere = habit.clone();
    let by_level = everywhere.remove("by_level")?;
    for (level, row) in rows.iter_mut().enumerate() {
        let row = row.as_table_mut()?;
        row.extend(everywhere.clone());
        for (key, values) in by_level.as_table()? {
            row.insert(key.clone(), values.get(level)?.clone());
        }
    }
    Some(())
}

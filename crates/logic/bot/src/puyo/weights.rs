//! What each feature of a field is worth. The values are in `assets/bots/puyo`.

use std::{fmt, slice, sync::LazyLock};

use chainfall_rules::{
    Style,
    puyo::{SPAWN, WIDTH},
    text::excerpt,
};
use serde::{Deserialize, Serialize};

/// The value of one link, which sets the scale of every other weight.
pub(super) const LINK: i16 = 512;

trait Slot {
    fn values(&mut self) -> &mut [i16];
}

impl Slot for i16 {
    fn values(&mut self) -> &mut [i16] {
        slice::from_mut(self)
    }
}

impl<const N: usize> Slot for [i16; N] {
    fn values(&mut self) -> &mut [i16] {
        self
    }
}

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $kind:ty,)*) => {
        /// The numbers that the CPU judges by. As text, each line is a name and its values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Weights {
            $($(#[$doc])* pub(super) $name: $kind,)*
        }

        impl Weights {
    /// These, as wary of the second losing column as of the first.
    pub(super) fn for_drop_sets(mut self) -> Self {
        self.crowding[SPAWN.0 + 1] = self.crowding[SPAWN.0];
        self
    }

            fn zero() -> Self {
                Self { $($name: Default::default(),)* }
            }

            /// Every name with its values.
            pub fn entries(&mut self) -> Vec<(&'static str, &mut [i16])> {
                vec![$((stringify!($name), self.$name.values()),)*]
            }
        }
    };
}

weights! {
    /// The best trigger needs two puyos, or three.
    keys: [i16; 2],
    /// For each row that the trigger is above the floor.
    trigger_height: i16,
    /// The trigger's column.
    trigger_column: [i16; WIDTH],
    /// For each neighbouring column that is no higher, where the chain can grow a new first link.
    trigger_room: i16,
    /// For each join, group of three and puyo that the chain leaves behind.
    leftovers: [i16; 3],
    /// For each link of every trigger, not just the best.
    all_links: i16,
    /// For each upright join and each sideways join.
    joins: [i16; 2],
    /// For each group of three.
    threes: i16,
    /// For like puyos that are diagonal, two rows apart, two columns apart, or a knight's move apart.
    near_misses: [i16; 4],
    /// For each covered puyo that has no join.
    buried_singles: i16,
    /// For each puyo in each column.
    heights: [i16; WIDTH],
    /// For each row of difference between neighbouring columns, and for its square, in quarters.
    steps: [i16; 2],
    /// For each row that an inner column, or an outer one, lies below its neighbours.
    wells: [i16; 2],
    /// For each row that an inner column, or an outer one, stands above its neighbours.
    peaks: [i16; 2],
    /// For each puyo in the top three visible rows of each column.
    crowding: [i16; WIDTH],
    /// For each free cell behind a column that is too high to cross.
    cut_off: i16,
    /// For each jammer.
    jammers: i16,
    /// For each pair that splits as it lands.
    split: i16,
    /// For each link popped along the way.
    waste: i16,
    /// What a chain loses for each pair that it is put off, in 1024ths. Against an opponent it is for
    /// each half second.
    aim_haste: i16,
    /// The smallest chain worth aiming at and the largest, in hundreds of points.
    aim_points: [i16; 2],
    /// For how many pairs each guessed future holds one colour back.
    aim_drought: i16,
    /// What a jammer that is on its way costs a field.
    duel_pending: i16,
    /// The points that a jammer costs when it lands.
    duel_landed: i16,
    /// The points that each of the top two puyos under the spawn costs, where a stray jammer could kill.
    duel_exposed: i16,
    /// The fewest jammers worth harassing with, and the most that count.
    duel_harass_range: [i16; 2],
    /// What each of them adds to a field's value, and to a line's points.
    duel_harass: [i16; 2],

    /// How much of the opponent's free room an attack must fill to finish it, in percent.
    duel_room: i16,
    /// Against puyo, what the best answer is taken to be, in percent of the one found. Against mino,
    /// the lines that it is expected to shed in a hundred pieces.
    duel_caution: i16,
    /// The jammers of the opponent's usual small attack, and how many pieces it takes over one.
    duel_drizzle: [i16; 2],
}

impl Weights {
    /// The weights that the game plays with against a board of this style, or alone.
    pub fn against(opponent: Option<Style>) -> Self {
        static TUNED: LazyLock<[Weights; 3]> = LazyLock::new(|| {
            [
                include_str!("../../../../../assets/bots/puyo/alone.txt"),
                include_str!("../../../../../assets/bots/puyo/against-puyo.txt"),
                include_str!("../../../../../assets/bots/puyo/against-mino.txt"),
            ]
            .map(|text| {
                let mut weights = Weights::zero();
                weights.apply(text).expect("a test holds the built-in weights valid");
                weights
            })
        });
        TUNED[opponent.map_or(0, |style| 1 + usize::from(style == Style::Mino))]
    }

    /// Replaces the weights that `text` names.
    pub fn apply(&mut self, text: &str) -> Result<(), String> {
        let mut entries = self.entries();
        for line in text.trim_start_matches('\u{feff}').lines() {
            let mut words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
            let Some(name) = words.next() else { continue };
            let (_, slot) = entries
                .iter_mut()
                .find(|entry| entry.0 == name)
                .ok_or_else(|| format!("there is no weight `{}`", excerpt(name)))?;
            match words.map(str::parse).collect::<Result<Vec<i16>, _>>() {
                Ok(values) if values.len() == slot.len() => slot.copy_from_slice(&values),
                _ => return Err(format!("`{name}` takes {} whole numbers of 16 bits", slot.len())),
            }
        }
        Ok(())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, values) in { *self }.entries() {
            let values: Vec<_> = values.iter().map(i16::to_string).collect();
            writeln!(f, "{name} {}", values.join(" "))?;
        }
        Ok(())
    }
}

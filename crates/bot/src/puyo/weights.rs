//! What each feature of a field is worth. The values are in `assets/bots/puyo/weights.txt`.

use std::{fmt, slice, str::FromStr, sync::LazyLock};

use chainfall_rules::{puyo::WIDTH, text::excerpt};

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
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $($(#[$doc])* pub(super) $name: $kind,)*
        }

        impl Weights {
            pub(super) fn zero() -> Self {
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
    /// What a chain loses for each pair that it is put off, in 1024ths: alone, against a puyo board,
    /// against a mino board.
    duel_haste: [i16; 3],
    /// What a split costs in addition when there is an opponent to race.
    duel_split: i16,
    /// What a jammer that is on its way costs a field.
    duel_pending: i16,
    /// The points that a jammer costs when it lands.
    duel_landed: i16,
    /// The fewest jammers worth harassing with, and the most that count.
    duel_harass_range: [i16; 2],
    /// What each of them adds to a field's value, and to a line's points.
    duel_harass: [i16; 2],
    /// What the opponent's best answer is taken to be, in percent of the one found.
    duel_caution: i16,
    /// The lines that a mino board is expected to offset or clear in ten seconds.
    duel_mino_defence: i16,
    /// The longest chain worth building against a mino board, in hundreds of points.
    duel_mino_enough: i16,
}

impl Weights {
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

/// The weights that the game plays with.
impl Default for Weights {
    fn default() -> Self {
        static TUNED: LazyLock<Weights> = LazyLock::new(|| {
            let mut weights = Weights::zero();
            let text = include_str!("../../../../assets/bots/puyo/weights.txt");
            weights.apply(text).expect("a test holds the built-in weights valid");
            weights
        });
        *TUNED
    }
}

/// The game's weights, with those that the text names replaced.
impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut weights = Self::default();
        weights.apply(text).map(|()| weights)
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

//! The value of a node: one hidden layer over sparse features, in integers.

use std::sync::LazyLock;

use chainfall_rules::Rules;

use super::{
    features::{self, CLASSIC_FEATURES, FEATURES, Viewer},
    node::Node,
    plan::is_modern,
    tactics::{TACTICS, Tactics},
    upcoming::Upcoming,
};

/// Units in the hidden layer.
pub const HIDDEN: usize = 64;
/// The ways to play, each with its own output: alone, against mino and against puyo.
pub const PLANS: usize = 3;
/// The stored weight that stands for 1.
pub const WEIGHT_ONE: i32 = 512;
/// The value of one line of attack.
pub const LINE: i32 = 1000;

/// The sums of the hidden layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Hidden([i16; HIDDEN]);

/// Weights for valuing fields.
pub struct Network {
    /// A row for each feature, then the output weights of each plan, then the tactics.
    rows: Box<[Hidden; FEATURES + PLANS + 1]>,
    /// Whether any feature beyond [`CLASSIC_FEATURES`] has weights.
    is_modern: bool,
}

impl Network {
    /// The weights that come with the game for `classic` rules.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../../assets/bots/mino.weights"))
                .expect("a test holds the built-in weights to the size of the network")
        });
        &BUILT_IN
    }

    /// Those of the game's weights that suit `rules`.
    pub fn trained_for(rules: &Rules) -> &'static Self {
        static MODERN: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../../assets/bots/mino-modern.weights"))
                .expect("a test holds the built-in weights to the size of the network")
        });
        if is_modern(rules) { &MODERN } else { Self::built_in() }
    }

    /// Reads rows of little-endian 16-bit weights, if there are just enough, with or without the tactics and
    /// the features for `modern` rules.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks::<{ 2 * HIDDEN }>() else {
            return None;
        };
        let read = |row: &[u8; 2 * HIDDEN]| {
            Hidden(std::array::from_fn(|unit| i16::from_le_bytes([row[2 * unit], row[2 * unit + 1]])))
        };
        let mut rows: Vec<_> = rows.iter().map(read).collect();
        let is_modern = rows.len() != CLASSIC_FEATURES + PLANS;
        if !is_modern {
            rows.splice(
                CLASSIC_FEATURES..CLASSIC_FEATURES,
                [Hidden([0; HIDDEN]); FEATURES - CLASSIC_FEATURES],
            );
            rows.push(Hidden([0; HIDDEN]));
        }
        Some(Self { rows: rows.into_boxed_slice().try_into().ok()?, is_modern })
    }

    /// A row of weights for every feature, then for each plan's output, then the tactics.
    pub fn rows(&self) -> impl Iterator<Item = [i16; HIDDEN]> {
        self.rows.iter().map(|row| row.0)
    }

    pub(super) fn tactics(&self) -> Tactics {
        Tactics::changed_by(std::array::from_fn::<_, TACTICS, _>(|weight| {
            self.rows[FEATURES + PLANS].0[weight]
        }))
    }

    /// The part of the hidden layer that depends only on the plan, the pieces to come and the opponent.
    pub(super) fn context(&self, plan: usize, upcoming: Upcoming, threat: u32) -> Hidden {
        let mut sum = Sum { network: self, hidden: Hidden([0; HIDDEN]) };
        features::of_context(plan, upcoming, threat, |feature| sum.show(feature));
        sum.hidden
    }

    /// The rewards to be expected from `node` on, in thousandths of a line.
    #[inline(always)]
    pub(super) fn value(&self, plan: usize, context: &Hidden, node: &Node, tray: usize) -> i32 {
        let mut sum = Sum { network: self, hidden: *context };
        features::of_node(node, tray, &mut sum);
        let output = &self.rows[FEATURES + plan];
        let mut total = 0i32;
        for unit in 0..HIDDEN {
            total = total.wrapping_add(i32::from(sum.hidden.0[unit].max(0)) * i32::from(output.0[unit]));
        }
        (i64::from(total) * i64::from(LINE) / i64::from(WEIGHT_ONE * WEIGHT_ONE)) as i32
    }
}

struct Sum<'a> {
    network: &'a Network,
    hidden: Hidden,
}

impl Viewer for Sum<'_> {
    #[inline(always)]
    fn show(&mut self, feature: usize) {
        let row = &self.network.rows[feature];
        for unit in 0..HIDDEN {
            self.hidden.0[unit] = self.hidden.0[unit].saturating_add(row.0[unit]);
        }
    }

    #[inline(always)]
    fn is_modern(&self) -> bool {
        self.network.is_modern
    }
}

/// A choice of weights in `serde`. Built-in ones take no bytes, as the reader has them too.
pub(super) mod built_in {
    use serde::{Deserialize, Deserializer, Serializer, ser::Error};

    use super::Network;

    type Choice = Option<&'static Network>;

    pub(in crate::mino) fn serialize<S: Serializer>(choice: &Choice, to: S) -> Result<S::Ok, S::Error> {
        match choice.is_none_or(|network| std::ptr::eq(network, Network::built_in())) {
            true => to.serialize_bool(choice.is_some()),
            false => Err(S::Error::custom("a CPU with other weights cannot be written")),
        }
    }

    pub(in crate::mino) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Choice, D::Error> {
        bool::deserialize(from).map(|is_chosen| is_chosen.then(Network::built_in))
    }
}

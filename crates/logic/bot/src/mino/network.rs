//! The value of a node: one hidden layer over sparse features, in integers.

use std::sync::LazyLock;

use chainfall_rules::Rules;
use fearless_simd::{i16x32, prelude::*};

use super::{
    features::{self, FEATURES, Kind, Viewer},
    node::Node,
    plan::is_modern,
    sieve::MARKS,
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

/// The rows that the sieve's weights fill.
const SIEVE_ROWS: usize = MARKS.div_ceil(HIDDEN);
/// The rows of a file of weights.
pub const ROWS: usize = FEATURES + PLANS + SIEVE_ROWS + 1;

/// The sums of the hidden layer, or a row of weights, in the two halves that vectors hold.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Hidden([[i16; HIDDEN / 2]; 2]);

impl Hidden {
    const ZERO: Self = Self([[0; HIDDEN / 2]; 2]);

    fn units(&self) -> &[i16] {
        self.0.as_flattened()
    }

    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S) -> [i16x32<S>; 2] {
        [i16x32::load_array_ref(simd, &self.0[0]), i16x32::load_array_ref(simd, &self.0[1])]
    }
}

/// Weights for valuing fields.
pub struct Network {
    /// A row for each feature, then the output weights of each plan, then the sieve, then the tactics.
    rows: Box<[Hidden; ROWS]>,
    /// Features beyond this kind's have no weights.
    kind: Kind,
    /// Its rows as one list, unless they are blank.
    sieve: Option<Box<[i16; MARKS]>>,
}

/// The network in one of the game's files.
macro_rules! built_in {
    ($file:literal) => {{
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!(concat!("../../../../../assets/bots/", $file)))
                .expect("a test holds the built-in weights to the size of the network")
        });
        &*NETWORK
    }};
}

impl Network {
    /// The weights that come with the game for `classic` rules.
    pub fn built_in() -> &'static Self {
        built_in!("mino.weights")
    }

    /// Those of the game's weights that suit `rules`.
    pub fn trained_for(rules: &Rules) -> &'static Self {
        if is_modern(rules) { built_in!("mino-modern.weights") } else { Self::built_in() }
    }

    /// Those that were trained for nothing but fights between minos, if they suit `rules`. The long runs of
    /// the ones for `classic` need its table, its previews and hold.
    pub(super) fn for_duels(rules: &Rules) -> Option<&'static Self> {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(Rules::classic);
        match is_modern(rules) {
            _ if !rules.mino.hold || rules.mino.next < CLASSIC.mino.next => None,
            true => Some(built_in!("mino-modern-duel.weights")),
            false => (rules.mino_to_mino == CLASSIC.mino_to_mino).then(|| built_in!("mino-duel.weights")),
        }
    }

    /// Reads rows of little-endian 16-bit weights, if there are just enough: all [`rows`](Self::rows), or
    /// those of an earlier kind of network, which has fewer features and no sieve.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks::<{ 2 * HIDDEN }>() else {
            return None;
        };
        let read = |row: &[u8; 2 * HIDDEN]| {
            let weight = |unit: usize| i16::from_le_bytes([row[2 * unit], row[2 * unit + 1]]);
            Hidden([0, HIDDEN / 2].map(|first| std::array::from_fn(|unit| weight(first + unit))))
        };
        let mut rows: Vec<_> = rows.iter().map(read).collect();
        let is_of =
            |kind: &Kind| rows.len() == kind.features() + PLANS + [0, 1, SIEVE_ROWS + 1][*kind as usize];
        let kind = Kind::ALL.into_iter().find(is_of)?;
        let blank = |count| std::iter::repeat_n(Hidden::ZERO, count);
        rows.splice(kind.features()..kind.features(), blank(FEATURES - kind.features()));
        rows.splice(FEATURES + PLANS..FEATURES + PLANS, blank(ROWS - rows.len()));

        let sieve =
            Vec::from_iter(rows[FEATURES + PLANS..].iter().flat_map(Hidden::units).copied().take(MARKS));
        let sieve = sieve.iter().any(|&weight| weight != 0).then(|| sieve.try_into().ok()).flatten();
        Some(Self { rows: rows.try_into().ok()?, kind, sieve })
    }

    /// A row of weights for every feature, then for each plan's output, then the sieve, then the tactics.
    pub fn rows(&self) -> impl Iterator<Item = [i16; HIDDEN]> {
        self.rows.iter().map(|row| std::array::from_fn(|unit| row.units()[unit]))
    }

    pub(super) fn tactics(&self) -> Tactics {
        Tactics::changed_by(std::array::from_fn::<_, TACTICS, _>(|weight| {
            self.rows[ROWS - 1].units()[weight]
        }))
    }

    pub(super) fn sieve(&self) -> Option<&[i16; MARKS]> {
        self.sieve.as_deref()
    }

    /// The part of the hidden layer that depends only on the plan, the pieces to come and the opponent.
    pub(super) fn context(&self, plan: usize, upcoming: Upcoming, threat: u32) -> Hidden {
        let mut hidden = Hidden::ZERO;
        features::of_context(plan, upcoming, threat, |feature| {
            for (sum, &weight) in hidden.0.as_flattened_mut().iter_mut().zip(self.rows[feature].units()) {
                *sum = sum.saturating_add(weight);
            }
        });
        hidden
    }

    /// The rewards to be expected from `node` on, in thousandths of a line. All vectors give the same.
    #[inline(always)]
    pub(super) fn value<S: Simd>(
        &self,
        simd: S,
        plan: usize,
        context: &Hidden,
        node: &Node,
        tray: usize,
    ) -> i32 {
        let mut sum = Sum { simd, network: self, hidden: context.vectors(simd) };
        features::of_node(node, tray, &mut sum);
        let ([low, high], output) = (sum.hidden, self.rows[FEATURES + plan].vectors(simd));
        let products =
            low.max(0).pairwise_dot_product(output[0]) + high.max(0).pairwise_dot_product(output[1]);
        (i64::from(products.reduce_sum()) * i64::from(LINE) / i64::from(WEIGHT_ONE * WEIGHT_ONE)) as i32
    }
}

struct Sum<'a, S: Simd> {
    simd: S,
    network: &'a Network,
    hidden: [i16x32<S>; 2],
}

impl<S: Simd> Viewer for Sum<'_, S> {
    #[inline(always)]
    fn show(&mut self, feature: usize) {
        let [low, high] = self.network.rows[feature].vectors(self.simd);
        self.hidden = [self.hidden[0].saturating_add(low), self.hidden[1].saturating_add(high)];
    }

    #[inline(always)]
    fn kind(&self) -> Kind {
        self.network.kind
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

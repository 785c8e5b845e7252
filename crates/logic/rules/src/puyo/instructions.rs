//! The choice of vector instructions, made at run time.

use std::{fmt, sync::LazyLock};

use fearless_simd::Level;

use super::{
    Chain, Field, Mask, Pop,
    simulator::{self, Machine, Portable},
    vector::Vectors,
};
use crate::ruleset::PuyoRules;

/// A set of instructions that this processor has. All sets give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    /// Without them, the simulator works on plain integers.
    vectors: Option<Level>,
}

/// Compiles `$work` once for each set, with that set's [`Machine`] as `$machine`.
macro_rules! dispatch {
    ($instructions:expr, |$machine:ident| $work:expr) => {
        match $instructions.vectors {
            Some(level) => fearless_simd::dispatch!(level, simd => {
                let $machine = Vectors(simd);
                $work
            }),
            None => plainly(
                #[inline(always)]
                || {
                    let $machine = Portable;
                    $work
                },
            ),
        }
    };
}

/// Keeps the portable code, and the registers that it saves, out of the way of the other sets.
#[inline(never)]
fn plainly<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Instructions {
    const PORTABLE: Self = Self { vectors: None };

    /// Every set that this processor has, the portable one first and the fastest last.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(fearless_simd::Simd::level),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(fearless_simd::Simd::level),
            Some(best).filter(|best| !best.is_fallback()),
        ];
        let mut sets = vec![Self::PORTABLE];
        sets.extend(levels.into_iter().flatten().map(|level| Self { vectors: Some(level) }));
        sets.dedup();
        sets
    }

    /// The set that the game and the CPU use.
    #[inline]
    pub fn fastest() -> Self {
        static FASTEST: LazyLock<Instructions> =
            LazyLock::new(|| Instructions::available().pop().unwrap_or(Instructions::PORTABLE));
        *FASTEST
    }

    /// Its vectors. Those of the portable set are the ones that every processor of this kind has.
    #[inline]
    pub fn level(self) -> Level {
        self.vectors.unwrap_or(Level::baseline())
    }

    /// Runs `work`, letting the compiler use this set in it. That reaches only what is inlined, so mark
    /// the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        fearless_simd::dispatch!(self.level(), _ => work())
    }

    /// [`Field::find_pop`] with this set.
    pub fn find_pop(self, field: &Field, rules: &PuyoRules) -> Option<Pop> {
        dispatch!(self, |machine| simulator::find_pop(machine, field, rules))
    }

    /// [`Field::resolve`] with this set.
    pub fn resolve(self, field: &mut Field, rules: &PuyoRules) -> Chain {
        let mut chain = Chain::default();
        if !field.is_packed() {
            // What hangs in the air falls along with the first link.
            let Some(pop) = self.find_pop(field, rules) else {
                return chain;
            };
            chain.add_link(&pop, rules);
            field.remove(pop.cells());
            self.pack(field);
        }
        dispatch!(self, |machine| simulator::resolve(machine, field, chain, rules))
    }

    /// Lets everything fall, and cuts off what is left above the hidden row.
    pub(super) fn pack(self, field: &mut Field) {
        #[inline(always)]
        fn pack<M: Machine>(machine: M, field: &Field, gaps: Mask) -> Field {
            simulator::store::<M>(machine.extract(simulator::load(machine, field), machine.plane(gaps)))
        }
        let gaps = !field.filled() & Mask::KEPT;
        *field = dispatch!(self, |machine| pack(machine, field, gaps));
        field.remove(!Mask::KEPT);
    }

    fn name(self) -> &'static str {
        match self.vectors {
            None => "portable",
            #[cfg(target_arch = "x86_64")]
            Some(Level::Sse4_2(_)) => "SSE4.2",
            #[cfg(target_arch = "x86_64")]
            Some(Level::Avx2(_)) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Some(Level::Avx512(_)) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Some(Level::Neon(_)) => "NEON",
            Some(_) => "SIMD128",
        }
    }
}

impl PartialEq for Instructions {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Instructions {}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

//! The choice of vector instructions, made at run time.

use std::{fmt, sync::LazyLock};

#[cfg(target_arch = "x86_64")]
use super::x86::{Avx2, Avx512};
use super::{
    Chain, Field, Mask, Pop,
    simulator::{self, Machine, Portable},
};
use crate::ruleset::PuyoRules;

/// A set of instructions that this processor has. All sets give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

/// Compiles `$work` once for each set, with that set's [`Machine`] as `$machine`.
macro_rules! dispatch {
    ($instructions:expr, |$machine:ident| $work:expr) => {
        match $instructions.0 {
            Set::Portable => plainly(
                #[inline(always)]
                || {
                    let $machine = Portable;
                    $work
                },
            ),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2($machine) => $machine.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            Set::Avx512($machine) => $machine.run(
                #[inline(always)]
                || $work,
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
    /// Every set that this processor has, the portable one first and the fastest last.
    pub fn available() -> Vec<Self> {
        let sets = [
            Some(Set::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Set::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Set::Avx512),
        ];
        sets.into_iter().flatten().map(Self).collect()
    }

    /// The set that the game and the CPU use.
    #[inline]
    pub fn fastest() -> Self {
        static FASTEST: LazyLock<Instructions> =
            LazyLock::new(|| Instructions::available().pop().unwrap_or(Instructions(Set::Portable)));
        *FASTEST
    }

    /// Runs `work`, letting the compiler use this set in it. That reaches only what is inlined, so mark
    /// the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            Set::Portable => plainly(work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(machine) => machine.run(work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(machine) => machine.run(work),
        }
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
            simulator::store::<M>(machine.extract(simulator::load::<M>(field), gaps.into()))
        }
        let gaps = !field.filled() & Mask::KEPT;
        *field = dispatch!(self, |machine| pack(machine, field, gaps));
        field.remove(!Mask::KEPT);
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Set::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(_) => "AVX-512",
        })
    }
}

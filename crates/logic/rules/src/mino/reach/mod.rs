//! Every way to lock a piece, found for the whole field at once.
//!
//! Each facing has one bit for each position. Shifts, drops and kicks are then shifts of the whole
//! set, masked by where the piece fits, and are repeated until nothing new is reached.

/// Repeats a block with a constant bound to each value in turn.
macro_rules! unroll {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({
            const $name: usize = $value;
            $body
        })+
    };
}

#[cfg(target_arch = "x86_64")]
mod bands;
mod flood;
mod harvest;
mod landing;
mod plane;
mod shape;
#[cfg(test)]
mod tests;
mod turns;

#[cfg(target_arch = "x86_64")]
use bands as vectors;
#[cfg(not(target_arch = "x86_64"))]
mod vectors {
    use super::harvest::List;
    use crate::mino::{Movement, Piece, Stack};

    pub(super) const fn try_classic<H>(_: &Stack, _: Piece, _: &mut H) -> bool {
        false
    }

    pub(super) const fn try_bands<const N: usize>(_: &Stack, _: Movement, _: &mut List) -> bool {
        false
    }
}
pub use landing::Landing;

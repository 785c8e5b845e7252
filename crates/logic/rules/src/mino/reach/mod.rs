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

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod bands;
mod flood;
#[cfg(any(all(test, target_arch = "x86_64"), target_arch = "aarch64", target_feature = "simd128"))]
mod halves;
mod harvest;
mod landing;
mod plane;
mod shape;
#[cfg(test)]
mod tests;
mod turns;
#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(any(target_arch = "aarch64", target_feature = "simd128"), path = "simd128.rs")]
#[cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")),
    path = "no_vectors.rs"
)]
mod vectors;

pub use landing::Landing;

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

mod flood;
mod harvest;
mod landing;
mod plane;
mod shape;
#[cfg(test)]
mod tests;
mod turns;

cfg_select! {
    target_arch = "x86_64" => {
        mod avx2;
        mod bands;
        #[cfg(test)]
        mod halves;
        use avx2 as vectors;
    }
    any(
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    ) => {
        mod bands;
        mod halves;
        mod simd128;
        use simd128 as vectors;
    }
    _ => {
        mod no_vectors;
        use no_vectors as vectors;
    }
}

pub use landing::Landing;

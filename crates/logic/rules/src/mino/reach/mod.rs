//! Every way to lock a piece, found for the whole field at once.
//!
//! Each facing has one bit for each position. Shifts, drops and kicks are then shifts of the whole
//! set, masked by where the piece fits, and are repeated until nothing new is reached.

#[cfg(target_arch = "x86_64")]
mod bands;
mod flood;
mod landing;
mod plane;
mod shape;
#[cfg(test)]
mod tests;

pub use landing::Landing;

//! What `bevy_reflect` uses of `inventory`, doing nothing.
//!
//! Some of Bevy's crates turn on automatic registration, which gives every reflected type a start-up
//! constructor. The game never reads what they register, but a linker must keep them, and with them a
//! fifth of the program. Bevy's own switch is a feature, which would reach every mod; a patch does not.
#![no_std]

use core::{
    iter::{Empty, empty},
    marker::PhantomData,
};

/// Would declare a registry.
#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

/// Would add to one.
#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

/// A registry with nothing in it.
pub enum Registry<T> {
    /// The one value, which is written `inventory::iter::<T>`.
    #[expect(non_camel_case_types, reason = "the name is `inventory`'s")]
    iter,
    /// Only there to use `T`.
    Unused(PhantomData<T>),
}

pub use Registry::iter;

impl<T: 'static> IntoIterator for Registry<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        empty()
    }
}

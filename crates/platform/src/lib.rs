//! What the game asks of the machine: [`files`], background [`work`], the [`clock`] and a web [`page`].
//!
//! Each has a native side and a browser side behind one set of calls, and no other crate goes round
//! them. The clipboard and text entry need a window, so their home is `chainfall_ui`.

#![allow(clippy::disallowed_methods, reason = "this is their one home")]

pub mod clock;
pub mod files;
mod host;
pub mod page;
pub mod text;
pub mod work;

/// Whether this is the browser build.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

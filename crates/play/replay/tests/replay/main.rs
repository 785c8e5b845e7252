//! Replays from the recorder to the verifier.

mod damage;
mod fuzz;
mod library;
mod recording;
mod seeking;
mod support;

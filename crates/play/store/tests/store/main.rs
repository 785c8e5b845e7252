//! Saved data as a player meets it: real files in a temporary home.

mod damage;
mod game;
mod packs;
mod saving;
mod transfer;

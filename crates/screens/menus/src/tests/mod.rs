//! The screens as a player drives them, with real games and no window.

mod racing;
mod history;
mod handling;
mod mods;
mod pads;
mod party;
mod phone;
mod playing;
mod records;
mod rig;
mod setting_up;
mod touching;

//! The screens as a player drives them, with real games and no window.

mod handling;
mod history;
mod mods;
mod pads;
mod party;
mod phone;
mod playing;
mod racing;
mod records;
mod rig;
mod setting_up;
mod touching;

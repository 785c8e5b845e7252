//! The lab on the real plugins, with no window.

mod drills;
mod forms;
mod history;
mod links;
mod preview;
mod review;
mod rig;
mod touch;

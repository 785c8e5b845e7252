//! The lab on the real plugins, with no window.

mod drills;
mod history;
mod preview;
mod review;
mod rig;

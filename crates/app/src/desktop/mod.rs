//! Being started from an icon, with no terminal to print to.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::sync::Once;

#[cfg(target_os = "macos")]
use macos::alert;
#[cfg(windows)]
use windows::alert;
#[cfg(all(windows, feature = "window"))]
pub(crate) use windows::leave_own_console;

/// Shows `message` in a dialog if no terminal will, and waits for it to be closed. Call it before printing.
///
/// Only the first is shown, as any later failure follows from it.
pub(crate) fn alert_if_unseen(message: &str) {
    static FIRST: Once = Once::new();
    FIRST.call_once(|| alert(message));
}

/// Other desktops keep standard error in their session's log.
#[cfg(not(any(windows, target_os = "macos")))]
fn alert(_message: &str) {}

//! What differs from one desktop to another.

use std::env;

/// Whether the window is a Wayland one. winit decides by the same variables.
pub(super) fn is_wayland() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(all(unix, not(target_os = "macos"))) && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Whether a file that is dropped on the window reaches the game. winit has that only on some desktops.
pub fn can_drop_files() -> bool {
    !is_wayland()
}

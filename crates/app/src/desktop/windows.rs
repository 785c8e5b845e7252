//! The game is a console program, so that shells wait for its commands and get their output and status.
//!
//! Started from an icon, it is given a console of its own, which it leaves. From Windows 11 24H2 on,
//! `assets/package/windows.manifest` keeps that console from appearing at all.

use std::{fs::File, io, mem, os::windows::io::AsRawHandle, sync::OnceLock};

use winsafe::{AttachConsole, FreeConsole, HWND, PidParent, co::MB, prelude::*};

/// Leaves a console that was made just for this process. True if nobody sees standard error now.
pub(crate) fn leave_own_console() -> bool {
    static UNSEEN: OnceLock<bool> = OnceLock::new();
    *UNSEEN.get_or_init(|| {
        if io::stderr().as_raw_handle().is_null() {
            // A program that reads only the results is not kept waiting by a dialog.
            return io::stdout().as_raw_handle().is_null();
        }
        // A shell's console has at least a prompt on it, and a pipe or a file is no console.
        let screen = winapi_util::console::screen_buffer_info(winapi_util::HandleRef::stderr());
        if !screen.is_ok_and(|screen| screen.cursor_position() == (0, 0)) || FreeConsole().is_err() {
            return false;
        }
        // It may have been a shell's that was just cleared.
        let alone = AttachConsole(PidParent::Parent).is_err();
        if alone {
            fill_closed_handles();
        }
        alone
    })
}

/// The standard handles keep their numbers. Were a saved file given one, messages would be written into it.
#[expect(clippy::disallowed_methods, reason = "this is a device, not a file")]
fn fill_closed_handles() {
    const MORE_THAN_A_CONSOLE_HAS: usize = 16;
    for _ in 0..MORE_THAN_A_CONSOLE_HAS {
        mem::forget(File::options().read(true).write(true).open("NUL"));
    }
}

pub(super) fn alert(message: &str) {
    if leave_own_console() {
        _ = HWND::NULL.MessageBox(message, "Chainfall", MB::OK | MB::ICONERROR | MB::SETFOREGROUND);
    }
}

//! The clipboard: the page's in a browser, and elsewhere Bevy's.
//!
//! On Wayland Bevy's needs a protocol that not every compositor has. egui's goes through the window, as
//! any program's does. A second one like it would not work, as some compositors serve one per program.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    ecs::system::SystemParam,
    prelude::*,
};
use chainfall_platform::page::Page;

/// The system's clipboard. An app with no window has none, and then nothing is copied or pasted.
#[derive(SystemParam)]
pub struct Pasteboard<'w> {
    clipboard: Option<ResMut<'w, Clipboard>>,
    #[cfg(all(feature = "egui", target_os = "linux"))]
    egui: Option<ResMut<'w, bevy_egui::EguiClipboard>>,
}

/// Text on its way from the clipboard. A browser asks its user first, so it may take many frames.
pub struct Paste(Option<ClipboardRead>);

impl Pasteboard<'_> {
    /// Puts `text` on the clipboard, and says whether that worked.
    pub fn copy(&mut self, text: &str) -> bool {
        if let Some(page) = Page::current() {
            page.copy(text);
            return true;
        }
        #[cfg(all(feature = "egui", target_os = "linux"))]
        if let Some(wayland) = self.wayland() {
            // Reading it back would prove nothing: the compositor announces the text only later.
            wayland.set_text(text);
            return true;
        }
        self.clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// Asks for the text on the clipboard.
    pub fn paste(&mut self) -> Paste {
        if let Some(page) = Page::current() {
            page.ask_paste();
            return Paste(None);
        }
        #[cfg(all(feature = "egui", target_os = "linux"))]
        if let Some(wayland) = self.wayland() {
            return Paste(wayland.get_text().map(|text| ClipboardRead::Ready(Ok(text))));
        }
        Paste(self.clipboard.as_mut().map(|clipboard| clipboard.fetch_text()))
    }

    #[cfg(all(feature = "egui", target_os = "linux"))]
    fn wayland(&mut self) -> Option<&mut bevy_egui::EguiClipboard> {
        self.egui.as_deref_mut().filter(|_| super::desktop::is_wayland())
    }
}

impl Paste {
    /// Takes the paste out of `slot` and gives its text, if that has come. It is empty if there is none.
    pub fn finish(slot: &mut Option<Self>) -> Option<String> {
        let text = match (&mut slot.as_mut()?.0, Page::current()) {
            (Some(read), _) => read.poll_result()?.unwrap_or_default(),
            (None, Some(page)) => page.take_pasted()?,
            (None, None) => String::new(),
        };
        *slot = None;
        Some(text)
    }
}

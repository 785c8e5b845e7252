//! Bevy's own clipboard has the native side and the browser's.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    ecs::system::SystemParam,
    prelude::*,
};

/// The system's clipboard. An app with no window has none, and then nothing is copied or pasted.
#[derive(SystemParam)]
pub struct Pasteboard<'w>(Option<ResMut<'w, Clipboard>>);

/// Text on its way from the clipboard. A browser asks its user first, so it may take many frames.
pub struct Paste(Option<ClipboardRead>);

impl Pasteboard<'_> {
    /// Puts `text` on the clipboard, and says whether that worked.
    pub fn copy(&mut self, text: &str) -> bool {
        self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// Asks for the text on the clipboard.
    pub fn paste(&mut self) -> Paste {
        Paste(self.0.as_mut().map(|clipboard| clipboard.fetch_text()))
    }
}

impl Paste {
    /// Takes the paste out of `slot` and gives its text, if that has come. It is empty if there is none.
    pub fn finish(slot: &mut Option<Self>) -> Option<String> {
        let text = match &mut slot.as_mut()?.0 {
            Some(read) => read.poll_result()?.unwrap_or_default(),
            None => String::new(),
        };
        *slot = None;
        Some(text)
    }
}

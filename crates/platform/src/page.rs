//! The web page round the game, where there is one.

use std::time::Duration;

use crate::host;

/// The page that the game runs in.
#[derive(Clone, Copy, Debug)]
pub struct Page(());

/// A file that the player picked, or dropped on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenedFile {
    /// Its name. In a dropped folder, the path from that folder's name on, with `/` between the parts.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

impl Page {
    /// The page, in a browser.
    pub const fn current() -> Option<Self> {
        if crate::IN_BROWSER { Some(Self(())) } else { None }
    }

    /// Its address, without the fragment.
    pub fn address(self) -> String {
        host::address()
    }

    /// Whether the device's main pointer is a finger.
    pub fn is_touch_first(self) -> bool {
        host::is_touch_first()
    }

    /// Has the browser save a file.
    pub fn download(self, name: &str, bytes: &[u8]) {
        host::download(name, bytes);
    }

    /// Opens the browser's file picker. What is picked comes from [`take_opened_files`](Self::take_opened_files).
    pub fn pick_files(self) {
        host::pick_files();
    }

    /// The files that were picked or dropped since the last call. Those of one drop come together.
    pub fn take_opened_files(self) -> Vec<OpenedFile> {
        let names = std::iter::from_fn(host::next_opened_file);
        names.map(|name| OpenedFile { name, bytes: host::file_bytes().unwrap_or_default() }).collect()
    }

    /// Starts the game again at its title, once all that was written has been stored.
    pub fn restart(self) {
        host::restart();
    }
}

/// What only the game's own start-up, frame and menus ask of the page.
#[doc(hidden)]
impl Page {
    /// The words of the address's fragment; `None` in a worker that waits for errands.
    pub fn arguments(self) -> Option<Vec<String>> {
        host::arguments()
    }

    /// Whether this is a worker, which has no window.
    pub fn is_worker(self) -> bool {
        host::is_worker()
    }

    /// Has a worker carry out the fragment's command.
    pub fn run_in_worker(self) {
        host::run_in_worker();
    }

    /// A line of standard output.
    pub fn print(self, line: &str) {
        host::print(line);
    }

    /// A line of standard error.
    pub fn tell(self, message: &str) {
        host::tell(message);
    }

    /// Shows why the fragment's command cannot be carried out.
    pub fn fail(self, why: &str) {
        host::fail(why);
    }

    /// Shows that the game has panicked.
    pub fn crash(self, why: &str) {
        host::crash(why);
    }

    /// Hands the thread back to the browser, which goes on calling whatever has been set up.
    pub fn leave(self) -> ! {
        host::leave();
        unreachable!("the page leaves by an exception")
    }

    /// Says how long a frame's systems took. The answer is whether the page wants the screen described.
    pub fn frame_done(self, time: Duration) -> bool {
        host::frame_done(time.as_secs_f64() * 1000.0)
    }

    /// Gives the page what is on the screen.
    pub fn describe_screen(self, json: &str) {
        host::describe_screen(json);
    }

    /// Chooses the language of the page's own sentences.
    pub fn set_language(self, tag: &str) {
        host::set_language(tag);
    }

    /// Names the keys, such as `F3` and `Ctrl+S`, that are the game's even if the browser has a use for them.
    pub fn keep_keys(self, keys: Vec<String>) {
        host::keep_keys(keys);
    }

    /// Opens a text box, which brings up a phone's keyboard.
    pub fn ask_text(self, label: &str, text: &str) {
        host::ask_text(label, text);
    }

    /// What the text box held, once it has been confirmed.
    pub fn take_text(self) -> Option<String> {
        host::take_text()
    }

    /// Puts text on the clipboard, or shows it to be copied by hand if the browser refuses.
    pub fn copy(self, text: &str) {
        host::copy(text);
    }

    /// Asks for the text on the clipboard, or for it to be pasted by hand if the browser refuses.
    pub fn ask_paste(self) {
        host::ask_paste();
    }

    /// The text that was asked for, once it has come. It is empty if there is none.
    pub fn take_pasted(self) -> Option<String> {
        host::take_pasted()
    }
}

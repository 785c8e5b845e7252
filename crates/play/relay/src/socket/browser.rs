//! The page's WebSockets, which `web/sockets.js` keeps.

use std::time::Duration;

use wasm_bindgen::{JsCast, prelude::*};

use super::{Event, MAX_BACKLOG, MAX_MESSAGE, Message, Socket};
use crate::{Request, Server, session::text_of};

#[wasm_bindgen(js_namespace = chainfallHost)]
extern "C" {
    fn open_socket(url: &str, max_message: usize, max_backlog: usize, last_words: &str) -> u32;
    /// `true` as it opens, a text or bytes, `false` as it closes, or nothing.
    fn next_socket_event(id: u32) -> JsValue;
    fn send_text(id: u32, text: &str);
    fn send_bytes(id: u32, bytes: &[u8]);
    fn close_socket(id: u32);
    #[wasm_bindgen(js_name = keep_calling)]
    fn page_keep_calling(milliseconds: f64, work: JsValue);
    fn is_closing() -> bool;
    pub(crate) fn note_left_room();
}

/// As natively.
#[doc(hidden)]
pub fn keep_calling(_name: &str, every: Duration, work: impl FnMut() -> bool + Send + 'static) -> bool {
    page_keep_calling(
        every.as_secs_f64() * 1000.0,
        Closure::<dyn FnMut() -> bool>::new(work).into_js_value(),
    );
    true
}

/// As natively.
#[doc(hidden)]
pub fn is_page_closing() -> bool {
    is_closing()
}

pub(crate) fn open(server: &Server) -> Box<dyn Socket> {
    // Nothing is dropped when a page closes.
    let last_words = text_of(&Request::Leave);
    Box::new(InPage(open_socket(&server.socket_url(), MAX_MESSAGE, MAX_BACKLOG, &last_words)))
}

struct InPage(u32);

impl Socket for InPage {
    fn next_event(&mut self) -> Option<Event> {
        let event = next_socket_event(self.0);
        if let Some(bytes) = event.dyn_ref::<js_sys::Uint8Array>() {
            return Some(Event::Received(Message::Binary(bytes.to_vec())));
        }
        match event.as_bool() {
            Some(true) => Some(Event::Opened),
            // A browser keeps the cause from the page.
            Some(false) => Some(Event::Closed("the browser could not connect".into())),
            None => event.as_string().map(|text| Event::Received(Message::Text(text))),
        }
    }

    fn send(&mut self, message: Message) {
        match message {
            Message::Text(text) => send_text(self.0, &text),
            Message::Binary(bytes) => send_bytes(self.0, &bytes),
        }
    }

    fn flush(&mut self) {}
}

impl Drop for InPage {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}

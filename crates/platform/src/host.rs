//! The calls into the page's script, `web/host.js`. Elsewhere they exist, so that callers compile
//! alike, but nothing reaches them.

#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "there is no page to call"))]

macro_rules! host {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $answer:ty)?;)*) => {
        #[cfg(target_family = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(js_namespace = chainfallHost)]
        extern "C" {
            $(pub(crate) fn $name($($argument: $kind),*) $(-> $answer)?;)*
        }
        $(
            #[cfg(not(target_family = "wasm"))]
            pub(crate) fn $name($(_: $kind),*) $(-> $answer)? {
                unreachable!("only a browser has a page")
            }
        )*
    };
}

host! {
    fn address() -> String;
    fn arguments() -> Option<Vec<String>>;
    fn is_worker() -> bool;
    fn run_in_worker();
    fn print(line: &str);
    fn tell(message: &str);
    fn fail(why: &str);
    fn crash(why: &str);
    fn leave();
    fn restart();
    fn frame_done(milliseconds: f64) -> bool;
    fn describe_screen(json: &str);
    fn set_language(tag: &str);
    fn is_touch_first() -> bool;
    fn keep_keys(keys: Vec<String>);

    fn ask_text(label: &str, text: &str);
    fn take_text() -> Option<String>;
    fn copy(text: &str);
    fn ask_paste();
    fn take_pasted() -> Option<String>;

    fn download(name: &str, bytes: &[u8]);
    fn pick_files();
    fn next_opened_file() -> Option<String>;
    fn next_changed_file() -> Option<String>;
    fn file_bytes() -> Option<Vec<u8>>;
    fn file_modified() -> f64;
    fn store_file(path: &str, bytes: &[u8]);
    fn remove_file(path: &str);

    fn start_errand(entry: usize, errand: &[u8]) -> u32;
    fn next_result(id: u32) -> Option<Vec<u8>>;
    fn is_running(id: u32) -> bool;
    fn drop_errand(id: u32);
    fn take_errand() -> Vec<u8>;
    fn send_result(result: &[u8]);
}

//! Errands in web workers.

use std::task::Poll;

use serde::{Serialize, de::DeserializeOwned};

use super::Errand;
use crate::host;

/// An errand that is away.
pub(super) struct Away<T> {
    id: u32,
    read: fn(&[u8]) -> T,
}

impl<T> Away<T> {
    pub(super) fn send<E: Errand<Output = T>>(errand: &E) -> Self {
        // A worker has the same table of functions, so the page can have it call this one by its number.
        let entry = serve::<E> as extern "C" fn() as usize;
        Self { id: host::start_errand(entry, &pack(errand)), read: unpack_result::<E> }
    }

    pub(super) fn poll(&self) -> Poll<Option<T>> {
        match host::next_result(self.id) {
            None if host::is_running(self.id) => Poll::Pending,
            result => Poll::Ready(result.map(|bytes| (self.read)(&bytes))),
        }
    }
}

impl<T> Drop for Away<T> {
    fn drop(&mut self) {
        host::drop_errand(self.id);
    }
}

/// Where a worker looks up the number of an errand.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = functionTable)]
pub fn function_table() -> wasm_bindgen::JsValue {
    wasm_bindgen::function_table()
}

extern "C" fn serve<E: Errand>() {
    unpack::<E>(&host::take_errand()).run(&mut |result| {
        host::send_result(&pack(&result));
        // A worker cannot listen while it works; the page ends one whose results nobody wants.
        true
    });
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("errands and their results suit postcard")
}

fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("errands and their results suit postcard")
}

fn unpack_result<E: Errand>(bytes: &[u8]) -> E::Output {
    unpack(bytes)
}

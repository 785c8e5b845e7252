use serde::{Serialize, de::DeserializeOwned};

/// Work that is all data, so that a browser can send it to a web worker. Elsewhere it moves to a
/// thread as it is.
///
/// A worker runs the same program as the page but shares no memory with it, and sees no files. What
/// is sent is written by `postcard`, which cannot read untagged enums, flattened or skipped-if fields.
pub trait Errand: Serialize + DeserializeOwned + Send + 'static {
    /// One result.
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Does the work. `send` hands over a result, and says whether more are still wanted.
    fn run(self, send: &mut dyn FnMut(Self::Output) -> bool);
}

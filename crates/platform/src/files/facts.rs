use std::time::Duration;

/// What is known of a file or a folder without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// A plain file, and not a pipe or a device.
    pub is_file: bool,
    /// A folder.
    pub is_folder: bool,
    /// In bytes.
    pub length: u64,
    /// When it was last written, since 1970.
    pub modified: Option<Duration>,
}

/// Why a skin cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum SkinError {
    /// The file is not TOML, or holds an unknown key or a bad value.
    #[error("line {line} (`{text}`): {reason}")]
    Line { line: usize, text: String, reason: String },
    /// A sheet does not divide into square cells.
    #[error("it is {width}x{height} pixels; it must be {columns} square cells wide and {rows} high")]
    SheetSize { width: u32, height: u32, columns: u32, rows: u32 },
}

/// Why one of Chainfall's own links cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum LinkError {
    #[error("the link ends too early, so part of it may not have been copied")]
    CutShort,
    #[error("the link is damaged: some of its characters have been changed or lost")]
    Damaged,
    #[error("the link unpacks to more than the limit of 1 MiB")]
    TooLarge,
    #[error("the link is from a newer Chainfall")]
    Newer,
    #[error("`{0}` has no place in a link")]
    Option(String),
}

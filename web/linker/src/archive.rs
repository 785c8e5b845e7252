//! Editing the members of an `ar` archive, which is what an rlib is.

const MAGIC: &[u8] = b"!<arch>\n";
const HEADER_BYTES: usize = 60;
const SIZE_FIELD: std::ops::Range<usize> = 48..58;
const INDEX_NAME: &[u8] = b"/ ";

/// The archive with each member as `edit` gives it. The index, which lld does not read, is left out.
pub(crate) fn edit_members(archive: &[u8], edit: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Option<Vec<u8>> {
    let (mut rest, mut edited) = (archive.strip_prefix(MAGIC)?, MAGIC.to_vec());
    while !rest.is_empty() {
        let mut header = rest.split_off(..HEADER_BYTES)?.to_vec();
        let size: usize = str::from_utf8(&header[SIZE_FIELD]).ok()?.trim().parse().ok()?;
        // Members start on even bytes.
        let member = &rest.split_off(..size.next_multiple_of(2))?[..size];
        if !header.starts_with(INDEX_NAME) {
            let member = edit(member)?;
            header[SIZE_FIELD].copy_from_slice(format!("{:<10}", member.len()).as_bytes());
            edited.extend(header.into_iter().chain(member));
            edited.resize(edited.len().next_multiple_of(2), b'\n');
        }
    }
    Some(edited)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_change_size_and_the_index_goes() {
        let member = |name: &str, size: usize, bytes: &str| format!("{name:<48}{size:<10}`\n{bytes}");
        let archive =
            ["!<arch>\n".into(), member("/", 2, "ix"), member("a.o/", 3, "abc\n"), member("b.o/", 2, "de")];
        let expected = ["!<arch>\n".into(), member("a.o/", 2, "bc"), member("b.o/", 1, "e\n")];
        let edited = edit_members(archive.concat().as_bytes(), |member| Some(member[1..].into()));
        assert_eq!(edited, Some(expected.concat().into_bytes()));
    }
}

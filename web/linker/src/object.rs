//! Editing the `linking` section of a wasm object file, as WebAssembly's tool conventions lay it out.

const HEADER_BYTES: usize = 8;
const CUSTOM_SECTION: u8 = 0;
const CONSTRUCTORS: u8 = 6;
const SYMBOLS: u8 = 8;

const DATA_SYMBOL: u8 = 1;
const SECTION_SYMBOL: u8 = 3;
const UNDEFINED: u64 = 0x10;
const EXPLICIT_NAME: u64 = 0x40;
const NO_STRIP: u64 = 0x80;

/// The object with the `unwanted` symbols neither run at start-up nor pinned.
pub(crate) fn without_constructors(object: &[u8], unwanted: fn(&str) -> bool) -> Option<Vec<u8>> {
    let (header, sections) = object.split_at_checked(HEADER_BYTES)?;
    let sections = edit_parts(sections, |id, section| {
        let mut reader = Reader(section);
        if id != CUSTOM_SECTION || reader.sized()? != b"linking" {
            return Some(section.into());
        }
        let _version = reader.number()?;
        Some([reader.taken_from(section), &edit_linking(reader.0, unwanted)?].concat())
    })?;
    Some([header, &sections].concat())
}

fn edit_linking(subsections: &[u8], unwanted: fn(&str) -> bool) -> Option<Vec<u8>> {
    let mut dropped = Vec::new();
    edit_parts(subsections, |id, bytes| match id {
        SYMBOLS => unpin_symbols(bytes, unwanted, &mut dropped),
        CONSTRUCTORS => drop_constructors(bytes, &dropped),
        _ => Some(bytes.into()),
    })
}

/// Sections and subsections alike are an id, a length and that many bytes.
fn edit_parts(parts: &[u8], mut edit: impl FnMut(u8, &[u8]) -> Option<Vec<u8>>) -> Option<Vec<u8>> {
    let (mut reader, mut edited) = (Reader(parts), Vec::new());
    while let Some(id) = reader.byte() {
        let part = edit(id, reader.sized()?)?;
        edited.push(id);
        push_number(&mut edited, part.len() as u64);
        edited.extend(part);
    }
    Some(edited)
}

fn unpin_symbols(table: &[u8], unwanted: fn(&str) -> bool, dropped: &mut Vec<u64>) -> Option<Vec<u8>> {
    let (mut reader, mut edited) = (Reader(table), Vec::new());
    let count = reader.number()?;
    push_number(&mut edited, count);
    for index in 0..count {
        let (kind, mut flags, details) = (reader.byte()?, reader.number()?, reader.0);
        if unwanted(str::from_utf8(reader.symbol_name(kind, flags)?).ok()?) {
            flags &= !NO_STRIP;
            dropped.push(index);
        }
        edited.push(kind);
        push_number(&mut edited, flags);
        edited.extend(reader.taken_from(details));
    }
    Some(edited)
}

fn drop_constructors(list: &[u8], dropped: &[u64]) -> Option<Vec<u8>> {
    let (mut reader, mut kept, mut edited) = (Reader(list), Vec::new(), Vec::new());
    for _ in 0..reader.number()? {
        let (priority, symbol) = (reader.number()?, reader.number()?);
        kept.extend((!dropped.contains(&symbol)).then_some([priority, symbol]));
    }
    push_number(&mut edited, kept.len() as u64);
    kept.into_iter().flatten().for_each(|number| push_number(&mut edited, number));
    Some(edited)
}

/// As LEB128.
fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u64> {
        let last = self.0.iter().position(|byte| byte & 0x80 == 0)?;
        Some(self.0.split_off(..=last)?.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7F)))
    }

    fn sized(&mut self) -> Option<&'a [u8]> {
        let length = usize::try_from(self.number()?).ok()?;
        self.0.split_off(..length)
    }

    /// What has been read since `earlier` was all that was left.
    fn taken_from(&self, earlier: &'a [u8]) -> &'a [u8] {
        &earlier[..earlier.len() - self.0.len()]
    }

    /// Reads the rest of a symbol. Some have no name.
    fn symbol_name(&mut self, kind: u8, flags: u64) -> Option<&'a [u8]> {
        let is_defined = flags & UNDEFINED == 0;
        if kind == DATA_SYMBOL {
            let name = self.sized()?;
            if is_defined {
                let _segment_offset_and_size = [self.number()?, self.number()?, self.number()?];
            }
            return Some(name);
        }
        let _index = self.number()?;
        if kind != SECTION_SYMBOL && (is_defined || flags & EXPLICIT_NAME != 0) {
            self.sized()
        } else {
            Some(b"")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A type section, an import, the constructors `a` and `b`, and a pointer to `a` with these flags.
    fn object(pointer_flags: &[u8], constructors: &[u8]) -> Vec<u8> {
        let part = |id, bytes: &[u8]| [&[id, bytes.len() as u8], bytes].concat();
        let functions = b"\x04\0\x10\0\0\0\x01\x01a\0\0\x02\x01b\x01";
        let symbols = part(SYMBOLS, &[functions, pointer_flags, b"\x01a\0\0\x04"].concat());
        let linking = [&b"\x07linking\x02"[..], &symbols, &part(CONSTRUCTORS, constructors)].concat();
        [&b"\0asm\x01\0\0\0"[..], &part(1, b"\x01\x60\0\0"), &part(CUSTOM_SECTION, &linking)].concat()
    }

    #[test]
    fn only_the_unwanted_constructor_and_its_pin_are_taken_out() {
        let whole = object(&[0x82, 1], &[2, 9, 1, 9, 2]);
        assert_eq!(without_constructors(&whole, |name| name == "a"), Some(object(&[2], &[1, 9, 2])));
        assert_eq!(without_constructors(&whole, |_| false).as_ref(), Some(&whole));
        assert_eq!(without_constructors(&whole[..whole.len() - 1], |_| false), None);
    }
}

//! Between the text of a saved file and its table.

use chainfall_rules::text::excerpt;
use toml::{Table, Value};

use crate::{comments, damage::Damage};

/// A file cut at the end of a line is still valid TOML. One that has this first line but not the
/// last is known to be cut, while a file written by hand needs neither.
const FIRST_LINE: &str = "# Saved by Chainfall. You may edit this file; keep its last line.";
const LAST_LINE: &str = "# End of file.";

/// After this many bad lines, the rest is not worth searching for good ones.
const MOST_REPAIRS: usize = 32;

/// The text of a file that replaces `former`, whose comments it keeps.
pub(crate) fn write(table: &Table, version: u32, former: &str) -> String {
    let former: Vec<_> =
        former.lines().filter(|line| ![FIRST_LINE, LAST_LINE].contains(&line.trim())).collect();
    let body = comments::carry_over(&former.join("\n"), format!("version = {version}\n\n{table}"));
    format!("{FIRST_LINE}\n{body}\n{LAST_LINE}\n")
}

/// Whatever can be read of `text`, without its version, and what was wrong with the rest.
pub(crate) fn read(text: &str, newest_version: u32) -> (Table, Option<Damage>) {
    let mut lines: Vec<&str> = text.lines().collect();
    let has = |marker| lines.iter().any(|line| line.trim() == marker);
    let cut_short = has(FIRST_LINE) && !has(LAST_LINE);
    if cut_short && !text.ends_with('\n') {
        // `80` cut to `8` would parse.
        lines.pop();
    }
    let (mut table, syntax_error) = parse_around_bad_lines(lines);
    let empty = table.is_empty();
    let version_error = match table.remove("version") {
        Some(Value::Integer(version)) if version > newest_version.into() => {
            return (Table::new(), Some(Damage::Newer(version)));
        }
        None | Some(Value::Integer(1..)) => None,
        Some(_) => Some(Damage::Values(vec![format!("version must be from 1 to {newest_version}")])),
    };
    let damage = cut_short.then_some(Damage::CutShort).or(syntax_error.map(Damage::Garbage));
    (table, damage.or(version_error).or(empty.then_some(Damage::Empty)))
}

/// One slip in a file edited by hand should cost that line, not the whole file.
fn parse_around_bad_lines(mut lines: Vec<&str>) -> (Table, Option<String>) {
    let is_header = |line: &str| line.trim_start().starts_with('[');
    let mut first_error = None;
    for _ in 0..MOST_REPAIRS {
        let text = lines.join("\n");
        let error = match text.parse::<Table>() {
            Ok(table) => return (table, first_error),
            Err(error) => error,
        };
        let offset = error.span().map_or(0, |span| span.start);
        let reported = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let Some(bad) = lines.iter().take(reported + 1).rposition(|line| !line.is_empty()) else { break };
        first_error.get_or_insert_with(|| {
            format!("line {}, `{}`: {}", bad + 1, excerpt(lines[bad].trim()), error.message())
        });
        // The keys under a bad header would otherwise join the section above.
        let section = lines[bad + 1..].iter().take_while(|line| !is_header(line)).count();
        let last = if is_header(lines[bad]) { bad + section } else { bad };
        lines[bad..=last].fill("");
    }
    (Table::new(), first_error)
}

use std::{path::Path, process::Command};

use chainfall_platform::files;

/// The program that `text` names, with any arguments after it. No shell is involved.
pub(super) fn parse(text: &str) -> Command {
    let mut words =
        if files::is_file(Path::new(text)) { vec![text.to_owned()] } else { split(text) }.into_iter();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// Splits at spaces outside quotes. Backslashes stay as they are, for Windows paths.
fn split(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in text.chars() {
        match quote {
            Some(open) if letter == open => quote = None,
            None if matches!(letter, '"' | '\'') => {
                (quote, word) = (Some(letter), word.or(Some(String::new())))
            }
            None if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    words
}

#[test]
fn quotes_keep_spaces_and_backslashes_stay() {
    assert_eq!(
        split(r#" "C:\my bots\a.exe"  --name 'a "b"' '' "#),
        [r"C:\my bots\a.exe", "--name", "a \"b\"", ""]
    );
}

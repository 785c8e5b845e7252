/// A peer's text made fit to show: no longer than `most`, and with nothing that steers a terminal or
/// reverses the text around it.
pub fn printable(text: &str, most: usize) -> String {
    let invisible = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}')
    };
    let short: String = text.trim().chars().filter(|&letter| !invisible(letter)).take(most).collect();
    short.trim().to_owned()
}

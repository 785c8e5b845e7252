//! Music written as text: each word is one step, `-` holds the note before and `.` is a rest.

/// A word with the steps that it lasts.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Note<'a> {
    pub(super) word: &'a str,
    pub(super) step: usize,
    pub(super) steps: usize,
}

/// The notes among `words`.
pub(super) fn notes<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<Note<'a>> {
    let mut notes: Vec<Note> = Vec::new();
    for (step, word) in words.into_iter().enumerate() {
        match (word, notes.last_mut()) {
            ("-", Some(last)) => last.steps += 1,
            ("." | "-", _) => {}
            _ => notes.push(Note { word, step, steps: 1 }),
        }
    }
    notes
}

/// The MIDI number of a note such as `g#5` or `bb4`.
pub(super) fn pitch(word: &str) -> Option<i32> {
    let (class, octave) = pitch_class(word)?;
    Some(class + 12 * (octave.parse::<i32>().ok()? + 1))
}

/// Semitones above C, and the rest of the word.
fn pitch_class(word: &str) -> Option<(i32, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase())? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// A chord such as `Am7`.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    root: i32,
    intervals: &'static [i32],
}

impl Chord {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let (root, quality) = pitch_class(word)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => return None,
        };
        Some(Self { root, intervals })
    }

    /// The root, in the octave from `lowest`.
    pub(super) fn root_from(self, lowest: i32) -> i32 {
        lowest + (self.root - lowest).rem_euclid(12)
    }

    /// Its notes within the octave from `lowest`, rising. One range for all chords keeps the
    /// voices from leaping when the chord changes.
    pub(super) fn voiced_from(self, lowest: i32) -> Vec<i32> {
        let in_chord = |pitch: &i32| self.intervals.contains(&(pitch - self.root).rem_euclid(12));
        (lowest..lowest + 12).filter(in_chord).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_held_and_rested() {
        let read = notes("c4 - . g#5".split(' '));
        assert_eq!(read, [Note { word: "c4", step: 0, steps: 2 }, Note { word: "g#5", step: 3, steps: 1 }]);
        assert_eq!(
            ["c4", "g#5", "bb4", "b4", "h4"].map(pitch),
            [Some(60), Some(80), Some(70), Some(71), None]
        );
    }

    #[test]
    fn chords_are_voiced_in_one_octave() {
        let chord = Chord::parse("Am7").unwrap();
        assert_eq!((chord.root_from(36), chord.voiced_from(55)), (45, vec![55, 57, 60, 64]));
    }
}

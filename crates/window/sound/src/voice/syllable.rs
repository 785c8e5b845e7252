//! What the mouth does for a syllable such as `ya`.

/// The two lowest resonances of a grown-up's mouth, in hertz.
pub(super) type Formants = [f32; 2];

const A: Formants = [800.0, 1250.0];
const E: Formants = [500.0, 2000.0];
const I: Formants = [300.0, 2400.0];
const O: Formants = [480.0, 850.0];
const U: Formants = [320.0, 800.0];
const HUM: Formants = [250.0, 1100.0];

pub(super) struct Syllable {
    /// The mouth's shape for the consonant, from which it glides to the vowel.
    pub(super) onset: Formants,
    pub(super) vowel: Formants,
    /// The noise that comes before the voice: its frequency, and its seconds.
    pub(super) hiss: Option<(f32, f32)>,
}

impl Syllable {
    /// A vowel, with or without a consonant before it.
    pub(super) fn spelt(letters: &str) -> Self {
        let vowel = match letters.chars().last() {
            Some('e') => E,
            Some('i') => I,
            Some('o') => O,
            Some('u') => U,
            _ => A,
        };
        let (onset, hiss) = match letters.chars().next() {
            Some('y') => (I, None),
            Some('w') => (U, None),
            Some('m' | 'n') => (HUM, None),
            Some('r') => (E, None),
            Some('h') => (vowel, Some((1700.0, 0.035))),
            Some('p') => (U, Some((900.0, 0.012))),
            Some('t') => (E, Some((4200.0, 0.015))),
            Some('k') => (I, Some((2400.0, 0.02))),
            _ => (vowel, None),
        };
        Self { onset, vowel, hiss }
    }
}

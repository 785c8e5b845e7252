//! The pieces named at the start of a comment, as `#Q=[hold](current)next;`.

use chainfall_rules::mino::{Piece, hold};

use super::FumenPage;

const QUIZ_MARK: &str = "#Q=";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Quiz {
    pub held: Option<Piece>,
    pub queue: Vec<Piece>,
}

impl Quiz {
    /// Parts a comment into its quiz and the rest.
    pub(super) fn split(comment: &str) -> (Option<Self>, String) {
        let (head, rest) = comment.split_once(';').unwrap_or((comment, ""));
        Self::parse(head).map_or_else(|| (None, comment.into()), |quiz| (Some(quiz), rest.into()))
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.replace(char::is_whitespace, "");
        let (held, rest) = text.strip_prefix(QUIZ_MARK)?.strip_prefix('[')?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let piece = |letter: char| letter.to_ascii_uppercase().to_string().parse().ok();
        let held = if held.is_empty() { None } else { Some(held.to_ascii_uppercase().parse().ok()?) };
        Some(Self { held, queue: current.chars().chain(next.chars()).map(piece).collect::<Option<_>>()? })
    }

    /// The inverse of [`split`](Self::split).
    pub(super) fn join(&self, comment: &str) -> String {
        if *self == Self::default() && Self::split(comment).0.is_none() {
            return comment.to_owned();
        }
        let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<String>();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let (held, separator) = (letters(self.held.as_slice()), if comment.is_empty() { "" } else { ";" });
        format!("{QUIZ_MARK}[{held}]({}){}{separator}{comment}", letters(current), letters(next))
    }

    /// The quiz once `piece` has been placed; `None` if it has no such piece to give.
    pub(super) fn after_placing(&self, piece: Piece) -> Option<Self> {
        let used_hold = self.queue.first() != Some(&piece);
        if used_hold && hold::alternative(self.held, &self.queue) != Some(piece) {
            return None;
        }
        let (mut held, taken) = hold::after_placing(used_hold, self.held, &self.queue);
        let mut queue = self.queue.get(taken..).unwrap_or_default().to_vec();
        if queue.is_empty() {
            queue.extend(held.take());
        }
        Some(Self { held, queue })
    }
}

/// The quiz and the comment that a page hands on to a next one that has no comment of its own.
pub(super) fn carried_on(page: &FumenPage) -> (Option<Quiz>, String) {
    let (Some(quiz), Some(placed)) = (&page.quiz, page.piece.filter(|_| page.locks)) else {
        return (page.quiz.clone(), page.comment.clone());
    };
    match quiz.after_placing(placed.piece) {
        // A further quiz may wait behind the one that has run out.
        Some(rest) if rest.queue.is_empty() => Quiz::split(&page.comment),
        rest => (rest.or_else(|| page.quiz.clone()), page.comment.clone()),
    }
}

use chainfall_rules::mino::{Field, Piece, Placement};

use super::quiz::Quiz;
use crate::limits;

/// The pages of a fumen. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pub(super) pages: Vec<FumenPage>,
}

/// One page, as it is shown before its piece locks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FumenPage {
    /// The field. It may hold full rows, which the next page clears.
    pub field: Field,
    /// The piece that the page shows.
    pub piece: Option<Placement>,
    /// Whether that piece is written into the next page.
    pub locks: bool,
    /// The comment, its own or an earlier page's, without a quiz's list of pieces.
    pub comment: String,
    pub(super) quiz: Option<Quiz>,
}

impl Fumen {
    /// The rows of a page's field.
    pub const ROWS: usize = limits::FUMEN_ROWS;
    /// The most pages, or moves of a link, that are read. Each lists the pieces of all later ones, so there is a limit.
    pub const MAX_PAGES: usize = limits::MAX_PAGES;

    /// Every page, in order.
    pub fn pages(&self) -> &[FumenPage] {
        &self.pages
    }

    /// The held piece and the queue at a page, counted from 0.
    ///
    /// A quiz comment, `#Q=[hold](current)next`, names them, and carries on through the pages that
    /// place its pieces. Otherwise the queue is the pieces of that page and the later ones; a piece
    /// shown moving over several pages counts once.
    pub fn pieces_from(&self, page: usize) -> (Option<Piece>, Vec<Piece>) {
        let pages = self.pages.get(page..).unwrap_or_default();
        if let Some(FumenPage { quiz: Some(quiz), piece, .. }) = pages.first()
            && piece.is_none_or(|shown| quiz.after_placing(shown.piece).is_some())
        {
            return (quiz.held, quiz.queue.clone());
        }
        let kind = |index: usize| Some(pages.get(index)?.piece?.piece);
        let still_moving = |&index: &usize| !pages[index].locks && kind(index) == kind(index + 1);
        (None, (0..pages.len()).filter(|index| !still_moving(index)).filter_map(kind).collect())
    }
}

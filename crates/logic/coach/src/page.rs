//! Positions on their way into and out of the lab.

use chainfall_formats::{
    ExportError, Fumen, ImportError, Omission, PuyoLink, SCENARIO_VERSION, Scenario, ScenarioError, Shared,
    import,
};
use chainfall_rules::{
    Rules,
    mino::{Landing, Spin},
    text::MAX_BYTES,
};
use serde::de::IgnoredAny;

use crate::{Layout, MinoLayout, Move, PuyoLayout};

/// One position of a file, a fumen or a link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The field and the pieces.
    pub layout: Layout,
    /// All else: the comment, the goal, the clock, the rate and so on. Its own field and queue are empty.
    pub conditions: Scenario,
    /// The move that the author made here.
    pub shown: Option<Move>,
    /// What its link held that cannot be used. The player should be told.
    pub omissions: Vec<Omission>,
}

/// Why a text holds no pages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageError {
    /// It is not a good fumen or link.
    #[error(transparent)]
    Import(#[from] ImportError),
    /// The scenario on this line, counted from 1, is bad.
    #[error("line {0}: {1}")]
    Scenario(usize, ScenarioError),
}

impl Page {
    /// A page with the rules' own conditions.
    pub fn new(layout: Layout) -> Self {
        Self { conditions: Scenario::new(layout.style()), layout, shown: None, omissions: Vec::new() }
    }

    /// Reads scenarios, a fumen or a puyo link. There is a page for each scenario, fumen page or
    /// recorded move, and at least one.
    pub fn read_all(text: &str, rules: &Rules) -> Result<Vec<Self>, PageError> {
        // No link has a brace in it, though the words of a Markdown link may.
        let is_markdown = text.contains("](") && !text.contains("\"style\"");
        if text.len() <= MAX_BYTES && text.contains('{') && !is_markdown {
            return read_scenarios(text.trim_start_matches('\u{FEFF}'));
        }
        Ok(match import(text)? {
            Shared::Fumen(fumen) => pages_of_fumen(&fumen),
            Shared::Puyo(link) => pages_of_link(&link, rules),
        })
    }

    /// The page as a file saves it.
    pub fn to_scenario(&self) -> Scenario {
        let mut scenario = self.conditions.clone().with_position(&self.layout.clone().into());
        scenario.version = Some(SCENARIO_VERSION);
        scenario
    }

    /// The field and the pieces as a puyop link or, with the comment, as a fumen.
    pub fn to_shared(&self) -> Result<String, ExportError> {
        match &self.layout {
            Layout::Puyo(PuyoLayout { field, queue }) => Ok(PuyoLink::new(*field, queue.clone()).to_puyop()),
            Layout::Mino(MinoLayout { field, queue, held, .. }) => {
                Fumen::encode(field, *held, queue, self.conditions.comment.as_deref().unwrap_or_default())
            }
        }
    }
}

fn read_scenarios(text: &str) -> Result<Vec<Page>, PageError> {
    let read = |json: &str| {
        let scenario = Scenario::read_drawn(json)?;
        let layout = Layout::from(scenario.drawn_position()?);
        let mut conditions = scenario.with_position(&Layout::empty(layout.style()).into());
        (conditions.inputs, conditions.expect) = Default::default();
        Ok(Page { layout, conditions, shown: None, omissions: Vec::new() })
    };
    // A chat program's code fence counts as blank lines.
    let lines: Vec<_> =
        text.lines().map(|line| if line.starts_with("```") { "" } else { line.trim() }).collect();
    // An editor may have spread a single scenario over many lines.
    if let Some(first) = lines.iter().position(|line| !line.is_empty()).filter(|&first| lines[first] == "{") {
        let json = lines.join("\n");
        let line = serde_json::from_str::<IgnoredAny>(&json).err().map_or(first + 1, |error| error.line());
        return Ok(vec![read(&json).map_err(|error| PageError::Scenario(line, error))?]);
    }
    let numbered = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
    let pages = numbered.map(|(number, line)| read(line).map_err(|error| PageError::Scenario(number, error)));
    let pages: Vec<_> = pages.collect::<Result<_, _>>()?;
    if pages.is_empty() { Err(ImportError::Empty.into()) } else { Ok(pages) }
}

fn pages_of_fumen(fumen: &Fumen) -> Vec<Page> {
    let pages = fumen.pages().iter().enumerate().map(|(index, source)| {
        let (held, queue) = fumen.pieces_from(index);
        let mut page =
            Page::new(Layout::Mino(MinoLayout { field: source.field, queue, held, hold_used: false }));
        page.conditions.comment = Some(source.comment.clone()).filter(|comment| !comment.is_empty());
        page.shown = source.piece.map(|placement| Move::Mino(Landing::new(placement, Spin::None)));
        page
    });
    pages.collect()
}

/// A puzzle keeps its answer to itself; any other link has a page for each move that was made.
fn pages_of_link(link: &PuyoLink, rules: &Rules) -> Vec<Page> {
    let mut page = Page::new(Layout::Puyo(PuyoLayout { field: link.field, queue: link.pairs_from(0) }));
    page.conditions.goal = link.goal;
    page.omissions.clone_from(&link.omissions);
    let mut pages = Vec::new();
    for position in link.moves.iter().map_while(|step| step.position.filter(|_| link.goal.is_none())) {
        pages.push(Page { shown: Some(Move::Puyo(position)), ..page.clone() });
        page.layout.play(Move::Puyo(position), rules);
    }
    pages.push(page);
    pages
}

use std::sync::Arc;

use chainfall_coach::{Drill, Form, Layout, Page};
use chainfall_core::MatchRequest;
use chainfall_rules::{Rules, Style};

/// What a session shows.
#[derive(Clone)]
pub(crate) struct Source {
    /// Never empty.
    pub pages: Arc<[Page]>,
    pub index: usize,
    pub drill: Option<&'static Drill>,
    /// The form to build from random pairs.
    pub form: Option<&'static Form>,
    /// The rules to play by; `None` takes those of the request.
    pub rules: Option<Arc<Rules>>,
    /// `None` takes the command line's.
    pub request: Option<Arc<MatchRequest>>,
}

impl Source {
    pub(crate) fn of_page(page: Page) -> Self {
        Self { pages: [page].into(), index: 0, drill: None, form: None, rules: None, request: None }
    }

    pub(crate) fn of_pages(pages: Vec<Page>) -> Self {
        match pages.is_empty() {
            true => Self::blank(Style::Puyo),
            false => {
                Self { pages: pages.into(), index: 0, drill: None, form: None, rules: None, request: None }
            }
        }
    }

    pub(crate) fn blank(style: Style) -> Self {
        Self::of_page(Page::new(Layout::empty(style)))
    }

    /// A drill is proven under `classic`, so it is played under that.
    pub(crate) fn of_drill(drill: &'static Drill) -> Self {
        let mut page = Page::new(drill.layout.clone());
        page.conditions.goal = Some(drill.goal);
        Self { drill: Some(drill), rules: Some(Rules::classic().into()), ..Self::of_page(page) }
    }

    /// Each time that it is opened, it deals other pairs.
    pub(crate) fn of_form(form: &'static Form) -> Self {
        Self { form: Some(form), rules: Some(Rules::classic().into()), ..Self::blank(Style::Puyo) }
    }
}

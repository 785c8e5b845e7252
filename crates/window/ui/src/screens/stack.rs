//! The stack of open screens.

use bevy::prelude::*;

use super::{IntoScreenId, Screen, ScreenId};

/// The open screens. Only the top one is shown; those below keep their focus for the way back.
#[derive(Resource, Default, Debug)]
pub struct Screens {
    stack: Vec<Visit>,
    visits: u64,
    /// Every screen that has been added.
    known: Vec<ScreenId>,
}

/// One opening of a screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub(crate) id: ScreenId,
    /// Tells two openings of one screen apart.
    pub(crate) number: u64,
    pub(crate) focus: Option<usize>,
    has_been_shown: bool,
}

impl Screens {
    /// Opens a screen over the present one.
    pub fn push(&mut self, id: impl IntoScreenId) {
        self.visits += 1;
        self.stack.push(Visit {
            id: id.into_screen_id(),
            number: self.visits,
            focus: None,
            has_been_shown: false,
        });
    }

    /// Closes the top screen. When none is left and no game runs, the title opens.
    pub fn pop(&mut self) {
        self.stack.pop();
    }

    /// Opens a screen in place of the top one, so that Back skips the latter.
    pub fn replace(&mut self, id: impl IntoScreenId) {
        self.pop();
        self.push(id);
    }

    /// Closes a screen and all above it, if it is open.
    pub fn close(&mut self, id: impl IntoScreenId) {
        if let Some(depth) = self.depth_of(id) {
            self.stack.truncate(depth);
        }
    }

    /// As [`close`](Self::close), but a mod's screens stay, since it may not be done with them.
    pub(super) fn close_built_in(&mut self, id: Screen) {
        if let Some(depth) = self.depth_of(id) {
            let above = self.stack.split_off(depth);
            self.stack.extend(above.into_iter().filter(|visit| Screen::from_id(visit.id).is_none()));
        }
    }

    /// Takes a screen out of the stack, leaving those above it open.
    pub fn remove(&mut self, id: impl IntoScreenId) {
        let id = id.into_screen_id();
        self.stack.retain(|visit| visit.id != id);
    }

    /// Closes every screen.
    pub fn clear(&mut self) {
        self.stack.clear();
    }

    /// The screen that is shown.
    pub fn top(&self) -> Option<ScreenId> {
        self.stack.last().map(|visit| visit.id)
    }

    /// Whether this is the screen that is shown.
    pub fn is_on(&self, id: impl IntoScreenId) -> bool {
        self.top() == Some(id.into_screen_id())
    }

    /// Whether a screen is open, on top or not.
    pub fn contains(&self, id: impl IntoScreenId) -> bool {
        self.depth_of(id).is_some()
    }

    /// The index of the top screen's focused item, counting headings too: for a preview beside a list.
    pub fn focus(&self) -> Option<usize> {
        self.stack.last()?.focus
    }

    /// Moves the top screen's focus to this item, or the nearest that can take it.
    pub fn set_focus(&mut self, index: usize) {
        if let Some(visit) = self.stack.last_mut() {
            visit.focus = Some(index);
        }
    }

    pub(crate) fn visit(&self) -> Option<Visit> {
        self.stack.last().copied()
    }

    /// The top screen, the first time that it is about to be shown.
    pub(crate) fn take_newly_opened(this: &mut Mut<Self>) -> Option<ScreenId> {
        let id = this.visit().filter(|visit| !visit.has_been_shown)?.id;
        this.stack.last_mut()?.has_been_shown = true;
        Some(id)
    }

    pub(crate) fn declare(&mut self, id: ScreenId) {
        self.known.push(id);
    }

    /// An app with only some of the plugins has only some of the screens.
    pub(super) fn exists(&self, screen: Screen) -> bool {
        self.known.contains(&screen.id())
    }

    fn depth_of(&self, id: impl IntoScreenId) -> Option<usize> {
        let id = id.into_screen_id();
        self.stack.iter().rposition(|visit| visit.id == id)
    }
}

/// A run condition that holds while this screen is on top.
pub fn on_screen(id: impl IntoScreenId) -> impl Fn(Option<Res<Screens>>) -> bool + Clone {
    let id = id.into_screen_id();
    move |screens| screens.is_some_and(|screens| screens.is_on(id))
}

/// Despawns its entity once the screen is closed, not when it is merely covered.
#[derive(Component, Clone, Copy, Debug)]
pub struct DespawnWithScreen(pub ScreenId);

pub(crate) fn despawn_with_screens(
    mut commands: Commands,
    screens: Res<Screens>,
    bound: Query<(Entity, &DespawnWithScreen)>,
) {
    for (entity, _) in bound.iter().filter(|(_, screen)| !screens.contains(screen.0)) {
        commands.entity(entity).try_despawn();
    }
}

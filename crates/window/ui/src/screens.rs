//! The stack of open screens.

use bevy::prelude::*;

/// The name under which a screen was [added](crate::UiAppExt::add_screen).
pub type ScreenId = &'static str;

/// The open screens. Only the top one is shown; those below keep their focus for the way back.
#[derive(Resource, Default, Debug)]
pub struct Screens {
    stack: Vec<Visit>,
    visits: u64,
}

/// One opening of a screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub(crate) id: ScreenId,
    /// Tells two openings of one screen apart.
    pub(crate) number: u64,
    pub(crate) focus: Option<usize>,
}

impl Screens {
    /// Opens a screen over the present one.
    pub fn push(&mut self, id: ScreenId) {
        self.visits += 1;
        self.stack.push(Visit { id, number: self.visits, focus: None });
    }

    /// Closes the top screen. When none is left and no game runs, the title opens.
    pub fn pop(&mut self) {
        self.stack.pop();
    }

    /// Opens a screen in place of the top one, so that Back skips the latter.
    pub fn replace(&mut self, id: ScreenId) {
        self.pop();
        self.push(id);
    }

    /// Closes a screen and all above it, if it is open.
    pub fn close(&mut self, id: ScreenId) {
        if let Some(depth) = self.stack.iter().rposition(|visit| visit.id == id) {
            self.stack.truncate(depth);
        }
    }

    /// Takes a screen out of the stack, leaving those above it open.
    pub fn remove(&mut self, id: ScreenId) {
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

    /// Whether a screen is open, on top or not.
    pub fn contains(&self, id: ScreenId) -> bool {
        self.stack.iter().any(|visit| visit.id == id)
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
}

/// A run condition that holds while this screen is on top.
pub fn on_screen(id: ScreenId) -> impl Fn(Option<Res<Screens>>) -> bool + Clone {
    move |screens| screens.is_some_and(|screens| screens.top() == Some(id))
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

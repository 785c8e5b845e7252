use bevy::prelude::*;

use super::{IntoScreenId, ScreenId, Screens};

/// A move between screens, to queue as a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Go(Way);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    To(ScreenId),
    OutOf(ScreenId),
    Back,
    ToLastItem,
}

impl Go {
    /// Closes the top screen.
    pub const BACK: Self = Self(Way::Back);
    /// Stays on the screen, and moves its focus to the end.
    pub const TO_LAST_ITEM: Self = Self(Way::ToLastItem);

    /// Opens a screen on top. If it is open further down, that visit is forgotten.
    pub fn to(screen: impl IntoScreenId) -> Self {
        Self(Way::To(screen.into_screen_id()))
    }

    /// Closes a screen and all above it, if it is open.
    pub fn out_of(screen: impl IntoScreenId) -> Self {
        Self(Way::OutOf(screen.into_screen_id()))
    }
}

impl Command for Go {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut screens = world.get_resource_or_init::<Screens>();
        match self.0 {
            Way::To(screen) => {
                screens.remove(screen);
                screens.push(screen);
            }
            Way::OutOf(screen) => screens.close(screen),
            Way::Back => screens.pop(),
            Way::ToLastItem => screens.set_focus(usize::MAX),
        }
    }
}

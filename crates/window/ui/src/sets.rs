use bevy::prelude::*;

/// Where in `Update` menus read their input, act on it and are drawn.
///
/// A system that opens a menu on a key which also closes it should run before this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MenuSystems;

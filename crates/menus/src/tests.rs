//! The screens as a player drives them, with real games and no window.

//! The whole game: plugin groups, command line and the prelude for mods.

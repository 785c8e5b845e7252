//! Gameplay plugin: buttons to actions.

//! The Tetris Bot Protocol, both ways.

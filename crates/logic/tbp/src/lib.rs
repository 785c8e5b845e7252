//! The [Tetris Bot Protocol](https://github.com/tetris-bot-protocol/tbp-spec), both ways.
//!
//! [`OutsideBot`] seats another program at a mino board, and [`serve`] offers the built-in CPU to
//! another front end. Each side sends one JSON object a line.
//!
//! ```
//! use chainfall_bot::Level;
//! use chainfall_rules::Rules;
//!
//! let mut answers = Vec::new();
//! let asked = br#"{"type": "rules"}"#.as_slice();
//! chainfall_tbp::serve(asked, &mut answers, &Rules::classic(), Level::MAX, |_| {})?;
//! assert!(answers.ends_with(b"{\"type\":\"ready\"}\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod game;
mod lines;
mod location;
mod message;
mod outside;
mod serve;

pub use outside::OutsideBot;
pub use serve::serve;

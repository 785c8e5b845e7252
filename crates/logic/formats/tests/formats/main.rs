//! Import and export, by example and by property.

mod fumens;
mod fuzz;
mod links;
mod pasting;
mod round_trip;
mod sharing;
mod support;

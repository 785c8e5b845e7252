//! What a screen says about itself, and what input does to it.

mod card;
mod item;
mod operate;
mod page;
mod picture;
mod run;
mod text_box;

pub use card::Card;
pub(crate) use card::{GroupKind, Groups, Spread};
pub use item::Item;
pub(crate) use item::{Look, Slider, Widget};
pub use operate::MenuSound;
pub use page::Menu;
pub(crate) use page::{Frame, Pads};
pub use picture::Picture;
pub use run::OpenMenu;
pub(crate) use run::{Shown, plugin, run_top_screen};

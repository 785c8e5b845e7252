//! The rows of a menu.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::prelude::*;

use super::{Picture, card::Group};
use crate::{Go, IntoScreenId, Phrase, Place, act};

pub(crate) type Action = Arc<dyn Fn(&mut World) + Send + Sync>;
type Setter<T> = Arc<dyn Fn(&mut World, T) + Send + Sync>;

/// One row of a [`Menu`](super::Menu). It shows the value that it is given and reports changes to a
/// closure, such as one from [`act`]; it keeps nothing itself.
#[derive(Clone)]
pub struct Item {
    pub(crate) look: Look,
    pub(crate) help: Option<Phrase>,
    pub(crate) press: Option<Action>,
    /// Takes a toggle's 0 or 1, a choice's index or a slider's value.
    pub(super) set: Option<Setter<i64>>,
    pub(super) edit: Option<Setter<String>>,
    pub(super) group: Group,
}

/// All that decides how a row is drawn.
#[derive(Clone, PartialEq)]
pub(crate) struct Look {
    pub(crate) label: Phrase,
    pub(crate) value: Option<Phrase>,
    pub(crate) widget: Widget,
    pub(crate) enabled: bool,
    /// The colour of a guest's cursor that is on it.
    pub(crate) mark: Option<Color>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Widget {
    Button,
    Info,
    Toggle(bool),
    Choice {
        index: usize,
        count: usize,
    },
    Slider(Slider),
    Field(String),
    Heading,
    Paragraph,
    Picture(Picture),
    /// The top of a card.
    Head(Picture),
    /// Stands for the items registered for a place, until the menu is run.
    Entries(Place),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Slider {
    pub(crate) value: i64,
    pub(crate) low: i64,
    pub(crate) high: i64,
    pub(crate) step: i64,
}

impl Widget {
    pub(crate) fn takes_focus(&self) -> bool {
        !matches!(self, Self::Heading | Self::Paragraph | Self::Picture(_) | Self::Entries(_))
    }
}

impl Item {
    pub(super) fn new(label: impl Into<Phrase>, widget: Widget) -> Self {
        let look = Look { label: label.into(), value: None, widget, enabled: true, mark: None };
        Self { look, help: None, press: None, set: None, edit: None, group: Group::default() }
    }

    /// Runs `press` when selected.
    pub fn button(label: impl Into<Phrase>, press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::new(label, Widget::Button).on_press(press)
    }

    /// A button that opens another screen.
    pub fn link(label: impl Into<Phrase>, screen: impl IntoScreenId) -> Self {
        Self::button(label, act::queue(Go::to(screen)))
    }

    /// A switch.
    pub fn toggle(
        label: impl Into<Phrase>,
        on: bool,
        set: impl Fn(&mut World, bool) + Send + Sync + 'static,
    ) -> Self {
        let item = Self::new(label, Widget::Toggle(on)).value(if on { "ui-on" } else { "ui-off" });
        Self { set: Some(Arc::new(move |world, value| set(world, value != 0))), ..item }
    }

    /// Steps round `options`, each a value with its name, of which `current` is shown.
    pub fn choice<T: PartialEq + Clone + Send + Sync + 'static>(
        label: impl Into<Phrase>,
        options: impl IntoIterator<Item = (T, impl Into<Phrase>)>,
        current: T,
        set: impl Fn(&mut World, T) + Send + Sync + 'static,
    ) -> Self {
        let (values, names): (Vec<T>, Vec<Phrase>) =
            options.into_iter().map(|(value, name)| (value, name.into())).unzip();
        let index = values.iter().position(|value| *value == current).unwrap_or(0);
        let mut item = Self::new(label, Widget::Choice { index, count: values.len() });
        item.look.value = names.into_iter().nth(index);
        Self { set: Some(Arc::new(move |world, index| set(world, values[index as usize].clone()))), ..item }
    }

    /// A whole number with a bar. Add [`value`](Self::value) to show it with a unit.
    pub fn slider<T: Copy + Into<i64> + TryFrom<i64>>(
        label: impl Into<Phrase>,
        value: T,
        range: RangeInclusive<T>,
        step: T,
        set: impl Fn(&mut World, T) + Send + Sync + 'static,
    ) -> Self {
        let (low, high) = ((*range.start()).into(), (*range.end()).into());
        let slider = Slider { value: value.into(), low, high: high.max(low), step: step.into().max(1) };
        let item = Self::new(label, Widget::Slider(slider)).value(Phrase::literal(slider.value));
        let set = move |world: &mut World, value| {
            if let Ok(value) = T::try_from(value) {
                set(world, value);
            }
        };
        Self { set: Some(Arc::new(set)), ..item }
    }

    /// A line of text, typed or pasted into while it has the focus. [`value`](Self::value) is shown
    /// while it is empty, and Enter runs [`on_press`](Self::on_press) or else moves on.
    pub fn field(
        label: impl Into<Phrase>,
        text: impl Into<String>,
        set: impl Fn(&mut World, String) + Send + Sync + 'static,
    ) -> Self {
        Self { edit: Some(Arc::new(set)), ..Self::new(label, Widget::Field(text.into())) }
    }

    /// A label and a value to read. It takes the focus, so that a long table scrolls.
    pub fn info(label: impl Into<Phrase>, value: impl Into<Phrase>) -> Self {
        Self::new(label, Widget::Info).value(value)
    }

    /// Names the rows below it.
    pub fn heading(text: impl Into<Phrase>) -> Self {
        Self::new(text, Widget::Heading)
    }

    /// Running text, wrapped to the menu's width.
    pub fn paragraph(text: impl Into<Phrase>) -> Self {
        Self::new(text, Widget::Paragraph)
    }

    /// Free-form UI among the rows.
    pub fn picture(picture: Picture) -> Self {
        Self::new("", Widget::Picture(picture))
    }

    /// The line shown under the menu while this item has the focus.
    pub fn help(self, help: impl Into<Phrase>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The text at the right of the row: a button's detail, or a slider's value in words.
    pub fn value(mut self, value: impl Into<Phrase>) -> Self {
        self.look.value = Some(value.into());
        self
    }

    /// A disabled item is dimmed and does nothing, but its help can still say why.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.look.enabled = enabled;
        self
    }

    /// Shows the cursor of a [guest](super::Menu::with_guests) on it, in this colour.
    pub fn marked(mut self, colour: Color) -> Self {
        self.look.mark = Some(colour);
        self
    }

    /// What Enter or the pad's south button does here, in place of the usual.
    pub fn on_press(self, press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { press: Some(Arc::new(press)), ..self }
    }
}

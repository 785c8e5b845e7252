//! What each input does to a menu.

use bevy::prelude::*;

use super::{Item, Menu, Slider, Spread, Widget, text_box};
use crate::{MenuInput, Screens, input::Gesture};

const PAGE: usize = 8;
const LONGEST_FIELD: usize = 1 << 16;

/// Feedback for the sound crate to play. A screen that draws itself may write these too.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MenuSound {
    /// The focus moved.
    Move,
    /// A value changed.
    Change,
    /// A button was pressed.
    Confirm,
    /// A screen was left.
    Back,
    /// The item is disabled.
    Refuse,
}

pub(super) fn operate(world: &mut World, menu: &Menu, gesture: Gesture) -> Option<MenuSound> {
    let focus = world.resource::<Screens>().focus();
    let item = focus.and_then(|index| menu.items.get(index));
    let field = item.and_then(|item| match &item.look.widget {
        Widget::Field(text) if item.look.enabled => Some((text.as_str(), item.edit.as_ref()?)),
        _ => None,
    });
    if let Some((text, edit)) = field
        && let Some(edited) = edit_text(text, &gesture)
    {
        edit(world, edited);
        return None;
    }
    let stops = menu.stops();
    let here = stops.iter().position(|&stop| Some(stop) == focus).unwrap_or(0);
    let last = stops.len().saturating_sub(1);
    let among_cards = focus.and_then(|focus| menu.groups().lead(focus, &gesture, Spread::of(world).cards));
    let is_on_head = item.is_some_and(|item| matches!(item.look.widget, Widget::Head(_)));
    let mut go = |stop: Option<&usize>| {
        world.resource_mut::<Screens>().set_focus(*stop.filter(|&&stop| Some(stop) != focus)?);
        Some(MenuSound::Move)
    };
    if let Some(wanted) = among_cards {
        return go(stops.iter().find(|&&stop| stop >= wanted).or(stops.first()));
    }
    match gesture {
        Gesture::Press(MenuInput::Up) => go(stops.get(here.checked_sub(1).unwrap_or(last))),
        Gesture::Press(MenuInput::Down) => go(stops.get(here + 1).or(stops.first())),
        Gesture::Repeat(MenuInput::Up) => go(stops.get(here.saturating_sub(1))),
        Gesture::Repeat(MenuInput::Down) => go(stops.get(here + 1)),
        Gesture::PageUp => go(stops.get(here.saturating_sub(PAGE))),
        Gesture::PageDown => go(stops.get(last.min(here + PAGE))),
        Gesture::First => go(stops.first()),
        Gesture::Last => go(stops.last()),
        Gesture::Point(index) => go(stops.iter().find(|&&stop| stop == index)),
        Gesture::Press(MenuInput::Confirm) if (field.is_some() || is_on_head) && item?.press.is_none() => {
            go(stops.get(here + 1))
        }
        Gesture::Press(MenuInput::Back) | Gesture::Erase { repeat: false } => {
            menu.back.as_ref()?(world);
            Some(MenuSound::Back)
        }
        Gesture::Tap if field.is_some() => {
            text_box::open(world, &item?.look.label, field?.0);
            None
        }
        Gesture::Click if field.is_some() => None,
        Gesture::Click | Gesture::Tap if matches!(item?.look.widget, Widget::Choice { .. }) => {
            step(world, item?, 1)
        }
        Gesture::Press(MenuInput::Confirm)
        | Gesture::Click
        | Gesture::Tap
        | Gesture::Space { repeat: false } => press(world, item?),
        Gesture::Press(MenuInput::Left) | Gesture::Repeat(MenuInput::Left) => step(world, item?, -1),
        Gesture::Press(MenuInput::Right) | Gesture::Repeat(MenuInput::Right) => step(world, item?, 1),
        Gesture::Slide(fraction) => slide(world, item?, fraction),
        _ => None,
    }
}

impl Item {
    /// Does what `input` would if this item had the focus, for a [guest's](Menu::with_guests) cursor.
    pub fn operate(&self, world: &mut World, input: MenuInput) -> Option<MenuSound> {
        match input {
            MenuInput::Left => step(world, self, -1),
            MenuInput::Right => step(world, self, 1),
            MenuInput::Confirm => press(world, self),
            _ => None,
        }
    }
}

fn edit_text(text: &str, gesture: &Gesture) -> Option<String> {
    let appended = |more: &str| {
        let more = more.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        text.chars().chain(more).take(LONGEST_FIELD).collect()
    };
    match gesture {
        Gesture::Type(typed) => Some(appended(typed)),
        Gesture::Space { .. } => Some(appended(" ")),
        Gesture::Erase { .. } => {
            Some(text[..text.char_indices().next_back().map_or(0, |(at, _)| at)].to_owned())
        }
        Gesture::Replace(whole) => edit_text("", &Gesture::Type(whole.clone())),
        Gesture::EraseAll => Some(String::new()),
        _ => None,
    }
}

fn press(world: &mut World, item: &Item) -> Option<MenuSound> {
    match (&item.press, &item.look.widget) {
        _ if !item.look.enabled => Some(MenuSound::Refuse),
        (Some(press), _) => {
            press(world);
            Some(MenuSound::Confirm)
        }
        (None, Widget::Slider(_)) => None,
        (None, _) => step(world, item, 1),
    }
}

fn step(world: &mut World, item: &Item, direction: i64) -> Option<MenuSound> {
    match item.look.widget {
        Widget::Toggle(on) => set(world, item, on.into(), (!on).into()),
        Widget::Choice { index, count: count @ 1.. } => {
            set(world, item, index as i64, (index as i64 + direction).rem_euclid(count as i64))
        }
        Widget::Slider(Slider { value, low, high, step }) => {
            // A value between steps goes to the nearest step on that side.
            let below = value.div_euclid(step) * step;
            let next = if direction < 0 && below < value { below } else { below + direction * step };
            set(world, item, value, next.clamp(low, high))
        }
        _ => None,
    }
}

fn slide(world: &mut World, item: &Item, fraction: f32) -> Option<MenuSound> {
    let Widget::Slider(Slider { value, low, high, step }) = item.look.widget else { return None };
    let exact = low as f32 + fraction * (high - low) as f32;
    set(world, item, value, ((exact / step as f32).round() as i64 * step).clamp(low, high))
}

fn set(world: &mut World, item: &Item, old: i64, new: i64) -> Option<MenuSound> {
    item.set.as_ref().filter(|_| item.look.enabled && new != old)?(world, new);
    Some(MenuSound::Change)
}

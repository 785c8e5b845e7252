//! What the screens that lead to a room have in common.

use bevy::prelude::*;
use chainfall_net::Name;
use chainfall_ui::{Go, Screen, act, prelude::*};

use crate::OnlinePreferences;

/// Why the last attempt failed, or the last room closed. It shows until the player moves on.
#[derive(Resource, Default)]
pub(crate) struct Setback(pub(crate) Option<Phrase>);

impl Setback {
    /// The setback, or else what the screen usually says.
    pub(crate) fn or(&self, usual: impl Into<Phrase>) -> Item {
        self.0.clone().map_or_else(|| Item::paragraph(usual), warning)
    }
}

pub(crate) fn warning(text: Phrase) -> Item {
    Item::picture(Picture::new(text.clone(), move |parent| {
        let text = theme::text(text.clone(), 22.0, theme::BAD);
        let layout =
            Node { width: percent(100), padding: UiRect::new(px(12), px(12), px(6), px(8)), ..default() };
        parent.spawn((layout, children![(text, TextLayout::linebreak(LineBreak::WordOrCharacter))]));
    }))
}

/// News among a menu's rows: centred lines, each in its own colour.
pub(crate) fn announcement(lines: impl IntoIterator<Item = (Phrase, Color)>) -> Item {
    let lines: Vec<_> = lines.into_iter().collect();
    let revision: Vec<_> = lines.iter().map(|(text, _)| text.clone()).collect();
    Item::picture(Picture::new(revision, move |parent| {
        let layout = Node { width: percent(100), padding: UiRect::all(px(6)), ..theme::column(0.0) };
        parent.spawn(layout).with_children(|column| {
            for (text, colour) in &lines {
                let centred = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
                column.spawn((theme::text(text.clone(), theme::BODY_SIZE, *colour), centred));
            }
        });
    }))
}

/// A run condition that holds once each time that a screen is on top, whether it is new or returned to.
pub(crate) fn has_come_to(screen: Screen) -> impl FnMut(Res<Screens>, Local<bool>) -> bool + Clone {
    move |screens, mut was_on| !std::mem::replace(&mut *was_on, screens.is_on(screen)) && *was_on
}

/// Makes a move, and leaves the setback behind.
pub(crate) fn move_on(go: Go) -> impl Fn(&mut World) + Clone + Send + Sync + 'static {
    act::run(move |mut commands: Commands, mut setback: ResMut<Setback>| {
        setback.0 = None;
        commands.queue(go);
    })
}

pub(crate) fn link(label: &'static str, screen: Screen) -> Item {
    Item::button(label, move_on(Go::to(screen))).help(format!("{label}-help"))
}

pub(crate) fn name_field(preferences: &OnlinePreferences, if_blank: &'static str) -> Item {
    let set = act::edit(|preferences: &mut OnlinePreferences, text: String| {
        preferences.name = cut(&text, Name::LONGEST)
    });
    Item::field("lobby-name", &preferences.name, set).value(if_blank).help("lobby-name-help")
}

pub(crate) fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}

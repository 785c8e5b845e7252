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

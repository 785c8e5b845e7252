//! Which language is shown.

use bevy::{
    prelude::*,
    text::{Text2dUpdateSystems, detect_text_needs_rerender},
    ui::UiSystems,
};
use chainfall_rules::text;
use chainfall_store::{
    Notice, Notices, Saved, StoreAppExt,
    transfer::{FolderChanged, Kind},
};
use serde::{Deserialize, Serialize};

use super::{
    Locale, Phrase,
    packs::{PackFonts, apply_pack_font, load_packs},
};
use crate::UiAppExt;

/// The `[language]` section of the settings.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Language {
    /// A tag from [`Locale::languages`], or [`Language::SYSTEM`].
    pub choice: String,
}

impl Language {
    /// The choice that follows the system's locale.
    pub const SYSTEM: &str = "system";
}

impl Default for Language {
    fn default() -> Self {
        Self { choice: Self::SYSTEM.into() }
    }
}

impl Saved for Language {}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Language>("language")
        .init_resource::<PackFonts>()
        .add_translation("en", include_str!("../../../../../assets/locales/en/ui.ftl"))
        .add_translation("ja", include_str!("../../../../../assets/locales/ja/ui.ftl"))
        // After every plugin has added its messages, so that a pack can replace any of them.
        .add_systems(PreStartup, (load_packs, follow_choice).chain())
        .add_observer(load_new_packs)
        .add_systems(
            PostUpdate,
            (follow_choice.run_if(resource_changed::<Language>), translate_texts, apply_pack_font)
                .chain()
                .before(UiSystems::Prepare)
                .before(detect_text_needs_rerender)
                .before(Text2dUpdateSystems),
        );
}

fn load_new_packs(changed: On<FolderChanged>, mut commands: Commands) {
    if changed.0 == Kind::Language {
        commands.run_system_cached(load_packs);
        commands.run_system_cached(follow_choice);
    }
}

fn follow_choice(language: Res<Language>, mut locale: ResMut<Locale>, mut notices: ResMut<Notices>) {
    let chosen = Some(language.choice.clone()).filter(|choice| choice != Language::SYSTEM);
    if let Some(missing) = chosen.as_ref().filter(|choice| locale.closest(choice).is_none()) {
        notices.push(Notice::new("notice-no-language").arg("language", text::excerpt(missing)));
    }
    locale.choose(chosen.into_iter().chain(sys_locale::get_locales()));
}

fn translate_texts(locale: Res<Locale>, mut texts: Query<(Ref<Phrase>, AnyOf<(&mut Text, &mut Text2d)>)>) {
    for (phrase, (ui, world)) in &mut texts {
        if phrase.is_changed() || locale.is_changed() {
            let ui = ui.map(|text| text.map_unchanged(|text| &mut text.0));
            let world = world.map(|text| text.map_unchanged(|text| &mut text.0));
            if let Some(mut text) = ui.or(world) {
                text.set_if_neq(locale.say(&phrase));
            }
        }
    }
}

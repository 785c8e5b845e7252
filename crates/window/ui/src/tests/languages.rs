use bevy::prelude::*;

use super::rig::Rig;
use crate::{FONT, Language, prelude::*};

#[test]
fn texts_follow_the_language() {
    let mut rig = Rig::new(&[("settings.toml", b"[language]\nchoice = 'ja_JP.UTF-8'")], |app| {
        app.world_mut().spawn(theme::text("ui-back", 20.0, theme::TEXT));
    });
    assert!(rig.shows("もどる"));
    rig.app.world_mut().resource_mut::<Language>().choice = "en".into();
    rig.app.update();
    assert!(rig.shows("Back"));
}

#[test]
fn a_pack_is_offered_and_falls_back_to_english_while_broken_ones_are_named() {
    let files: [(&str, &[u8]); 5] = [
        ("settings.toml", b"[language]\nchoice = 'de'"),
        (
            "languages/de.ftl",
            "\u{FEFF}language-name = Deutsch\r\nui-back = Zurück\r\nui-on = { $lost }".as_bytes(),
        ),
        ("languages/fr.ftl", b"ui-on = Oui\nui-back Retour"),
        ("languages/my words.ftl", b"ui-on = Yes"),
        ("languages/it.ftl", b""),
    ];
    let mut rig = Rig::new(&files, |_| {});
    let locale = rig.app.world().resource::<Locale>();
    assert_eq!(
        locale.languages().map(|(_, name)| name).collect::<Vec<_>>(),
        ["Deutsch", "English", "日本語"]
    );
    assert_eq!(["ui-back", "ui-on", "ui-off"].map(|key| locale.get(key)), ["Zurück", "On", "Off"]);
    for notice in
        ["fr.ftl: line 2", "my words.ftl: `my words` is not a language tag", "it.ftl: it has no messages"]
    {
        assert!(rig.shows(notice), "{notice}");
    }
}

#[test]
fn a_damaged_file_is_reported_with_its_backup() {
    let mut rig = Rig::new(&[("settings.toml", b"[language]\nchoice = 'en'\nsize = 3")], |_| {});
    assert!(rig.shows("`language.size`: unknown key") && rig.shows("kept as settings.toml.1.bak"));
}

#[test]
fn a_literal_is_never_taken_for_a_key() {
    let rig = Rig::new(&[], |_| {});
    assert_eq!(rig.app.world().resource::<Locale>().say(&Phrase::literal("ui-back")), "ui-back");
}

#[test]
fn a_pack_may_bring_a_font_and_is_told_when_it_needs_one() {
    let files: [(&str, &[u8]); 5] = [
        ("settings.toml", b"[language]\nchoice = 'fr'"),
        ("languages/fr.ftl", "ui-back = Arrière".as_bytes()),
        ("languages/fr.ttf", FONT),
        ("languages/ko.ftl", "ui-back = 뒤로".as_bytes()),
        ("languages/ko.otf", b"not a font"),
    ];
    let mut rig = Rig::new(&files, |app| _ = app.init_resource::<Assets<Font>>());
    assert!(
        rig.shows("ko.otf: it is not a TrueType")
            && rig.shows("Put a font named ko.ttf")
            && !rig.shows("fr.ttf")
    );
    for (language, own_font) in [("fr", true), ("en", false)] {
        rig.app.world_mut().resource_mut::<Language>().choice = language.into();
        rig.app.update();
        let world = rig.app.world_mut();
        assert!(world.query::<&TextFont>().iter(world).all(|text| (text.font != default()) == own_font));
    }
}

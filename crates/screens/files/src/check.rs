//! Finding a parcel's faults before it is kept, so that the folder gains nothing that would be skipped.

use chainfall_art::Skin;
use chainfall_cast::Character;
use chainfall_coach::Page;
use chainfall_core::Catalog;
use chainfall_formats::{LabPages, PageLink};
use chainfall_platform::text;
use chainfall_replay::{Replay, ReplayError};
use chainfall_rules::{Rules, text::excerpt};
use chainfall_store::{
    Home, check_rule_set,
    transfer::{Kind, Parcel},
};
use chainfall_ui::{Locale, Phrase};

/// Pictures and sounds are slow to decode. Their faults show when the folder is next read.
pub(crate) fn check(parcel: &Parcel, home: &Home, catalog: &Catalog) -> Result<(), Phrase> {
    let fault = |key| Phrase::new(key).arg("file", excerpt(&parcel.origin));
    let broken = |why: String| fault("files-broken").arg("why", why);
    let text = |bytes| text::decode(bytes).map_err(|why| broken(why.to_string()));
    match parcel.kind {
        _ if parcel.is_from_home => Ok(()),
        Kind::Replay => Replay::from_bytes(parcel.bytes()).map(drop).map_err(|error| match error {
            ReplayError::NotAReplay | ReplayError::Damaged(_) => fault("files-not-a-replay"),
            ReplayError::NewerFormat(_) => fault("files-newer"),
            other => broken(other.to_string()),
        }),
        Kind::Position => check_position(&text(parcel.bytes())?).map_err(broken),
        Kind::Rules => check_rule_set(&text(parcel.bytes())?, catalog).map_err(broken),
        Kind::Skin => {
            let file = parcel.files.get("/skin.toml").map_or(parcel.bytes(), Vec::as_slice);
            Skin::from_toml(&text(file)?).map(drop).map_err(|why| broken(why.to_string()))
        }
        Kind::Character => {
            Character::from_toml(&parcel.name, &text(parcel.bytes())?).map(drop).map_err(broken)
        }
        Kind::Sounds => {
            let mut stems = parcel.files.keys().filter_map(|name| name.strip_prefix('/')?.rsplit_once('.'));
            stems
                .any(|(stem, _)| chainfall_sound::is_sound_name(stem))
                .then_some(())
                .ok_or_else(|| fault("files-no-sound"))
        }
        Kind::Language if parcel.files.contains_key(".ftl") => {
            Locale::check_pack(&parcel.name, &text(parcel.bytes())?).map_err(broken)
        }
        Kind::Language => {
            let mut languages = home.pack_names(Kind::Language).into_iter();
            languages
                .any(|tag| tag.eq_ignore_ascii_case(&parcel.name))
                .then_some(())
                .ok_or_else(|| fault("files-stray-font"))
        }
        _ => Ok(()),
    }
}

fn check_position(text: &str) -> Result<(), String> {
    let link = PageLink::find(text).transpose().map_err(|why| why.to_string())?;
    let text = link.as_ref().map_or(text, |link| &link.subject);
    let pages = LabPages::from_word(text).transpose().map_err(|why| why.to_string())?;
    let text = pages.as_ref().map_or(text, |pages| &pages.scenarios);
    Page::read_all(text, &Rules::classic()).map(drop).map_err(|why| why.to_string())
}

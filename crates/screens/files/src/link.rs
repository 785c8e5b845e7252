//! Copy Link, and the address that links start with.

use bevy::prelude::*;
use chainfall_formats::PageLink;
use chainfall_platform::page::Page;
use chainfall_store::{Saved, StoreAppExt};
use chainfall_ui::{Pasteboard, prelude::*};
use serde::{Deserialize, Serialize};

/// The `[links]` section of the settings.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct LinkSettings {
    /// The address of a browser build, as it was typed.
    pub site: String,
}

impl Saved for LinkSettings {}

impl LinkSettings {
    /// It may have been pasted with a fragment, or typed with no scheme.
    fn address(&self) -> Option<String> {
        let site = self.site.split('#').next().map(str::trim).filter(|site| !site.is_empty())?;
        Some(format!("{}{}", if site.contains("://") { "" } else { "https://" }, site.replace(' ', "%20")))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LinkSettings>("links");
}

/// A command that puts a link on the clipboard, and shows a phrase if that worked.
#[derive(Clone, Debug)]
pub struct CopyLink(pub PageLink, pub Phrase);

impl Command for CopyLink {
    type Out = ();

    fn apply(self, world: &mut World) {
        _ = world.run_system_cached_with(copy, self);
    }
}

fn copy(
    In(CopyLink(link, done)): In<CopyLink>,
    settings: Res<LinkSettings>,
    mut pasteboard: Pasteboard,
    mut toasts: MessageWriter<Toast>,
) {
    toasts.write(Toast(match Page::current().map(Page::address).or_else(|| settings.address()) {
        None => "files-no-site".into(),
        Some(site) if pasteboard.copy(&link.to_address(&site)) => done,
        Some(_) => "files-no-clipboard".into(),
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_is_taken_as_people_give_it() {
        let address = |site: &str| LinkSettings { site: site.into() }.address();
        assert_eq!(address(" example.org/my game/ ").unwrap(), "https://example.org/my%20game/");
        assert_eq!(address("http://localhost:8000/#lab%20v115@").unwrap(), "http://localhost:8000/");
        assert_eq!(address(" "), None);
    }
}

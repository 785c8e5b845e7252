//! Who the player is, and to which server.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_net::{KeyFile, KeyFileError};
use chainfall_relay::{Key, Server};
use chainfall_store::Home;
use chainfall_ui::Phrase;

use crate::{OnlinePreferences, online::known_server};

/// The key is read each time that it is needed, since another window may have changed it.
#[derive(SystemParam)]
pub(super) struct Badge<'w> {
    pub(super) preferences: Res<'w, OnlinePreferences>,
    home: Res<'w, Home>,
}

impl Badge<'_> {
    pub(super) fn server(&self) -> Result<Server, Phrase> {
        known_server(&self.preferences).ok_or_else(|| "lobby-no-server".into())
    }

    pub(super) fn file(&self) -> KeyFile {
        KeyFile::of(&self.home)
    }

    /// `None` for a player who has never needed a key.
    pub(super) fn if_any(&self) -> Result<Option<(Server, Key)>, Phrase> {
        let server = self.server()?;
        Ok(self.file().read().map_err(unusable)?.map(|key| (server, key)))
    }

    /// It makes the key on first use.
    pub(super) fn show(&self) -> Result<(Server, Key), Phrase> {
        Ok((self.server()?, self.file().read_or_make().map_err(unusable)?))
    }
}

pub(super) fn unusable(KeyFileError { path, why, .. }: KeyFileError) -> Phrase {
    Phrase::new("ladder-key-file").arg("file", path.display().to_string()).arg("why", why)
}

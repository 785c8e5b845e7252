//! Opening sockets on another thread, since looking up a name can take seconds.

use std::net::SocketAddr;

use bevy::prelude::*;
use chainfall_net::{Address, Problem, Udp};
use chainfall_platform::work::Job;
use chainfall_ui::prelude::*;

use crate::{
    OnlinePreferences,
    entrance::{Doorway, Purpose},
    words,
};

#[derive(Resource)]
pub(super) struct Opening {
    purpose: Purpose,
    code: String,
    job: Option<Job<Result<(Udp, Vec<SocketAddr>), Problem>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_opening.before(MenuSystems));
}

impl Opening {
    pub(super) fn start(purpose: Purpose, preferences: &OnlinePreferences, code: &str) -> Self {
        let text = if purpose == Purpose::Host { &preferences.listen } else { &preferences.address }.clone();
        let job = Job::start("sockets", move || {
            let address: Address = text.parse()?;
            if purpose == Purpose::Host {
                return Ok((Udp::listen(&address)?, Vec::new()));
            }
            let host = address.resolve()?;
            Ok((Udp::toward(&host)?, host))
        });
        Self { purpose, code: code.into(), job: Some(job) }
    }
}

fn finish_opening(mut commands: Commands, mut opening: If<ResMut<Opening>>, mut doorway: Doorway) {
    let Some(opened) = Job::finish(&mut opening.job) else { return };
    commands.remove_resource::<Opening>();
    match opened {
        Ok(Ok((socket, _))) if opening.purpose == Purpose::Host => doorway.host(socket, &opening.code),
        Ok(Ok((socket, host))) => doorway.join(socket, host, opening.purpose, &opening.code),
        Ok(Err(problem)) => doorway.refuse(words::problem(&problem)),
        Err(failure) => doorway.refuse(Phrase::literal(failure)),
    }
}

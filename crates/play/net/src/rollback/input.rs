use bevy_ecs::world::World;
use chainfall_core::{Clock, Digest, Edit, digest, step};
use chainfall_driver::Journal;
use chainfall_replay::Recording;
use chainfall_rules::{Buttons, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// What one player gives one tick. Giving up travels with the buttons, so that it lands on the same
/// tick for everyone. Any 16 bits are valid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Input(u16);

/// Both players' inputs, in seat order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inputs(pub [Input; 2]);

/// Why a seat forfeits, as the high byte of its [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forfeit {
    GaveUp = 1,
    Left = 2,
    ConnectionLost = 3,
}

impl Forfeit {
    const ALL: [Self; 3] = [Self::GaveUp, Self::Left, Self::ConnectionLost];

    /// As result lines and replays give it.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::GaveUp => "gave up",
            Self::Left => "left",
            Self::ConnectionLost => "connection lost",
        }
    }
}

impl From<Forfeit> for Input {
    fn from(forfeit: Forfeit) -> Self {
        Self((forfeit as u16) << 8)
    }
}

impl From<Buttons> for Input {
    fn from(buttons: Buttons) -> Self {
        Self(u8::from(buttons).into())
    }
}

impl Inputs {
    pub fn forfeit_by(seat: usize, why: Forfeit) -> Self {
        Self([0, 1].map(|each| if each == seat { why.into() } else { Input::default() }))
    }

    pub fn from_ggrs(inputs: &[(Input, ggrs::InputStatus)]) -> Self {
        Self([0, 1].map(|seat| inputs[seat].0))
    }

    /// The seat that forfeits, and why; the first if both do.
    pub fn forfeit(self) -> Option<(usize, Forfeit)> {
        let why = |input| Forfeit::ALL.into_iter().find(|&why| Input::from(why) == input);
        (0..2).find_map(|seat| Some((seat, why(self.0[seat])?)))
    }

    /// Notes a confirmed tick in the journal and the replay, with the [`checkpoint`] that followed it.
    pub fn record(self, world: &mut World, digest: Option<Digest>) {
        let forfeit = self.forfeit().map(|(seat, _)| Edit::Forfeit { seat });
        match forfeit {
            Some(edit) => world.resource_mut::<Journal>().push_edit(edit),
            None => world.resource_mut::<Journal>().push(&self.buttons()),
        }
        match (forfeit, world.get_resource_mut::<Recording>()) {
            (Some(edit), Some(mut recording)) => recording.push_edit(edit),
            (None, Some(mut recording)) => recording.push(&self.buttons(), digest),
            (_, None) => {}
        }
    }

    fn buttons(self) -> [Buttons; 2] {
        self.0.map(|input| Buttons::from(input.0 as u8))
    }
}

/// Runs one tick, and tells nobody.
pub(crate) fn play(world: &mut World, inputs: Inputs) {
    if let Some((seat, _)) = inputs.forfeit() {
        Edit::Forfeit { seat }.apply(world);
    }
    step(world, &inputs.buttons());
}

/// The digest, once a second: a replay keeps some of these, and they are too dear for every tick.
pub(crate) fn checkpoint(world: &World) -> Option<Digest> {
    world.resource::<Clock>().tick.is_multiple_of(TICKS_PER_SECOND.into()).then(|| digest(world))
}

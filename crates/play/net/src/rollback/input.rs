use bevy_ecs::world::World;
use chainfall_core::{Clock, Digest, Edit, MAX_SEATS, MatchSetup, Round, digest, step};
use chainfall_driver::{Game, Journal};
use chainfall_replay::Recording;
use chainfall_rules::{Buttons, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// What one player gives one tick. Giving up travels with the buttons, so that it lands on the same
/// tick for everyone. Any 16 bits are valid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Input(u16);

/// The players' inputs, in seat order. Those of seats that the round lacks mean nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inputs(pub [Input; MAX_SEATS]);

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

impl Input {
    pub const fn bits(self) -> u16 {
        self.0
    }

    pub fn forfeit(self) -> Option<Forfeit> {
        Forfeit::ALL.into_iter().find(|&why| Self::from(why) == self)
    }
}

impl Inputs {
    pub fn forfeit_by(seat: usize, why: Forfeit) -> Self {
        Self(std::array::from_fn(|each| if each == seat { why.into() } else { Input::default() }))
    }

    pub fn from_ggrs(inputs: &[(Input, ggrs::InputStatus)]) -> Self {
        Self(std::array::from_fn(|seat| inputs.get(seat).map_or(Input::default(), |given| given.0)))
    }

    /// The first seat that is still in the round and forfeits, and why.
    fn forfeit(self, world: &World) -> Option<(usize, Forfeit)> {
        let (round, setup) = (world.resource::<Round>(), world.resource::<MatchSetup>());
        let mut still_in = (0..setup.seats.len()).filter(|&seat| round.place(seat, setup).is_none());
        still_in.find_map(|seat| Some((seat, self.0.get(seat)?.forfeit()?)))
    }

    fn buttons(self) -> [Buttons; MAX_SEATS] {
        self.0.map(|input| Buttons::from(input.0 as u8))
    }
}

/// What came of one tick's inputs.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub inputs: Inputs,
    forfeit: Option<(usize, Forfeit)>,
    /// False if the round was over before the tick could run.
    stepped: bool,
}

impl Played {
    /// Notes a confirmed tick in the game, the journal and the replay, with the [`checkpoint`] after it.
    pub fn record(self, world: &mut World, digest: Option<Digest>) {
        if let Some((seat, why)) = self.forfeit {
            world.resource_mut::<Game>().seats[seat].forfeit = Some(why.reason().into());
            world.resource_mut::<Journal>().push_edit(Edit::Forfeit { seat });
            if let Some(mut recording) = world.get_resource_mut::<Recording>() {
                recording.push_edit(Edit::Forfeit { seat });
            }
        }
        if self.stepped {
            world.resource_mut::<Journal>().push(&self.inputs.buttons());
            if let Some(mut recording) = world.get_resource_mut::<Recording>() {
                recording.push(&self.inputs.buttons(), digest);
            }
        }
    }
}

/// Runs one tick, and tells nobody.
pub(crate) fn play(world: &mut World, inputs: Inputs) -> Played {
    let forfeit = inputs.forfeit(world);
    if let Some((seat, _)) = forfeit {
        Edit::Forfeit { seat }.apply(world);
    }
    let stepped = !world.resource::<Round>().is_over();
    step(world, &inputs.buttons());
    Played { inputs, forfeit, stepped }
}

/// The digest, once a second: a replay keeps some of these, and they are too dear for every tick.
pub(crate) fn checkpoint(world: &World) -> Option<Digest> {
    world.resource::<Clock>().tick.is_multiple_of(TICKS_PER_SECOND.into()).then(|| digest(world))
}

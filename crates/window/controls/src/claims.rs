//! Which person each device belongs to.

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::MAX_SEATS;
use chainfall_rules::Button;
use chainfall_ui::Phrase;

use crate::{
    Control,
    bindings::{Bindings, KEYBOARD_SHARERS, LayoutId},
    caps::KeyCaps,
    devices::{Devices, Slot, Source},
};

/// The gamepads that people have taken as their own. The rest of them share the keyboard and any other pads.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PadClaims {
    /// The pad of the person at each [place](chainfall_driver::Person::at).
    pub pads: [Option<Entity>; MAX_SEATS],
    /// The other pads drive nothing.
    pub are_exclusive: bool,
}

/// How the devices are shared out between the people of one game.
pub(crate) struct Sharing {
    typists: Vec<usize>,
    /// For each slot.
    pad_owners: Vec<Option<usize>>,
}

impl Sharing {
    pub(crate) fn new(people: usize, claims: &PadClaims, devices: &Devices, bindings: &Bindings) -> Self {
        if people <= 1 {
            return Self { typists: vec![0], pad_owners: vec![Some(0); devices.slots.len()] };
        }
        let claimed = &claims.pads[..people.min(MAX_SEATS)];
        let mut typists: Vec<_> = (0..claimed.len()).filter(|&person| claimed[person].is_none()).collect();
        let mut in_turn = typists.clone();
        in_turn.rotate_left((usize::from(bindings.first_pad_player) - 1) % typists.len().max(1));

        let mut turns = in_turn.iter().copied().cycle();
        let mut has_spare_pads = false;
        let pad_owners = devices.slots.iter().map(|slot| {
            claimed.iter().position(|&pad| pad == Some(slot.pad)).or_else(|| {
                has_spare_pads = !claims.are_exclusive;
                turns.next().filter(|_| has_spare_pads)
            })
        });
        let pad_owners = pad_owners.collect();
        if has_spare_pads {
            // Those whose turn for a pad comes last.
            typists.retain(|person| in_turn.iter().rev().take(KEYBOARD_SHARERS).any(|last| last == person));
        }
        typists.truncate(KEYBOARD_SHARERS);
        Self { typists, pad_owners }
    }

    /// The people at the keyboard.
    pub(crate) fn typists(&self) -> &[usize] {
        &self.typists
    }

    pub(crate) fn keys_of(&self, person: usize) -> Option<LayoutId> {
        let part = self.typists.iter().position(|&typist| typist == person)?;
        Some(if self.typists.len() > 1 { LayoutId::Shared(part) } else { LayoutId::Alone })
    }

    pub(crate) fn owner_of(&self, slot: usize) -> Option<usize> {
        *self.pad_owners.get(slot)?
    }
}

/// Tells a screen what people play by.
#[derive(SystemParam)]
pub struct Equipment<'w> {
    devices: Res<'w, Devices>,
    bindings: Res<'w, Bindings>,
    caps: Res<'w, KeyCaps>,
}

impl Equipment<'_> {
    /// The name of the device that `person` would have as one of so many `people`; `None` if it is missing.
    pub fn of(&self, person: usize, people: usize, claims: &PadClaims) -> Option<Phrase> {
        let Self { devices, bindings, caps } = self;
        let sharing = Sharing::new(people, claims, devices, bindings);
        let claimed = claims.pads.get(person).copied().flatten().filter(|&pad| devices.is_connected(pad));
        let is_theirs =
            |slot: &usize| sharing.owner_of(*slot) == Some(person) && devices.slots[*slot].is_connected;
        let pad = |slot: usize| Phrase::new("controls-gamepad").arg("number", slot + 1);
        match (claimed.and_then(|pad| devices.slot_of(pad)), sharing.keys_of(person)) {
            (Some(slot), _) => Some(pad(slot)),
            (_, Some(LayoutId::Alone)) => Some("controls-alone".into()),
            (_, Some(part)) => {
                let first = |way| caps.names(bindings, part, Control::Play(way)).into_iter().next();
                let shifts: Vec<_> = [Button::Left, Button::Right].into_iter().filter_map(first).collect();
                Some(Phrase::new("controls-keys").arg("keys", shifts.join(" ")))
            }
            (_, None) => (0..devices.slots.len()).find(is_theirs).map(pad),
        }
    }
}

/// A pad that comes back need not be the same one. Whichever took its slot stands in once it is pressed,
/// and so does any that has nothing else to drive.
pub(crate) fn replace_lost_pads(devices: Res<Devices>, mut claims: ResMut<PadClaims>) {
    for &change in &devices.changes {
        let (Source::Pad(slot, _), true) = change else { continue };
        let Slot { pad, former, .. } = devices.slots[slot];
        let is_lost = |claim: &Option<Entity>| claim.is_some_and(|pad| !devices.is_connected(pad));
        let in_its_slot = claims.pads.iter().position(|claim| is_lost(claim) && *claim == former);
        let any = claims.pads.iter().position(is_lost).filter(|_| claims.are_exclusive);
        if let Some(person) = in_its_slot.or(any).filter(|_| !claims.pads.contains(&Some(pad))) {
            claims.pads[person] = Some(pad);
        }
    }
}

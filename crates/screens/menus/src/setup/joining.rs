//! What gamepads do on the Versus screen: join, steer their cards, change seats and leave.

use bevy::prelude::*;
use chainfall_controls::PadClaims;
use chainfall_seats::SeatSpec;
use chainfall_ui::{Go, GuestInput, Screen, prelude::*};

use super::{choices::Company, party::Party, plan::Offer, rows::Rows};
use crate::play::read_hotkeys;

/// Beside the buttons that menus know.
const JOINING_BUTTONS: [GamepadButton; 3] = [GamepadButton::West, GamepadButton::North, GamepadButton::Start];

#[derive(Clone, Copy)]
enum Press {
    Menu(MenuInput),
    Start,
    Other,
}

/// The screen as a press finds it.
struct Table {
    seats: Vec<SeatSpec>,
    start: Item,
    /// The rows under the head of each card that the mode allows.
    cards: Vec<Vec<Item>>,
}

pub(super) fn plugin(app: &mut App) {
    // After the hotkeys, or the Start that begins a game would pause it too.
    let on_versus =
        (follow_devices, read_presses).chain().after(read_hotkeys).run_if(on_screen(Screen::Versus));
    app.init_resource::<Party>()
        .init_resource::<PadClaims>()
        .on_open(Screen::Versus, note_opener)
        .add_systems(Update, (on_versus, drop_claims));
}

fn note_opener(keys: Res<ButtonInput<KeyCode>>, pads: Query<(Entity, &Gamepad)>, mut party: ResMut<Party>) {
    let opener = pads.iter().find(|(_, pad)| pad.just_pressed(GamepadButton::South)).map(|(pad, _)| pad);
    opener.inspect(|&pad| party.leave(pad));
    (party.host, party.has_typist) = (opener, keys.get_just_pressed().next().is_some());
}

fn follow_devices(keys: Res<ButtonInput<KeyCode>>, pads: Query<(), With<Gamepad>>, mut party: ResMut<Party>) {
    party.has_typist |= party.host.is_none() && keys.get_just_pressed().next().is_some();
    let seated = party.guests.map(|guest| guest.map(|guest| guest.pad)).into_iter().chain([party.host]);
    seated.flatten().filter(|&pad| !pads.contains(pad)).for_each(|pad| party.leave(pad));
}

/// They hold for the games that this screen starts, and for no other.
fn drop_claims(screens: Res<Screens>, mut claims: ResMut<PadClaims>) {
    if !screens.contains(Screen::Versus) {
        claims.set_if_neq(PadClaims::default());
    }
}

fn read_presses(
    mut commands: Commands,
    mut inputs: MessageReader<GuestInput>,
    pads: Query<(Entity, &Gamepad)>,
) {
    let others = pads.iter().filter(|(_, pad)| pad.any_just_pressed(JOINING_BUTTONS)).map(|(entity, pad)| {
        (entity, if pad.just_pressed(GamepadButton::Start) { Press::Start } else { Press::Other })
    });
    for (pad, press) in inputs.read().map(|input| (input.pad, Press::Menu(input.input))).chain(others) {
        commands.queue(move |world: &mut World| {
            if let Some(sound) = answer(world, pad, press) {
                world.write_message(sound);
            }
        });
    }
}

fn lay_table(offer: Offer, screens: Res<Screens>) -> Option<Table> {
    let plan = offer.plan(Company::Versus, None).filter(|_| screens.is_on(Screen::Versus))?;
    let rows = Rows::new(&plan, &offer);
    let cards = (0..*plan.seat_counts.end()).map(|seat| rows.of_card(seat)).collect();
    Some(Table { seats: plan.game.seats.clone(), start: rows.start(), cards })
}

fn answer(world: &mut World, pad: Entity, press: Press) -> Option<MenuSound> {
    let Table { seats, start, cards } = world.run_system_cached(lay_table).ok()??;
    let mut party = world.resource_mut::<Party>();
    match (press, party.has(pad)) {
        (Press::Menu(MenuInput::Back), true) => {
            party.leave(pad);
            Some(MenuSound::Back)
        }
        (Press::Menu(MenuInput::Back), false) => {
            let is_alone = party.host.is_none() && party.guests.iter().all(Option::is_none);
            is_alone.then(|| Go::BACK.apply(world)).and(Some(MenuSound::Back))
        }
        (_, false) => {
            let Some(seat) = party.next_seat(&seats, cards.len()) else { return Some(MenuSound::Refuse) };
            party.sit(pad, seat, &seats);
            Some(MenuSound::Confirm)
        }
        (Press::Start, true) => start.operate(world, MenuInput::Confirm),
        (Press::Menu(input), true) => steer(world, pad, input, &seats, &cards),
        (Press::Other, true) => None,
    }
}

fn steer(
    world: &mut World,
    pad: Entity,
    input: MenuInput,
    seats: &[SeatSpec],
    cards: &[Vec<Item>],
) -> Option<MenuSound> {
    let mut party = world.resource_mut::<Party>();
    let seat = party.seat_of(pad)?;
    let rows = cards.get(seat)?;
    let row = party.guests[seat]?.row.min(rows.len());
    match (input, row) {
        (MenuInput::Up, _) => party.guests[seat].as_mut()?.row = row.checked_sub(1)?,
        (MenuInput::Down, _) => party.guests[seat].as_mut()?.row = rows.get(row).and(Some(row + 1))?,
        (MenuInput::Left | MenuInput::Right, 0) => {
            let is_open = |other: &usize| party.is_open(*other, seats);
            let other = match input {
                MenuInput::Left => (0..seat).rfind(is_open),
                _ => (seat + 1..cards.len()).find(is_open),
            };
            party.sit(pad, other?, seats);
        }
        _ => return rows.get(row.checked_sub(1)?)?.operate(world, input),
    }
    Some(MenuSound::Move)
}

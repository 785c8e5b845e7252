//! The Versus screen's card for each seat.

use bevy::prelude::*;
use chainfall_cast::Cast;
use chainfall_core::MAX_SEATS;
use chainfall_rules::Style;
use chainfall_ui::{Card, prelude::*};
use chainfall_view::Portrait;
use chainfall_view::emblem;

use super::{
    plan::{Offer, Plan},
    rows::Rows,
};

const NOTE_SIZE: f32 = 18.0;

/// What the top of a card shows.
#[derive(Clone, Hash)]
struct Head {
    seat: usize,
    /// None, if the seat is empty.
    styles: Vec<Style>,
    /// The name of its character.
    face: Option<String>,
    note: Option<Note>,
}

#[derive(Clone, Hash)]
enum Note {
    Device(Phrase),
    NoDevice,
    Invitation,
    NotInMode,
}

pub(super) fn all(plan: &Plan, offer: &Offer, rows: &Rows) -> Vec<Card> {
    let (seats, most) = (&plan.game.seats, *plan.seat_counts.end());
    let is_anyone_waiting = offer.pads.iter().any(|pad| !offer.party.has(pad));
    let invited = offer.party.next_seat(seats, most).filter(|_| is_anyone_waiting);
    let card = |seat: usize| {
        let note = match rows.device(seat) {
            _ if seat >= most => Some(Note::NotInMode),
            Some(None) => Some(Note::NoDevice),
            Some(Some(device)) => Some(Note::Device(device)),
            None => (invited == Some(seat)).then_some(Note::Invitation),
        };
        let styles = seats.get(seat).map_or(Vec::new(), |spec| plan.styles_of(spec.style));
        let own_colour = if styles.is_empty() { theme::EDGE } else { offer.skin.seat_colour(seat) };
        let team = plan.game.request.seats.get(seat).and_then(|seat| seat.team);
        let help = match seat < most {
            true => Phrase::new("menus-seat-help"),
            false => Phrase::new("menus-seat-closed-help").arg("seats", most),
        };
        let head = Head { seat, styles, face: rows.face(seat).map(|it| it.name().into()), note };
        let head = Card::head(Picture::new(head.clone(), move |parent| head.spawn(parent, own_colour)));
        let mut items = vec![head.help(help)];
        items.extend(rows.of_card(seat));
        if let Some(guest) = offer.party.guests[seat].filter(|_| seat < most) {
            let row = guest.row.min(items.len() - 1);
            items[row] = items[row].clone().marked(own_colour);
        }
        Card::new(team.map_or(own_colour, theme::team_colour), items)
    };
    (0..MAX_SEATS).map(card).collect()
}

impl Head {
    fn spawn(&self, parent: &mut ChildSpawner, colour: Color) {
        let is_beside = Card::has_head_beside(parent.world());
        let colour = if self.styles.is_empty() { theme::MUTED } else { colour };
        let layout = Node {
            flex_grow: 1.0,
            min_width: px(0),
            min_height: px(if is_beside { 0 } else { 90 }),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..theme::column(2.0)
        };
        let cast = parent.world().get_resource::<Cast>();
        let face = cast
            .zip(self.face.as_ref())
            .and_then(|(cast, name)| Some(Portrait::new(cast.named(name)?, 64.0)));
        let emblem_size = if face.is_some() { 34.0 } else { 48.0 };
        parent.spawn(layout).with_children(|head| {
            let line = if is_beside {
                Node { align_items: AlignItems::Center, ..theme::column(2.0) }
            } else {
                theme::row(10.0)
            };
            head.spawn(line).with_children(|line| {
                line.spawn(theme::text(Phrase::new("menus-seat").arg("seat", self.seat + 1), 32.0, colour));
                if let Some(face) = face {
                    line.spawn(face.node(default()));
                }
                line.spawn(theme::row(6.0)).with_children(|emblems| {
                    self.styles.iter().for_each(|&style| emblem(emblems, style, emblem_size));
                });
            });
            let (note, colour) = match self.note.clone() {
                Some(Note::Device(device)) => (device, theme::TEXT),
                Some(Note::NoDevice) => ("menus-join".into(), theme::BAD),
                Some(Note::Invitation) => ("menus-join".into(), theme::ACCENT),
                Some(Note::NotInMode) => ("menus-seat-closed".into(), theme::MUTED),
                None if is_beside => return,
                // Keeps the cards' titles level.
                None => (Phrase::literal(" "), theme::MUTED),
            };
            let wrap = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            head.spawn((theme::text(note, NOTE_SIZE, colour), wrap));
        });
    }
}

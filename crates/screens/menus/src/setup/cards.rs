//! The pictures beside the set-up screens.

use bevy::prelude::*;
use chainfall_art::Rgb;
use chainfall_rules::Style;
use chainfall_ui::{MenuRoom, Orientation, prelude::*};
use chainfall_view::{emblem, seat_colour};

use super::plan::{Offer, Plan};
use crate::{
    lettering::lettering,
    records::{Category, spawn_ranking},
    words,
};

/// The sides, face to face.
pub(super) fn versus(plan: &Plan, locale: &Locale) -> Picture {
    let sides: Vec<_> =
        plan.game.seats.iter().map(|seat| (seat.style, words::occupant(&seat.occupant, locale))).collect();
    Picture::new(sides.clone(), move |parent| {
        let portrait = *parent.world().resource::<Orientation>() == Orientation::Portrait;
        let narrow = parent.world().resource::<MenuRoom>().is_narrow();
        let card = Node {
            width: px(if portrait { 680 } else { 340 }),
            flex_direction: if portrait { FlexDirection::Row } else { FlexDirection::Column },
            padding: UiRect::all(px(if narrow { 10 } else { 14 })),
            justify_content: JustifyContent::SpaceBetween,
            ..theme::row(0.0)
        };
        parent.spawn(theme::panel(card)).with_children(|card| {
            for (seat, (style, name)) in sides.iter().enumerate() {
                if seat > 0 {
                    card.spawn(lettering(
                        Phrase::literal("VS"),
                        if narrow {
                            28.0
                        } else if portrait {
                            50.0
                        } else {
                            64.0
                        },
                        Rgb::hex(0xffce4a),
                    ));
                }
                spawn_side(card, seat, *style, name.clone());
            }
        });
    })
}

fn spawn_side(card: &mut ChildSpawner, seat: usize, style: Style, name: Phrase) {
    let colour = seat_colour(card.world(), seat);
    let room = card.world().resource::<MenuRoom>();
    let narrow = room.is_narrow();
    let (emblem_size, words_width, style_size) =
        if narrow { (56.0, 110.0, 28.0) } else { (96.0, 140.0, 36.0) };
    let layout = Node {
        align_self: AlignSelf::Stretch,
        flex_grow: 1.0,
        // On a phone held sideways the card is not stretched, so the sides must give it its height.
        flex_basis: if room.is_phone() && !narrow { Val::Auto } else { px(0) },
        padding: UiRect::all(px(10)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(14)),
        justify_content: JustifyContent::Center,
        ..theme::row(10.0)
    };
    let fill = BackgroundColor(theme::INK.mix(&colour, 0.12));
    card.spawn((layout, fill, BorderColor::all(colour))).with_children(|side| {
        emblem(side, style, emblem_size);
        side.spawn((
            Node { width: px(words_width), ..theme::column(2.0) },
            children![
                theme::text(Phrase::new("menus-seat").arg("seat", seat + 1), 22.0, colour),
                theme::text(Phrase::from(style), style_size, theme::TEXT),
                theme::text(name, theme::SMALL_SIZE, theme::MUTED),
            ],
        ));
    });
}

/// What a solo mode is, and the records to beat.
pub(super) fn solo(plan: &Plan, Offer { locale, catalog, records, .. }: &Offer) -> Picture {
    let (name, about) = (locale.named("mode", plan.mode.name), locale.about("mode", plan.mode.name));
    let style = plan.game.seats[0].style;
    let category = catalog
        .prepare(&plan.game.request)
        .ok()
        .map(|setup| Category::of(&setup, 0, &[], catalog).with_seed(plan.game.request.seed));
    let best: Vec<_> = category.iter().flat_map(|category| records.ranking(category)).cloned().collect();
    let shown: Vec<_> = best.iter().map(|record| (record.result(), record.date())).collect();
    Picture::new((name.clone(), style, shown), move |parent| {
        let phone = parent.world().resource::<MenuRoom>().is_phone();
        let (height, margin, emblem_size) = if phone { (0.0, 16.0, 80.0) } else { (440.0, 24.0, 120.0) };
        let card = Node {
            width: px(560),
            min_height: px(height),
            padding: UiRect::all(px(margin)),
            ..theme::column(14.0)
        };
        parent.spawn(theme::panel(card)).with_children(|card| {
            card.spawn(Node { min_height: px(emblem_size + 20.0), ..theme::row(22.0) }).with_children(
                |head| {
                    emblem(head, style, emblem_size);
                    head.spawn((
                        Node { flex_grow: 1.0, flex_basis: px(0), ..theme::column(4.0) },
                        children![
                            theme::text(name.clone(), 32.0, theme::ACCENT),
                            theme::text(about.clone(), theme::SMALL_SIZE, theme::TEXT)
                        ],
                    ));
                },
            );
            spawn_ranking(card, &best);
        });
    })
}

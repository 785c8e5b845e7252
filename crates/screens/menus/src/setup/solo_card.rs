//! The picture beside the solo screens.

use bevy::prelude::*;
use chainfall_ui::{MenuRoom, prelude::*};
use chainfall_view::emblem;

use super::plan::{Offer, Plan};
use crate::records::{Category, spawn_ranking};

/// What a solo mode is, and the records to beat.
pub(super) fn picture(plan: &Plan, Offer { locale, catalog, records, .. }: &Offer) -> Picture {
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

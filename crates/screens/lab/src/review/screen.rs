//! The review's screen, and the ways to it.

use bevy::prelude::*;
use chainfall_coach::{Hint, Layout, Mistake, Prospect};
use chainfall_replay::Recording;
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_theatre::{ActOnLastRound, ReplayAction, TheatreAppExt};
use chainfall_ui::{Go, MenuRoom, Orientation, Screen, act, prelude::*};

use super::{
    revisit::{PlayOn, open_in_lab},
    work::{BeginReview, Review, Stage, collect_mistakes, survey},
};
use crate::{panels::thumbnail, words};

const REVIEW: &str = "lab-review";

const OPEN: ReplayAction = |world, replay| BeginReview::of_person(replay).apply(world);

#[derive(Resource)]
struct Chosen(Mistake);

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Review, describe_review)
        .add_screen(Screen::Mistake, describe_mistake)
        .add_entry_system(Place::Results, 30, review_last_round)
        .add_entry_system(Place::OnlineResults, 30, review_last_round)
        .add_replay_action(REVIEW, OPEN)
        .add_systems(
            Update,
            (survey, collect_mistakes).chain().run_if(on_screen(Screen::Review)).before(MenuSystems),
        );
}

fn review_last_round(_: Res<Recording>) -> Option<Item> {
    Some(Item::button(REVIEW, act::queue(ActOnLastRound(OPEN))).help("lab-review-help"))
}

fn describe_review(
    review: Res<Review>,
    screens: Res<Screens>,
    shape: Res<Orientation>,
    room: Res<MenuRoom>,
) -> Menu {
    let seats = review.replay.header().setup.seats.iter().enumerate();
    let name = |(seat, style): (usize, Style)| {
        (
            (seat, style),
            Phrase::new("lab-review-seat").arg("seat", seat + 1).arg("style", Phrase::from(style)),
        )
    };
    let boards: Vec<_> =
        seats.flat_map(|(seat, it)| it.styles().map(move |style| (seat, style))).map(name).collect();
    let choose = act::run_with(
        |In((seat, style)): In<(usize, Style)>, mut commands: Commands, review: Res<Review>| {
            commands.queue(BeginReview { replay: review.replay.clone(), seat, style });
        },
    );
    let whose = (boards.len() > 1)
        .then(|| Item::choice("lab-review-whose", boards, (review.seat, review.style), choose));
    let menu = Menu::new(REVIEW).compact().on_back(act::run(|mut commands: Commands| {
        commands.remove_resource::<Review>();
        commands.queue(Go::BACK);
    }));
    let mistakes = match &review.stage {
        _ if review.survey.has_drop_set => return menu.item(Item::paragraph("lab-review-drop-sets")),
        Stage::Done(mistakes) if mistakes.is_empty() => {
            let verdict = Phrase::new("lab-review-clean").arg("count", review.survey.turns.len());
            return menu.item(Item::paragraph(verdict)).items(whose);
        }
        Stage::Done(mistakes) => mistakes,
        _ => {
            return menu.items([
                Item::paragraph("lab-review-working"),
                Item::picture(progress_bar(review.percent())),
            ]);
        }
    };
    let focused = mistakes.get(screens.focus().unwrap_or(0)).unwrap_or(&mistakes[0]);
    menu.width(600.0)
        .items(mistakes.iter().map(|&mistake| row_of(mistake, &review)))
        .items(whose)
        .aside(comparison(&review.survey.turns[focused.turn].situation.layout, focused, *shape, *room))
}

fn describe_mistake(
    chosen: Res<Chosen>,
    review: Res<Review>,
    shape: Res<Orientation>,
    room: Res<MenuRoom>,
) -> Menu {
    let mistake = chosen.0;
    let open = move |mut commands: Commands| {
        commands.queue(Go::BACK);
        commands.run_system_cached_with(open_in_lab, mistake);
    };
    let play_on = move |mut commands: Commands| {
        commands.queue(Go::BACK);
        commands.queue(PlayOn(mistake));
    };
    Menu::new(when(mistake, &review))
        .width(600.0)
        .item(Item::button("lab-review-open", act::run(open)).help("lab-review-open-help"))
        .item(Item::button("lab-review-play", act::run(play_on)).help("lab-review-play-help"))
        .aside(comparison(&review.survey.turns[mistake.turn].situation.layout, &mistake, *shape, *room))
}

fn when(mistake: Mistake, review: &Review) -> Phrase {
    let seconds = review.survey.bookmarks[mistake.turn].page.conditions.seconds;
    Phrase::new("lab-review-turn")
        .arg("number", mistake.turn + 1)
        .arg("time", chainfall_ui::time::clock(u64::from(seconds) * u64::from(TICKS_PER_SECOND)))
}

fn row_of(mistake: Mistake, review: &Review) -> Item {
    let (page, tenths) = (&review.survey.bookmarks[mistake.turn].page, mistake.cost() / 100);
    let cost = match page.layout {
        _ if mistake.played.prospect == Prospect::Loses => words::prospect(Prospect::Loses),
        Layout::Puyo(_) => Phrase::new("lab-review-cost-puyo")
            .arg("amount", jammers(mistake.better) - jammers(mistake.played)),
        Layout::Mino(_) => {
            Phrase::new("lab-review-cost-mino").arg("amount", format!("{}.{}", tenths / 10, tenths % 10))
        }
    };
    let choose = move |mut commands: Commands| {
        commands.insert_resource(Chosen(mistake));
        commands.queue(Go::to(Screen::Mistake));
    };
    Item::button(when(mistake, review), act::run(choose)).value(cost).help("lab-review-choose-help")
}

fn progress_bar(done: usize) -> Picture {
    Picture::new(done, move |parent| {
        let bar = |width| Node {
            width: percent(width),
            height: px(24),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        parent.spawn((
            bar(100),
            BackgroundColor(theme::ROW),
            children![(bar(done), BackgroundColor(theme::ACCENT))],
        ));
    })
}

const fn jammers(hint: Hint) -> i64 {
    hint.value / 1000
}

/// Two chains of one length can differ widely in worth, so the length alone may not show which is better.
fn outlook(layout: &Layout, hint: Hint) -> Phrase {
    let prospect = words::prospect(hint.prospect);
    match layout {
        Layout::Puyo(_) if hint.prospect != Prospect::Loses => {
            Phrase::new("lab-review-outlook").arg("prospect", prospect).arg("amount", jammers(hint))
        }
        _ => prospect,
    }
}

fn comparison(layout: &Layout, mistake: &Mistake, shape: Orientation, room: MenuRoom) -> Picture {
    let [played, better] = [mistake.played, mistake.better].map(|hint| thumbnail::of_move(layout, hint.step));
    let diagrams = [played.clone().as_tall_as(&better), better.as_tall_as(&played)];
    let side =
        |title, hint: Hint, which: usize| (title, diagrams[which].clone(), outlook(layout, hint), which);
    let sides = [side("lab-review-played", mistake.played, 0), side("lab-review-better", mistake.better, 1)];
    let (width, column_width) = match shape {
        _ if room.is_narrow() => (160.0, 218),
        Orientation::Landscape if !room.is_phone() => (168.0, 230),
        _ => (120.0, 230),
    };
    Picture::new((sides.clone(), shape), move |parent| {
        let panel = Node { padding: UiRect::all(px(16)), column_gap: px(16), ..default() };
        parent.spawn(theme::panel(panel)).with_children(|row| {
            for (title, thumbnail, prospect, colour) in &sides {
                let colour = [theme::BAD, theme::GOOD][*colour];
                let column =
                    Node { width: px(column_width), align_items: AlignItems::Center, ..theme::column(8.0) };
                row.spawn(column).with_children(|column| {
                    column.spawn(theme::text(*title, theme::BODY_SIZE, colour));
                    thumbnail.spawn_thumbnail(column, width, colour);
                    let caption = theme::text(prospect.clone(), theme::SMALL_SIZE, theme::TEXT);
                    column.spawn((
                        caption,
                        TextLayout::justify(Justify::Center),
                        Node { min_height: px(75), ..default() },
                    ));
                });
            }
        });
    })
}

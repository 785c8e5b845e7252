//! Running the top screen each frame.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Groups, Menu, MenuSound, Widget, operate::operate, text_box};
use crate::{
    Screens,
    input::{Finger, Flurry, Gesture, Gestures},
    registry::Registry,
    screens::open_title_when_idle,
};

/// The menu of the top screen, as of this frame.
#[derive(Resource, Default)]
pub(crate) struct Shown {
    pub(crate) menu: Option<Menu>,
    pub(crate) visit: u64,
    /// A blank screen, which is most likely a game, lies below this one.
    pub(crate) over_game: bool,
    /// When this visit began, in real time.
    pub(crate) since: Duration,
    blank: Option<crate::ScreenId>,
    /// As last described in this visit.
    groups: Groups,
}

/// Tells a system whether the keys belong to a menu.
#[derive(SystemParam)]
pub struct OpenMenu<'w>(Option<Res<'w, Shown>>);

impl OpenMenu<'_> {
    /// Whether the top screen is a menu, rather than a blank screen or none.
    pub fn is_open(&self) -> bool {
        self.0.as_ref().is_some_and(|shown| shown.menu.is_some())
    }

    /// Whether a text field has the focus.
    pub(crate) fn is_typing(&self, screens: &Screens) -> bool {
        let focused = self.0.as_ref().and_then(|shown| shown.menu.as_ref()?.items.get(screens.focus()?));
        focused.is_some_and(|item| item.look.enabled && matches!(item.look.widget, Widget::Field(_)))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .init_resource::<Registry>()
        .init_resource::<Shown>()
        .add_message::<MenuSound>();
}

pub(crate) fn run_top_screen(world: &mut World) {
    let mut gestures = std::mem::take(&mut world.resource_mut::<Gestures>().0);
    gestures.extend(text_box::answer(world).into_iter().flatten());
    let seen_last_frame = world.resource::<Shown>().visit;
    let mut menu = describe(world);
    // The key that made another system open this screen is not meant for it.
    if world.resource::<Shown>().visit == seen_last_frame {
        for gesture in gestures {
            // The pointer was aimed at the rows of the screen that has just been left.
            if gesture.is_pointer() && world.resource::<Shown>().visit != seen_last_frame {
                break;
            }
            let Some(current) = menu.as_ref().filter(|menu| hears(world, menu, &gesture)) else { break };
            if let Some(sound) = operate(world, current, gesture) {
                world.write_message(sound);
            }
            menu = describe(world);
        }
    }
    world.resource_mut::<Shown>().menu = menu.filter(|menu| menu.frame.is_some());
}

fn hears(world: &World, menu: &Menu, gesture: &Gesture) -> bool {
    let opened = world.resource::<Shown>().since;
    let is_deaf = (world.resource::<Time<Real>>().elapsed() - opened).as_secs_f32() < menu.deaf_seconds;
    let is_meant =
        menu.deaf_seconds == 0.0 || gesture.is_pointer() || world.resource::<Flurry>().began_after(opened);
    menu.frame.is_some() && !is_deaf && is_meant
}

fn describe(world: &mut World) -> Option<Menu> {
    // At once, and not in the next frame, whose keys would be lost.
    _ = world.run_system_cached(open_title_when_idle);
    while let Some(opened) = Screens::take_newly_opened(&mut world.resource_mut()) {
        Registry::run_openers(world, opened);
    }
    let visit = world.resource::<Screens>().visit();
    let now = world.resource::<Time<Real>>().elapsed();
    let mut shown = world.resource_mut::<Shown>();
    let number = visit.map_or(0, |visit| visit.number);
    if shown.visit != number {
        (shown.visit, shown.since, shown.groups) = (number, now, Groups::default());
    }
    let visit = visit?;
    let system = world.resource::<Registry>().screens.get(visit.id).copied();
    let Some(mut menu) = system.and_then(|system| world.run_system(system).ok()) else {
        warn!("the screen `{}` is not registered or cannot run", visit.id);
        world.resource_mut::<Screens>().close(visit.id);
        return world.resource::<Screens>().top().and_then(|_| describe(world));
    };
    if world.resource::<Screens>().visit().is_none_or(|top| top.number != number) {
        return None;
    }
    insert_entries(&mut menu, world);
    keep_focus_in_group(menu.groups(), world);
    settle_focus(&menu, &mut world.resource_mut::<Screens>());
    world.resource_scope(|world, mut shown: Mut<Shown>| {
        let below = shown.blank.filter(|&id| id != visit.id && world.resource::<Screens>().contains(id));
        shown.blank = below.or(menu.frame.is_none().then_some(visit.id));
        shown.over_game = below.is_some();
    });
    Some(menu)
}

fn insert_entries(menu: &mut Menu, world: &mut World) {
    for item in std::mem::take(&mut menu.items) {
        match item.look.widget {
            Widget::Entries(place) => menu.items.extend(Registry::items(world, place)),
            _ => menu.items.push(item),
        }
    }
}

/// A card that gains or loses a row must not move the focus in the groups after it.
fn keep_focus_in_group(groups: Groups, world: &mut World) {
    let former = std::mem::replace(&mut world.resource_mut::<Shown>().groups, groups.clone());
    let focus = world.resource::<Screens>().focus();
    if let Some(moved) = focus.and_then(|focus| groups.follow(&former, focus).filter(|&now| now != focus)) {
        world.resource_mut::<Screens>().set_focus(moved);
        world.resource_mut::<Finger>().lose_target();
    }
}

/// Rows come and go, so the focus may be left on a heading or past the end.
fn settle_focus(menu: &Menu, screens: &mut Mut<Screens>) {
    let wanted = screens.focus().unwrap_or(menu.first_focus);
    let stops = menu.stops();
    if let Some(&stop) = stops.iter().find(|&&stop| stop >= wanted).or(stops.last())
        && screens.focus() != Some(stop)
    {
        screens.set_focus(stop);
    }
}

//! What a finger means in a menu: a tap acts, a drag scrolls or slides, and a rest shows a row's help.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Gesture, Gestures, MenuInput, NodeAreas, Pane, Pointer, Swipe, Target, Touching};
use crate::Screens;

/// A finger that has rested this long is not about to scroll, and its row takes the focus.
const SETTLED_SECONDS: f32 = 0.12;
/// A finger that has rested this long is there to read the help, or to run through an arrow's values.
const LONG_SECONDS: f32 = 0.6;
const REPEAT_SECONDS: f32 = 0.12;
/// A stall is not a long press.
const LONGEST_FRAME: f32 = 0.1;

/// What fingers have done since the top screen came into view.
#[derive(Resource, Default)]
pub(crate) struct Finger {
    visit: u64,
    contact: Option<Contact>,
    /// The row that a finger gave the focus to.
    pub(crate) row: Option<usize>,
    pub(crate) swipe: Swipe,
    pub(crate) has_scrolled: bool,
}

/// A finger that is down. It keeps the target that it landed on, though rows may move under it.
struct Contact {
    origin: Vec2,
    last: Vec2,
    target: Option<Target>,
    seconds: f32,
    /// When an arrow next repeats.
    due: f32,
    motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Resting,
    Scrolling,
    Sliding,
}

/// The menu as it was last drawn.
#[derive(SystemParam)]
pub(super) struct Surface<'w, 's> {
    areas: NodeAreas<'w, 's>,
    targets: Query<'w, 's, (Entity, &'static Target)>,
    panes: Query<'w, 's, (Entity, &'static Pane)>,
}

impl Surface<'_, '_> {
    fn target_at(&self, point: Vec2) -> Option<Target> {
        let under = self.targets.iter().filter(|(entity, _)| self.areas.contains(*entity, point));
        under.map(|(_, target)| *target).max()
    }

    fn pane_at(&self, point: Vec2) -> Pane {
        let under = self.panes.iter().find(|(entity, _)| self.areas.contains(*entity, point));
        under.map_or(Pane::List, |(_, pane)| *pane)
    }

    fn slide(&self, bar: Target, point: Vec2) -> Option<Gesture> {
        let (entity, _) = self.targets.iter().find(|(_, target)| **target == bar)?;
        self.areas.share_across(entity, point).map(Gesture::Slide)
    }

    fn tap(&self, target: Target, point: Vec2) -> impl Iterator<Item = Gesture> {
        let act = match target {
            Target::Row(_) => Some(Gesture::Tap),
            Target::Bar(_) => self.slide(target, point),
            _ => target.input().map(Gesture::Press),
        };
        target.row().map(Gesture::Point).into_iter().chain(act)
    }
}

pub(super) fn read_finger(
    (time, screens, touching): (Res<Time<Real>>, Res<Screens>, Res<Touching>),
    pointer: Pointer,
    surface: Surface,
    mut finger: ResMut<Finger>,
    mut gestures: ResMut<Gestures>,
) {
    let visit = screens.visit().map_or(0, |visit| visit.number);
    if finger.visit != visit || (touching.is_changed() && !touching.is_in_use()) {
        *finger = Finger { visit, ..default() };
    }
    finger.swipe.distance = 0.0;
    let mut meant = Vec::new();
    if pointer.is_finger() {
        finger.read_taps(&pointer, &surface, &mut meant);
        finger.follow(&pointer, &surface, time.delta_secs(), &mut meant);
    }
    if !(pointer.is_finger() && pointer.is_held()) && finger.contact.take().is_none() {
        finger.swipe.glide(time.delta_secs());
    }
    for gesture in &meant {
        if let Gesture::Point(row) = gesture {
            finger.row = Some(*row);
        }
    }
    gestures.0.append(&mut meant);
}

impl Finger {
    /// For when the rows have been numbered anew: a finger that is down then works none of them.
    pub(crate) fn lose_target(&mut self) {
        if let Some(contact) = &mut self.contact {
            contact.target = None;
        }
    }

    /// What is under a finger that has just landed. One that catches a gliding list only stops it.
    fn land(&mut self, origin: Vec2, surface: &Surface) -> Contact {
        let catches = self.swipe.is_gliding();
        self.swipe.stop();
        let target = surface.target_at(origin).filter(|target| !catches || *target == Target::Back);
        Contact { origin, last: origin, target, seconds: 0.0, due: LONG_SECONDS, motion: Motion::Resting }
    }

    fn read_taps(&mut self, pointer: &Pointer, surface: &Surface, meant: &mut Vec<Gesture>) {
        for &point in pointer.taps() {
            // A press that began on another screen is no tap on this one.
            let contact = self.contact.take_if(|contact| contact.origin == point);
            let contact = contact.or_else(|| pointer.just_pressed().then(|| self.land(point, surface)));
            let target = contact.and_then(|Contact { target, seconds, .. }| {
                target.filter(|target| seconds < LONG_SECONDS || target.row().is_none())
            });
            meant.extend(target.into_iter().flat_map(|target| surface.tap(target, point)));
        }
    }

    fn follow(&mut self, pointer: &Pointer, surface: &Surface, seconds: f32, meant: &mut Vec<Gesture>) {
        let Some((origin, position)) = pointer.origin().zip(pointer.position()) else { return };
        if pointer.just_pressed() && (pointer.is_held() || pointer.is_dragging()) {
            self.contact = Some(self.land(origin, surface));
        }
        let Some(contact) = &mut self.contact else { return };
        if contact.motion == Motion::Resting && pointer.is_dragging() {
            let way = (position - origin).abs();
            let slides = matches!(contact.target, Some(Target::Bar(_))) && way.x > way.y;
            contact.motion = if slides { Motion::Sliding } else { Motion::Scrolling };
            self.swipe.pane = surface.pane_at(origin);
        }
        let focus = contact.target.and_then(Target::row).map(Gesture::Point);
        match contact.motion {
            Motion::Scrolling => {
                let distance = position.y - std::mem::replace(&mut contact.last, position).y;
                // A lift that comes in a frame of its own does not mean that the finger had stopped.
                if pointer.is_held() || distance != 0.0 {
                    self.swipe.drag(distance, seconds);
                }
                self.has_scrolled = true;
            }
            Motion::Sliding => {
                meant.extend(
                    focus.into_iter().chain(contact.target.and_then(|bar| surface.slide(bar, position))),
                );
            }
            Motion::Resting if pointer.is_held() && !pointer.just_pressed() => {
                contact.seconds += seconds.min(LONGEST_FRAME);
                meant.extend(focus.filter(|_| contact.seconds >= SETTLED_SECONDS));
                if contact.seconds >= contact.due {
                    contact.due += REPEAT_SECONDS;
                    let input = contact.target.and_then(Target::input);
                    let step = input.filter(|input| matches!(input, MenuInput::Left | MenuInput::Right));
                    meant.extend(step.map(Gesture::Repeat));
                }
            }
            Motion::Resting => {}
        }
    }
}

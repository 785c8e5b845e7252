//! Characters' poses, painted in the background at about the size at which they are asked for.

use std::{sync::Arc, time::Duration};

use bevy::{image::ImageSampler, prelude::*};
use chainfall_art::{Picture, Pose};
use chainfall_cast::Character;
use chainfall_platform::work::Job;

use super::{image_of, orders};

/// In pixels. A few sizes serve, so that a picture which grows or shrinks is not painted again and again.
const SIDES: [u32; 8] = [48, 72, 104, 152, 208, 288, 400, 560];
/// How long one that is not drawn is kept.
const SHELF_LIFE: Duration = Duration::from_secs(30);
/// So that the first of many do not wait for the last.
const MOST_IN_A_JOB: usize = 6;

struct Entry {
    character: Arc<Character>,
    pose: Pose,
    side: u32,
    state: State,
    used: Duration,
}

#[derive(PartialEq)]
enum State {
    Wanted,
    OnOrder,
    Painted(Handle<Image>),
    Failed,
}

#[derive(Resource, Default)]
pub(crate) struct Portraits {
    entries: Vec<Entry>,
    job: Option<Job<Vec<Picture>>>,
    now: Duration,
}

impl Portraits {
    /// A pose and its side in pixels. Until it is painted, another size or the idle pose stands in.
    pub(crate) fn get(
        &mut self,
        character: &Arc<Character>,
        pose: Pose,
        pixels: f32,
    ) -> Option<(Handle<Image>, f32)> {
        let side = SIDES.into_iter().find(|&side| side as f32 >= pixels).unwrap_or(SIDES[SIDES.len() - 1]);
        let is_of_it = |entry: &Entry| Arc::ptr_eq(&entry.character, character);
        match self.entries.iter_mut().find(|it| is_of_it(it) && (it.pose, it.side) == (pose, side)) {
            Some(entry) => entry.used = self.now,
            None => {
                let (character, state) = (character.clone(), State::Wanted);
                self.entries.push(Entry { character, pose, side, state, used: self.now });
            }
        }
        let usable = self.entries.iter().filter(|it| is_of_it(it) && [pose, Pose::Idle].contains(&it.pose));
        let painted = usable.filter_map(|it| match &it.state {
            State::Painted(image) => Some((image, it)),
            _ => None,
        });
        let (image, nearest) = painted.min_by_key(|(_, it)| (it.pose != pose, it.side.abs_diff(side)))?;
        Some((image.clone(), nearest.side as f32))
    }
}

pub(super) fn paint_portraits(
    time: Res<Time<Real>>,
    portraits: ResMut<Portraits>,
    mut images: ResMut<Assets<Image>>,
) {
    let Portraits { entries, job, now } = portraits.into_inner();
    if let Some(pictures) = Job::finish(job) {
        let mut pictures = pictures.unwrap_or_default().into_iter();
        for entry in entries.iter_mut().filter(|entry| entry.state == State::OnOrder) {
            let image = pictures.next().map(|it| Image { sampler: ImageSampler::linear(), ..image_of(&it) });
            entry.state = image.map_or(State::Failed, |image| State::Painted(images.add(image)));
        }
    }
    entries.retain(|entry| entry.state == State::OnOrder || now.saturating_sub(entry.used) < SHELF_LIFE);
    *now = time.elapsed();
    if job.is_none() && entries.iter().any(|entry| entry.state == State::Wanted) {
        // The idle pose goes first, since it stands in for the others.
        entries.sort_by_key(|entry| entry.pose != Pose::Idle);
        let wanted = entries.iter_mut().filter(|entry| entry.state == State::Wanted).take(MOST_IN_A_JOB);
        let order = |entry: &mut Entry| {
            entry.state = State::OnOrder;
            (entry.character.look.clone(), entry.pose, entry.side)
        };
        *job = Some(orders::poses(wanted.map(order).collect()));
    }
}

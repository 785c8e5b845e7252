//! Drawing only what has changed. The camera's texture is kept from frame to frame, and what Bevy has queued
//! for it is cut down to the parts of the window that differ from the last frame's.

mod damage;
mod nodes;
mod sprites;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    camera::CameraOutputMode,
    core_pipeline::core_2d::{AlphaMask2d, Opaque2d, Transparent2d},
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases},
        render_resource::{PipelineCache, TextureId, TextureUsages},
        texture::GpuImage,
        view::{ExtractedView, ViewTarget},
    },
    sprite_render::{ExtractedSlices, ExtractedSprites, SpriteAssetEvents},
    ui_render::{ExtractedUiNodes, TransparentUi, UiCameraView},
};
use damage::{Damage, Fingerprints};

/// What a frame asks of the window, which otherwise draws only what has changed and dozes while nothing does.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrameRequest {
    /// The next frame is to follow at once, though the picture is still.
    Prompt,
    /// That, and all of this one is to be drawn.
    Whole,
}

/// What is to be done with this frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Redraw {
    /// Clear, and draw everything.
    #[default]
    Whole,
    /// Draw what has changed, and show the frame, which also keeps the game in step with the display.
    Changes,
    /// The same, but show it only if something has changed.
    ChangesIfAny,
    Nothing,
}

/// Set by the renderer when a frame differs from the last.
#[derive(Resource, Clone, Default)]
pub(crate) struct PictureChanged(Arc<AtomicBool>);

impl PictureChanged {
    pub(crate) fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

/// What the camera's texture holds, if that is known.
#[derive(Resource, Default)]
struct Canvas(Option<(TextureId, Fingerprints)>);

/// How often each image has been replaced.
#[derive(Resource, Default)]
struct Revisions(HashMap<AssetId<Image>, u32>);

#[derive(SystemParam)]
struct Images<'w> {
    on_gpu: Res<'w, RenderAssets<GpuImage>>,
    revisions: Res<'w, Revisions>,
}

impl Images<'_> {
    /// Its size, and what tells it from every other image and from its own past. `None` until it can be drawn.
    fn get(&self, id: AssetId<Image>) -> Option<(Vec2, (TextureId, u32))> {
        let (image, revision) = (self.on_gpu.get(id)?, self.revisions.0.get(&id).copied().unwrap_or(0));
        Some((image.size_2d().as_vec2(), (image.texture.id(), revision)))
    }
}

pub(crate) fn plugin(app: &mut App) {
    let changed = PictureChanged::default();
    app.add_message::<FrameRequest>().init_resource::<Redraw>().insert_resource(changed.clone());
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let trim = (count_revisions, trim_to_changes).chain();
    renderer
        .insert_resource(changed)
        .init_resource::<Redraw>()
        .init_resource::<Canvas>()
        .init_resource::<Revisions>()
        .add_systems(ExtractSchedule, |from: Extract<Res<Redraw>>, mut to: ResMut<Redraw>| *to = **from)
        .add_systems(Render, keep_last_frame.in_set(RenderSystems::CreateViews))
        .add_systems(Render, trim.in_set(RenderSystems::PrepareResources));
}

fn keep_last_frame(redraw: Res<Redraw>, cameras: Query<&mut ExtractedCamera>) {
    if *redraw != Redraw::Whole && cameras.count() == 1 {
        cameras.into_iter().for_each(|mut camera| camera.clear_color = ClearColorConfig::None);
    }
}

fn count_revisions(
    events: Res<SpriteAssetEvents>,
    on_gpu: Res<RenderAssets<GpuImage>>,
    mut revisions: ResMut<Revisions>,
) {
    // A mod's shader may write to these at any time, and no event tells of it.
    let is_writable = |image: &GpuImage| image.texture.usage().contains(TextureUsages::STORAGE_BINDING);
    for (id, _) in on_gpu.iter().filter(|(_, image)| is_writable(image)) {
        *revisions.0.entry(id).or_default() += 1;
    }
    for event in &events.images {
        match event {
            AssetEvent::Modified { id } => *revisions.0.entry(*id).or_default() += 1,
            AssetEvent::Unused { id } => _ = revisions.0.remove(id),
            _ => {}
        }
    }
}

/// Leaves alone a frame that has anything but one plain camera's sprites, text and UI nodes.
fn trim_to_changes(
    (redraw, changed, mut canvas): (Res<Redraw>, Res<PictureChanged>, ResMut<Canvas>),
    (images, pipelines): (Images, Res<PipelineCache>),
    mut cameras: Query<(&mut ExtractedCamera, &ExtractedView, &ViewTarget, &Msaa, &UiCameraView)>,
    views: Query<&ExtractedView>,
    meshes: (Res<ViewBinnedRenderPhases<Opaque2d>>, Res<ViewBinnedRenderPhases<AlphaMask2d>>),
    mut phases: (
        ResMut<ViewSortedRenderPhases<Transparent2d>>,
        ResMut<ViewSortedRenderPhases<TransparentUi>>,
    ),
    (mut sprites, mut slices): (ResMut<ExtractedSprites>, ResMut<ExtractedSlices>),
    nodes: Res<ExtractedUiNodes>,
) {
    let last = canvas.0.take();
    let mut trim = || {
        let (mut camera, view, target, msaa, ui_view) = cameras.single_mut().ok()?;
        let sprite_phase = phases.0.get_mut(&view.retained_view_entity)?;
        let ui_phase = phases.1.get_mut(&views.get(ui_view.0).ok()?.retained_view_entity)?;
        if *redraw == Redraw::Nothing {
            sprite_phase.items.retain(|_, item| !sprites::is_sprite(item, &sprites));
            ui_phase.clear();
            camera.output_mode = CameraOutputMode::Skip;
            return Some(false);
        }
        let is_plain = *redraw != Redraw::Whole
            && (*msaa, camera.hdr, camera.viewport.is_some()) == (Msaa::Off, false, false)
            && meshes.0.get(&view.retained_view_entity).is_none_or(|phase| phase.is_empty())
            && meshes.1.get(&view.retained_view_entity).is_none_or(|phase| phase.is_empty());
        let used = sprite_phase.items.values().map(|it| it.pipeline);
        let mut used = used.chain(ui_phase.items.values().map(|it| it.pipeline));
        (is_plain && used.all(|id| pipelines.get_render_pipeline(id).is_some())).then_some(())?;

        let mut prints = Fingerprints::blank(view.viewport.zw());
        let quads = sprites::survey(sprite_phase, (&sprites, &slices), view, &images, &mut prints)?;
        let areas = nodes::survey(ui_phase, &nodes, &images, &mut prints)?;
        let texture = target.main_texture().id();
        let last = last.as_ref().filter(|(kept, _)| *kept == texture).map(|(_, prints)| prints);
        let mut damage = Damage::between(last, &prints);
        damage.take_in(quads.iter().filter_map(sprites::Quad::uncuttable).chain(areas.iter().copied()));

        sprites::trim(sprite_phase, (&mut sprites, &mut slices), &quads, &damage);
        let mut areas = areas.iter();
        ui_phase.items.retain(|_, _| areas.next().is_some_and(|&area| damage.touches(area)));
        if damage.is_empty() && *redraw == Redraw::ChangesIfAny {
            camera.output_mode = CameraOutputMode::Skip;
        }
        canvas.0 = Some((texture, prints));
        Some(!damage.is_empty())
    };
    changed.0.fetch_or(trim().unwrap_or(true), Ordering::Relaxed);
}

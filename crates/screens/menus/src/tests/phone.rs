//! A rig whose menus are really laid out, in a phone's window, and fingers to work them with.

use std::path::Path;

use bevy::{
    camera::RenderTargetInfo,
    input::touch::TouchPhase,
    prelude::*,
    text::TextPlugin,
    window::{PrimaryWindow, WindowResolution},
};
use chainfall_ui::{NodeAreas, Target};

use super::rig::Rig;

const DENSITY: u32 = 2;

impl Rig {
    /// The title, after a finger has been used.
    pub(super) fn on_phone(home: &Path, size: UVec2, add_mods: impl FnOnce(&mut App)) -> Self {
        let mut rig = Self::with(home, |app| {
            app.add_plugins((
                TaskPoolPlugin::default(),
                AssetPlugin::default(),
                TextPlugin,
                bevy::ui::UiPlugin,
            ));
            app.init_asset::<Image>().init_asset::<TextureAtlasLayout>();
            let (physical_size, scale_factor) = (size * DENSITY, DENSITY as f32);
            let resolution = WindowResolution::from(physical_size).with_scale_factor_override(scale_factor);
            app.world_mut().spawn((Window { resolution, ..default() }, PrimaryWindow));
            let mut camera = Camera::default();
            camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
            app.world_mut().spawn((camera, IsDefaultUiCamera));
            add_mods(app);
        });
        rig.touch(Vec2::ONE);
        rig
    }

    /// Takes effect in the next frame.
    pub(super) fn finger(&mut self, phase: TouchPhase, position: Vec2) {
        let window = Entity::PLACEHOLDER;
        self.0.world_mut().write_message(TouchInput { phase, position, window, force: None, id: 7 });
    }

    /// A tap that begins and ends within one frame.
    pub(super) fn touch(&mut self, point: Vec2) {
        self.finger(TouchPhase::Started, point);
        self.finger(TouchPhase::Ended, point);
        self.wait(0.3);
    }

    pub(super) fn touch_target(&mut self, target: Target) {
        let point = self.area(target).center();
        self.touch(point);
    }

    /// Moves a finger through the points, one a frame, and lifts it at the last.
    pub(super) fn stroke(&mut self, points: &[Vec2]) {
        for (index, &point) in points.iter().enumerate() {
            self.finger(if index == 0 { TouchPhase::Started } else { TouchPhase::Moved }, point);
            self.0.update();
        }
        self.finger(TouchPhase::Ended, points[points.len() - 1]);
        self.0.update();
    }

    pub(super) fn targets(&mut self) -> Vec<(Target, Rect)> {
        let list = |targets: Query<(Entity, &Target)>, areas: NodeAreas| {
            targets
                .iter()
                .map(|(entity, target)| (*target, areas.of(entity).unwrap_or_default()))
                .collect::<Vec<_>>()
        };
        self.0.world_mut().run_system_cached(list).unwrap()
    }

    pub(super) fn area(&mut self, wanted: Target) -> Rect {
        self.targets().into_iter().find(|(target, _)| *target == wanted).expect("the target is shown").1
    }

    /// Each text with its place, and the height of its letters in logical pixels.
    pub(super) fn texts(&mut self) -> Vec<(String, Rect, f32)> {
        let list = |texts: Query<(Entity, &Text, &TextFont, &UiGlobalTransform)>,
                    areas: NodeAreas,
                    scale: Res<UiScale>| {
            let shown = texts.iter().filter_map(|(entity, text, font, at)| {
                let FontSize::Px(size) = font.font_size else { return None };
                Some((text.0.clone(), areas.of(entity)?, size * scale.0 * at.matrix2.y_axis.y))
            });
            shown.collect::<Vec<_>>()
        };
        self.0.world_mut().run_system_cached(list).unwrap()
    }
}

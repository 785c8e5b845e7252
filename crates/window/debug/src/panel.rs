//! The panel's two parts: a column at the right, and a dock under the boards.

use bevy::prelude::*;
use bevy_egui::egui::{self, Area, Context, Id, Rect, Stroke, StrokeKind, Ui, UiBuilder};

use crate::{desk::Desk, dock, side};

/// With these, two boards just fill what is left of 1280x720.
pub(crate) const SIDE_WIDTH: f32 = 400.0;
pub(crate) const DOCK_HEIGHT: f32 = 228.0;
const DOCK_HEIGHT_UNDER_MENU: f32 = 34.0;
const MARGIN: egui::Vec2 = egui::vec2(10.0, 6.0);

/// Under a menu the dock keeps only its first row.
pub(crate) const fn dock_height(under_menu: bool) -> f32 {
    if under_menu { DOCK_HEIGHT_UNDER_MENU } else { DOCK_HEIGHT }
}

/// Draws along the right and the bottom of `room`.
pub(crate) fn draw(context: &Context, room: Rect, under_menu: bool, world: &World, desk: &mut Desk) {
    let (rest, column) = room.split_left_right_at_x(room.right() - SIDE_WIDTH);
    pane(context, "side", column, |ui| side::draw(ui, world, desk));

    pane(context, "dock", rest.with_min_y(rest.bottom() - dock_height(under_menu)), |ui| {
        dock::draw_transport(ui, world, desk);
        if !under_menu {
            dock::draw_edits(ui, world, desk, |_| ());
            ui.separator();
            dock::draw_log_and_sections(ui, world, desk);
        }
    });
}

pub(crate) fn pane(context: &Context, name: &str, place: Rect, contents: impl FnOnce(&mut Ui)) {
    Area::new(Id::new(name)).fixed_pos(place.min).constrain(false).fade_in(false).show(context, |ui| {
        let edge = Stroke::new(1.0, ui.visuals().widgets.hovered.bg_fill);
        ui.painter().rect(place, 0.0, ui.visuals().panel_fill, edge, StrokeKind::Inside);
        ui.expand_to_include_rect(place);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(place.shrink2(MARGIN)));
        inside.set_clip_rect(place);
        contents(&mut inside);
    });
}

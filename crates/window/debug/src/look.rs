//! The panel's colours and type, after those of the menus.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontId, RichText, TextStyle};
use chainfall_core::Board;
use chainfall_ui::theme;

pub(crate) const TEXT_SIZE: f32 = 13.5;

pub(crate) fn colour(colour: Color) -> Color32 {
    let [red, green, blue, _] = colour.to_srgba().to_u8_array();
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn seat_colour(world: &World, seat: usize) -> Color32 {
    colour(chainfall_view::seat_colour(world, seat).lighter(0.1))
}

/// `P1 puyo`, in the colour of that board's frame.
pub(crate) fn board_name(world: &World, &Board { seat, style, .. }: &Board) -> RichText {
    RichText::new(format!("P{} {style}", seat + 1)).color(seat_colour(world, seat))
}

pub(crate) fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).color(colour(theme::MUTED))
}

pub(crate) fn accent(text: impl Into<String>) -> RichText {
    RichText::new(text).color(colour(theme::ACCENT))
}

/// A button that is as wide as it is high at least, so that a finger can hit it where rows are tall.
pub(crate) fn button(ui: &egui::Ui, text: impl Into<egui::WidgetText>) -> egui::Button<'static> {
    egui::Button::new(text.into()).min_size(egui::Vec2::splat(ui.spacing().interact_size.y))
}

/// The game's own font has digits of one width, so live figures do not jitter, and it has Japanese.
pub(crate) fn install(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let raised = egui::FontTweak { y_offset_factor: -0.08, ..default() };
    fonts
        .font_data
        .insert("game".into(), egui::FontData::from_static(chainfall_ui::FONT).tweak(raised).into());
    fonts.families.entry(egui::FontFamily::Proportional).or_default().insert(0, "game".into());
    fonts.families.entry(egui::FontFamily::Monospace).or_default().push("game".into());
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    // The panel has no use for a long press, and slow frames would make one of any tap.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    context.global_style_mut(restyle);
}

fn restyle(style: &mut egui::Style) {
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(kind, FontId::proportional(TEXT_SIZE));
    }
    style.text_styles.insert(TextStyle::Small, FontId::proportional(11.5));
    style.spacing.item_spacing = egui::vec2(6.0, 3.0);
    style.spacing.button_padding = egui::vec2(7.0, 1.0);
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    let [panel, row, edge, text] = [theme::PANEL, theme::ROW, theme::EDGE, theme::TEXT].map(colour);
    (visuals.panel_fill, visuals.window_fill) = (panel, panel);
    visuals.extreme_bg_color = panel.lerp_to_gamma(Color32::BLACK, 0.45);
    visuals.faint_bg_color = panel.lerp_to_gamma(row, 0.55);
    visuals.selection.bg_fill = colour(theme::ACCENT);
    visuals.selection.stroke.color = colour(theme::INK);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = row.lerp_to_gamma(edge, 0.5);
    let states = [
        (&mut widgets.noninteractive, panel),
        (&mut widgets.inactive, row.lerp_to_gamma(edge, 0.3)),
        (&mut widgets.hovered, edge),
        (&mut widgets.active, edge),
    ];
    for (state, fill) in states {
        (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, text);
    }
}

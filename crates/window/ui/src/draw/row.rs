//! The nodes of one row.

use bevy::prelude::*;

use super::fit::spawn_fitted;
use crate::{
    Card, MenuRoom, Phrase, Picture,
    input::Target,
    menu::{Look, Slider, Widget},
    theme,
};

/// Choices and sliders share a width, so that their arrows line up down a menu.
const CONTROL_WIDTH: f32 = 310.0;
/// Kept for a row's value, so that a long label cannot break a time or a score in two.
const FIGURE_WIDTH: f32 = 110.0;

#[derive(PartialEq)]
pub(super) struct Row {
    pub(super) look: Look,
    pub(super) index: usize,
    pub(super) focused: bool,
    pub(super) compact: bool,
    pub(super) has_own_press: bool,
    pub(super) room: MenuRoom,
}

struct Colours {
    fill: Color,
    label: Color,
    value: Color,
    well: Color,
}

impl Row {
    pub(super) fn spawn(&self, parent: &mut ChildSpawner) {
        let label = self.look.label.clone();
        let margin =
            |top, bottom| Node { margin: UiRect::new(px(12), px(12), px(top), px(bottom)), ..default() };
        match &self.look.widget {
            Widget::Heading => {
                let top = if self.index == 0 { 0 } else { 6 };
                parent.spawn((theme::text(label, theme::SMALL_SIZE, theme::ACCENT), margin(top, 0)));
            }
            Widget::Paragraph => {
                let wrap = TextLayout::linebreak(LineBreak::WordOrCharacter);
                parent.spawn((theme::text(label, 22.0, theme::TEXT), wrap, margin(6, 8)));
            }
            Widget::Picture(picture) if self.room.is_phone() => {
                spawn_fitted(parent, picture, FlexDirection::Row)
            }
            Widget::Picture(picture) => picture.spawn(parent),
            Widget::Head(picture) => self.spawn_head(parent, picture),
            _ => self.spawn_pill(parent),
        }
    }

    /// A picture cannot change its colours, so a head shows a cursor by its border.
    fn spawn_head(&self, parent: &mut ChildSpawner, picture: &Picture) {
        let cursor = if self.focused { Some(theme::ACCENT) } else { self.look.mark };
        let has_arrows = !Card::has_head_beside(parent.world());
        let layout = Node {
            flex_grow: 1.0,
            min_height: px(self.target()),
            padding: UiRect::all(px(3)),
            border: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(12)),
            justify_content: JustifyContent::Center,
            ..theme::row(2.0)
        };
        let (fill, edge) = cursor.map_or((Color::NONE, Color::NONE), |colour| (theme::ROW, colour));
        let arrow =
            |sign| (theme::text(Phrase::literal(sign), 18.0, edge), Node { flex_shrink: 0.0, ..default() });
        let mut head =
            parent.spawn((layout, BackgroundColor(fill), BorderColor::all(edge), Target::Row(self.index)));
        head.with_children(|head| {
            if has_arrows {
                head.spawn(arrow("◀"));
            }
            picture.spawn(head);
            if has_arrows {
                head.spawn(arrow("▶"));
            }
        });
    }

    /// With no label, a choice or a field has the whole row.
    fn is_bare(&self) -> bool {
        self.look.label == Phrase::literal("")
            && matches!(self.look.widget, Widget::Choice { .. } | Widget::Field(_))
    }

    fn has_cursor(&self) -> bool {
        self.focused || self.look.mark.is_some()
    }

    fn colours(&self) -> Colours {
        let plain = Colours { fill: theme::ROW, label: theme::TEXT, value: theme::COOL, well: theme::INK };
        let dim = theme::MUTED.with_alpha(0.5);
        match (self.look.enabled, self.has_cursor()) {
            // A button's detail may say why it cannot be pressed.
            (false, false) if self.look.widget == Widget::Button => {
                Colours { label: dim, value: theme::MUTED, ..plain }
            }
            (false, false) => Colours { label: dim, value: dim, ..plain },
            (false, true) => Colours { fill: theme::EDGE, label: theme::MUTED, value: theme::MUTED, ..plain },
            (true, false) => plain,
            (true, true) if self.look.widget == Widget::Info => Colours { fill: theme::EDGE, ..plain },
            (true, true) => Colours {
                fill: self.look.mark.filter(|_| !self.focused).unwrap_or(theme::ACCENT),
                label: theme::INK,
                value: theme::INK,
                well: theme::INK.with_alpha(0.45),
            },
        }
    }

    fn size(&self) -> f32 {
        if self.compact || self.room.is_narrow() { 22.0 } else { theme::BODY_SIZE }
    }

    /// The side of a square that a finger can hit, or 0 if none need to.
    fn target(&self) -> f32 {
        self.room.target(0.0)
    }

    fn spawn_pill(&self, parent: &mut ChildSpawner) {
        let colours = self.colours();
        let centred = self.look.widget == Widget::Button && self.look.value.is_none();
        let mut layout = Node {
            min_height: px(self.room.target(if self.compact { 37.0 } else { 46.0 })),
            padding: UiRect::axes(px(18), px(3)),
            border_radius: BorderRadius::all(px(12)),
            justify_content: if centred { JustifyContent::Center } else { JustifyContent::SpaceBetween },
            ..theme::row(14.0)
        };
        if self.room.suits_fingers() {
            self.make_room_for_targets(&mut layout);
        }
        if self.is_bare() {
            layout.padding =
                UiRect::horizontal(px(if matches!(self.look.widget, Widget::Field(_)) { 4 } else { 0 }));
        }
        parent.spawn((layout, BackgroundColor(colours.fill), Target::Row(self.index))).with_children(
            |pill| {
                let wrap = TextLayout::new(
                    if centred { Justify::Center } else { Justify::Left },
                    LineBreak::WordOrCharacter,
                );
                if !self.is_bare() {
                    pill.spawn((theme::text(self.look.label.clone(), self.size(), colours.label), wrap));
                }
                match &self.look.widget {
                    Widget::Choice { .. } => {
                        self.spawn_stepper(pill, |middle| self.spawn_value(middle, Justify::Center))
                    }
                    Widget::Slider(slider) => {
                        if self.is_stacked() {
                            self.spawn_value(pill, Justify::Right);
                        }
                        self.spawn_stepper(pill, |middle| self.spawn_bar(middle, slider))
                    }
                    Widget::Toggle(on) => self.spawn_switch(pill, *on),
                    Widget::Field(text) => {
                        self.spawn_field(pill, text);
                        if self.has_own_press && self.room.suits_fingers() {
                            pill.spawn(self.arrow("▶", Target::Enter(self.index)));
                        }
                    }
                    _ if self.look.value.is_some() => {
                        let place = Node {
                            min_width: px(FIGURE_WIDTH),
                            align_items: AlignItems::End,
                            ..theme::column(0.0)
                        };
                        pill.spawn(place).with_children(|place| self.spawn_value(place, Justify::Right));
                    }
                    _ => {}
                }
            },
        );
    }

    /// Between two arrows that a finger can hit, a bar needs a line of its own.
    fn is_stacked(&self) -> bool {
        self.room.suits_fingers() && matches!(self.look.widget, Widget::Slider(_))
    }

    /// Arrows reach the edges of their row.
    fn make_room_for_targets(&self, pill: &mut Node) {
        if self.is_stacked() {
            (pill.flex_wrap, pill.padding) = (FlexWrap::Wrap, UiRect::new(px(18), px(18), px(10), px(0)));
        } else if matches!(self.look.widget, Widget::Choice { .. }) {
            (pill.column_gap, pill.padding) = (px(0), UiRect::left(px(18)));
        }
    }

    fn spawn_value(&self, parent: &mut ChildSpawner, justify: Justify) {
        if let Some(value) = &self.look.value {
            let wrap = TextLayout::new(justify, LineBreak::WordOrCharacter);
            parent.spawn((theme::text(value.clone(), self.size(), self.colours().value), wrap));
        }
    }

    fn arrow(&self, sign: &str, target: Target) -> impl Bundle + use<> {
        let faint = if self.room.suits_fingers() && self.look.enabled {
            theme::MUTED
        } else {
            theme::EDGE.lighter(0.08)
        };
        let colour = if self.has_cursor() { self.colours().value } else { faint };
        let layout = Node {
            width: px(self.room.target(30.0)),
            min_height: px(self.target()),
            flex_shrink: 0.0,
            align_self: AlignSelf::Stretch,
            justify_content: JustifyContent::Center,
            ..theme::row(0.0)
        };
        (layout, target, children![theme::text(Phrase::literal(sign), 18.0, colour)])
    }

    fn spawn_stepper(&self, parent: &mut ChildSpawner, middle: impl FnOnce(&mut ChildSpawner)) {
        let (width, max_width, gap) = match (self.is_stacked() || self.is_bare(), self.room.suits_fingers()) {
            (true, _) => (percent(100), Val::Auto, 0.0),
            (_, true) => (px(CONTROL_WIDTH + self.target()), percent(64), 0.0),
            _ => (px(CONTROL_WIDTH), percent(64), 4.0),
        };
        let layout =
            Node { width, max_width, flex_shrink: 0.0, align_self: AlignSelf::Stretch, ..theme::row(gap) };
        parent.spawn(layout).with_children(|stepper| {
            stepper.spawn(self.arrow("◀", Target::Less(self.index)));
            let between = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                min_width: px(0),
                justify_content: JustifyContent::Center,
                ..theme::row(8.0)
            };
            stepper.spawn(between).with_children(middle);
            stepper.spawn(self.arrow("▶", Target::More(self.index)));
        });
    }

    fn spawn_bar(&self, parent: &mut ChildSpawner, slider: &Slider) {
        let colours = self.colours();
        let filled = (slider.value - slider.low) as f32 / (slider.high - slider.low).max(1) as f32;
        let strip = |width| Node {
            width: percent(width),
            height: px(10),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let fill = (strip(100.0 * filled.clamp(0.0, 1.0)), BackgroundColor(colours.value));
        parent.spawn((
            Node { flex_grow: 1.0, min_width: px(40), height: px(self.room.target(30.0)), ..theme::row(0.0) },
            Target::Bar(self.index),
            children![(strip(100.0), BackgroundColor(colours.well), children![fill])],
        ));
        if self.is_stacked() {
            return;
        }
        let number = Node { min_width: px(104), justify_content: JustifyContent::End, ..default() };
        parent.spawn(number).with_children(|number| self.spawn_value(number, Justify::Right));
    }

    fn spawn_switch(&self, parent: &mut ChildSpawner, on: bool) {
        let colours = self.colours();
        let track = Node {
            width: px(54),
            padding: UiRect::all(px(4)),
            border_radius: BorderRadius::MAX,
            justify_content: if on { JustifyContent::End } else { JustifyContent::Start },
            ..default()
        };
        let knob = Node { width: px(20), height: px(20), border_radius: BorderRadius::MAX, ..default() };
        let (track_colour, knob_colour) =
            if on { (colours.value, colours.fill) } else { (colours.well, theme::TEXT) };
        parent.spawn(Node { flex_shrink: 0.0, ..theme::row(12.0) }).with_children(|switch| {
            self.spawn_value(switch, Justify::Right);
            switch.spawn((
                track,
                BackgroundColor(track_colour),
                children![(knob, BackgroundColor(knob_colour))],
            ));
        });
    }

    fn spawn_field(&self, parent: &mut ChildSpawner, text: &str) {
        /// More than fit, so that a long paste costs no layout.
        const SHOWN: usize = 120;
        let tail = &text[text.char_indices().nth_back(SHOWN).map_or(0, |(at, _)| at)..];
        let hint = self.look.value.clone().filter(|_| text.is_empty());
        let well = Node {
            width: percent(if self.is_bare() { 100 } else { 62 }),
            height: px(self.size() + 10.0),
            min_width: px(0),
            flex_shrink: if self.room.suits_fingers() { 1.0 } else { 0.0 },
            padding: UiRect::horizontal(px(10)),
            border_radius: BorderRadius::all(px(8)),
            ..theme::row(0.0)
        };
        // Aligned to the end, a text that overflows shows its tail, where the typing is.
        let window = Node {
            flex_grow: 1.0,
            min_width: px(0),
            overflow: Overflow::clip_x(),
            justify_content: JustifyContent::End,
            ..default()
        };
        let line = Node { min_width: percent(100), flex_shrink: 0.0, ..theme::row(2.0) };
        let words = |phrase, colour| (theme::text(phrase, theme::SMALL_SIZE, colour), TextLayout::no_wrap());
        parent.spawn((well, BackgroundColor(theme::INK))).with_children(|well| {
            well.spawn(window).with_children(|window| {
                window.spawn(line).with_children(|line| {
                    line.spawn(words(Phrase::literal(tail), theme::TEXT));
                    if self.focused {
                        line.spawn((
                            Node { width: px(2), height: px(22), ..default() },
                            BackgroundColor(theme::ACCENT),
                        ));
                    }
                    if let Some(hint) = hint {
                        line.spawn(words(hint, theme::MUTED.with_alpha(0.6)));
                    }
                });
            });
        });
    }
}

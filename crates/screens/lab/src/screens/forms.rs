//! The list of forms to train.

use bevy::prelude::*;
use chainfall_coach::{Form, Layout, PuyoLayout, Tile};
use chainfall_rules::{Rules, Style};
use chainfall_ui::Screen;
use chainfall_ui::{Orientation, act, prelude::*};

use crate::{
    panels::thumbnail,
    practice::{Open, Source},
    saved::Progress,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Forms, describe_forms);
}

pub(super) fn link(progress: &Progress) -> Item {
    let forms = Form::built_in();
    let fired = forms.iter().filter(|form| progress.solved.contains(&form.id)).count();
    Item::link("lab-forms", Screen::Forms)
        .value(Phrase::literal(format!("{fired} / {}", forms.len())))
        .help("lab-forms-help")
}

fn describe_forms(
    (progress, screens, shape): (Res<Progress>, Res<Screens>, Res<Orientation>),
    mut examples: Local<Vec<Vec<Tile>>>,
) -> Menu {
    let forms = Form::built_in();
    if examples.is_empty() {
        let fields = forms.iter().map(|form| form.example(&Rules::classic()));
        examples.extend(fields.map(|field| Layout::Puyo(PuyoLayout { field, ..default() }).tiles()));
    }
    let is_fired = |form: &Form| progress.solved.contains(&form.id);
    let item = |form: &'static Form| {
        let label = Phrase::new(if is_fired(form) { "lab-drill-done" } else { "lab-drill-to-do" });
        Item::button(label.arg("name", words::form_name(form)), act::queue(Open(Source::of_form(form))))
            .value(words::form_goal(form))
            .help(words::form_about(form))
    };
    let first = forms.iter().position(|form| !is_fired(form)).unwrap_or(0);
    let example = examples.get(screens.focus().unwrap_or(first)).cloned().unwrap_or_default();
    Menu::new("lab-forms").items(forms.iter().map(item)).focus_first(first).aside(thumbnail::aside(
        Style::Puyo,
        example,
        *shape,
    ))
}

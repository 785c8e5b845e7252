use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_rules::{Rules, Style, aim::Targeting, text::excerpt};

use crate::{MAX_SEATS, MatchSetup, ModInfo, Mode, SeatSetup, SetupError};

/// The modes and mods of this build.
#[derive(Resource, Clone, Debug)]
pub struct Catalog {
    modes: Vec<Mode>,
    mods: Vec<ModInfo>,
}

impl Default for Catalog {
    fn default() -> Self {
        Self { modes: vec![Mode { seats: 1..=MAX_SEATS, ..Mode::versus(Mode::VERSUS) }], mods: Vec::new() }
    }
}

impl Catalog {
    /// Every mode, in the order of registration.
    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    /// Every mod, in the order of registration.
    pub fn mods(&self) -> &[ModInfo] {
        &self.mods
    }

    /// The mods that only the player turns on: no mode does, and they are not always on.
    pub fn optional_mods(&self) -> impl Iterator<Item = &ModInfo> {
        let implied = |info: &ModInfo| self.modes.iter().any(|mode| mode.mods.contains(&info.name));
        self.mods.iter().filter(move |info| !info.always_on && !implied(info))
    }

    /// The mode of this name.
    pub fn mode(&self, name: &str) -> Result<&Mode, SetupError> {
        self.modes.iter().find(|mode| mode.name == name).ok_or_else(|| SetupError::UnknownMode {
            name: excerpt(name),
            known: list(self.modes.iter().map(|mode| mode.name)),
        })
    }

    /// The mod of this name.
    pub fn mod_info(&self, name: &str) -> Result<&ModInfo, SetupError> {
        self.mods.iter().find(|info| info.name == name).ok_or_else(|| SetupError::UnknownMod {
            name: excerpt(name),
            known: list(self.mods.iter().map(|info| info.name)),
        })
    }

    /// Checks that these seats can play `mode` with `mods`, and fills in their default options.
    pub(super) fn fit_seats(
        mode: &Mode,
        mods: &[&ModInfo],
        rules: &Rules,
        seats: &mut [SeatSetup],
    ) -> Result<(), SetupError> {
        if !mode.seats.contains(&seats.len()) {
            let (fewest, most) = (mode.seats.start(), mode.seats.end());
            let allowed = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            return Err(SetupError::SeatCount { mode: mode.name, allowed, found: seats.len() });
        }
        for (number, seat) in (1..).zip(&mut *seats) {
            if mods.iter().any(|info| info.both_styles) {
                seat.take_both_styles();
            }
            for style in seat.styles() {
                check_style(mode.name, mode.styles, style)?;
                mods.iter().try_for_each(|info| check_style(info.name, info.styles, style))?;
            }
            fit_seat(mods, rules, seat).map_err(|problem| SetupError::Seat { number, problem })?;
        }
        check_opponents(rules, seats)
    }
}

fn check_opponents(rules: &Rules, seats: &[SeatSetup]) -> Result<(), SetupError> {
    let [first, others @ ..] = seats else { return Ok(()) };
    if !others.is_empty() && first.team.is_some() && others.iter().all(|seat| seat.team == first.team) {
        return Err(SetupError::OneTeam);
    }
    let is_mixed = others.iter().any(|seat| seat.style != first.style);
    if rules.versus.targeting == Targeting::Everyone && seats.len() > 2 && is_mixed {
        return Err(SetupError::EveryoneInMixedStyles);
    }
    Ok(())
}

/// `classic`, with the keys of these mods at their defaults.
pub(super) fn base_rules(mods: &[&ModInfo]) -> Rules {
    let mut rules = Rules::classic();
    for (key, default) in mods.iter().flat_map(|info| info.keys.iter().cloned()) {
        rules.declare(key, default);
    }
    rules
}

fn check_style(name: &'static str, allowed: &[Style], style: Style) -> Result<(), SetupError> {
    if allowed.contains(&style) { Ok(()) } else { Err(SetupError::Style { name, style }) }
}

fn fit_seat(mods: &[&ModInfo], rules: &Rules, seat: &mut SeatSetup) -> Result<(), String> {
    if let Some(rate) = seat.rate {
        rules.clone().assign(&format!("jammer.rate={rate}")).map_err(|error| error.problem)?;
    }
    let options = || mods.iter().flat_map(|info| &info.seat_options);
    for (name, choice) in &seat.options {
        let option = options().find(|option| option.name == name).ok_or_else(|| {
            format!(
                "unknown option `{}`; the options are {}",
                excerpt(name),
                list(options().map(|option| option.name))
            )
        })?;
        if !option.choices.contains(&choice.as_str()) {
            return Err(format!(
                "`{name}` must be one of {}, not `{}`",
                option.choices.join(", "),
                excerpt(choice)
            ));
        }
    }
    for option in options() {
        seat.options
            .entry(option.name.into())
            .or_insert_with(|| option.choices.first().copied().unwrap_or_default().into());
    }
    Ok(())
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// Adds to the [`Catalog`]. An entry replaces an earlier one of the same name.
pub trait CatalogAppExt {
    /// Offers a mode in the menus and as `--mode`.
    fn add_mode(&mut self, mode: Mode) -> &mut Self;

    /// Offers a mod as `--mod`, and lets replays and peers name it.
    fn add_mod(&mut self, info: ModInfo) -> &mut Self;
}

impl CatalogAppExt for App {
    fn add_mode(&mut self, mode: Mode) -> &mut Self {
        let mut catalog = self.world_mut().get_resource_or_init::<Catalog>();
        catalog.modes.retain(|known| known.name != mode.name);
        catalog.modes.push(mode);
        self
    }

    fn add_mod(&mut self, info: ModInfo) -> &mut Self {
        let mut catalog = self.world_mut().get_resource_or_init::<Catalog>();
        catalog.mods.retain(|known| known.name != info.name);
        catalog.mods.push(info);
        self
    }
}

/// A run condition: there is a round, and it has this mod on.
pub fn mod_is_on(name: &'static str) -> impl FnMut(Option<Res<MatchSetup>>) -> bool + Clone {
    move |setup| setup.is_some_and(|setup| setup.has_mod(name))
}

/// A run condition: there is a round, and it is of this mode.
pub fn mode_is(name: &'static str) -> impl FnMut(Option<Res<MatchSetup>>) -> bool + Clone {
    move |setup| setup.is_some_and(|setup| setup.mode == name)
}

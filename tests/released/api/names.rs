//! Every public name of the first release, with its signature, fields, variants and common traits.
//!
//! This was listed from that release's documentation, and only has to compile. Never change a line of it
//! to make it do so: a mod that has the line would break. What is generic is in `generics.rs`.

use super::*;

fn chainfall() {
    {
        use chainfall::{prelude, run};
    }
    {
        use chainfall::prelude::{
            Align, AllClearBonus, Allowed, Attack, AttackLedger, Award, Board, BoardEvent, BoardMessage,
            BoardPlace, Boards, Caption, Catalog, CatalogAppExt, Cause, ClearingRows, Clock, CorePlugin,
            DespawnWithScreen, Digest, Edit, Effect, EliminationPlugin, EliminationSystems, Ending, Game,
            GameStarted, GameplayPlugins, Gravity, GravityPlugin, GravitySystems, HeldButtons, History,
            HoldSlot, Hud, HudPlugin, HudSystems, InputPlugin, InputSystems, Item, JammerPlugin, JammerRate,
            JammerSystems, Layer, Locale, Locked, Mark, MatchRequest, MatchSetup, Menu, MenuInput, MenuLock,
            MenuSound, MenuSystems, MinoField, MinoPiece, MinoQueue, MinoStreak, ModId, ModInfo, Mode,
            Outcome, Painter, PanelAppExt, PanelSection, Pen, Phase, Phrase, Picture, Place, PlaySound,
            PuyoChain, PuyoFall, PuyoField, PuyoPair, PuyoQueue, Ranking, Readout, ReadoutValue, Readouts,
            Report, ResultLine, Round, RoundEnded, Rules, Sample, Saved, SavedSetup, Score, ScoringPlugin,
            ScoringSystems, Screens, SeatOption, SeatSetup, SetupError, Snapshot, SnapshotAppExt, Stage,
            StartRound, StateValue, StoreAppExt, Style, Tally, Target, TestRig, TickActions, TickEvents,
            TickSystems, Tile, Toast, Tray, TrayIcon, UiAppExt, Value, ViewSystems, bevy, bevy_ecs,
            board_table, clear_round, digest, egui, headless_app, inspect, mod_is_on, mode_is, on_screen,
            rules, start_round, state_hash, step, theme, unregistered_components,
        };
    }
}

fn chainfall_app() {
    {
        use chainfall_app::{HeadlessPlugins, WindowPlugins, prelude, run};
    }
    {
        use chainfall_app::prelude::{
            Align, AllClearBonus, Allowed, Attack, AttackLedger, Award, Board, BoardEvent, BoardMessage,
            BoardPlace, Boards, Caption, Catalog, CatalogAppExt, Cause, ClearingRows, Clock, CorePlugin,
            DespawnWithScreen, Digest, Edit, Effect, EliminationPlugin, EliminationSystems, Ending, Game,
            GameStarted, GameplayPlugins, Gravity, GravityPlugin, GravitySystems, HeldButtons, History,
            HoldSlot, Hud, HudPlugin, HudSystems, InputPlugin, InputSystems, Item, JammerPlugin, JammerRate,
            JammerSystems, Layer, Locale, Locked, Mark, MatchRequest, MatchSetup, Menu, MenuInput, MenuLock,
            MenuSound, MenuSystems, MinoField, MinoPiece, MinoQueue, MinoStreak, ModId, ModInfo, Mode,
            Outcome, Painter, PanelAppExt, PanelSection, Pen, Phase, Phrase, Picture, Place, PlaySound,
            PuyoChain, PuyoFall, PuyoField, PuyoPair, PuyoQueue, Ranking, Readout, ReadoutValue, Readouts,
            Report, ResultLine, Round, RoundEnded, Rules, Sample, Saved, SavedSetup, Score, ScoringPlugin,
            ScoringSystems, Screens, SeatOption, SeatSetup, SetupError, Snapshot, SnapshotAppExt, Stage,
            StartRound, StateValue, StoreAppExt, Style, Tally, Target, TestRig, TickActions, TickEvents,
            TickSystems, Tile, Toast, Tray, TrayIcon, UiAppExt, Value, ViewSystems, bevy, bevy_ecs,
            board_table, clear_round, digest, egui, headless_app, inspect, mod_is_on, mode_is, on_screen,
            rules, start_round, state_hash, step, theme, unregistered_components,
        };
    }
    let app::prelude::TestRig { app: _, request: _, .. } = any();
    let _: &chainfall_core::MatchRequest = &any::<app::prelude::TestRig>().request;
    let _: app::prelude::TestRig =
        app::prelude::TestRig::with_mod(any::<app::prelude::TestRig>(), any::<&str>());
    let _: app::prelude::TestRig =
        app::prelude::TestRig::with_mode(any::<app::prelude::TestRig>(), any::<&str>());
    let _: app::prelude::TestRig =
        app::prelude::TestRig::with_rule(any::<app::prelude::TestRig>(), any::<&str>());
    _ = app::prelude::TestRig::scenario(any::<&mut app::prelude::TestRig>(), any::<&str>());
    _ = app::prelude::TestRig::play(any::<&mut app::prelude::TestRig>(), any::<&[&str]>());
    _ = app::prelude::TestRig::check_rollback(any::<&mut app::prelude::TestRig>());
    has!(app::HeadlessPlugins: Send + Sync);
    has!(app::WindowPlugins: Send + Sync);
}

fn chainfall_art() {
    {
        use chainfall_art::{
            Atlas, Links, Mark, Mood, Picture, Region, Rgb, Skin, Tile, TrayIcon, background, cabinet,
            lettering, skin, text_width,
        };
    }
    {
        use chainfall_art::cabinet::{FOOT, GLOW, GROOVE, HEAD, LIP, RAIL, TRAY, cabinet, panel};
    }
    {
        use chainfall_art::skin::{
            BUNDLED, Background, BoardColours, Finish, ImageFiles, MINO_SHEET, MinoColours, PUYO_SHEET,
            PuyoColours, Scenery, Sheets, Skin, SkinError,
        };
    }
    let _: f32 = art::cabinet::RAIL;
    let _: f32 = art::cabinet::GROOVE;
    let _: f32 = art::cabinet::HEAD;
    let _: f32 = art::cabinet::TRAY;
    let _: f32 = art::cabinet::FOOT;
    let _: f32 = art::cabinet::LIP;
    let _: f32 = art::cabinet::GLOW;
    let _: (art::Picture, u32) = art::cabinet::cabinet(
        any::<(u32, u32)>(),
        any::<u32>(),
        any::<f32>(),
        any::<art::Rgb>(),
        any::<art::Rgb>(),
    );
    let _: art::Picture = art::cabinet::panel(
        any::<(u32, u32)>(),
        any::<u32>(),
        any::<u32>(),
        any::<art::Rgb>(),
        any::<art::Rgb>(),
    );
    let _: [(&str, &str); 3] = art::skin::BUNDLED;
    let art::skin::Skin {
        finish: _, puyo: _, mino: _, board: _, background: _, images: _, sheets: _, ..
    } = any();
    let _: &art::skin::Finish = &any::<art::skin::Skin>().finish;
    let _: &art::skin::PuyoColours = &any::<art::skin::Skin>().puyo;
    let _: &art::skin::MinoColours = &any::<art::skin::Skin>().mino;
    let _: &art::skin::BoardColours = &any::<art::skin::Skin>().board;
    let _: &art::skin::Background = &any::<art::skin::Skin>().background;
    let _: &art::skin::ImageFiles = &any::<art::skin::Skin>().images;
    let _: &art::skin::Sheets = &any::<art::skin::Skin>().sheets;
    let _: Result<art::skin::Skin, art::skin::SkinError> = art::skin::Skin::from_toml(any::<&str>());
    has!(art::skin::Skin: Clone + Debug + Default + PartialEq + Send + Sync);
    match any() {
        art::skin::SkinError::Line { line: _, text: _, reason: _ }
        | art::skin::SkinError::SheetSize { width: _, height: _, columns: _, rows: _ } => {}
        _ => {}
    }
    has!(art::skin::SkinError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    let art::skin::Background { top: _, middle: _, horizon: _, glow: _, land: _, scenery: _, .. } = any();
    let _: &art::Rgb = &any::<art::skin::Background>().top;
    let _: &art::Rgb = &any::<art::skin::Background>().middle;
    let _: &art::Rgb = &any::<art::skin::Background>().horizon;
    let _: &art::Rgb = &any::<art::skin::Background>().glow;
    let _: &art::Rgb = &any::<art::skin::Background>().land;
    let _: &art::skin::Scenery = &any::<art::skin::Background>().scenery;
    has!(art::skin::Background: Clone + Copy + Debug + Default + PartialEq + Send + Sync);
    let art::skin::BoardColours { field: _, seat1: _, seat2: _, seat3: _, seat4: _, .. } = any();
    let _: &art::Rgb = &any::<art::skin::BoardColours>().field;
    let _: &art::Rgb = &any::<art::skin::BoardColours>().seat1;
    let _: &art::Rgb = &any::<art::skin::BoardColours>().seat2;
    let _: &art::Rgb = &any::<art::skin::BoardColours>().seat3;
    let _: &art::Rgb = &any::<art::skin::BoardColours>().seat4;
    let _: art::Rgb = art::skin::BoardColours::seat(any::<&art::skin::BoardColours>(), any::<usize>());
    has!(art::skin::BoardColours: Clone + Copy + Debug + Default + PartialEq + Send + Sync);
    match any() {
        art::skin::Finish::Gloss | art::skin::Finish::Flat | art::skin::Finish::Neon => {}
        _ => {}
    }
    has!(art::skin::Finish: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let art::skin::ImageFiles { puyos: _, minos: _, background: _, .. } = any();
    let _: &Option<String> = &any::<art::skin::ImageFiles>().puyos;
    let _: &Option<String> = &any::<art::skin::ImageFiles>().minos;
    let _: &Option<String> = &any::<art::skin::ImageFiles>().background;
    has!(art::skin::ImageFiles: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
    let art::skin::MinoColours { i: _, o: _, t: _, s: _, z: _, j: _, l: _, garbage: _, .. } = any();
    let _: &art::Rgb = &any::<art::skin::MinoColours>().i;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().o;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().t;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().s;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().z;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().j;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().l;
    let _: &art::Rgb = &any::<art::skin::MinoColours>().garbage;
    let _: art::Rgb =
        art::skin::MinoColours::of(any::<&art::skin::MinoColours>(), any::<rules::mino::Piece>());
    has!(art::skin::MinoColours: Clone + Copy + Debug + Default + PartialEq + Send + Sync);
    let art::skin::PuyoColours { red: _, green: _, blue: _, yellow: _, purple: _, jammer: _, .. } = any();
    let _: &art::Rgb = &any::<art::skin::PuyoColours>().red;
    let _: &art::Rgb = &any::<art::skin::PuyoColours>().green;
    let _: &art::Rgb = &any::<art::skin::PuyoColours>().blue;
    let _: &art::Rgb = &any::<art::skin::PuyoColours>().yellow;
    let _: &art::Rgb = &any::<art::skin::PuyoColours>().purple;
    let _: &art::Rgb = &any::<art::skin::PuyoColours>().jammer;
    let _: art::Rgb =
        art::skin::PuyoColours::of(any::<&art::skin::PuyoColours>(), any::<rules::puyo::Colour>());
    has!(art::skin::PuyoColours: Clone + Copy + Debug + Default + PartialEq + Send + Sync);
    match any() {
        art::skin::Scenery::Aurora | art::skin::Scenery::Sunset | art::skin::Scenery::Plain => {}
        _ => {}
    }
    has!(art::skin::Scenery: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let _: (u32, u32) = art::skin::MINO_SHEET;
    let _: (u32, u32) = art::skin::PUYO_SHEET;
    let _: Result<(), art::skin::SkinError> =
        art::skin::Sheets::set_puyos(any::<&mut art::skin::Sheets>(), any::<art::Picture>());
    let _: Result<(), art::skin::SkinError> =
        art::skin::Sheets::set_minos(any::<&mut art::skin::Sheets>(), any::<art::Picture>());
    art::skin::Sheets::set_background(any::<&mut art::skin::Sheets>(), any::<art::Picture>());
    let _: Option<&art::Picture> = art::skin::Sheets::background(any::<&art::skin::Sheets>());
    has!(art::skin::Sheets: Clone + Debug + Default + PartialEq + Send + Sync);
    let art::Atlas { picture: _, regions: _, .. } = any();
    let _: &art::Picture = &any::<art::Atlas>().picture;
    let _: art::Atlas = art::Atlas::paint(any::<u32>(), any::<u32>(), any::<&art::skin::Skin>());
    has!(art::Atlas: Clone + Debug + Send + Sync);
    let art::Region { x: _, y: _, size: _ } = any();
    let _: &u32 = &any::<art::Region>().x;
    let _: &u32 = &any::<art::Region>().y;
    let _: &u32 = &any::<art::Region>().size;
    has!(art::Region: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let art::Rgb { 0: _ } = any();
    let _: &[f32; 3] = &any::<art::Rgb>().0;
    let _: art::Rgb = art::Rgb::WHITE;
    let _: art::Rgb = art::Rgb::INK;
    let _: art::Rgb = art::Rgb::hex(any::<u32>());
    let _: [u8; 3] = art::Rgb::bytes(any::<art::Rgb>());
    let _: art::Rgb = art::Rgb::mix(any::<art::Rgb>(), any::<art::Rgb>(), any::<f32>());
    let _: art::Rgb = art::Rgb::lighter(any::<art::Rgb>(), any::<f32>());
    let _: art::Rgb = art::Rgb::deeper(any::<art::Rgb>(), any::<f32>());
    has!(art::Rgb: Clone + Copy + Debug + PartialEq + Send + Sync);
    match any() {
        art::TrayIcon::Bead
        | art::TrayIcon::Bubble
        | art::TrayIcon::Rock
        | art::TrayIcon::Star
        | art::TrayIcon::Moon
        | art::TrayIcon::Crown
        | art::TrayIcon::Comet => {}
    }
    let _: [art::TrayIcon; 7] = art::TrayIcon::ALL;
    has!(art::TrayIcon: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    let _: Option<art::Picture> =
        art::lettering(any::<&str>(), any::<&[u8]>(), any::<u32>(), any::<u32>(), any::<art::Rgb>());
    let _: f32 = art::text_width(any::<&str>(), any::<&[u8]>());
    match any() {
        art::Mark::Solid
        | art::Mark::Block
        | art::Mark::Dot
        | art::Mark::Ring
        | art::Mark::Glow
        | art::Mark::Spark
        | art::Mark::Star
        | art::Mark::Cross
        | art::Mark::Fade
        | art::Mark::Arrow
        | art::Mark::Warning => {}
        _ => {}
    }
    has!(art::Mark: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    let _: art::Picture = art::Picture::clear(any::<u32>(), any::<u32>());
    let _: Option<art::Picture> = art::Picture::from_rgba(any::<u32>(), any::<u32>(), any::<&[u8]>());
    let _: (u32, u32) = art::Picture::size(any::<&art::Picture>());
    let _: &[u8] = art::Picture::rgba(any::<&art::Picture>());
    let _: [u8; 4] = art::Picture::pixel(any::<&art::Picture>(), any::<u32>(), any::<u32>());
    art::Picture::paste(
        any::<&mut art::Picture>(),
        any::<&art::Picture>(),
        any::<u32>(),
        any::<u32>(),
        any::<u32>(),
    );
    let _: art::Picture = art::Picture::under(any::<&art::Picture>(), any::<&art::Picture>());
    has!(art::Picture: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: art::Links = art::Links::NONE;
    _ = art::Links::all();
    has!(art::Links: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync);
    match any() {
        art::Mood::Calm | art::Mood::Blinking | art::Mood::Startled => {}
        _ => {}
    }
    has!(art::Mood: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    let _: art::Picture = art::background(any::<u32>(), any::<u32>(), any::<&art::skin::Background>());
    match any() {
        art::Tile::Body { 0: _, 1: _ }
        | art::Tile::Face { 0: _, 1: _ }
        | art::Tile::Puyo { 0: _ }
        | art::Tile::Silhouette { 0: _, 1: _ }
        | art::Tile::Halo { 0: _ }
        | art::Tile::Droplet { 0: _ }
        | art::Tile::Jammer
        | art::Tile::Mino { 0: _ }
        | art::Tile::Garbage
        | art::Tile::Ghost
        | art::Tile::Icon { 0: _ }
        | art::Tile::Mark { 0: _ } => {}
        _ => {}
    }
    let _: f32 = art::Tile::HALO;
    _ = art::Tile::all();
    let _: Option<art::Tile> = art::Tile::of_mino_cell(any::<rules::mino::Cell>());
    let _: art::Picture = art::Tile::paint(any::<art::Tile>(), any::<u32>(), any::<&art::skin::Skin>());
    let _: Option<(u32, u32)> = art::Tile::place_in_sheet(any::<art::Tile>());
    has!(art::Tile: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
}

fn chainfall_bot() {
    {
        use chainfall_bot::{BoardSight, Bot, Level, MinoSight, Play, PuyoSight, Sight, Temper, mino, puyo};
    }
    {
        use chainfall_bot::mino::{
            Advice, Budget, MinoBot, Pilot, Position, Step, advise, suggest, training,
        };
    }
    {
        use chainfall_bot::mino::training::{
            FEATURES, HIDDEN, LINE, Network, PLANS, Practice, RIVALS, Sample, WEIGHT_ONE, play_alone,
        };
    }
    {
        use chainfall_bot::puyo::{
            Advice, Budget, Outlook, PuyoBot, Trigger, advise, longest_chain, reachable, tuning,
        };
    }
    {
        use chainfall_bot::puyo::tuning::{Climb, Weights, chains_by_pair, retuned};
    }
    let _: usize = bot::mino::training::FEATURES;
    let _: usize = bot::mino::training::HIDDEN;
    let _: i32 = bot::mino::training::LINE;
    let _: &'static bot::mino::training::Network = bot::mino::training::Network::built_in();
    let _: Option<bot::mino::training::Network> = bot::mino::training::Network::from_bytes(any::<&[u8]>());
    has!(bot::mino::training::Network: Send + Sync);
    let _: usize = bot::mino::training::PLANS;
    let _: i32 = bot::mino::training::WEIGHT_ONE;
    let _: usize = bot::mino::training::RIVALS;
    let bot::mino::training::Sample { views: _, value: _ } = any();
    let _: &[Vec<u16>; 2] = &any::<bot::mino::training::Sample>().views;
    let _: &i32 = &any::<bot::mino::training::Sample>().value;
    has!(bot::mino::training::Sample: Clone + Default + Send + Sync);
    let bot::mino::training::Practice { losses: _, .. } = any();
    let _: &u32 = &any::<bot::mino::training::Practice>().losses;
    let _: bot::mino::training::Practice =
        bot::mino::training::Practice::new(any::<Option<rules::Style>>(), any::<u64>());
    let _: usize = bot::mino::training::Practice::plan(any::<&bot::mino::training::Practice>());
    let _: [bot::mino::training::Sample; 3] = bot::mino::training::Practice::lesson(
        any::<&mut bot::mino::training::Practice>(),
        any::<&bot::mino::training::Network>(),
        any::<usize>(),
    );
    has!(bot::mino::training::Practice: Send + Sync);
    let _: (u32, u32, u64) = bot::mino::training::play_alone(
        any::<&bot::mino::training::Network>(),
        any::<u64>(),
        any::<usize>(),
        any::<usize>(),
    );
    let bot::mino::Advice { step: _, then: _, value: _, loses: _, .. } = any();
    let _: &bot::mino::Step = &any::<bot::mino::Advice>().step;
    let _: &Vec<bot::mino::Step> = &any::<bot::mino::Advice>().then;
    let _: &i32 = &any::<bot::mino::Advice>().value;
    let _: &bool = &any::<bot::mino::Advice>().loses;
    let _: Option<(usize, bot::mino::Step)> = bot::mino::Advice::best_clear(any::<&bot::mino::Advice>());
    has!(bot::mino::Advice: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        bot::mino::Budget::Quick | bot::mino::Budget::Normal | bot::mino::Budget::Deep => {}
        _ => {}
    }
    has!(bot::mino::Budget: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let bot::mino::Step { hold: _, landing: _, clear: _, attack: _, .. } = any();
    let _: &bool = &any::<bot::mino::Step>().hold;
    let _: &rules::mino::Landing = &any::<bot::mino::Step>().landing;
    let _: &rules::mino::Clear = &any::<bot::mino::Step>().clear;
    let _: &u32 = &any::<bot::mino::Step>().attack;
    has!(bot::mino::Step: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let _: Vec<bot::mino::Advice> = bot::mino::advise(
        any::<&bot::mino::Position>(),
        any::<&rules::ruleset::Rules>(),
        any::<bot::mino::Budget>(),
    );
    let _: (Vec<bot::mino::Advice>, u64) = bot::mino::suggest(
        any::<&bot::mino::Position>(),
        any::<&rules::ruleset::Rules>(),
        any::<bot::Level>(),
    );
    let _: bot::mino::MinoBot = bot::mino::MinoBot::new(any::<bot::Temper>());
    let _: bot::mino::MinoBot = bot::mino::MinoBot::with_search(
        any::<bot::mino::MinoBot>(),
        any::<&'static bot::mino::training::Network>(),
        any::<Option<usize>>(),
    );
    has!(bot::mino::MinoBot: Send + Sync);
    let _: bot::mino::Pilot = bot::mino::Pilot::with_tap_gap(any::<u32>());
    bot::mino::Pilot::aim(
        any::<&mut bot::mino::Pilot>(),
        any::<&bot::Sight>(),
        any::<rules::mino::Landing>(),
    );
    bot::mino::Pilot::aim_near(
        any::<&mut bot::mino::Pilot>(),
        any::<&bot::Sight>(),
        any::<rules::mino::Landing>(),
    );
    let _: bool = bot::mino::Pilot::needs_goal(any::<&bot::mino::Pilot>(), any::<&bot::Sight>());
    let _: rules::Buttons = bot::mino::Pilot::buttons(any::<&mut bot::mino::Pilot>(), any::<&bot::Sight>());
    has!(bot::mino::Pilot: Debug + Default + Send + Sync);
    let bot::mino::Position {
        stack: _,
        pieces: _,
        bag: _,
        held: _,
        can_hold: _,
        streak: _,
        opponent: _,
        incoming: _,
        gauge: _,
        opponent_room: _,
        ..
    } = any();
    let _: &rules::mino::Stack = &any::<bot::mino::Position>().stack;
    let _: &Vec<rules::mino::Piece> = &any::<bot::mino::Position>().pieces;
    let _: &Vec<rules::mino::Piece> = &any::<bot::mino::Position>().bag;
    let _: &Option<rules::mino::Piece> = &any::<bot::mino::Position>().held;
    let _: &bool = &any::<bot::mino::Position>().can_hold;
    let _: &rules::mino::Streak = &any::<bot::mino::Position>().streak;
    let _: &Option<rules::Style> = &any::<bot::mino::Position>().opponent;
    let _: &Vec<rules::tray::Incoming> = &any::<bot::mino::Position>().incoming;
    let _: &u32 = &any::<bot::mino::Position>().gauge;
    let _: &Option<u32> = &any::<bot::mino::Position>().opponent_room;
    let _: bot::mino::Position =
        bot::mino::Position::new(any::<rules::mino::Stack>(), any::<Vec<rules::mino::Piece>>());
    let _: Option<bot::mino::Position> = bot::mino::Position::from_sight(any::<&bot::Sight>());
    has!(bot::mino::Position: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
    let bot::puyo::tuning::Climb { rounds: _, step: _, seed: _, whole_games: _, .. } = any();
    let _: &u32 = &any::<bot::puyo::tuning::Climb>().rounds;
    let _: &f64 = &any::<bot::puyo::tuning::Climb>().step;
    let _: &u64 = &any::<bot::puyo::tuning::Climb>().seed;
    let _: &bool = &any::<bot::puyo::tuning::Climb>().whole_games;
    let _: bot::puyo::tuning::Climb = bot::puyo::tuning::Climb::new(any::<u32>(), any::<f64>(), any::<u64>());
    has!(bot::puyo::tuning::Climb: Clone + Copy + Debug + Send + Sync);
    let _: bot::puyo::PuyoBot = bot::puyo::tuning::retuned(
        any::<bot::puyo::PuyoBot>(),
        any::<bot::puyo::tuning::Weights>(),
        any::<Option<bot::puyo::Budget>>(),
    );
    let _: Vec<u32> = bot::puyo::tuning::chains_by_pair(
        any::<&rules::puyo::Field>(),
        any::<&[rules::puyo::Pair]>(),
        any::<&rules::ruleset::Rules>(),
        any::<&bot::puyo::tuning::Weights>(),
        any::<u32>(),
    );
    let _: Vec<(&'static str, &mut [i16])> =
        bot::puyo::tuning::Weights::entries(any::<&mut bot::puyo::tuning::Weights>());
    let _: bot::puyo::tuning::Weights = bot::puyo::tuning::Weights::against(any::<Option<rules::Style>>());
    let _: Result<(), String> =
        bot::puyo::tuning::Weights::apply(any::<&mut bot::puyo::tuning::Weights>(), any::<&str>());
    has!(bot::puyo::tuning::Weights: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Sync);
    let bot::puyo::Advice { position: _, field: _, value: _, fires: _, sure: _, likely: _, loses: _, .. } =
        any();
    let _: &rules::puyo::Position = &any::<bot::puyo::Advice>().position;
    let _: &rules::puyo::Field = &any::<bot::puyo::Advice>().field;
    let _: &u32 = &any::<bot::puyo::Advice>().value;
    let _: &rules::puyo::Chain = &any::<bot::puyo::Advice>().fires;
    let _: &Option<bot::puyo::Outlook> = &any::<bot::puyo::Advice>().sure;
    let _: &Option<bot::puyo::Outlook> = &any::<bot::puyo::Advice>().likely;
    let _: &bool = &any::<bot::puyo::Advice>().loses;
    has!(bot::puyo::Advice: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let _: Vec<bot::puyo::Advice> = bot::puyo::advise(
        any::<&rules::puyo::Field>(),
        any::<&[rules::puyo::Pair]>(),
        any::<&rules::ruleset::Rules>(),
        any::<bot::puyo::Budget>(),
    );
    let _: Vec<rules::puyo::Position> = bot::puyo::reachable(
        any::<&rules::puyo::Field>(),
        any::<rules::puyo::Pair>(),
        any::<&rules::ruleset::Rules>(),
    );
    let _: bot::puyo::PuyoBot = bot::puyo::PuyoBot::new(any::<bot::Temper>());
    has!(bot::puyo::PuyoBot: Send + Sync);
    let bot::puyo::Budget { futures: _, width: _, depth: _, .. } = any();
    let _: &u32 = &any::<bot::puyo::Budget>().futures;
    let _: &u32 = &any::<bot::puyo::Budget>().width;
    let _: &u32 = &any::<bot::puyo::Budget>().depth;
    let _: bot::puyo::Budget = bot::puyo::Budget::QUICK;
    let _: bot::puyo::Budget = bot::puyo::Budget::NORMAL;
    let _: bot::puyo::Budget = bot::puyo::Budget::DEEP;
    let _: bot::puyo::Budget = bot::puyo::Budget::new(any::<u32>(), any::<u32>(), any::<u32>());
    has!(bot::puyo::Budget: Clone + Copy + Debug + Eq + FromStr + PartialEq + Send + Sync);
    let bot::puyo::Outlook { links: _, points: _, pairs: _, .. } = any();
    let _: &u32 = &any::<bot::puyo::Outlook>().links;
    let _: &u32 = &any::<bot::puyo::Outlook>().points;
    let _: &u32 = &any::<bot::puyo::Outlook>().pairs;
    has!(bot::puyo::Outlook: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let bot::puyo::Trigger { column: _, colour: _, puyos: _, chain: _, .. } = any();
    let _: &usize = &any::<bot::puyo::Trigger>().column;
    let _: &rules::puyo::Colour = &any::<bot::puyo::Trigger>().colour;
    let _: &u32 = &any::<bot::puyo::Trigger>().puyos;
    let _: &rules::puyo::Chain = &any::<bot::puyo::Trigger>().chain;
    has!(bot::puyo::Trigger: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let _: Option<bot::puyo::Trigger> =
        bot::puyo::longest_chain(any::<&rules::puyo::Field>(), any::<&rules::ruleset::Rules>());
    let _: [bot::Level; 5] = bot::Level::ALL;
    let _: bot::Level = bot::Level::MAX;
    let _: Option<bot::Level> = bot::Level::new(any::<u8>());
    let _: u8 = bot::Level::number(any::<bot::Level>());
    has!(bot::Level: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Sync);
    let bot::Temper { level: _, seed: _, paced: _, piece_limit: _, versus: _, .. } = any();
    let _: &bot::Level = &any::<bot::Temper>().level;
    let _: &u64 = &any::<bot::Temper>().seed;
    let _: &bool = &any::<bot::Temper>().paced;
    let _: &Option<u32> = &any::<bot::Temper>().piece_limit;
    let _: &bool = &any::<bot::Temper>().versus;
    let _: bot::Temper = bot::Temper::new(any::<bot::Level>(), any::<u64>());
    has!(bot::Temper: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let bot::BoardSight {
        play: _,
        pieces: _,
        tray: _,
        rate: _,
        rest: _,
        margin: _,
        stored: _,
        gravity: _,
        handling: _,
        hurried: _,
    } = any();
    let _: &bot::Play = &any::<bot::BoardSight>().play;
    let _: &u32 = &any::<bot::BoardSight>().pieces;
    let _: &rules::tray::Tray = &any::<bot::BoardSight>().tray;
    let _: &u32 = &any::<bot::BoardSight>().rate;
    let _: &u32 = &any::<bot::BoardSight>().rest;
    let _: &rules::jammer::Margin = &any::<bot::BoardSight>().margin;
    let _: &u64 = &any::<bot::BoardSight>().stored;
    let _: &Option<rules::FallSpeed> = &any::<bot::BoardSight>().gravity;
    let _: &rules::Handling = &any::<bot::BoardSight>().handling;
    let _: &bool = &any::<bot::BoardSight>().hurried;
    has!(bot::BoardSight: Clone + Debug + Send + Sync);
    let bot::MinoSight { field: _, moving: _, next: _, held: _, can_hold: _, streak: _ } = any();
    let _: &rules::mino::Field = &any::<bot::MinoSight>().field;
    let _: &Option<rules::mino::MovingPiece> = &any::<bot::MinoSight>().moving;
    let _: &Vec<rules::mino::Piece> = &any::<bot::MinoSight>().next;
    let _: &Option<rules::mino::Piece> = &any::<bot::MinoSight>().held;
    let _: &bool = &any::<bot::MinoSight>().can_hold;
    let _: &rules::mino::Streak = &any::<bot::MinoSight>().streak;
    has!(bot::MinoSight: Clone + Debug + Send + Sync);
    match any() {
        bot::Play::Puyo { 0: _ } | bot::Play::Mino { 0: _ } => {}
    }
    let _: rules::Style = bot::Play::style(any::<&bot::Play>());
    has!(bot::Play: Clone + Debug + Send + Sync);
    let bot::PuyoSight { field: _, moving: _, next: _, links: _, popping: _, all_clear: _ } = any();
    let _: &rules::puyo::Field = &any::<bot::PuyoSight>().field;
    let _: &Option<rules::puyo::MovingPair> = &any::<bot::PuyoSight>().moving;
    let _: &Vec<rules::puyo::Pair> = &any::<bot::PuyoSight>().next;
    let _: &u32 = &any::<bot::PuyoSight>().links;
    let _: &bool = &any::<bot::PuyoSight>().popping;
    let _: &bool = &any::<bot::PuyoSight>().all_clear;
    has!(bot::PuyoSight: Clone + Debug + Send + Sync);
    let bot::Sight { rules: _, ticks: _, own: _, opponent: _ } = any();
    let _: &u64 = &any::<bot::Sight>().ticks;
    let _: &bot::BoardSight = &any::<bot::Sight>().own;
    let _: &Option<bot::BoardSight> = &any::<bot::Sight>().opponent;
    let _: rules::Style = bot::Sight::target_style(any::<&bot::Sight>());
    has!(bot::Sight: Clone + Debug + Send + Sync);
}

fn chainfall_coach() {
    {
        use chainfall_coach::{
            Cell, Drill, Hint, Layout, MinoLayout, Mistake, Move, Outcome, Page, PageError, Potential,
            Preview, Prospect, PuyoLayout, Situation, Solution, Tile, Turn, is_reached, review, solve,
        };
    }
    let coach::Drill { id: _, layout: _, goal: _, shape: _, .. } = any();
    let _: &String = &any::<coach::Drill>().id;
    let _: &coach::Layout = &any::<coach::Drill>().layout;
    let _: &formats::Goal = &any::<coach::Drill>().goal;
    let _: &Vec<coach::Tile> = &any::<coach::Drill>().shape;
    _ = coach::Drill::built_in(any::<rules::Style>());
    let _: bool = coach::Drill::is_guide(any::<&coach::Drill>());
    has!(coach::Drill: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: bool = coach::is_reached(any::<formats::Goal>(), any::<coach::Outcome>(), any::<&coach::Layout>());
    let coach::Hint { step: _, value: _, prospect: _, .. } = any();
    let _: &coach::Move = &any::<coach::Hint>().step;
    let _: &i64 = &any::<coach::Hint>().value;
    let _: &coach::Prospect = &any::<coach::Hint>().prospect;
    has!(coach::Hint: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        coach::Prospect::Chain { links: _, pairs: _ }
        | coach::Prospect::LikelyChain { links: _, pairs: _ }
        | coach::Prospect::Clear { clear: _, pieces: _ }
        | coach::Prospect::Builds
        | coach::Prospect::Loses => {}
    }
    has!(coach::Prospect: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let coach::Situation { layout: _, tray: _, streak: _, opponent: _, .. } = any();
    let _: &coach::Layout = &any::<coach::Situation>().layout;
    let _: &rules::tray::Tray = &any::<coach::Situation>().tray;
    let _: &rules::mino::Streak = &any::<coach::Situation>().streak;
    let _: &Option<rules::Style> = &any::<coach::Situation>().opponent;
    let _: coach::Situation = coach::Situation::new(any::<coach::Layout>());
    let _: Vec<coach::Hint> =
        coach::Situation::hints(any::<&coach::Situation>(), any::<usize>(), any::<&rules::ruleset::Rules>());
    has!(coach::Situation: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        coach::Cell::Puyo { 0: _ } | coach::Cell::Mino { 0: _ } => {}
    }
    let _: Vec<coach::Cell> = coach::Cell::all(any::<rules::Style>());
    let _: bool = coach::Cell::is_empty(any::<coach::Cell>());
    has!(coach::Cell: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    match any() {
        coach::Layout::Puyo { 0: _ } | coach::Layout::Mino { 0: _ } => {}
    }
    let _: coach::Layout = coach::Layout::empty(any::<rules::Style>());
    let _: rules::Style = coach::Layout::style(any::<&coach::Layout>());
    let _: usize = coach::Layout::pieces(any::<&coach::Layout>());
    let _: coach::Cell = coach::Layout::get(any::<&coach::Layout>(), any::<usize>(), any::<usize>());
    coach::Layout::paint(any::<&mut coach::Layout>(), any::<coach::Tile>());
    let _: Vec<coach::Tile> = coach::Layout::tiles(any::<&coach::Layout>());
    let _: coach::Outcome = coach::Layout::play(
        any::<&mut coach::Layout>(),
        any::<coach::Move>(),
        any::<&rules::ruleset::Rules>(),
    );
    let _: Vec<coach::Tile> = coach::Layout::tiles_of(any::<&coach::Layout>(), any::<coach::Move>());
    let _: bool = coach::Layout::needs_hold(any::<&coach::Layout>(), any::<coach::Move>());
    has!(coach::Layout: Clone + Debug + Eq + Hash + PartialEq + Send + Sync);
    let coach::MinoLayout { field: _, queue: _, held: _, hold_used: _ } = any();
    let _: &rules::mino::Field = &any::<coach::MinoLayout>().field;
    let _: &Vec<rules::mino::Piece> = &any::<coach::MinoLayout>().queue;
    let _: &Option<rules::mino::Piece> = &any::<coach::MinoLayout>().held;
    let _: &bool = &any::<coach::MinoLayout>().hold_used;
    has!(coach::MinoLayout: Clone + Debug + Default + Eq + Hash + PartialEq + Send + Sync);
    let coach::PuyoLayout { field: _, queue: _ } = any();
    let _: &rules::puyo::Field = &any::<coach::PuyoLayout>().field;
    let _: &Vec<rules::puyo::Pair> = &any::<coach::PuyoLayout>().queue;
    has!(coach::PuyoLayout: Clone + Debug + Default + Eq + Hash + PartialEq + Send + Sync);
    let coach::Tile { x: _, y: _, cell: _ } = any();
    let _: &usize = &any::<coach::Tile>().x;
    let _: &usize = &any::<coach::Tile>().y;
    let _: &coach::Cell = &any::<coach::Tile>().cell;
    has!(coach::Tile: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    let coach::Page { layout: _, conditions: _, shown: _, .. } = any();
    let _: &coach::Layout = &any::<coach::Page>().layout;
    let _: &formats::Scenario = &any::<coach::Page>().conditions;
    let _: &Option<coach::Move> = &any::<coach::Page>().shown;
    let _: coach::Page = coach::Page::new(any::<coach::Layout>());
    let _: Result<Vec<coach::Page>, coach::PageError> =
        coach::Page::read_all(any::<&str>(), any::<&rules::ruleset::Rules>());
    let _: formats::Scenario = coach::Page::to_scenario(any::<&coach::Page>());
    let _: Result<String, formats::ExportError> = coach::Page::to_shared(any::<&coach::Page>());
    has!(coach::Page: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        coach::PageError::Import { 0: _ } | coach::PageError::Scenario { 0: _, 1: _ } => {}
    }
    has!(coach::PageError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    match any() {
        coach::Move::Puyo { 0: _ } | coach::Move::Mino { 0: _ } => {}
    }
    has!(coach::Move: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    let coach::Outcome { cleared: _, spin: _, .. } = any();
    let _: &u32 = &any::<coach::Outcome>().cleared;
    let _: &rules::mino::Spin = &any::<coach::Outcome>().spin;
    let _: coach::Outcome = coach::Outcome::new(any::<u32>(), any::<rules::mino::Spin>());
    has!(coach::Outcome: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    match any() {
        coach::Potential::Loaded { 0: _ } | coach::Potential::Triggered { 0: _ } => {}
    }
    let _: Option<coach::Potential> =
        coach::Potential::of(any::<rules::puyo::Field>(), any::<&rules::ruleset::Rules>());
    has!(coach::Potential: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let coach::Preview { chain: _, first_pop: _, after: _, .. } = any();
    let _: &rules::puyo::Chain = &any::<coach::Preview>().chain;
    let _: &rules::puyo::Mask = &any::<coach::Preview>().first_pop;
    let _: &rules::puyo::Field = &any::<coach::Preview>().after;
    let _: coach::Preview = coach::Preview::of_drop(
        any::<rules::puyo::Field>(),
        any::<rules::puyo::Pair>(),
        any::<rules::puyo::Position>(),
        any::<&rules::ruleset::Rules>(),
    );
    has!(coach::Preview: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let coach::Mistake { turn: _, played: _, better: _, .. } = any();
    let _: &usize = &any::<coach::Mistake>().turn;
    let _: &coach::Hint = &any::<coach::Mistake>().played;
    let _: &coach::Hint = &any::<coach::Mistake>().better;
    let _: i64 = coach::Mistake::cost(any::<&coach::Mistake>());
    has!(coach::Mistake: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let coach::Turn { situation: _, played: _ } = any();
    let _: &coach::Situation = &any::<coach::Turn>().situation;
    let _: &coach::Move = &any::<coach::Turn>().played;
    has!(coach::Turn: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        coach::Solution::Found { 0: _ } | coach::Solution::Impossible | coach::Solution::Unknown => {}
    }
    has!(coach::Solution: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: coach::Solution = coach::solve(
        any::<&coach::Layout>(),
        any::<formats::Goal>(),
        any::<&[coach::Tile]>(),
        any::<&rules::ruleset::Rules>(),
    );
}

fn chainfall_controls() {
    {
        use chainfall_controls::{Control, ControlMessage, ControlsPlugin, KeyHint, KeyHints};
    }
    match any() {
        controls::Control::Play { 0: _ } | controls::Control::Pause | controls::Control::Retry => {}
        _ => {}
    }
    let _: ui::prelude::Phrase = controls::Control::label(any::<controls::Control>());
    has!(controls::Control: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    match any() {
        controls::ControlMessage::Pause | controls::ControlMessage::Retry => {}
        _ => {}
    }
    has!(controls::ControlMessage: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let controls::KeyHint { control: _, keys: _, .. } = any();
    let _: &controls::Control = &any::<controls::KeyHint>().control;
    let _: &Vec<String> = &any::<controls::KeyHint>().keys;
    has!(controls::KeyHint: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: &[controls::KeyHint] = controls::KeyHints::of(any::<&controls::KeyHints>(), any::<usize>());
    has!(controls::KeyHints: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    has!(controls::ControlsPlugin: Plugin + Send + Sync);
}

fn chainfall_core() {
    {
        use chainfall_core::{
            AllClearBonus, Attack, AttackLedger, Award, Board, BoardEvent, Boards, Caption, Catalog,
            CatalogAppExt, Cause, ClearingRows, Clock, CorePlugin, Digest, Edit, Ending, Gravity,
            HeldButtons, History, HoldSlot, Hud, JammerRate, Locked, MatchRequest, MatchSetup, MinoField,
            MinoPiece, MinoQueue, MinoStreak, ModId, ModInfo, Mode, Outcome, Phase, PuyoChain, PuyoFall,
            PuyoField, PuyoPair, PuyoQueue, Ranking, Readout, ReadoutValue, Readouts, Round, Sample,
            SavedSetup, Score, SeatOption, SeatSetup, SetupError, Snapshot, SnapshotAppExt, Stage,
            StartRound, StateValue, Tally, Target, TickActions, TickEvents, TickSystems, Tray, TrayIcon,
            clear_round, digest, inspect, mod_is_on, mode_is, start_round, state_hash, step,
            unregistered_components,
        };
    }
    let chainfall_core::AllClearBonus { 0: _ } = any();
    let _: &bool = &any::<chainfall_core::AllClearBonus>().0;
    has!(chainfall_core::AllClearBonus: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::AttackLedger { made: _, offset: _, sent: _, stored: _, lost: _, .. } = any();
    let _: &u64 = &any::<chainfall_core::AttackLedger>().made;
    let _: &u64 = &any::<chainfall_core::AttackLedger>().offset;
    let _: &u64 = &any::<chainfall_core::AttackLedger>().sent;
    let _: &u64 = &any::<chainfall_core::AttackLedger>().stored;
    let _: &u64 = &any::<chainfall_core::AttackLedger>().lost;
    has!(chainfall_core::AttackLedger: Clone + Component + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::JammerRate { initial: _, margin: _, in_force: _, rest: _, .. } = any();
    let _: &u32 = &any::<chainfall_core::JammerRate>().initial;
    let _: &rules::jammer::Margin = &any::<chainfall_core::JammerRate>().margin;
    let _: &u32 = &any::<chainfall_core::JammerRate>().in_force;
    let _: &u32 = &any::<chainfall_core::JammerRate>().rest;
    let _: rules::jammer::Conversion =
        chainfall_core::JammerRate::convert(any::<&mut chainfall_core::JammerRate>(), any::<u64>());
    has!(chainfall_core::JammerRate: Clone + Component + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Target { seat: _, style: _, .. } = any();
    let _: &Option<usize> = &any::<chainfall_core::Target>().seat;
    let _: &rules::Style = &any::<chainfall_core::Target>().style;
    has!(chainfall_core::Target: Clone + Component + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Tray { 0: _ } = any();
    let _: &rules::tray::Tray = &any::<chainfall_core::Tray>().0;
    has!(chainfall_core::Tray: Clone + Component + Debug + Default + Send + Serialize + Sync);
    match any() {
        chainfall_core::Caption::Chain { 0: _ }
        | chainfall_core::Caption::AllClear
        | chainfall_core::Caption::TSpin { 0: _, 1: _ }
        | chainfall_core::Caption::FourLines
        | chainfall_core::Caption::Ren { 0: _ }
        | chainfall_core::Caption::BackToBack
        | chainfall_core::Caption::PerfectClear => {}
        _ => {}
    }
    has!(chainfall_core::Caption: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::History { 0: _ } = any();
    let _: &Vec<chainfall_core::Sample> = &any::<chainfall_core::History>().0;
    has!(chainfall_core::History: Clone + Component + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::Hud {
        score: _,
        captions: _,
        caption_age: _,
        tray_total: _,
        tray_ready: _,
        tray_icons: _,
        danger: _,
        pieces_per_100_seconds: _,
        attack_per_10_minutes: _,
        last_award: _,
        last_attack: _,
        ..
    } = any();
    let _: &u32 = &any::<chainfall_core::Hud>().score;
    let _: &Vec<chainfall_core::Caption> = &any::<chainfall_core::Hud>().captions;
    let _: &u32 = &any::<chainfall_core::Hud>().caption_age;
    let _: &u64 = &any::<chainfall_core::Hud>().tray_total;
    let _: &u64 = &any::<chainfall_core::Hud>().tray_ready;
    let _: &Vec<chainfall_core::TrayIcon> = &any::<chainfall_core::Hud>().tray_icons;
    let _: &bool = &any::<chainfall_core::Hud>().danger;
    let _: &u64 = &any::<chainfall_core::Hud>().pieces_per_100_seconds;
    let _: &u64 = &any::<chainfall_core::Hud>().attack_per_10_minutes;
    let _: &Option<chainfall_core::Award> = &any::<chainfall_core::Hud>().last_award;
    let _: &Option<chainfall_core::Attack> = &any::<chainfall_core::Hud>().last_attack;
    let _: u32 = chainfall_core::Hud::CAPTION_TICKS;
    has!(chainfall_core::Hud: Clone + Component + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Readout { label: _, value: _, .. } = any();
    let _: &&'static str = &any::<chainfall_core::Readout>().label;
    let _: &chainfall_core::ReadoutValue = &any::<chainfall_core::Readout>().value;
    has!(chainfall_core::Readout: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        chainfall_core::ReadoutValue::Number { 0: _ }
        | chainfall_core::ReadoutValue::OutOf { 0: _, 1: _ }
        | chainfall_core::ReadoutValue::Meter { 0: _, 1: _ }
        | chainfall_core::ReadoutValue::Time { 0: _ } => {}
        _ => {}
    }
    has!(chainfall_core::ReadoutValue: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    chainfall_core::Readouts::show(
        any::<&mut chainfall_core::Readouts>(),
        any::<&'static str>(),
        any::<chainfall_core::ReadoutValue>(),
    );
    has!(chainfall_core::Readouts: Clone + Component + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::Sample { ticks: _, score: _, rate: _, attack: _, .. } = any();
    let _: &u64 = &any::<chainfall_core::Sample>().ticks;
    let _: &u32 = &any::<chainfall_core::Sample>().score;
    let _: &u32 = &any::<chainfall_core::Sample>().rate;
    let _: &u64 = &any::<chainfall_core::Sample>().attack;
    has!(chainfall_core::Sample: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::TrayIcon { worth: _, ready: _, .. } = any();
    let _: &u32 = &any::<chainfall_core::TrayIcon>().worth;
    let _: &bool = &any::<chainfall_core::TrayIcon>().ready;
    let _: [u32; 7] = chainfall_core::TrayIcon::WORTHS;
    let _: chainfall_core::TrayIcon = chainfall_core::TrayIcon::new(any::<u32>(), any::<bool>());
    has!(chainfall_core::TrayIcon: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::ClearingRows { 0: _ } = any();
    let _: &rules::mino::Rows = &any::<chainfall_core::ClearingRows>().0;
    has!(chainfall_core::ClearingRows: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::HoldSlot { piece: _, used: _, .. } = any();
    let _: &Option<rules::mino::Piece> = &any::<chainfall_core::HoldSlot>().piece;
    let _: &bool = &any::<chainfall_core::HoldSlot>().used;
    let _: bool = chainfall_core::HoldSlot::is_available(
        any::<&chainfall_core::HoldSlot>(),
        any::<&rules::ruleset::Rules>(),
    );
    has!(chainfall_core::HoldSlot: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::MinoField { 0: _ } = any();
    let _: &rules::mino::Field = &any::<chainfall_core::MinoField>().0;
    has!(chainfall_core::MinoField: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::MinoPiece { 0: _ } = any();
    let _: &Option<rules::mino::MovingPiece> = &any::<chainfall_core::MinoPiece>().0;
    has!(chainfall_core::MinoPiece: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::MinoQueue { 0: _ } = any();
    has!(chainfall_core::MinoQueue: Clone + Component + Debug + Send + Serialize + Sync);
    let chainfall_core::MinoStreak { 0: _ } = any();
    let _: &rules::mino::Streak = &any::<chainfall_core::MinoStreak>().0;
    has!(chainfall_core::MinoStreak: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::Phase { stage: _, elapsed: _, duration: _, .. } = any();
    let _: &chainfall_core::Stage = &any::<chainfall_core::Phase>().stage;
    let _: &u32 = &any::<chainfall_core::Phase>().elapsed;
    let _: &u32 = &any::<chainfall_core::Phase>().duration;
    let _: chainfall_core::Phase = chainfall_core::Phase::new(any::<chainfall_core::Stage>(), any::<u32>());
    let _: bool =
        chainfall_core::Phase::has_finished(any::<&chainfall_core::Phase>(), any::<chainfall_core::Stage>());
    chainfall_core::Phase::skip_landing(any::<&mut chainfall_core::Phase>());
    has!(chainfall_core::Phase: Clone + Component + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        chainfall_core::Stage::Waiting
        | chainfall_core::Stage::Moving
        | chainfall_core::Stage::Loose
        | chainfall_core::Stage::Settling
        | chainfall_core::Stage::Clearing
        | chainfall_core::Stage::Receiving
        | chainfall_core::Stage::Landing
        | chainfall_core::Stage::Out => {}
        _ => {}
    }
    has!(chainfall_core::Stage: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let chainfall_core::PuyoChain { links: _, popping: _, hurried: _, .. } = any();
    let _: &u32 = &any::<chainfall_core::PuyoChain>().links;
    let _: &Option<rules::puyo::Pop> = &any::<chainfall_core::PuyoChain>().popping;
    let _: &bool = &any::<chainfall_core::PuyoChain>().hurried;
    has!(chainfall_core::PuyoChain: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::PuyoFall { 0: _ } = any();
    let _: &rules::puyo::Fall = &any::<chainfall_core::PuyoFall>().0;
    has!(chainfall_core::PuyoFall: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::PuyoField { 0: _ } = any();
    let _: &rules::puyo::Field = &any::<chainfall_core::PuyoField>().0;
    has!(chainfall_core::PuyoField: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::PuyoPair { 0: _ } = any();
    let _: &Option<rules::puyo::MovingPair> = &any::<chainfall_core::PuyoPair>().0;
    has!(chainfall_core::PuyoPair: Clone + Component + Copy + Debug + Default + Send + Serialize + Sync);
    let chainfall_core::PuyoQueue { 0: _ } = any();
    has!(chainfall_core::PuyoQueue: Clone + Component + Debug + Send + Serialize + Sync);
    let chainfall_core::Board { seat: _, style: _, handling: _, .. } = any();
    let _: &usize = &any::<chainfall_core::Board>().seat;
    let _: &rules::Style = &any::<chainfall_core::Board>().style;
    let _: &rules::Handling = &any::<chainfall_core::Board>().handling;
    has!(chainfall_core::Board: Clone + Component + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    has!(chainfall_core::Boards: Clone + Component + Debug + Default + Resource + Send + Sync);
    let chainfall_core::Gravity { 0: _ } = any();
    let _: &Option<rules::FallSpeed> = &any::<chainfall_core::Gravity>().0;
    has!(chainfall_core::Gravity: Clone + Component + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::HeldButtons { 0: _ } = any();
    let _: &rules::Buttons = &any::<chainfall_core::HeldButtons>().0;
    has!(chainfall_core::HeldButtons: Clone + Component + Copy + Debug + Default + Send + Sync);
    let chainfall_core::Score { 0: _ } = any();
    let _: &u32 = &any::<chainfall_core::Score>().0;
    has!(chainfall_core::Score: Clone + Component + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::TickActions { 0: _ } = any();
    let _: &rules::Actions = &any::<chainfall_core::TickActions>().0;
    has!(chainfall_core::TickActions: Clone + Component + Copy + Debug + Default + Send + Sync);
    let chainfall_core::Tally {
        pieces: _,
        cleared: _,
        attack: _,
        sent: _,
        best_chain: _,
        best_chain_points: _,
        chain_points: _,
        topped_out: _,
        ..
    } = any();
    let _: &u32 = &any::<chainfall_core::Tally>().pieces;
    let _: &u32 = &any::<chainfall_core::Tally>().cleared;
    let _: &u64 = &any::<chainfall_core::Tally>().attack;
    let _: &u64 = &any::<chainfall_core::Tally>().sent;
    let _: &u32 = &any::<chainfall_core::Tally>().best_chain;
    let _: &u32 = &any::<chainfall_core::Tally>().best_chain_points;
    let _: &u32 = &any::<chainfall_core::Tally>().chain_points;
    let _: &bool = &any::<chainfall_core::Tally>().topped_out;
    has!(chainfall_core::Tally: Clone + Component + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Digest { 0: _ } = any();
    let _: &u64 = &any::<chainfall_core::Digest>().0;
    has!(chainfall_core::Digest: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync);
    let _: chainfall_core::Digest = chainfall_core::digest(any());
    match any() {
        chainfall_core::Edit::Margin { seconds: _ }
        | chainfall_core::Edit::Clock { seconds: _ }
        | chainfall_core::Edit::Rate { seat: _, rate: _ }
        | chainfall_core::Edit::Incoming { seat: _, amount: _ }
        | chainfall_core::Edit::Forfeit { seat: _ }
        | chainfall_core::Edit::Handling { seat: _, handling: _ } => {}
        _ => {}
    }
    chainfall_core::Edit::apply(any::<chainfall_core::Edit>(), any());
    has!(chainfall_core::Edit: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Attack { amount: _, table_lines: _, conversion: _, bonus: _, .. } = any();
    let _: &u64 = &any::<chainfall_core::Attack>().amount;
    let _: &Option<u32> = &any::<chainfall_core::Attack>().table_lines;
    let _: &Option<rules::jammer::Conversion> = &any::<chainfall_core::Attack>().conversion;
    let _: &u32 = &any::<chainfall_core::Attack>().bonus;
    let _: chainfall_core::Attack = chainfall_core::Attack::new(any::<u64>());
    has!(chainfall_core::Attack: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Award { points: _, cause: _, .. } = any();
    let _: &u32 = &any::<chainfall_core::Award>().points;
    let _: &chainfall_core::Cause = &any::<chainfall_core::Award>().cause;
    let _: chainfall_core::Award = chainfall_core::Award::new(any::<u32>(), any::<chainfall_core::Cause>());
    let _: String = chainfall_core::Award::formula(any::<&chainfall_core::Award>());
    has!(chainfall_core::Award: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        chainfall_core::BoardEvent::Spawned
        | chainfall_core::BoardEvent::Held
        | chainfall_core::BoardEvent::Turned { 0: _ }
        | chainfall_core::BoardEvent::Shifted { 0: _ }
        | chainfall_core::BoardEvent::Dropped { 0: _ }
        | chainfall_core::BoardEvent::Locked { piece: _, by_itself: _ }
        | chainfall_core::BoardEvent::Popped { link: _, pop: _ }
        | chainfall_core::BoardEvent::LinesFound { rows: _, spin: _, perfect: _ }
        | chainfall_core::BoardEvent::Scored { 0: _ }
        | chainfall_core::BoardEvent::Resolved { cleared: _, all_clear: _ }
        | chainfall_core::BoardEvent::MarginStep
        | chainfall_core::BoardEvent::Attacked { 0: _ }
        | chainfall_core::BoardEvent::Offset { 0: _ }
        | chainfall_core::BoardEvent::GaugeEmptied { lines: _, conversion: _ }
        | chainfall_core::BoardEvent::Sent { to: _, amount: _ }
        | chainfall_core::BoardEvent::Received { from: _, amount: _ }
        | chainfall_core::BoardEvent::Landed { 0: _ }
        | chainfall_core::BoardEvent::ToppedOut
        | chainfall_core::BoardEvent::Custom { name: _, value: _ } => {}
        _ => {}
    }
    has!(chainfall_core::BoardEvent: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        chainfall_core::Cause::Link { 0: _ }
        | chainfall_core::Cause::Clear { 0: _ }
        | chainfall_core::Cause::Drop => {}
        _ => {}
    }
    has!(chainfall_core::Cause: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        chainfall_core::Locked::Puyo { 0: _, 1: _ } | chainfall_core::Locked::Mino { 0: _, 1: _ } => {}
    }
    has!(chainfall_core::Locked: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    _ = chainfall_core::TickEvents::awards(any::<&chainfall_core::TickEvents>());
    _ = chainfall_core::TickEvents::awards_mut(any::<&mut chainfall_core::TickEvents>());
    _ = chainfall_core::TickEvents::attacks(any::<&chainfall_core::TickEvents>());
    _ = chainfall_core::TickEvents::attacks_mut(any::<&mut chainfall_core::TickEvents>());
    let _: Option<u32> = chainfall_core::TickEvents::resolved(any::<&chainfall_core::TickEvents>());
    has!(chainfall_core::TickEvents: Clone + Component + Debug + Default + Send + Sync);
    let chainfall_core::Clock { tick: _, countdown: _, elapsed: _, margin_seconds: _, held: _, .. } = any();
    let _: &u64 = &any::<chainfall_core::Clock>().tick;
    let _: &u32 = &any::<chainfall_core::Clock>().countdown;
    let _: &u64 = &any::<chainfall_core::Clock>().elapsed;
    let _: &u32 = &any::<chainfall_core::Clock>().margin_seconds;
    let _: &bool = &any::<chainfall_core::Clock>().held;
    let _: u64 = chainfall_core::Clock::seconds(any::<&chainfall_core::Clock>());
    has!(chainfall_core::Clock: Clone + Component + Copy + Debug + Default + Eq + PartialEq + Resource + Send + Serialize + Sync);
    match any() {
        chainfall_core::Ending::Knockout
        | chainfall_core::Ending::Goal
        | chainfall_core::Ending::Limit
        | chainfall_core::Ending::Forfeit => {}
        _ => {}
    }
    has!(chainfall_core::Ending: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::Outcome { winner: _, ending: _, .. } = any();
    let _: &Option<usize> = &any::<chainfall_core::Outcome>().winner;
    let _: &chainfall_core::Ending = &any::<chainfall_core::Outcome>().ending;
    has!(chainfall_core::Outcome: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: Option<chainfall_core::Outcome> = chainfall_core::Round::outcome(any::<&chainfall_core::Round>());
    let _: bool = chainfall_core::Round::is_over(any::<&chainfall_core::Round>());
    chainfall_core::Round::end(
        any::<&mut chainfall_core::Round>(),
        any::<Option<usize>>(),
        any::<chainfall_core::Ending>(),
    );
    has!(chainfall_core::Round: Clone + Component + Copy + Debug + Default + Eq + PartialEq + Resource + Send + Serialize + Sync);
    has!(chainfall_core::StartRound: Clone + Debug + Eq + Hash + PartialEq + Send + Sync);
    chainfall_core::clear_round(any());
    chainfall_core::start_round(any(), any::<chainfall_core::MatchSetup>());
    let _: &[chainfall_core::Mode] = chainfall_core::Catalog::modes(any::<&chainfall_core::Catalog>());
    let _: &[chainfall_core::ModInfo] = chainfall_core::Catalog::mods(any::<&chainfall_core::Catalog>());
    _ = chainfall_core::Catalog::mode(any::<&chainfall_core::Catalog>(), any::<&str>());
    _ = chainfall_core::Catalog::mod_info(any::<&chainfall_core::Catalog>(), any::<&str>());
    let _: Result<Vec<&chainfall_core::ModInfo>, chainfall_core::SetupError> =
        chainfall_core::Catalog::mods_for(
            any::<&chainfall_core::Catalog>(),
            any::<&chainfall_core::MatchRequest>(),
        );
    let _: Result<rules::ruleset::Rules, chainfall_core::SetupError> = chainfall_core::Catalog::rules_like(
        any::<&chainfall_core::Catalog>(),
        any::<&chainfall_core::MatchSetup>(),
        any(),
        any::<Vec<String>>(),
    );
    let _: Vec<&chainfall_core::ModInfo> = chainfall_core::Catalog::mods_of(
        any::<&chainfall_core::Catalog>(),
        any::<&chainfall_core::MatchSetup>(),
    );
    let _: Result<rules::ruleset::Rules, chainfall_core::SetupError> = chainfall_core::Catalog::rules_for(
        any::<&chainfall_core::Catalog>(),
        any::<&chainfall_core::MatchRequest>(),
    );
    let _: Result<chainfall_core::MatchSetup, chainfall_core::SetupError> = chainfall_core::Catalog::prepare(
        any::<&chainfall_core::Catalog>(),
        any::<&chainfall_core::MatchRequest>(),
    );
    let _: Result<chainfall_core::MatchSetup, chainfall_core::SetupError> = chainfall_core::Catalog::open(
        any::<&chainfall_core::Catalog>(),
        any::<&chainfall_core::SavedSetup>(),
    );
    has!(chainfall_core::Catalog: Clone + Component + Debug + Default + Resource + Send + Sync);
    _ = chainfall_core::mod_is_on(any::<&'static str>());
    _ = chainfall_core::mode_is(any::<&'static str>());
    let chainfall_core::ModInfo {
        name: _,
        version: _,
        always_on: _,
        styles: _,
        keys: _,
        rules: _,
        seat_options: _,
        ..
    } = any();
    let _: &&'static str = &any::<chainfall_core::ModInfo>().name;
    let _: &u32 = &any::<chainfall_core::ModInfo>().version;
    let _: &bool = &any::<chainfall_core::ModInfo>().always_on;
    let _: &&'static [rules::Style] = &any::<chainfall_core::ModInfo>().styles;
    let _: &Vec<(rules::ruleset::Key, rules::ruleset::Value)> = &any::<chainfall_core::ModInfo>().keys;
    let _: &&'static str = &any::<chainfall_core::ModInfo>().rules;
    let _: &Vec<chainfall_core::SeatOption> = &any::<chainfall_core::ModInfo>().seat_options;
    let _: chainfall_core::ModInfo = chainfall_core::ModInfo::new(any::<&'static str>(), any::<u32>());
    let _: chainfall_core::ModInfo = chainfall_core::ModInfo::always_on(any::<chainfall_core::ModInfo>());
    let _: chainfall_core::ModInfo = chainfall_core::ModInfo::with_styles(
        any::<chainfall_core::ModInfo>(),
        any::<&'static [rules::Style]>(),
    );
    let _: chainfall_core::ModInfo =
        chainfall_core::ModInfo::with_rules(any::<chainfall_core::ModInfo>(), any::<&'static str>());
    has!(chainfall_core::ModInfo: Clone + Debug + Eq + PartialEq + Send + Sync);
    let chainfall_core::Mode { name: _, seats: _, styles: _, mods: _, rules: _, ranking: _, .. } = any();
    let _: &&'static str = &any::<chainfall_core::Mode>().name;
    let _: &&'static [rules::Style] = &any::<chainfall_core::Mode>().styles;
    let _: &Vec<&'static str> = &any::<chainfall_core::Mode>().mods;
    let _: &&'static str = &any::<chainfall_core::Mode>().rules;
    let _: &chainfall_core::Ranking = &any::<chainfall_core::Mode>().ranking;
    let _: Vec<rules::Style> = chainfall_core::Mode::styles_with(
        any::<&chainfall_core::Mode>(),
        any::<&[&chainfall_core::ModInfo]>(),
    );
    let _: &'static str = chainfall_core::Mode::VERSUS;
    let _: chainfall_core::Mode = chainfall_core::Mode::solo(any::<&'static str>());
    let _: chainfall_core::Mode = chainfall_core::Mode::versus(any::<&'static str>());
    let _: chainfall_core::Mode =
        chainfall_core::Mode::with_styles(any::<chainfall_core::Mode>(), any::<&'static [rules::Style]>());
    let _: chainfall_core::Mode =
        chainfall_core::Mode::with_mod(any::<chainfall_core::Mode>(), any::<&'static str>());
    let _: chainfall_core::Mode =
        chainfall_core::Mode::with_rules(any::<chainfall_core::Mode>(), any::<&'static str>());
    let _: chainfall_core::Mode =
        chainfall_core::Mode::with_ranking(any::<chainfall_core::Mode>(), any::<chainfall_core::Ranking>());
    has!(chainfall_core::Mode: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        chainfall_core::Ranking::None
        | chainfall_core::Ranking::HighestScore
        | chainfall_core::Ranking::FastestGoal => {}
        _ => {}
    }
    has!(chainfall_core::Ranking: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let chainfall_core::SeatOption { name: _, choices: _, .. } = any();
    let _: &&'static str = &any::<chainfall_core::SeatOption>().name;
    let _: &Vec<&'static str> = &any::<chainfall_core::SeatOption>().choices;
    has!(chainfall_core::SeatOption: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        chainfall_core::SetupError::UnknownMode { name: _, known: _ }
        | chainfall_core::SetupError::UnknownMod { name: _, known: _ }
        | chainfall_core::SetupError::ModVersion { name: _, wanted: _, found: _ }
        | chainfall_core::SetupError::ModOff { mode: _, name: _ }
        | chainfall_core::SetupError::SeatCount { mode: _, allowed: _, found: _ }
        | chainfall_core::SetupError::Style { name: _, style: _ }
        | chainfall_core::SetupError::Seat { number: _, problem: _ }
        | chainfall_core::SetupError::Rules { 0: _ } => {}
        _ => {}
    }
    has!(chainfall_core::SetupError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    let chainfall_core::MatchRequest {
        mode: _,
        mods: _,
        rule_set: _,
        assignments: _,
        seats: _,
        seed: _,
        tick_limit: _,
        piece_limit: _,
        ..
    } = any();
    let _: &String = &any::<chainfall_core::MatchRequest>().mode;
    let _: &Vec<String> = &any::<chainfall_core::MatchRequest>().mods;
    let _: &Option<_> = &any::<chainfall_core::MatchRequest>().rule_set;
    let _: &Vec<String> = &any::<chainfall_core::MatchRequest>().assignments;
    let _: &Vec<chainfall_core::SeatSetup> = &any::<chainfall_core::MatchRequest>().seats;
    let _: &Option<u64> = &any::<chainfall_core::MatchRequest>().seed;
    let _: &Option<u64> = &any::<chainfall_core::MatchRequest>().tick_limit;
    let _: &Option<u32> = &any::<chainfall_core::MatchRequest>().piece_limit;
    has!(chainfall_core::MatchRequest: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    let chainfall_core::SavedSetup {
        rules: _,
        seed: _,
        mode: _,
        mods: _,
        seats: _,
        tick_limit: _,
        piece_limit: _,
        ..
    } = any();
    let _: &String = &any::<chainfall_core::SavedSetup>().rules;
    let _: &u64 = &any::<chainfall_core::SavedSetup>().seed;
    let _: &String = &any::<chainfall_core::SavedSetup>().mode;
    let _: &Vec<chainfall_core::ModId> = &any::<chainfall_core::SavedSetup>().mods;
    let _: &Vec<chainfall_core::SeatSetup> = &any::<chainfall_core::SavedSetup>().seats;
    let _: &Option<u64> = &any::<chainfall_core::SavedSetup>().tick_limit;
    let _: &Option<u32> = &any::<chainfall_core::SavedSetup>().piece_limit;
    has!(chainfall_core::SavedSetup: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let chainfall_core::MatchSetup {
        rules: _,
        seed: _,
        mode: _,
        mods: _,
        seats: _,
        tick_limit: _,
        piece_limit: _,
        ..
    } = any();
    let _: &u64 = &any::<chainfall_core::MatchSetup>().seed;
    let _: &String = &any::<chainfall_core::MatchSetup>().mode;
    let _: &Vec<chainfall_core::ModId> = &any::<chainfall_core::MatchSetup>().mods;
    let _: &Vec<chainfall_core::SeatSetup> = &any::<chainfall_core::MatchSetup>().seats;
    let _: &Option<u64> = &any::<chainfall_core::MatchSetup>().tick_limit;
    let _: &Option<u32> = &any::<chainfall_core::MatchSetup>().piece_limit;
    let _: u64 = chainfall_core::MatchSetup::fresh_seed();
    let _: bool = chainfall_core::MatchSetup::has_mod(any::<&chainfall_core::MatchSetup>(), any::<&str>());
    has!(chainfall_core::MatchSetup: Clone + Component + Debug + Eq + PartialEq + Resource + Send + Sync);
    let chainfall_core::ModId { name: _, version: _, .. } = any();
    let _: &String = &any::<chainfall_core::ModId>().name;
    let _: &u32 = &any::<chainfall_core::ModId>().version;
    has!(chainfall_core::ModId: Clone + Debug + Eq + Ord + PartialEq + Send + Serialize + Sync);
    let chainfall_core::SeatSetup { style: _, handling: _, rate: _, options: _, .. } = any();
    let _: &rules::Style = &any::<chainfall_core::SeatSetup>().style;
    let _: &rules::Handling = &any::<chainfall_core::SeatSetup>().handling;
    let _: &Option<u32> = &any::<chainfall_core::SeatSetup>().rate;
    let _: chainfall_core::SeatSetup = chainfall_core::SeatSetup::new(any::<rules::Style>());
    has!(chainfall_core::SeatSetup: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: chainfall_core::Snapshot = chainfall_core::Snapshot::take(any());
    chainfall_core::Snapshot::restore(any::<&chainfall_core::Snapshot>(), any());
    has!(chainfall_core::Snapshot: Clone + Send + Sync);
    let chainfall_core::StateValue { name: _, seat: _, value: _, .. } = any();
    let _: &&'static str = &any::<chainfall_core::StateValue>().name;
    let _: &Option<usize> = &any::<chainfall_core::StateValue>().seat;
    has!(chainfall_core::StateValue: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: Vec<chainfall_core::StateValue> = chainfall_core::inspect(any());
    let _: u64 = chainfall_core::state_hash(any());
    let _: Vec<String> = chainfall_core::unregistered_components(any());
    match any() {
        chainfall_core::TickSystems::Begin
        | chainfall_core::TickSystems::Clear
        | chainfall_core::TickSystems::Spawn
        | chainfall_core::TickSystems::Input
        | chainfall_core::TickSystems::Move
        | chainfall_core::TickSystems::Eliminate
        | chainfall_core::TickSystems::Score
        | chainfall_core::TickSystems::Rate
        | chainfall_core::TickSystems::AdjustPoints
        | chainfall_core::TickSystems::Credit
        | chainfall_core::TickSystems::Convert
        | chainfall_core::TickSystems::AdjustAttack
        | chainfall_core::TickSystems::Exchange
        | chainfall_core::TickSystems::Land
        | chainfall_core::TickSystems::Finish
        | chainfall_core::TickSystems::Mode
        | chainfall_core::TickSystems::Judge
        | chainfall_core::TickSystems::Hud => {}
        _ => {}
    }
    has!(chainfall_core::TickSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    chainfall_core::step(any(), any::<&[rules::Buttons]>());
    has!(chainfall_core::CorePlugin: Plugin + Send + Sync);
}

fn chainfall_debug() {
    {
        use chainfall_debug::{
            BoardTable, DebugPanel, DebugPlugin, PanelAppExt, PanelSection, board_table, egui,
        };
    }
    let _: debug::PanelSection =
        debug::PanelSection::for_mod(any::<debug::PanelSection>(), any::<&'static str>());
    has!(debug::PanelSection: Send + Sync);
    let debug::DebugPanel { open: _, .. } = any();
    let _: &bool = &any::<debug::DebugPanel>().open;
    has!(debug::DebugPanel: Clone + Component + Debug + Default + Resource + Send + Sync);
    has!(debug::DebugPlugin: Plugin + Send + Sync);
}

fn chainfall_driver() {
    {
        use chainfall_driver::{
            AfterTick, BoardMessage, Driver, DriverPlugin, Game, GameClosing, GameKind, GameSeat,
            GameStarted, Holder, InputQueue, Journal, LocalDriver, Pace, People, Person, PersonPlayer,
            Player, PlayerResult, ResultLine, RoundEnded, advance, apply_edit, begin_game, close_game,
            play_to_end, publish_events, replace_driver, run_driver,
        };
    }
    has!(driver::AfterTick: Clone + Debug + Eq + Hash + PartialEq + Send + Sync);
    let driver::BoardMessage { seat: _, event: _, .. } = any();
    let _: &usize = &any::<driver::BoardMessage>().seat;
    let _: &chainfall_core::BoardEvent = &any::<driver::BoardMessage>().event;
    let _: driver::BoardMessage =
        driver::BoardMessage::new(any::<usize>(), any::<chainfall_core::BoardEvent>());
    has!(driver::BoardMessage: Clone + Copy + Debug + Send + Sync);
    has!(driver::GameClosing: Clone + Copy + Debug + Send + Sync);
    has!(driver::GameStarted: Clone + Copy + Debug + Send + Sync);
    let driver::RoundEnded { 0: _ } = any();
    let _: &chainfall_core::Outcome = &any::<driver::RoundEnded>().0;
    has!(driver::RoundEnded: Clone + Copy + Debug + Send + Sync);
    driver::advance(any(), any::<&[rules::Buttons]>());
    driver::close_game(any());
    driver::play_to_end(any());
    driver::publish_events(any());
    driver::run_driver(any());
    let driver::Game { kind: _, seats: _, first_to: _, assisted: _, outcome: _, .. } = any();
    let _: &driver::GameKind = &any::<driver::Game>().kind;
    let _: &Vec<driver::GameSeat> = &any::<driver::Game>().seats;
    let _: &u32 = &any::<driver::Game>().first_to;
    let _: &bool = &any::<driver::Game>().assisted;
    let _: &Option<chainfall_core::Outcome> = &any::<driver::Game>().outcome;
    let _: u32 = driver::Game::wins(any::<&driver::Game>(), any::<usize>());
    let _: Option<usize> = driver::Game::match_winner(any::<&driver::Game>());
    let _: usize = driver::Game::people(any::<&driver::Game>());
    has!(driver::Game: Clone + Component + Debug + Eq + PartialEq + Resource + Send + Sync);
    match any() {
        driver::GameKind::Local
        | driver::GameKind::Replay
        | driver::GameKind::Lab
        | driver::GameKind::Online => {}
        _ => {}
    }
    has!(driver::GameKind: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let driver::GameSeat { holder: _, name: _, earlier_wins: _, think_time: _, forfeit: _, .. } = any();
    let _: &driver::Holder = &any::<driver::GameSeat>().holder;
    let _: &Option<String> = &any::<driver::GameSeat>().name;
    let _: &u32 = &any::<driver::GameSeat>().earlier_wins;
    let _: &Option<String> = &any::<driver::GameSeat>().forfeit;
    has!(driver::GameSeat: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        driver::Holder::Person { 0: _ } | driver::Holder::Cpu { 0: _ } | driver::Holder::Named { 0: _ } => {}
        _ => {}
    }
    has!(driver::Holder: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: driver::Journal = driver::Journal::new(any::<usize>());
    let _: u64 = driver::Journal::ticks(any::<&driver::Journal>());
    let _: Option<&[rules::Buttons]> = driver::Journal::buttons(any::<&driver::Journal>(), any::<u64>());
    let _: &[(u64, chainfall_core::Edit)] = driver::Journal::edits(any::<&driver::Journal>());
    driver::Journal::push(any::<&mut driver::Journal>(), any::<&[rules::Buttons]>());
    driver::Journal::push_edit(any::<&mut driver::Journal>(), any::<chainfall_core::Edit>());
    driver::Journal::truncate(any::<&mut driver::Journal>(), any::<u64>());
    has!(driver::Journal: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    driver::apply_edit(any(), any::<chainfall_core::Edit>());
    let driver::LocalDriver { 0: _ } = any();
    let _: &Vec<Box<_>> = &any::<driver::LocalDriver>().0;
    has!(driver::LocalDriver: Send + Sync);
    let driver::Pace { paused: _, frozen: _, percent: _, .. } = any();
    let _: &bool = &any::<driver::Pace>().paused;
    let _: &bool = &any::<driver::Pace>().frozen;
    let _: &u32 = &any::<driver::Pace>().percent;
    driver::Pace::step_once(any::<&mut driver::Pace>());
    let _: bool = driver::Pace::is_running(any::<&driver::Pace>());
    has!(driver::Pace: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    let driver::People { 0: _ } = any();
    let _: &[driver::Person; 2] = &any::<driver::People>().0;
    has!(driver::People: Clone + Component + Debug + Default + Resource + Send + Sync);
    let driver::Person { queue: _, puyo: _, mino: _, .. } = any();
    let _: &driver::InputQueue = &any::<driver::Person>().queue;
    let _: &rules::Handling = &any::<driver::Person>().puyo;
    let _: &rules::Handling = &any::<driver::Person>().mino;
    let _: rules::Handling = driver::Person::handling(any::<&driver::Person>(), any::<rules::Style>());
    has!(driver::Person: Clone + Debug + Default + Send + Sync);
    let driver::PersonPlayer { 0: _ } = any();
    let _: &usize = &any::<driver::PersonPlayer>().0;
    has!(driver::PersonPlayer: Send + Sync);
    let _: u64 = driver::InputQueue::next_tick(any::<&driver::InputQueue>());
    driver::InputQueue::push_at(
        any::<&mut driver::InputQueue>(),
        any::<u64>(),
        any::<rules::Button>(),
        any::<bool>(),
    );
    driver::InputQueue::push(
        any::<&mut driver::InputQueue>(),
        any::<rules::Button>(),
        any::<bool>(),
        any::<u64>(),
    );
    driver::InputQueue::release_all(any::<&mut driver::InputQueue>());
    let _: rules::Buttons = driver::InputQueue::take_tick(any::<&mut driver::InputQueue>());
    has!(driver::InputQueue: Clone + Debug + Default + Send + Sync);
    let driver::PlayerResult {
        style: _,
        score: _,
        pieces: _,
        attack: _,
        sent: _,
        best_chain: _,
        best_chain_points: _,
        topped_out: _,
        think_ms: _,
        forfeit: _,
        ..
    } = any();
    let _: &rules::Style = &any::<driver::PlayerResult>().style;
    let _: &u32 = &any::<driver::PlayerResult>().score;
    let _: &u32 = &any::<driver::PlayerResult>().pieces;
    let _: &u64 = &any::<driver::PlayerResult>().attack;
    let _: &u64 = &any::<driver::PlayerResult>().sent;
    let _: &u32 = &any::<driver::PlayerResult>().best_chain;
    let _: &u32 = &any::<driver::PlayerResult>().best_chain_points;
    let _: &bool = &any::<driver::PlayerResult>().topped_out;
    let _: &u64 = &any::<driver::PlayerResult>().think_ms;
    let _: &Option<String> = &any::<driver::PlayerResult>().forfeit;
    has!(driver::PlayerResult: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let driver::ResultLine {
        seed: _,
        winner: _,
        ending: _,
        ticks: _,
        checksum: _,
        replay: _,
        players: _,
        ..
    } = any();
    let _: &u64 = &any::<driver::ResultLine>().seed;
    let _: &Option<usize> = &any::<driver::ResultLine>().winner;
    let _: &Option<chainfall_core::Ending> = &any::<driver::ResultLine>().ending;
    let _: &u64 = &any::<driver::ResultLine>().ticks;
    let _: &String = &any::<driver::ResultLine>().checksum;
    let _: &Option<String> = &any::<driver::ResultLine>().replay;
    let _: &Vec<driver::PlayerResult> = &any::<driver::ResultLine>().players;
    let _: driver::ResultLine = driver::ResultLine::of(any());
    has!(driver::ResultLine: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    has!(driver::DriverPlugin: Plugin + Send + Sync);
}

fn chainfall_elimination() {
    {
        use chainfall_elimination::{EliminationPlugin, EliminationSystems};
    }
    has!(elimination::EliminationSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(elimination::EliminationPlugin: Plugin + Send + Sync);
}

fn chainfall_fever() {
    {
        use chainfall_fever::FeverPlugin;
    }
    has!(fever::FeverPlugin: Plugin + Send + Sync);
}

fn chainfall_formats() {
    {
        use chainfall_formats::{
            ExportError, Fumen, FumenPage, Goal, ImportError, Position, PuyoLink, PuyoMove, SCENARIO_VERSION,
            Scenario, ScenarioError, Shared, Tap, Target, import,
        };
    }
    match any() {
        formats::ExportError::TooHigh | formats::ExportError::TooLong => {}
        _ => {}
    }
    has!(formats::ExportError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    match any() {
        formats::ImportError::Empty
        | formats::ImportError::TooLarge
        | formats::ImportError::Unrecognised { 0: _ }
        | formats::ImportError::Character { 0: _ }
        | formats::ImportError::CutShort
        | formats::ImportError::FumenVersion { 0: _ }
        | formats::ImportError::Page { 0: _ }
        | formats::ImportError::TooManyPages
        | formats::ImportError::FieldTooLarge
        | formats::ImportError::FieldSize { 0: _ }
        | formats::ImportError::CellKind { 0: _ }
        | formats::ImportError::PuyopLayout
        | formats::ImportError::JammerRecord { 0: _ }
        | formats::ImportError::Move { 0: _ }
        | formats::ImportError::Goal { 0: _ }
        | formats::ImportError::DatabaseLink => {}
        _ => {}
    }
    has!(formats::ImportError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    let _: Result<String, formats::ExportError> = formats::Fumen::encode(
        any::<&rules::mino::Field>(),
        any::<Option<rules::mino::Piece>>(),
        any::<&[rules::mino::Piece]>(),
        any::<&str>(),
    );
    let _: usize = formats::Fumen::ROWS;
    let _: usize = formats::Fumen::MAX_PAGES;
    let _: &[formats::FumenPage] = formats::Fumen::pages(any::<&formats::Fumen>());
    let _: (Option<rules::mino::Piece>, Vec<rules::mino::Piece>) =
        formats::Fumen::pieces_from(any::<&formats::Fumen>(), any::<usize>());
    has!(formats::Fumen: Clone + Debug + Eq + PartialEq + Send + Sync);
    let formats::FumenPage { field: _, piece: _, locks: _, comment: _, .. } = any();
    let _: &rules::mino::Field = &any::<formats::FumenPage>().field;
    let _: &Option<rules::mino::Placement> = &any::<formats::FumenPage>().piece;
    let _: &bool = &any::<formats::FumenPage>().locks;
    let _: &String = &any::<formats::FumenPage>().comment;
    has!(formats::FumenPage: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        formats::Goal::Chain { links: _, or_more: _, clear: _ }
        | formats::Goal::Clear { target: _ }
        | formats::Goal::TSpin { lines: _ }
        | formats::Goal::PerfectClear => {}
        _ => {}
    }
    let _: rules::Style = formats::Goal::style(any::<formats::Goal>());
    has!(formats::Goal: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        formats::Target::All
        | formats::Target::Jammers
        | formats::Target::Colours
        | formats::Target::Colour { 0: _ } => {}
        _ => {}
    }
    has!(formats::Target: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let formats::PuyoLink { field: _, moves: _, goal: _, .. } = any();
    let _: &rules::puyo::Field = &any::<formats::PuyoLink>().field;
    let _: &Vec<formats::PuyoMove> = &any::<formats::PuyoLink>().moves;
    let _: &Option<formats::Goal> = &any::<formats::PuyoLink>().goal;
    let _: Vec<rules::puyo::Pair> =
        formats::PuyoLink::pairs_from(any::<&formats::PuyoLink>(), any::<usize>());
    let _: String = formats::PuyoLink::to_puyop(any::<&formats::PuyoLink>());
    has!(formats::PuyoLink: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
    let formats::PuyoMove { pair: _, position: _, .. } = any();
    let _: &rules::puyo::Pair = &any::<formats::PuyoMove>().pair;
    let _: &Option<rules::puyo::Position> = &any::<formats::PuyoMove>().position;
    has!(formats::PuyoMove: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        formats::Shared::Fumen { 0: _ } | formats::Shared::Puyo { 0: _ } => {}
    }
    let _: Box<_> = formats::Shared::scenarios(any::<&formats::Shared>());
    has!(formats::Shared: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: Result<formats::Shared, formats::ImportError> = formats::import(any::<&str>());
    match any() {
        formats::Position::Puyo { 0: _, 1: _ } | formats::Position::Mino { 0: _, 1: _, 2: _ } => {}
    }
    has!(formats::Position: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: u32 = formats::SCENARIO_VERSION;
    let formats::Scenario {
        version: _,
        name: _,
        comment: _,
        style: _,
        field: _,
        queue: _,
        hold: _,
        goal: _,
        inputs: _,
        seconds: _,
        rate: _,
        margin: _,
        rest: _,
        score: _,
        incoming: _,
        clears_in_a_row: _,
        back_to_back_ready: _,
        all_clear_ready: _,
        opponent: _,
        expect: _,
        ..
    } = any();
    let _: &Option<u32> = &any::<formats::Scenario>().version;
    let _: &Option<String> = &any::<formats::Scenario>().name;
    let _: &Option<String> = &any::<formats::Scenario>().comment;
    let _: &rules::Style = &any::<formats::Scenario>().style;
    let _: &Vec<String> = &any::<formats::Scenario>().field;
    let _: &Vec<String> = &any::<formats::Scenario>().queue;
    let _: &Option<String> = &any::<formats::Scenario>().hold;
    let _: &Option<formats::Goal> = &any::<formats::Scenario>().goal;
    let _: &String = &any::<formats::Scenario>().inputs;
    let _: &u32 = &any::<formats::Scenario>().seconds;
    let _: &Option<u32> = &any::<formats::Scenario>().rate;
    let _: &Option<u32> = &any::<formats::Scenario>().margin;
    let _: &u32 = &any::<formats::Scenario>().rest;
    let _: &u32 = &any::<formats::Scenario>().score;
    let _: &u32 = &any::<formats::Scenario>().incoming;
    let _: &u32 = &any::<formats::Scenario>().clears_in_a_row;
    let _: &bool = &any::<formats::Scenario>().back_to_back_ready;
    let _: &bool = &any::<formats::Scenario>().all_clear_ready;
    let _: &Option<rules::Style> = &any::<formats::Scenario>().opponent;
    let _: &Option<_> = &any::<formats::Scenario>().expect;
    let _: formats::Scenario = formats::Scenario::new(any::<rules::Style>());
    let _: Result<formats::Position, formats::ScenarioError> =
        formats::Scenario::position(any::<&formats::Scenario>());
    let _: Result<formats::Position, formats::ScenarioError> =
        formats::Scenario::drawn_position(any::<&formats::Scenario>());
    let _: formats::Scenario =
        formats::Scenario::with_position(any::<formats::Scenario>(), any::<&formats::Position>());
    let _: Result<Vec<formats::Tap>, formats::ScenarioError> =
        formats::Scenario::taps(any::<&formats::Scenario>());
    let _: Result<formats::Scenario, formats::ScenarioError> = formats::Scenario::read_drawn(any::<&str>());
    has!(formats::Scenario: Clone + Debug + Display + Eq + FromStr + PartialEq + Send + Serialize + Sync);
    let formats::ScenarioError { 0: _ } = any();
    let _: &String = &any::<formats::ScenarioError>().0;
    has!(formats::ScenarioError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    match any() {
        formats::Tap::Left
        | formats::Tap::Right
        | formats::Tap::Clockwise
        | formats::Tap::Anticlockwise
        | formats::Tap::Hold
        | formats::Tap::Down
        | formats::Tap::Floor
        | formats::Tap::Drop
        | formats::Tap::Settle => {}
    }
    has!(formats::Tap: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

fn chainfall_gameplay() {
    {
        use chainfall_gameplay::{
            EliminationPlugin, EliminationSystems, GameplayPlugins, GravityPlugin, GravitySystems, HudPlugin,
            HudSystems, InputPlugin, InputSystems, JammerPlugin, JammerSystems, ScoringPlugin,
            ScoringSystems, headless_app,
        };
    }
    has!(gameplay::GameplayPlugins: Send + Sync);
}

fn chainfall_gravity() {
    {
        use chainfall_gravity::{GravityPlugin, GravitySystems};
    }
    has!(gravity::GravitySystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(gravity::GravityPlugin: Plugin + Send + Sync);
}

fn chainfall_hud() {
    {
        use chainfall_hud::{HudPlugin, HudSystems};
    }
    has!(hud::HudSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(hud::HudPlugin: Plugin + Send + Sync);
}

fn chainfall_input() {
    {
        use chainfall_input::{InputPlugin, InputSystems};
    }
    has!(input::InputSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(input::InputPlugin: Plugin + Send + Sync);
}

fn chainfall_jammer() {
    {
        use chainfall_jammer::{JammerPlugin, JammerSystems};
    }
    has!(jammer::JammerSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(jammer::JammerPlugin: Plugin + Send + Sync);
}

fn chainfall_lab() {
    {
        use chainfall_lab::{LabPlugin, Page, PageError, open_lab};
    }
    has!(lab::LabPlugin: Plugin + Send + Sync);
    _ = lab::open_lab(any(), any::<Vec<coach::Page>>());
}

fn chainfall_lobby() {
    {
        use chainfall_lobby::{LobbyPlugin, OnlinePreferences, enter_room};
    }
    lobby::enter_room(any(), any::<net::Room>());
    let lobby::OnlinePreferences {
        name: _,
        address: _,
        listen: _,
        style: _,
        input_delay: _,
        first_to: _,
        ..
    } = any();
    let _: &String = &any::<lobby::OnlinePreferences>().name;
    let _: &String = &any::<lobby::OnlinePreferences>().address;
    let _: &String = &any::<lobby::OnlinePreferences>().listen;
    let _: &rules::Style = &any::<lobby::OnlinePreferences>().style;
    let _: &u8 = &any::<lobby::OnlinePreferences>().input_delay;
    let _: &u32 = &any::<lobby::OnlinePreferences>().first_to;
    has!(lobby::OnlinePreferences: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Serialize + Sync);
    has!(lobby::LobbyPlugin: Plugin + Send + Sync);
}

fn chainfall_menus() {
    {
        use chainfall_menus::{MenusPlugin, kit};
    }
    {
        use chainfall_menus::kit::{
            about, emblem, named, optional_mods, results_menu, rule_sets, seat_colour,
        };
    }
    menus::kit::emblem(any(), any::<rules::Style>(), any::<f32>());
    _ = menus::kit::seat_colour(any(), any::<usize>());
    let _: Option<ui::prelude::Menu> = menus::kit::results_menu(any());
    _ = menus::kit::optional_mods(any::<&chainfall_core::Catalog>());
    let _: Vec<(String, _)> = menus::kit::rule_sets(any());
    let _: ui::prelude::Phrase =
        menus::kit::about(any::<&str>(), any::<&str>(), any::<&ui::prelude::Locale>());
    let _: ui::prelude::Phrase =
        menus::kit::named(any::<&str>(), any::<&str>(), any::<&ui::prelude::Locale>());
    has!(menus::MenusPlugin: Plugin + Send + Sync);
}

fn chainfall_modes() {
    {
        use chainfall_modes::ModesPlugin;
    }
    has!(modes::ModesPlugin: Plugin + Send + Sync);
}

fn chainfall_net() {
    {
        use chainfall_net::{
            Address, Contender, DEFAULT_PORT, Desync, Entrant, Hosting, Joining, Lobby, MAX_FIRST_TO,
            MAX_INPUT_DELAY, Name, NetPlugin, News, Problem, Profile, Room, RuleChange, Transport, Udp,
            Verdict, leave_room, play_headless, rule_changes, serve_room, trial,
        };
    }
    {
        use chainfall_net::trial::{Conditions, Network, Table, sync_test};
    }
    let net::trial::Conditions { round_trip: _, jitter: _, loss: _, duplicates: _, .. } = any();
    let _: &u32 = &any::<net::trial::Conditions>().loss;
    let _: &u32 = &any::<net::trial::Conditions>().duplicates;
    let _: net::trial::Conditions = net::trial::Conditions::PERFECT;
    let _: net::trial::Conditions = net::trial::Conditions::BAD;
    has!(net::trial::Conditions: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let _: net::trial::Network = net::trial::Network::new(any::<u64>(), any::<net::trial::Conditions>());
    _ = net::trial::Network::socket(any::<&net::trial::Network>(), any());
    net::trial::Network::set_conditions(any::<&net::trial::Network>(), any::<net::trial::Conditions>());
    net::trial::Network::wait(any::<&net::trial::Network>(), any());
    _ = net::trial::Network::now(any::<&net::trial::Network>());
    net::trial::Network::send(any::<&net::trial::Network>(), any::<&[u8]>(), any(), any());
    let _: Vec<Vec<u8>> = net::trial::Network::in_flight(any::<&net::trial::Network>(), any());
    has!(net::trial::Network: Clone + Send + Sync);
    let _: Result<(), _> =
        net::trial::sync_test(any(), any::<chainfall_core::MatchSetup>(), any(), any::<u32>());
    let net::trial::Table { network: _, .. } = any();
    let _: &net::trial::Network = &any::<net::trial::Table>().network;
    let _: net::trial::Table = net::trial::Table::new(any::<u64>(), any::<net::trial::Conditions>());
    _ = net::trial::Table::address(any::<usize>());
    _ = net::trial::Table::host(
        any::<&mut net::trial::Table>(),
        any(),
        any::<net::Hosting>(),
        any::<net::Entrant>(),
    );
    let _: usize = net::trial::Table::join(
        any::<&mut net::trial::Table>(),
        any(),
        any::<net::Joining>(),
        any::<net::Entrant>(),
    );
    let _: &mut _ = net::trial::Table::world(any::<&mut net::trial::Table>(), any::<usize>());
    _ = net::trial::Table::room(any::<&mut net::trial::Table>(), any::<usize>());
    net::trial::Table::freeze(any::<&mut net::trial::Table>(), any::<usize>(), any::<bool>());
    net::trial::Table::tick(any::<&mut net::trial::Table>());
    let _: bool = net::trial::Table::begin_round(any::<&mut net::trial::Table>());
    let _: bool = net::trial::Table::play_round(any::<&mut net::trial::Table>());
    let _: bool = net::trial::Table::is_round_over(any::<&mut net::trial::Table>());
    match any() {
        net::News::Joined { 0: _ } | net::News::Left { 0: _ } | net::News::TurnedAway { 0: _ } => {}
        _ => {}
    }
    has!(net::News: Clone + Debug + Display + Eq + PartialEq + Send + Sync);
    match any() {
        net::Problem::BadAddress { 0: _ }
        | net::Problem::UnknownHost { 0: _ }
        | net::Problem::PortInUse { 0: _ }
        | net::Problem::Socket { address: _, why: _ }
        | net::Problem::NoAnswer { 0: _ }
        | net::Problem::Protocol { host: _, guest: _ }
        | net::Problem::Release { host: _, guest: _ }
        | net::Problem::WrongCode
        | net::Problem::Full
        | net::Problem::Mismatch { 0: _ }
        | net::Problem::HostLeft
        | net::Problem::ConnectionLost => {}
        _ => {}
    }
    has!(net::Problem: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    let _: u8 = net::MAX_INPUT_DELAY;
    let net::Contender { profile: _, ready: _, wins: _, .. } = any();
    let _: &net::Profile = &any::<net::Contender>().profile;
    let _: &bool = &any::<net::Contender>().ready;
    let _: &u32 = &any::<net::Contender>().wins;
    has!(net::Contender: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let net::Entrant { profile: _, occupant: _, seating: _, input_delay: _, .. } = any();
    let _: &net::Profile = &any::<net::Entrant>().profile;
    let _: &seats::Occupant = &any::<net::Entrant>().occupant;
    let _: &seats::Seating = &any::<net::Entrant>().seating;
    let _: &u8 = &any::<net::Entrant>().input_delay;
    let _: net::Entrant = net::Entrant::new(any::<&str>(), any::<seats::SeatSpec>());
    has!(net::Entrant: Clone + Debug + Send + Sync);
    let net::Hosting { request: _, first_to: _, code: _, .. } = any();
    let _: &chainfall_core::MatchRequest = &any::<net::Hosting>().request;
    let _: &u32 = &any::<net::Hosting>().first_to;
    let _: &String = &any::<net::Hosting>().code;
    has!(net::Hosting: Clone + Debug + Default + Send + Sync);
    let net::Joining { code: _, watch: _, expects: _, .. } = any();
    let _: &String = &any::<net::Joining>().code;
    let _: &bool = &any::<net::Joining>().watch;
    let _: &chainfall_core::MatchRequest = &any::<net::Joining>().expects;
    has!(net::Joining: Clone + Debug + Default + Send + Sync);
    let net::Lobby { players: _, spectators: _, rule_set: _, first_to: _, .. } = any();
    let _: &Vec<net::Contender> = &any::<net::Lobby>().players;
    let _: &Vec<net::Name> = &any::<net::Lobby>().spectators;
    let _: &net::Name = &any::<net::Lobby>().rule_set;
    let _: &u32 = &any::<net::Lobby>().first_to;
    let _: bool = net::Lobby::is_decided(any::<&net::Lobby>());
    has!(net::Lobby: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: u32 = net::MAX_FIRST_TO;
    let _: usize = net::Name::LONGEST;
    has!(net::Name: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync);
    let net::Profile { name: _, style: _, handling: _, options: _, .. } = any();
    let _: &net::Name = &any::<net::Profile>().name;
    let _: &rules::Style = &any::<net::Profile>().style;
    let _: &rules::Handling = &any::<net::Profile>().handling;
    has!(net::Profile: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: Option<usize> = net::Room::seat(any::<&net::Room>());
    let _: Option<_> = net::Room::address(any::<&net::Room>());
    let _: Option<&net::Lobby> = net::Room::lobby(any::<&net::Room>());
    let _: Option<&chainfall_core::MatchSetup> = net::Room::terms(any::<&net::Room>());
    let _: Option<&chainfall_core::SetupError> = net::Room::obstacle(any::<&net::Room>());
    let _: Option<&net::Problem> = net::Room::problem(any::<&net::Room>());
    let _: bool = net::Room::is_queued(any::<&net::Room>());
    let _: Option<_> = net::Room::ping(any::<&net::Room>());
    let _: Vec<net::News> = net::Room::take_news(any::<&mut net::Room>());
    let _: &net::Entrant = net::Room::entrant(any::<&net::Room>());
    let _: &mut net::Entrant = net::Room::entrant_mut(any::<&mut net::Room>());
    let _: Option<&chainfall_core::MatchRequest> = net::Room::request(any::<&net::Room>());
    let _: Result<(), chainfall_core::SetupError> = net::Room::propose(
        any::<&mut net::Room>(),
        any::<&chainfall_core::Catalog>(),
        any::<chainfall_core::MatchRequest>(),
        any::<u32>(),
    );
    let _: bool = net::Room::is_ready(any::<&net::Room>());
    net::Room::set_ready(any::<&mut net::Room>(), any::<bool>());
    let _: bool = net::Room::is_playing(any::<&net::Room>());
    let _: Option<&net::Verdict> = net::Room::verdict(any::<&net::Room>());
    _ = net::Room::waiting(any::<&net::Room>());
    net::Room::resign(any::<&mut net::Room>());
    has!(net::Room: Component + Resource + Send + Sync);
    let net::RuleChange { key: _, from: _, to: _, .. } = any();
    let _: &String = &any::<net::RuleChange>().key;
    let _: &rules::ruleset::Value = &any::<net::RuleChange>().from;
    let _: &rules::ruleset::Value = &any::<net::RuleChange>().to;
    has!(net::RuleChange: Clone + Debug + Eq + PartialEq + Send + Sync);
    net::leave_room(any());
    let _: Vec<net::RuleChange> =
        net::rule_changes(any::<&rules::ruleset::Rules>(), any::<&rules::ruleset::Rules>());
    net::serve_room(any());
    let net::Desync { tick: _, differing: _, file: _, not_saved: _, .. } = any();
    let _: &u64 = &any::<net::Desync>().tick;
    let _: &Vec<String> = &any::<net::Desync>().differing;
    let _: &Option<String> = &any::<net::Desync>().not_saved;
    has!(net::Desync: Clone + Debug + Display + Eq + PartialEq + Send + Sync);
    match any() {
        net::Verdict::Decided { 0: _ } | net::Verdict::Desync { 0: _ } | net::Verdict::Unseen => {}
        _ => {}
    }
    has!(net::Verdict: Clone + Debug + Eq + PartialEq + Send + Sync);
    let _: Result<Vec<_>, net::Problem> = net::Address::resolve(any::<&net::Address>());
    has!(net::Address: Clone + Debug + Eq + FromStr + PartialEq + Send + Sync);
    let _: u16 = net::DEFAULT_PORT;
    let _: Result<net::Udp, net::Problem> = net::Udp::listen(any::<&net::Address>());
    let _: Result<net::Udp, net::Problem> = net::Udp::toward(any());
    has!(net::Udp: Send + Sync);
    has!(net::NetPlugin: Plugin + Send + Sync);
}

fn chainfall_replay() {
    {
        use chainfall_replay::{
            Damage, EXTENSION, FORMAT_VERSION, Feat, Finish, Header, Keyframes, Library, MAX_BYTES,
            MAX_TICKS, Mark, Pin, Playback, RecordTo, Recording, Replay, ReplayError, ReplayPlugin,
            TickSurveyed, Timestamp,
        };
    }
    match any() {
        replay::Damage::CutShort | replay::Damage::Altered { offset: _, problem: _ } => {}
        _ => {}
    }
    has!(replay::Damage: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    match any() {
        replay::ReplayError::Io { 0: _ }
        | replay::ReplayError::NotAReplay
        | replay::ReplayError::NewerFormat { 0: _ }
        | replay::ReplayError::TooLarge { 0: _ }
        | replay::ReplayError::TooLong { 0: _ }
        | replay::ReplayError::Damaged { 0: _ }
        | replay::ReplayError::Setup { 0: _ }
        | replay::ReplayError::Diverged { 0: _ } => {}
        _ => {}
    }
    has!(replay::ReplayError: Debug + Display + Error + Send + Sync);
    let _: &str = replay::EXTENSION;
    let _: u32 = replay::FORMAT_VERSION;
    let _: u64 = replay::MAX_BYTES;
    let _: u64 = replay::MAX_TICKS;
    let _: replay::Keyframes = replay::Keyframes::new(any());
    replay::Keyframes::note(any::<&mut replay::Keyframes>(), any());
    replay::Keyframes::forget_after(any::<&mut replay::Keyframes>(), any::<u64>());
    replay::Keyframes::seek(any::<&mut replay::Keyframes>(), any(), any::<&driver::Journal>(), any::<u64>());
    has!(replay::Keyframes: Send + Sync);
    let _: usize = replay::Library::MOST_UNPINNED;
    let _: &_ = replay::Library::folder(any::<&replay::Library>());
    _ = replay::Library::path(any::<&replay::Library>(), any::<&str>());
    let _: Vec<String> = replay::Library::names(any::<&replay::Library>());
    let _: bool = replay::Library::is_pinned(any::<&replay::Library>(), any::<&str>(), any::<replay::Pin>());
    _ = replay::Library::set_pinned(
        any::<&replay::Library>(),
        any::<&str>(),
        any::<replay::Pin>(),
        any::<bool>(),
    );
    _ = replay::Library::delete(any::<&replay::Library>(), any::<&str>());
    let _: bool = replay::Library::is_prunable(any::<&replay::Library>(), any::<&str>());
    replay::Library::prune(any::<&replay::Library>());
    has!(replay::Library: Clone + Component + Debug + Eq + PartialEq + Resource + Send + Sync);
    match any() {
        replay::Pin::Kept | replay::Pin::Record => {}
        _ => {}
    }
    has!(replay::Pin: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        replay::Feat::Chain { 0: _ } | replay::Feat::Attack { 0: _ } => {}
        _ => {}
    }
    has!(replay::Feat: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    let replay::Mark { tick: _, seat: _, feat: _, .. } = any();
    let _: &u64 = &any::<replay::Mark>().tick;
    let _: &usize = &any::<replay::Mark>().seat;
    let _: &replay::Feat = &any::<replay::Mark>().feat;
    has!(replay::Mark: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    _ = replay::Playback::begin(any(), any::<replay::Replay>());
    let _: &replay::Replay = replay::Playback::replay(any::<&replay::Playback>());
    let _: u64 = replay::Playback::end(any::<&replay::Playback>());
    let _: &[replay::Mark] = replay::Playback::marks(any::<&replay::Playback>());
    let _: Option<u64> = replay::Playback::diverged_at(any::<&replay::Playback>());
    let _: bool = replay::Playback::survey(any(), any::<u64>());
    replay::Playback::seek(any(), any::<u64>());
    let _: bool = replay::Playback::take_over(any(), any());
    has!(replay::Playback: Component + Resource + Send + Sync);
    let replay::TickSurveyed { edits: _, .. } = any();
    let _: &Vec<chainfall_core::Edit> = &any::<replay::TickSurveyed>().edits;
    has!(replay::TickSurveyed: Clone + Debug + Send + Sync);
    match any() {
        replay::RecordTo::Library | replay::RecordTo::Folder { 0: _ } | replay::RecordTo::Memory => {}
        _ => {}
    }
    has!(replay::RecordTo: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    let _: &replay::Replay = replay::Recording::replay(any::<&replay::Recording>());
    let _: Option<&_> = replay::Recording::path(any::<&replay::Recording>());
    let _: Option<&str> = replay::Recording::name(any::<&replay::Recording>());
    let _: Option<(&_, &_)> = replay::Recording::failure(any::<&replay::Recording>());
    let _: bool = replay::Recording::wants_digest(any::<&replay::Recording>());
    replay::Recording::push(
        any::<&mut replay::Recording>(),
        any::<&[rules::Buttons]>(),
        any::<Option<chainfall_core::Digest>>(),
    );
    replay::Recording::push_edit(any::<&mut replay::Recording>(), any::<chainfall_core::Edit>());
    replay::Recording::rewind(any::<&mut replay::Recording>(), any::<u64>());
    has!(replay::Recording: Component + Resource + Send + Sync);
    let replay::Finish { result: _, assisted: _, .. } = any();
    let _: &driver::ResultLine = &any::<replay::Finish>().result;
    let _: &bool = &any::<replay::Finish>().assisted;
    has!(replay::Finish: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let replay::Header { release: _, started: _, holders: _, setup: _, .. } = any();
    let _: &String = &any::<replay::Header>().release;
    let _: &replay::Timestamp = &any::<replay::Header>().started;
    let _: &Vec<driver::Holder> = &any::<replay::Header>().holders;
    let _: &chainfall_core::SavedSetup = &any::<replay::Header>().setup;
    let _: replay::Header = replay::Header::new(any::<&chainfall_core::MatchSetup>(), any::<&driver::Game>());
    has!(replay::Header: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let _: Result<replay::Replay, replay::ReplayError> = replay::Replay::read(any());
    let _: Result<replay::Replay, replay::ReplayError> = replay::Replay::from_bytes(any::<&[u8]>());
    let _: Vec<u8> = replay::Replay::to_bytes(any::<&replay::Replay>());
    let _: &replay::Header = replay::Replay::header(any::<&replay::Replay>());
    let _: &driver::Journal = replay::Replay::journal(any::<&replay::Replay>());
    let _: u64 = replay::Replay::ticks(any::<&replay::Replay>());
    let _: Result<&replay::Finish, &replay::Damage> = replay::Replay::finish(any::<&replay::Replay>());
    _ = replay::Replay::setup(any::<&replay::Replay>(), any());
    _ = replay::Replay::start(any::<&replay::Replay>(), any());
    let _: bool = replay::Replay::step(any::<&replay::Replay>(), any());
    _ = replay::Replay::verify(any::<&replay::Replay>(), any());
    has!(replay::Replay: Clone + Debug + Eq + PartialEq + Send + Sync);
    let replay::Timestamp { 0: _ } = any();
    let _: &u64 = &any::<replay::Timestamp>().0;
    let _: replay::Timestamp = replay::Timestamp::now();
    let _: String = replay::Timestamp::file_stem(any::<replay::Timestamp>());
    let _: String = replay::Timestamp::local_date(any::<replay::Timestamp>());
    let _: String = replay::Timestamp::local_date_and_time(any::<replay::Timestamp>());
    has!(replay::Timestamp: Clone + Copy + Debug + Default + Eq + Ord + PartialEq + Send + Serialize + Sync);
    has!(replay::ReplayPlugin: Plugin + Send + Sync);
}

fn chainfall_rules() {
    {
        use chainfall_rules::{
            Actions, Button, Buttons, Controller, Deal, FallSpeed, GridError, Handling, Motion, Queue, Rng,
            Rules, Style, TICKS_PER_SECOND, Turn, attack, jammer, mino, puyo, ruleset, text, tray,
        };
    }
    {
        use chainfall_rules::attack::{draw_from_store, gauge_jammers, lines_for_clear, unit_points};
    }
    {
        use chainfall_rules::jammer::{Conversion, Margin, Multiplier, convert};
    }
    {
        use chainfall_rules::mino::{
            Cell, Clear, ClearScore, Facing, Field, HEIGHT, Landing, MovingPiece, Piece, Placement, Rows,
            Spin, Stack, Streak, VISIBLE_HEIGHT, WIDTH, drop_points,
        };
    }
    {
        use chainfall_rules::puyo::{
            Cell, Chain, Colour, Columns, Direction, Fall, Field, HEIGHT, Instructions, Joins, LinkScore,
            Mask, MovingPair, Pair, Plane, Pop, Position, SPAWN, VISIBLE_HEIGHT, WIDTH, drop_points,
        };
    }
    {
        use chainfall_rules::ruleset::{
            Allowed, AttackTable, BUILT_IN, CrossRules, FORMAT_VERSION, GarbageRules, JammerRules, Key,
            MinoRules, PuyoRules, RoundRules, RuleError, Rules, Value,
        };
    }
    {
        use chainfall_rules::text::{Lines, MAX_BYTES, TextError, decode, excerpt, read};
    }
    {
        use chainfall_rules::tray::{Incoming, Readiness, Tray};
    }
    let _: u32 = rules::attack::lines_for_clear(
        any::<&rules::mino::Clear>(),
        any::<rules::Style>(),
        any::<&rules::ruleset::Rules>(),
    );
    let _: u64 = rules::attack::unit_points(any::<u64>(), any::<&rules::ruleset::Rules>());
    let _: (u64, u64) = rules::attack::draw_from_store(any::<u64>(), any::<&rules::ruleset::CrossRules>());
    let _: u64 = rules::attack::gauge_jammers(any::<u64>(), any::<&rules::ruleset::CrossRules>());
    let rules::jammer::Multiplier { 0: _ } = any();
    let _: &u32 = &any::<rules::jammer::Multiplier>().0;
    let _: rules::jammer::Multiplier = rules::jammer::Multiplier::ONE;
    let _: u32 = rules::jammer::Multiplier::apply(any::<rules::jammer::Multiplier>(), any::<u32>());
    has!(rules::jammer::Multiplier: Clone + Copy + Debug + Display + Eq + Ord + PartialEq + Send + Serialize + Sync);
    let rules::jammer::Margin { multiplier: _, ticks_to_next_step: _, .. } = any();
    let _: &rules::jammer::Multiplier = &any::<rules::jammer::Margin>().multiplier;
    let _: &Option<u64> = &any::<rules::jammer::Margin>().ticks_to_next_step;
    let _: rules::jammer::Margin = rules::jammer::Margin::NEVER;
    let _: rules::jammer::Margin =
        rules::jammer::Margin::at(any::<u64>(), any::<u32>(), any::<&rules::ruleset::JammerRules>());
    let _: bool = rules::jammer::Margin::applies(
        any::<rules::Style>(),
        any::<rules::Style>(),
        any::<&rules::ruleset::Rules>(),
    );
    has!(rules::jammer::Margin: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let rules::jammer::Conversion { points: _, carried: _, rate: _, jammers: _, rest: _, .. } = any();
    let _: &u64 = &any::<rules::jammer::Conversion>().points;
    let _: &u32 = &any::<rules::jammer::Conversion>().carried;
    let _: &u32 = &any::<rules::jammer::Conversion>().rate;
    let _: &u64 = &any::<rules::jammer::Conversion>().jammers;
    let _: &u32 = &any::<rules::jammer::Conversion>().rest;
    has!(rules::jammer::Conversion: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Serialize + Sync);
    let _: rules::jammer::Conversion = rules::jammer::convert(any::<u64>(), any::<u32>(), any::<u32>());
    match any() {
        rules::mino::Cell::Empty | rules::mino::Cell::Piece { 0: _ } | rules::mino::Cell::Garbage => {}
    }
    let _: u8 = rules::mino::Cell::code(any::<rules::mino::Cell>());
    has!(rules::mino::Cell: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let _: Vec<String> = rules::mino::Field::to_rows(any::<&rules::mino::Field>());
    let _: &rules::mino::Stack = rules::mino::Field::stack(any::<&rules::mino::Field>());
    let _: rules::mino::Cell =
        rules::mino::Field::get(any::<&rules::mino::Field>(), any::<usize>(), any::<usize>());
    rules::mino::Field::set(
        any::<&mut rules::mino::Field>(),
        any::<usize>(),
        any::<usize>(),
        any::<rules::mino::Cell>(),
    );
    rules::mino::Field::lock(any::<&mut rules::mino::Field>(), any::<rules::mino::Placement>());
    rules::mino::Field::remove_rows(any::<&mut rules::mino::Field>(), any::<rules::mino::Rows>());
    let _: bool = rules::mino::Field::raise_garbage(
        any::<&mut rules::mino::Field>(),
        any::<u32>(),
        any::<&mut rules::Rng>(),
        any::<&rules::ruleset::GarbageRules>(),
    );
    has!(rules::mino::Field: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let rules::mino::MovingPiece { placement: _, spin: _, rest_ticks: _, resets: _, .. } = any();
    let _: &rules::mino::Placement = &any::<rules::mino::MovingPiece>().placement;
    let _: &rules::mino::Spin = &any::<rules::mino::MovingPiece>().spin;
    let _: &u32 = &any::<rules::mino::MovingPiece>().rest_ticks;
    let _: &u32 = &any::<rules::mino::MovingPiece>().resets;
    let _: Option<rules::mino::MovingPiece> =
        rules::mino::MovingPiece::spawn(any::<rules::mino::Piece>(), any::<&rules::mino::Stack>());
    let _: rules::Motion = rules::mino::MovingPiece::tick(
        any::<&mut rules::mino::MovingPiece>(),
        any::<&rules::Actions>(),
        any::<&rules::mino::Stack>(),
        any::<Option<rules::FallSpeed>>(),
        any::<&rules::Handling>(),
        any::<&rules::ruleset::MinoRules>(),
    );
    has!(rules::mino::MovingPiece: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::mino::Facing::North
        | rules::mino::Facing::East
        | rules::mino::Facing::South
        | rules::mino::Facing::West => {}
    }
    let _: [rules::mino::Facing; 4] = rules::mino::Facing::ALL;
    let _: rules::mino::Facing =
        rules::mino::Facing::turned(any::<rules::mino::Facing>(), any::<rules::Turn>());
    has!(rules::mino::Facing: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::mino::Piece::I
        | rules::mino::Piece::O
        | rules::mino::Piece::T
        | rules::mino::Piece::S
        | rules::mino::Piece::Z
        | rules::mino::Piece::J
        | rules::mino::Piece::L => {}
    }
    let _: [rules::mino::Piece; 7] = rules::mino::Piece::ALL;
    let _: char = rules::mino::Piece::letter(any::<rules::mino::Piece>());
    let _: [(i8, i8); 4] =
        rules::mino::Piece::cells(any::<rules::mino::Piece>(), any::<rules::mino::Facing>());
    let _: [(i8, i8); 5] = rules::mino::Piece::kicks(
        any::<rules::mino::Piece>(),
        any::<rules::mino::Facing>(),
        any::<rules::Turn>(),
    );
    has!(rules::mino::Piece: Clone + Copy + Debug + Display + Eq + FromStr + Hash + Ord + PartialEq + Send + Serialize + Sync);
    let rules::mino::Placement { piece: _, facing: _, x: _, y: _ } = any();
    let _: &rules::mino::Piece = &any::<rules::mino::Placement>().piece;
    let _: &rules::mino::Facing = &any::<rules::mino::Placement>().facing;
    let _: &i8 = &any::<rules::mino::Placement>().x;
    let _: &i8 = &any::<rules::mino::Placement>().y;
    let _: Option<rules::mino::Placement> =
        rules::mino::Placement::spawn(any::<rules::mino::Piece>(), any::<&rules::mino::Stack>());
    let _: [(i8, i8); 4] = rules::mino::Placement::cells(any::<rules::mino::Placement>());
    let _: i8 = rules::mino::Placement::lowest_row(any::<rules::mino::Placement>());
    let _: bool = rules::mino::Placement::locks_out(any::<rules::mino::Placement>());
    let _: bool = rules::mino::Placement::fits(any::<rules::mino::Placement>(), any::<&rules::mino::Stack>());
    let _: Option<rules::mino::Placement> = rules::mino::Placement::moved(
        any::<rules::mino::Placement>(),
        any::<i8>(),
        any::<i8>(),
        any::<&rules::mino::Stack>(),
    );
    let _: rules::mino::Placement =
        rules::mino::Placement::dropped(any::<rules::mino::Placement>(), any::<&rules::mino::Stack>());
    let _: Option<(rules::mino::Placement, rules::mino::Spin)> = rules::mino::Placement::turned(
        any::<rules::mino::Placement>(),
        any::<rules::Turn>(),
        any::<&rules::mino::Stack>(),
    );
    has!(rules::mino::Placement: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::mino::Spin::None | rules::mino::Spin::Mini | rules::mino::Spin::Full => {}
    }
    has!(rules::mino::Spin: Clone + Copy + Debug + Default + Eq + Hash + Ord + PartialEq + Send + Serialize + Sync);
    let rules::mino::Landing { placement: _, spin: _, .. } = any();
    let _: &rules::mino::Placement = &any::<rules::mino::Landing>().placement;
    let _: &rules::mino::Spin = &any::<rules::mino::Landing>().spin;
    let _: rules::mino::Landing =
        rules::mino::Landing::new(any::<rules::mino::Placement>(), any::<rules::mino::Spin>());
    has!(rules::mino::Landing: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Sync);
    let rules::mino::Clear { lines: _, spin: _, ren: _, back_to_back: _, perfect: _, .. } = any();
    let _: &u8 = &any::<rules::mino::Clear>().lines;
    let _: &rules::mino::Spin = &any::<rules::mino::Clear>().spin;
    let _: &u32 = &any::<rules::mino::Clear>().ren;
    let _: &bool = &any::<rules::mino::Clear>().back_to_back;
    let _: &bool = &any::<rules::mino::Clear>().perfect;
    has!(rules::mino::Clear: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let rules::mino::ClearScore {
        clear: _,
        base: _,
        ren_points: _,
        percent: _,
        multiplies_ren: _,
        extras: _,
        points: _,
        ..
    } = any();
    let _: &rules::mino::Clear = &any::<rules::mino::ClearScore>().clear;
    let _: &u32 = &any::<rules::mino::ClearScore>().base;
    let _: &u32 = &any::<rules::mino::ClearScore>().ren_points;
    let _: &u32 = &any::<rules::mino::ClearScore>().percent;
    let _: &bool = &any::<rules::mino::ClearScore>().multiplies_ren;
    let _: &u32 = &any::<rules::mino::ClearScore>().extras;
    let _: &u32 = &any::<rules::mino::ClearScore>().points;
    let _: rules::mino::ClearScore =
        rules::mino::ClearScore::new(any::<rules::mino::Clear>(), any::<&rules::ruleset::MinoRules>());
    has!(rules::mino::ClearScore: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Serialize + Sync);
    let rules::mino::Streak { clears: _, difficult: _, .. } = any();
    let _: &u32 = &any::<rules::mino::Streak>().clears;
    let _: &bool = &any::<rules::mino::Streak>().difficult;
    let _: rules::mino::Clear = rules::mino::Streak::record(
        any::<&mut rules::mino::Streak>(),
        any::<u8>(),
        any::<rules::mino::Spin>(),
        any::<bool>(),
    );
    has!(rules::mino::Streak: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let _: u32 = rules::mino::drop_points(any::<&rules::Motion>(), any::<&rules::ruleset::MinoRules>());
    let rules::mino::Rows { 0: _ } = any();
    let _: &u64 = &any::<rules::mino::Rows>().0;
    let _: bool = rules::mino::Rows::contains(any::<rules::mino::Rows>(), any::<usize>());
    let _: u8 = rules::mino::Rows::count(any::<rules::mino::Rows>());
    has!(rules::mino::Rows: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let rules::mino::Stack { columns: _ } = any();
    let _: &[u64; 10] = &any::<rules::mino::Stack>().columns;
    rules::mino::Stack::landings(
        any::<&rules::mino::Stack>(),
        any::<rules::mino::Piece>(),
        any::<&mut Vec<rules::mino::Landing>>(),
    );
    let _: u32 =
        rules::mino::Stack::count_placements(any::<&rules::mino::Stack>(), any::<rules::mino::Piece>());
    let _: bool = rules::mino::Stack::is_blocked(any::<&rules::mino::Stack>(), any::<i8>(), any::<i8>());
    let _: bool = rules::mino::Stack::is_empty(any::<&rules::mino::Stack>());
    let _: usize = rules::mino::Stack::height(any::<&rules::mino::Stack>(), any::<usize>());
    let _: u32 = rules::mino::Stack::top(any::<&rules::mino::Stack>());
    rules::mino::Stack::lock(any::<&mut rules::mino::Stack>(), any::<rules::mino::Placement>());
    let _: rules::mino::Rows = rules::mino::Stack::full_rows(any::<&rules::mino::Stack>());
    let _: bool = rules::mino::Stack::clears_to_empty(any::<&rules::mino::Stack>());
    rules::mino::Stack::remove_rows(any::<&mut rules::mino::Stack>(), any::<rules::mino::Rows>());
    has!(rules::mino::Stack: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let _: usize = rules::mino::WIDTH;
    let _: usize = rules::mino::VISIBLE_HEIGHT;
    let _: usize = rules::mino::HEIGHT;
    let rules::puyo::Chain { links: _, points: _, .. } = any();
    let _: &u32 = &any::<rules::puyo::Chain>().links;
    let _: &u32 = &any::<rules::puyo::Chain>().points;
    has!(rules::puyo::Chain: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let rules::puyo::Pop { puyos: _, jammers: _, colours: _, group_bonus: _, .. } = any();
    let _: &rules::puyo::Mask = &any::<rules::puyo::Pop>().puyos;
    let _: &rules::puyo::Mask = &any::<rules::puyo::Pop>().jammers;
    let _: &u32 = &any::<rules::puyo::Pop>().colours;
    let _: &u32 = &any::<rules::puyo::Pop>().group_bonus;
    let _: rules::puyo::Mask = rules::puyo::Pop::cells(any::<&rules::puyo::Pop>());
    has!(rules::puyo::Pop: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::puyo::Cell::Empty | rules::puyo::Cell::Colour { 0: _ } | rules::puyo::Cell::Jammer => {}
    }
    let _: u8 = rules::puyo::Cell::code(any::<rules::puyo::Cell>());
    has!(rules::puyo::Cell: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::puyo::Colour::Red
        | rules::puyo::Colour::Green
        | rules::puyo::Colour::Blue
        | rules::puyo::Colour::Yellow
        | rules::puyo::Colour::Purple => {}
    }
    let _: [rules::puyo::Colour; 5] = rules::puyo::Colour::ALL;
    let _: char = rules::puyo::Colour::letter(any::<rules::puyo::Colour>());
    let _: Option<rules::puyo::Colour> = rules::puyo::Colour::from_letter(any::<char>());
    has!(rules::puyo::Colour: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Serialize + Sync);
    let _: u32 = rules::puyo::Fall::rows(any::<&rules::puyo::Fall>(), any::<usize>(), any::<usize>());
    let _: u32 = rules::puyo::Fall::ticks(any::<&rules::puyo::Fall>(), any::<&rules::ruleset::PuyoRules>());
    has!(rules::puyo::Fall: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let _: Option<rules::puyo::Pop> =
        rules::puyo::Field::find_pop(any::<&rules::puyo::Field>(), any::<&rules::ruleset::PuyoRules>());
    let _: rules::puyo::Chain =
        rules::puyo::Field::resolve(any::<&mut rules::puyo::Field>(), any::<&rules::ruleset::PuyoRules>());
    let _: Vec<String> = rules::puyo::Field::to_rows(any::<&rules::puyo::Field>());
    let _: rules::puyo::Cell =
        rules::puyo::Field::get(any::<&rules::puyo::Field>(), any::<usize>(), any::<usize>());
    rules::puyo::Field::set(
        any::<&mut rules::puyo::Field>(),
        any::<usize>(),
        any::<usize>(),
        any::<rules::puyo::Cell>(),
    );
    let _: rules::puyo::Mask = rules::puyo::Field::filled(any::<&rules::puyo::Field>());
    let _: rules::puyo::Mask =
        rules::puyo::Field::cells_of(any::<&rules::puyo::Field>(), any::<rules::puyo::Cell>());
    let _: bool = rules::puyo::Field::is_empty(any::<&rules::puyo::Field>());
    let _: usize = rules::puyo::Field::height(any::<&rules::puyo::Field>(), any::<usize>());
    let _: bool = rules::puyo::Field::blocks_spawn(any::<&rules::puyo::Field>());
    rules::puyo::Field::lock(
        any::<&mut rules::puyo::Field>(),
        any::<rules::puyo::Pair>(),
        any::<rules::puyo::Position>(),
    );
    rules::puyo::Field::remove(any::<&mut rules::puyo::Field>(), any::<rules::puyo::Mask>());
    let _: rules::puyo::Fall = rules::puyo::Field::collapse(any::<&mut rules::puyo::Field>());
    let _: rules::puyo::Fall = rules::puyo::Field::drop_jammers(
        any::<&mut rules::puyo::Field>(),
        any::<u32>(),
        any::<&mut rules::Rng>(),
    );
    let _: [rules::puyo::Mask; 3] = rules::puyo::Field::planes(any::<&rules::puyo::Field>());
    has!(rules::puyo::Field: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let _: Vec<rules::puyo::Instructions> = rules::puyo::Instructions::available();
    let _: rules::puyo::Instructions = rules::puyo::Instructions::fastest();
    let _: Option<rules::puyo::Pop> = rules::puyo::Instructions::find_pop(
        any::<rules::puyo::Instructions>(),
        any::<&rules::puyo::Field>(),
        any::<&rules::ruleset::PuyoRules>(),
    );
    let _: rules::puyo::Chain = rules::puyo::Instructions::resolve(
        any::<rules::puyo::Instructions>(),
        any::<&mut rules::puyo::Field>(),
        any::<&rules::ruleset::PuyoRules>(),
    );
    has!(rules::puyo::Instructions: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Sync);
    let _: rules::puyo::Mask = rules::puyo::Mask::EMPTY;
    let _: rules::puyo::Mask = rules::puyo::Mask::VISIBLE;
    let _: rules::puyo::Mask = rules::puyo::Mask::cell(any::<usize>(), any::<usize>());
    let _: bool = rules::puyo::Mask::contains(any::<rules::puyo::Mask>(), any::<usize>(), any::<usize>());
    let _: bool = rules::puyo::Mask::is_empty(any::<rules::puyo::Mask>());
    let _: u32 = rules::puyo::Mask::count(any::<rules::puyo::Mask>());
    _ = rules::puyo::Mask::cells(any::<rules::puyo::Mask>());
    let _: u16 = rules::puyo::Mask::column(any::<rules::puyo::Mask>(), any::<usize>());
    has!(rules::puyo::Mask: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let rules::puyo::MovingPair { pair: _, position: _, rest_ticks: _, lifts: _, swap_armed: _, .. } = any();
    let _: &rules::puyo::Pair = &any::<rules::puyo::MovingPair>().pair;
    let _: &rules::puyo::Position = &any::<rules::puyo::MovingPair>().position;
    let _: &u32 = &any::<rules::puyo::MovingPair>().rest_ticks;
    let _: &u32 = &any::<rules::puyo::MovingPair>().lifts;
    let _: &bool = &any::<rules::puyo::MovingPair>().swap_armed;
    let _: Option<rules::puyo::MovingPair> =
        rules::puyo::MovingPair::spawn(any::<rules::puyo::Pair>(), any::<&rules::puyo::Field>());
    let _: bool = rules::puyo::MovingPair::turn(
        any::<&mut rules::puyo::MovingPair>(),
        any::<rules::Turn>(),
        any::<&rules::puyo::Field>(),
    );
    let _: rules::Motion = rules::puyo::MovingPair::tick(
        any::<&mut rules::puyo::MovingPair>(),
        any::<&rules::Actions>(),
        any::<&rules::puyo::Field>(),
        any::<Option<rules::FallSpeed>>(),
        any::<&rules::Handling>(),
        any::<&rules::ruleset::PuyoRules>(),
    );
    has!(rules::puyo::MovingPair: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::puyo::Direction::Up
        | rules::puyo::Direction::Right
        | rules::puyo::Direction::Down
        | rules::puyo::Direction::Left => {}
    }
    let _: [rules::puyo::Direction; 4] = rules::puyo::Direction::ALL;
    let _: (i8, i8) = rules::puyo::Direction::offset(any::<rules::puyo::Direction>());
    let _: rules::puyo::Direction =
        rules::puyo::Direction::turned(any::<rules::puyo::Direction>(), any::<rules::Turn>());
    has!(rules::puyo::Direction: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Serialize + Sync);
    let rules::puyo::Pair { pivot: _, child: _ } = any();
    let _: &rules::puyo::Colour = &any::<rules::puyo::Pair>().pivot;
    let _: &rules::puyo::Colour = &any::<rules::puyo::Pair>().child;
    has!(rules::puyo::Pair: Clone + Copy + Debug + Display + Eq + FromStr + Hash + PartialEq + Send + Serialize + Sync);
    let rules::puyo::Position { x: _, y: _, direction: _ } = any();
    let _: &i8 = &any::<rules::puyo::Position>().x;
    let _: &i8 = &any::<rules::puyo::Position>().y;
    let _: &rules::puyo::Direction = &any::<rules::puyo::Position>().direction;
    let _: rules::puyo::Position = rules::puyo::Position::SPAWN;
    let _: [(i8, i8); 2] = rules::puyo::Position::cells(any::<rules::puyo::Position>());
    let _: bool = rules::puyo::Position::fits(any::<rules::puyo::Position>(), any::<&rules::puyo::Field>());
    let _: Option<rules::puyo::Position> = rules::puyo::Position::moved(
        any::<rules::puyo::Position>(),
        any::<i8>(),
        any::<i8>(),
        any::<&rules::puyo::Field>(),
    );
    let _: rules::puyo::Position =
        rules::puyo::Position::dropped(any::<rules::puyo::Position>(), any::<&rules::puyo::Field>());
    let _: [Option<(usize, usize)>; 2] =
        rules::puyo::Position::landing_cells(any::<rules::puyo::Position>(), any::<&rules::puyo::Field>());
    has!(rules::puyo::Position: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let rules::puyo::Columns { 0: _ } = any();
    let _: &[u16; 6] = &any::<rules::puyo::Columns>().0;
    let _: u16 = rules::puyo::Columns::count(any::<rules::puyo::Columns>());
    let _: u16 = rules::puyo::Columns::rows(any::<rules::puyo::Columns>());
    rules::puyo::Columns::close_lowest_gaps(
        any::<&mut [rules::puyo::Columns; 3]>(),
        any::<&mut rules::puyo::Columns>(),
    );
    has!(rules::puyo::Columns: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let rules::puyo::LinkScore {
        link: _,
        puyo_points: _,
        puyos: _,
        chain_power: _,
        colour_bonus: _,
        group_bonus: _,
        bonus: _,
        points: _,
        ..
    } = any();
    let _: &u32 = &any::<rules::puyo::LinkScore>().link;
    let _: &u32 = &any::<rules::puyo::LinkScore>().puyo_points;
    let _: &u32 = &any::<rules::puyo::LinkScore>().puyos;
    let _: &u32 = &any::<rules::puyo::LinkScore>().chain_power;
    let _: &u32 = &any::<rules::puyo::LinkScore>().colour_bonus;
    let _: &u32 = &any::<rules::puyo::LinkScore>().group_bonus;
    let _: &u32 = &any::<rules::puyo::LinkScore>().bonus;
    let _: &u32 = &any::<rules::puyo::LinkScore>().points;
    let _: rules::puyo::LinkScore = rules::puyo::LinkScore::new(
        any::<u32>(),
        any::<&rules::puyo::Pop>(),
        any::<&rules::ruleset::PuyoRules>(),
    );
    let _: rules::puyo::LinkScore = rules::puyo::LinkScore::with_chain_power(
        any::<rules::puyo::LinkScore>(),
        any::<u32>(),
        any::<&rules::ruleset::PuyoRules>(),
    );
    has!(rules::puyo::LinkScore: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Serialize + Sync);
    let _: u32 = rules::puyo::drop_points(any::<&rules::Motion>(), any::<&rules::ruleset::PuyoRules>());
    let _: usize = rules::puyo::WIDTH;
    let _: usize = rules::puyo::VISIBLE_HEIGHT;
    let _: usize = rules::puyo::HEIGHT;
    let _: (usize, usize) = rules::puyo::SPAWN;
    match any() {
        rules::ruleset::Allowed::Flag
        | rules::ruleset::Allowed::Number { 0: _ }
        | rules::ruleset::Allowed::Table { 0: _, 1: _ }
        | rules::ruleset::Allowed::Word { 0: _ } => {}
        _ => {}
    }
    has!(rules::ruleset::Allowed: Clone + Debug + Display + Eq + PartialEq + Send + Sync);
    let rules::ruleset::Key { name: _, about: _, allowed: _, .. } = any();
    let _: &String = &any::<rules::ruleset::Key>().name;
    let _: &&'static str = &any::<rules::ruleset::Key>().about;
    let _: &rules::ruleset::Allowed = &any::<rules::ruleset::Key>().allowed;
    let _: (&str, &str) = rules::ruleset::Key::split(any::<&rules::ruleset::Key>());
    has!(rules::ruleset::Key: Clone + Debug + Eq + PartialEq + Send + Sync);
    match any() {
        rules::ruleset::Value::Flag { 0: _ }
        | rules::ruleset::Value::Number { 0: _ }
        | rules::ruleset::Value::Table { 0: _ }
        | rules::ruleset::Value::Word { 0: _ } => {}
        _ => {}
    }
    let _: Option<bool> = rules::ruleset::Value::flag(any::<&rules::ruleset::Value>());
    let _: Option<u32> = rules::ruleset::Value::number(any::<&rules::ruleset::Value>());
    let _: Option<&[u32]> = rules::ruleset::Value::table(any::<&rules::ruleset::Value>());
    let _: Option<&'static str> = rules::ruleset::Value::word(any::<&rules::ruleset::Value>());
    has!(rules::ruleset::Value: Clone + Debug + Display + Eq + PartialEq + Send + Sync);
    let rules::ruleset::RuleError { source_name: _, line: _, problem: _, .. } = any();
    let _: &String = &any::<rules::ruleset::RuleError>().source_name;
    let _: &Option<usize> = &any::<rules::ruleset::RuleError>().line;
    let _: &String = &any::<rules::ruleset::RuleError>().problem;
    has!(rules::ruleset::RuleError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    let rules::ruleset::AttackTable {
        lines: _, spin: _, mini: _, back_to_back: _, ren: _, perfect: _, ..
    } = any();
    let _: &Vec<u32> = &any::<rules::ruleset::AttackTable>().lines;
    let _: &Vec<u32> = &any::<rules::ruleset::AttackTable>().spin;
    let _: &Vec<u32> = &any::<rules::ruleset::AttackTable>().mini;
    let _: &u32 = &any::<rules::ruleset::AttackTable>().back_to_back;
    let _: &Vec<u32> = &any::<rules::ruleset::AttackTable>().ren;
    let _: &u32 = &any::<rules::ruleset::AttackTable>().perfect;
    has!(rules::ruleset::AttackTable: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::CrossRules { store_steps: _, max_gauge: _, gauge_jammers: _, .. } = any();
    let _: &Vec<u32> = &any::<rules::ruleset::CrossRules>().store_steps;
    let _: &u32 = &any::<rules::ruleset::CrossRules>().max_gauge;
    let _: &Vec<u32> = &any::<rules::ruleset::CrossRules>().gauge_jammers;
    has!(rules::ruleset::CrossRules: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::GarbageRules {
        ready_ticks: _,
        max_rise: _,
        max_rise_from_puyo: _,
        hole_change_percent: _,
        ..
    } = any();
    let _: &u32 = &any::<rules::ruleset::GarbageRules>().ready_ticks;
    let _: &u32 = &any::<rules::ruleset::GarbageRules>().max_rise;
    let _: &u32 = &any::<rules::ruleset::GarbageRules>().max_rise_from_puyo;
    let _: &u32 = &any::<rules::ruleset::GarbageRules>().hole_change_percent;
    has!(rules::ruleset::GarbageRules: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::JammerRules {
        rate: _,
        margin_seconds: _,
        step_seconds: _,
        multipliers: _,
        margin_between_minos: _,
        max_fall: _,
        clear_holds_back: _,
        ..
    } = any();
    let _: &u32 = &any::<rules::ruleset::JammerRules>().rate;
    let _: &u32 = &any::<rules::ruleset::JammerRules>().margin_seconds;
    let _: &u32 = &any::<rules::ruleset::JammerRules>().step_seconds;
    let _: &Vec<u32> = &any::<rules::ruleset::JammerRules>().multipliers;
    let _: &bool = &any::<rules::ruleset::JammerRules>().margin_between_minos;
    let _: &u32 = &any::<rules::ruleset::JammerRules>().max_fall;
    let _: &bool = &any::<rules::ruleset::JammerRules>().clear_holds_back;
    has!(rules::ruleset::JammerRules: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::MinoRules {
        next: _,
        hold: _,
        line_points: _,
        spin_points: _,
        mini_points: _,
        mini_extra: _,
        perfect_points: _,
        ren_points: _,
        max_ren_points: _,
        back_to_back_percent: _,
        back_to_back_multiplies_ren: _,
        soft_drop_points: _,
        hard_drop_points: _,
        hard_drop_extra_rows: _,
        fall_ticks: _,
        soft_drop_factor: _,
        lock_ticks: _,
        lock_resets: _,
        shift_delay: _,
        shift_repeat: _,
        spawn_ticks: _,
        clear_ticks: _,
        level_lines: _,
        level_fall: _,
        ..
    } = any();
    let _: &u32 = &any::<rules::ruleset::MinoRules>().next;
    let _: &bool = &any::<rules::ruleset::MinoRules>().hold;
    let _: &Vec<u32> = &any::<rules::ruleset::MinoRules>().line_points;
    let _: &Vec<u32> = &any::<rules::ruleset::MinoRules>().spin_points;
    let _: &Vec<u32> = &any::<rules::ruleset::MinoRules>().mini_points;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().mini_extra;
    let _: &Vec<u32> = &any::<rules::ruleset::MinoRules>().perfect_points;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().ren_points;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().max_ren_points;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().back_to_back_percent;
    let _: &bool = &any::<rules::ruleset::MinoRules>().back_to_back_multiplies_ren;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().soft_drop_points;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().hard_drop_points;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().hard_drop_extra_rows;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().fall_ticks;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().soft_drop_factor;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().lock_ticks;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().lock_resets;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().shift_delay;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().shift_repeat;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().spawn_ticks;
    let _: &Vec<u32> = &any::<rules::ruleset::MinoRules>().clear_ticks;
    let _: &u32 = &any::<rules::ruleset::MinoRules>().level_lines;
    let _: &Vec<u32> = &any::<rules::ruleset::MinoRules>().level_fall;
    has!(rules::ruleset::MinoRules: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::PuyoRules {
        colours: _,
        pool_pairs: _,
        opening_pairs: _,
        opening_colours: _,
        next: _,
        pop_size: _,
        puyo_points: _,
        chain_power: _,
        chain_power_step: _,
        colour_bonus: _,
        group_bonus: _,
        max_bonus: _,
        all_clear_jammers: _,
        hard_drop: _,
        drop_points: _,
        convert_drop_points: _,
        max_lifts: _,
        fall_ticks: _,
        soft_drop_ticks: _,
        lock_ticks: _,
        shift_delay: _,
        shift_repeat: _,
        pop_ticks: _,
        spawn_ticks: _,
        free_fall_ticks: _,
        settle_ticks: _,
        ..
    } = any();
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().colours;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().pool_pairs;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().opening_pairs;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().opening_colours;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().next;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().pop_size;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().puyo_points;
    let _: &Vec<u32> = &any::<rules::ruleset::PuyoRules>().chain_power;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().chain_power_step;
    let _: &Vec<u32> = &any::<rules::ruleset::PuyoRules>().colour_bonus;
    let _: &Vec<u32> = &any::<rules::ruleset::PuyoRules>().group_bonus;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().max_bonus;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().all_clear_jammers;
    let _: &bool = &any::<rules::ruleset::PuyoRules>().hard_drop;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().drop_points;
    let _: &bool = &any::<rules::ruleset::PuyoRules>().convert_drop_points;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().max_lifts;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().fall_ticks;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().soft_drop_ticks;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().lock_ticks;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().shift_delay;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().shift_repeat;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().pop_ticks;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().spawn_ticks;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().free_fall_ticks;
    let _: &u32 = &any::<rules::ruleset::PuyoRules>().settle_ticks;
    has!(rules::ruleset::PuyoRules: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::RoundRules { countdown_ticks: _, max_score: _, .. } = any();
    let _: &u32 = &any::<rules::ruleset::RoundRules>().countdown_ticks;
    let _: &u32 = &any::<rules::ruleset::RoundRules>().max_score;
    has!(rules::ruleset::RoundRules: Clone + Debug + Eq + PartialEq + Send + Sync);
    let rules::ruleset::Rules {
        round: _,
        jammer: _,
        puyo: _,
        mino: _,
        garbage: _,
        mino_to_mino: _,
        mino_to_puyo: _,
        cross: _,
        ..
    } = any();
    let _: &rules::ruleset::RoundRules = &any::<rules::ruleset::Rules>().round;
    let _: &rules::ruleset::JammerRules = &any::<rules::ruleset::Rules>().jammer;
    let _: &rules::ruleset::PuyoRules = &any::<rules::ruleset::Rules>().puyo;
    let _: &rules::ruleset::MinoRules = &any::<rules::ruleset::Rules>().mino;
    let _: &rules::ruleset::GarbageRules = &any::<rules::ruleset::Rules>().garbage;
    let _: &rules::ruleset::AttackTable = &any::<rules::ruleset::Rules>().mino_to_mino;
    let _: &rules::ruleset::AttackTable = &any::<rules::ruleset::Rules>().mino_to_puyo;
    let _: &rules::ruleset::CrossRules = &any::<rules::ruleset::Rules>().cross;
    let _: Result<(), rules::ruleset::RuleError> =
        rules::ruleset::Rules::apply_toml(any::<&mut rules::ruleset::Rules>(), any::<&str>(), any::<&str>());
    let _: Result<(), rules::ruleset::RuleError> =
        rules::ruleset::Rules::assign(any::<&mut rules::ruleset::Rules>(), any::<&str>());
    let _: String = rules::ruleset::Rules::to_commented_toml(any::<&rules::ruleset::Rules>());
    let _: String = rules::ruleset::Rules::to_toml(any::<&rules::ruleset::Rules>());
    let _: rules::ruleset::Rules = rules::ruleset::Rules::classic();
    rules::ruleset::Rules::declare(
        any::<&mut rules::ruleset::Rules>(),
        any::<rules::ruleset::Key>(),
        any::<rules::ruleset::Value>(),
    );
    _ = rules::ruleset::Rules::entries(any::<&rules::ruleset::Rules>());
    let _: Option<&rules::ruleset::Value> =
        rules::ruleset::Rules::declared(any::<&rules::ruleset::Rules>(), any::<&str>());
    let _: u32 = rules::ruleset::Rules::number(any::<&rules::ruleset::Rules>(), any::<&str>());
    has!(rules::ruleset::Rules: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
    let _: u32 = rules::ruleset::FORMAT_VERSION;
    let _: &[(&str, &str)] = rules::ruleset::BUILT_IN;
    let _: usize = rules::text::MAX_BYTES;
    match any() {
        rules::text::TextError::TooLarge
        | rules::text::TextError::Encoding { 0: _ }
        | rules::text::TextError::Io { 0: _ } => {}
        _ => {}
    }
    has!(rules::text::TextError: Debug + Display + Error + Send + Sync);
    let _: Result<String, rules::text::TextError> = rules::text::read(any());
    let _: Result<String, rules::text::TextError> = rules::text::decode(any::<&[u8]>());
    let _: String = rules::text::excerpt(any::<&str>());
    match any() {
        rules::tray::Readiness::Ready
        | rules::tray::Readiness::AfterChain
        | rules::tray::Readiness::AfterTicks { 0: _ } => {}
        _ => {}
    }
    has!(rules::tray::Readiness: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let rules::tray::Incoming { amount: _, from: _, from_style: _, readiness: _, .. } = any();
    let _: &u64 = &any::<rules::tray::Incoming>().amount;
    let _: &usize = &any::<rules::tray::Incoming>().from;
    let _: &rules::Style = &any::<rules::tray::Incoming>().from_style;
    let _: &rules::tray::Readiness = &any::<rules::tray::Incoming>().readiness;
    let _: rules::tray::Incoming = rules::tray::Incoming::new(
        any::<u64>(),
        any::<usize>(),
        any::<rules::Style>(),
        any::<rules::tray::Readiness>(),
    );
    let _: bool = rules::tray::Incoming::is_ready(any::<&rules::tray::Incoming>());
    has!(rules::tray::Incoming: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    _ = rules::tray::Tray::iter(any::<&rules::tray::Tray>());
    let _: u64 = rules::tray::Tray::total(any::<&rules::tray::Tray>());
    let _: u64 = rules::tray::Tray::ready(any::<&rules::tray::Tray>());
    rules::tray::Tray::push(any::<&mut rules::tray::Tray>(), any::<rules::tray::Incoming>());
    let _: u64 = rules::tray::Tray::offset(any::<&mut rules::tray::Tray>(), any::<u64>());
    let _: u32 = rules::tray::Tray::take_landing(
        any::<&mut rules::tray::Tray>(),
        any::<rules::Style>(),
        any::<&rules::ruleset::Rules>(),
    );
    rules::tray::Tray::tick(any::<&mut rules::tray::Tray>());
    rules::tray::Tray::end_chain(any::<&mut rules::tray::Tray>(), any::<usize>());
    has!(rules::tray::Tray: Clone + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::Button::Hold
        | rules::Button::Clockwise
        | rules::Button::Anticlockwise
        | rules::Button::Left
        | rules::Button::Right
        | rules::Button::SoftDrop
        | rules::Button::HardDrop => {}
        _ => {}
    }
    let _: &[rules::Button] = rules::Button::ALL;
    let _: u8 = rules::Button::place_in_tick(any::<rules::Button>());
    has!(rules::Button: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + Send + Serialize + Sync);
    let _: rules::Buttons = rules::Buttons::NONE;
    let _: bool = rules::Buttons::contains(any::<rules::Buttons>(), any::<rules::Button>());
    rules::Buttons::set(any::<&mut rules::Buttons>(), any::<rules::Button>(), any::<bool>());
    let _: rules::Buttons = rules::Buttons::with(any::<rules::Buttons>(), any::<rules::Button>());
    let _: rules::Buttons = rules::Buttons::without(any::<rules::Buttons>(), any::<rules::Buttons>());
    _ = rules::Buttons::iter(any::<rules::Buttons>());
    has!(rules::Buttons: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let rules::Actions {
        hold: _, turn: _, shift: _, soft_drop: _, soft_drop_pressed: _, hard_drop: _, ..
    } = any();
    let _: &bool = &any::<rules::Actions>().hold;
    let _: &Option<rules::Turn> = &any::<rules::Actions>().turn;
    let _: &i8 = &any::<rules::Actions>().shift;
    let _: &bool = &any::<rules::Actions>().soft_drop;
    let _: &bool = &any::<rules::Actions>().soft_drop_pressed;
    let _: &bool = &any::<rules::Actions>().hard_drop;
    has!(rules::Actions: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let _: rules::Buttons = rules::Controller::held(any::<&rules::Controller>());
    let _: rules::Actions = rules::Controller::read(
        any::<&mut rules::Controller>(),
        any::<rules::Buttons>(),
        any::<bool>(),
        any::<rules::Style>(),
        any::<&rules::Handling>(),
        any::<&rules::ruleset::Rules>(),
    );
    rules::Controller::guard_next_drop(any::<&mut rules::Controller>(), any::<&rules::Handling>());
    has!(rules::Controller: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync);
    let rules::Handling {
        shift_delay: _,
        shift_repeat: _,
        soft_drop_factor: _,
        buffer: _,
        drop_guard_ticks: _,
        ..
    } = any();
    let _: &Option<u8> = &any::<rules::Handling>().shift_delay;
    let _: &Option<u8> = &any::<rules::Handling>().shift_repeat;
    let _: &Option<u8> = &any::<rules::Handling>().soft_drop_factor;
    let _: &bool = &any::<rules::Handling>().buffer;
    let _: &u8 = &any::<rules::Handling>().drop_guard_ticks;
    let _: (u32, u32) = rules::Handling::auto_shift(
        any::<&rules::Handling>(),
        any::<rules::Style>(),
        any::<&rules::ruleset::Rules>(),
    );
    has!(rules::Handling: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::Turn::Clockwise | rules::Turn::Anticlockwise => {}
    }
    let _: usize = rules::Turn::quarters(any::<rules::Turn>());
    has!(rules::Turn: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync);
    let _: rules::FallSpeed = rules::FallSpeed::ticks_per_row(any::<u32>());
    let _: rules::FallSpeed = rules::FallSpeed::milliticks_per_row(any::<u32>());
    let _: u32 = rules::FallSpeed::milliticks(any::<rules::FallSpeed>());
    let _: rules::FallSpeed = rules::FallSpeed::times(any::<rules::FallSpeed>(), any::<u32>());
    has!(rules::FallSpeed: Clone + Copy + Debug + Eq + Ord + PartialEq + Send + Serialize + Sync);
    let rules::Motion { turned: _, shifted: _, soft_rows: _, hard_rows: _, locked: _, .. } = any();
    let _: &Option<rules::Turn> = &any::<rules::Motion>().turned;
    let _: &i8 = &any::<rules::Motion>().shifted;
    let _: &u32 = &any::<rules::Motion>().soft_rows;
    let _: &Option<u32> = &any::<rules::Motion>().hard_rows;
    let _: &bool = &any::<rules::Motion>().locked;
    has!(rules::Motion: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    match any() {
        rules::GridError::TooManyRows { found: _, most: _ }
        | rules::GridError::Width { row: _, found: _, wanted: _ }
        | rules::GridError::Letter { row: _, letter: _, allowed: _ } => {}
        _ => {}
    }
    has!(rules::GridError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    let _: rules::Rng = rules::Rng::new(any::<u64>(), any::<&str>());
    let _: u32 = rules::Rng::next_u32(any::<&mut rules::Rng>());
    let _: u32 = rules::Rng::below(any::<&mut rules::Rng>(), any::<u32>());
    let _: bool = rules::Rng::chance(any::<&mut rules::Rng>(), any::<u32>());
    has!(rules::Rng: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        rules::Style::Puyo | rules::Style::Mino => {}
    }
    let _: [rules::Style; 2] = rules::Style::ALL;
    let _: &'static str = rules::Style::name(any::<rules::Style>());
    has!(rules::Style: Clone + Copy + Debug + Display + Eq + FromStr + Hash + Ord + PartialEq + Send + Serialize + Sync);
    let _: u32 = rules::TICKS_PER_SECOND;
}

fn chainfall_scoring() {
    {
        use chainfall_scoring::{ScoringPlugin, ScoringSystems};
    }
    has!(scoring::ScoringSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(scoring::ScoringPlugin: Plugin + Send + Sync);
}

fn chainfall_seats() {
    {
        use chainfall_seats::{
            BotPlayer, LocalGame, MissingProgram, Occupant, SeatSpec, Seating, Thinking, sight,
        };
    }
    let _: seats::BotPlayer = seats::BotPlayer::new(any(), any::<seats::Thinking>(), any::<Option<f64>>());
    has!(seats::BotPlayer: Send + Sync);
    match any() {
        seats::Thinking::Background | seats::Thinking::Inline => {}
    }
    has!(seats::Thinking: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let seats::LocalGame { request: _, seats: _, seating: _, first_to: _, earlier_wins: _, .. } = any();
    let _: &chainfall_core::MatchRequest = &any::<seats::LocalGame>().request;
    let _: &Vec<seats::SeatSpec> = &any::<seats::LocalGame>().seats;
    let _: &seats::Seating = &any::<seats::LocalGame>().seating;
    let _: &u32 = &any::<seats::LocalGame>().first_to;
    let _: &Vec<u32> = &any::<seats::LocalGame>().earlier_wins;
    let _: seats::LocalGame =
        seats::LocalGame::new(any::<chainfall_core::MatchRequest>(), any::<Vec<seats::SeatSpec>>());
    _ = seats::LocalGame::begin(any::<&seats::LocalGame>(), any());
    let _: seats::LocalGame = seats::LocalGame::after(any::<&seats::LocalGame>(), any::<&driver::Game>());
    has!(seats::LocalGame: Clone + Component + Debug + PartialEq + Resource + Send + Sync);
    let seats::Seating { thinking: _, pieces_per_second: _, program_time: _, .. } = any();
    let _: &seats::Thinking = &any::<seats::Seating>().thinking;
    let _: &Option<f64> = &any::<seats::Seating>().pieces_per_second;
    let _: (driver::Holder, Box<_>) = seats::Seating::seat(
        any::<&seats::Seating>(),
        any::<&seats::SeatSpec>(),
        any::<usize>(),
        any::<&chainfall_core::MatchSetup>(),
    );
    has!(seats::Seating: Clone + Copy + Debug + Default + PartialEq + Send + Sync);
    let _: Option<bot::Sight> = seats::sight(any(), any::<usize>());
    has!(seats::MissingProgram: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
    match any() {
        seats::Occupant::Person | seats::Occupant::Cpu { 0: _ } | seats::Occupant::Program { 0: _ } => {}
        _ => {}
    }
    has!(seats::Occupant: Clone + Debug + Eq + PartialEq + Send + Sync);
    let seats::SeatSpec { style: _, occupant: _ } = any();
    let _: &rules::Style = &any::<seats::SeatSpec>().style;
    let _: &seats::Occupant = &any::<seats::SeatSpec>().occupant;
    let _: Result<(), seats::MissingProgram> = seats::SeatSpec::check(any::<&seats::SeatSpec>());
    has!(seats::SeatSpec: Clone + Debug + Display + Eq + FromStr + PartialEq + Send + Sync);
}

fn chainfall_sim() {
    {
        use chainfall_sim::{LinkReport, LockReport, Report, load, run};
    }
    _ = sim::load(any(), any::<&formats::Scenario>());
    let sim::LinkReport { points: _, sent: _, .. } = any();
    let _: &u32 = &any::<sim::LinkReport>().points;
    let _: &u64 = &any::<sim::LinkReport>().sent;
    has!(sim::LinkReport: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
    match any() {
        sim::LockReport::Puyo { chain: _, all_clear: _, .. }
        | sim::LockReport::Mino { clear: _, points: _, attack: _, .. } => {}
    }
    has!(sim::LockReport: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    let sim::Report {
        name: _,
        field: _,
        score: _,
        rate: _,
        rest: _,
        sent: _,
        incoming: _,
        topped_out: _,
        locks: _,
        ..
    } = any();
    let _: &Option<String> = &any::<sim::Report>().name;
    let _: &Vec<String> = &any::<sim::Report>().field;
    let _: &u32 = &any::<sim::Report>().score;
    let _: &u32 = &any::<sim::Report>().rate;
    let _: &u32 = &any::<sim::Report>().rest;
    let _: &u64 = &any::<sim::Report>().sent;
    let _: &u64 = &any::<sim::Report>().incoming;
    let _: &bool = &any::<sim::Report>().topped_out;
    let _: &Vec<sim::LockReport> = &any::<sim::Report>().locks;
    has!(sim::Report: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
    _ = sim::run(any(), any::<&chainfall_core::MatchRequest>(), any::<&formats::Scenario>());
}

fn chainfall_sound() {
    {
        use chainfall_sound::{Effect, PlaySound, SoundPlugin, check_sound_pack, export_sounds};
    }
    match any() {
        sound::Effect::Shift
        | sound::Effect::Turn
        | sound::Effect::SoftDrop
        | sound::Effect::HardDrop
        | sound::Effect::Hold
        | sound::Effect::PuyoLock
        | sound::Effect::MinoLock
        | sound::Effect::Link { 0: _ }
        | sound::Effect::Lines { 0: _ }
        | sound::Effect::Ren { 0: _ }
        | sound::Effect::Spin
        | sound::Effect::BackToBack
        | sound::Effect::AllClear
        | sound::Effect::Attack
        | sound::Effect::Offset
        | sound::Effect::Jammers
        | sound::Effect::ManyJammers
        | sound::Effect::Garbage
        | sound::Effect::Danger
        | sound::Effect::Margin
        | sound::Effect::Count
        | sound::Effect::Go
        | sound::Effect::Knockout
        | sound::Effect::Victory
        | sound::Effect::LevelUp
        | sound::Effect::PowerUp
        | sound::Effect::PowerDown
        | sound::Effect::MenuMove
        | sound::Effect::MenuChange
        | sound::Effect::MenuAccept
        | sound::Effect::MenuBack
        | sound::Effect::MenuRefuse => {}
        _ => {}
    }
    has!(sound::Effect: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    let _: Result<usize, String> = sound::check_sound_pack(any());
    _ = sound::export_sounds(any());
    let sound::PlaySound { effect: _, seat: _, .. } = any();
    let _: &sound::Effect = &any::<sound::PlaySound>().effect;
    let _: &Option<usize> = &any::<sound::PlaySound>().seat;
    let _: sound::PlaySound = sound::PlaySound::new(any::<sound::Effect>());
    let _: sound::PlaySound = sound::PlaySound::at_seat(any::<sound::Effect>(), any::<usize>());
    has!(sound::PlaySound: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(sound::SoundPlugin: Plugin + Send + Sync);
}

fn chainfall_store() {
    {
        use chainfall_store::{
            Home, Notice, Notices, Pack, Saved, StoreAppExt, StorePlugin, within, write_atomically,
        };
    }
    _ = store::write_atomically(any(), any::<&[u8]>());
    let _: &_ = store::Home::path(any::<&store::Home>());
    let _: Vec<store::Pack> = store::Home::pack_files(any::<&store::Home>(), any::<&str>(), any::<&str>());
    let _: Vec<store::Pack> = store::Home::pack_folders(any::<&store::Home>(), any::<&str>());
    has!(store::Home: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    let store::Pack { name: _, path: _, .. } = any();
    let _: &String = &any::<store::Pack>().name;
    has!(store::Pack: Clone + Debug + Eq + Ord + PartialEq + Send + Sync);
    let store::Notice { key: _, args: _, .. } = any();
    let _: &&'static str = &any::<store::Notice>().key;
    let _: &Vec<(&'static str, String)> = &any::<store::Notice>().args;
    let _: store::Notice = store::Notice::new(any::<&'static str>());
    has!(store::Notice: Clone + Debug + Eq + PartialEq + Send + Sync);
    store::Notices::push(any::<&mut store::Notices>(), any::<store::Notice>());
    let _: Vec<store::Notice> = store::Notices::take(any::<&mut store::Notices>());
    has!(store::Notices: Component + Debug + Default + Resource + Send + Sync);
    has!(store::StorePlugin: Plugin + Send + Sync);
}

fn chainfall_tbp() {
    {
        use chainfall_tbp::{OutsideBot, serve};
    }
    let _: tbp::OutsideBot = tbp::OutsideBot::new(any::<&str>(), any());
    let _: tbp::OutsideBot = tbp::OutsideBot::with_patience(any::<tbp::OutsideBot>(), any());
    let _: String = tbp::OutsideBot::name_of(any::<&str>());
    let _: bool = tbp::OutsideBot::exists(any::<&str>());
    has!(tbp::OutsideBot: Send + Sync);
}

fn chainfall_theatre() {
    {
        use chainfall_theatre::{ReplayAction, TheatreAppExt, TheatrePlugin, play_on, show, watch};
    }
    _ = theatre::play_on(any(), any::<replay::Replay>(), any::<u64>(), any::<usize>());
    theatre::show(any(), any::<replay::Replay>());
    theatre::watch(any(), any::<&str>());
    has!(theatre::TheatrePlugin: Plugin + Send + Sync);
}

fn chainfall_ui() {
    {
        use chainfall_ui::{
            Argument, DespawnWithScreen, FONT, Item, Language, Locale, Menu, MenuInput, MenuInset, MenuLock,
            MenuSound, MenuSystems, OpenMenu, Orientation, Phrase, Picture, Place, ScreenId, Screens, Toast,
            UiAppExt, UiPlugin, number, on_screen, prelude, theme, time,
        };
    }
    {
        use chainfall_ui::number::grouped;
    }
    {
        use chainfall_ui::prelude::{
            DespawnWithScreen, Item, Locale, Menu, MenuInput, MenuLock, MenuSound, MenuSystems, Phrase,
            Picture, Place, Screens, Toast, UiAppExt, on_screen, theme,
        };
    }
    {
        use chainfall_ui::prelude::theme::{
            ACCENT, BAD, BODY_SIZE, COOL, EDGE, GOOD, INK, MUTED, PANEL, ROW, SCRIM, SMALL_SIZE, TEXT,
            TITLE_SIZE, column, panel, row, text,
        };
    }
    {
        use chainfall_ui::theme::{
            ACCENT, BAD, BODY_SIZE, COOL, EDGE, GOOD, INK, MUTED, PANEL, ROW, SCRIM, SMALL_SIZE, TEXT,
            TITLE_SIZE, column, panel, row, text,
        };
    }
    {
        use chainfall_ui::time::{clock, stopwatch};
    }
    let _: _ = ui::theme::TEXT;
    let _: _ = ui::theme::MUTED;
    let _: _ = ui::theme::INK;
    let _: _ = ui::theme::ACCENT;
    let _: _ = ui::theme::COOL;
    let _: _ = ui::theme::GOOD;
    let _: _ = ui::theme::BAD;
    let _: _ = ui::theme::PANEL;
    let _: _ = ui::theme::ROW;
    let _: _ = ui::theme::EDGE;
    let _: _ = ui::theme::SCRIM;
    let _: f32 = ui::theme::TITLE_SIZE;
    let _: f32 = ui::theme::BODY_SIZE;
    let _: f32 = ui::theme::SMALL_SIZE;
    _ = ui::theme::panel(any());
    _ = ui::theme::column(any::<f32>());
    _ = ui::theme::row(any::<f32>());
    let _: String = ui::time::clock(any::<u64>());
    let _: String = ui::time::stopwatch(any::<u64>());
    let ui::prelude::DespawnWithScreen { 0: _ } = any();
    let _: &ui::ScreenId = &any::<ui::prelude::DespawnWithScreen>().0;
    has!(ui::prelude::DespawnWithScreen: Clone + Component + Copy + Debug + Send + Sync);
    let _: ui::prelude::Item = ui::prelude::Item::picture(any::<ui::prelude::Picture>());
    let _: ui::prelude::Item = ui::prelude::Item::enabled(any::<ui::prelude::Item>(), any::<bool>());
    has!(ui::prelude::Item: Clone + Send + Sync);
    let _: String = ui::prelude::Locale::say(any::<&ui::prelude::Locale>(), any::<&ui::prelude::Phrase>());
    let _: String = ui::prelude::Locale::get(any::<&ui::prelude::Locale>(), any::<&str>());
    let _: bool = ui::prelude::Locale::has(any::<&ui::prelude::Locale>(), any::<&str>());
    let _: &str = ui::prelude::Locale::language(any::<&ui::prelude::Locale>());
    _ = ui::prelude::Locale::languages(any::<&ui::prelude::Locale>());
    has!(ui::prelude::Locale: Component + Default + Resource + Send + Sync);
    let _: ui::prelude::Menu = ui::prelude::Menu::blank();
    let _: ui::prelude::Menu =
        ui::prelude::Menu::item(any::<ui::prelude::Menu>(), any::<ui::prelude::Item>());
    let _: ui::prelude::Menu =
        ui::prelude::Menu::entries(any::<ui::prelude::Menu>(), any::<ui::prelude::Place>());
    let _: ui::prelude::Menu =
        ui::prelude::Menu::aside(any::<ui::prelude::Menu>(), any::<ui::prelude::Picture>());
    let _: ui::prelude::Menu =
        ui::prelude::Menu::banner(any::<ui::prelude::Menu>(), any::<ui::prelude::Picture>());
    let _: ui::prelude::Menu = ui::prelude::Menu::width(any::<ui::prelude::Menu>(), any::<f32>());
    let _: ui::prelude::Menu = ui::prelude::Menu::dim(any::<ui::prelude::Menu>());
    let _: ui::prelude::Menu = ui::prelude::Menu::compact(any::<ui::prelude::Menu>());
    let _: ui::prelude::Menu = ui::prelude::Menu::focus_first(any::<ui::prelude::Menu>(), any::<usize>());
    let _: ui::prelude::Menu = ui::prelude::Menu::deaf_for(any::<ui::prelude::Menu>(), any::<f32>());
    let _: ui::prelude::Menu = ui::prelude::Menu::without_back(any::<ui::prelude::Menu>());
    has!(ui::prelude::Menu: Clone + Send + Sync);
    match any() {
        ui::prelude::MenuInput::Up
        | ui::prelude::MenuInput::Down
        | ui::prelude::MenuInput::Left
        | ui::prelude::MenuInput::Right
        | ui::prelude::MenuInput::Confirm
        | ui::prelude::MenuInput::Back => {}
        _ => {}
    }
    has!(ui::prelude::MenuInput: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    ui::prelude::MenuLock::set(any::<&mut ui::prelude::MenuLock>(), any::<&'static str>(), any::<bool>());
    let _: bool = ui::prelude::MenuLock::is_held(any::<&ui::prelude::MenuLock>());
    has!(ui::prelude::MenuLock: Component + Debug + Default + Resource + Send + Sync);
    match any() {
        ui::prelude::MenuSound::Move
        | ui::prelude::MenuSound::Change
        | ui::prelude::MenuSound::Confirm
        | ui::prelude::MenuSound::Back
        | ui::prelude::MenuSound::Refuse => {}
        _ => {}
    }
    has!(ui::prelude::MenuSound: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(ui::prelude::MenuSystems: Clone + Debug + Eq + Hash + PartialEq + Send + Sync);
    has!(ui::prelude::Phrase: Clone + Component + Debug + Eq + Hash + PartialEq + Send + Sync);
    ui::prelude::Picture::spawn(any::<&ui::prelude::Picture>(), any());
    has!(ui::prelude::Picture: Clone + PartialEq + Send + Sync);
    match any() {
        ui::prelude::Place::Title
        | ui::prelude::Place::Settings
        | ui::prelude::Place::Pause
        | ui::prelude::Place::Results => {}
        _ => {}
    }
    has!(ui::prelude::Place: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    ui::prelude::Screens::push(any::<&mut ui::prelude::Screens>(), any::<ui::ScreenId>());
    ui::prelude::Screens::pop(any::<&mut ui::prelude::Screens>());
    ui::prelude::Screens::replace(any::<&mut ui::prelude::Screens>(), any::<ui::ScreenId>());
    ui::prelude::Screens::close(any::<&mut ui::prelude::Screens>(), any::<ui::ScreenId>());
    ui::prelude::Screens::remove(any::<&mut ui::prelude::Screens>(), any::<ui::ScreenId>());
    ui::prelude::Screens::clear(any::<&mut ui::prelude::Screens>());
    let _: Option<ui::ScreenId> = ui::prelude::Screens::top(any::<&ui::prelude::Screens>());
    let _: bool = ui::prelude::Screens::contains(any::<&ui::prelude::Screens>(), any::<ui::ScreenId>());
    let _: Option<usize> = ui::prelude::Screens::focus(any::<&ui::prelude::Screens>());
    ui::prelude::Screens::set_focus(any::<&mut ui::prelude::Screens>(), any::<usize>());
    has!(ui::prelude::Screens: Component + Debug + Default + Resource + Send + Sync);
    let ui::prelude::Toast { 0: _ } = any();
    let _: &ui::prelude::Phrase = &any::<ui::prelude::Toast>().0;
    has!(ui::prelude::Toast: Clone + Debug + Send + Sync);
    _ = ui::prelude::on_screen(any::<ui::ScreenId>());
    let _: &[u8] = ui::FONT;
    match any() {
        ui::Argument::Number { 0: _ } | ui::Argument::Phrase { 0: _ } => {}
        _ => {}
    }
    has!(ui::Argument: Clone + Debug + Eq + Hash + PartialEq + Send + Sync);
    let ui::Language { choice: _, .. } = any();
    let _: &String = &any::<ui::Language>().choice;
    let _: &str = ui::Language::SYSTEM;
    has!(ui::Language: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Serialize + Sync);
    let _: bool = ui::OpenMenu::is_open(any());
    has!(ui::UiPlugin: Plugin + Send + Sync);
    let ui::MenuInset { 0: _ } = any();
    has!(ui::MenuInset: Clone + Component + Copy + Debug + Default + PartialEq + Resource + Send + Sync);
    match any() {
        ui::Orientation::Landscape | ui::Orientation::Portrait => {}
    }
    has!(ui::Orientation: Clone + Component + Copy + Debug + Default + Eq + Hash + PartialEq + Resource + Send + Sync);
}

fn chainfall_view() {
    {
        use chainfall_view::{
            ActiveSkin, Align, BoardPlace, Chrome, Edge, Label, Layer, Links, Mark, Mood, Painter, Pen,
            Pictures, ReservedEdges, Stamp, Tile, TrayIcon, VideoSettings, ViewPlugin, ViewSystems, image_of,
        };
    }
    let view::Chrome {
        clock: _,
        names: _,
        keys: _,
        readouts: _,
        previews: _,
        banners: _,
        hidden_rows: _,
        ..
    } = any();
    let _: &bool = &any::<view::Chrome>().clock;
    let _: &bool = &any::<view::Chrome>().names;
    let _: &bool = &any::<view::Chrome>().keys;
    let _: &bool = &any::<view::Chrome>().readouts;
    let _: &bool = &any::<view::Chrome>().previews;
    let _: &bool = &any::<view::Chrome>().banners;
    let _: &bool = &any::<view::Chrome>().hidden_rows;
    has!(view::Chrome: Clone + Component + Copy + Debug + Default + Eq + PartialEq + Resource + Send + Sync);
    _ = view::BoardPlace::grid(any::<&view::BoardPlace>());
    let _: f32 = view::BoardPlace::cell_size(any::<&view::BoardPlace>());
    _ = view::BoardPlace::cell_centre(any::<&view::BoardPlace>(), any::<usize>(), any::<usize>());
    let _: f32 = view::BoardPlace::unit(any::<&view::BoardPlace>());
    _ = view::BoardPlace::to_world(any::<&view::BoardPlace>(), any());
    _ = view::BoardPlace::to_units(any::<&view::BoardPlace>(), any());
    _ = view::BoardPlace::cell_to_world(any::<&view::BoardPlace>(), any::<usize>(), any::<usize>());
    _ = view::BoardPlace::cursor_to_units(any::<&view::BoardPlace>(), any());
    let _: Option<(usize, usize)> = view::BoardPlace::cursor_to_cell(any::<&view::BoardPlace>(), any());
    _ = view::BoardPlace::field(any::<&view::BoardPlace>());
    _ = view::BoardPlace::bounds(any::<&view::BoardPlace>());
    has!(view::BoardPlace: Clone + Component + Copy + Debug + PartialEq + Send + Sync);
    match any() {
        view::Edge::Left | view::Edge::Right | view::Edge::Top | view::Edge::Bottom => {}
    }
    has!(view::Edge: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    view::ReservedEdges::reserve(
        any::<&mut view::ReservedEdges>(),
        any::<&'static str>(),
        any::<view::Edge>(),
        any::<f32>(),
    );
    view::ReservedEdges::release(any::<&mut view::ReservedEdges>(), any::<&'static str>());
    let _: f32 = view::ReservedEdges::total(any::<&view::ReservedEdges>(), any::<view::Edge>());
    has!(view::ReservedEdges: Clone + Component + Debug + Default + Resource + Send + Sync);
    match any() {
        view::Align::Left | view::Align::Centre | view::Align::Right => {}
    }
    has!(view::Align: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
    let _: &mut view::Label = view::Label::colour(any::<&mut view::Label>(), any());
    let _: &mut view::Label = view::Label::align(any::<&mut view::Label>(), any::<view::Align>());
    let _: &mut view::Label = view::Label::within(any::<&mut view::Label>(), any::<f32>());
    has!(view::Label: Debug + Send + Sync);
    match any() {
        view::Layer::Frame
        | view::Layer::Backdrop
        | view::Layer::Cells
        | view::Layer::Effects
        | view::Layer::Banner => {}
        _ => {}
    }
    has!(view::Layer: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
    _ = view::Painter::on(any::<&mut view::Painter>(), any::<&view::BoardPlace>(), any::<view::Layer>());
    _ = view::Painter::beside(any::<&mut view::Painter>(), any::<&view::BoardPlace>(), any::<view::Layer>());
    has!(view::Painter: Component + Debug + Default + Resource + Send + Sync);
    let _: &mut view::Stamp = view::Pen::tile(any(), any::<art::Tile>(), any(), any::<f32>());
    let _: &mut view::Stamp = view::Pen::mark(any(), any::<art::Mark>(), any(), any());
    let _: &mut view::Stamp = view::Pen::bar(any(), any(), any());
    let _: &mut view::Stamp = view::Pen::panel(any(), any(), any());
    _ = view::Pen::below(any(), any::<f32>());
    let _: &mut view::Stamp = view::Stamp::tint(any::<&mut view::Stamp>(), any());
    let _: &mut view::Stamp = view::Stamp::fade(any::<&mut view::Stamp>(), any::<f32>());
    let _: &mut view::Stamp = view::Stamp::stretch(any::<&mut view::Stamp>(), any());
    let _: &mut view::Stamp = view::Stamp::scale(any::<&mut view::Stamp>(), any::<f32>());
    let _: &mut view::Stamp = view::Stamp::turn(any::<&mut view::Stamp>(), any::<f32>());
    has!(view::Stamp: Debug + Send + Sync);
    _ = view::image_of(any::<&art::Picture>());
    _ = view::Pictures::get(any::<&view::Pictures>(), any::<art::Tile>());
    let _: Option<_> = view::Pictures::puyo(any::<&view::Pictures>(), any::<rules::puyo::Cell>());
    let _: Option<_> = view::Pictures::mino(any::<&view::Pictures>(), any::<rules::mino::Cell>());
    has!(view::Pictures: Component + Debug + Resource + Send + Sync);
    let view::VideoSettings {
        skin: _,
        full_screen: _,
        vsync: _,
        shake: _,
        flash: _,
        particles: _,
        show_keys: _,
        ..
    } = any();
    let _: &String = &any::<view::VideoSettings>().skin;
    let _: &bool = &any::<view::VideoSettings>().full_screen;
    let _: &bool = &any::<view::VideoSettings>().vsync;
    let _: &bool = &any::<view::VideoSettings>().shake;
    let _: &bool = &any::<view::VideoSettings>().flash;
    let _: &bool = &any::<view::VideoSettings>().particles;
    let _: &bool = &any::<view::VideoSettings>().show_keys;
    has!(view::VideoSettings: Clone + Component + Debug + Default + Eq + PartialEq + Resource + Send + Serialize + Sync);
    _ = view::ActiveSkin::seat_colour(any::<&view::ActiveSkin>(), any::<usize>());
    _ = view::ActiveSkin::puyo_colour(any::<&view::ActiveSkin>(), any::<rules::puyo::Colour>());
    _ = view::ActiveSkin::mino_colour(any::<&view::ActiveSkin>(), any::<rules::mino::Piece>());
    has!(view::ActiveSkin: Component + Debug + Default + Resource + Send + Sync);
    has!(view::ViewPlugin: Plugin + Send + Sync);
    match any() {
        view::ViewSystems::Arrange
        | view::ViewSystems::Animate
        | view::ViewSystems::Boards
        | view::ViewSystems::Draw
        | view::ViewSystems::Present => {}
        _ => {}
    }
    has!(view::ViewSystems: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
}

//! The same screens, really laid out in a phone's window and worked by a finger.

use chainfall::prelude::bevy::{
    camera::RenderTargetInfo,
    input::touch::TouchPhase,
    prelude::*,
    text::TextPlugin,
    ui::UiPlugin,
    window::{PrimaryWindow, WindowResolution},
};
use chainfall_ui::{NodeAreas, Screen, Target, prelude::*};

use super::{
    by_link::{join, server},
    machine::{Machine, await_round, expect},
};

const WINDOW: UVec2 = uvec2(390, 844);
const WIDEST_NAME: &str = "ＷＷＷＷＷＷＷＷＷＷＷＷＷＷＷＷ";

fn add_layout(app: &mut App) {
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), TextPlugin, UiPlugin));
    app.init_asset::<Image>().init_asset::<TextureAtlasLayout>();
    let (physical_size, scale_factor) = (WINDOW * 2, 2.0);
    let resolution = WindowResolution::from(physical_size).with_scale_factor_override(scale_factor);
    app.world_mut().spawn((Window { resolution, ..default() }, PrimaryWindow));
    let mut camera = Camera::default();
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
    app.world_mut().spawn((camera, IsDefaultUiCamera));
}

impl Machine {
    /// Checks the screen, and touches the row whose label has this key.
    fn touch(&mut self, key: &str) {
        let label = self.app.world().resource::<Locale>().get(key);
        let row = Target::Row(self.focus(&label));
        self.touch_target(row);
    }

    fn touch_target(&mut self, wanted: Target) {
        self.settle();
        let position = self.checked_targets().into_iter().find(|(target, _)| *target == wanted).unwrap().1;
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            let (position, window) = (position.center(), Entity::PLACEHOLDER);
            self.app.world_mut().write_message(TouchInput { phase, position, window, force: None, id: 7 });
        }
        self.app.update();
    }

    fn checked_targets(&mut self) -> Vec<(Target, Rect)> {
        let check = |targets: Query<(Entity, &Target)>, texts: Query<(Entity, &Text)>, areas: NodeAreas| {
            let is_inside = |area: Rect| area.min.x >= 0.0 && area.max.x <= WINDOW.x as f32;
            for (text, area) in texts.iter().filter_map(|(entity, text)| Some((text, areas.of(entity)?))) {
                assert!(is_inside(area), "{text:?} is at {area:?}");
            }
            let targets = targets.iter().map(|(entity, target)| (*target, areas.of(entity).unwrap()));
            let is_fit = |area: Rect| is_inside(area) && area.size().min_element() >= theme::TARGET_SIZE;
            targets.inspect(|target| assert!(is_fit(target.1), "{target:?}")).collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_cached(check).unwrap()
    }
}

#[test]
fn a_finger_gets_from_the_title_through_a_round_of_three() {
    for language in ["en", "ja"] {
        let server = server();
        let mut host = Machine::with("Ann", add_layout);
        host.preferences().server = server.url();
        host.speak(language);
        host.touch("lobby-online");
        for entry in ["lobby-join-link", "lobby-public-rooms", "ladder-quick", "ladder-boards"] {
            host.touch(entry);
            host.touch_target(Target::Back);
        }
        host.touch("lobby-create");
        expect([(&mut host, "/r/")]);
        host.touch("lobby-public");
        let players = host.app.world().resource::<Locale>().get("lobby-players");
        let players = host.focus(&players);
        host.touch_target(Target::More(players));
        assert!(host.room().is_public());

        let link = host.room().link().unwrap();
        let [mut wide, mut other] = [WIDEST_NAME, "Cy"].map(|name| join(&link, name, "Play"));
        expect([(&mut host, "Cy"), (&mut wide, "Cy"), (&mut other, WIDEST_NAME)]);
        ["lobby-say", "saying-one-moment", "lobby-remove-someone"]
            .into_iter()
            .for_each(|key| host.touch(key));
        host.touch_target(Target::Row(0));
        host.touch("lobby-cancel");
        host.touch_target(Target::Back);
        host.touch("lobby-ready");
        [&mut wide, &mut other].into_iter().for_each(|guest| guest.choose(&["Ready"]));
        await_round([&mut host, &mut wide, &mut other]);

        for guest in [&mut wide, &mut other] {
            guest.pause();
            guest.choose(&["Give Up the Round"]);
        }
        expect([(&mut host, "1 – 0 – 0"), (&mut wide, "Next Round"), (&mut other, "Next Round")]);
        ["lobby-say", "saying-thanks", "lobby-back"].into_iter().for_each(|key| host.touch(key));
        expect([(&mut host, "/r/"), (&mut wide, "Ann: Thank you!"), (&mut other, "")]);
        assert!(host.is_on(Screen::Room));
    }
}

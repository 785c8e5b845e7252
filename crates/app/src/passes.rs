//! Whole frames for a mod that has a render pass, as nothing can tell what that changes.

use bevy::{core_pipeline::Core2d, prelude::*, render::RenderApp};
use chainfall_view::FrameRequest;

/// Goes after all of the game's own plugins, and takes any later pass for a mod's.
pub(crate) struct ModsPasses;

#[derive(Resource)]
struct OwnPasses(usize);

impl Plugin for ModsPasses {
    fn build(&self, app: &mut App) {
        app.insert_resource(OwnPasses(count_passes(app)));
    }

    fn cleanup(&self, app: &mut App) {
        if app.world_mut().remove_resource().is_some_and(|OwnPasses(own)| count_passes(app) > own) {
            app.add_systems(Update, |mut requests: MessageWriter<FrameRequest>| {
                requests.write(FrameRequest::Whole);
            });
        }
    }
}

fn count_passes(app: &App) -> usize {
    let passes = app.get_sub_app(RenderApp).and_then(|renderer| renderer.get_schedule(Core2d));
    passes.map_or(0, Schedule::systems_len)
}

#[test]
fn only_a_later_pass_has_frames_drawn_whole() {
    let requests = |add_mods: fn(&mut SubApp)| {
        let (mut app, mut renderer) = (App::new(), SubApp::new());
        renderer.add_systems(Core2d, || ());
        app.add_message::<FrameRequest>().insert_sub_app(RenderApp, renderer);
        add_mods(app.add_plugins(ModsPasses).sub_app_mut(RenderApp));
        app.finish();
        app.cleanup();
        app.update();
        app.world_mut().resource_mut::<Messages<FrameRequest>>().drain().collect::<Vec<_>>()
    };
    assert_eq!(requests(|_| ()), []);
    assert_eq!(requests(|renderer| _ = renderer.add_systems(Core2d, || ())), [FrameRequest::Whole]);
}

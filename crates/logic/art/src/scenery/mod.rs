//! The picture behind everything. Its unit is the window's height, with `x` measured from the middle.

mod aurora;
mod forge;
mod glacier;
mod market;
mod meadow;
mod noise;
mod reef;
mod stage;
mod summit;
mod sunset;

use noise::chance;
use stage::Stage;

use crate::{
    Picture, Rgb,
    canvas::Canvas,
    shape::ramp,
    skin::{Background, Scenery},
};

/// Bounds the work for a window that is only a sliver high.
const MOST_REACH: f32 = 16.0;

/// The background for a window of this many pixels.
pub fn background(width: u32, height: u32, colours: &Background) -> Picture {
    let mut canvas = Canvas::new(width, height, height as f32, (width as f32 / 2.0, 0.0));
    canvas.shade(|(x, y)| {
        let sky =
            colours.top.mix(colours.middle, ramp(-0.05, 0.58, y)).mix(colours.horizon, ramp(0.42, 0.9, y));
        let sky = match colours.scenery {
            Scenery::Aurora => aurora::sky(sky, (x, y), colours),
            Scenery::Sunset => sunset::sky(sky, (x, y), colours),
            Scenery::Reef => reef::sky(sky, (x, y), colours),
            Scenery::Summit => summit::sky(sky, (x, y), colours),
            _ => sky,
        };
        // A little noise hides the bands of a slow gradient.
        let grain = (chance((x * 4096.0) as i32, (y * 4096.0) as i32) - 0.5) / 200.0;
        Some((Rgb(sky.0.map(|channel| channel + grain)), 1.0))
    });
    let reach = (width as f32 / height.max(1) as f32 / 2.0).min(MOST_REACH);
    let mut stage = Stage { canvas, reach, colours: *colours };
    match colours.scenery {
        Scenery::Aurora => aurora::paint(&mut stage),
        Scenery::Sunset => sunset::paint(&mut stage),
        Scenery::Plain => {}
        Scenery::Meadow => meadow::paint(&mut stage),
        Scenery::Market => market::paint(&mut stage),
        Scenery::Glacier => glacier::paint(&mut stage),
        Scenery::Forge => forge::paint(&mut stage),
        Scenery::Reef => reef::paint(&mut stage),
        Scenery::Summit => summit::paint(&mut stage),
    }
    stage.canvas.finish()
}

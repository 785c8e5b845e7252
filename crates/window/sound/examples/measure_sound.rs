//! Measures the time from asking for an effect to its arrival at a virtual sound device.
//!
//! `measure_sound [--bevy] RECORDER [ARGUMENT...]`, where the recorder prints what the default device
//! plays as raw 16-bit samples. With `--bevy` the sound goes through Bevy's own stream, to compare.
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::{
    error::Error,
    io::Read,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::{audio::AudioPlugin, prelude::*};
use chainfall_driver::DriverPlugin;
use chainfall_gameplay::GameplayPlugins;
use chainfall_sound::{Effect, PlaySound, SoundPlugin};
use chainfall_store::Home;

const TRIALS: u64 = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).peekable();
    let through_bevy = arguments.next_if_eq("--bevy").is_some();
    let recorder = arguments.next().ok_or("usage: measure_sound [--bevy] RECORDER [ARGUMENT...]")?;
    let mut recorder = Command::new(recorder).args(arguments).stdout(Stdio::piped()).spawn()?;
    let (mut recording, (sender, heard)) = (recorder.stdout.take().ok_or("no pipe")?, mpsc::channel());
    thread::spawn(move || {
        let mut bytes = [0; 1 << 16];
        while let Ok(length @ 1..) = recording.read(&mut bytes) {
            if bytes[..length].iter().any(|&byte| byte != 0) {
                _ = sender.send(Instant::now());
            }
        }
    });

    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("settings.toml"), "[sound]\nmusic = 0")?;
    let mut app = App::new();
    app.insert_resource(Home::at(home.path()));
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), AudioPlugin::default()));
    if !through_bevy {
        app.add_plugins((GameplayPlugins, DriverPlugin, SoundPlugin));
    }
    let beep = app.world_mut().add_asset::<Pitch>(Pitch::new(880.0, Duration::from_millis(30)));
    app.update();
    thread::sleep(Duration::from_secs(5));

    let mut delays = Vec::new();
    for trial in 0..TRIALS {
        // Uneven, so that the trials fall all over the device's period.
        thread::sleep(Duration::from_micros(400_000 + trial * 7919 % 50_000));
        app.update();
        heard.try_iter().for_each(drop);
        let asked = Instant::now();
        match through_bevy {
            true => _ = app.world_mut().spawn((AudioPlayer(beep.clone()), PlaybackSettings::DESPAWN)),
            false => _ = app.world_mut().write_message(PlaySound::new(Effect::Shift)),
        }
        app.update();
        delays.extend(heard.recv_timeout(Duration::from_secs(1)).map(|time| time - asked));
    }
    recorder.kill()?;
    recorder.wait()?;

    delays.sort();
    let last = delays.len().checked_sub(1).ok_or("nothing was heard")?;
    let [least, median, most] = [0, last / 2, last].map(|place| delays[place]);
    println!("heard {} of {TRIALS}: least {least:.1?}, median {median:.1?}, most {most:.1?}", delays.len());
    Ok(())
}

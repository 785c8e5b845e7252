#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    fs, io,
    path::PathBuf,
    sync::{Arc, Barrier},
};

use chainfall_store::{Notices, Save, Saves};
use tempfile::tempdir;

use crate::game::{Game, Score, Scores, Sound, arg, settings_in};

#[test]
fn the_first_start_writes_the_defaults_and_a_change_survives_a_restart() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("not/yet/made");
    let mut game = Game::start(&home);
    assert!(settings_in(&home).contains("version = 1\n\n[sound]\nmusic = 50"));
    game.set_music(7);
    let mut again = Game::start(&home);
    assert_eq!((again.sound().music, game.notices(), again.notices()), (7, vec![], vec![]));
}

#[test]
fn a_file_by_hand_may_be_partial_in_any_usual_encoding_and_is_left_alone() {
    let text = "# mine\r\n[sound]\r\nmusic = 9 # quiet\r\n";
    let marked = format!("\u{FEFF}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &utf16] {
        let home = tempdir().unwrap();
        let mut game = Game::start_with(home.path(), bytes);
        assert_eq!((game.sound(), game.notices()), (Sound { music: 9, ..Sound::default() }, vec![]));
        assert_eq!(fs::read(home.path().join("settings.toml")).unwrap(), bytes);
    }
}

#[test]
fn sections_of_absent_mods_are_kept_even_if_added_while_the_game_runs() {
    let home = tempdir().unwrap();
    let mut game = Game::start_with(home.path(), "[early]\nx = 1\n");
    fs::write(home.path().join("settings.toml"), "[early]\nx = 2\n[late]\ny = 3\n").unwrap();
    game.set_music(1);
    let saved = settings_in(home.path());
    assert!(["x = 2", "y = 3", "music = 1"].iter().all(|line| saved.contains(line)), "{saved}");
}

#[test]
fn a_home_that_cannot_be_written_gives_one_notice_for_each_file() {
    let folder = tempdir().unwrap();
    // Unlike permissions, this stops root too.
    fs::write(folder.path().join("file"), "").unwrap();
    let mut game = Game::start(&folder.path().join("file/home"));
    game.set_music(1);
    game.set_music(2);
    let keys: Vec<_> = game.notices().iter().map(|notice| notice.key).collect();
    assert_eq!((keys, game.sound().music), (vec!["notice-not-saved-yet"; 2], 2));
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let home = tempdir().unwrap();
    let mut game = Game::start_with(home.path(), "[sound]\nmusic = 9");
    let path = home.path().join("settings.toml");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    game.set_music(1);
    assert_eq!(arg(&game.notices()[0], "why"), "permission denied");
    assert_eq!(settings_in(home.path()), "[sound]\nmusic = 9");
}

#[test]
fn comments_survive_every_save() {
    let home = tempdir().unwrap();
    let mut game = Game::start_with(home.path(), "# mine\n[sound]\n# at night\nmusic = 9 # quiet\n# the end");
    game.set_music(1);
    let first = settings_in(home.path());
    assert!(
        ["# mine\n[sound]", "# at night\nmusic = 1 # quiet\n", "# the end\n"]
            .iter()
            .all(|text| first.contains(text)),
        "{first}"
    );
    game.set_music(2);
    assert_eq!(settings_in(home.path()), first.replace("music = 1", "music = 2"));
}

#[test]
fn two_windows_keep_each_others_entries() {
    let home = tempdir().unwrap();
    let mut games = [(); 2].map(|()| Game::start(home.path()));
    for (window, scores) in [(0, &[1][..]), (1, &[2]), (0, &[1, 3]), (0, &[3])] {
        games[window]
            .0
            .insert_resource(Scores { best: scores.iter().map(|&points| Score { points }).collect() })
            .update();
    }
    assert_eq!(
        Game::start(home.path()).0.world().resource::<Scores>().best,
        [3, 2].map(|points| Score { points })
    );
}

#[test]
fn a_failed_save_is_tried_again_as_frames_pass_and_at_the_end() {
    let folder = tempdir().unwrap();
    let (obstacle, home) = (folder.path().join("disk"), folder.path().join("disk/home"));
    for waits in [true, false] {
        _ = fs::remove_dir_all(&obstacle);
        fs::write(&obstacle, "").unwrap();
        let mut game = Game::start(&home);
        game.set_music(7);
        game.0.world_mut().resource_mut::<Scores>().best.push(Score { points: 9 });
        game.0.update();
        assert!(arg(&game.notices()[1], "file").ends_with("settings.toml"));

        fs::remove_file(&obstacle).unwrap();
        if waits {
            (0..120).for_each(|_| game.0.update());
            assert_eq!(Vec::from_iter(game.notices().iter().map(|it| it.key)), ["notice-saved-at-last"; 2]);
        }
        drop(game);
        let game = Game::start(&home);
        assert_eq!(game.sound().music, 7);
        assert_eq!(game.0.world().resource::<Scores>().best, [Score { points: 9 }]);
    }
}

#[test]
fn a_file_that_cannot_be_read_for_a_while_is_neither_called_damaged_nor_loses_the_change() {
    let home = tempdir().unwrap();
    let mut game = Game::start_with(home.path(), "[sound]\neffects = 9");
    let (path, aside) = (home.path().join("settings.toml"), home.path().join("aside"));
    fs::rename(&path, &aside).unwrap();
    fs::create_dir(&path).unwrap();
    game.set_music(1);
    assert_eq!(Vec::from_iter(game.notices().iter().map(|it| it.key)), ["notice-not-saved-yet"]);
    fs::remove_dir(&path).unwrap();
    fs::rename(&aside, &path).unwrap();
    drop(game);
    assert_eq!(Game::start(home.path()).sound().music, 1);
}

#[test]
fn in_the_background_no_frame_waits_for_the_disk() {
    struct Stuck(Barrier);
    impl Save for Stuck {
        fn file(&self) -> PathBuf {
            "stuck".into()
        }

        fn save(&self, _: &mut Notices) -> io::Result<()> {
            self.0.wait();
            Ok(())
        }
    }
    let home = tempdir().unwrap();
    let (mut game, saves, stuck) =
        (Game::start(home.path()), Saves::in_background(), Arc::new(Stuck(Barrier::new(2))));
    game.0.insert_resource(saves.clone());
    saves.ask(stuck.clone());
    (1..=130).for_each(|music| game.set_music(music % 100));
    assert!(settings_in(home.path()).contains("music = 50"));
    stuck.0.wait();
    saves.finish();
    assert!(settings_in(home.path()).contains("music = 30"));
}

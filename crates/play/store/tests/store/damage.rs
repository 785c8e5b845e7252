#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs;

use tempfile::tempdir;

use crate::game::{Game, Score, Scores, Sound, arg, settings_in};

#[test]
fn each_kind_of_damage_is_named_and_backed_up_and_costs_only_what_it_must() {
    let huge = vec![b'#'; 2 << 20];
    let cases: [(&[u8], &str, &str, u32); 11] = [
        (b"", "notice-empty", "", 50),
        (b"\xFF\x00\x9C\x01", "notice-garbage", "not valid text", 50),
        (&huge, "notice-garbage", "1 MiB", 50),
        (b"[sound]\npack = loud one\neffects = 9", "notice-garbage", "line 2", 9),
        (b"[sound]\n[other\neffects = 9", "notice-garbage", "line 2", 50),
        (
            b"[sound]\nmusic = 900\neffects = 9",
            "notice-values",
            "`sound.music`: music must be from 0 to 100",
            9,
        ),
        (b"[sound]\nmusic = -1\neffects = 9", "notice-values", "`sound.music`", 9),
        (b"[sound]\nmusik = 1\neffects = 9", "notice-values", "`sound.musik`: unknown key", 9),
        (b"sound = 3", "notice-values", "must be a section", 50),
        (b"version = 'one'\n[sound]\neffects = 9", "notice-values", "version", 9),
        (b"version = 2\n[sound]\neffects = 9", "notice-newer", "", 50),
    ];
    for (bytes, key, why, effects) in cases {
        let home = tempdir().unwrap();
        let mut game = Game::start_with(home.path(), bytes);
        let [notice] = &game.notices()[..] else { panic!("not one notice for {key} {why}") };
        assert_eq!((notice.key, game.sound()), (key, Sound { effects, ..Sound::default() }), "{notice:?}");
        assert!(arg(notice, "file").ends_with("settings.toml"));
        assert!(why.is_empty() || arg(notice, "why").contains(why), "{notice:?}");

        game.set_music(3);
        assert_eq!(fs::read(home.path().join(arg(notice, "backup"))).unwrap(), bytes);
        let mut again = Game::start(home.path());
        assert_eq!((again.sound().music, again.notices()), (3, vec![]));
    }
}

#[test]
fn a_saved_file_cut_at_any_byte_is_noticed_and_never_misread() {
    let first = tempdir().unwrap();
    Game::start(first.path()).set_music(87);
    let whole = settings_in(first.path());
    for length in 0..whole.trim_end().len() {
        let home = tempdir().unwrap();
        let mut game = Game::start_with(home.path(), &whole[..length]);
        let music = if whole[..length].contains("music = 87\n") { 87 } else { 50 };
        assert_eq!((game.notices().len(), game.sound().music), (1, music), "cut at {length}");
    }
}

#[test]
fn a_newer_file_stays_in_place_and_backups_neither_pile_up_nor_replace_each_other() {
    let home = tempdir().unwrap();
    let backup_of = |text| arg(&Game::start_with(home.path(), text).notices()[0], "backup").to_owned();
    assert_eq!(backup_of("???"), "settings.toml.1.bak");
    assert_eq!(backup_of("version = 9"), "settings.toml.2.bak");
    assert_eq!(backup_of("version = 9"), "settings.toml.2.bak");
    assert_eq!(settings_in(home.path()), "version = 9");
}

#[test]
fn one_bad_entry_of_a_list_does_not_lose_the_others() {
    let home = tempdir().unwrap();
    let text = "version = 1\n[[best]]\npoints = 1\n[[best]]\npoints = 'x'\n[[best]]\npoints = 3\n";
    fs::write(home.path().join("scores.toml"), text).unwrap();
    let mut game = Game::start(home.path());
    assert_eq!(game.0.world().resource::<Scores>().best, [Score { points: 1 }, Score { points: 3 }]);
    assert_eq!(arg(&game.notices()[0], "backup"), "scores.toml.1.bak");
}

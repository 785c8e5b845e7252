use std::io::{ErrorKind, read_to_string};

/// Both sides must answer alike, so each gets the same test.
macro_rules! side_test {
    ($test:ident, $side:ident) => {
        #[test]
        fn $test() {
            use super::$side::*;
            let scratch = tempfile::tempdir().unwrap();
            let folder = scratch.path().join("home/replays");
            let (one, two) = (folder.join("one"), folder.join("two"));
            let text = |path| read_to_string(open(path).unwrap()).unwrap();
            let failure = |result: std::io::Result<()>| result.unwrap_err().kind();

            assert_eq!(failure(create_new(&one, b"")), ErrorKind::NotFound);
            write_atomically(&one, b"old").unwrap();
            write_atomically(&one, b"new").unwrap();
            assert_eq!(failure(create_new(&one, b"lost")), ErrorKind::AlreadyExists);
            assert_eq!(failure(append(&two, b"lost")), ErrorKind::NotFound);
            copy(&one, &two).unwrap();
            append(&two, b"er").unwrap();
            assert_eq!([text(&one), text(&two)], ["new", "newer"]);

            let found = facts(&two).unwrap();
            assert_eq!((found.is_file, found.length, found.modified.is_some()), (true, 5, true));
            assert!(facts(&folder).unwrap().is_folder);
            assert!(make_folder(&one.join("inside")).is_err());

            remove(&one).unwrap();
            assert_eq!((is_taken(&one), is_taken(&two)), (false, true));
            assert_eq!(list(&folder).unwrap(), [two.as_path()]);
            assert_eq!(failure(remove(&one)), ErrorKind::NotFound);
        }
    };
}

side_test!(files_on_disk_keep_what_they_are_given, disk);
side_test!(files_in_memory_keep_what_they_are_given, memory);

#[test]
fn a_numbered_file_replaces_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let paths =
        [b"a", b"b"].map(|bytes| super::create_numbered(folder.path(), "7", "replay", bytes).unwrap());
    assert_eq!(paths, ["7.replay", "7-2.replay"].map(|name| folder.path().join(name)));
    assert_eq!(paths.map(|path| super::read_up_to(&path, 9).unwrap()), [b"a", b"b"]);
}

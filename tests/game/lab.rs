//! Shared positions on the command line and in the lab's window.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use serde_json::json;

use crate::support::Sandbox;

/// One garbage cell in the bottom left corner.
const CORNER: &str = "v115@bhA8SeAgH";

#[test]
fn import_prints_scenarios_that_sim_runs() {
    let sandbox = Sandbox::new();
    let pasted = "<https%3A//www.puyop.com/s/81i\nykz_2mic8ohQ>";
    let expected =
        json!({ "style": "puyo", "field": ["R..RGG", "YGGYYB"], "queue": ["RB", "YY", "GY", "YB"] });
    let imported = sandbox.run(&format!("import {pasted}"));
    assert_eq!(imported.lines(), [expected]);
    assert_eq!(sandbox.run_with_input("import -", pasted.as_bytes()).stdout, imported.stdout);
    assert_eq!(sandbox.run_with_input("sim -", imported.stdout.as_bytes()).lines()[0]["field"][0], "R..RGG");

    let from_notepad: Vec<_> =
        format!("\u{FEFF}{CORNER}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(sandbox.path("link.txt"), from_notepad).unwrap();
    assert_eq!(sandbox.run("import link.txt").lines(), [json!({ "style": "mino", "field": ["#........."] })]);
}

#[test]
fn bad_text_is_refused_before_any_window_opens() {
    let sandbox = Sandbox::new();
    for command in ["import", "lab"] {
        sandbox.run(&format!("{command} v115@bhA8SeAg")).failed_with(1, "ends too early");
        sandbox.run(&format!("{command} missing.json")).failed_with(1, "no such file");
        sandbox.run_with_input(&format!("{command} -"), &[b'9'; 2 << 20]).failed_with(1, "1 MiB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_imported_position_opens_in_the_window_and_a_placement_is_undone() {
    use crate::support::screen::Screen;

    let sandbox = Sandbox::new();
    // The field is read from the position that the lab saves.
    let expect_field = |screen: &mut Screen, field: serde_json::Value| {
        screen.until(&format!("the field is {field}"), |screen| {
            screen.press("ctrl+s");
            let paths = std::fs::read_dir(sandbox.path("positions")).ok()?.flatten().map(|file| file.path());
            let mut found = false;
            for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")) {
                let saved: serde_json::Value =
                    serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
                std::fs::remove_file(path).unwrap();
                found |= saved["field"] == field;
            }
            found.then_some(())
        });
    };

    let mut screen = Screen::open(&sandbox, "lab https://www.puyop.com/s/81iykz_2mic8ohQ");
    let (before, after) = (json!(["R..RGG", "YGGYYB"]), json!(["..B...", "R.RRGG", "YGGYYB"]));
    expect_field(&mut screen, before.clone());
    screen.press("space");
    expect_field(&mut screen, after.clone());
    screen.press("u");
    expect_field(&mut screen, before);
    screen.press("y");
    expect_field(&mut screen, after);
}

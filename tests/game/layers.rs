//! The tree shows the layers, and nothing reaches against them.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// From the bottom. `core` lies under the six plugins, and the rest of `tick` over them.
const LAYERS: [&str; 11] = [
    "platform",
    "logic",
    "tick/core",
    "gameplay",
    "tick",
    "play",
    "window",
    "screens",
    "app",
    "mods",
    "server",
];

struct Crate {
    layer: &'static str,
    dependencies: Vec<String>,
}

fn crates() -> BTreeMap<String, Crate> {
    let read = |folder: &Path| {
        fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse::<toml::Table>().unwrap()
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let listed = read(root)["workspace"]["dependencies"].as_table().unwrap().clone();
    let own = listed
        .into_iter()
        .filter_map(|(name, entry)| Some((name, PathBuf::from(entry.get("path")?.as_str()?))));
    own.map(|(name, path)| {
        let layer = LAYERS.into_iter().find(|layer| path.starts_with(Path::new("crates").join(layer)));
        let dependencies =
            read(&root.join(&path))["dependencies"].as_table().unwrap().keys().cloned().collect();
        (name, Crate { layer: layer.expect("every crate is in a layer"), dependencies })
    })
    .collect()
}

fn height(layer: &str) -> usize {
    LAYERS.iter().position(|known| *known == layer).unwrap()
}

#[test]
fn a_crate_depends_only_on_its_own_layer_and_those_under_it() {
    let crates = crates();
    for (name, Crate { layer, dependencies }) in &crates {
        for dependency in dependencies {
            let allowed = match (crates.get(dependency), *layer) {
                (Some(other), "gameplay") => height(other.layer) < height(layer),
                (Some(other), "mods") => other.layer == "app",
                // So that it links no graphics or sound library, whatever features are on.
                (Some(other), "server") => height(other.layer) < height("window"),
                (Some(other), _) => height(other.layer) <= height(layer),
                (None, "platform" | "logic") => !dependency.starts_with("bevy"),
                (None, "server") => {
                    !dependency.starts_with("bevy") || ["bevy_app", "bevy_ecs"].contains(&&**dependency)
                }
                (None, _) => dependency != "bevy" || height(layer) >= height("window"),
            };
            assert!(allowed, "{name} must not depend on {dependency}");
        }
    }
}

#[test]
fn the_six_plugins_have_their_folder_to_themselves() {
    let names: Vec<_> =
        crates().into_iter().filter(|(_, it)| it.layer == "gameplay").map(|(name, _)| name).collect();
    let six = ["elimination", "gravity", "hud", "input", "jammer", "scoring"];
    assert_eq!(names, six.map(|name| format!("chainfall_{name}")));
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().is_some_and(|stem| stem != "tests"));
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn only_the_ui_crate_moves_between_screens() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates");
    let mut files = sources(&crates);
    files.retain(|path| {
        path.extension().is_some_and(|kind| kind == "rs") && !path.starts_with(crates.join("window/ui"))
    });
    assert!(files.len() > 100);
    files.retain(|path| {
        let text = fs::read_to_string(path).unwrap();
        text.contains("Mut<Screens>") || text.contains("_mut::<Screens>")
    });
    assert!(files.is_empty(), "queue a `Go` in {files:?}");
}

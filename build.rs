//! Links in the manifest that keeps Windows from opening a console beside the game.

use std::env;

const MANIFEST: &str = "assets/package/windows.manifest";

fn main() -> Result<(), env::VarError> {
    println!("cargo::rerun-if-changed={MANIFEST}");
    if env::var("TARGET")?.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}/{MANIFEST}", env::var("CARGO_MANIFEST_DIR")?);
    }
    Ok(())
}

//! `rust-lld`, without Bevy's unused type registrations.
//!
//! Some of Bevy's crates turn on `bevy_reflect`'s automatic registration, which gives every reflected
//! type a start-up constructor. The game never reads what they register, but a linker must keep them,
//! and with them about a fifth of all the code. No feature or flag turns them off, so they are taken
//! out of the object files here.

#![expect(clippy::disallowed_methods, reason = "a build tool uses the real machine")]

mod archive;
mod object;

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs,
    path::Path,
    process::{Command, ExitCode},
};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    // `scripts/web` makes this folder, and removes it.
    let scratch = env::var_os("CHAINFALL_LINK_SCRATCH").ok_or("CHAINFALL_LINK_SCRATCH is not set")?;
    let arguments = env::args_os().skip(1).map(|argument| edited_copy(argument, scratch.as_ref()));
    // rustc has put it on the PATH.
    let status = Command::new("rust-lld").args(arguments.collect::<Result<Vec<_>, _>>()?).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// What to link in place of `argument`: itself, unless it is one of Bevy's libraries.
fn edited_copy(argument: OsString, scratch: &Path) -> Result<OsString, Box<dyn Error>> {
    let name = Path::new(&argument).file_name().unwrap_or_default().to_string_lossy();
    if !(name.starts_with("libbevy_") && name.ends_with(".rlib")) {
        return Ok(argument);
    }
    let edit = |member: &[u8]| match member.starts_with(b"\0asm") {
        true => object::without_constructors(member, is_constructor),
        false => Some(member.into()),
    };
    let edited = archive::edit_members(&fs::read(&argument)?, edit);
    let copy = scratch.join(&*name);
    fs::write(&copy, edited.ok_or_else(|| format!("{name} is of an unknown layout"))?)?;
    Ok(copy.into())
}

/// By its mangled name, which `inventory` gives to a function and, in capitals, to the pointer to it.
fn is_constructor(symbol: &str) -> bool {
    symbol.contains("6__ctor") || symbol.contains("6__CTOR")
}

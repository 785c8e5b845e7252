//! `rust-lld`, without Bevy's unused type registrations.
//!
//! Some of Bevy's crates turn on `bevy_reflect`'s automatic registration, which gives every reflected
//! type a start-up constructor. The game never reads what they register, but a linker must keep them,
//! and with them about a third of all the code. No feature or flag turns them off, so they are taken
//! out of the object files here.

#![expect(clippy::disallowed_methods, reason = "a build tool uses the real machine")]

mod object;

use std::{
    env,
    error::Error,
    fs,
    process::{Command, ExitCode},
};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    for path in arguments.iter().filter(|argument| argument.as_encoded_bytes().ends_with(b".o")) {
        match object::without_constructors(&fs::read(path)?, is_bevys_constructor) {
            Some(edited) => fs::write(path, edited)?,
            None => eprintln!("{} is of an unknown layout, and is linked whole", path.display()),
        }
    }
    // rustc has put it on the PATH.
    let status = Command::new("rust-lld").args(arguments).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// By its mangled name, which `inventory` gives to a function and, in capitals, to the pointer to it.
fn is_bevys_constructor(symbol: &str) -> bool {
    symbol.contains("bevy_") && (symbol.contains("__ctor") || symbol.contains("__CTOR"))
}

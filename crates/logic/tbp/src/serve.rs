//! The built-in CPU as a bot for other front ends.

use std::io::{self, BufRead, Write};

use chainfall_bot::{
    Level,
    mino::{Position, suggest},
};
use chainfall_rules::{Rules, text::excerpt};

use crate::{
    game,
    lines::{Line, read_line},
    message::{FromBot, FromFrontEnd, Info, MoveInfo},
};

/// Answers a front end until it says `quit` or its `input` ends.
///
/// A line that cannot be followed is passed to `complain` with its number and the cause, and skipped.
/// If it was meant to change the position, there is none until the next `start`.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    rules: &Rules,
    level: Level,
    mut complain: impl FnMut(String),
) -> io::Result<()> {
    let mut say = |message: FromBot| {
        writeln!(output, "{}", serde_json::to_string(&message)?)?;
        output.flush()
    };
    say(FromBot::Info(Info {
        name: "Chainfall".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Chainfall contributors".into(),
        features: vec!["randomizer".into(), "move_info".into()],
    }))?;

    let mut position = None;
    for number in 1u64.. {
        let message = match read_line(&mut input)? {
            None => break,
            Some(Line::Text(text)) if text.is_empty() => continue,
            Some(Line::Text(text)) => {
                serde_json::from_str(&text).map_err(|cause| excerpt(&cause.to_string()))
            }
            Some(Line::TooLong) => {
                input.skip_until(b'\n').map(|_| Err("it is over the limit of 1 MiB".into()))?
            }
        };
        match message {
            Ok(FromFrontEnd::Quit) => break,
            Ok(FromFrontEnd::Rules { .. }) => say(FromBot::Ready)?,
            Ok(FromFrontEnd::Suggest) => say(suggestion(position.as_ref(), rules, level))?,
            Ok(change) => {
                position = follow(position, change, rules).unwrap_or_else(|cause| {
                    complain(format!("line {number}: {cause}"));
                    None
                });
            }
            Err(cause) => complain(format!("line {number}: {cause}")),
        }
    }
    Ok(())
}

fn follow(
    position: Option<Position>,
    change: FromFrontEnd,
    rules: &Rules,
) -> Result<Option<Position>, String> {
    match (change, position) {
        (FromFrontEnd::Start(start), _) => game::start(start).map(Some),
        (FromFrontEnd::Stop, _) => Ok(None),
        (FromFrontEnd::Play { r#move }, Some(mut position)) => {
            let landing = r#move.landing().ok_or_else(|| format!("{move} is outside the field"))?;
            game::play(&mut position, landing, rules).map(|()| Some(position))
        }
        (FromFrontEnd::NewPiece { piece }, Some(mut position)) => {
            game::deal(&mut position, piece);
            Ok(Some(position))
        }
        (FromFrontEnd::Play { .. }, None) => Err("`play` came before `start`".into()),
        (_, position) => Ok(position),
    }
}

fn suggestion(position: Option<&Position>, rules: &Rules, level: Level) -> FromBot {
    let (liked, nodes) = position.map(|position| suggest(position, rules, level)).unwrap_or_default();
    FromBot::Suggestion {
        move_info: MoveInfo { nodes, depth: liked.first().map_or(0, |best| 1 + best.then.len()) },
        moves: liked.into_iter().map(|advice| advice.step.landing.into()).collect(),
    }
}

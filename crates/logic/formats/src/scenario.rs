//! A position and the taps to play on it: one JSON object on one line.

use std::{fmt, str::FromStr};

use chainfall_rules::{Style, mino, puyo, sight::Play, text::excerpt};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::Goal;

/// The format of scenarios that this release writes, and the newest that it reads.
pub const SCENARIO_VERSION: u32 = 1;

/// Why a scenario cannot be read or run. The message names the key and what it allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ScenarioError(pub String);

impl ScenarioError {
    /// A problem with the value of one key.
    pub fn in_key(key: &str, problem: impl fmt::Display) -> Self {
        Self(format!("`{key}`: {problem}"))
    }

    /// What to say if `line` opens a JSON array of scenarios. A reader of lines should stop there, as
    /// the array's other lines would each give an error that helps nobody.
    pub fn for_array(line: &str) -> Option<Self> {
        let inside = line.trim_start().strip_prefix('[')?.trim_start();
        (inside.is_empty() || inside.starts_with('{')).then(|| {
            Self("this is a JSON array; write one scenario a line, with no `[ ]` around them and no commas between them, as `jq -c '.[]' FILE` does".into())
        })
    }
}

/// A scenario as it is written. [`position`](Self::position) and [`read_inputs`](Self::read_inputs) check the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The format; 1 if left out.
    #[serde(default, deserialize_with = "some_count", skip_serializing_if = "is_default")]
    pub version: Option<u32>,
    /// Copied to the result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// A note for people.
    #[serde(default, skip_serializing_if = "is_default")]
    pub comment: Option<String>,
    /// The board's style.
    pub style: Style,
    /// Rows from the top down, the last on the floor.
    #[serde(default)]
    pub field: Vec<String>,
    /// The pieces: `"T"`, or `"RG"` for a red pivot with a green child.
    #[serde(default, skip_serializing_if = "is_default")]
    pub queue: Vec<String>,
    /// The held mino piece.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hold: Option<String>,
    /// What the lab asks of the player, if this is a puzzle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Goal>,
    /// Taps, separated by spaces.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inputs: String,
    /// The round's clock.
    #[serde(default, deserialize_with = "count", skip_serializing_if = "is_default")]
    pub seconds: u32,
    /// The board's initial rate; the rules' if left out.
    #[serde(default, deserialize_with = "some_count", skip_serializing_if = "is_default")]
    pub rate: Option<u32>,
    /// The margin in seconds; the rules' if left out.
    #[serde(default, deserialize_with = "some_count", skip_serializing_if = "is_default")]
    pub margin: Option<u32>,
    /// The starting carry.
    #[serde(default, deserialize_with = "count", skip_serializing_if = "is_default")]
    pub rest: u32,
    /// The starting score.
    #[serde(default, deserialize_with = "count", skip_serializing_if = "is_default")]
    pub score: u32,
    /// Ready jammers or lines in the tray.
    #[serde(default, deserialize_with = "count", skip_serializing_if = "is_default")]
    pub incoming: u32,
    /// Mino: the latest locks in a row that cleared lines, which is the REN of the next clear.
    #[serde(default, deserialize_with = "count", skip_serializing_if = "is_default")]
    pub clears_in_a_row: u32,
    /// Mino: the next difficult clear is back-to-back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub back_to_back_ready: bool,
    /// Mino: with that, the back-to-back clears in a row so far, which a surge releases.
    #[serde(default, deserialize_with = "count", skip_serializing_if = "is_default")]
    pub back_to_backs: u32,
    /// Puyo: an all clear is waiting to add to the next chain.
    #[serde(default, skip_serializing_if = "is_default")]
    pub all_clear_ready: bool,
    /// The opponent's style; the board's own if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opponent: Option<Style>,
    /// The result that a checker expects. The game does not read it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub expect: Option<serde_json::Value>,
}

/// A scenario's field and pieces, checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Position {
    /// The field and the queue.
    Puyo(puyo::Field, Vec<puyo::Pair>),
    /// The field, the queue and the held piece.
    Mino(mino::Field, Vec<mino::Piece>, Option<mino::Piece>),
}

impl Scenario {
    /// An empty board.
    pub fn new(style: Style) -> Self {
        serde_json::from_value(serde_json::json!({ "style": style })).expect("only the style is required")
    }

    /// The field and the pieces, as a round can start from them.
    pub fn position(&self) -> Result<Position, ScenarioError> {
        let position = self.drawn_position()?;
        if let Position::Mino(field, ..) = &position
            && let Some(y) = field.stack().full_rows().0.checked_ilog2()
        {
            let problem = format!("row {} is full; every row needs a gap", self.field.len() - y as usize);
            return Err(ScenarioError::in_key("field", problem));
        }
        Ok(position)
    }

    /// The field and the pieces as an editor shows them, where a mino row may be full.
    pub fn drawn_position(&self) -> Result<Position, ScenarioError> {
        let in_field = |problem| ScenarioError::in_key("field", problem);
        match self.style {
            Style::Puyo if self.hold.is_some() => {
                Err(ScenarioError::in_key("hold", "only a mino board holds a piece"))
            }
            Style::Puyo => Ok(Position::Puyo(
                puyo::Field::from_rows(&self.field).map_err(in_field)?,
                pieces("queue", &self.queue)?,
            )),
            Style::Mino => Ok(Position::Mino(
                mino::Field::from_rows(&self.field).map_err(in_field)?,
                pieces("queue", &self.queue)?,
                pieces("hold", self.hold.as_slice())?.pop(),
            )),
        }
    }

    /// The same scenario with another field and other pieces.
    #[must_use]
    pub fn with_position(self, position: &Position) -> Self {
        let (style, field, queue, hold) = match position {
            Position::Puyo(field, pairs) => (Style::Puyo, field.to_rows(), words(pairs), None),
            Position::Mino(field, pieces, held) => {
                (Style::Mino, field.to_rows(), words(pieces), words(held.as_slice()).pop())
            }
        };
        Self { style, field, queue, hold, ..self }
    }
}

/// Reads and checks one line.
impl FromStr for Scenario {
    type Err = ScenarioError;

    fn from_str(line: &str) -> Result<Self, ScenarioError> {
        let scenario = Self::read_drawn(line)?;
        scenario.position()?;
        Ok(scenario)
    }
}

impl Scenario {
    /// Reads one line as `parse` does, but holds it only to [`drawn_position`](Self::drawn_position).
    pub fn read_drawn(line: &str) -> Result<Self, ScenarioError> {
        ScenarioError::for_array(line).map_or(Ok(()), Err)?;
        let json: serde_json::Value = serde_json::from_str(line).map_err(|error| {
            ScenarioError(format!("not valid JSON at column {}: {}", error.column(), cause(&error)))
        })?;
        if !json.is_object() {
            return Err(ScenarioError(r#"a scenario is a JSON object, such as {"style": "puyo"}"#.into()));
        }
        // First, because a newer file's unknown keys are not its real problem.
        if let Some(version) =
            json["version"].as_u64().filter(|version| !(1..=SCENARIO_VERSION.into()).contains(version))
        {
            let problem = format!("this Chainfall reads versions 1 to {SCENARIO_VERSION}, not {version}");
            return Err(ScenarioError::in_key("version", problem));
        }
        // From the text again, where a key given twice still shows.
        let scenario: Self = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(line))
            .map_err(|error| {
                let problem = cause(error.inner()).replacen("unknown field", "unknown key", 1).replacen(
                    "missing field",
                    "missing key",
                    1,
                );
                match error.path().to_string() {
                    path if path == "." || problem.starts_with("unknown key") => ScenarioError(problem),
                    path if path == "style" || path == "opponent" => {
                        ScenarioError::in_key(&path, r#"must be "puyo" or "mino""#)
                    }
                    path => ScenarioError::in_key(&path, problem),
                }
            })?;
        if scenario.rate == Some(0) {
            return Err(ScenarioError::in_key("rate", "must be at least 1, not 0"));
        }
        if let Some(flaw) = scenario.goal.and_then(Goal::flaw) {
            return Err(ScenarioError::in_key("goal", flaw));
        }
        let keys_of_one_style = [
            ("goal", scenario.goal.map(|goal| goal.style())),
            ("clears_in_a_row", (scenario.clears_in_a_row > 0).then_some(Style::Mino)),
            ("back_to_back_ready", scenario.back_to_back_ready.then_some(Style::Mino)),
            ("all_clear_ready", scenario.all_clear_ready.then_some(Style::Puyo)),
        ];
        for (key, style) in keys_of_one_style {
            if let Some(style) = style.filter(|&style| style != scenario.style) {
                return Err(ScenarioError::in_key(key, format!("it is for a {style} board")));
            }
        }
        scenario.drawn_position()?;
        scenario.read_inputs()?;
        Ok(scenario)
    }
}

/// As one line of JSON.
impl fmt::Display for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// The message without its place, which counts lines of the scenario and not of its file.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).into()
}

fn pieces<P: FromStr<Err = String>>(key: &str, words: &[String]) -> Result<Vec<P>, ScenarioError> {
    words.iter().map(|word| word.parse().map_err(|problem| ScenarioError::in_key(key, problem))).collect()
}

fn words(pieces: &[impl ToString]) -> Vec<String> {
    pieces.iter().map(ToString::to_string).collect()
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Takes `96.0` too, as spreadsheets and scripts write it.
fn some_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    let Some(value) = Option::<serde_json::Value>::deserialize(deserializer)? else {
        return Ok(None);
    };
    let count =
        value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| Some(number as u32));
    count.ok_or_else(|| {
        let negative =
            if value.as_f64().is_some_and(|number| number < 0.0) { "the negative number " } else { "" };
        de::Error::custom(format!(
            "must be a whole number from 0 to {}, not {negative}{}",
            u32::MAX,
            excerpt(&value.to_string())
        ))
    })
}

fn count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    some_count(deserializer).map(Option::unwrap_or_default)
}

/// A count that may not be left as `null`.
pub(crate) fn required_count<'de, D: Deserializer<'de>, N: TryFrom<u32>>(
    deserializer: D,
) -> Result<N, D::Error> {
    let count =
        some_count(deserializer)?.ok_or_else(|| de::Error::custom("must be a whole number, not null"))?;
    N::try_from(count).map_err(|_| de::Error::custom(format!("{count} is too large")))
}

impl From<Position> for Play {
    fn from(position: Position) -> Self {
        match position {
            Position::Puyo(field, pairs) => Self::puyo_at_rest(field, pairs),
            Position::Mino(field, pieces, held) => Self::mino_at_rest(field, pieces, held),
        }
    }
}

//! One question to a server, and its answer.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use crate::{
    Attempt, Career, Connection, Contest, Entry, Fault, Key, Pass, Placing, PublicRoom, Request, Server,
    Standing,
};

/// What a game may ask without a place in a room. The [`Inquiry`] of each name says what it means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Inquiry` explains them")]
pub enum Question {
    Rooms,
    Ratings,
    Career { pass: Pass },
    Forget { pass: Pass },
    Entries { contest: Contest },
    Replay { entry: u64 },
    Attempt { pass: Pass, name: String, contest: Contest },
    Submit { pass: Pass, seed: u64, replay: String },
}

/// The answer to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Inquiry` explains them")]
pub enum Answer {
    Rooms(Vec<PublicRoom>),
    Ratings(Vec<Standing>),
    Career(Option<Career>),
    Forget(()),
    Entries(Vec<Entry>),
    Replay(String),
    Attempt(Attempt),
    Submit(Placing),
}

/// A question that is being asked in the background. Every text in its answer is a stranger's.
pub struct Inquiry<T> {
    connection: Connection,
    read: fn(Answer) -> Option<T>,
}

macro_rules! ask {
    ($server:expr, $kind:ident $($fields:tt)?) => {
        Inquiry {
            connection: Connection::start($server, Request::Ask { question: Question::$kind $($fields)? }),
            read: |answer| if let Answer::$kind(answer) = answer { Some(answer) } else { None },
        }
    };
}

impl Inquiry<Vec<PublicRoom>> {
    /// The public rooms.
    pub fn rooms(server: &Server) -> Self {
        ask!(server, Rooms)
    }
}

impl Inquiry<Vec<Standing>> {
    /// The best players, best first.
    pub fn ratings(server: &Server) -> Self {
        ask!(server, Ratings)
    }
}

impl Inquiry<Option<Career>> {
    /// What the server knows of a player, if anything.
    pub fn career(server: &Server, key: &Key) -> Self {
        ask!(server, Career { pass: key.pass_for(server) })
    }
}

impl Inquiry<()> {
    /// Has the server delete a player, with their rating, history and entries.
    pub fn forget(server: &Server, key: &Key) -> Self {
        ask!(server, Forget { pass: key.pass_for(server) })
    }
}

impl Inquiry<Vec<Entry>> {
    /// A solo leaderboard, best first.
    pub fn entries(server: &Server, contest: Contest) -> Self {
        ask!(server, Entries { contest })
    }
}

impl Inquiry<String> {
    /// An entry's replay, as the word of a link.
    pub fn replay(server: &Server, entry: u64) -> Self {
        ask!(server, Replay { entry })
    }
}

impl Inquiry<Attempt> {
    /// A seed to play for a leaderboard. The name is as for [`Connection::queue`].
    pub fn attempt(server: &Server, key: &Key, name: &str, contest: Contest) -> Self {
        ask!(server, Attempt { pass: key.pass_for(server), name: name.into(), contest })
    }
}

impl Inquiry<Placing> {
    /// Hands in the replay of an attempt, as the word of a link.
    pub fn submit(server: &Server, key: &Key, seed: u64, replay: String) -> Self {
        ask!(server, Submit { pass: key.pass_for(server), seed, replay })
    }
}

impl<T> Inquiry<T> {
    /// The answer, from when it has come.
    pub fn poll(&mut self) -> Poll<Result<T, Fault>> {
        let answer = self.connection.answer().map(|answer| (self.read)(answer?).ok_or(Fault::Lost));
        answer.map_or(Poll::Pending, Poll::Ready)
    }

    /// Takes the inquiry out of `slot` and gives its answer, if that has come.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Fault>> {
        let Poll::Ready(answer) = slot.as_mut()?.poll() else { return None };
        *slot = None;
        Some(answer)
    }
}

//! Each seat's inputs, tick by tick. The host's tapes are the round, and everyone else copies them.

use std::ops::{Index, IndexMut, Range};

use chainfall_core::MAX_SEATS;
use serde::{Deserialize, Serialize};

use super::{Input, Inputs, limits::LEAD};

/// As many as are sure to fit a datagram, for every seat at once.
const LONGEST_RUN: usize = 90;

/// One seat's inputs. A forfeit closes it and stands for all later ticks, so nobody waits for it again.
#[derive(Clone, Default)]
pub(crate) struct Tape(Vec<Input>);

/// A stretch of a tape, from tick `first` on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub first: u32,
    pub inputs: Vec<Input>,
}

/// How much of each seat's tape a machine has.
pub(crate) type Lengths = [u32; MAX_SEATS];

/// One for each seat.
pub(crate) struct Tapes(Vec<Tape>);

impl Tape {
    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    /// The forfeit that has closed it.
    pub fn closing(&self) -> Option<Input> {
        self.0.last().copied().filter(|input| input.forfeit().is_some())
    }

    pub fn is_open(&self) -> bool {
        self.closing().is_none()
    }

    pub fn get(&self, tick: u32) -> Option<Input> {
        self.0.get(tick as usize).copied().or_else(|| self.closing())
    }

    /// Whether any of these ticks differs from the one before, and so from what a peer predicts.
    pub fn changes_in(&self, mut ticks: Range<u32>) -> bool {
        ticks.any(|tick| {
            self.get(tick) != tick.checked_sub(1).map_or(Some(Input::default()), |it| self.get(it))
        })
    }

    /// Does nothing once it is closed.
    pub fn push(&mut self, input: Input) {
        if self.is_open() {
            self.0.push(input);
        }
    }

    pub fn run_from(&self, first: u32) -> Run {
        let rest = self.0.get(first as usize..).filter(|rest| !rest.is_empty());
        rest.map_or(Run::default(), |rest| Run { first, inputs: rest[..rest.len().min(LONGEST_RUN)].into() })
    }

    /// Takes what is new in a run that leaves no gap, up to a length of `most`.
    pub fn splice(&mut self, run: &Run, most: u32) {
        let Some(known) = self.len().checked_sub(run.first) else { return };
        let room = most.saturating_sub(self.len());
        run.inputs.iter().skip(known as usize).take(room as usize).for_each(|&input| self.push(input));
    }
}

impl Tapes {
    pub fn new(seats: usize) -> Self {
        Self(vec![Tape::default(); seats])
    }

    pub fn seats(&self) -> usize {
        self.0.len()
    }

    pub fn lengths(&self) -> Lengths {
        std::array::from_fn(|seat| self.0.get(seat).map_or(0, Tape::len))
    }

    /// How many ticks have every seat's input. With all closed, enough for each forfeit to have its turn.
    pub fn whole_ticks(&self) -> u32 {
        self.shortest_open(None).unwrap_or_else(|| self.longest() + MAX_SEATS as u32)
    }

    /// The seats that the next tick is waiting for.
    pub fn laggards(&self) -> impl Iterator<Item = usize> {
        let whole = self.whole_ticks();
        (0..self.seats()).filter(move |&seat| self[seat].is_open() && self[seat].len() == whole)
    }

    /// A tick's inputs, with none for a seat that has not given it yet.
    pub fn inputs(&self, tick: u32) -> Inputs {
        Inputs(std::array::from_fn(|seat| self.0.get(seat).and_then(|it| it.get(tick)).unwrap_or_default()))
    }

    /// What a machine that has these lengths is to get next.
    pub fn runs_from(&self, held: Lengths) -> [Run; MAX_SEATS] {
        std::array::from_fn(|seat| self.0.get(seat).map_or(Run::default(), |tape| tape.run_from(held[seat])))
    }

    /// Takes the host's runs, up to a length of `most`.
    pub fn copy(&mut self, runs: &[Run], most: u32) {
        self.0.iter_mut().zip(runs).for_each(|(tape, run)| tape.splice(run, most));
    }

    /// Takes a guest's own run, as far as an honest one can have played.
    pub fn accept(&mut self, seat: usize, run: &Run) {
        let others = self.0.iter().enumerate().filter(|&(other, _)| other != seat).map(|(_, it)| it.len());
        let most = self.shortest_open(Some(seat)).or_else(|| others.max()).unwrap_or(0) + LEAD;
        if let Some(tape) = self.0.get_mut(seat) {
            tape.splice(run, most);
        }
    }

    /// The length of the shortest tape that is open, but for one seat's.
    pub fn shortest_open(&self, except: Option<usize>) -> Option<u32> {
        let open = self.0.iter().enumerate().filter(|&(seat, tape)| Some(seat) != except && tape.is_open());
        open.map(|(_, tape)| tape.len()).min()
    }

    fn longest(&self) -> u32 {
        self.0.iter().map(Tape::len).max().unwrap_or(0)
    }
}

impl Index<usize> for Tapes {
    type Output = Tape;

    fn index(&self, seat: usize) -> &Tape {
        &self.0[seat]
    }
}

impl IndexMut<usize> for Tapes {
    fn index_mut(&mut self, seat: usize) -> &mut Tape {
        &mut self.0[seat]
    }
}

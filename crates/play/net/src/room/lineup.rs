//! How many play, and who is on whose side.

use chainfall_core::SeatSetup;

/// The fewest players that a room can be for.
pub const MIN_PLAYERS: usize = 2;

/// A room's seats, each with its team. Guests take them in the order in which they come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lineup(Vec<Option<u8>>);

impl Lineup {
    /// This many seats, each for itself. A room takes from [`MIN_PLAYERS`] to four.
    pub fn free_for_all(seats: usize) -> Self {
        Self(vec![None; seats])
    }

    /// A seat for each number. Those with the same one win together.
    pub fn in_teams(teams: &[u8]) -> Self {
        Self(teams.iter().copied().map(Some).collect())
    }

    /// That of a round's seats.
    pub fn of(seats: &[SeatSetup]) -> Self {
        Self(seats.iter().map(|seat| seat.team).collect())
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.0.len()
    }

    /// A seat's team, if it has one.
    pub fn team(&self, seat: usize) -> Option<u8> {
        *self.0.get(seat)?
    }

    /// The seats of each side, in the order of their first.
    pub fn sides(&self) -> Vec<Vec<usize>> {
        let side = |seat| (0..self.seats()).filter(|&other| self.are_allied(seat, other)).collect::<Vec<_>>();
        (0..self.seats())
            .map(side)
            .enumerate()
            .filter(|(seat, side)| side[0] == *seat)
            .map(|it| it.1)
            .collect()
    }

    /// The same with seats taken off the end, or with new ones on the smallest team. Teams that leave
    /// nobody a rival, or nobody a team-mate, are given up.
    #[must_use]
    pub fn resized(&self, seats: usize) -> Self {
        let mut resized = Self(self.0.iter().copied().take(seats).collect());
        while resized.seats() < seats {
            let smallest = resized.sides().into_iter().min_by_key(Vec::len);
            resized.0.push(smallest.and_then(|side| resized.team(side[0])));
        }
        if (2..seats).contains(&resized.sides().len()) { resized } else { Self::free_for_all(seats) }
    }

    pub(super) fn are_allied(&self, one: usize, other: usize) -> bool {
        one == other || self.team(one).is_some() && self.team(one) == self.team(other)
    }

    /// Whether the first `seats` have the same team-mates in both.
    pub(super) fn agrees_with(&self, other: &Self, seats: usize) -> bool {
        (0..seats).all(|one| (0..one).all(|two| self.are_allied(one, two) == other.are_allied(one, two)))
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self::free_for_all(MIN_PLAYERS)
    }
}

use bevy_ecs::world::World;
use chainfall_bot::Play;
use chainfall_core::BoardEvent;
use chainfall_rules::mino::Spin;
use chainfall_seats::sight;

/// Counts of what the first seat does, in which a habit shows.
#[derive(Debug, Default)]
pub struct Traits {
    pieces: u32,
    /// Heights as each pair appears: of the two outer columns, and of the middle two.
    sides: u32,
    middle: u32,
    /// Chains of two links or more, and their links.
    pub chains: u32,
    links: u32,
    /// All attack, and that of the chains which met jammers in the tray.
    attack: u64,
    answering: u64,
    lines: u32,
    fours: u32,
    /// Full T-spins that cleared lines.
    pub spins: u32,
    pub perfect_clears: u32,
    /// The sum of each game's best.
    pub best_rens: u32,
    game: Passing,
}

/// What is forgotten after each game.
#[derive(Debug, Default)]
struct Passing {
    chain_attack: u64,
    has_offset: bool,
    clears: u32,
    best_ren: u32,
}

impl Traits {
    pub fn begin_game(&mut self) {
        self.game = Passing::default();
    }

    pub fn note(&mut self, event: BoardEvent, world: &World) {
        match event {
            BoardEvent::Spawned => {
                if let Some(Play::Puyo(puyo)) = sight(world, 0).map(|sight| sight.own.play) {
                    self.sides += (puyo.field.height(0) + puyo.field.height(5)) as u32;
                    self.middle += (puyo.field.height(2) + puyo.field.height(3)) as u32;
                }
            }
            BoardEvent::Locked { .. } => {
                self.pieces += 1;
                (self.game.chain_attack, self.game.has_offset) = (0, false);
            }
            BoardEvent::Popped { link: 2, .. } => {
                (self.chains, self.links) = (self.chains + 1, self.links + 2)
            }
            BoardEvent::Popped { link: 3.., .. } => self.links += 1,
            BoardEvent::Attacked(attack) => {
                self.attack += attack.amount;
                self.game.chain_attack += attack.amount;
            }
            BoardEvent::Offset(1..) => self.game.has_offset = true,
            BoardEvent::LinesFound { rows, spin, perfect } => {
                self.note_lines(rows.count().into(), spin, perfect)
            }
            _ => {}
        }
        if self.game.has_offset {
            self.answering += std::mem::take(&mut self.game.chain_attack);
        }
    }

    fn note_lines(&mut self, lines: u32, spin: Spin, perfect: bool) {
        self.lines += lines;
        self.fours += u32::from(lines == 4);
        self.spins += u32::from(lines > 0 && spin == Spin::Full);
        self.perfect_clears += u32::from(perfect);
        self.game.clears = if lines > 0 { self.game.clears + 1 } else { 0 };
        if self.game.clears > self.game.best_ren + 1 {
            self.game.best_ren += 1;
            self.best_rens += 1;
        }
    }

    pub fn sides_over_middle(&self) -> f64 {
        ratio(self.sides, self.middle)
    }

    pub fn mean_links(&self) -> f64 {
        ratio(self.links, self.chains)
    }

    pub fn answering_share(&self) -> f64 {
        self.answering as f64 / self.attack.max(1) as f64
    }

    pub fn share_of_fours(&self) -> f64 {
        ratio(4 * self.fours, self.lines)
    }

    pub fn in_100_pieces(&self, count: u32) -> f64 {
        100.0 * ratio(count, self.pieces)
    }
}

fn ratio(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

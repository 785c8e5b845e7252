//! Every built-in key, with its meaning and range. The values are in `assets/rules/classic.toml`.

use std::ops::RangeInclusive;

use super::key::{
    Allowed::{Flag, Number, Table, Word},
    Key, Slot, Value, rules, section,
};
use crate::{LOOKAHEAD, aim::Targeting};

// These bounds keep every product of rule values inside its integer type.
const POINTS: RangeInclusive<u32> = 0..=1_000_000;
const BONUS: RangeInclusive<u32> = 0..=10_000;
const LINES: RangeInclusive<u32> = 0..=1000;
const TICKS: RangeInclusive<u32> = 0..=3600;
const SECONDS: RangeInclusive<u32> = 0..=1_000_000;
const SOME_TICKS: RangeInclusive<u32> = 1..=3600;

rules! {
    /// The round as a whole.
    round: RoundRules,
    /// The rate, margin time and how jammers fall.
    jammer: JammerRules,
    /// Puyo boards.
    puyo: PuyoRules,
    /// Mino boards.
    mino: MinoRules,
    /// How garbage rises on a mino board.
    garbage: GarbageRules,
    /// The lines that a clear sends to a mino board.
    mino_to_mino: AttackTable,
    /// The lines that a clear puts in the gauge against a puyo board.
    mino_to_puyo: AttackTable,
    /// What else decides a clear's worth against a mino board.
    mino_attack: MinoAttackRules,
    /// The exchange between jammers and lines.
    cross: CrossRules,
    /// Rounds of three and four seats.
    versus: VersusRules,
}

section! {
    /// The `[round]` keys.
    RoundRules {
        /// Ticks of countdown before the first piece. A tick is 1/60 s.
        countdown_ticks: u32 = Number(TICKS),
        /// The score stops here.
        max_score: u32 = Number(1..=999_999_999),
    }
}

section! {
    /// The `[jammer]` keys.
    JammerRules {
        /// Points for one jammer at the start, unless a seat has a rate of its own.
        /// It is also the price in points of one unit of mino attack.
        rate: u32 = Number(1..=1_000_000),
        /// Seconds until the rate first falls.
        margin_seconds: u32 = Number(SECONDS),
        /// Seconds from one fall to the next.
        step_seconds: u32 = Number(1..=1_000_000),
        /// The share of the initial rate left at each step, in 256ths. The last holds from there on.
        multipliers: Vec<u32> = Table(1..=64, 1..=256),
        /// Whether margin time applies between two mino boards.
        margin_between_minos: bool = Flag,
        /// The most jammers that fall on a puyo board at a time.
        max_fall: u32 = Number(1..=1_000_000),
        /// Whether a lock that clears anything holds ready attacks back, in both styles.
        clear_holds_back: bool = Flag,
    }
}

section! {
    /// The `[puyo]` keys.
    PuyoRules {
        /// Colours in play.
        colours: u32 = Number(3..=5),
        /// The size of the shuffled pool, in pairs for each colour.
        pool_pairs: u32 = Number(4..=256),
        /// How many first pairs are limited in colours.
        opening_pairs: u32 = Number(0..=3),
        /// The most colours in those pairs.
        opening_colours: u32 = Number(2..=5),
        /// Next pairs shown.
        next: u32 = Number(0..=LOOKAHEAD),
        /// The smallest group that pops.
        pop_size: u32 = Number(2..=12),
        /// Points for each popped puyo, before the bonuses multiply them.
        puyo_points: u32 = Number(BONUS),
        /// The bonus of links 1, 2, 3 and so on.
        chain_power: Vec<u32> = Table(1..=64, BONUS),
        /// What each link beyond that table adds to its last entry.
        chain_power_step: u32 = Number(BONUS),
        /// The bonus for popping 1 to 5 colours at once.
        colour_bonus: Vec<u32> = Table(5..=5, BONUS),
        /// The bonus of each group, from the smallest that pops. The last holds from there on.
        group_bonus: Vec<u32> = Table(1..=72, BONUS),
        /// The most that a link's bonuses add up to.
        max_bonus: u32 = Number(1..=100_000),
        /// Jammers that an all clear adds to the first link of the next chain.
        all_clear_jammers: u32 = Number(BONUS),
        /// Whether pairs can be hard dropped.
        hard_drop: bool = Flag,
        /// Points for each row of soft or hard drop.
        drop_points: u32 = Number(BONUS),
        /// Whether drop points are converted into jammers along with the next link.
        convert_drop_points: bool = Flag,
        /// A pair locks when turns have lifted it this often.
        max_lifts: u32 = Number(1..=1000),
        /// Ticks for a pair to fall one row.
        fall_ticks: u32 = Number(SOME_TICKS),
        /// Ticks a row under soft drop; 0 is instant.
        soft_drop_ticks: u32 = Number(TICKS),
        /// Ticks at rest before the lock. Soft drop skips them.
        lock_ticks: u32 = Number(TICKS),
        /// Ticks before auto-shift starts.
        shift_delay: u32 = Number(SOME_TICKS),
        /// Ticks between auto-shifts; 0 goes straight to the wall.
        shift_repeat: u32 = Number(TICKS),
        /// Ticks that a pop takes.
        pop_ticks: u32 = Number(SOME_TICKS),
        /// Ticks before the next pair.
        spawn_ticks: u32 = Number(TICKS),
        /// Ticks a row in a free fall: after a pop, of a split pair, of jammers.
        free_fall_ticks: u32 = Number(TICKS),
        /// Ticks to settle after a free fall.
        settle_ticks: u32 = Number(TICKS),
    }
}

section! {
    /// The `[mino]` keys.
    MinoRules {
        /// Next pieces shown.
        next: u32 = Number(0..=LOOKAHEAD),
        /// Whether a piece can be held.
        hold: bool = Flag,
        /// Whether a piece can be turned by 180 degrees in one move.
        half_turn: bool = Flag,
        /// Whether the I kicks by SRS+, which is the same to the left as to the right.
        srs_plus: bool = Flag,
        /// Whether any piece that is turned to where it cannot move is a mini spin.
        all_spins: bool = Flag,
        /// Whether the fifth kick makes a T-spin full only if the T ends up pointing left or right.
        fifth_kick_upright_only: bool = Flag,
        /// Whether every perfect clear counts for back-to-back.
        perfect_is_difficult: bool = Flag,
        /// The row of a new piece's lowest cells. The field shows 20.
        spawn_row: u32 = Number(20..=24),
        /// How many rows higher it may appear if that is blocked.
        spawn_lift: u32 = Number(0..=20),
        /// Whether it may appear at any height straight after a clear.
        clutch: bool = Flag,
        /// How much of its first row it has already fallen, in percent.
        spawn_fall_percent: u32 = Number(0..=99),
        /// Whether locking a piece wholly above row 20 loses.
        lock_out: bool = Flag,
        /// Base points for 0 to 4 lines.
        line_points: Vec<u32> = Table(5..=5, POINTS),
        /// Base points of a full T-spin with 0 to 3 lines.
        spin_points: Vec<u32> = Table(4..=4, POINTS),
        /// Base points of a mini spin with 0 to 2 lines. One of three lines takes the plain base.
        mini_points: Vec<u32> = Table(3..=3, POINTS),
        /// Extra points for a mini.
        mini_extra: u32 = Number(POINTS),
        /// Extra points for a perfect clear of 1 to 4 lines.
        perfect_points: Vec<u32> = Table(4..=4, POINTS),
        /// Points for each step of REN.
        ren_points: u32 = Number(POINTS),
        /// The most that REN adds to one clear.
        max_ren_points: u32 = Number(0..=999_999_999),
        /// The back-to-back multiplier, in percent.
        back_to_back_percent: u32 = Number(0..=10_000),
        /// Whether it multiplies the REN points as well as the base.
        back_to_back_multiplies_ren: bool = Flag,
        /// Points for each row of soft drop.
        soft_drop_points: u32 = Number(BONUS),
        /// Points for each row of hard drop.
        hard_drop_points: u32 = Number(BONUS),
        /// Rows added to every hard drop before it is scored.
        hard_drop_extra_rows: u32 = Number(0..=40),
        /// Ticks for a piece to fall one row.
        fall_ticks: u32 = Number(SOME_TICKS),
        /// Seconds until pieces start to fall faster.
        speed_up_seconds: u32 = Number(SECONDS),
        /// What each tick from then on adds to the fall of a tick, in 120,000ths of a row.
        speed_up: u32 = Number(0..=120_000),
        /// How many times as fast soft drop is; 0 is instant.
        soft_drop_factor: u32 = Number(0..=1000),
        /// Ticks at rest before the lock.
        lock_ticks: u32 = Number(TICKS),
        /// How often a move or turn restarts that timer, counted afresh at each new lowest row.
        lock_resets: u32 = Number(0..=1000),
        /// Whether a piece that has spent those restarts locks as soon as it rests.
        lock_when_resets_spent: bool = Flag,
        /// Ticks before auto-shift starts.
        shift_delay: u32 = Number(SOME_TICKS),
        /// Ticks between auto-shifts; 0 goes straight to the wall.
        shift_repeat: u32 = Number(TICKS),
        /// Ticks before the next piece.
        spawn_ticks: u32 = Number(TICKS),
        /// Ticks to clear 1 to 4 lines.
        clear_ticks: Vec<u32> = Table(4..=4, TICKS),
        /// Marathon: lines in a level.
        level_lines: u32 = Number(1..=1000),
        /// Marathon: thousandths of a tick to fall one row, for each level.
        level_fall: Vec<u32> = Table(1..=99, 1..=3_600_000),
    }
}

section! {
    /// The `[garbage]` keys.
    GarbageRules {
        /// Ticks until a mino board's attack is ready to land.
        ready_ticks: u32 = Number(TICKS),
        /// The most lines that rise at a time.
        max_rise: u32 = Number(1..=1000),
        /// The most of those that may come from a puyo board.
        max_rise_from_puyo: u32 = Number(1..=1000),
        /// The chance that the hole moves before each further line, in percent.
        hole_change_percent: u32 = Number(0..=100),
        /// Whether, instead, all lines of an attack share one hole, which each attack draws afresh.
        hole_per_attack: bool = Flag,
        /// Whether a lock that clears lines holds ready garbage back.
        clear_holds_back: bool = Flag,
    }
}

section! {
    /// The `[mino_to_mino]` and `[mino_to_puyo]` keys: what a clear is worth, in lines.
    AttackTable {
        /// Lines of attack for clearing 1 to 4 lines.
        lines: Vec<u32> = Table(4..=4, LINES),
        /// For a full T-spin with 1 to 3 lines.
        spin: Vec<u32> = Table(3..=3, LINES),
        /// For a mini spin with 1 or 2 lines. One of three lines pays as a plain clear.
        mini: Vec<u32> = Table(2..=2, LINES),
        /// Added when back-to-back.
        back_to_back: u32 = Number(LINES),
        /// Added at REN 0, 1, 2 and so on. The last holds from there on.
        ren: Vec<u32> = Table(1..=64, LINES),
        /// For a perfect clear, in place of the rest of this table.
        perfect: u32 = Number(LINES),
    }
}

section! {
    /// The `[mino_attack]` keys.
    MinoAttackRules {
        /// Whether a clear is worth (4 + REN) / 4 times its lines, in place of `mino_to_mino.ren`.
        /// One worth none is then worth ln(1 + 1.25 REN).
        ren_multiplies: bool = Flag,
        /// Whether a perfect clear's lines come on top of the clear's own.
        perfect_adds: bool = Flag,
        /// Added to four lines or a spin that clears any garbage.
        garbage_bonus: u32 = Number(LINES),
        /// A clear that ends this many back-to-backs or more releases a line for each; 0 is never.
        surge_from: u32 = Number(0..=1000),
        /// For so many first locks, attacks cancel double on a board that has sent no more than its tray holds.
        opening_locks: u32 = Number(0..=1000),
        /// Seconds until attacks start to grow.
        late_seconds: u32 = Number(SECONDS),
        /// Ticks from then in which they grow by as much again; 0 is never.
        late_ticks: u32 = Number(0..=1_000_000),
    }
}

impl MinoAttackRules {
    /// Against puyo, the table alone counts.
    pub(crate) const NONE: Self = Self {
        ren_multiplies: false,
        perfect_adds: false,
        garbage_bonus: 0,
        surge_from: 0,
        opening_locks: 0,
        late_seconds: 0,
        late_ticks: 0,
    };
}

section! {
    /// The `[cross]` keys.
    CrossRules {
        /// Puyo to mino: the stored jammers that send 1, 2, 3 and more lines.
        store_steps: Vec<u32> = Table(1..=64, 1..=1_000_000),
        /// Mino to puyo: the most lines that the gauge holds.
        max_gauge: u32 = Number(1..=1000),
        /// Mino to puyo: the jammers for a gauge of 1, 2, 3 and more. The last holds from there on.
        gauge_jammers: Vec<u32> = Table(1..=1000, POINTS),
    }
}

section! {
    /// The `[versus]` keys.
    VersusRules {
        /// Whom a board with several opponents attacks: the next after each turn that sent something,
        /// whoever hit it last, or, where all seats have one style, all of them.
        targeting: Targeting = Word(Targeting::WORDS),
    }
}

//! Practice games for the tuner, in `examples/mino_tune`. None of this is a stable interface.
//!
//! The network is taught to foresee what its own search will find. Each lesson compares a few rival
//! nodes of one search by giving them all the same future, so that luck cancels out between them.

use chainfall_rules::{
    Queue, Rng, Rules, Style,
    mino::{Field, HEIGHT, Piece, Rows, Stack, WIDTH},
    tray::{Incoming, Readiness},
};

use super::{
    Position, Step,
    advice::{describe, first_moves},
    features::{self, Viewer},
    judge::{Judge, LOSS},
    node::Node,
    plan::{is_modern, plan},
    search::Beam,
    upcoming::Upcoming,
};
pub use super::{
    features::FEATURES,
    network::{HIDDEN, LINE, Network, PLANS, WEIGHT_ONE},
    tactics::TACTICS,
};

/// The nodes that one lesson compares.
pub const RIVALS: usize = 3;
/// The piece in play and those shown.
const SHOWN: usize = 6;
/// Locks in each search.
const DEPTH: usize = 5;

/// A node as the network sees it and as it would in a mirror, with the value that it should be given.
#[derive(Clone, Default)]
pub struct Sample {
    /// The features of both views.
    pub views: [Vec<u16>; 2],
    /// In thousandths of a line.
    pub value: i32,
}

impl Viewer for Vec<u16> {
    fn show(&mut self, feature: usize) {
        self.push(feature as u16);
    }

    fn is_modern(&self) -> bool {
        true
    }
}

/// An endless series of games under one plan, against made-up attacks.
pub struct Practice {
    opponent: Option<Style>,
    rules: Rules,
    rng: Rng,
    queue: Queue<Piece>,
    dealt: usize,
    /// The node that the game goes on from, then its rivals, each with the lines in its tray.
    rivals: [(Node, u8); RIVALS],
    /// How many of the next pieces were shown when those nodes were valued.
    known: usize,
    beams: [Beam; RIVALS],
    /// The made-up opponent's back-to-backs.
    charge: u32,
    /// Games lost so far.
    pub losses: u32,
}

impl Practice {
    /// [`under`](Self::under) the `classic` rules.
    pub fn new(opponent: Option<Style>, seed: u64) -> Self {
        Self::under(Rules::classic(), opponent, seed)
    }

    /// Games alone, or against attacks like those of `opponent`.
    pub fn under(rules: Rules, opponent: Option<Style>, seed: u64) -> Self {
        Self {
            opponent,
            rng: Rng::new(seed, "practice"),
            queue: Queue::dealt(seed, &rules),
            rules,
            dealt: 0,
            rivals: Default::default(),
            known: 0,
            beams: Default::default(),
            charge: 0,
            losses: 0,
        }
    }

    /// The place of this plan among the network's outputs.
    pub const fn plan(&self) -> usize {
        plan(self.opponent)
    }

    /// Searches from each rival, and moves the game on by a few pieces.
    pub fn lesson(&mut self, network: &Network, width: usize) -> [Sample; RIVALS] {
        let mut ahead = self.queue.clone();
        let pieces: Vec<_> = std::iter::from_fn(|| ahead.take(&self.rules)).take(SHOWN + 7).collect();
        let dealt = self.dealt;
        let bag_after = |shown: usize| &pieces[shown..shown + 7 - (dealt + shown) % 7];
        let known = Upcoming { shown: &pieces[..self.known], bag: bag_after(self.known) };
        let threat = self.threat();
        let (attack, holes) = (self.made_up_attack(), u64::from(self.rng.next_u32()));

        let mut samples: [Sample; RIVALS] = Default::default();
        let mut trays = [0; RIVALS];
        for (rival, (node, tray)) in self.rivals.into_iter().enumerate() {
            let mut position = self.position(&node, holes, tray, attack);
            (position.pieces, position.bag) = (pieces[..SHOWN].to_vec(), bag_after(SHOWN).to_vec());
            let judge = Judge::new(&position, &self.rules, network);
            self.beams[rival].search(&judge, &first_moves(&judge), width, DEPTH);
            let moved = !self.beams[rival].line(0).is_empty();
            let value = if moved { self.beams[rival].leaves()[0].score } else { LOSS };
            samples[rival] =
                Sample { views: self.views(node, tray, known, threat), value: value - judge.promise(&node) };
            trays[rival] = judge.tray_at(&judge.root());
        }
        // Now and then the game follows a worse node, to learn how to recover.
        let followed = if self.rng.chance(15) { RIVALS - 1 } else { 0 };
        self.move_on(followed, trays[followed]);
        if self.rng.below(150) == 0 {
            let node = Node { stack: self.wide_well(), held: self.rivals[0].0.held, ..Node::default() };
            self.rivals = [(node, 0); RIVALS];
        }
        samples
    }

    /// A field that is built for a long run of clears, which play seldom stumbles on.
    fn wide_well(&mut self) -> Stack {
        let (width, height) = ([2, 3, 3, 4, 4, 4][self.rng.below(6) as usize], 2 + self.rng.below(15));
        let left = [0, 3, 3, 3, WIDTH - width][self.rng.below(5) as usize];
        let mut columns = [(); WIDTH].map(|()| (1 << (height + self.rng.below(2))) - 1);
        for (place, column) in columns[left..left + width].iter_mut().enumerate() {
            *column = u64::from(place + 1 < width);
        }
        Stack { columns }
    }

    /// What arrives over the length of one search.
    fn made_up_attack(&mut self) -> u8 {
        let (percent, least, spread) = match self.opponent {
            None => (1, 1, 8),
            Some(Style::Mino) if is_modern(&self.rules) => return self.made_up_modern_attack(),
            Some(Style::Mino) if self.rng.chance(7) => (100, 7, 5),
            Some(Style::Mino) => (50, 1, 6),
            Some(Style::Puyo) if self.rng.chance(7) => (100, 6, 14),
            Some(Style::Puyo) => (20, 1, 4),
        };
        if self.rng.chance(percent) { (least + self.rng.below(spread)) as u8 } else { 0 }
    }

    /// Small attacks that charge a surge, now and then the surge, and seldom a REN.
    fn made_up_modern_attack(&mut self) -> u8 {
        let lines = if self.rng.chance(11) {
            let surge = self.threat().min(30);
            self.charge = 0;
            surge + self.rng.below(6)
        } else if self.rng.chance(3) {
            7 + self.rng.below(8)
        } else if self.rng.chance(65) {
            self.charge += 1 + self.rng.below(2);
            1 + self.rng.below(6)
        } else {
            0
        };
        lines as u8
    }

    const fn threat(&self) -> u32 {
        self.rules.mino_attack.surge(self.charge)
    }

    /// The position once the buried lines of `node` have shown their holes.
    fn position(&self, node: &Node, holes: u64, tray: u8, attack: u8) -> Position {
        let mut garbage = Field::default();
        let _ = garbage.raise_garbage(node.buried.into(), &mut Rng::new(holes, "holes"), &self.rules.garbage);
        let raised = |column: u64| column << node.buried & ((1 << HEIGHT) - 1);
        let columns = std::array::from_fn(|x| raised(node.stack.columns[x]) | garbage.stack().columns[x]);
        let from = self.opponent.unwrap_or(Style::Mino);
        let wait = Readiness::AfterTicks((holes % if is_modern(&self.rules) { 70 } else { 110 }) as u32);
        let incoming = [(tray, Readiness::Ready), (attack, wait)];
        Position {
            held: node.held,
            streak: node.streak,
            gauge: node.gauge.into(),
            garbage_rows: Rows(raised(node.garbage.0) | garbage.garbage_rows().0),
            threat: self.threat(),
            // Long past the opening.
            locks: u32::MAX,
            opponent: self.opponent,
            incoming: incoming.map(|(lines, ready)| Incoming::new(lines.into(), 1, from, ready)).to_vec(),
            ..Position::new(Stack { columns }, Vec::new())
        }
    }

    fn views(&self, mut node: Node, tray: u8, known: Upcoming, threat: u32) -> [Vec<u16>; 2] {
        let (mut shown, mut bag) = (known.shown.to_vec(), known.bag.to_vec());
        [(); 2].map(|()| {
            let mut view = Vec::with_capacity(64);
            features::of_context(self.plan(), Upcoming { shown: &shown, bag: &bag }, threat, |feature| {
                view.show(feature)
            });
            features::of_node(&node, tray.into(), &mut view);
            node.stack.columns.reverse();
            shown.iter_mut().chain(&mut bag).chain(&mut node.held).for_each(mirror);
            view
        })
    }

    /// Picks the next rivals from one layer of a search: its best line's node, and two others.
    fn move_on(&mut self, followed: usize, tray: u8) {
        let layers = &self.beams[followed].layers;
        let locks = (2 + self.rng.below(DEPTH as u32 - 1) as usize).min(layers.len() - 1);
        let on_line = layers[locks + 1..].iter().rev().fold(0, |place, layer| layer[place].parent);
        let best = layers[locks][on_line];
        if best.lost || usize::from(best.node.locks) < locks {
            self.losses += 1;
            (self.rivals, self.known) = Default::default();
            return;
        }
        let alike = layers[locks].iter().filter(|other| !other.lost && other.node.taken == best.node.taken);
        let mut others: Vec<_> = alike.map(|other| other.node).filter(|&node| node != best.node).collect();
        self.rng.shuffle(&mut others);
        let rival =
            |place: usize| place.checked_sub(1).and_then(|place| others.get(place)).unwrap_or(&best.node);
        self.rivals = std::array::from_fn(|place| (*rival(place), tray - rival(place).settled));

        let taken = usize::from(best.node.taken);
        for _ in 0..taken {
            self.queue.take(&self.rules);
        }
        self.dealt += taken;
        // A real search is one lock deeper, so its last nodes know of no piece at all.
        self.known =
            (SHOWN - taken).saturating_sub(if locks == DEPTH { self.rng.below(3) as usize } else { 0 });
    }
}

const fn mirror(piece: &mut Piece) {
    *piece = match *piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        same => same,
    };
}

/// The move that `network` likes best.
pub fn best_step(position: &Position, rules: &Rules, network: &Network, width: usize) -> Option<Step> {
    let (judge, mut beam) = (Judge::new(position, rules, network), Beam::default());
    beam.search(&judge, &first_moves(&judge), width, SHOWN);
    describe(&judge, &beam, 0).map(|advice| advice.step)
}

/// [`play_alone_under`] the `classic` rules.
pub fn play_alone(network: &Network, seed: u64, pieces: usize, width: usize) -> (u32, u32, u64) {
    play_alone_under(&Rules::classic(), network, seed, pieces, width)
}

/// Plays `pieces` alone with no buttons or clock. Returns the attack, the losses and the nodes searched.
pub fn play_alone_under(
    rules: &Rules,
    network: &Network,
    seed: u64,
    pieces: usize,
    width: usize,
) -> (u32, u32, u64) {
    let mut queue = Queue::<Piece>::dealt(seed, rules);
    let sequence: Vec<_> = std::iter::from_fn(|| queue.take(rules)).take(2 * pieces + 14).collect();
    let (mut position, mut beam) = (Position::new(Stack::default(), Vec::new()), Beam::default());
    let (mut taken, mut attack, mut losses, mut nodes) = (0, 0, 0, 0);
    for _ in 0..pieces {
        let end = taken + SHOWN;
        (position.pieces, position.bag) =
            (sequence[taken..end].to_vec(), sequence[end..end + 7 - end % 7].to_vec());
        let judge = Judge::new(&position, rules, network);
        beam.search(&judge, &first_moves(&judge), width, SHOWN);
        nodes += beam.nodes;
        let outcome = beam.line(0).first().map(|&best| judge.play(&judge.root(), best));
        let node = match outcome.filter(|outcome| !outcome.lost) {
            Some(outcome) => {
                attack += outcome.attack;
                outcome.node
            }
            None => {
                losses += 1;
                Node { taken: 1, ..Node::default() }
            }
        };
        taken += usize::from(node.taken);
        (position.stack, position.held, position.streak) = (node.stack, node.held, node.streak);
    }
    (attack, losses, nodes)
}

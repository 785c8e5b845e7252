//! Practice games for the tuner, in `examples/mino_tune`. None of this is a stable interface.
//!
//! The network is taught to foresee what its own search will find. Each lesson compares a few rival
//! nodes of one search by giving them all the same future, so that luck cancels out between them.

use std::collections::BTreeSet;

use chainfall_rules::{
    Queue, Rng, Rules, Style,
    mino::{HEIGHT, Piece, Rows, Stack, WIDTH},
    tray::{Incoming, Readiness},
};

use super::{
    Position, Step,
    advice::{describe, first_moves},
    features::{self, Kind, Viewer},
    judge::{Judge, LOSS},
    node::Node,
    plan::plan,
    search::{Beam, list_moves},
    sieve::Glance,
    sparring::Partner,
    upcoming::Upcoming,
};
pub use super::{
    features::FEATURES,
    network::{HIDDEN, LINE, Network, PLANS, ROWS, WEIGHT_ONE},
    sieve::Marks,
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

    fn kind(&self) -> Kind {
        Kind::Duel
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
    partner: Partner,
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
            partner: Partner::default(),
            losses: 0,
        }
    }

    /// Games against an echo of their own attacks, played with the network's tactics and its sieve.
    pub fn for_duels(rules: Rules, seed: u64) -> Self {
        Self { partner: Partner::echoing(), ..Self::under(rules, Some(Style::Mino), seed) }
    }

    /// The place of this plan among the network's outputs.
    pub const fn plan(&self) -> usize {
        plan(self.opponent)
    }

    /// Searches from each rival, and moves the game on by a few pieces.
    pub fn lesson(&mut self, network: &Network, width: usize) -> [Sample; RIVALS] {
        let (pieces, dealt) = (self.pieces(), self.dealt);
        let bag_after = |shown: usize| &pieces[shown..shown + 7 - (dealt + shown) % 7];
        let known = Upcoming { shown: &pieces[..self.known], bag: bag_after(self.known) };
        let threat = self.partner.threat(&self.rules);
        let attack = self.partner.attack(self.opponent, &self.rules, &mut self.rng);
        let holes = u64::from(self.rng.next_u32());

        let mut samples: [Sample; RIVALS] = Default::default();
        let mut trays = [0; RIVALS];
        for (rival, (node, tray)) in self.rivals.into_iter().enumerate() {
            let mut position = self.position(&node, holes, tray, attack);
            (position.pieces, position.bag) = (pieces[..SHOWN].to_vec(), bag_after(SHOWN).to_vec());
            let judge = Judge::new(&position, &self.rules, network).for_practice();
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

    /// For the sieve: the marks of each move in a search without it, and whether the move came out in the
    /// better half of its layer.
    pub fn glances(&mut self, network: &Network, width: usize, mut note: impl FnMut(Marks, bool)) {
        let ((node, tray), holes) = (self.rivals[0], self.rng.next_u32().into());
        let mut position = self.position(&node, holes, tray, 0);
        position.pieces = self.pieces()[..SHOWN].to_vec();
        let mut judge = Judge::new(&position, &self.rules, network).for_practice();
        judge.sieve = None;
        let (beam, mut landings, mut moves) = (&mut self.beams[0], Vec::new(), Vec::new());
        beam.search(&judge, &first_moves(&judge), width, SHOWN);
        for [parents, children] in beam.layers[1..].array_windows() {
            let kept =
                BTreeSet::from_iter(children.iter().take(width / 2).map(|child| (child.parent, child.last)));
            for (place, parent) in parents.iter().enumerate().filter(|(_, parent)| !parent.lost) {
                let Some(&in_play) = position.pieces.get(usize::from(parent.node.taken)) else { continue };
                let glance = Glance::at(&parent.node, in_play, place, width);
                list_moves(&judge, &parent.node, &mut landings, &mut moves);
                moves.sort_unstable();
                for next in moves.iter().filter(|next| !glance.clears(next)) {
                    note(glance.marks(next), kept.contains(&(place, Some(*next))));
                }
            }
        }
    }

    /// Those that are shown, and a bag more.
    fn pieces(&self) -> Vec<Piece> {
        let mut ahead = self.queue.clone();
        std::iter::from_fn(|| ahead.take(&self.rules)).take(SHOWN + 7).collect()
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

    /// The position once the buried lines of `node` have shown their holes.
    fn position(&self, node: &Node, holes: u64, tray: u8, attack: u8) -> Position {
        let garbage = self.partner.garbage(node.buried.into(), &self.rules, &mut Rng::new(holes, "holes"));
        let raised = |column: u64| column << node.buried & ((1 << HEIGHT) - 1);
        let columns = std::array::from_fn(|x| raised(node.stack.columns[x]) | garbage.stack().columns[x]);
        let from = self.opponent.unwrap_or(Style::Mino);
        let wait = Readiness::AfterTicks((holes % self.partner.warning(&self.rules)) as u32);
        let incoming = [(tray, Readiness::Ready), (attack, wait)];
        Position {
            held: node.held,
            streak: node.streak,
            gauge: node.gauge.into(),
            garbage_rows: Rows(raised(node.garbage.0) | garbage.garbage_rows().0),
            threat: self.partner.threat(&self.rules),
            // Tactics apply only against an opponent with a board. This one never runs out of room.
            opponent_room: self.partner.is_echo().then_some(u32::MAX),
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
        self.partner.hear(best.node.sent, best.node.charge);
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

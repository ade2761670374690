//! Counts the layouts of one group, bundle by bundle.
//!
//! Partial layouts that leave the same numbers with the same needs have the same future. They are
//! merged into one node, which counts them by how many mines they have used.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frontier::{Bundle, Frontier};
use crate::support::stop::Stop;

/// The unmet needs of the numbers under way, four bits each.
type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;

/// What an edge costs, where a count kept for later costs 16 and adding to one costs 1.
const EDGE_WORK: usize = 64;
const COUNT_WORK: usize = 16;

const CHOOSE: [[f64; 9]; 9] = {
    let (mut table, mut n) = ([[0.0; 9]; 9], 0);
    while n < 9 {
        let mut k = 0;
        while k <= n {
            table[n][k] = if k == 0 {
                1.0
            } else {
                table[n - 1][k - 1] + table[n - 1][k]
            };
            k += 1;
        }
        n += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Node {
    /// The fewest and the most mines used on the way here.
    fewest: u32,
    most: u32,
    /// Where its counts begin, once it is known to lead to a whole layout.
    at: Option<u32>,
}

impl Node {
    fn counts(self) -> Range<usize> {
        self.at.map_or(0..0, |at| {
            at as usize..(at + self.most - self.fewest) as usize + 1
        })
    }
}

/// Putting some mines in a bundle.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    bundle: u16,
    mines: u8,
}

pub struct Sweep<'a> {
    pub bundles: Vec<&'a Bundle>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    counts: Vec<f64>,
}

/// Scratch space, and the work that is left for all the groups of a frontier.
pub struct Sweeper<'a> {
    frontier: &'a Frontier,
    /// For each number under way: its slot, and how many of its cells are still to come.
    progress: Vec<Option<(u32, u8)>>,
    merged: FxHashMap<Needs, u32>,
    pub work_left: usize,
    stop: &'a Stop,
}

impl<'a> Sweeper<'a> {
    pub fn new(frontier: &'a Frontier, work: usize, stop: &'a Stop) -> Self {
        Self {
            frontier,
            progress: vec![None; frontier.numbers.len()],
            merged: FxHashMap::default(),
            work_left: work,
            stop,
        }
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        let left = self
            .work_left
            .checked_sub(work)
            .filter(|_| !self.stop.is_raised());
        self.work_left = left.unwrap_or(0);
        left.map(drop)
    }

    /// `None` if the group is past the limit, or the work was stopped.
    pub fn sweep(&mut self, bundles: &[&'a Bundle]) -> Option<Sweep<'a>> {
        let (nodes, edges) = (
            Vec::with_capacity(4 * bundles.len()),
            Vec::with_capacity(6 * bundles.len()),
        );
        let mut sweep = Sweep {
            bundles: bundles.to_vec(),
            nodes,
            edges,
            counts: Vec::new(),
        };
        self.connect(&mut sweep)?;
        let (counts, additions) = sweep.prune();
        self.spend(counts.saturating_mul(COUNT_WORK).saturating_add(additions))?;
        sweep.count(counts);
        sweep
            .layouts()
            .1
            .iter()
            .all(|&count| count < 1e290)
            .then_some(sweep)
    }

    fn connect(
        &mut self,
        Sweep {
            bundles,
            nodes,
            edges,
            ..
        }: &mut Sweep,
    ) -> Option<()> {
        nodes.push(Node {
            fewest: 0,
            most: 0,
            at: None,
        });
        let (mut layer, mut next, mut busy): (Vec<Needs>, Vec<Needs>, u32) =
            (vec![0], Vec::new(), 0);
        for (index, bundle) in bundles.iter().enumerate() {
            let (size, mut begun, mut one_each, mut freed) = (bundle.cells.len() as u8, 0, 0, 0);
            let mut limits = arrayvec::ArrayVec::<_, 8>::new();
            for number in bundle.numbers.iter().map(|&number| usize::from(number)) {
                let (slot, room) = self.progress[number]
                    .get_or_insert((busy.trailing_ones(), self.frontier.numbers[number].room));
                if *slot == SLOTS {
                    return None;
                } else if busy >> *slot & 1 == 0 {
                    busy |= 1 << *slot;
                    begun |= Needs::from(self.frontier.numbers[number].need) << (4 * *slot);
                }
                *room -= size;
                one_each |= 1 << (4 * *slot);
                freed |= u32::from(*room == 0) << *slot;
                limits.push((4 * *slot, *room));
            }
            busy &= !freed;
            let (first, edges_before) = (nodes.len() - layer.len(), edges.len());
            self.merged.clear();
            for (from, needs) in (first..).zip(layer.drain(..).map(|needs| needs | begun)) {
                // Enough for each number to be met by its other cells, and too many for none.
                let (least, most) =
                    limits
                        .iter()
                        .fold((0, size), |(least, most), &(shift, room)| {
                            let need = (needs >> shift) as u8 & 15;
                            (need.saturating_sub(room).max(least), need.min(most))
                        });
                for mines in least..=most {
                    let after = needs - one_each * Needs::from(mines);
                    let (fewest, most) = (
                        nodes[from].fewest + u32::from(mines),
                        nodes[from].most + u32::from(mines),
                    );
                    let to = *self.merged.entry(after).or_insert_with(|| {
                        next.push(after);
                        nodes.push(Node {
                            fewest,
                            most,
                            at: None,
                        });
                        nodes.len() as u32 - 1
                    });
                    let node = &mut nodes[to as usize];
                    (node.fewest, node.most) = (node.fewest.min(fewest), node.most.max(most));
                    edges.push(Edge {
                        from: from as u32,
                        to,
                        bundle: index as u16,
                        mines,
                    });
                }
            }
            self.spend((edges.len() - edges_before) * EDGE_WORK)?;
            std::mem::swap(&mut layer, &mut next);
        }
        if layer.is_empty() {
            nodes.push(Node {
                fewest: 0,
                most: 0,
                at: None,
            });
        }
        Some(())
    }
}

impl Sweep<'_> {
    /// Drops the dead ends, and says how many counts the rest will hold and add up.
    fn prune(&mut self) -> (usize, usize) {
        let (mut counts, mut additions) = (0, 0);
        let mut keep = |node: &mut Node| {
            if node.at.is_none() {
                node.at = Some(counts as u32);
                counts += (node.most - node.fewest) as usize + 1;
            }
            (node.most - node.fewest) as usize + 1
        };
        self.nodes.last_mut().map(&mut keep);
        for edge in self.edges.iter().rev() {
            if self.nodes[edge.to as usize].at.is_some() {
                additions += keep(&mut self.nodes[edge.from as usize]);
            }
        }
        self.edges
            .retain(|edge| self.nodes[edge.to as usize].at.is_some());
        (counts, additions)
    }

    /// The counts that an edge reads, where the matching ones of its end begin, and its ways.
    fn span(&self, edge: Edge) -> (Range<usize>, usize, f64) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let start = to.counts().start + (from.fewest + u32::from(edge.mines) - to.fewest) as usize;
        (
            from.counts(),
            start,
            CHOOSE[self.bundles[usize::from(edge.bundle)].cells.len()][usize::from(edge.mines)],
        )
    }

    fn count(&mut self, length: usize) {
        let mut counts = vec![0.0; length];
        self.nodes[0].counts().for_each(|start| counts[start] = 1.0);
        for &edge in &self.edges {
            let (from, to, ways) = self.span(edge);
            from.zip(to..)
                .for_each(|(from, to)| counts[to] += ways * counts[from]);
        }
        self.counts = counts;
    }

    /// The fewest mines that the group may hold, and its layouts with that many, one more, and so on.
    pub fn layouts(&self) -> (usize, &[f64]) {
        let end = self.nodes[self.nodes.len() - 1];
        (end.fewest as usize, &self.counts[end.counts()])
    }

    /// Each bundle's chance of a mine, where `weights` go with [`Self::layouts`] and say how many
    /// ways the rest of the board has. A chance is 0 or 1 only if it is a certainty.
    pub fn chances(&self, weights: &[f64]) -> Vec<f64> {
        let mut ahead = vec![0.0; self.counts.len()];
        ahead[..weights.len()].copy_from_slice(weights);
        let mut tallies = vec![(0.0, 0.0); self.bundles.len()];
        for &edge in self.edges.iter().rev() {
            let ((from, to, ways), mut through) = (self.span(edge), 0.0);
            for (from, to) in from.zip(to..) {
                through += self.counts[from] * ways * ahead[to];
                ahead[from] += ways * ahead[to];
            }
            let (bundle, mines) = (usize::from(edge.bundle), f64::from(edge.mines));
            tallies[bundle].0 += through * mines;
            tallies[bundle].1 += through * (self.bundles[bundle].cells.len() as f64 - mines);
        }
        tallies
            .into_iter()
            .map(|(mined, clear)| share(mined, clear))
            .collect()
    }
}

/// `mined` as a share of both, which rounding never turns into a certainty.
pub fn share(mined: f64, clear: f64) -> f64 {
    match (mined > 0.0, clear > 0.0) {
        (true, true) => (mined / (mined + clear)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        (mine, _) => f64::from(u8::from(mine)),
    }
}

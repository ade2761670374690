//! The layouts of one group as paths through a graph, and the counting of those paths.
//!
//! The graph has a layer of nodes for each bundle. A node stands for partial layouts, and counts
//! them by how many mines they have used. An edge puts some mines in the next bundle.

use std::ops::Range;

use super::frontier::Bundle;

/// `CHOOSE[cells][mines]` is the number of ways to put the mines in a bundle: Pascal's triangle.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut cells = 0;
    while cells < table.len() {
        table[cells][0] = 1.0;
        let mut mines = 1;
        while mines <= cells {
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
            mines += 1;
        }
        cells += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The fewest and the most mines used on the way here.
    fewest: u32,
    most: u32,
    /// Where its counts begin, once it is known to lead to a whole layout.
    first_count: Option<u32>,
}

impl Node {
    /// Where an edge with these mines leads.
    pub fn after(self, mines: u8) -> Self {
        Self {
            fewest: self.fewest + u32::from(mines),
            most: self.most + u32::from(mines),
            first_count: None,
        }
    }

    /// Takes in partial layouts that have the same future.
    pub fn merge(&mut self, other: Self) {
        self.fewest = self.fewest.min(other.fewest);
        self.most = self.most.max(other.most);
    }

    fn length(self) -> usize {
        (self.most - self.fewest) as usize + 1
    }

    /// The node's part of the table of counts, which is empty for a dead end.
    fn counts(self) -> Range<usize> {
        match self.first_count {
            Some(first) => first as usize..first as usize + self.length(),
            None => 0..0,
        }
    }
}

/// Putting some mines in a bundle.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub bundle: u16,
    pub mines: u8,
}

/// What an edge does to the table of counts.
struct Transfer {
    sources: Range<usize>,
    /// Where the first source is added, with the others following.
    first_target: usize,
    ways: f64,
}

/// What counting a graph takes.
#[derive(Default)]
pub struct Cost {
    /// The length of the table.
    pub counts: usize,
    pub additions: usize,
}

/// A bundle's cells over all layouts, by weight.
#[derive(Clone, Copy, Default)]
struct Tally {
    mined: f64,
    safe: f64,
}

pub struct LayoutGraph<'a> {
    pub bundles: Vec<&'a Bundle>,
    /// Layer by layer, from the empty layout to the whole ones.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    counts: Vec<f64>,
}

impl<'a> LayoutGraph<'a> {
    /// A graph with only the node of the empty layout, and room for a graph of the usual size.
    pub fn new(bundles: &[&'a Bundle]) -> Self {
        let mut nodes = Vec::with_capacity(4 * bundles.len());
        nodes.push(Node::default());
        Self {
            bundles: bundles.to_vec(),
            nodes,
            edges: Vec::with_capacity(6 * bundles.len()),
            counts: Vec::new(),
        }
    }

    /// Drops the dead ends, and gives each other node its place in the table, the last one first.
    pub fn prune(&mut self) -> Cost {
        let mut cost = Cost::default();
        let mut keep = |node: &mut Node| {
            if node.first_count.is_none() {
                node.first_count = Some(cost.counts as u32);
                cost.counts += node.length();
            }
        };
        if let Some(end) = self.nodes.last_mut() {
            keep(end);
        }
        let is_live = |node: Node| node.first_count.is_some();
        for edge in self.edges.iter().rev() {
            if is_live(self.nodes[edge.to as usize]) {
                let from = &mut self.nodes[edge.from as usize];
                keep(from);
                cost.additions += from.length();
            }
        }
        self.edges
            .retain(|edge| is_live(self.nodes[edge.to as usize]));
        cost
    }

    fn transfer(&self, edge: Edge) -> Transfer {
        let from = self.nodes[edge.from as usize];
        let to = self.nodes[edge.to as usize];
        let beyond_fewest = from.fewest + u32::from(edge.mines) - to.fewest;
        let cells = self.bundles[usize::from(edge.bundle)].cells.len();
        Transfer {
            sources: from.counts(),
            first_target: to.counts().start + beyond_fewest as usize,
            ways: CHOOSE[cells][usize::from(edge.mines)],
        }
    }

    /// Fills the table, at the cost that pruning gave.
    pub fn count(&mut self, cost: &Cost) {
        let mut counts = vec![0.0; cost.counts];
        counts[self.nodes[0].counts()].fill(1.0);
        for &edge in &self.edges {
            let transfer = self.transfer(edge);
            for (source, target) in transfer.sources.zip(transfer.first_target..) {
                counts[target] += transfer.ways * counts[source];
            }
        }
        self.counts = counts;
    }

    fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn fewest_mines(&self) -> usize {
        self.end().fewest as usize
    }

    /// How many layouts the group has with its fewest mines, with one more, and so on.
    pub fn layouts(&self) -> &[f64] {
        &self.counts[self.end().counts()]
    }

    /// Each bundle's chance of a mine, where `weights` go with [`Self::layouts`] and say how many
    /// ways the rest of the board has. A chance is 0 or 1 only if it is a certainty.
    pub fn chances(&self, weights: &[f64]) -> Vec<f64> {
        // Like the counts, but of the ways from each node to the end.
        let mut ahead = vec![0.0; self.counts.len()];
        ahead[..weights.len()].copy_from_slice(weights);
        let mut tallies = vec![Tally::default(); self.bundles.len()];
        for &edge in self.edges.iter().rev() {
            let transfer = self.transfer(edge);
            let mut through_edge = 0.0;
            for (source, target) in transfer.sources.zip(transfer.first_target..) {
                through_edge += self.counts[source] * transfer.ways * ahead[target];
                ahead[source] += transfer.ways * ahead[target];
            }
            let bundle = usize::from(edge.bundle);
            let cells = self.bundles[bundle].cells.len() as f64;
            let mines = f64::from(edge.mines);
            tallies[bundle].mined += through_edge * mines;
            tallies[bundle].safe += through_edge * (cells - mines);
        }
        let chance = |tally: Tally| share(tally.mined, tally.safe);
        tallies.into_iter().map(chance).collect()
    }
}

/// `mined` as a share of both, which rounding never turns into a certainty.
pub fn share(mined: f64, safe: f64) -> f64 {
    if mined > 0.0 && safe > 0.0 {
        (mined / (mined + safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    } else if mined > 0.0 {
        1.0
    } else {
        0.0
    }
}

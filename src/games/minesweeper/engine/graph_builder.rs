//! Builds a [`LayoutGraph`], bundle by bundle, within a limit of work.
//!
//! Partial layouts that leave the same numbers with the same needs have the same future, and so
//! are merged into one node.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::frontier::{Bundle, Frontier};
use super::layout_graph::{Edge, LayoutGraph, Node};
use crate::support::stop::Stop;

/// The unmet needs of the numbers under way, each in a slot of a few bits.
type Needs = u128;
const SLOT_BITS: u32 = 4;
const SLOT_MASK: u8 = (1 << SLOT_BITS) - 1;
const SLOTS: u32 = Needs::BITS / SLOT_BITS;

/// What an edge costs, and a count that is kept, where adding to a count costs 1.
const EDGE_WORK: usize = 64;
const COUNT_WORK: usize = 16;
/// Leaves room in an `f64` for the sums that are made of the counts.
const LARGEST_COUNT: f64 = 1e290;

/// A number that the graph has come to.
#[derive(Clone, Copy)]
struct UnderWay {
    slot: u32,
    /// How many of its cells are in later bundles.
    room: u8,
}

/// What one bundle does to the needs.
#[derive(Default)]
struct Effect {
    cells: u8,
    /// The needs of the numbers that begin with it.
    new_needs: Needs,
    /// What one mine in it takes off.
    per_mine: Needs,
    numbers: ArrayVec<UnderWay, 8>,
}

impl Effect {
    /// The mines that a bundle can take: enough for each number to be met by its later cells, and too
    /// many for none.
    fn possible_mines(&self, needs: Needs) -> RangeInclusive<u8> {
        let mut least = 0;
        let mut most = self.cells;
        for number in &self.numbers {
            let need = (needs >> (SLOT_BITS * number.slot)) as u8 & SLOT_MASK;
            least = need.saturating_sub(number.room).max(least);
            most = need.min(most);
        }
        least..=most
    }
}

/// Scratch space, and the work that is left for all the groups of a frontier.
pub struct GraphBuilder<'a> {
    frontier: &'a Frontier,
    /// The numbers that are under way, by the index of the number.
    under_way: Vec<Option<UnderWay>>,
    /// The nodes of the layer that is being built.
    node_by_needs: FxHashMap<Needs, u32>,
    pub work_left: usize,
    stop: &'a Stop,
}

impl<'a> GraphBuilder<'a> {
    pub fn new(frontier: &'a Frontier, work: usize, stop: &'a Stop) -> Self {
        Self {
            frontier,
            under_way: vec![None; frontier.numbers.len()],
            node_by_needs: FxHashMap::default(),
            work_left: work,
            stop,
        }
    }

    /// Takes work from the budget. It gives `None` if that much is not left, or the work was stopped.
    fn spend(&mut self, work: usize) -> Option<()> {
        if work > self.work_left || self.stop.is_raised() {
            self.work_left = 0;
            return None;
        }
        self.work_left -= work;
        Some(())
    }

    /// Builds the graph of one group. It gives `None` if the group is past the limit, or the work was
    /// stopped.
    pub fn graph(&mut self, group: &[&'a Bundle]) -> Option<LayoutGraph<'a>> {
        let mut graph = LayoutGraph::new(group);
        self.connect(group, &mut graph.nodes, &mut graph.edges)?;
        let cost = graph.prune();
        let storage = cost.counts.saturating_mul(COUNT_WORK);
        self.spend(storage.saturating_add(cost.additions))?;
        graph.count(&cost);
        let is_in_range = graph.layouts().iter().all(|&count| count < LARGEST_COUNT);
        is_in_range.then_some(graph)
    }

    /// Adds a layer for each bundle, and the edges that lead to it.
    fn connect(
        &mut self,
        group: &[&Bundle],
        nodes: &mut Vec<Node>,
        edges: &mut Vec<Edge>,
    ) -> Option<()> {
        let mut layer: Vec<Needs> = vec![0];
        let mut next_layer = Vec::new();
        let mut busy_slots = 0;
        for (index, bundle) in group.iter().enumerate() {
            let effect = self.enter(bundle, &mut busy_slots)?;
            let first_node = nodes.len() - layer.len();
            let edges_before = edges.len();
            self.node_by_needs.clear();
            for (from, needs) in (first_node..).zip(layer.drain(..)) {
                let needs = needs | effect.new_needs;
                for mines in effect.possible_mines(needs) {
                    let needs_after = needs - effect.per_mine * Needs::from(mines);
                    let reached = nodes[from].after(mines);
                    let to = *self.node_by_needs.entry(needs_after).or_insert_with(|| {
                        next_layer.push(needs_after);
                        nodes.push(reached);
                        nodes.len() as u32 - 1
                    });
                    nodes[to as usize].merge(reached);
                    edges.push(Edge {
                        from: from as u32,
                        to,
                        bundle: index as u16,
                        mines,
                    });
                }
            }
            self.spend((edges.len() - edges_before) * EDGE_WORK)?;
            std::mem::swap(&mut layer, &mut next_layer);
        }
        if layer.is_empty() {
            // No layout fits, and an end that nothing leads to counts none.
            nodes.push(Node::default());
        }
        Some(())
    }

    /// Gives a slot to each number that begins with the bundle, and frees the slot of each that
    /// ends with it. `busy_slots` has a bit for each. `None` if they run out.
    fn enter(&mut self, bundle: &Bundle, busy_slots: &mut u32) -> Option<Effect> {
        let mut effect = Effect {
            cells: bundle.cells.len() as u8,
            ..Effect::default()
        };
        let mut freed_slots = 0;
        for &index in &bundle.numbers {
            let number = &self.frontier.numbers[usize::from(index)];
            let under_way = self.under_way[usize::from(index)].get_or_insert(UnderWay {
                slot: busy_slots.trailing_ones(),
                room: number.room,
            });
            let slot = under_way.slot;
            if slot == SLOTS {
                return None;
            }
            if *busy_slots & (1 << slot) == 0 {
                *busy_slots |= 1 << slot;
                effect.new_needs |= Needs::from(number.need) << (SLOT_BITS * slot);
            }
            under_way.room -= effect.cells;
            freed_slots |= u32::from(under_way.room == 0) << slot;
            effect.per_mine |= 1 << (SLOT_BITS * slot);
            effect.numbers.push(*under_way);
        }
        *busy_slots &= !freed_slots;
        Some(effect)
    }
}

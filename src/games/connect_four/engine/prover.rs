//! Runs one test of `score >= beta`: on one thread at first, and on several if it is long.

use std::thread;

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::effort::Effort;
use super::search::{Search, Team};
use super::shape::{Custom, Shape, Standard};
use super::table::Table;
use crate::games::connect_four::position::{Column, Size};
use crate::support::stop::Stop;

/// A test shorter than this is over before other threads could start.
const NODES_ALONE: u64 = 10_000;

/// Hides which [`Shape`] the search was compiled for.
pub trait Prover: Send + Sync {
    /// Tests whether the unfinished game with these moves scores at least `beta`. A result of `beta` or
    /// more is a lower bound on the score, and any other an upper bound.
    fn test(&self, moves: &[Column], beta: i32, effort: &mut Effort) -> Option<i32>;
}

/// The fastest prover that can hold a board of this size.
pub fn for_size(size: Size, threads: usize, table_bytes: usize) -> Box<dyn Prover> {
    let width = size.width().into();
    let height = size.height().into();
    if size == Size::STANDARD {
        for_shape(Standard, threads, table_bytes)
    } else if width * (height + 1) <= u64::BITS {
        for_shape(Custom::<u64>::new(width, height), threads, table_bytes)
    } else {
        for_shape(Custom::<u128>::new(width, height), threads, table_bytes)
    }
}

fn for_shape(shape: impl Shape, threads: usize, table_bytes: usize) -> Box<dyn Prover> {
    let table = Table::new(table_bytes);
    Box::new(ShapedProver {
        shape,
        threads,
        table,
    })
}

struct ShapedProver<S: Shape> {
    shape: S,
    threads: usize,
    table: Table<S::Bits>,
}

/// One test, as each thread is given it.
struct Job<'a, S: Shape> {
    position: Bitboard<S>,
    beta: i32,
    table: &'a Table<S::Bits>,
    stop: &'a Stop,
}

/// What one thread made of a test.
struct Attempt {
    /// The bound that the search found. It is `None` if it gave up.
    value: Option<i32>,
    nodes: u64,
}

impl<S: Shape> Prover for ShapedProver<S> {
    fn test(&self, moves: &[Column], beta: i32, effort: &mut Effort) -> Option<i32> {
        let position = Bitboard::from_moves(self.shape, moves);
        if position.winning_moves().has_any() {
            return Some(position.win_score(1));
        }
        let job = Job {
            position,
            beta,
            table: &self.table,
            stop: effort.stop,
        };
        let mut node_limit = effort.allowance();
        if self.threads > 1 {
            node_limit = node_limit.min(NODES_ALONE);
        }
        let alone = job.attempt(None, node_limit);
        effort.spend(alone.nodes);
        if alone.value.is_some() || self.threads == 1 {
            return alone.value;
        }
        job.share(self.threads, effort)
    }
}

impl<S: Shape> Job<'_, S> {
    fn attempt(&self, team: Option<&Team>, node_limit: u64) -> Attempt {
        let mut search = Search::new(self.table, self.stop, team, node_limit);
        let value = search.test(&self.position, self.beta);
        if let Some(team) = team {
            team.done.raise();
        }
        Attempt {
            value,
            nodes: search.nodes,
        }
    }

    /// Every thread runs the whole test, and they help each other through the table.
    fn share(&self, threads: usize, effort: &mut Effort) -> Option<i32> {
        let team = Team::new();
        let node_limit = effort.allowance();
        let attempt = || self.attempt(Some(&team), node_limit);
        thread::scope(|scope| {
            // A thread that the system refuses only costs speed.
            let helpers: Vec<_> = (1..threads)
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, attempt).ok())
                .collect();
            let own = attempt();
            effort.spend(own.nodes);
            let mut value = own.value;
            for helped in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                value = value.or(helped.value);
                effort.nodes += helped.nodes;
            }
            value
        })
    }
}

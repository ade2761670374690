//! The exact solver: narrows a score down by tests, shared between threads when they are long.

use std::thread;

use super::super::board::{Board, Column, Size};
use super::book;
use super::position::Position;
use super::score::Score;
use super::search::{Search, Team};
use super::shape::{Bits, Custom, Shape, Standard};
use super::table::Table;
use crate::support::stop::Stop;

/// A test shorter than this is over before other threads could start.
const NODES_ALONE: u64 = 10_000;
/// Scores within this of zero are stepped through; further ones are bisected.
const NEAR_ZERO: i32 = 6;

/// A few seconds.
pub const STUDY_NODES: u64 = 12_000_000;

/// Whether the solver keeps up with a game of this size from its first move.
pub fn is_solvable(size: Size) -> bool {
    size == Size::STANDARD || size.area() <= 30
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub book: bool,
    pub threads: usize,
    pub table_bytes: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            book: true,
            threads: thread::available_parallelism().map_or(1, usize::from),
            table_bytes: 64 << 20,
        }
    }
}

/// How long a question may be worked on, and how much it has taken.
pub struct Effort<'a> {
    stop: &'a Stop,
    /// Nodes left to each thread.
    allowance: u64,
    pub nodes: u64,
}

impl<'a> Effort<'a> {
    pub fn unlimited(stop: &'a Stop) -> Self {
        Self::up_to(u64::MAX, stop)
    }

    pub fn up_to(allowance: u64, stop: &'a Stop) -> Self {
        Self {
            stop,
            allowance,
            nodes: 0,
        }
    }

    /// About a quarter of a second, except on a board that is always solved.
    pub fn for_a_reply(size: Size, stop: &'a Stop) -> Self {
        Self::up_to(if is_solvable(size) { u64::MAX } else { 800_000 }, stop)
    }

    /// A few seconds, for answers that are shown as they come.
    pub fn for_a_study(size: Size, stop: &'a Stop) -> Self {
        Self::up_to(
            if is_solvable(size) {
                u64::MAX
            } else {
                STUDY_NODES
            },
            stop,
        )
    }

    pub fn allowance(&self) -> u64 {
        self.allowance
    }

    fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
        self.allowance = self.allowance.saturating_sub(nodes);
    }
}

/// Every answer is exact, or `None` if the effort ran out or was stopped.
pub struct Solver {
    core: Box<dyn Prove>,
    options: Options,
}

impl Solver {
    pub fn new(size: Size, options: Options) -> Self {
        fn core(shape: impl Shape, options: Options) -> Box<dyn Prove> {
            Box::new(Core {
                shape,
                table: Table::new(options.table_bytes),
            })
        }
        let (width, height) = (size.width().into(), size.height().into());
        let core = if size == Size::STANDARD {
            core(Standard, options)
        } else if width * (height + 1) <= u64::BITS {
            core(Custom::<u64>::new(width, height), options)
        } else {
            core(Custom::<u128>::new(width, height), options)
        };
        Self { core, options }
    }

    pub fn score(&self, board: &Board, effort: &mut Effort) -> Option<Score> {
        let reach = (board.size().area() - board.moves().len()) as i32 / 2 + 1;
        self.narrow(board, -reach, reach, effort).map(Score)
    }

    /// The sign of the score, which is quicker to find.
    pub fn outcome(&self, board: &Board, effort: &mut Effort) -> Option<i32> {
        self.narrow(board, -1, 1, effort).map(i32::signum)
    }

    /// Whether the mover gets at least `score` by moving to `child`.
    pub fn keeps(&self, child: &Board, score: Score, effort: &mut Effort) -> Option<bool> {
        let beta = 1 - score.0;
        Some(
            self.known(child)
                .map_or_else(|| self.test(child, beta, effort), |known| Some(known.0))?
                < beta,
        )
    }

    /// The first of `columns`, which are all the legal ones, that keeps the position's `score`.
    /// Columns that the book vouches for come before any that need a search.
    pub fn best_column(
        &self,
        board: &Board,
        score: Score,
        columns: &[Column],
        effort: &mut Effort,
    ) -> Option<Column> {
        let children = || {
            columns
                .iter()
                .filter_map(|&column| Some((column, board.with(column).ok()?)))
        };
        if let Some((column, _)) = children().find(|(_, child)| self.known(child) == Some(-score)) {
            return Some(column);
        }
        for (column, child) in children() {
            if Some(&column) == columns.last() || self.keeps(&child, score, effort)? {
                return Some(column);
            }
        }
        None
    }

    fn known(&self, board: &Board) -> Option<Score> {
        Score::of_finished(board).or_else(|| book::look_up(board).filter(|_| self.options.book))
    }

    fn narrow(
        &self,
        board: &Board,
        mut low: i32,
        mut high: i32,
        effort: &mut Effort,
    ) -> Option<i32> {
        if let Some(score) = self.known(board) {
            return Some(score.0);
        }
        while low < high {
            let beta = next_test(low, high, board.moves().len()).clamp(low + 1, high);
            match self.test(board, beta, effort)? {
                value if value >= beta => low = value,
                value => high = value,
            }
        }
        Some(low)
    }

    fn test(&self, board: &Board, beta: i32, effort: &mut Effort) -> Option<i32> {
        self.core
            .test(board.moves(), beta, self.options.threads, effort)
    }
}

/// Which `score >= beta` to test next. Far from zero a test is shallow and so cheap: those come
/// first, and catch the quick wins. The rest step outward from a draw, where most scores lie.
fn next_test(low: i32, high: i32, discs: usize) -> i32 {
    let (winning, losing) = ((high + low.max(0) + 1) / 2, (low + high.min(0)) / 2);
    if winning > NEAR_ZERO && (high >= -low || losing >= -NEAR_ZERO) {
        winning
    } else if losing < -NEAR_ZERO {
        losing + 1
    } else {
        i32::from(discs.is_multiple_of(2))
    }
}

/// Hides which [`Shape`] the search was compiled for.
trait Prove: Send + Sync {
    fn test(&self, moves: &[Column], beta: i32, threads: usize, effort: &mut Effort)
    -> Option<i32>;
}

struct Core<S: Shape> {
    shape: S,
    table: Table<S::Bits>,
}

impl<S: Shape> Prove for Core<S> {
    fn test(
        &self,
        moves: &[Column],
        beta: i32,
        threads: usize,
        effort: &mut Effort,
    ) -> Option<i32> {
        let position = Position::from_moves(self.shape, moves);
        if position.winning_moves().any() {
            return Some(position.win_score(1));
        }
        let stop = effort.stop;
        let run = |team: Option<&Team>, limit| {
            let mut search = Search::new(&self.table, stop, team, limit);
            let value = search.test(&position, beta);
            team.inspect(|team| team.done.raise());
            (value, search.nodes)
        };
        let (value, nodes) = run(
            None,
            effort
                .allowance
                .min(if threads > 1 { NODES_ALONE } else { u64::MAX }),
        );
        effort.spend(nodes);
        if value.is_some() || threads == 1 {
            return value;
        }
        let (team, limit) = (Team::new(), effort.allowance);
        thread::scope(|scope| {
            let help = |_| {
                thread::Builder::new()
                    .spawn_scoped(scope, || run(Some(&team), limit))
                    .ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(help).collect();
            let (mut value, nodes) = run(Some(&team), limit);
            effort.spend(nodes);
            for (found, nodes) in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
                value = value.or(found);
                effort.nodes += nodes;
            }
            value
        })
    }
}

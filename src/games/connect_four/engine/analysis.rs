//! What each column leads to: an estimate at once, and the solver's word where it can finish.
use super::effort::{Effort, UNLIMITED, is_solvable};
use super::lookahead::{self, RatedColumn};
use super::score::Prospect;
use super::solved_move::SolvedMove;
use super::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::support::stop::Stop;

/// The nodes of the first estimate, which take a few hundredths of a second.
const GLANCE_NODES: u64 = 100_000;
/// The nodes for each column that are enough to find a short combination.
const QUICK_NODES: u64 = 20_000;
/// The nodes for all the columns together, which take a second or two.
const SOLVING_NODES: u64 = 9_000_000;
/// With more empty slots than this, those nodes would solve next to nothing.
const MOST_EMPTY_SLOTS: usize = 46;
/// How far a rating may lie below the best for two stars. An open line counts 1, and a threat 6 or more.
const TWO_STAR_GAP: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Proved(Prospect),
    /// How good the column looks beside the others, from 1 to 3.
    Estimated {
        stars: usize,
    },
}

/// The outlooks of the columns that have one yet.
pub type Outlooks = Vec<(Column, Outlook)>;

/// Shows the outlooks each time that they improve. Only a board that is not solvable has estimates.
pub fn analyse(board: &Board, solver: &Solver, stop: &Stop, show: &mut dyn FnMut(Outlooks)) {
    let mut analysis = Analysis {
        board,
        solver,
        stop,
        proved: Vec::new(),
        rated: Vec::new(),
        show,
    };
    if is_solvable(board.size()) {
        return analysis.solve(UNLIMITED);
    }
    analysis.estimate(GLANCE_NODES);
    analysis.solve(QUICK_NODES * u64::from(board.size().width()));
    analysis.estimate(lookahead::NODE_LIMIT);
    if board.empty_count() <= MOST_EMPTY_SLOTS {
        analysis.solve(SOLVING_NODES);
    }
}

struct Analysis<'a> {
    board: &'a Board,
    solver: &'a Solver,
    stop: &'a Stop,
    proved: Outlooks,
    rated: Vec<RatedColumn>,
    show: &'a mut dyn FnMut(Outlooks),
}

impl Analysis<'_> {
    fn unproved(&self) -> Vec<Column> {
        let mut columns = self.board.size().centre_first();
        columns.retain(|&column| {
            self.board.with(column).is_ok() && self.proved.iter().all(|it| it.0 != column)
        });
        columns
    }

    fn estimate(&mut self, nodes: u64) {
        if !self.unproved().is_empty() {
            self.rated = lookahead::rate_within(self.board, i32::MAX, nodes, self.stop);
            self.report();
        }
    }

    /// A column may take a third of the nodes that are left, or the last ones an equal share, since
    /// the first that is solved makes the others easier.
    fn solve(&mut self, mut nodes: u64) {
        let columns = self.unproved();
        for (index, &column) in columns.iter().enumerate() {
            let share = nodes / (columns.len() - index).min(3) as u64;
            let mut effort = Effort::up_to(share, self.stop);
            let prospect =
                SolvedMove::scored(self.board, column, self.solver, &mut effort).prospect();
            nodes -= share - effort.allowance();
            if let Some(prospect) = prospect {
                self.proved.push((column, Outlook::Proved(prospect)));
                self.report();
            }
        }
    }

    fn report(&mut self) {
        let unproved = self.unproved();
        let best = self
            .rated
            .iter()
            .map(|rated| rated.rating)
            .max()
            .unwrap_or(0);
        let estimates = self
            .rated
            .iter()
            .filter(|rated| unproved.contains(&rated.column))
            .map(|rated| {
                let stars = match best - rated.rating {
                    0 => 3,
                    ..=TWO_STAR_GAP => 2,
                    _ => 1,
                };
                (rated.column, Outlook::Estimated { stars })
            });
        (self.show)(self.proved.iter().copied().chain(estimates).collect());
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::games::connect_four::engine::Options;
    use crate::games::connect_four::notation;
    use crate::games::connect_four::position::Size;

    fn reports(width: u8, height: u8, moves: &str) -> Vec<Outlooks> {
        let size = Size::new(width, height).unwrap();
        let mut reports = Vec::new();
        let board = notation::read(size, moves).unwrap();
        analyse(
            &board,
            &Solver::new(size, Options::SMALL),
            &Stop::never(),
            &mut |outlooks| reports.push(outlooks),
        );
        reports
    }

    #[test]
    fn a_large_board_has_an_estimate_for_every_column_first_and_then_what_can_be_proved() {
        let reports = reports(9, 7, "4455");
        let is_estimate =
            |(_, outlook): &(Column, Outlook)| matches!(outlook, Outlook::Estimated { .. });
        assert!(reports.iter().all(|outlooks| outlooks.len() == 9));
        assert!(reports[0].iter().all(is_estimate));
        let wins = reports
            .last()
            .unwrap()
            .iter()
            .filter(|it| it.1 == Outlook::Proved(Prospect::Win(2)));
        assert_eq!(wins.map(|it| it.0.index()).sorted().collect_vec(), [2, 5]);
    }

    #[test]
    fn a_solvable_board_has_no_estimates() {
        let outlooks = reports(4, 4, "1").pop().unwrap();
        assert!(
            outlooks.len() == 4 && outlooks.iter().all(|it| matches!(it.1, Outlook::Proved(_)))
        );
    }
}

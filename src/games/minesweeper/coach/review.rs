//! Tells luck from error: what could be known before each click.

use super::super::engine::{Known, Logic, Odds};
use super::super::grid::{Cell, Grid, Point};
use super::super::marks::Marks;
use super::super::moves::Move;
use super::super::position::Minefield;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::Verdict;
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::support::stop::{Budget, Stop};
use crate::ui::format::percent;

/// For all the counting in one review, in the units of [`Odds::work`].
pub const REVIEW_WORK: u64 = 4_000_000_000;
/// What a count costs besides: its passes over the board, and arranging the frontier.
const CELL_WORK: usize = 8;
const NUMBER_WORK: usize = 400;

/// What was known of the riskiest cell that a move opened.
#[derive(Clone, Copy)]
enum Finding {
    FirstClick,
    Safe,
    /// `safe` is the nearest cell that was proved safe.
    Mine {
        safe: Option<Cell>,
    },
    Guess {
        chance: f64,
        safe: Option<Cell>,
    },
    TooTangled,
    BudgetSpent,
}

pub struct Remark {
    grid: Grid,
    clicked: Cell,
    finding: Finding,
}

impl Remark {
    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::FirstClick | Finding::Safe => Verdict::Best,
            Finding::Mine { .. } => Verdict::Blunder,
            Finding::Guess { safe: Some(_), .. } => Verdict::Mistake,
            Finding::Guess { safe: None, .. } => Verdict::Forced,
            Finding::TooTangled | Finding::BudgetSpent => Verdict::Unknown,
        }
    }

    /// "column 3, row 1", counted from 1 as people do.
    fn place(&self, cell: Cell) -> Message {
        let Point { x, y } = self.grid.point(cell);
        let column = u16::from(x) + 1;
        msg!("ms-place", column = column, row = u16::from(y) + 1)
    }
}

impl Explanation<Marks> for Remark {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(match self.finding {
            Finding::FirstClick => msg!("ms-review-first"),
            Finding::Safe => msg!("ms-review-safe"),
            Finding::Mine { safe: None } => msg!("ms-review-mine"),
            Finding::Mine { safe: Some(safe) } => {
                msg!("ms-review-mine-and-safe", safe = self.place(safe))
            }
            Finding::Guess { chance, safe } => {
                let chance = percent(chance);
                match safe {
                    Some(safe) => msg!("ms-review-guess", chance = chance, safe = self.place(safe)),
                    None => msg!("ms-review-forced", chance = chance),
                }
            }
            Finding::TooTangled => msg!("ms-review-unknown"),
            Finding::BudgetSpent => msg!("ms-review-spent"),
        })
    }

    fn marks(&self) -> Marks {
        let safe = match self.finding {
            Finding::Mine { safe } | Finding::Guess { safe, .. } => safe,
            _ => None,
        };
        Marks {
            subject: Some(self.clicked),
            safe,
            ..Marks::default()
        }
    }
}

/// Reports each move that opened something, with its index.
pub fn review(
    line: &Line<Minefield>,
    work: u64,
    stop: &Stop,
    mut report: impl FnMut(usize, Remark),
) {
    let mut judge = Judge::new(&line.start, work, stop);
    line.walk(|step| {
        if let Some(remark) = judge.judge(step.before, *step.made) {
            report(step.index, remark);
        }
    });
}

/// Follows a game, so that each move costs only the deductions that are new.
pub struct Judge<'a> {
    logic: Logic,
    /// How many opened cells the logic has been shown.
    shown: usize,
    budget: Budget,
    stop: &'a Stop,
}

impl<'a> Judge<'a> {
    pub fn new(start: &Minefield, work: u64, stop: &'a Stop) -> Self {
        Self {
            logic: Logic::new(start.grid, start.mines),
            shown: 0,
            budget: Budget::new(work),
            stop,
        }
    }

    /// `None` for a move that opens nothing, and once stopped.
    pub fn judge(&mut self, before: &Minefield, made: Move) -> Option<Remark> {
        let targets = before.targets(made).ok()?;
        if targets.is_empty() || self.stop.is_raised() {
            return None;
        }
        Some(Remark {
            grid: before.grid,
            clicked: before.grid.cell(made.at)?,
            finding: self.find(before, &targets)?,
        })
    }

    fn find(&mut self, before: &Minefield, targets: &[Cell]) -> Option<Finding> {
        if before.opened().is_empty() {
            return Some(Finding::FirstClick);
        }
        for &cell in &before.opened()[self.shown..] {
            self.logic.reveal(cell, before.layout.number(cell));
        }
        self.shown = before.opened().len();

        // The local rules cost next to nothing, so they go on after the budget is spent.
        let are_safe = |logic: &Logic| targets.iter().all(|&cell| logic.known(cell) == Known::Safe);
        if !are_safe(&self.logic) {
            self.logic.deduce();
        }
        if are_safe(&self.logic) {
            return Some(Finding::Safe);
        }
        // The move that hit a mine is the one that matters most, and a game has only one.
        let is_fatal = targets.iter().any(|&cell| before.layout.is_mine(cell));
        if self.budget.is_spent() && !is_fatal {
            return Some(Finding::BudgetSpent);
        }
        let numbers = self.logic.numbers().count();
        let overhead = CELL_WORK * before.grid.area() + NUMBER_WORK * numbers;
        let odds = Odds::deduce(&mut self.logic, self.stop)?;
        self.budget.spend((overhead + odds.work) as u64);
        Some(by_odds(&self.logic, &odds, targets))
    }
}

fn by_odds(logic: &Logic, odds: &Odds, targets: &[Cell]) -> Finding {
    let chances = odds.map(logic);
    let of_targets = targets.iter().filter_map(|&cell| chances[cell]);
    let chance = of_targets.fold(0.0, f64::max);
    let distance = |&cell: &Cell| logic.grid.distance_squared(cell, targets[0]);
    let safe = logic.safe_cells().min_by_key(distance);
    match chance {
        0.0 => Finding::Safe,
        1.0 => Finding::Mine { safe },
        _ if odds.is_exact => Finding::Guess { chance, safe },
        _ => Finding::TooTangled,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_budget_only_proved_moves_and_the_fatal_one_are_judged() {
        use Verdict::{Best, Forced, Mistake, Unknown};
        let moves = "o0,0 o1,0 o4,3 o2,1 o0,1".split(' ');
        let line = Line {
            start: Minefield::of_rows(&["....*", "*....", "...*.", ".*..."]),
            moves: moves.map(|made| made.parse().unwrap()).collect(),
        };
        let verdicts = |work| {
            let mut verdicts = Vec::new();
            review(&line, work, &Stop::never(), |_, remark| {
                verdicts.push(remark.verdict());
            });
            verdicts
        };
        assert_eq!(
            verdicts(REVIEW_WORK),
            [Best, Forced, Mistake, Best, Mistake]
        );
        assert_eq!(verdicts(1), [Best, Forced, Unknown, Best, Mistake]);
    }
}

//! Goes through a game, judges each move, and finds where the player was stuck longest.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::comment::{Chord, MoveComment, MoveEval};
use super::walk::Walk;
use crate::games::minesweeper::engine::proof::Prover;
use crate::games::minesweeper::engine::{
    Content, Known, Logic, Odds, ROUNDING, Stake, fifty_fifty, guess,
};
use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::moves::{Click, Move};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::line::TimedLine;
use crate::support::stop::{Budget, Stop};

const MOST_PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u64 = 5000;
/// A long pause is also this many times the player's median.
const TIMES_THE_USUAL: u64 = 3;

/// Reports each move that opened something, with its index.
pub fn review(
    game: &TimedLine<Minefield>,
    allowance: Allowance,
    stop: &Stop,
    mut report: impl FnMut(usize, MoveComment),
) {
    let pauses = long_pauses(game);
    let mut judge = Judge::new(&game.line.start, allowance, stop);
    game.line.walk(|step| {
        let pause_ms = pauses.get(&step.index).copied();
        if let Some(comment) = judge.judge(step.before, *step.made, pause_ms) {
            report(step.index, comment);
        }
    });
}

/// Judges one move by itself.
pub fn review_move(game: &TimedLine<Minefield>, index: usize, stop: &Stop) -> Option<MoveComment> {
    let pause_ms = long_pauses(game).get(&index).copied();
    Judge::new(&game.line.start, Allowance::FULL, stop).judge(
        &game.line.after(index),
        game.line.moves[index],
        pause_ms,
    )
}

/// The long pauses, by the index of the move that ended each. A review passes over flags, so a pause
/// before one goes to the next move that opens something.
fn long_pauses(game: &TimedLine<Minefield>) -> BTreeMap<usize, u64> {
    let mut pauses = BTreeMap::new();
    let mut longest = 0;
    for (index, (made, &ms)) in game.line.moves.iter().zip(&game.pauses_ms).enumerate() {
        longest = longest.max(ms);
        if made.click != Click::Flag {
            pauses.insert(index, std::mem::take(&mut longest));
        }
    }
    // There was nothing to think about before the first click.
    pauses.pop_first();
    let median = pauses
        .values()
        .sorted()
        .nth(pauses.len().saturating_sub(1) / 2);
    let threshold = median.map_or(0, |usual| usual.saturating_mul(TIMES_THE_USUAL));
    pauses.retain(|_, &mut ms| ms >= threshold.max(SHORTEST_PAUSE_MS));
    let longest_first = pauses.into_iter().sorted_by_key(|&(_, ms)| Reverse(ms));
    longest_first.take(MOST_PAUSES).collect()
}

/// What a count costs besides its own work: its passes over the board, and arranging the frontier.
const CELL_WORK: usize = 8;
const NUMBER_WORK: usize = 400;
/// A guess with less than this share of the safest cell's safety is reckless.
const FAIR_SAFETY: f64 = 0.8;
/// The better move is sought among this many of the nearest safe cells.
const NEAREST_SAFE_CELLS: usize = 60;
/// A proof is sought among this many numbers, which is about all that expert can have.
const PROOF_REACH: usize = 300;

/// What a whole review may take, in the units of [`Odds::work`].
#[derive(Clone, Copy)]
pub struct Allowance {
    pub counting: u64,
    /// The work for proofs. Past it, moves are still judged, but without the reasons.
    pub proving: u64,
}

impl Allowance {
    pub const FULL: Self = Self {
        counting: 4_000_000_000,
        proving: 2_000_000_000,
    };
    pub const VERDICTS_ONLY: Self = Self {
        proving: 0,
        ..Self::FULL
    };
}

/// Follows a game, so that each move costs only the deductions that are new.
pub struct Judge<'a> {
    /// The opened numbers, without deductions.
    seen: Logic,
    /// What the player saw, with all that has been deduced from it.
    logic: Logic,
    /// How many opened cells the two have been shown.
    shown: usize,
    counting: Budget,
    proving: Budget,
    stop: &'a Stop,
}

impl<'a> Judge<'a> {
    pub fn new(start: &Minefield, allowance: Allowance, stop: &'a Stop) -> Self {
        let logic = Logic::new(start.grid, start.mines);
        Self {
            seen: logic.clone(),
            logic,
            shown: 0,
            counting: Budget::new(allowance.counting),
            proving: Budget::new(allowance.proving),
            stop,
        }
    }

    /// `pause_ms` is the pause before the move, if it was a long one. `None` for a move that opens
    /// nothing, and once stopped.
    pub fn judge(
        &mut self,
        before: &Minefield,
        made: Move,
        pause_ms: Option<u64>,
    ) -> Option<MoveComment> {
        let opened = before.targets(made).ok()?;
        if opened.is_empty() || self.stop.is_raised() {
            return None;
        }
        for &cell in &before.opened()[self.shown..] {
            self.seen.reveal(cell, before.layout.number(cell));
            self.logic.reveal(cell, before.layout.number(cell));
        }
        self.shown = before.opened().len();

        let clicked = before.grid.cell(made.at)?;
        let is_mine = |&cell: &Cell| before.layout.is_mine(cell);
        let hit = opened.iter().copied().filter(is_mine).collect_vec();
        let mut comment = MoveComment {
            grid: before.grid,
            clicked,
            chord: (made.click == Click::Chord).then(|| chord_on(clicked, before)),
            eval: self.find(&opened, !hit.is_empty())?,
            opened,
            hit,
            better: None,
            walk: None,
            pause_ms,
        };
        self.add_reasons(&mut comment, before);
        Some(comment)
    }

    fn find(&mut self, opened: &[Cell], is_fatal: bool) -> Option<MoveEval> {
        if self.shown == 0 {
            return Some(MoveEval::FirstClick);
        }
        // The local rules cost next to nothing, so they go on after the budget is spent.
        let are_safe = |logic: &Logic| opened.iter().all(|&cell| logic.known(cell) == Known::Safe);
        if !are_safe(&self.logic) {
            self.logic.deduce();
        }
        if are_safe(&self.logic) {
            return Some(MoveEval::Safe);
        }
        // The move that hit a mine is the one that matters most, and a game has only one.
        if self.counting.is_spent() && !is_fatal {
            return Some(MoveEval::BudgetSpent);
        }
        let odds = self.count()?;
        let stake = Stake::of(opened, &self.logic, &odds, self.stop)?;
        if opened.len() > 1 {
            self.counting.spend(odds.work as u64);
        }
        match MoveEval::of_certain(&stake) {
            None if stake.is_exact => self.weigh_guess(&stake, opened, &odds),
            None => Some(MoveEval::TooTangled),
            certain => certain,
        }
    }

    fn count(&mut self) -> Option<Odds> {
        let numbers = self.logic.numbers().count();
        let overhead = CELL_WORK * self.logic.grid.area() + NUMBER_WORK * numbers;
        let odds = Odds::deduce(&mut self.logic, self.stop)?;
        self.counting.spend((overhead + odds.work) as u64);
        Some(odds)
    }

    /// Evaluates a move that was a guess. It gives `None` once stopped.
    fn weigh_guess(&mut self, stake: &Stake, opened: &[Cell], odds: &Odds) -> Option<MoveEval> {
        let chance = stake.chance;
        // A chord is as good as one of its cells only where it risks no more than that cell.
        let chances = odds.map(&self.logic);
        let decides = |&cell: &Cell| chances[cell].is_some_and(|own| chance <= own + ROUNDING);
        let deciding = opened.iter().copied().filter(decides).collect_vec();
        let toss = |&cell: &Cell| fifty_fifty::around(&self.logic, cell);
        if let Some(cells) = deciding.iter().find_map(toss) {
            return Some(MoveEval::FiftyFifty(cells));
        }
        if self.logic.has_safe_cell() {
            return Some(MoveEval::NeedlessGuess { chance });
        }
        let safest = guess::safest(&self.logic, odds)?;
        if 1.0 - chance + ROUNDING < FAIR_SAFETY * (1.0 - safest.chance) {
            self.counting.spend(guess::MOST_WORK as u64);
            let engines = guess::best(&self.logic, odds, self.stop)?;
            if !deciding.contains(&engines.cell) {
                return Some(MoveEval::RecklessGuess { chance, safest });
            }
        }
        let safer = safest.is_below(chance).then_some(safest);
        Some(MoveEval::FairGuess { chance, safer })
    }

    /// Finds the better move, and the proof that there is most to learn from.
    fn add_reasons(&mut self, comment: &mut MoveComment, before: &Minefield) {
        let is_slow = comment.was_slow();
        if is_slow {
            // The move was proved with the least work, which need not have found what else is safe.
            self.count();
        }
        let is_error = comment.eval.is_against_logic();
        let safe = if is_error || is_slow {
            self.safe_cells_near(comment.clicked)
        } else {
            Vec::new()
        };
        let wrong_flags = comment.chord.iter().flat_map(|chord| &chord.wrong_flags);
        let is_safe = |&cell: &Cell| self.logic.known(cell) == Known::Safe;
        let refuted = wrong_flags.copied().filter(is_safe).collect_vec();
        let is_wanted = !self.proving.is_spent() || !comment.hit.is_empty() || is_slow;
        comment.walk = match comment.eval {
            _ if !is_wanted => None,
            _ if !refuted.is_empty() => self.prove(&refuted, Content::Safe, before),
            MoveEval::Mine(cell) => self.prove(&[cell], Content::Mine, before),
            _ if !safe.is_empty() => self.prove(&safe, Content::Safe, before),
            MoveEval::Safe if comment.chord.is_none() => {
                self.prove(&comment.opened, Content::Safe, before)
            }
            _ => None,
        };
        let has_proved_one = comment
            .walk
            .as_ref()
            .is_some_and(|walk| !walk.proves_a_mine());
        comment.better = if is_error && !has_proved_one {
            safe.first().copied()
        } else {
            None
        };
    }

    /// Nearest first.
    fn safe_cells_near(&self, clicked: Cell) -> Vec<Cell> {
        let distance = |&cell: &Cell| (self.logic.grid.distance_squared(cell, clicked), cell);
        let safe = self.logic.safe_cells();
        safe.k_smallest_by_key(NEAREST_SAFE_CELLS, distance)
            .collect()
    }

    fn prove(
        &mut self,
        targets: &[Cell],
        content: Content,
        before: &Minefield,
    ) -> Option<Arc<Walk>> {
        let is_flagged = |cell| before.cover[cell] == Cover::Flag;
        let mut prover = Prover::new(&self.seen, &is_flagged, self.stop);
        prover.reach = PROOF_REACH;
        let proof = prover.simplest(targets, content);
        self.proving.spend(prover.work as u64);
        Some(Walk::new(proof?, before.grid, &is_flagged))
    }
}

fn chord_on(number: Cell, field: &Minefield) -> Chord {
    let is_wrong = |&cell: &Cell| field.cover[cell] == Cover::Flag && !field.layout.is_mine(cell);
    Chord {
        digit: field.layout.number(number),
        wrong_flags: field.grid.neighbours(number).filter(is_wrong).collect(),
    }
}

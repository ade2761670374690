//! The move that the review opens on, and after a loss one sentence on what ended the game.

use std::sync::Arc;

use super::comment::{MoveComment, MoveEval};
use super::legend::Legend;
use super::review::{Allowance, Judge, review};
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::games::minesweeper::position::Minefield;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::line::{Line, TimedLine};
use crate::model::message::msg;
use crate::model::position::{Position, Status};
use crate::play::Takeaway;
use crate::support::stop::Stop;

pub fn takeaway(game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
    match game.line.end().status() {
        Status::ToMove(_) => None,
        Status::Won(_) => of_win(game, stop),
        Status::Lost | Status::Drawn => of_loss(&game.line, stop),
    }
}

/// A provable mine, or a chord on a wrong flag, ends the game. So the last move always decided it.
fn of_loss(line: &Line<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
    let (&fatal, earlier) = line.moves.split_last()?;
    let mut judge = Judge::new(&line.start, Allowance::VERDICTS_ONLY, stop);
    let comment = judge.judge(&line.after(earlier.len()), fatal, None)?;
    Some(Takeaway {
        index: Some(earlier.len()),
        explanation: Arc::new(Loss(comment)),
    })
}

/// The fatal move in short. Its proof is left to the review.
struct Loss(MoveComment);

impl Explanation<Marks> for Loss {
    fn sentence(&self) -> Sentence {
        let Self(comment) = self;
        let legend = Legend {
            grid: comment.grid,
            marks: &self.marks(),
        };
        let flags = comment.wrong_flags();
        if !flags.is_empty() {
            let (count, flags) = (flags.len(), legend.cells(flags));
            return Tone::Plain.says(msg!("ms-takeaway-flag", flags = flags, count = count));
        }
        let id = match comment.eval {
            MoveEval::Mine(_) | MoveEval::DoomedChord => "ms-takeaway-mine",
            MoveEval::NeedlessGuess { .. } => "ms-takeaway-needless",
            MoveEval::RecklessGuess { .. } => "ms-takeaway-reckless",
            MoveEval::FairGuess { .. } | MoveEval::FirstClick => "ms-takeaway-luck",
            MoveEval::FiftyFifty(_) => "ms-takeaway-fifty-fifty",
            MoveEval::Safe | MoveEval::TooTangled | MoveEval::BudgetSpent => "ms-takeaway-hit",
        };
        Tone::Plain.says(msg!(id, mine = legend.cells(&comment.hit)))
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::about(self.0.clicked);
        marks.put(Mark::Mine, &self.0.hit);
        marks.put(Mark::WrongFlag, self.0.wrong_flags());
        marks
    }
}

/// The first mistake, or else the longest pause.
fn of_win(game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
    let mut comments = Vec::new();
    review(game, Allowance::VERDICTS_ONLY, stop, |index, comment| {
        comments.push((index, comment));
    });
    let (mistakes, others): (Vec<_>, Vec<_>) = comments
        .into_iter()
        .partition(|(_, comment)| comment.verdict().is_error());
    let paused = others
        .into_iter()
        .filter(|(_, comment)| comment.pause_ms.is_some());
    let longest_pause = paused.max_by_key(|(_, comment)| comment.pause_ms);
    let (index, comment) = mistakes.into_iter().next().or(longest_pause)?;
    Some(Takeaway {
        index: Some(index),
        explanation: Arc::new(comment),
    })
}

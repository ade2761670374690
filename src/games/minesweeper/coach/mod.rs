//! The engine's findings, as hints, odds and judgements.

mod answer;
mod comment;
mod hint;
mod legend;
mod pencil;
mod review;
mod takeaway;
#[cfg(test)]
mod tests;
mod walk;
mod wording;

use std::sync::Arc;

pub use self::answer::{LeastRisk, PuzzleTask, answer};
pub use self::comment::{MoveComment, MoveEval};
use self::hint::FirstClick;
pub use self::hint::Hint;
pub use self::review::Allowance;
pub use self::review::review;
use super::engine::dealer::Deal;
use super::engine::suggestion::{Adviser, Suggestion};
use super::engine::{Odds, suggestion};
use super::grid::Cell;
use super::marks::{Marks, Overlay};
use super::moves::{Click, Move};
use super::position::{Cover, Minefield, Seen};
use crate::model::judgement::Judgement;
use crate::model::line::TimedLine;
use crate::play::{Coach, HelpWorth, Judged, ReviewOrder, Show, Takeaway};
use crate::support::stop::Stop;

/// The default is for a position in which the first click is past.
#[derive(Default)]
pub struct MinesweeperCoach {
    /// How the mines are dealt. On a board from a file, the first click may be a mine.
    pub deal: Option<Deal>,
}

impl MinesweeperCoach {
    /// The best first click, for as long as that is still to be made and is sure to be safe. It is
    /// not once an undo has left the mines where they were dealt.
    fn first_click(&self, field: &Minefield) -> Option<Cell> {
        if field.clicks() != 0 {
            return None;
        }
        let deal = self.deal?;
        let usual = (!field.is_dealt()).then(|| suggestion::first_cell(field.grid, deal));
        field.start_cell().or(usual)
    }
}

/// Shows the answer to one question about the position.
fn consult(
    seen: &Seen,
    stop: &Stop,
    show: Show<Marks>,
    ask: impl FnOnce(Adviser) -> Option<Suggestion>,
) {
    let is_flagged = |cell| seen.cover[cell] == Cover::Flag;
    if let Some(hint) = Adviser::new(&seen.logic, &is_flagged, stop).and_then(ask) {
        show(Arc::new(Hint::new(hint, seen.logic.grid, &is_flagged)));
    }
}

impl Coach for MinesweeperCoach {
    type Position = Minefield;
    type Marks = Marks;
    type Overlay = Overlay;

    fn worth_of_help(&self, field: &Minefield, about: Option<&Move>) -> HelpWorth {
        let is_open = |made: &Move| field.cover[field.grid.nearest(made.at)] == Cover::Open;
        if self.first_click(field).is_some() || about.is_some_and(is_open) {
            HelpWorth::Nothing
        } else {
            HelpWorth::Something
        }
    }

    fn advise(&self, field: Minefield, cursor: Option<Move>, stop: &Stop, show: Show<Marks>) {
        if let Some(cell) = self.first_click(&field) {
            return show(Arc::new(FirstClick(cell)));
        }
        let cursor = cursor.and_then(|made| field.grid.cell(made.at));
        let near = cursor.unwrap_or(field.grid.centre());
        consult(&field.seen(), stop, show, |adviser| adviser.hint(near));
    }

    fn explain(&self, field: Minefield, about: Move, stop: &Stop, show: Show<Marks>) {
        let cell = field.grid.nearest(about.at);
        match self.first_click(&field) {
            Some(_) => show(Arc::new(FirstClick(field.start_cell().unwrap_or(cell)))),
            None => consult(&field.seen(), stop, show, |adviser| {
                Some(adviser.about(cell))
            }),
        }
    }

    fn overlay(&self, field: Minefield, stop: &Stop, show: &mut dyn FnMut(Overlay)) {
        let mut seen = field.seen();
        if self.first_click(&field).is_none()
            && let Some(odds) = Odds::deduce(&mut seen.logic, stop)
        {
            show(Overlay {
                chances: odds.map(&seen.logic),
                elsewhere: odds.inland,
                is_exact: odds.is_exact,
            });
        }
    }

    fn keeps_overlay(made: &Move) -> bool {
        made.click == Click::Flag
    }

    fn judge(
        &self,
        game: &TimedLine<Minefield>,
        order: ReviewOrder,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Marks>),
    ) {
        let mut report = |index, comment: MoveComment| {
            report(Judgement {
                long_pause_ms: comment.pause_ms,
                ..Judgement::new(index, comment.verdict(), Arc::new(comment))
            });
        };
        // On a large board it takes seconds to come to the move that the review opens on.
        if matches!(order, ReviewOrder::Any)
            && let Some(index) = takeaway::takeaway(game, stop).and_then(|it| it.index)
            && let Some(comment) = review::review_move(game, index, stop)
        {
            report(index, comment);
        }
        review::review(game, Allowance::FULL, stop, report);
    }

    fn takeaway(&self, game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
        takeaway::takeaway(game, stop)
    }
}

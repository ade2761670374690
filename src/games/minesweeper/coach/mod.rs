//! The engine's findings, as hints, odds and judgements.

mod answer;
mod hint;
mod judge;
mod legend;
mod remark;
mod review;
mod takeaway;
#[cfg(test)]
mod tests;
mod walk;
mod wording;

use std::sync::Arc;

pub use self::answer::{Task, answer};
pub use self::hint::Advice;
use self::hint::FirstClick;
pub use self::judge::Allowance;
pub use self::remark::{Finding, Remark};
pub use self::review::review;
use super::engine::hint::{Adviser, Hint};
use super::engine::{Odds, autoplay};
use super::grid::Cell;
use super::marks::{Marks, Overlay};
use super::moves::{Click, Move};
use super::position::{Cover, Minefield, Seen};
use super::settings::Settings;
use super::setup::Setup;
use crate::model::judgement::Judgement;
use crate::model::line::TimedLine;
use crate::play::{Coach, Judged, Order, Show, Takeaway};
use crate::support::stop::Stop;

/// The default is for a position in which the first click is past.
#[derive(Default)]
pub struct MinesweeperCoach {
    /// The best first click, on a board whose first click is sure to be safe.
    first_click: Option<Cell>,
    /// Whether the game must begin there.
    is_first_click_fixed: bool,
}

impl MinesweeperCoach {
    pub fn new(settings: &Settings, setup: &Setup) -> Self {
        let grid = settings.grid();
        let required = setup.start.and_then(|start| grid.cell(start));
        let first_click = setup
            .deal
            .map(|deal| required.unwrap_or(autoplay::first_cell(grid, deal)));
        Self {
            first_click,
            is_first_click_fixed: required.is_some(),
        }
    }

    /// The first click, for as long as that is still to be made.
    fn first_click(&self, seen: &Seen) -> Option<Cell> {
        let mut cells = seen.logic.grid.cells();
        let is_untouched = cells.all(|cell| seen.cover[cell] != Cover::Open);
        self.first_click.filter(|_| is_untouched)
    }
}

/// Shows the answer to one question about the position.
fn consult(seen: &Seen, stop: &Stop, show: Show<Marks>, ask: impl FnOnce(Adviser) -> Option<Hint>) {
    let is_flagged = |cell| seen.cover[cell] == Cover::Flag;
    if let Some(hint) = Adviser::new(&seen.logic, &is_flagged, stop).and_then(ask) {
        show(Arc::new(Advice::new(hint, seen.logic.grid, &is_flagged)));
    }
}

impl Coach for MinesweeperCoach {
    type Position = Minefield;
    type Marks = Marks;
    type Overlay = Overlay;

    fn has_nothing_to_tell(&self, seen: &Seen) -> bool {
        self.first_click(seen).is_some()
    }

    fn advise(&self, seen: Seen, cursor: Option<Move>, stop: &Stop, show: Show<Marks>) {
        if let Some(cell) = self.first_click(&seen) {
            return show(Arc::new(FirstClick(cell)));
        }
        let grid = seen.logic.grid;
        let cursor = cursor.and_then(|made| grid.cell(made.at));
        let near = cursor.unwrap_or(grid.centre());
        consult(&seen, stop, show, |adviser| adviser.hint(near));
    }

    fn explain(&self, seen: Seen, about: Move, stop: &Stop, show: Show<Marks>) {
        let cell = seen.logic.grid.nearest(about.at);
        match self.first_click(&seen) {
            Some(fixed) if self.is_first_click_fixed => show(Arc::new(FirstClick(fixed))),
            Some(_) => show(Arc::new(FirstClick(cell))),
            None => consult(&seen, stop, show, |adviser| Some(adviser.about(cell))),
        }
    }

    fn overlay(&self, mut seen: Seen, stop: &Stop, show: &mut dyn FnMut(Overlay)) {
        if self.first_click(&seen).is_none()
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
        _: Order,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Marks>),
    ) {
        review::review(game, Allowance::FULL, stop, |index, remark| {
            report(Judgement {
                long_pause_ms: remark.pause_ms,
                ..Judgement::new(index, remark.verdict(), Arc::new(remark))
            });
        });
    }

    fn takeaway(&self, game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
        takeaway::takeaway(game, stop)
    }
}

//! The engine's findings, as hints, odds and judgements.

mod hint;
mod review;
mod takeaway;

use std::sync::Arc;

use self::hint::{Advice, FirstClick};
use super::engine::{self, Odds, autoplay};
use super::grid::Cell;
use super::marks::{Marks, Overlay};
use super::moves::{Click, Move};
use super::position::{Cover, Minefield, Seen};
use super::settings::Settings;
use super::setup::Setup;
use crate::model::explanation::Tone;
use crate::model::judgement::Judgement;
use crate::model::line::TimedLine;
use crate::play::{Coach, Judged, Order, Show, Takeaway};
use crate::support::stop::Stop;

pub struct MinesweeperCoach {
    /// The best first click, on a board whose first click is sure to be safe.
    first_click: Option<Cell>,
}

impl MinesweeperCoach {
    pub fn new(settings: &Settings, setup: &Setup) -> Self {
        let grid = settings.grid();
        let required = setup.start.and_then(|start| grid.cell(start));
        let first_click = setup
            .deal
            .map(|deal| required.unwrap_or(autoplay::first_cell(grid, deal)));
        Self { first_click }
    }

    /// The first click, for as long as that is still to be made.
    fn first_click(&self, seen: &Seen) -> Option<Cell> {
        let mut cells = seen.logic.grid.cells();
        let is_untouched = cells.all(|cell| seen.cover[cell] != Cover::Open);
        self.first_click.filter(|_| is_untouched)
    }
}

impl Coach for MinesweeperCoach {
    type Position = Minefield;
    type Marks = Marks;
    type Overlay = Overlay;

    fn advise(&self, seen: Seen, cursor: Option<Move>, stop: &Stop, show: Show<Marks>) {
        if let Some(cell) = self.first_click(&seen) {
            return show(Arc::new(FirstClick(cell)));
        }
        let grid = seen.logic.grid;
        let cursor = cursor.and_then(|made| grid.cell(made.at));
        let near = cursor.unwrap_or(grid.centre());
        let is_flagged = |cell| seen.cover[cell] == Cover::Flag;
        if let Some(hint) = engine::hint::hint(&seen.logic, near, is_flagged, stop) {
            show(Arc::new(Advice::new(hint, &seen)));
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
        TimedLine { line, .. }: &TimedLine<Minefield>,
        _: Order,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Marks>),
    ) {
        review::review(line, review::REVIEW_WORK, stop, |index, remark| {
            report(Judgement::new(index, remark.verdict(), Arc::new(remark)));
        });
    }

    fn takeaway(&self, game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
        let message = takeaway::takeaway(&game.line, stop)?;
        let explanation = Arc::new(Tone::Plain.says(message));
        Some(Takeaway {
            index: None,
            explanation,
        })
    }
}

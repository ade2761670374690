//! How the end of a game plays out: flags sweep across a cleared board, and a mine sets off the rest.

use std::time::Duration;

use super::tiles::Extent;
use crate::games::minesweeper::grid::Point;

pub const LENGTH: Duration = Duration::from_millis(1100);
/// The mine that was hit explodes alone for this share of the time.
const BLAST: f32 = 0.3;
/// A cell is lit for this share of the time as the front passes it.
const GLOW: f32 = 0.12;
/// What flies out of the mine that was hit, on the cells around it.
const RAYS: [[char; 3]; 3] = [['\\', '|', '/'], ['-', '*', '-'], ['/', '|', '\\']];

/// Where a cell is, as the front moves over the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Waiting,
    Lit,
    Done,
}

/// One moment of the animation. It is paced to cross what is in view, however large the board is.
#[derive(Clone, Copy)]
pub struct Finale {
    pub elapsed: Duration,
    pub is_won: bool,
    /// The cell of the last move, or the mine that it hit.
    pub origin: Point,
    /// The top left cell in view.
    pub corner: Point,
    pub page: Extent,
}

impl Finale {
    pub fn stage(&self, point: Point) -> Stage {
        let arrival = if self.is_won {
            self.way_across(point) * (1.0 - GLOW)
        } else {
            BLAST + self.way_outward(point) * (1.0 - BLAST - GLOW)
        };
        match self.progress() - arrival {
            ..0.0 => Stage::Waiting,
            ..GLOW => Stage::Lit,
            _ => Stage::Done,
        }
    }

    /// What the explosion puts on a cell next to the mine, while it lasts.
    pub fn ray(&self, point: Point) -> Option<char> {
        let is_exploding = !self.is_won && self.progress() < BLAST && point != self.origin;
        let index = |at: u8, origin: u8| (usize::from(at) + 1).checked_sub(origin.into());
        let row = RAYS.get(index(point.y, self.origin.y)?)?;
        let ray = row.get(index(point.x, self.origin.x)?)?;
        is_exploding.then_some(*ray)
    }

    fn progress(&self) -> f32 {
        self.elapsed.div_duration_f32(LENGTH)
    }

    /// How far a cell is, from 0 at the top left of the page to 1 at its bottom right.
    fn way_across(&self, point: Point) -> f32 {
        let along = |at: u8, first: u8| f32::from(at.saturating_sub(first));
        let steps = along(point.x, self.corner.x) + along(point.y, self.corner.y);
        steps / (f32::from(self.page.columns) + f32::from(self.page.rows))
    }

    /// How far a cell is, from 0 at the origin to 1 at the furthest corner of the page.
    fn way_outward(&self, point: Point) -> f32 {
        let Point { x, y } = self.origin;
        let furthest = |origin: u8, first: u8, shown: u8| {
            let beyond = first.saturating_add(shown);
            f32::from(origin.abs_diff(first).max(origin.abs_diff(beyond)))
        };
        let reach = furthest(x, self.corner.x, self.page.columns).hypot(furthest(
            y,
            self.corner.y,
            self.page.rows,
        ));
        f32::from(x.abs_diff(point.x)).hypot(y.abs_diff(point.y).into()) / reach
    }
}

//! What each cell shows: the board, the flood spreading, the cursor, and the engine's marks.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::engine::hint::{Hint, Reason};
use super::grid::{Cell, Grid, Map, Point};
use super::rules::{Cover, Field, Move};
use super::tiles::{Face, Look, Tiles};
use crate::config::keymap::Action;
use crate::games::rules::Rules;
use crate::games::scene::View;
use crate::model::message::{Message, msg};
use crate::model::record::Outcome;
use crate::ui::canvas::{Canvas, Target};
use crate::ui::game_layout::Fact;
use crate::ui::theme::Role;

/// How many cells stay in view beyond the cursor.
const SCROLL_MARGIN: usize = 2;
/// How many cells a flood, or a blast, spreads in a second.
const SPREAD: f32 = 60.0;
const LONGEST_SPREAD: Duration = Duration::from_millis(450);

pub struct Overlay {
    pub chances: Map<Option<f64>>,
    /// What the cells that touch no number have in common.
    pub elsewhere: Option<f64>,
    pub exact: bool,
}

#[derive(Default)]
pub struct FieldView {
    /// The cursor in play, and otherwise the move that is shown.
    focus: Option<Point>,
    /// The top left cell in view, once something has been drawn.
    corner: Option<Point>,
    /// The cell last clicked. The board does not scroll while the cursor is on it.
    clicked: Option<Point>,
    /// The size of what was last in view, which is how far a jump goes.
    page: Option<Point>,
    /// Where the last move was made, with the cells that it opened, sorted.
    wave: (Point, Vec<Cell>),
    hint: Option<Hint>,
    /// In a review, a cell that was safe.
    better: Option<Point>,
    pub overlay: Option<Overlay>,
}

impl FieldView {
    pub fn focus(&self, grid: Grid) -> Option<Cell> {
        grid.cell(self.focus?)
    }

    pub fn put_cursor(&mut self, point: Point) {
        self.focus = Some(point);
    }

    /// Moves the cursor to a cell in view, and keeps that cell under the pointer.
    pub fn click(&mut self, point: Point) {
        self.focus = Some(point);
        self.clicked = Some(point);
    }

    pub fn steer(&mut self, grid: Grid, action: Action) {
        let (
            Some(crate::config::keymap::Motion {
                dx,
                dy,
                is_jump: jump,
            }),
            (x, y),
        ) = (action.motion(), self.focus.unwrap_or_default())
        else {
            return;
        };
        let (across, down) = if jump {
            self.page.unwrap_or((grid.width, grid.height))
        } else {
            (1, 1)
        };
        self.focus = Some(grid.point(grid.clamp(
            i32::from(x) + dx * i32::from(across),
            i32::from(y) + dy * i32::from(down),
        )));
    }

    pub fn show_hint(&mut self, grid: Grid, hint: Hint) {
        (self.focus, self.hint) = (Some(grid.point(hint.cell)), Some(hint));
    }

    pub fn has_marks(&self) -> bool {
        self.hint.is_some()
    }

    pub fn clear_marks(&mut self) {
        (self.hint, self.better) = (None, None);
    }

    /// `reached` says whether the last move's animation has come to the cell.
    fn look(&self, field: &Field, point: Point, reached: bool, crowded: bool) -> Look {
        let cell = field.grid.clamp(point.0.into(), point.1.into());
        let (mine, ending) = (
            field.layout.is_mine(cell),
            field.outcome().filter(|_| reached),
        );
        let checker = |roles: [Role; 2]| roles[usize::from(point.0 ^ point.1) % 2];
        // On small tiles the common chance would be a wall of digits, so only the panel has it.
        let chance = self.overlay.as_ref().and_then(|overlay| {
            overlay.chances[cell].filter(|&chance| {
                !crowded || Some(chance) != overlay.elsewhere || chance % 1.0 == 0.0
            })
        });
        let cover = if !reached && self.wave.1.binary_search(&cell).is_ok() {
            Cover::Hidden
        } else {
            field.cover[cell]
        };
        let (mut paper, mut ink, mut face) = match (cover, ending, chance) {
            (Cover::Blast, ..) => (Role::Alert, None, Face::Symbol('*')),
            (Cover::Open, ..) => match field.layout.number(cell) {
                0 => (Role::Floor, None, Face::Blank),
                number => (
                    Role::Floor,
                    Some(Role::NUMBERS[usize::from(number) - 1]),
                    Face::Symbol((b'0' + number).into()),
                ),
            },
            (Cover::Flag, Some(Outcome::Lost), _) if !mine => {
                (Role::Proof, None, Face::Symbol('X'))
            }
            (Cover::Hidden, Some(Outcome::Lost), _) if mine => {
                (Role::Mine, None, Face::Symbol('*'))
            }
            (Cover::Flag, _, Some(0.0)) => (Role::Success, None, Face::Symbol('F')),
            (Cover::Flag, ..) | (_, Some(Outcome::Won), _) => (Role::Flag, None, Face::Symbol('F')),
            (_, _, Some(0.0)) => (Role::Success, None, Face::Symbol('✓')),
            (_, _, Some(1.0)) => (Role::Mine, None, Face::Symbol('*')),
            (_, _, Some(chance)) => {
                let paper = checker(if chance < 0.3 {
                    [Role::OddsLow, Role::OddsLowAlt]
                } else {
                    [Role::OddsHigh, Role::OddsHighAlt]
                });
                (
                    paper,
                    None,
                    Face::Percent((chance * 100.0).round().clamp(1.0, 99.0) as u8),
                )
            }
            _ => (checker([Role::Tile, Role::TileAlt]), None, Face::Hidden),
        };
        let hinted = self
            .hint
            .as_ref()
            .filter(|hint| hint.cell == cell)
            .map(|hint| matches!(hint.reason, Reason::Guess(..)));
        if hinted.is_some() || self.better == Some(point) || field.start_cell() == Some(cell) {
            (paper, ink) = (
                if hinted == Some(true) {
                    Role::OddsLow
                } else {
                    Role::Success
                },
                None,
            );
            if face == Face::Hidden {
                face = Face::Symbol(if hinted == Some(true) { '?' } else { '✓' });
            }
        } else if self
            .hint
            .as_ref()
            .is_some_and(|hint| hint.numbers.contains(&cell))
        {
            (paper, ink) = (Role::Proof, None);
        } else if self
            .hint
            .as_ref()
            .is_some_and(|hint| hint.mines.contains(&cell))
            && face != Face::Symbol('F')
        {
            (paper, ink, face) = (Role::Mine, None, Face::Symbol('*'));
        }
        let is_cursor = self.focus == Some(point) && field.outcome().is_none();
        if is_cursor {
            (paper, ink) = (Role::Cursor, None);
        }
        Look {
            paper,
            ink,
            face,
            is_cursor,
        }
    }
}

impl View for FieldView {
    type Rules = Field;
    const REVIEWS_BEFORE: bool = true;

    fn size(field: &Field, room: Size) -> Size {
        Tiles::fit(field.grid, room).size()
    }

    fn draw(&mut self, field: &Field, canvas: &mut Canvas, area: Rect, elapsed: Option<Duration>) {
        let tiles = Tiles::fit(field.grid, area.as_size());
        let focus = self.focus.unwrap_or(field.grid.point(field.grid.centre()));
        let page = *self.page.insert(tiles.shown());
        let centred = (
            focus.0.saturating_sub(page.0 / 2),
            focus.1.saturating_sub(page.1 / 2),
        );
        self.clicked.take_if(|clicked| *clicked != focus);
        let margin = if self.clicked.is_some() {
            0
        } else {
            SCROLL_MARGIN
        };
        let corner =
            *self
                .corner
                .insert(tiles.scroll(self.corner.unwrap_or(centred), focus, margin));
        let (radius, (x, y)) = (
            elapsed.map_or(f32::INFINITY, |elapsed| {
                1.0 + SPREAD * elapsed.as_secs_f32()
            }),
            self.wave.0,
        );
        tiles.draw(canvas, area.as_position(), corner, |point| {
            let reached = f32::from(point.0.abs_diff(x)).hypot(point.1.abs_diff(y).into()) < radius;
            (
                self.look(field, point, reached, tiles.are_small()),
                Target::item(point),
            )
        });
    }

    fn follow(&mut self, field: &Field, &Move(_, point): &Move) -> Duration {
        self.clear_marks();
        (self.focus, self.wave) = (Some(point), (point, field.opened[field.wave..].to_vec()));
        self.wave.1.sort();
        let origin = field.grid.clamp(point.0.into(), point.1.into());
        let reach = |cell: Cell| (field.grid.distance(cell, origin) as f32).sqrt();
        match (
            field.outcome(),
            self.wave
                .1
                .iter()
                .map(|&cell| reach(cell))
                .fold(0.0, f32::max),
        ) {
            (Some(_), _) => LONGEST_SPREAD,
            (None, ..2.0) => Duration::ZERO,
            (None, reach) => Duration::from_secs_f32(reach / SPREAD).min(LONGEST_SPREAD),
        }
    }

    fn point_out(&mut self, made: &Move, better: Option<&Move>) {
        (self.focus, self.better) = (Some(made.1), better.map(|better| better.1));
    }

    fn scroll(&mut self, field: &Field, action: Action) {
        self.steer(field.grid, action);
    }

    fn headline(field: &Field) -> Option<Message> {
        field.outcome().map(|outcome| {
            if outcome == Outcome::Won {
                msg!("ms-won")
            } else {
                msg!("ms-lost")
            }
        })
    }

    fn facts(field: &Field, ms: u64) -> Vec<Fact> {
        let (total, done) = (
            field.layout.clicks(|_| true).total(),
            field
                .layout
                .clicks(|cell| field.cover[cell] == Cover::Open)
                .total(),
        );
        vec![
            Fact::new(
                "fact-3bv",
                if done == total {
                    total.to_string()
                } else {
                    format!("{done}/{total}")
                },
            ),
            Fact::new(
                "fact-3bv-rate",
                if ms < 100 {
                    "-".into()
                } else {
                    format!("{:.2}", 1000.0 * done as f64 / ms as f64)
                },
            ),
            Fact::new(
                "fact-efficiency",
                format!("{}%", 100 * done / field.moves().max(1) as usize),
            ),
        ]
    }

    fn share(field: &Field) -> Option<Message> {
        Some(msg!(
            "ms-share",
            percent = 100 * field.opened.len() / (field.grid.area() - field.settings.mines),
            moves = field.moves()
        ))
    }
}

//! What one cell shows: its cover or number, the odds, the coach's marks and the cursor.

use super::finale::{Finale, Stage};
use super::tiles::{Face, Look};
use crate::games::minesweeper::grid::{Cell, Point};
use crate::games::minesweeper::marks::{Mark, Marks, Overlay};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::games::minesweeper::roles;
use crate::model::position::{Position, Status};
use crate::ui::theme::Role;

const MINE: Face = Face::Symbol('*');
const FLAG: Face = Face::Symbol('⚑');
const WRONG_FLAG: Face = Face::Symbol('X');
const QUESTION_MARK: Face = Face::Symbol('?');
const SAFE: Face = Face::Symbol('✓');
/// From this chance of a mine on, the overlay warns.
const HIGH_ODDS: f64 = 0.3;
/// A small tile has the first of these bars whose limit is above its chance.
const BARS: [(f64, char); 4] = [(0.15, '▁'), (HIGH_ODDS, '▃'), (0.55, '▅'), (1.0, '▇')];

/// All that the look of a cell depends on.
pub struct Painter<'a> {
    pub field: &'a Minefield,
    pub marks: &'a Marks,
    pub overlay: Option<&'a Overlay>,
    pub cursor: Option<Point>,
    /// The cells that the last move opened, sorted.
    pub newly_opened: &'a [Cell],
    /// The cells under a button that is being held.
    pub sunk: &'a [Cell],
    pub are_tiles_small: bool,
    /// The game was given up, and its mines are shown as after a loss.
    pub is_revealed: bool,
    /// The state of the finale, while the end of the game is animated.
    pub finale: Option<Finale>,
}

impl Painter<'_> {
    /// `is_reached` says whether the last move's flood has come to the cell.
    pub fn look(&self, cell: Cell, is_reached: bool) -> Look {
        if self.sunk.contains(&cell) {
            return number(0);
        }
        if let Some(ray) = self
            .finale
            .and_then(|finale| finale.ray(self.field.grid.point(cell)))
        {
            return Look::new(Role::Mark3, Face::Symbol(ray));
        }
        let is_flagged = self.field.cover[cell] == Cover::Flag;
        let is_shown = |&mark: &Mark| mark != Mark::Choice || !is_flagged;
        let mark = self.marks.at(cell).filter(is_shown);
        let look = match mark {
            Some(mark) => marked(mark),
            None if self.field.start_cell() == Some(cell) => Look::new(Role::Success, SAFE),
            None => Look {
                is_faded: self.is_beside_the_point(cell),
                ..self.unmarked(cell, is_reached)
            },
        };
        let is_cursor = self.cursor == Some(self.field.grid.point(cell));
        if !is_cursor || self.field.status().is_over() {
            return look;
        }
        // What the sentence is about must look as it does there.
        let is_named = mark.is_some_and(|mark| mark != Mark::Choice);
        let is_subject = is_named && self.marks.subject == Some(cell);
        let paper = if is_subject { look.paper } else { Role::Cursor };
        Look {
            is_cursor,
            tag: look.tag,
            ..Look::new(paper, look.face)
        }
    }

    /// Whether a cell stands back for the marked numbers, whose neighbours must stay readable. So
    /// must the odds.
    fn is_beside_the_point(&self, cell: Cell) -> bool {
        let is_number = |near| matches!(self.marks.at(near), Some(Mark::Number { .. }));
        self.marks.dims_the_rest
            && self.overlay.is_none()
            && !self.field.grid.around(cell).into_iter().any(is_number)
    }

    fn unmarked(&self, cell: Cell, is_reached: bool) -> Look {
        let look = self.in_play(cell, is_reached);
        let point = self.field.grid.point(cell);
        let stage = self
            .finale
            .map_or(Stage::Done, |finale| finale.stage(point));
        let is_mine = self.field.layout.is_mine(cell);
        let status = if self.is_revealed {
            Status::Lost
        } else {
            self.field.status()
        };
        match (status, self.field.cover[cell], stage) {
            (_, _, Stage::Waiting) => look,
            (Status::Won(_), ..) if is_mine => Look::new(Role::Success, FLAG),
            (Status::Won(_), _, Stage::Lit) => Look::new(Role::Success, look.face),
            (Status::Lost, Cover::Flag, _) if !is_mine => Look::new(roles::PROOF, WRONG_FLAG),
            (Status::Lost, Cover::Hidden, Stage::Lit) if is_mine => Look::new(Role::Mark3, MINE),
            (Status::Lost, Cover::Hidden, _) if is_mine => Look::new(roles::MINE, MINE),
            _ => look,
        }
    }

    /// How a cell looks until the end of the game shows what it hides.
    fn in_play(&self, cell: Cell, is_reached: bool) -> Look {
        let is_still_to_open = !is_reached && self.newly_opened.binary_search(&cell).is_ok();
        let cover = if is_still_to_open {
            Cover::Hidden
        } else {
            self.field.cover[cell]
        };
        match cover {
            Cover::Blast => Look::new(Role::Alert, MINE),
            Cover::Open if self.is_spent(cell) => Look {
                ink: Some(Role::Frame),
                ..number(self.field.layout.number(cell))
            },
            Cover::Open => number(self.field.layout.number(cell)),
            Cover::Flag if self.chance(cell) == Some(0.0) => Look::new(Role::Success, FLAG),
            Cover::Flag => Look::new(roles::FLAG, FLAG),
            Cover::Hidden => self.hidden(cell),
        }
    }

    /// Whether a number has nothing left to tell, while the game goes on.
    fn is_spent(&self, cell: Cell) -> bool {
        let is_over = self.is_revealed || self.field.status().is_over();
        !is_over
            && self
                .field
                .grid
                .neighbours(cell)
                .all(|near| self.field.cover[near] != Cover::Hidden)
    }

    fn hidden(&self, cell: Cell) -> Look {
        let Point { x, y } = self.field.grid.point(cell);
        let shade = usize::from(x ^ y) % 2;
        match self.chance(cell) {
            None if self.field.has_question_mark(cell) => {
                Look::new(roles::TILES[shade], QUESTION_MARK)
            }
            None => Look::new(roles::TILES[shade], Face::Hidden),
            Some(0.0) => Look::new(Role::Success, SAFE),
            Some(1.0) => Look::new(roles::MINE, MINE),
            Some(chance) => {
                let shades = if chance < HIGH_ODDS {
                    roles::LOW_ODDS
                } else {
                    roles::HIGH_ODDS
                };
                Look::new(shades[shade], self.odds(chance))
            }
        }
    }

    /// On small tiles, figures would run into each other and into the numbers.
    fn odds(&self, chance: f64) -> Face {
        let bar = BARS.iter().find(|&&(limit, _)| chance < limit);
        match bar {
            Some(&(_, bar)) if self.are_tiles_small => Face::Symbol(bar),
            _ => Face::Percent((chance * 100.0).round().clamp(1.0, 99.0) as u8),
        }
    }

    /// The chance that the far cells share would be a wall of figures, so only the panel has it.
    fn chance(&self, cell: Cell) -> Option<f64> {
        let overlay = self.overlay?;
        let chance = overlay.chances[cell]?;
        let is_certain = chance == 0.0 || chance == 1.0;
        let is_common = Some(chance) == overlay.elsewhere && !is_certain;
        (!is_common).then_some(chance)
    }
}

fn marked(mark: Mark) -> Look {
    Look {
        tag: mark.tag(),
        ..Look::new(mark.role(), Face::Symbol(mark.symbol()))
    }
}

fn number(number: u8) -> Look {
    match number {
        0 => Look::new(roles::FLOOR, Face::Blank),
        _ => Look {
            ink: Some(roles::NUMBERS[usize::from(number) - 1]),
            ..Look::new(roles::FLOOR, Face::Symbol((b'0' + number).into()))
        },
    }
}

//! A game of Minesweeper: what is open and flagged, and the three moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::boards::{from_rows, off_the_board};
use super::engine::Logic;
use super::engine::dealer::Deal;
use super::grid::{Cell, Grid, Map, Point};
use super::layout::Layout;
use super::settings::Settings;
use crate::games::rules::{self, Rules};
use crate::model::message::{Message, msg};
use crate::model::record::{Outcome, RankBy, Record};
use crate::support::random::Seed;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    /// The cell that must be opened first, so that a seed is one board for everyone.
    pub start: Option<Point>,
    /// The deal that was really used, or none for a board from a file.
    pub deal: Option<Deal>,
    /// Empty until the first cell is opened.
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Open,
    /// Puts a flag on, or takes it off.
    Flag,
    Chord,
}

/// Written as `o3,4`, `f3,4` or `c3,4`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move(pub Act, pub Point);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{},{}",
            ["o", "f", "c"][self.0 as usize],
            self.1.0,
            self.1.1
        )
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (act, point) = match text.split_at_checked(1) {
            Some(("o", point)) => (Act::Open, point),
            Some(("f", point)) => (Act::Flag, point),
            Some(("c", point)) => (Act::Chord, point),
            _ => return Err(()),
        };
        let (x, y) = point.split_once(',').ok_or(())?;
        Ok(Self(
            act,
            (x.parse().map_err(drop)?, y.parse().map_err(drop)?),
        ))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Hidden,
    Flag,
    Open,
    /// A mine that was opened.
    Blast,
}

pub struct Field {
    pub grid: Grid,
    pub settings: Settings,
    pub setup: Setup,
    /// Without a mine until it has been dealt.
    pub layout: Layout,
    pub cover: Map<Cover>,
    /// The safe cells, in the order in which they were opened.
    pub opened: Vec<Cell>,
    /// Where in `opened` the last move began.
    pub wave: usize,
    flags: usize,
    moves: u32,
    /// The moves that opened something.
    clicks: u32,
    exploded: bool,
}

impl Field {
    pub fn is_dealt(&self) -> bool {
        self.layout.mines() > 0
    }

    /// What the counter shows, which trusts the flags.
    pub fn mines_left(&self) -> i64 {
        self.settings.mines as i64 - self.flags as i64
    }

    /// The cell that has to be opened now, if the game has one and has not begun.
    pub fn start_cell(&self) -> Option<Cell> {
        self.grid
            .cell(self.setup.start?)
            .filter(|_| self.clicks == 0)
    }

    /// All that an engine may know.
    pub fn seen(&self) -> Logic {
        let mut logic = Logic::new(self.grid, self.settings.mines);
        self.opened
            .iter()
            .for_each(|&cell| logic.reveal(cell, self.layout.number(cell)));
        logic
    }

    /// The cells that a move opens, before any flood, or why it cannot be made.
    pub fn targets(&self, Move(act, point): Move) -> Result<Vec<Cell>, Message> {
        let cell = self
            .grid
            .cell(point)
            .ok_or_else(|| off_the_board(self.grid, point.0.into(), point.1.into()))?;
        let around = |cover| {
            self.grid
                .neighbours(cell)
                .filter(move |&near| self.cover[near] == cover)
        };
        match (act, self.cover[cell]) {
            (Act::Flag, Cover::Hidden | Cover::Flag) => Ok(Vec::new()),
            (Act::Open, Cover::Hidden) if self.start_cell().is_some_and(|start| start != cell) => {
                Err(msg!("ms-start-first"))
            }
            (Act::Open, Cover::Hidden) => Ok(vec![cell]),
            (Act::Open | Act::Chord, Cover::Flag) => Err(msg!("ms-flagged")),
            (Act::Chord, Cover::Open) if around(Cover::Hidden).next().is_none() => {
                Err(msg!("ms-nothing-around"))
            }
            (Act::Chord, Cover::Open) => {
                match (self.layout.number(cell), around(Cover::Flag).count()) {
                    (number, flags) if usize::from(number) == flags => {
                        Ok(around(Cover::Hidden).collect())
                    }
                    (number, flags) => Err(msg!("ms-chord-flags", number = number, flags = flags)),
                }
            }
            (Act::Chord, _) => Err(msg!("ms-chord-hidden")),
            _ => Err(msg!("ms-already-open")),
        }
    }

    /// A flood takes flags with it, since they can only be wrong.
    fn open(&mut self, cell: Cell) {
        if self.cover[cell] == Cover::Open {
            return;
        }
        self.flags -= usize::from(self.cover[cell] == Cover::Flag);
        if self.layout.is_mine(cell) {
            (self.cover[cell], self.exploded) = (Cover::Blast, true);
        } else {
            self.cover[cell] = Cover::Open;
            self.opened.push(cell);
        }
    }
}

impl Rules for Field {
    type Move = Move;
    const RANK_BY: RankBy = RankBy::Time;

    fn start(record: &Record) -> Result<Self, Message> {
        let (settings, mut setup) = (
            Settings::read(&record.rules)?,
            rules::setup::<Setup>(record)?,
        );
        let (grid, rows) = (settings.grid(), std::mem::take(&mut setup.rows));
        let layout = if rows.is_empty() {
            Layout::new(grid, [])
        } else {
            from_rows(rows.iter().map(String::as_str))?
        };
        if layout.grid != grid || (!rows.is_empty() && layout.mines() != settings.mines) {
            return Err(msg!("record-setup"));
        }
        let cover = Map::new(grid, Cover::Hidden);
        Ok(Self {
            grid,
            settings,
            setup,
            layout,
            cover,
            opened: Vec::new(),
            wave: 0,
            flags: 0,
            moves: 0,
            clicks: 0,
            exploded: false,
        })
    }

    fn play(&mut self, &made: &Move) -> Result<(), Message> {
        let (targets, cell) = (
            self.targets(made)?,
            self.grid.clamp(made.1.0.into(), made.1.1.into()),
        );
        if made.0 != Act::Flag && !self.is_dealt() {
            return Err(msg!("record-setup"));
        }
        self.moves += 1;
        self.clicks += u32::from(made.0 != Act::Flag);
        self.wave = self.opened.len();
        match (made.0, self.cover[cell]) {
            (Act::Flag, Cover::Flag) => {
                (self.cover[cell], self.flags) = (Cover::Hidden, self.flags - 1)
            }
            (Act::Flag, _) => (self.cover[cell], self.flags) = (Cover::Flag, self.flags + 1),
            _ => targets.into_iter().for_each(|target| self.open(target)),
        }
        let mut next = self.wave;
        while let Some(&cell) = self.opened.get(next) {
            if self.layout.is_blank(cell) {
                self.grid.neighbours(cell).for_each(|near| self.open(near));
            }
            next += 1;
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let cleared = self.opened.len() + self.settings.mines == self.grid.area();
        self.exploded
            .then_some(Outcome::Lost)
            .or(cleared.then_some(Outcome::Won))
    }

    fn variant(&self) -> String {
        format!(
            "{}x{}/{} {}",
            self.grid.width,
            self.grid.height,
            self.settings.mines,
            self.setup.deal.map_or("board", Deal::name)
        )
    }

    fn moves(&self) -> u32 {
        self.moves
    }

    fn unranked(&self) -> Option<Message> {
        (self.clicks == 1 && self.outcome() == Some(Outcome::Won))
            .then(|| msg!("unranked-first-click"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::settings::sized;
    use super::*;

    fn field(rows: &[&str]) -> Field {
        let setup = Setup {
            seed: Seed(0),
            start: None,
            deal: None,
            rows: rows.iter().map(|&row| row.into()).collect(),
        };
        Field::start(&Record::new(
            "minesweeper",
            sized(
                rows[0].len(),
                rows.len(),
                rows.concat().matches('*').count(),
            ),
            &setup,
        ))
        .unwrap()
    }

    #[test]
    fn games_on_a_small_board() {
        let cases = [
            ("o2,2", Some(Outcome::Won), 1),
            ("f2,0 o2,2", Some(Outcome::Won), 2),
            ("o1,1 f0,0 c1,1", Some(Outcome::Won), 3),
            ("o1,1 f2,2 c1,1", Some(Outcome::Lost), 3),
            ("o1,1 c1,1 f1,1 o1,1 c0,0 o9,9", None, 1),
            ("f0,0 o0,0", None, 1),
            ("f0,0 f0,0 o0,0", Some(Outcome::Lost), 3),
        ];
        for (moves, outcome, counted) in cases {
            let mut field = field(&["*..", "...", "..."]);
            moves
                .split(' ')
                .for_each(|made| drop(field.play(&made.parse().unwrap())));
            assert_eq!(
                (field.outcome(), field.moves()),
                (outcome, counted),
                "{moves}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_mangled_move_is_refused_or_reads_back(bytes in "[ofc][0-9]{1,3},[0-9]{1,2}".prop_flat_map(crate::testing::mangled)) {
            if let Ok(made) = String::from_utf8_lossy(&bytes).parse::<Move>() {
                prop_assert_eq!(made.to_string().parse(), Ok(made));
                let _ = field(&["*..", "...", "..."]).play(&made);
            }
        }

        #[test]
        fn the_3bv_is_the_clicks_of_a_perfect_game(rows in prop::collection::vec("[.]{0,3}[.*][.]{0,2}[.*]{3}[.]{5}", 5)) {
            let rows: Vec<_> = rows.iter().map(|row| &row[..8]).chain(["*......."]).collect();
            let mut field = field(&rows);
            let mut cells: Vec<_> = field.grid.cells().filter(|&cell| !field.layout.is_mine(cell)).collect();
            cells.sort_by_key(|&cell| !field.layout.is_blank(cell));
            cells.into_iter().for_each(|cell| drop(field.play(&Move(Act::Open, field.grid.point(cell)))));
            prop_assert_eq!((field.outcome(), field.moves() as usize), (Some(Outcome::Won), field.layout.clicks(|_| true).total()));
        }
    }
}

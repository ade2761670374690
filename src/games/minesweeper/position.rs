//! A game of Minesweeper: what is open and flagged, and what each move does.

use super::engine::Logic;
use super::grid::{Cell, Grid, Map, Point};
use super::layout::Layout;
use super::moves::{Click, Move};
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Hidden,
    Flag,
    Open,
    /// A mine that was opened.
    Blast,
}

#[derive(Clone)]
pub struct Minefield {
    pub grid: Grid,
    /// How many there are, or will be once they have been dealt.
    pub mines: usize,
    /// The mines, of which there are none until they have been dealt.
    pub layout: Layout,
    pub cover: Map<Cover>,
    /// Which hidden cells have a question mark, if taking a flag off leaves one.
    question_marks: Option<Map<bool>>,
    /// A flood leaves flags standing, as it does in the programs that games are imported from.
    pub flood_keeps_flags: bool,
    /// The cell that must be opened first, if there is one.
    start: Option<Point>,
    /// The safe cells, in the order in which they were opened.
    opened: Vec<Cell>,
    /// Where in `opened` the last move began.
    first_of_last_move: usize,
    flags: usize,
    /// Counts each flag that was placed, even if it has been taken off since.
    flags_placed: u32,
    moves: u32,
    clicks: u32,
    has_exploded: bool,
}

/// What the player knows.
pub struct Seen {
    /// The opened numbers, with no deductions yet.
    pub logic: Logic,
    pub cover: Map<Cover>,
}

impl Minefield {
    pub fn new(layout: Layout, mines: usize, start: Option<Point>) -> Self {
        Self {
            grid: layout.grid,
            mines,
            cover: Map::new(layout.grid, Cover::Hidden),
            question_marks: None,
            flood_keeps_flags: false,
            layout,
            start,
            opened: Vec::new(),
            first_of_last_move: 0,
            flags: 0,
            flags_placed: 0,
            moves: 0,
            clicks: 0,
            has_exploded: false,
        }
    }

    pub fn allow_question_marks(&mut self) {
        self.question_marks = Some(Map::new(self.grid, false));
    }

    pub fn has_question_mark(&self, cell: Cell) -> bool {
        self.question_marks
            .as_ref()
            .is_some_and(|marks| marks[cell])
    }

    pub fn is_dealt(&self) -> bool {
        self.layout.mines() > 0
    }

    /// What the counter shows, which trusts the flags.
    pub fn mines_left(&self) -> i64 {
        self.mines as i64 - self.flags as i64
    }

    /// The share of the safe cells that are open, which is 0 only before any is, and 100 only once all
    /// are.
    pub fn percent_cleared(&self) -> usize {
        let percent = 100 * self.opened.len() / (self.grid.area() - self.mines);
        percent.max(usize::from(!self.opened.is_empty()))
    }

    pub fn flags_placed(&self) -> u32 {
        self.flags_placed
    }

    /// The moves that opened something.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// The safe cells that are open, in the order in which they were opened.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    pub fn opened_by_last_move(&self) -> &[Cell] {
        &self.opened[self.first_of_last_move..]
    }

    /// The cell that has to be opened now, if the game has one and has not begun.
    pub fn start_cell(&self) -> Option<Cell> {
        if self.clicks == 0 {
            self.grid.cell(self.start?)
        } else {
            None
        }
    }

    /// The cells that a move opens, before any flood, or why it cannot be made.
    pub fn targets(&self, made: Move) -> Result<Vec<Cell>, Message> {
        let cell = self.cell_at(made.at)?;
        let is_elsewhere = |start| start != cell;
        match (made.click, self.cover[cell]) {
            (Click::Flag, Cover::Hidden | Cover::Flag) => Ok(Vec::new()),
            (Click::Open, Cover::Hidden) if self.start_cell().is_some_and(is_elsewhere) => {
                Err(msg!("ms-start-first"))
            }
            (Click::Open, Cover::Hidden) => Ok(vec![cell]),
            (Click::Open | Click::Chord, Cover::Flag) => Err(msg!("ms-flagged")),
            (Click::Chord, Cover::Open) => self.chord_targets(cell),
            (Click::Chord, _) => Err(msg!("ms-chord-hidden")),
            _ => Err(msg!("ms-already-open")),
        }
    }

    /// The moves that flag all the hidden neighbours of a number, if it needs them all.
    pub fn forced_flags(&self, cell: Cell) -> Result<Vec<Move>, Message> {
        let number = self.layout.number(cell);
        let hidden: Vec<_> = self.neighbours_with(Cover::Hidden, cell).collect();
        let closed = hidden.len() + self.neighbours_with(Cover::Flag, cell).count();
        if hidden.is_empty() {
            return Err(msg!("ms-nothing-to-flag"));
        }
        if closed != usize::from(number) {
            return Err(msg!("ms-not-forced", number = number, closed = closed));
        }
        // A question mark has to be taken off first.
        let moves_for = |near| {
            let count = 1 + usize::from(self.has_question_mark(near));
            std::iter::repeat_n(Move::flag(self.grid.point(near)), count)
        };
        Ok(hidden.into_iter().flat_map(moves_for).collect())
    }

    /// What the player knows, in the form that the engine works on.
    pub fn seen(&self) -> Seen {
        let mut logic = Logic::new(self.grid, self.mines);
        for &cell in &self.opened {
            logic.reveal(cell, self.layout.number(cell));
        }
        Seen {
            logic,
            cover: self.cover.clone(),
        }
    }

    fn neighbours_with(&self, cover: Cover, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.grid.neighbours(cell);
        neighbours.filter(move |&near| self.cover[near] == cover)
    }

    fn cell_at(&self, point: Point) -> Result<Cell, Message> {
        self.grid.checked_cell(point.x.into(), point.y.into())
    }

    fn chord_targets(&self, cell: Cell) -> Result<Vec<Cell>, Message> {
        let hidden: Vec<_> = self.neighbours_with(Cover::Hidden, cell).collect();
        let flags = self.neighbours_with(Cover::Flag, cell).count();
        let number = self.layout.number(cell);
        if hidden.is_empty() {
            Err(msg!("ms-nothing-around"))
        } else if flags != usize::from(number) {
            Err(msg!("ms-chord-flags", number = number, flags = flags))
        } else {
            Ok(hidden)
        }
    }

    fn toggle_flag(&mut self, cell: Cell) {
        let had_flag = self.cover[cell] == Cover::Flag;
        if had_flag {
            self.cover[cell] = Cover::Hidden;
            self.flags -= 1;
        } else if !self.has_question_mark(cell) {
            self.cover[cell] = Cover::Flag;
            self.flags += 1;
            self.flags_placed += 1;
        }
        if let Some(marks) = &mut self.question_marks {
            marks[cell] = had_flag;
        }
    }

    /// A flood takes flags with it, since they can only be wrong.
    fn open(&mut self, cell: Cell) {
        match self.cover[cell] {
            Cover::Open => return,
            Cover::Flag if self.flood_keeps_flags => return,
            Cover::Flag => self.flags -= 1,
            Cover::Hidden | Cover::Blast => {}
        }
        if self.layout.is_mine(cell) {
            self.cover[cell] = Cover::Blast;
            self.has_exploded = true;
        } else {
            self.cover[cell] = Cover::Open;
            self.opened.push(cell);
        }
    }

    /// Opens the neighbours of each blank cell that the move has opened, and so on.
    fn flood(&mut self) {
        let mut next = self.first_of_last_move;
        while let Some(&cell) = self.opened.get(next) {
            if self.layout.is_blank(cell) {
                self.grid.neighbours(cell).for_each(|near| self.open(near));
            }
            next += 1;
        }
    }
}

impl Position for Minefield {
    type Move = Move;

    fn play(&mut self, &made: &Move) -> Result<(), Message> {
        let cell = self.cell_at(made.at)?;
        let targets = self.targets(made)?;
        if made.click != Click::Flag && !self.is_dealt() {
            return Err(msg!("record-setup"));
        }
        self.moves += 1;
        self.first_of_last_move = self.opened.len();
        if made.click == Click::Flag {
            self.toggle_flag(cell);
        } else {
            self.clicks += 1;
            targets.into_iter().for_each(|target| self.open(target));
            self.flood();
        }
        Ok(())
    }

    fn status(&self) -> Status {
        if self.has_exploded {
            Status::Lost
        } else if self.opened.len() + self.mines == self.grid.area() {
            Status::Won(Seat::First)
        } else {
            Status::ToMove(Seat::First)
        }
    }

    fn seen_by(&self, _: Seat) -> Self {
        let mut seen = self.clone();
        if !self.status().is_over() {
            seen.layout = self.layout.showing_only(&self.opened);
        }
        seen
    }

    fn moves_counted(&self) -> u32 {
        self.moves
    }
}

#[cfg(test)]
impl Minefield {
    pub fn of_rows(rows: &[&str]) -> Self {
        let layout = super::boards::from_rows(rows.iter().copied()).unwrap();
        let mines = layout.mines();
        Self::new(layout, mines, None)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, seeded};

    const WON: Status = Status::Won(Seat::First);
    const GOES_ON: Status = Status::ToMove(Seat::First);

    fn small_field() -> Minefield {
        Minefield::of_rows(&["*..", "...", "..."])
    }

    #[test]
    fn games_on_a_small_board() {
        let cases = [
            ("o2,2", WON, 1),
            ("f2,0 o2,2", WON, 2),
            ("o1,1 f0,0 c1,1", WON, 3),
            ("o1,1 f2,2 c1,1", Status::Lost, 3),
            ("o1,1 c1,1 f1,1 o1,1 c0,0 o9,9", GOES_ON, 1),
            ("f0,0 o0,0", GOES_ON, 1),
            ("f0,0 f0,0 o0,0", Status::Lost, 3),
        ];
        for (moves, status, counted) in cases {
            let mut field = small_field();
            for made in moves.split(' ') {
                let _ = field.play(&made.parse().unwrap());
            }
            assert_eq!(field.status(), status, "{moves}");
            assert_eq!(field.moves_counted(), counted, "{moves}");
        }
    }

    #[test]
    fn boards_that_look_alike_are_seen_alike_until_the_game_is_over() {
        let seen_after = |rows: &[&str], moves: &[&str]| {
            let mut field = Minefield::of_rows(rows);
            for made in moves {
                field.play(&made.parse().unwrap()).unwrap();
            }
            field.seen_by(Seat::First).layout
        };
        let seen = seen_after(&["*..", "...", "..."], &["o1,1"]);
        assert_eq!(seen, seen_after(&["...", "...", "..*"], &["o1,1"]));
        assert_eq!(seen.rows(), ["..."; 3]);
        assert_eq!(seen_after(&["*.", ".*"], &["o0,0"]).rows(), ["*.", ".*"]);
    }

    fn random_rows() -> impl Strategy<Value = Vec<String>> {
        prop::collection::vec("[.]{0,3}[.*][.]{0,2}[.*]{3}[.]{5}", 5)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_mangled_move_is_refused_or_reads_back(
            bytes in "[ofc][0-9]{1,3},[0-9]{1,2}".prop_flat_map(mangled),
        ) {
            if let Ok(made) = String::from_utf8_lossy(&bytes).parse::<Move>() {
                prop_assert_eq!(made.to_string().parse(), Ok(made));
                let _ = small_field().play(&made);
            }
        }

        #[test]
        fn the_3bv_is_the_clicks_of_a_perfect_game(rows in random_rows()) {
            let rows: Vec<_> = rows.iter().map(|row| &row[..8]).chain(["*......."]).collect();
            let mut field = Minefield::of_rows(&rows);
            let layout = field.layout.clone();
            let mut cells: Vec<_> = layout.grid.cells().collect();
            cells.retain(|&cell| !layout.is_mine(cell));
            cells.sort_by_key(|&cell| !layout.is_blank(cell));
            for cell in cells {
                let _ = field.play(&Move::open(layout.grid.point(cell)));
            }
            prop_assert_eq!(field.status(), WON);
            prop_assert_eq!(field.moves_counted() as usize, layout.clicks(|_| true).total());
        }
    }
}

//! The grid, its discs and the four-in-a-row rule.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};

/// How many columns, and how many rows, a board may have.
pub const SIDES: RangeInclusive<u8> = 4..=10;
const DISCS_TO_WIN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const STANDARD: Self = Self {
        width: 7,
        height: 6,
    };

    pub fn new(width: u8, height: u8) -> Option<Self> {
        (SIDES.contains(&width) && SIDES.contains(&height)).then_some(Self { width, height })
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width * self.height)
    }

    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> {
        (0..self.width).map(Column)
    }

    pub fn centre_first(self) -> Vec<Column> {
        let mut columns: Vec<_> = self.columns().collect();
        columns.sort_by_key(|&column| self.half_columns_from_centre(column));
        columns
    }

    /// Halves, since the centre of an even width lies between two columns.
    pub fn half_columns_from_centre(self, column: Column) -> u8 {
        (2 * column.index() + 1).abs_diff(self.width)
    }

    pub fn has_column(self, column: Column) -> bool {
        column.index() < self.width
    }

    /// Every line of four slots on the board.
    pub fn fours(self) -> impl Iterator<Item = Four> {
        let slots_of = move |column| (0..self.height).map(move |row| Slot { column, row });
        let fours_from = move |start| {
            let directions = Direction::OF_LINES.into_iter();
            directions.filter_map(move |direction| self.four(start, direction))
        };
        self.columns().flat_map(slots_of).flat_map(fours_from)
    }

    fn four(self, start: Slot, direction: Direction) -> Option<Four> {
        let second = start.neighbour(direction)?;
        let third = second.neighbour(direction)?;
        let end = third.neighbour(direction)?;
        let fits = self.has_column(end.column) && end.row < self.height;
        fits.then_some([start, second, third, end])
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A column, counted from 0 at the left. People count from 1, and write the tenth as `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(pub u8);

impl Column {
    pub fn from_digit(digit: u8) -> Self {
        Self((digit + 9) % 10)
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.number() % 10)
    }
}

impl FromStr for Column {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.as_bytes() {
            [digit @ b'0'..=b'9'] => Ok(Self::from_digit(digit - b'0')),
            _ => Err(()),
        }
    }
}

/// A place for one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub column: Column,
    /// The row, counted from 0 at the bottom.
    pub row: u8,
}

/// Slots in a line, which win for a side that fills them all.
pub type Four = [Slot; DISCS_TO_WIN];

/// A slot displays as in `d1`, the bottom of the fourth column.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(b'a' + self.column.index());
        write!(f, "{letter}{}", self.row + 1)
    }
}

impl Slot {
    /// The slot above, which may be past the top of a board.
    pub fn above(self) -> Self {
        let row = self.row + 1;
        Self { row, ..self }
    }

    /// The next slot in a direction. It gives `None` past the left or the bottom. It may be past the
    /// right or the top of a board.
    fn neighbour(self, direction: Direction) -> Option<Self> {
        Some(Self {
            column: Column(self.column.index().checked_add_signed(direction.right)?),
            row: self.row.checked_add_signed(direction.up)?,
        })
    }
}

#[derive(Clone, Copy)]
struct Direction {
    right: i8,
    up: i8,
}

impl Direction {
    /// One way along a row, a column and each diagonal.
    const OF_LINES: [Self; 4] = [
        Self { right: 1, up: 0 },
        Self { right: 0, up: 1 },
        Self { right: 1, up: 1 },
        Self { right: 1, up: -1 },
    ];

    fn opposite(self) -> Self {
        Self {
            right: -self.right,
            up: -self.up,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDrop {
    Missing(Column),
    Full(Column),
    Over,
}

#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    moves: Vec<Column>,
    /// The discs of each column, from the bottom up.
    stacks: Vec<Vec<Seat>>,
    /// Every slot of the lines that won, or nothing.
    winning: Vec<Slot>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            moves: Vec::new(),
            stacks: vec![Vec::new(); size.width.into()],
            winning: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// A digit for each move.
    pub fn notation(&self) -> String {
        self.moves.iter().map(Column::to_string).collect()
    }

    pub fn to_move(&self) -> Seat {
        Seat::BOTH[self.moves.len() % 2]
    }

    pub fn disc(&self, slot: Slot) -> Option<Seat> {
        let stack = self.stacks.get(usize::from(slot.column.index()))?;
        stack.get(usize::from(slot.row)).copied()
    }

    /// How many discs are in the column.
    pub fn filled(&self, column: Column) -> u8 {
        let stack = self.stacks.get(usize::from(column.index()));
        stack.map_or(0, |stack| stack.len() as u8)
    }

    /// Where the next disc in the column comes to rest. That of a full column is past the top.
    pub fn landing(&self, column: Column) -> Slot {
        let row = self.filled(column);
        Slot { column, row }
    }

    /// How many slots have no disc.
    pub fn empty_count(&self) -> usize {
        self.size.area() - self.moves.len()
    }

    pub fn last_slot(&self) -> Option<Slot> {
        let column = *self.moves.last()?;
        let row = self.filled(column) - 1;
        Some(Slot { column, row })
    }

    pub fn winning_slots(&self) -> &[Slot] {
        &self.winning
    }

    pub fn winner(&self) -> Option<Seat> {
        self.disc(*self.winning.first()?)
    }

    pub fn is_over(&self) -> bool {
        !self.winning.is_empty() || self.empty_count() == 0
    }

    pub fn open_columns(&self) -> Vec<Column> {
        self.size
            .columns()
            .filter(|&column| self.check(column).is_ok())
            .collect()
    }

    /// The board that each legal move leads to.
    pub fn children(&self) -> impl Iterator<Item = Self> {
        self.size
            .columns()
            .filter_map(|column| self.with(column).ok())
    }

    /// A copy of the board with one more disc.
    pub fn with(&self, column: Column) -> Result<Self, BadDrop> {
        let mut board = self.clone();
        board.drop_disc(column)?;
        Ok(board)
    }

    /// The board as it was after `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut board = Self::new(self.size);
        for &column in self.moves.iter().take(count) {
            board.place(column);
        }
        board
    }

    pub fn drop_disc(&mut self, column: Column) -> Result<(), BadDrop> {
        self.check(column)?;
        self.place(column);
        Ok(())
    }

    fn check(&self, column: Column) -> Result<(), BadDrop> {
        if self.is_over() {
            Err(BadDrop::Over)
        } else if !self.size.has_column(column) {
            Err(BadDrop::Missing(column))
        } else if self.filled(column) == self.size.height {
            Err(BadDrop::Full(column))
        } else {
            Ok(())
        }
    }

    fn place(&mut self, column: Column) {
        let seat = self.to_move();
        let slot = self.landing(column);
        self.stacks[usize::from(column.index())].push(seat);
        self.moves.push(column);
        for direction in Direction::OF_LINES {
            let ahead = self.run(slot, seat, direction);
            let behind = self.run(slot, seat, direction.opposite());
            let others: Vec<_> = ahead.chain(behind).collect();
            if others.len() + 1 >= DISCS_TO_WIN {
                self.winning.extend(others);
            }
        }
        if !self.winning.is_empty() {
            self.winning.push(slot);
        }
    }

    /// The unbroken discs of `seat` that lead away from `from`.
    fn run(&self, from: Slot, seat: Seat, direction: Direction) -> impl Iterator<Item = Slot> {
        let step = move |slot: &Slot| slot.neighbour(direction);
        std::iter::successors(step(&from), step)
            .take_while(move |&slot| self.disc(slot) == Some(seat))
    }
}

pub fn explain(bad: BadDrop) -> Message {
    match bad {
        BadDrop::Missing(column) => msg!("c4-missing", column = column.number()),
        BadDrop::Full(column) => msg!("c4-full", column = column.number()),
        BadDrop::Over => msg!("game-over"),
    }
}

impl Position for Board {
    type Move = Column;

    fn play(&mut self, &column: &Column) -> Result<(), Message> {
        self.drop_disc(column).map_err(explain)
    }

    fn status(&self) -> Status {
        match self.winner() {
            Some(seat) => Status::Won(seat),
            None if self.is_over() => Status::Drawn,
            None => Status::ToMove(self.to_move()),
        }
    }

    fn moves_counted(&self) -> u32 {
        self.moves().len() as u32
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::connect_four::notation;

    #[test]
    fn a_game_ends_with_a_four_in_any_direction_or_a_full_board() {
        let cases = [
            ("1212121", Some(Seat::First)),
            ("1122334", Some(Seat::First)),
            ("12233434474", Some(Seat::First)),
            ("76655454414", Some(Seat::First)),
            ("12121232", Some(Seat::Second)),
            ("121212212121343434434343565656656565777777", None),
        ];
        for (moves, winner) in cases {
            let board = notation::read(Size::STANDARD, moves).unwrap();
            assert!(board.is_over(), "{moves}");
            assert_eq!(board.winner(), winner, "{moves}");
            assert!(!board.rewound(moves.len() - 1).is_over(), "{moves}");
        }
    }

    fn winner_by_scanning(board: &Board) -> Option<Seat> {
        let disc = |x: i8, y: i8| {
            let column = Column(u8::try_from(x).ok()?);
            let row = u8::try_from(y).ok()?;
            board.disc(Slot { column, row })
        };
        for x in 0..board.size().width() as i8 {
            for y in 0..board.size().height() as i8 {
                for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                    let is_four = (1..4).all(|n| disc(x + n * dx, y + n * dy) == disc(x, y));
                    if is_four && disc(x, y).is_some() {
                        return disc(x, y);
                    }
                }
            }
        }
        None
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_win_is_four_in_a_line_even_in_the_last_slot(
            width in 4u8..8, height in 4u8..8, drops in prop::collection::vec(0u8..8, 150),
        ) {
            let mut board = Board::new(Size::new(width, height).unwrap());
            for column in drops {
                let before = board.notation();
                if board.drop_disc(Column(column)).is_err() {
                    prop_assert_eq!(board.notation(), before);
                }
                prop_assert_eq!(board.winner(), winner_by_scanning(&board));
            }
        }
    }
}

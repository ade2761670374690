//! The grid, its discs and the four-in-a-row rule.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::model::position::Seat;

pub const SIDES: RangeInclusive<u8> = 4..=10;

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

    pub fn columns(self) -> impl Iterator<Item = Column> {
        (0..self.width).map(Column)
    }

    pub fn centre_first(self) -> Vec<Column> {
        let mut columns: Vec<_> = self.columns().collect();
        columns.sort_by_key(|column| (2 * column.0 + 1).abs_diff(self.width));
        columns
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Counted from 0 at the left. People count from 1, and write the tenth as `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(pub u8);

impl Column {
    pub fn from_digit(digit: u8) -> Self {
        Self((digit + 9) % 10)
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

/// Who plays the move with this index.
pub fn seat_of_move(index: usize) -> Seat {
    Seat::BOTH[index % 2]
}

/// A slot: its column, and its row from 0 at the bottom.
pub type Slot = (Column, u8);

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
        seat_of_move(self.moves.len())
    }

    pub fn disc(&self, (column, row): Slot) -> Option<Seat> {
        self.stacks
            .get(usize::from(column.0))?
            .get(usize::from(row))
            .copied()
    }

    /// How many discs are in the column.
    pub fn filled(&self, column: Column) -> u8 {
        self.stacks
            .get(usize::from(column.0))
            .map_or(0, |stack| stack.len() as u8)
    }

    pub fn last_slot(&self) -> Option<Slot> {
        self.moves
            .last()
            .map(|&column| (column, self.filled(column) - 1))
    }

    pub fn winning_slots(&self) -> &[Slot] {
        &self.winning
    }

    pub fn winner(&self) -> Option<Seat> {
        self.disc(*self.winning.first()?)
    }

    pub fn is_over(&self) -> bool {
        !self.winning.is_empty() || self.moves.len() == self.size.area()
    }

    pub fn open_columns(&self) -> Vec<Column> {
        self.size
            .columns()
            .filter(|&column| self.check(column).is_ok())
            .collect()
    }

    /// Each legal column with the board that it leads to.
    pub fn children(&self) -> impl Iterator<Item = (Column, Self)> {
        self.size
            .columns()
            .filter_map(|column| Some((column, self.with(column).ok()?)))
    }

    pub fn with(&self, column: Column) -> Result<Self, BadDrop> {
        let mut board = self.clone();
        board.drop_disc(column)?;
        Ok(board)
    }

    /// The board as it was after `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut board = Self::new(self.size);
        self.moves
            .iter()
            .take(count)
            .for_each(|&column| board.place(column));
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
        } else if column.0 >= self.size.width {
            Err(BadDrop::Missing(column))
        } else if self.filled(column) == self.size.height {
            Err(BadDrop::Full(column))
        } else {
            Ok(())
        }
    }

    fn place(&mut self, column: Column) {
        let (side, slot) = (self.to_move(), (column, self.filled(column)));
        self.stacks[usize::from(column.0)].push(side);
        self.moves.push(column);
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line: Vec<_> = self
                .run(slot, side, dx, dy)
                .chain(self.run(slot, side, -dx, -dy))
                .collect();
            if line.len() >= 3 {
                self.winning.extend(line);
            }
        }
        if !self.winning.is_empty() {
            self.winning.push(slot);
        }
    }

    /// The unbroken discs of `side` that lead away from `from`.
    fn run(&self, from: Slot, side: Seat, dx: i8, dy: i8) -> impl Iterator<Item = Slot> {
        let step = move |&(column, row): &Slot| {
            Some((
                Column(column.0.checked_add_signed(dx)?),
                row.checked_add_signed(dy)?,
            ))
        };
        std::iter::successors(step(&from), step)
            .take_while(move |&slot| self.disc(slot) == Some(side))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::notation;
    use super::*;

    #[test]
    fn endings() {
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
        let disc = |x: i8, y: i8| board.disc((Column(x as u8), y as u8));
        let starts = (0..10).flat_map(|x| (0..10).map(move |y| (x, y)));
        starts.into_iter().find_map(|(x, y)| {
            let four =
                |(dx, dy): (i8, i8)| (1..4).all(|n| disc(x + n * dx, y + n * dy) == disc(x, y));
            disc(x, y).filter(|_| [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(four))
        })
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

//! MBF: width, height, a big-endian 16-bit mine count, and then `x y` for each mine.

use itertools::Itertools;

use super::list::{Boards, grid_of};
use crate::games::minesweeper::grid::Point;
use crate::games::minesweeper::layout::Layout;
use crate::model::message::{Message, msg};

const HEADER_BYTES: usize = 4;
const MINE_BYTES: usize = 2;
/// So many distinct mines on the board are no accident.
const CONVINCING_MINES: usize = 16;

struct Header {
    width: u8,
    height: u8,
    mines: usize,
}

impl Header {
    fn of(bytes: &[u8]) -> Option<Self> {
        let &[width, height, high, low] = bytes.first_chunk()?;
        Some(Self {
            width,
            height,
            mines: u16::from_be_bytes([high, low]).into(),
        })
    }

    /// The length of the whole board, in bytes.
    fn length(&self) -> usize {
        HEADER_BYTES + MINE_BYTES * self.mines
    }
}

/// One board, or several end to end.
pub fn read(mut bytes: &[u8]) -> Result<Boards, Message> {
    let mut boards = Boards::default();
    loop {
        let header = Header::of(bytes).ok_or(msg!("ms-unknown-format"))?;
        let (board, rest) = bytes.split_at(header.length().min(bytes.len()));
        let is_cut_short = board.len() < header.length();
        let has_stray_bytes = (1..HEADER_BYTES).contains(&rest.len());
        if is_cut_short || has_stray_bytes {
            return Err(msg!(
                "ms-mbf-length",
                mines = header.mines,
                expected = header.length(),
                found = bytes.len()
            ));
        }
        boards.add(layout(&header, points(board)))?;
        if rest.is_empty() {
            return Ok(boards);
        }
        bytes = rest;
    }
}

fn points(board: &[u8]) -> &[[u8; MINE_BYTES]] {
    let (points, _half_a_point) = board[HEADER_BYTES..].as_chunks();
    points
}

fn layout(header: &Header, points: &[[u8; MINE_BYTES]]) -> Result<Layout, Message> {
    let grid = grid_of(header.width.into(), header.height.into(), header.mines)?;
    let mut layout = Layout::new(grid, []);
    for &[x, y] in points {
        let cell = grid.checked_cell(x.into(), y.into())?;
        if layout.is_mine(cell) {
            return Err(msg!("ms-mine-twice", x = x, y = y));
        }
        layout.toggle(cell);
    }
    Ok(layout)
}

/// Whether bytes that [`read`] refuses were meant as MBF. The format has no signature, so the
/// evidence is the exact length, two sound boards in a row, or too many distinct mines on the board
/// to be chance.
pub fn is_meant(bytes: &[u8]) -> bool {
    let Some(header) = Header::of(bytes).filter(|header| header.mines > 0) else {
        return false;
    };
    if bytes.len() == header.length() || after_a_board(bytes).and_then(after_a_board).is_some() {
        return true;
    }
    let points = points(&bytes[..header.length().min(bytes.len())]);
    let has_many = points.len() >= CONVINCING_MINES;
    let is_nearly_right = 2 * points.len() >= header.mines && bytes.len() < 2 * header.length();
    (has_many || is_nearly_right) && layout(&header, points).is_ok()
}

/// What follows the first board, if that is whole and sound.
fn after_a_board(bytes: &[u8]) -> Option<&[u8]> {
    let header = Header::of(bytes)?;
    let (board, rest) = bytes.split_at_checked(header.length())?;
    layout(&header, points(board)).is_ok().then_some(rest)
}

/// Reads MBF boards that are written in hex. It gives `None` if the text is not hex, or what it spells
/// was not meant as MBF.
pub fn read_hex(text: &str) -> Option<Result<Boards, Message>> {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let digits: Vec<u8> = symbols
        .map(|symbol| Some(symbol.to_digit(16)? as u8))
        .collect::<Option<_>>()?;
    let bytes = digits
        .iter()
        .tuples()
        .map(|(high, low)| high * 16 + low)
        .collect_vec();
    let boards = if digits.len().is_multiple_of(2) {
        read(&bytes)
    } else {
        Err(msg!("ms-odd-hex"))
    };
    (boards.is_ok() || is_meant(&bytes)).then_some(boards)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.grid.width, layout.grid.height];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    for cell in layout.grid.cells().filter(|&cell| layout.is_mine(cell)) {
        let Point { x, y } = layout.grid.point(cell);
        bytes.extend([x, y]);
    }
    bytes
}

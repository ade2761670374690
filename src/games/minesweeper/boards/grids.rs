//! Rows of `*` and `.`, as `generate` prints them: plain, or in JSON.

use itertools::Itertools;
use serde::Deserialize;

use super::list::{Boards, grid_of};
use crate::games::minesweeper::grid::{Point, SIDES};
use crate::games::minesweeper::layout::Layout;
use crate::model::message::{Message, excerpt, msg};

/// A mine, a safe cell, and a safe cell as RAWVF writes it.
const CELLS: [char; 3] = ['*', '.', '0'];

pub fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Layout, Message> {
    let mut mines = Vec::new();
    let mut width = 0;
    let mut height = 0;
    for (y, row) in rows.enumerate() {
        if let Some(symbol) = row.chars().find(|symbol| !CELLS.contains(symbol)) {
            return Err(msg!(
                "ms-bad-symbol",
                row = y + 1,
                symbol = symbol.escape_debug().to_string(),
                allowed = "* ."
            ));
        }
        if y > 0 && row.len() != width {
            return Err(msg!(
                "ms-row-length",
                row = y + 1,
                found = row.len(),
                width = width
            ));
        }
        width = row.len();
        height = y + 1;
        // A larger board is refused below, and its mines would only take up memory.
        if width.max(height) <= usize::from(*SIDES.end()) {
            for (x, _) in row.match_indices('*') {
                mines.push(Point {
                    x: x as u8,
                    y: y as u8,
                });
            }
        }
    }
    let grid = grid_of(width, height, mines.len())?;
    let cells = mines.into_iter().map(|point| grid.nearest(point));
    Ok(Layout::new(grid, cells))
}

/// Whether a trimmed line is neither blank nor a comment.
fn is_row(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| is_row(line))
}

/// Whether the first row is mostly cells, so that a slip in it is worth pointing out.
pub fn is_meant(text: &str) -> bool {
    let is_mostly_cells = |row: &str| 2 * row.matches(CELLS).count() >= row.chars().count();
    rows(text).next().is_some_and(is_mostly_cells) && text.contains(['*', '.'])
}

/// The stretches of `text` that have rows, between the lines that divide it.
fn parts(text: &str, divides: fn(&str) -> bool) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    let all = std::iter::from_fn(move || {
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next()?;
        let later: usize = lines
            .take_while(|line| !divides(line.trim()))
            .map(str::len)
            .sum();
        let (part, after) = rest.split_at(first.len() + later);
        rest = after;
        Some(part)
    });
    all.filter(|part| rows(part).next().is_some())
}

/// `# start` always begins a board. A blank line or another comment does so only where all that it
/// divides are boards by themselves, since rows may be double-spaced.
pub fn read(text: &str) -> Result<Boards, Message> {
    let mut boards = Boards::default();
    for section in parts(text, |line| line.starts_with("# start")) {
        let blocks = parts(section, |line| !is_row(line));
        // More blocks than a board has rows cannot be one board, whatever follows them.
        let mut telling = blocks.clone().take(usize::from(*SIDES.end()) + 1);
        let is_divided =
            blocks.clone().nth(1).is_some() && telling.all(|block| from_rows(rows(block)).is_ok());
        if is_divided {
            for block in blocks {
                boards.add(from_rows(rows(block)))?;
            }
            boards.could_be_fewer |= rows(section).map(str::len).all_equal();
        } else {
            boards.add(from_rows(rows(section)))?;
        }
    }
    Ok(boards)
}

/// A board as `generate --json` prints it.
#[derive(Deserialize)]
struct Printed {
    rows: Vec<String>,
}

/// Reads the boards that `generate --json` prints. It gives `None` if the text does not begin with an
/// object that has `rows`, whole or damaged.
pub fn read_json(text: &str) -> Option<Result<Boards, Message>> {
    let mut objects = serde_json::Deserializer::from_str(text)
        .into_iter()
        .peekable();
    let is_meant = match objects.peek()? {
        Ok(_) => true,
        Err(error) if error.is_data() => false,
        Err(_) => text.trim_start().starts_with('{') && text.contains("\"rows\""),
    };
    is_meant.then(|| read_objects(objects))
}

fn read_objects(
    objects: impl Iterator<Item = serde_json::Result<Printed>>,
) -> Result<Boards, Message> {
    let damaged =
        |error: serde_json::Error| msg!("ms-bad-json", detail = excerpt(&error.to_string()));
    let mut boards = Boards::default();
    for object in objects {
        let printed = object.map_err(damaged)?;
        boards.add(from_rows(printed.rows.iter().map(String::as_str)))?;
    }
    Ok(boards)
}

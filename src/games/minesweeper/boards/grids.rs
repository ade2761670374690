//! Rows of `*` and `.`, as `generate` prints them: plain, or in JSON.

use itertools::Itertools;
use serde::Deserialize;

use super::super::layout::Layout;
use super::super::settings::checked_grid;
use super::Boards;
use crate::model::message::{Message, excerpt, msg};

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
        if width.max(height) <= usize::from(u8::MAX) {
            mines.extend(row.match_indices('*').map(|(x, _)| (x as i32, y as i32)));
        }
    }
    let grid = checked_grid(width, height, mines.len())?;
    Ok(Layout::new(
        grid,
        mines.into_iter().map(|(x, y)| grid.clamp(x, y)),
    ))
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
    rows(text)
        .next()
        .is_some_and(|row| 2 * row.matches(CELLS).count() >= row.chars().count())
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
        let part;
        (part, rest) = rest.split_at(first.len() + later);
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
        let is_divided = blocks.clone().nth(1).is_some()
            && blocks.clone().all(|block| from_rows(rows(block)).is_ok());
        if is_divided {
            boards.could_be_fewer |= rows(section).map(str::len).all_equal();
            blocks
                .into_iter()
                .try_for_each(|block| boards.add(from_rows(rows(block))))?;
        } else {
            boards.add(from_rows(rows(section)))?;
        }
    }
    Ok(boards)
}

/// `None` if the text does not begin with an object that has `rows`, whole or damaged.
pub fn read_json(text: &str) -> Option<Result<Boards, Message>> {
    #[derive(Deserialize)]
    struct Printed {
        rows: Vec<String>,
    }
    let mut objects = serde_json::Deserializer::from_str(text)
        .into_iter::<Printed>()
        .peekable();
    if let Err(error) = objects.peek()? {
        let is_damaged =
            !error.is_data() && text.trim_start().starts_with('{') && text.contains("\"rows\"");
        if !is_damaged {
            return None;
        }
    }
    let mut boards = Boards::default();
    let added = objects.try_for_each(|object| {
        let printed =
            object.map_err(|error| msg!("ms-bad-json", detail = excerpt(&error.to_string())))?;
        boards.add(from_rows(printed.rows.iter().map(String::as_str)))
    });
    Some(added.map(|()| boards))
}

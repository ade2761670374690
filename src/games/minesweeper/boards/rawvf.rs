//! RAWVF: a replay as text, of which only the header and the rows under `Board:` matter here.

use super::grids::from_rows;
use super::list::Boards;
use crate::games::minesweeper::layout::Layout;
use crate::model::message::{Message, excerpt, msg};

fn opens_board(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("board:")
}

pub fn is_meant(text: &str) -> bool {
    text.lines().any(opens_board)
}

/// The board of each replay in the text.
pub fn read(text: &str) -> Result<Boards, Message> {
    let is_row = |line: &&str| line.chars().all(|symbol| symbol == '*' || symbol == '0');
    let mut boards = Boards::default();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    // A second reader stays one board behind, at the fields that come before it.
    let mut header = lines.clone();
    while lines.any(opens_board) {
        let layout = from_rows(lines.clone().take_while(is_row));
        let fields = header.by_ref().take_while(|line| !opens_board(line));
        boards.add(layout.and_then(|layout| check_header(fields, layout)))?;
    }
    Ok(boards)
}

/// The layout, if it has the size and the mines that the header states.
fn check_header<'a>(
    lines: impl Iterator<Item = &'a str>,
    layout: Layout,
) -> Result<Layout, Message> {
    for (key, stated) in lines.filter_map(|line| line.split_once(':')) {
        let key = key.trim().to_ascii_lowercase();
        let found = match key.as_str() {
            "width" => layout.grid.width.into(),
            "height" => layout.grid.height.into(),
            "mines" => layout.mines(),
            _ => continue,
        };
        if stated.trim().parse() != Ok(found) {
            return Err(msg!(
                "ms-header-differs",
                key = key,
                stated = excerpt(stated.trim()),
                found = found
            ));
        }
    }
    Ok(layout)
}

//! `.mine` files: what a player sees of a game. Each diagram in one is a header such as `3x2x1`,
//! for width, height and mines, and then a row of symbols for each row of the board.

use super::engine::Logic;
use super::grid::Point;
use super::settings::checked_grid;
use crate::model::message::{Message, excerpt, msg};

/// Hidden, flagged, and the two ways in which a mine is shown after a loss. None of them proves
/// anything.
const HIDDEN: [char; 4] = ['H', 'F', '?', 'M'];
/// An open cell shows 0 to 8, which are the digits of this base.
const NUMBER_RADIX: u32 = 9;

/// One board of the file.
pub struct Diagram {
    /// The line of its header, from 1.
    pub line: usize,
    pub logic: Logic,
}

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub problem: Message,
}

struct TextLine<'a> {
    number: usize,
    text: &'a str,
}

impl TextLine<'_> {
    fn fault(&self, problem: Message) -> Fault {
        let line = self.number;
        Fault { line, problem }
    }
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Diagram, Fault>> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .map(|(number, text)| TextLine { number, text })
        .filter(|line| !line.text.is_empty());
    std::iter::from_fn(move || {
        let header = lines.next()?;
        Some(read_diagram(&header, &mut lines))
    })
}

fn read_diagram<'a>(
    header: &TextLine,
    rows: &mut impl Iterator<Item = TextLine<'a>>,
) -> Result<Diagram, Fault> {
    let mut logic = read_header(header.text).map_err(|problem| header.fault(problem))?;
    let height = logic.grid.height;
    for y in 0..height {
        let Some(row) = rows.next() else {
            return Err(header.fault(msg!("ms-rows-missing", found = y, height = height)));
        };
        read_row(&mut logic, y, row.text).map_err(|problem| row.fault(problem))?;
    }
    let line = header.number;
    Ok(Diagram { line, logic })
}

/// A position that has no header.
pub fn read_rows(rows: &[String], mines: usize) -> Result<Logic, Message> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let grid = checked_grid(width, rows.len(), mines)?;
    let mut logic = Logic::new(grid, mines);
    for (y, row) in (0..grid.height).zip(rows) {
        read_row(&mut logic, y, row)?;
    }
    Ok(logic)
}

/// A board of the size that the header gives, with nothing open.
fn read_header(header: &str) -> Result<Logic, Message> {
    let numbers: Option<Vec<usize>> = header
        .splitn(3, ['x', 'X'])
        .map(|number| Some(number.trim().parse::<u32>().ok()? as usize))
        .collect();
    let Some(&[width, height, mines]) = numbers.as_deref() else {
        return Err(msg!("ms-bad-header", text = excerpt(header)));
    };
    let grid = checked_grid(width, height, mines)?;
    Ok(Logic::new(grid, mines))
}

fn read_row(logic: &mut Logic, y: u8, text: &str) -> Result<(), Message> {
    let row = y + 1;
    let width = logic.grid.width;
    let found = text.chars().count();
    if found != usize::from(width) {
        return Err(msg!(
            "ms-row-length",
            row = row,
            found = found,
            width = width
        ));
    }
    for (x, symbol) in (0..width).zip(text.chars()) {
        if let Some(number) = symbol.to_digit(NUMBER_RADIX) {
            logic.reveal(logic.grid.nearest(Point { x, y }), number as u8);
        } else if !HIDDEN.contains(&symbol.to_ascii_uppercase()) {
            let symbol = symbol.escape_debug().to_string();
            return Err(msg!(
                "ms-bad-symbol",
                row = row,
                symbol = symbol,
                allowed = "0-8 H F ? M"
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::minesweeper::engine::Odds;
    use crate::support::stop::Stop;
    use crate::testing::{mangled, say};

    #[test]
    fn diagrams_follow_each_other_and_errors_have_lines() {
        let mut diagrams = read("2X2x1\n1h \nfH\n\n2x2x1\n1H\nH9\n");
        assert_eq!(diagrams.next().unwrap().unwrap().logic.unknown_count(), 3);
        let fault = diagrams.next().unwrap().err().unwrap();
        assert_eq!(fault.line, 7);
        assert!(say(fault.problem).contains("\"9\""));
    }

    #[test]
    fn a_mine_shown_after_a_loss_counts_as_hidden() {
        let diagram = read("2x2x2\n2?\nMm").next().unwrap().unwrap();
        assert_eq!(diagram.logic.unknown_count(), 3);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn a_mangled_diagram_is_refused_or_has_chances_that_add_up(
            bytes in mangled("4x3x3\n1HHH\nH2?F\nHM1H\n"),
        ) {
            let text = String::from_utf8_lossy(&bytes);
            if let Some(Ok(Diagram { mut logic, .. })) = read(&text).next()
                && let Some(mines) = logic.mines_left()
                && let Some(odds) = Odds::deduce(&mut logic, &Stop::never())
            {
                let map = odds.map(&logic);
                let total: f64 = logic.grid.cells().filter_map(|cell| map[cell]).sum();
                prop_assert!((total - mines as f64).abs() < 1e-9);
            }
        }
    }
}

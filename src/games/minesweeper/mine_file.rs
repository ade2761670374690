//! `.mine` files: what a player sees of a game.

use super::engine::Logic;
use super::settings::checked_grid;
use crate::model::message::{Message, excerpt, msg};

/// Hidden, flagged, and the two ways in which a mine is shown after a loss. None of them proves anything.
const HIDDEN: [char; 4] = ['H', 'F', '?', 'M'];

pub struct Position {
    /// The line of its header, from 1.
    pub line: usize,
    pub logic: Logic,
}

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub problem: Message,
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Position, Fault>> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    std::iter::from_fn(move || {
        let (start, header) = lines.next()?;
        Some(position(start, header, &mut lines))
    })
}

fn position<'a>(
    start: usize,
    header: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Position, Fault> {
    let in_header = |problem| Fault {
        line: start,
        problem,
    };
    let mut logic = read_header(header).map_err(in_header)?;
    let height = logic.grid.height;
    for y in 0..height {
        let (line, row) = lines
            .next()
            .ok_or_else(|| in_header(msg!("ms-rows-missing", found = y, height = height)))?;
        read_row(&mut logic, y, row).map_err(|problem| Fault { line, problem })?;
    }
    Ok(Position { line: start, logic })
}

/// A board of the size that the header gives, with nothing open.
fn read_header(header: &str) -> Result<Logic, Message> {
    let numbers: Option<Vec<u32>> = header
        .splitn(3, ['x', 'X'])
        .map(|number| number.trim().parse().ok())
        .collect();
    let Some(&[width, height, mines]) = numbers.as_deref() else {
        return Err(msg!("ms-bad-header", text = excerpt(header)));
    };
    Ok(Logic::new(
        checked_grid(width as usize, height as usize, mines as usize)?,
        mines as usize,
    ))
}

fn read_row(logic: &mut Logic, y: u8, row: &str) -> Result<(), Message> {
    let grid = logic.grid;
    let length = row.chars().count();
    if length != usize::from(grid.width) {
        return Err(msg!(
            "ms-row-length",
            row = y + 1,
            found = length,
            width = grid.width
        ));
    }
    for (x, symbol) in (0..).zip(row.chars()) {
        if let Some(number) = symbol.to_digit(9) {
            logic.reveal(grid.clamp(x, y.into()), number as u8);
        } else if !HIDDEN.contains(&symbol.to_ascii_uppercase()) {
            let symbol = symbol.escape_debug().to_string();
            return Err(msg!(
                "ms-bad-symbol",
                row = y + 1,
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

    use super::super::engine::Odds;
    use super::*;
    use crate::testing::{mangled, say};

    #[test]
    fn positions_follow_each_other_and_errors_have_lines() {
        let mut positions = read("2X2x1\n1h \nfH\n\n2x2x1\n1H\nH9\n");
        assert_eq!(positions.next().unwrap().unwrap().logic.unknown_count(), 3);
        let fault = positions.next().unwrap().err().unwrap();
        assert_eq!(
            (fault.line, say(fault.problem).contains("\"9\"")),
            (7, true)
        );
    }

    #[test]
    fn a_mine_shown_after_a_loss_counts_as_hidden() {
        assert_eq!(
            read("2x2x2\n2?\nMm")
                .next()
                .unwrap()
                .unwrap()
                .logic
                .unknown_count(),
            3
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn a_mangled_position_is_refused_or_has_chances_that_add_up(bytes in mangled("4x3x3\n1HHH\nH2?F\nHM1H\n")) {
            if let Some(Ok(Position { mut logic, .. })) = read(&String::from_utf8_lossy(&bytes)).next()
                && let Some(mines) = logic.mines_left()
                && let Some(odds) = Odds::deduce(&mut logic, &crate::support::stop::Stop::never())
            {
                let map = odds.map(&logic);
                prop_assert!((logic.grid.cells().filter_map(|cell| map[cell]).sum::<f64>() - mines as f64).abs() < 1e-9);
            }
        }
    }
}

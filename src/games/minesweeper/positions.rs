//! `.mine` files: what a player sees of a game.

use super::engine::Logic;
use super::settings::checked_grid;
use crate::message::{Message, excerpt, msg};

/// Each position with the line on which it starts, or a problem with the line that has it.
pub fn read(text: &str) -> impl Iterator<Item = Result<(usize, Logic), (usize, Message)>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|line| !line.1.is_empty());
    std::iter::from_fn(move || {
        let (start, header) = lines.next()?;
        Some(position(start, header, &mut lines).map(|logic| (start, logic)))
    })
}

fn position<'a>(
    start: usize,
    header: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Logic, (usize, Message)> {
    let numbers: Option<Vec<u32>> = header.splitn(3, ['x', 'X']).map(|number| number.trim().parse().ok()).collect();
    let Some(&[width, height, mines]) = numbers.as_deref() else {
        return Err((start, msg!("ms-bad-header", text = excerpt(header))));
    };
    let grid = checked_grid(width as usize, height as usize, mines as usize).map_err(|problem| (start, problem))?;
    let mut logic = Logic::new(grid, mines as usize);
    for (y, cells) in grid.rows().enumerate() {
        let (line, row) = lines.next().ok_or_else(|| (start, msg!("ms-rows-missing", found = y, height = height)))?;
        if row.chars().count() != width as usize {
            return Err((line, msg!("ms-row-length", row = y + 1, found = row.chars().count(), width = width)));
        }
        for (cell, symbol) in cells.zip(row.chars()) {
            match symbol {
                '0'..='8' => logic.reveal(cell, symbol as u8 - b'0'),
                'H' | 'h' | 'F' | 'f' => {}
                _ => {
                    return Err((
                        line,
                        msg!(
                            "ms-bad-symbol",
                            row = y + 1,
                            symbol = symbol.escape_debug().to_string(),
                            allowed = "0-8 H F"
                        ),
                    ));
                }
            }
        }
    }
    Ok(logic)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::engine::Odds;
    use super::*;
    use crate::testing::{mangled, say};

    #[test]
    fn positions_follow_each_other_and_errors_have_lines() {
        let mut positions = read("2X2x1\n1h \nfH\n\n2x2x1\n1H\nH?\n");
        assert_eq!(positions.next().unwrap().unwrap().1.unknown_count(), 3);
        let (line, problem) = positions.next().unwrap().err().unwrap();
        assert_eq!((line, say(problem).contains("\"?\"")), (7, true));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn a_mangled_position_is_refused_or_has_chances_that_add_up(bytes in mangled("4x3x3\n1HHH\nH2HF\nHH1H\n")) {
            if let Some(Ok((_, mut logic))) = read(&String::from_utf8_lossy(&bytes)).next()
                && let Some(mines) = logic.mines_left()
                && let Some(odds) = Odds::deduce(&mut logic)
            {
                let map = odds.map(&logic);
                prop_assert!((logic.grid.cells().filter_map(|cell| map[cell]).sum::<f64>() - mines as f64).abs() < 1e-9);
            }
        }
    }
}

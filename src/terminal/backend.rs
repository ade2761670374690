//! Sends ratatui's changed cells to the terminal.
//!
//! The stock backend writes the basic sixteen colours in the 256-colour form, which the terminals
//! that need them do not know. It also writes on a frame that changed nothing, and prints to a
//! dead stderr when dropped after a hang-up. This one writes a frame in one piece, or not at all.

use std::fmt::Write as _;
use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::pen::Pen;
use crate::ui::canvas::width;

/// For a container or a serial line, which may not know its size.
const USUAL_SIZE: Size = Size::new(80, 24);

/// No screen is this large, and a buffer for a size that is claimed could exhaust memory.
const LONGEST_SIDE: u16 = 1000;

const RESET_AND_CLEAR: &str = "\x1b[0m\x1b[2J";

#[derive(Default)]
pub struct AnsiBackend {
    /// What the next flush sends.
    pending: String,
}

impl Backend for AnsiBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        // Neither is known at the start of a frame.
        let mut cursor: Option<Position> = None;
        let mut pen: Option<Pen> = None;
        for (x, y, cell) in cells {
            // The second half of a wide character must not be written over.
            if cursor.is_some_and(|cursor| cursor.y == y && x < cursor.x) {
                continue;
            }
            if cursor != Some(Position::new(x, y)) {
                let _ = write!(self.pending, "\x1b[{};{}H", y + 1, x + 1);
            }
            pen = Some(Pen::change(pen, cell, &mut self.pending));
            self.pending.push_str(cell.symbol());
            let next_x = x.saturating_add(width(cell.symbol()));
            cursor = Some(Position::new(next_x, y));
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut terminal = io::stdout().lock();
        terminal.write_all(std::mem::take(&mut self.pending).as_bytes())?;
        terminal.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        self.pending.push_str(RESET_AND_CLEAR);
        Ok(())
    }

    /// A full-screen terminal is only ever cleared whole.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        let (columns, rows) = crossterm::terminal::size()?;
        if columns == 0 || rows == 0 {
            return Ok(USUAL_SIZE);
        }
        Ok(Size::new(columns.min(LONGEST_SIDE), rows.min(LONGEST_SIDE)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size()?,
            pixels: Size::ZERO,
        })
    }

    // The guard keeps the cursor hidden, and each run of cells says where it goes.

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::style::{Color, Modifier};

    use super::*;

    const COLOURS: &[Color] = &[
        Color::Reset,
        Color::Indexed(1),
        Color::Indexed(11),
        Color::Indexed(200),
        Color::Rgb(1, 2, 3),
    ];
    const MODIFIERS: &[Modifier] = &[Modifier::empty(), Modifier::BOLD, Modifier::REVERSED];

    prop_compose! {
        fn any_cell()(
            symbol in select(&[" ", "x"][..]),
            foreground in select(COLOURS),
            background in select(COLOURS),
            modifier in select(MODIFIERS),
        ) -> Cell {
            let mut cell = Cell::new(symbol);
            cell.fg = foreground;
            cell.bg = background;
            cell.modifier = modifier;
            cell
        }
    }

    fn as_shown(colour: Color) -> vt100::Color {
        match colour {
            Color::Indexed(index) => vt100::Color::Idx(index),
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            _ => vt100::Color::Default,
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_terminal_ends_up_with_every_style_that_can_be_seen(
            row in prop::collection::vec(any_cell(), 12),
        ) {
            let mut backend = AnsiBackend::default();
            backend.draw((0..).zip(&row).map(|(x, cell)| (x, 0, cell))).unwrap();
            let mut terminal = vt100::Parser::default();
            terminal.process(backend.pending.as_bytes());

            for (x, cell) in (0..).zip(&row) {
                let shown = terminal.screen().cell(0, x).unwrap();
                prop_assert_eq!(shown.bgcolor(), as_shown(cell.bg));
                prop_assert_eq!(shown.bold(), cell.modifier == Modifier::BOLD);
                prop_assert_eq!(shown.inverse(), cell.modifier == Modifier::REVERSED);
                if cell.symbol() != " " || shown.inverse() {
                    prop_assert_eq!(shown.fgcolor(), as_shown(cell.fg));
                }
            }
        }
    }
}

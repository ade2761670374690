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
use ratatui::style::{Color, Modifier};

use crate::ui::canvas::width;

const MODIFIERS: [(Modifier, &str); 4] =
    [(Modifier::BOLD, ";1"), (Modifier::DIM, ";2"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")];

#[derive(Default)]
pub struct Ansi {
    pending: String,
}

impl Ansi {
    /// `base` is 30 for the foreground and 40 for the background.
    fn colour(&mut self, colour: Color, base: u8) {
        let _ = match colour {
            Color::Indexed(index @ ..8) => write!(self.pending, ";{}", base + index),
            Color::Indexed(index @ ..16) => write!(self.pending, ";{}", base + 52 + index),
            Color::Indexed(index) => write!(self.pending, ";{};5;{index}", base + 8),
            Color::Rgb(red, green, blue) => write!(self.pending, ";{};2;{red};{green};{blue}", base + 8),
            _ => Ok(()),
        };
    }
}

impl Backend for Ansi {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let (mut next, mut style) = (None, None);
        for (x, y, cell) in cells {
            // The second half of a wide character must not be written over.
            if next.is_some_and(|(after, row)| row == y && x < after) {
                continue;
            }
            if next != Some((x, y)) {
                let _ = write!(self.pending, "\x1b[{};{}H", y + 1, x + 1);
            }
            if style.replace((cell.fg, cell.bg, cell.modifier)) != style {
                self.pending.push_str("\x1b[0");
                self.pending
                    .extend(MODIFIERS.iter().filter(|known| cell.modifier.contains(known.0)).map(|known| known.1));
                self.colour(cell.fg, 30);
                self.colour(cell.bg, 40);
                self.pending.push('m');
            }
            self.pending.push_str(cell.symbol());
            next = Some((x.saturating_add(width(cell.symbol())), y));
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut terminal = io::stdout().lock();
        terminal.write_all(std::mem::take(&mut self.pending).as_bytes())?;
        terminal.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        self.pending.push_str("\x1b[0m\x1b[2J");
        Ok(())
    }

    /// A full-screen terminal is only ever cleared whole.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        // No screen is this large, and a buffer for a size that is claimed could exhaust memory.
        const LARGEST: u16 = 1000;
        crossterm::terminal::size().map(|(columns, rows)| Size::new(columns.min(LARGEST), rows.min(LARGEST)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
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

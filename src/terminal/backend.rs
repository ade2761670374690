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

const MODIFIERS: [(Modifier, &str); 4] = [
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::REVERSED, "7;"),
];

#[derive(Default)]
pub struct Ansi {
    pending: String,
}

/// The ink, paper and modifiers that the terminal is writing with.
type Pen = (Color, Color, Modifier);

impl Ansi {
    /// Sends only what differs from the pen, which halves the bytes of a checkered board.
    fn restyle(&mut self, pen: &mut Option<Pen>, cell: &Cell) {
        let kept = pen.filter(|pen| pen.2 == cell.modifier);
        let shows_ink = cell.symbol() != " "
            || cell
                .modifier
                .intersects(Modifier::UNDERLINED | Modifier::REVERSED);
        let (old_ink, old_paper, _) = kept.unwrap_or_default();
        let ink = if shows_ink { cell.fg } else { old_ink };
        if pen.replace((ink, cell.bg, cell.modifier)) == *pen {
            return;
        }
        self.pending.push_str("\x1b[");
        if kept.is_none() {
            self.pending.push_str("0;");
            self.pending.extend(
                MODIFIERS
                    .iter()
                    .filter(|known| cell.modifier.contains(known.0))
                    .map(|known| known.1),
            );
        }
        for (old, new, base) in [(old_ink, ink, 30), (old_paper, cell.bg, 40)] {
            let _ = match new {
                _ if new == old => Ok(()),
                Color::Indexed(index @ ..8) => write!(self.pending, "{};", base + index),
                Color::Indexed(index @ ..16) => write!(self.pending, "{};", base + 52 + index),
                Color::Indexed(index) => write!(self.pending, "{};5;{index};", base + 8),
                Color::Rgb(red, green, blue) => {
                    write!(self.pending, "{};2;{red};{green};{blue};", base + 8)
                }
                _ => write!(self.pending, "{};", base + 9),
            };
        }
        self.pending.pop();
        self.pending.push('m');
    }
}

impl Backend for Ansi {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let (mut next, mut pen) = (None, None);
        for (x, y, cell) in cells {
            // The second half of a wide character must not be written over.
            if next.is_some_and(|(after, row)| row == y && x < after) {
                continue;
            }
            if next != Some((x, y)) {
                let _ = write!(self.pending, "\x1b[{};{}H", y + 1, x + 1);
            }
            self.restyle(&mut pen, cell);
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
        Ok(match crossterm::terminal::size()? {
            // A container or a serial line may not know its size.
            (0, _) | (_, 0) => Size::new(80, 24),
            (columns, rows) => Size::new(columns.min(LARGEST), rows.min(LARGEST)),
        })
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

    use super::*;

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(1), vt100::Color::Idx(1)),
        (Color::Indexed(11), vt100::Color::Idx(11)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_terminal_ends_up_with_every_style_that_can_be_seen(looks in prop::collection::vec((0..5usize, 0..5usize, 0..3usize, any::<bool>()), 12)) {
            let cell = |&(ink, paper, modifier, blank): &(usize, usize, usize, bool)| {
                let mut cell = Cell::new(if blank { " " } else { "x" });
                (cell.fg, cell.bg) = (COLOURS[ink].0, COLOURS[paper].0);
                cell.modifier = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED][modifier];
                cell
            };
            let (cells, mut ansi, mut terminal) = (looks.iter().map(cell).collect::<Vec<_>>(), Ansi::default(), vt100::Parser::default());
            ansi.draw((0..).zip(&cells).map(|(x, cell)| (x, 0, cell))).unwrap();
            terminal.process(ansi.pending.as_bytes());
            for (x, (ink, paper, modifier, blank)) in (0..).zip(looks) {
                let shown = terminal.screen().cell(0, x).unwrap();
                prop_assert_eq!((shown.bgcolor(), shown.bold(), shown.inverse()), (COLOURS[paper].1, modifier == 1, modifier == 2));
                prop_assert!(shown.fgcolor() == COLOURS[ink].1 || (blank && modifier != 2));
            }
        }
    }
}

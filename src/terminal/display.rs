//! The backend through which ratatui's `Terminal` draws.
//!
//! crossterm's own writes the basic sixteen colours in a form that the terminals that need them do not
//! know, and trusts every terminal to agree on the width of a cluster such as `❤️`.

use std::fmt::Write as _;
use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};

use super::pen::Pen;
use super::system;

/// For a container or a serial line, which may not know its size.
const USUAL_SIZE: Size = Size::new(80, 24);
/// No screen is this large, and a buffer for a size that is claimed could exhaust memory.
const LONGEST_SIDE: u16 = 1000;
const RESET_AND_CLEAR: &str = "\x1b[0m\x1b[2J";

pub fn size() -> io::Result<Size> {
    let (columns, rows) = system::size()?;
    if columns == 0 || rows == 0 {
        return Ok(USUAL_SIZE);
    }
    Ok(Size::new(columns.min(LONGEST_SIDE), rows.min(LONGEST_SIDE)))
}

/// It writes only when it is flushed, so that dropping it after a hang-up touches nothing.
pub struct Display<W> {
    target: W,
    /// The size of the next frame, which must be the one that the app was told.
    pub size: Size,
    /// What is still to be sent.
    pending: String,
    /// Where the terminal's cursor is, if that is known.
    cursor: Option<Position>,
}

impl<W> Display<W> {
    pub fn new(target: W) -> Self {
        Self {
            target,
            size: Size::ZERO,
            pending: String::new(),
            cursor: None,
        }
    }

    fn move_to(&mut self, position: Position) {
        if self.cursor.replace(position) != Some(position) {
            let _ = write!(self.pending, "\x1b[{};{}H", position.y + 1, position.x + 1);
        }
    }
}

impl<W: Write> Backend for Display<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let mut pen = None;
        let mut covered = (0, 0..0);
        for (x, y, cell) in cells {
            // ratatui follows `❤️` with the cell that it covers, and writing that would erase it.
            if y == covered.0 && covered.1.contains(&x) {
                continue;
            }
            self.move_to(Position::new(x, y));
            pen = Some(Pen::change(pen, cell, &mut self.pending));
            let columns = cell.cell_width();
            covered = (y, x..x.saturating_add(columns));
            let is_a_cluster = cell.symbol().chars().nth(1).is_some();
            if is_a_cluster {
                // A terminal may give it fewer columns, which must not keep what they had.
                self.pending += &" ".repeat(columns.into());
                self.cursor = None;
                self.move_to(Position::new(x, y));
            }
            self.pending += cell.symbol();
            self.cursor = (!is_a_cluster).then_some(Position::new(covered.1.end, y));
        }
        Ok(())
    }

    /// The cursor is hidden for as long as the [guard](super::guard) has the terminal.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.move_to(position.into());
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.pending += RESET_AND_CLEAR;
        self.cursor = None;
        Ok(())
    }

    /// A terminal that has the whole screen clears nothing less.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size,
            pixels: Size::ZERO,
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.target
            .write_all(std::mem::take(&mut self.pending).as_bytes())?;
        self.target.flush()
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::format::pad;
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::Terminal;
    use ratatui::buffer::Buffer;
    use ratatui::style::Style;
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

    fn row_of_twelve() -> Terminal<Display<Vec<u8>>> {
        Terminal::new(Display {
            size: Size::new(12, 1),
            ..Display::new(Vec::new())
        })
        .unwrap()
    }

    fn bytes_for(
        display: &mut Terminal<Display<Vec<u8>>>,
        draw: impl FnOnce(&mut Buffer),
    ) -> Vec<u8> {
        display.draw(|frame| draw(frame.buffer_mut())).unwrap();
        std::mem::take(&mut display.backend_mut().target)
    }

    #[test]
    fn a_name_of_clusters_loses_no_letter_and_shifts_no_border() {
        for name in ["स्त्री", "ｶﾞｸ", "Ann❤️"] {
            let (mut display, mut terminal) = (row_of_twelve(), vt100::Parser::default());
            for text in ["xxxxxxxxxxxx".into(), format!("{}|", pad(name, 8))] {
                terminal.process(&bytes_for(&mut display, |buffer| {
                    buffer.set_string(0, 0, &text, Style::new())
                }));
            }
            assert_eq!(
                terminal.screen().contents().replace(' ', ""),
                format!("{name}|")
            );
            assert_eq!(
                terminal.screen().cell(0, 8).unwrap().contents(),
                "|",
                "{name}"
            );
        }
    }

    proptest! { #![proptest_config(crate::testing::seeded(200))]

            #[test]
            fn wide_characters_can_take_the_place_of_any_others(texts in prop::collection::vec("[ab 日本]{0,5}", 4)) {
                let (mut display, mut terminal) = (row_of_twelve(), vt100::Parser::default());
    for text in texts {
    terminal.process(&bytes_for(&mut display, |buffer| buffer.set_string(0, 0, &text, Style::new())));
                    let shown = terminal.screen().contents();
                    prop_assert_eq!(shown.trim_end(), text.trim_end());
                }
            }

            #[test]
            fn a_terminal_ends_up_with_every_style_that_can_be_seen(
                before in prop::collection::vec(any_cell(), 12),
                row in prop::collection::vec(any_cell(), 12),
            ) {
                let (mut display, mut terminal) = (row_of_twelve(), vt100::Parser::default());
    for cells in [&before, &row] {
        terminal.process(&bytes_for(&mut display, |buffer| buffer.content.clone_from(cells)));
    }
    prop_assert_eq!(bytes_for(&mut display, |buffer| buffer.content.clone_from(&row)), b"");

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

//! Sends the terminal the cells in which a frame differs from the one that it shows.
//!
//! ratatui's own terminal keeps two whole buffers, and comparing them is most of the time for a key
//! in a large window. It also writes the basic sixteen colours in a form that the terminals that need
//! them do not know, and writes on a frame that changed nothing.
use std::fmt::Write as _;
use std::hash::{Hash, Hasher};
use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use rustc_hash::FxHasher;

use super::pen::Pen;
use super::system;
use crate::ui::canvas::width;

/// For a container or a serial line, which may not know its size.
const USUAL_SIZE: Size = Size::new(80, 24);
/// No screen is this large, and a buffer for a size that is claimed could exhaust memory.
const LONGEST_SIDE: u16 = 1000;
/// Stands for the hash of a cell that the second half of a wide character covers.
const COVERED: u64 = 0;
const RESET_AND_CLEAR: &str = "\x1b[0m\x1b[2J";

#[derive(Default)]
pub struct Display {
    frame: Buffer,
    /// A hash of each cell on the terminal. It is empty when that is not known.
    shown: Vec<u64>,
    /// What is still to be sent.
    pending: String,
}

pub fn size() -> io::Result<Size> {
    let (columns, rows) = system::size()?;
    if columns == 0 || rows == 0 {
        return Ok(USUAL_SIZE);
    }
    Ok(Size::new(columns.min(LONGEST_SIDE), rows.min(LONGEST_SIDE)))
}

impl Display {
    /// Makes the next frame clear the terminal, and be sent whole.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Shows what `draw` puts into a buffer of that size, in which it must set every cell.
    pub fn show(&mut self, size: Size, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.encode_frame(size, draw);
        let mut terminal = io::stdout().lock();
        terminal.write_all(std::mem::take(&mut self.pending).as_bytes())?;
        terminal.flush()
    }

    fn encode_frame(&mut self, size: Size, draw: impl FnOnce(&mut Buffer)) {
        let area = Rect::from((Position::ORIGIN, size));
        if self.frame.area != area || self.shown.is_empty() {
            self.frame.resize(area);
            self.shown = vec![COVERED; self.frame.content.len()];
            self.pending.push_str(RESET_AND_CLEAR);
        }
        draw(&mut self.frame);

        let mut writer = CellWriter {
            out: &mut self.pending,
            cursor: None,
            pen: None,
        };
        let columns = usize::from(size.width);
        let rows = self
            .frame
            .content
            .chunks(columns)
            .zip(self.shown.chunks_mut(columns));
        for (y, (cells, shown)) in (0..).zip(rows) {
            let mut x = 0;
            while let Some(cell) = cells.get(x) {
                let hash = hash_of(cell);
                let is_wide = if shown[x] == hash {
                    shown.get(x + 1) == Some(&COVERED) && width(cell.symbol()) > 1
                } else {
                    shown[x] = hash;
                    writer.write(x as u16, y, cell) > 1
                };
                if is_wide && let Some(second_half) = shown.get_mut(x + 1) {
                    *second_half = COVERED;
                }
                x += 1 + usize::from(is_wide);
            }
        }
    }
}

fn hash_of(cell: &Cell) -> u64 {
    let mut hasher = FxHasher::default();
    (cell.fg, cell.bg, cell.modifier).hash(&mut hasher);
    cell.symbol().bytes().for_each(|byte| hasher.write_u8(byte));
    hasher.finish().max(COVERED + 1)
}

/// Writes the cells of one frame. At its start, neither the cursor nor the pen is known.
struct CellWriter<'a> {
    out: &'a mut String,
    cursor: Option<Position>,
    pen: Option<Pen>,
}

impl CellWriter<'_> {
    /// Returns how many columns the cell takes.
    fn write(&mut self, x: u16, y: u16, cell: &Cell) -> u16 {
        if self.cursor != Some(Position::new(x, y)) {
            let _ = write!(self.out, "\x1b[{};{}H", y + 1, x + 1);
        }
        self.pen = Some(Pen::change(self.pen, cell, self.out));
        self.out.push_str(cell.symbol());
        let columns = width(cell.symbol());
        self.cursor = Some(Position::new(x.saturating_add(columns), y));
        columns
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
        fn wide_characters_can_take_the_place_of_any_others(texts in prop::collection::vec("[ab 日本]{0,5}", 4)) {
            let (mut display, mut terminal) = (Display::default(), vt100::Parser::default());
            for text in texts {
                display.encode_frame(Size::new(12, 1), |buffer| {
                    buffer.reset();
                    buffer.set_string(0, 0, &text, ratatui::style::Style::new());
                });
                terminal.process(std::mem::take(&mut display.pending).as_bytes());
                let shown = terminal.screen().contents();
                prop_assert_eq!(shown.trim_end(), text.trim_end());
            }
        }

        #[test]
        fn a_terminal_ends_up_with_every_style_that_can_be_seen(
            before in prop::collection::vec(any_cell(), 12),
            row in prop::collection::vec(any_cell(), 12),
        ) {
            let mut display = Display::default();
            for cells in [&before, &row] {
                display.encode_frame(Size::new(12, 1), |buffer| buffer.content.clone_from(cells));
            }
            let mut terminal = vt100::Parser::default();
            terminal.process(display.pending.as_bytes());
            display.pending.clear();
            display.encode_frame(Size::new(12, 1), |buffer| buffer.content.clone_from(&row));
            prop_assert_eq!(&display.pending, "");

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

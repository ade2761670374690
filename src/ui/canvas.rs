//! Drawing that cannot leave the buffer, and that remembers what can be clicked.

use std::time::Instant;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};
use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_width::UnicodeWidthStr;

use super::Ui;
pub use super::target::Target;
use super::theme::Role;
use crate::model::explanation::Sentence;
use crate::model::message::Message;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub ui: &'a Ui,
    pub now: Instant,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `size`, or as much of it as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// Cuts rows off the top of `area` and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect {
        height: rows.min(area.height),
        ..*area
    };
    (area.y, area.height) = (area.y + top.height, area.height - top.height);
    top
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    area.height -= rows;
    Rect {
        y: area.bottom(),
        height: rows,
        ..*area
    }
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect {
        width: columns.min(area.width),
        ..*area
    };
    (area.x, area.width) = (area.x + left.width, area.width - left.width);
    left
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    area.width -= columns;
    Rect {
        x: area.right(),
        width: columns,
        ..*area
    }
}

/// Breaks text into lines by display width, where its language allows.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options =
        textwrap::Options::new(width.max(1).into()).word_separator(WordSeparator::Custom(words));
    textwrap::wrap(text, options)
        .into_iter()
        .map(Into::into)
        .collect()
}

/// The pieces between Unicode's line breaks. textwrap can find them itself, but only through
/// ICU's crates, which take long to build. It does see to hyphens.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let breaks = unicode_linebreak::linebreaks(line).map(|(offset, _)| offset);
    let ends = breaks.filter(|&end| end == line.len() || !line[..end].ends_with('-'));
    Box::new(
        std::iter::once(0)
            .chain(ends)
            .tuple_windows()
            .map(|(start, end)| Word::from(&line[start..end])),
    )
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, ui: &'a Ui, now: Instant) -> Self {
        Self {
            buffer,
            ui,
            now,
            targets: Vec::new(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.ui.text.say(message)
    }

    pub fn style(&self, role: Role) -> Style {
        self.ui.theme.style(role)
    }

    /// The background of a role, for use as a pixel.
    pub fn paper(&self, role: Role) -> Color {
        self.style(role).bg.unwrap_or_default()
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Covers an area with one symbol.
    pub fn tile(&mut self, area: Rect, symbol: &str, role: Role) {
        let style = self.style(role);
        for position in area.intersection(self.area()).positions() {
            let cell = &mut self.buffer[position];
            cell.modifier = Modifier::empty();
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        self.tile(area, " ", role);
    }

    /// One cell as two pixels.
    pub fn pixels(&mut self, at: Position, upper: Color, lower: Color) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.modifier = Modifier::empty();
            cell.set_symbol(if upper == lower { " " } else { "▄" })
                .set_fg(lower)
                .set_bg(upper);
        }
    }

    /// Every cell of an area as the same two pixels.
    pub fn band(&mut self, area: Rect, upper: Color, lower: Color) {
        area.positions()
            .for_each(|at| self.pixels(at, upper, lower));
    }

    /// Writes on the first row of `area`, and returns the cells used. `None` keeps their style.
    pub fn text(
        &mut self,
        area: Rect,
        text: &str,
        role: impl Into<Option<Role>>,
        align: Alignment,
    ) -> Rect {
        let mut area = area.intersection(self.area());
        if area.is_empty() || text.is_empty() {
            return Rect { width: 0, ..area };
        }
        let mut style = role.into().map_or(Style::new(), |role| self.style(role));
        if style.bg.is_some() {
            style = style.remove_modifier(!style.add_modifier);
        }
        let spare = area.width.saturating_sub(width(text));
        take_left(
            &mut area,
            match align {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            },
        );
        let beneath: Vec<_> = (area.x..area.right().min(area.x + width(text)))
            .map(|x| self.buffer[(x, area.y)].style())
            .collect();
        let (end, _) = self
            .buffer
            .set_stringn(area.x, area.y, text, area.width.into(), style);
        // ratatui resets the second cell of a wide character, which shows if it is later uncovered.
        for (x, old) in (area.x..end).zip(beneath) {
            self.buffer[(x, area.y)].set_style(old.patch(style));
        }
        Rect::new(area.x, area.y, end - area.x, 1)
    }

    pub fn left(&mut self, area: Rect, text: &str, role: impl Into<Option<Role>>) -> Rect {
        self.text(area, text, role, Alignment::Left)
    }

    pub fn centre(&mut self, area: Rect, text: &str, role: impl Into<Option<Role>>) -> Rect {
        self.text(area, text, role, Alignment::Center)
    }

    pub fn right(&mut self, area: Rect, text: &str, role: impl Into<Option<Role>>) -> Rect {
        self.text(area, text, role, Alignment::Right)
    }

    /// Writes at the left of `line`, and cuts that part off it.
    pub fn run(&mut self, line: &mut Rect, text: &str, role: impl Into<Option<Role>>) -> Rect {
        self.left(take_left(line, width(text)), text, role)
    }

    /// Writes wrapped text at the top of `area`, and cuts those rows off it.
    pub fn paragraph(
        &mut self,
        area: &mut Rect,
        text: &str,
        role: impl Into<Option<Role>>,
        align: Alignment,
    ) {
        let role = role.into();
        for line in wrap(text, area.width) {
            self.text(take_top(area, 1), &line, role, align);
        }
    }

    /// Writes a sentence in its tone, centred at the top of `area`.
    pub fn sentence(&mut self, mut area: Rect, sentence: &Sentence) {
        let text = self.say(sentence.message.clone());
        self.paragraph(&mut area, &text, Role::of(sentence.tone), Alignment::Center);
    }

    /// Draws a border with a title, and returns the area inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.widget(
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(self.style(Role::Frame)),
            area,
        );
        if !title.is_empty() {
            self.left(
                area.inner(Margin::new(2, 0)),
                &format!(" {title} "),
                Role::Accent,
            );
        }
        area.inner(Margin::new(1, 1))
    }

    /// Draws a line across a row inside a frame, joined to the frame at both ends.
    pub fn rule(&mut self, row: Rect) {
        self.tile(row, "─", Role::Frame);
        self.tile(
            Rect {
                x: row.x.saturating_sub(1),
                width: 1,
                ..row
            },
            "├",
            Role::Frame,
        );
        self.tile(
            Rect {
                x: row.right(),
                width: 1,
                ..row
            },
            "┤",
            Role::Frame,
        );
    }

    pub fn widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Swaps each line, block and arrow for an ASCII character. Words keep their script.
    pub fn reduce_to_ascii(&mut self) {
        for cell in &mut self.buffer.content {
            let plain = match cell.symbol().chars().next().unwrap_or(' ') {
                '─' => '-',
                '│' => '|',
                '╭' | '╮' | '╰' | '╯' | '├' | '┤' => '+',
                '←' | '◀' | '‹' => '<',
                '→' | '▶' | '›' => '>',
                '↑' | '▲' => '^',
                '↓' | '▼' => 'v',
                '·' => '.',
                '░' => ':',
                '■' => '#',
                '○' => 'o',
                '●' | '★' => '*',
                '✓' => '+',
                '▁'..='▃' => '_',
                '▀'..='▟' => '#',
                _ => continue,
            };
            cell.set_char(plain);
        }
    }
}

//! Drawing that cannot leave the buffer, and that remembers what can be clicked.

mod areas;
mod sentence;
mod symbols;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

pub use self::areas::{centred, take_bottom, take_left, take_right, take_top};
pub use self::sentence::{width, wrap};
pub use self::symbols::{seat_sign, to_ascii};
use super::Ui;
pub use super::target::Target;
use super::target::{Clickable, Hotspot, Pointed};
use super::theme::Role;
use crate::model::message::Message;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub ui: &'a Ui,
    pub now: Instant,
    /// Later ones lie on top.
    pub hotspots: Vec<Clickable>,
    /// What is under the pointer, as of the last frame. Whatever is under the pointer is lit
    /// afterwards, without any help.
    pub pointed: Option<Pointed>,
    /// While this is set, every role is drawn in its [faded style](super::theme::Theme::faded_style).
    pub is_faded: bool,
    /// Where the terminal's cursor is to rest.
    pub focus: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, ui: &'a Ui, now: Instant) -> Self {
        Self {
            buffer,
            ui,
            now,
            hotspots: Vec::new(),
            pointed: None,
            is_faded: false,
            focus: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.ui.text.say(message)
    }

    pub fn style(&self, role: Role) -> Style {
        if self.is_faded {
            self.ui.theme.faded_style(role)
        } else {
            self.ui.theme.style(role)
        }
    }

    /// The background of a role, for use as a pixel.
    pub fn paper(&self, role: Role) -> Color {
        self.style(role).bg.unwrap_or_default()
    }

    /// The foreground of a role, in the same way.
    pub fn ink(&self, role: Role) -> Color {
        self.style(role).fg.unwrap_or_default()
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.hotspots.push(Clickable::One(Hotspot {
            area,
            target,
            is_raised: false,
        }));
    }

    /// Covers an area with one symbol. A role without an ink or a paper of its own keeps what lies beneath.
    pub fn tile(&mut self, area: Rect, symbol: &str, role: Role) {
        let (symbol, style) = (symbols::spell(symbol, &self.ui.theme), self.style(role));
        for position in area.intersection(self.area()).positions() {
            let cell = &mut self.buffer[position];
            cell.modifier = Modifier::empty();
            cell.set_symbol(&symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        self.tile(area, " ", role);
    }

    /// Fills a row, and where there are pixels half a cell more at each end.
    pub fn fill_with_half_margins(&mut self, row: Rect, role: Role) {
        self.fill(row, role);
        if self.ui.has_pixels() && !row.is_empty() {
            let ink = Style::new().fg(self.paper(role));
            for (x, half) in [(row.x.saturating_sub(1), "▐"), (row.right(), "▌")] {
                self.styled(Rect { x, width: 1, ..row }, half, ink, Alignment::Left);
            }
        }
    }

    /// Whether an area has nothing but the paper of this role.
    pub fn is_blank(&self, area: Rect, role: Role) -> bool {
        let mut cells = area.positions().filter_map(|at| self.buffer.cell(at));
        let paper = self.paper(role);
        cells.all(|cell| cell.symbol() == " " && cell.bg == paper)
    }

    /// What has been drawn there.
    pub fn symbol_at(&self, at: Position) -> &str {
        self.buffer.cell(at).map_or("", |cell| cell.symbol())
    }

    /// One cell as two pixels.
    pub fn pixels(&mut self, at: Position, upper: Color, lower: Color) {
        self.block(at, if upper == lower { " " } else { "▄" }, lower, upper);
    }

    /// One cell as a block in two colours, either of which may be the terminal's own background.
    pub fn block(&mut self, at: Position, symbol: &str, ink: Color, paper: Color) {
        let Some(cell) = self.buffer.cell_mut(at) else {
            return;
        };
        // That background cannot be an ink, except by reversing the cell.
        let is_reversed = ink == Color::Reset && paper != Color::Reset && symbol != " ";
        cell.modifier = if is_reversed {
            Modifier::REVERSED
        } else {
            Modifier::empty()
        };
        (cell.fg, cell.bg) = if is_reversed {
            (paper, ink)
        } else {
            (ink, paper)
        };
        cell.set_symbol(symbol);
    }

    /// Has the terminal's cursor rest at the start of `area`, where a screen reader finds it. The last call holds.
    pub fn focus_on(&mut self, area: Rect) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            self.focus = Some(area.as_position());
        }
    }

    /// Fills the row of a list that is chosen, and gives it the focus.
    pub fn choose(&mut self, row: Rect) {
        self.fill(row, Role::Selected);
        self.focus_on(row);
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
        let role = if text.is_empty() { None } else { role.into() };
        let style = role.map_or(Style::new(), |role| self.style(role));
        self.styled(area, text, style, align)
    }

    fn styled(&mut self, area: Rect, text: &str, mut style: Style, align: Alignment) -> Rect {
        let mut area = area.intersection(self.area());
        if area.is_empty() || text.is_empty() {
            return Rect { width: 0, ..area };
        }
        // A role with its own paper covers what was there, its bold and underline too.
        if style.bg.is_some() {
            style = style.remove_modifier(!style.add_modifier);
        }
        let spare = area.width.saturating_sub(width(text));
        let indent = match align {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        take_left(&mut area, indent);
        let columns = area.x..area.right().min(area.x + width(text));
        let beneath: Vec<_> = columns.map(|x| self.buffer[(x, area.y)].style()).collect();
        let room = area.width.into();
        let spelt = symbols::spell(text, &self.ui.theme);
        let (end, _) = self.buffer.set_stringn(area.x, area.y, spelt, room, style);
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

    /// Draws a border with a title, and returns the area inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.style(Role::Frame));
        self.widget(border, area);
        if !title.is_empty() {
            let top_edge = area.inner(Margin::new(2, 0));
            self.left(top_edge, &format!(" {title} "), Role::Accent);
        }
        area.inner(Margin::new(1, 1))
    }

    /// Draws a line across a row inside a frame, joined to the frame at both ends.
    pub fn rule(&mut self, row: Rect) {
        self.tile(row, "─", Role::Frame);
        let cell_at = |x| Rect { x, width: 1, ..row };
        self.tile(cell_at(row.x.saturating_sub(1)), "├", Role::Frame);
        self.tile(cell_at(row.right()), "┤", Role::Frame);
    }

    pub fn widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Swaps each line, block and arrow for an ASCII character.
    pub fn reduce_to_ascii(&mut self) {
        for cell in &mut self.buffer.content {
            if let Some(plain) = cell.symbol().chars().next().and_then(symbols::substitute) {
                cell.set_char(plain);
            }
        }
    }
}

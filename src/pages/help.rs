//! The rules and all the keys of the screen beneath.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, width, wrap};
use crate::ui::controls::{Control, UPRIGHT};
use crate::ui::list::mark_more;
use crate::ui::theme::Role;

const MAX_WIDTH: u16 = 116;
/// Wider key names, such as `Home/PageUp/PageDown/End`, are broken into pairs.
const MAX_NAMES_WIDTH: u16 = 14;
const MAX_SHARED_WIDTH: u16 = 16;
const PADDING: Margin = Margin::new(1, 0);
/// What a frame and its padding add to the text inside.
const FRAME: Size = Size::new(4, 2);

pub struct HelpPage {
    /// The heading of the screen beneath.
    about: Heading,
    controls: Vec<Control>,
    /// How many lines have scrolled off the top.
    scroll: usize,
}

impl HelpPage {
    pub fn new(about: Heading, controls: Vec<Control>) -> Self {
        Self {
            about,
            controls,
            scroll: 0,
        }
    }
}

impl Screen for HelpPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            detail: self.about.title.clone(),
            ..Heading::new(ui, "title-help", "")
        }
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(UPRIGHT, "key-scroll"),
            Control::extra(&[Action::Select], "key-back"),
            Control::extra(&[Action::Help], "key-back"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Up) => self.scroll = self.scroll.saturating_sub(1),
            Input::Action(Action::Down) => self.scroll += 1,
            Input::Action(_) => cx.go(Go::Back),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut keys = KeyTable::new(&self.controls, canvas.ui);
        keys.space_out(area.height.saturating_sub(FRAME.height));
        let total_width = area.width.min(MAX_WIDTH);
        let left_by_keys = total_width.saturating_sub(keys.width() + FRAME.width);
        let rules_width = left_by_keys.max(total_width / 3);
        let rules = canvas.say(msg!(self.about.rules.clone()));
        let rules = wrap(&rules, rules_width.saturating_sub(FRAME.width));

        let line_count = rules.len().max(keys.rows.len());
        let has_margin = line_count > rules.len() + 1 && line_count < area.height.into();
        let rules = [vec![String::new(); has_margin.into()], rules].concat();
        let area = centred(
            area,
            Size::new(total_width, line_count as u16 + FRAME.height),
        );
        let [rules_area, keys_area] =
            Layout::horizontal([Length(rules_width), Fill(1)]).areas(area);
        let rules_area = canvas.frame(rules_area, &canvas.say("help-rules"));
        let keys_area = canvas.frame(keys_area, &canvas.say("help-keys"));

        let max_scroll = line_count.saturating_sub(rules_area.height.into());
        self.scroll = self.scroll.min(max_scroll);
        let lines_in_view = rules.iter().skip(self.scroll);
        for (line, row) in lines_in_view.zip(rules_area.inner(PADDING).rows()) {
            canvas.left(row, line, None);
        }
        keys.draw(canvas, keys_area.inner(PADDING), self.scroll);
        let has_more_above = self.scroll > 0;
        let has_more_below = self.scroll < max_scroll;
        mark_more(canvas, rules_area, has_more_above, has_more_below);
    }
}

/// The names of keys, beside what they do.
struct KeyTable {
    rows: Vec<KeyRow>,
}

#[derive(Default)]
struct KeyRow {
    names: String,
    label: String,
}

impl KeyTable {
    fn new(controls: &[Control], ui: &Ui) -> Self {
        let mut rows = Vec::new();
        for control in controls {
            for names in lines_of_names(control.key_names(ui)) {
                let label = ui.text.say(control.label);
                rows.push(KeyRow { names, label });
            }
        }
        Self { rows }
    }

    /// Puts a blank line round each row, if `height` has room for that.
    fn space_out(&mut self, height: u16) {
        if 2 * self.rows.len() < height.into() {
            let rows = self.rows.drain(..).flat_map(|row| [KeyRow::default(), row]);
            self.rows = rows.chain([KeyRow::default()]).collect();
        }
    }

    /// The width of the keys' names, with a space after the longest.
    fn names_width(&self) -> u16 {
        let widths = self.rows.iter().map(|row| width(&row.names));
        widths.max().unwrap_or(0) + 1
    }

    fn width(&self) -> u16 {
        let label_widths = self.rows.iter().map(|row| width(&row.label));
        self.names_width() + label_widths.max().unwrap_or(0)
    }

    /// Stops scrolling once its last row is in view, though the rules may go on.
    fn draw(&self, canvas: &mut Canvas, area: Rect, scroll: usize) {
        let max_scroll = self.rows.len().saturating_sub(area.height.into());
        let rows_in_view = &self.rows[scroll.min(max_scroll)..];
        let [names, labels] = Layout::horizontal([Length(self.names_width()), Fill(1)]).areas(area);
        for (row, line) in rows_in_view.iter().zip(area.rows()) {
            canvas.left(line.intersection(names), &row.names, Role::Accent);
            canvas.left(line.intersection(labels), &row.label, None);
        }
    }
}

/// The short names share a line if they fit, and each long one is broken into pairs on the lines below.
fn lines_of_names(names: Vec<String>) -> Vec<String> {
    let is_short = |name: &String| width(name) <= MAX_NAMES_WIDTH;
    let (short, long): (Vec<_>, Vec<_>) = names.into_iter().partition(is_short);
    let mut lines = Vec::new();
    let together = short.join(" ");
    if width(&together) > MAX_SHARED_WIDTH {
        lines = short;
    } else if !short.is_empty() {
        lines.push(together);
    }
    for name in long {
        let keys: Vec<_> = name.split('/').collect();
        lines.extend(keys.chunks(2).map(|pair| pair.join("/")));
    }
    lines
}

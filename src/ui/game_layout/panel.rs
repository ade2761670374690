//! What goes into the panel, row by row: figures, captions, bars and buttons.

use std::borrow::Cow;

use ratatui::layout::{Alignment, Rect, Size};

use super::GameLayout;
use crate::config::keymap::Action;
use crate::model::message::Message;
use crate::model::people::Tally;
use crate::ui::canvas::{Canvas, Target, take_bottom, take_left, take_top, width, wrap};
use crate::ui::format;
use crate::ui::lettering::Lettering;
use crate::ui::sprite;
use crate::ui::theme::Role;

/// A line of the panel.
#[derive(Clone)]
pub struct Fact {
    pub label: Message,
    pub value: String,
}

impl Fact {
    pub fn new(label: impl Into<Message>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
        }
    }

    /// Each person's wins, and the draws if there are any.
    pub fn of_tally(tally: Tally) -> Vec<Self> {
        let mut facts = Vec::from(tally.sides.map(|(name, wins)| Self::new(name, wins)));
        facts.extend((tally.draws > 0).then(|| Self::new("fact-draws", tally.draws)));
        facts
    }
}

/// A row of the panel that does what its action's key does.
#[derive(Clone, PartialEq)]
pub struct Button {
    pub action: Action,
    pub label: Message,
}

impl Button {
    pub const fn new(action: Action, label: &'static str) -> Self {
        let label = Message {
            id: Cow::Borrowed(label),
            args: Vec::new(),
        };
        Self { action, label }
    }
}

impl GameLayout {
    /// Takes a row of the panel.
    pub fn next_row(&mut self) -> Rect {
        take_top(&mut self.panel, 1)
    }

    pub fn skip_row(&mut self) {
        self.next_row();
    }

    /// Leaves a blank row under whatever `draw` adds.
    pub fn section(&mut self, draw: impl FnOnce(&mut Self)) {
        let top = self.panel.y;
        draw(self);
        if self.panel.y > top {
            self.skip_row();
        }
    }

    /// Wipes the rows that have been filled from the top, for something that cannot do without them.
    pub fn start_afresh(&mut self, canvas: &mut Canvas) {
        let top = Rect {
            y: self.whole_panel.y,
            height: self.panel.y - self.whole_panel.y,
            ..self.panel
        };
        canvas.fill(top, Role::Panel);
        self.panel = top.union(self.panel);
    }

    /// Takes `rows` off the bottom of the panel, to be filled from their top, unless that would
    /// leave fewer than `kept`.
    pub fn spare_bottom(&mut self, rows: u16, kept: u16) -> Option<Self> {
        (self.panel.height >= rows + kept).then(|| Self {
            panel: take_bottom(&mut self.panel, rows),
            ..self.clone()
        })
    }

    /// A label at the left and its value at the right, on the next row if they do not share one.
    pub fn facts(&mut self, canvas: &mut Canvas, facts: impl IntoIterator<Item = Fact>) {
        for Fact { label, value } in facts {
            let label = format::shorten(&canvas.say(label), self.panel.width);
            let mut row = self.next_row();
            canvas.left(row, &label, Role::Dim);
            if width(&label) + width(&value) >= row.width {
                row = self.next_row();
            }
            canvas.right(row, &value, None);
        }
    }

    /// A few centred words in the panel.
    pub fn caption(&mut self, canvas: &mut Canvas, message: Message, role: Role) {
        let text = canvas.say(message);
        canvas.paragraph(&mut self.panel, &text, role, Alignment::Center);
    }

    /// A row filled with `role`, or as many as the text needs.
    pub fn banner(&mut self, canvas: &mut Canvas, text: &str, role: Role) {
        for line in wrap(text, self.panel.width) {
            let row = self.next_row();
            canvas.fill(row, role);
            canvas.centre(row, &line, None);
        }
    }

    /// A fact that the player keeps an eye on. A large panel has it in large digits.
    pub fn figure(&mut self, canvas: &mut Canvas, fact: Fact) {
        let room = Size::new(self.panel.width, sprite::ROWS);
        let (true, Some(digits)) = (
            self.is_large,
            Lettering::fit(&fact.value, room, canvas.ui.ascii),
        ) else {
            return self.facts(canvas, [fact]);
        };
        let label_row = self.next_row();
        canvas.left(label_row, &canvas.say(fact.label), Role::Dim);
        let mut area = take_top(&mut self.panel, sprite::ROWS);
        digits.draw(canvas, take_left(&mut area, digits.size().width), |_| {
            Some(Role::Panel)
        });
        self.skip_row();
    }

    /// A line across the panel, with `percent` of it filled.
    pub fn bar(&mut self, canvas: &mut Canvas, percent: usize, role: Role) {
        let mut row = self.next_row();
        let length = usize::from(row.width) * percent / 100;
        canvas.tile(take_left(&mut row, length as u16), "━", role);
        canvas.tile(row, "─", Role::Frame);
    }

    /// Draws buttons at the foot of what is still free.
    pub fn buttons(&mut self, canvas: &mut Canvas, buttons: &[Button], chosen: Option<Action>) {
        let area = take_bottom(&mut self.panel, buttons.len() as u16);
        for (button, row) in buttons.iter().zip(area.rows()) {
            let is_chosen = chosen == Some(button.action);
            if is_chosen {
                canvas.choose(row);
            }
            let key = canvas.ui.key(button.action);
            canvas.left(row, &canvas.say(button.label.clone()), None);
            canvas.right(row, &key, (!is_chosen).then_some(Role::Accent));
            canvas.target(row, Target::Action(button.action));
        }
    }
}

//! The rules and all the keys of the screen beneath.

use ratatui::layout::{Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_left, width, wrap};
use crate::ui::controls::{Control, UPRIGHT};
use crate::ui::list::mark_more;
use crate::ui::theme::Role;

const WIDEST: u16 = 110;

pub struct Help {
    about: Heading,
    controls: Vec<Control>,
    first_line: usize,
}

impl Help {
    pub fn new(about: Heading, controls: Vec<Control>) -> Self {
        Self {
            about,
            controls,
            first_line: 0,
        }
    }
}

impl Screen for Help {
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
            Input::Action(Action::Up) => self.first_line = self.first_line.saturating_sub(1),
            Input::Action(Action::Down) => self.first_line += 1,
            Input::Action(_) => cx.go(Go::Back),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let entry = |control: &Control| {
            let names = control.key_names(canvas.ui);
            // A long row of names is broken into pairs, on the lines below.
            let (long, short): (Vec<_>, Vec<_>) =
                names.into_iter().partition(|name| width(name) > 14);
            let label = canvas.say(control.label);
            let pieces = long.iter().flat_map(|name| {
                name.split('/')
                    .collect::<Vec<_>>()
                    .chunks(2)
                    .map(|pair| pair.join("/"))
                    .collect::<Vec<_>>()
            });
            let lines = Some(short.join(" "))
                .filter(|line| !line.is_empty())
                .into_iter()
                .chain(pieces);
            lines.zip(std::iter::repeat(label)).collect::<Vec<_>>()
        };
        let keys: Vec<_> = self.controls.iter().flat_map(entry).collect();
        let names_width = keys.iter().map(|key| width(&key.0)).max().unwrap_or(0) + 1;
        let keys_width = names_width + keys.iter().map(|key| width(&key.1)).max().unwrap_or(0) + 4;
        let total = area.width.min(WIDEST);
        let rules_width = total.saturating_sub(keys_width).max(total / 3);
        let rules = wrap(
            &canvas.say(msg!(self.about.rules.clone())),
            rules_width.saturating_sub(4),
        );

        let lines = rules.len().max(keys.len());
        let mut area = centred(area, Size::new(total, lines as u16 + 2));
        let rules_area = canvas.frame(take_left(&mut area, rules_width), &canvas.say("help-rules"));
        let keys_area = canvas.frame(area, &canvas.say("help-keys"));
        let hidden = lines.saturating_sub(rules_area.height.into());
        self.first_line = self.first_line.min(hidden);
        for (line, row) in rules
            .iter()
            .skip(self.first_line)
            .zip(rules_area.inner(Margin::new(1, 0)).rows())
        {
            canvas.left(row, line, None);
        }
        let first_key = self
            .first_line
            .min(keys.len().saturating_sub(keys_area.height.into()));
        for ((names, label), mut row) in keys
            .iter()
            .skip(first_key)
            .zip(keys_area.inner(Margin::new(1, 0)).rows())
        {
            canvas.left(take_left(&mut row, names_width), names, Role::Accent);
            canvas.left(row, label, None);
        }
        mark_more(
            canvas,
            rules_area,
            self.first_line > 0,
            self.first_line < hidden,
        );
    }
}

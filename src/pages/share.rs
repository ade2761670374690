//! The text that shares a result, on show and sent to the clipboard.

use crate::model::square::Square;
use ratatui::layout::{Alignment, Margin, Rect, Size};
use unicode_segmentation::UnicodeSegmentation;

use crate::config::keymap::Action;
use crate::screen::{Context, Effect, Go, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_top, width, wrap};
use crate::ui::controls::Control;
use crate::ui::theme::Role;

/// The action of the Share button and key.
pub const SHARE: Action = Action::Peek;

pub struct SharePage {
    text: String,
    is_copied: bool,
}

impl SharePage {
    pub fn new(text: String) -> Self {
        Self {
            text,
            is_copied: false,
        }
    }
}

impl Screen for SharePage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "button-share", "help-share")
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(&[Action::Select], "key-done"),
            Control::main(&[SHARE], "key-copy-again"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Select) => cx.go(Go::Back),
            Input::Action(SHARE) => self.is_copied = false,
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_copied, true) {
            cx.ask(Effect::Copy(self.text.clone()));
        }
    }

    /// The text has no frame, which would be copied with it when it is selected by hand.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let room = area.width.saturating_sub(8).min(100);
        let lines = Vec::from_iter(self.text.lines().flat_map(|line| wrap(line, room)));
        let text_width = lines
            .iter()
            .map(|line| width(line))
            .max()
            .unwrap_or(0)
            .max(40);
        let gap = u16::from(usize::from(area.height) >= lines.len() + 8);
        let mut page = centred(
            area.inner(Margin::new(2, 0)),
            Size::new(room + 4, lines.len() as u16 + 3 + 4 * gap),
        );
        canvas.centre(
            take_top(&mut page, 1 + gap),
            &canvas.say("share-copied"),
            Role::Good,
        );
        let mut note = take_bottom(&mut page, 2);
        canvas.paragraph(
            &mut note,
            &canvas.say("share-note"),
            Role::Dim,
            Alignment::Center,
        );
        take_bottom(&mut page, gap);
        let card = centred(page, Size::new(text_width + 4, page.height));
        canvas.fill(card, Role::Panel);
        for (line, mut row) in lines.iter().zip(card.inner(Margin::new(2, gap)).rows()) {
            for symbol in line.graphemes(true) {
                canvas.run(&mut row, symbol, ink_of(symbol));
            }
        }
    }
}

/// A font without emoji draws a box for each square, which can at least have its colour.
fn ink_of(symbol: &str) -> Option<Role> {
    let inks = [
        (Square::Green, Role::Good),
        (Square::Yellow, Role::Warn),
        (Square::Orange, Role::Logo5),
        (Square::Red, Role::Bad),
        (Square::Black, Role::Frame),
    ];
    inks.into_iter()
        .find(|(square, _)| symbol.starts_with(square.symbol(false)))
        .map(|(_, role)| role)
}

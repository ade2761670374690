//! The trainer's panel, and what it says when there is no puzzle.

use std::cmp::Ordering;

use ratatui::layout::{Alignment, Rect, Size};

use super::{Current, Trainer};
use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::play::puzzles::Answer;
use crate::ui::canvas::{Canvas, centred, take_top};
use crate::ui::game_layout::{Button, Fact, GameLayout};
use crate::ui::theme::Role;

const NOTICE: Size = Size::new(56, 7);

const AFTER_AN_ANSWER: [Button; 2] = [
    Button::new(Action::Select, "button-next"),
    Button::new(Action::Train, "button-lesson"),
];

impl Trainer {
    pub(super) fn draw_puzzle(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(current) = &mut self.current else {
            return;
        };
        let mut layout = current.drill.board_mut().draw(canvas, area);
        let Some(current) = &self.current else {
            return;
        };
        self.draw_banner(canvas, &mut layout);
        layout.skip_row();
        if self.course().is_rated() {
            draw_rating(current, canvas, &mut layout);
        }
        layout.facts(canvas, self.facts(current));
        layout.skip_row();
        let free_rows = layout.panel.height;
        current.drill.board().draw_panel(canvas, &mut layout);
        // Where the coach fills the panel, that names the topic already.
        if let Some(topic) = self.known_topic()
            && layout.panel.height == free_rows
        {
            layout.caption(canvas, topic.label(self.game), Role::Accent);
        }
        if self.answer().is_none() {
            current.drill.board().describe_cursor(canvas, &mut layout);
        }
        if self.answer().is_some() && usize::from(layout.panel.height) >= AFTER_AN_ANSWER.len() {
            layout.buttons(canvas, &AFTER_AN_ANSWER, None);
        }
        layout.finish(canvas, current.drill.sentence(canvas.ui));
    }

    fn draw_banner(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let (text, role) = match self.answer() {
            Some(Answer::Right) => ("train-right", Role::Success),
            Some(Answer::Wrong) => ("train-wrong", Role::Alert),
            None if self.course().is_of_mistakes() => ("train-your-mistake", Role::Bar),
            None => ("train-puzzle", Role::Bar),
        };
        layout.banner(canvas, &canvas.say(text), role);
    }

    fn facts(&self, current: &Current) -> Vec<Fact> {
        let mut facts = vec![Fact::new("fact-difficulty", current.puzzle.rating)];
        if self.course().is_of_mistakes() {
            facts.push(Fact::new("fact-due", current.mistakes_left));
        }
        if self.answered > 0 {
            facts.push(Fact::new(
                "fact-solved",
                format!("{}/{}", self.solved, self.answered),
            ));
        }
        facts
    }

    pub(super) fn draw_without_puzzle(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = centred(area, NOTICE);
        let notice = if !self.has_run_out() {
            msg!("thinking")
        } else if self.backlog > 0 {
            msg!("train-searching", games = self.backlog)
        } else if self.answered > 0 {
            msg!("train-done", solved = self.solved, tried = self.answered)
        } else {
            self.game_list.none_due(self.course())
        };
        canvas.paragraph(&mut area, &canvas.say(notice), None, Alignment::Center);
        if let Some(problem) = self.problem.clone() {
            take_top(&mut area, 1);
            canvas.paragraph(
                &mut area,
                &canvas.say(problem),
                Role::Warn,
                Alignment::Center,
            );
        }
    }
}

fn draw_rating(current: &Current, canvas: &mut Canvas, layout: &mut GameLayout) {
    let before = current.rating_before;
    let now = current.rating_after.unwrap_or(before);
    layout.figure(canvas, Fact::new("fact-rating", now));
    let change = now.abs_diff(before);
    match now.cmp(&before) {
        Ordering::Greater => canvas.right(layout.next_row(), &format!("▲ {change}"), Role::Good),
        Ordering::Less => canvas.right(layout.next_row(), &format!("▼ {change}"), Role::Bad),
        Ordering::Equal => return,
    };
}

//! A topic on one screen: a worked example, with the idea beside it.

use std::time::Instant;

use ratatui::layout::{Alignment, Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::model::puzzle::Topic;
use crate::play::puzzles::{AnyPuzzles, Drill};
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS};
use crate::ui::list::{cycle, draw_dial};
use crate::ui::theme::Role;

pub struct LessonPage {
    puzzles: &'static dyn AnyPuzzles,
    topic: &'static Topic,
    example: Box<dyn Drill>,
    is_solution_shown: bool,
}

impl LessonPage {
    pub fn new(puzzles: &'static dyn AnyPuzzles, topic: &'static Topic) -> Result<Self, Message> {
        let example = puzzles.example(topic).ok_or(msg!("train-no-puzzles"))?;
        Ok(Self {
            puzzles,
            topic,
            example: puzzles.drill(&example)?,
            is_solution_shown: false,
        })
    }

    fn turn_page(&mut self, step: i32) {
        let topics = self.puzzles.lessons();
        let index = topics.iter().position(|topic| topic == self.topic);
        let topic = &topics[cycle(index.unwrap_or(0), step, topics.len())];
        if let Ok(lesson) = Self::new(self.puzzles, topic) {
            *self = lesson;
        }
    }
}

impl Screen for LessonPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            detail: ui.text.say(msg!(format!("game-{}", self.puzzles.game()))),
            ..Heading::new(ui, "title-lesson", "help-lesson")
        }
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = vec![
            Control::main(SIDEWAYS, "key-topic"),
            Control::main(&[Action::Select], "key-practise"),
        ];
        let board = self.example.controls().into_iter();
        controls.extend(board.filter(|control| control.actions() == [Action::Walk]));
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Left) => self.turn_page(-1),
            Input::Action(Action::Right) => self.turn_page(1),
            Input::Action(Action::Walk) => self.example.handle(input, cx),
            Input::Action(Action::Select) => {
                // A lesson without puzzles is practised in the topic that follows it.
                let mut onward = self
                    .puzzles
                    .lessons()
                    .iter()
                    .skip_while(|&it| it != self.topic);
                let topic = onward.find(|it| self.puzzles.topics().contains(it));
                cx.go(Go::Back);
                cx.go(Go::Train(Course {
                    topic,
                    ..Course::of(self.puzzles.game(), PuzzleSource::New)
                }));
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_solution_shown, true) {
            self.example.show_solution(cx);
        }
        self.example.tick(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.example.board().next_frame(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let game = self.puzzles.game();
        let mut layout = self.example.board_mut().draw(canvas, area);
        let title = canvas.say(self.topic.label(game));
        draw_dial(canvas, layout.next_row(), &title, Some(Role::Accent));
        layout.skip_row();
        canvas.marked_paragraph(
            &mut layout.panel,
            &self.topic.lesson(game),
            None,
            Alignment::Left,
        );
        layout.finish(canvas, self.example.sentence(canvas.ui));
    }

    fn smallest_window(&self) -> Size {
        self.example.board().smallest_window()
    }
}

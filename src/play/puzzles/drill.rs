//! One puzzle on its game's own board: a controller with a goal.

use super::{Grade, Posed, Puzzles};
use crate::config::keymap::Action;
use crate::model::explanation::{Explained, Sentence, Tone};
use crate::model::line::Line;
use crate::model::message::Message;
use crate::play::AnyController;

use crate::play::controller::Question;
use crate::play::controller::{Controller, Event, Mode};
use crate::play::hooks::coach::Coach;
use crate::play::hooks::game::{Marks, Move};
use crate::play::valid_record::Replayed;
use crate::screen::{Context, Input};
use crate::ui::Ui;
use crate::ui::controls::Control;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Right,
    Wrong,
}

/// What the trainer and the lessons need of a puzzle, whichever game it is of.
pub trait Drill {
    /// Whether the puzzle was solved. It gives `None` until the player has answered.
    fn answer(&self) -> Option<Answer>;
    /// The task in one short line.
    fn goal(&self) -> Message;
    /// Whether the solution was shown before the answer.
    fn was_hinted(&self) -> bool;
    /// Shows the solution, or if that is on show, its next step.
    fn show_solution(&mut self, cx: &mut Context);

    /// The board's keys. Until the answer, the hint is the only help among them.
    fn controls(&self) -> Vec<Control>;
    fn handle(&mut self, input: Input, cx: &mut Context);
    fn tick(&mut self, cx: &mut Context);
    fn sentence(&self, ui: &Ui) -> Option<Sentence>;
    fn board(&self) -> &dyn AnyController;
    fn board_mut(&mut self) -> &mut dyn AnyController;
}

pub struct DrillOf<G: Puzzles> {
    puzzle: G::Puzzle,
    task: Explained<Marks<G>>,
    goal: Message,
    controller: Controller<G>,
    answer: Option<Answer>,
    was_hinted: bool,
    /// The player has made a right move that did not end the puzzle.
    is_on_track: bool,
}

impl<G: Puzzles> DrillOf<G> {
    pub fn pose(puzzle: G::Puzzle) -> Result<Self, Message> {
        let Posed {
            position,
            seating,
            coach,
            task,
            goal,
        } = G::pose(&puzzle)?;
        let line = Line::new(position.clone(), Vec::new());
        let replayed = Replayed {
            line,
            end: position,
        };
        let mut controller = Controller::with_coach(coach, seating, replayed, Mode::Puzzle);
        controller.take_cursor("");
        controller.explain(&task);
        Ok(Self {
            puzzle,
            task,
            goal,
            controller,
            answer: None,
            was_hinted: false,
            is_on_track: false,
        })
    }

    fn take_moves(&mut self, cx: &mut Context) {
        for event in self.controller.take_events() {
            match event {
                Event::Proposed(made) if self.answer.is_some() => {
                    self.controller.ask(Question::Explain(made), cx);
                }
                Event::Proposed(made) => self.grade(made, cx),
                // A flag should not wipe the task off the board.
                Event::Moved { made, .. } if self.answer.is_none() && is_aside::<G>(&made) => {
                    self.controller.show_marks(&self.task);
                }
                _ => {}
            }
        }
    }

    fn grade(&mut self, made: Move<G>, cx: &mut Context) {
        let coach = self.controller.coach();
        let answer = match G::grade(&self.puzzle, &coach, self.controller.position(), &made) {
            Grade::Right => Answer::Right,
            Grade::Wrong => Answer::Wrong,
            Grade::Refused(reason) => return self.controller.refuse(reason),
            Grade::GoOn => {
                self.is_on_track |= !is_aside::<G>(&made);
                self.controller.play(made, cx);
                return self.take_moves(cx);
            }
        };
        self.answer = Some(answer);
        self.controller.forget_typed_ahead();
        self.explain(Some(made), cx);
    }

    fn explain(&mut self, made: Option<Move<G>>, cx: &mut Context) {
        let puzzle = self.puzzle.clone();
        let position = self.controller.position().clone();
        let question = made.is_none().then_some(Question::Hint);
        self.controller
            .work_out(question, cx, move |coach, stop, show| {
                G::explain(&puzzle, coach, &position, made, stop, show);
            });
    }
}

fn is_aside<G: Puzzles>(made: &Move<G>) -> bool {
    G::Coach::keeps_overlay(made)
}

impl<G: Puzzles> Drill for DrillOf<G> {
    fn answer(&self) -> Option<Answer> {
        self.answer
    }

    fn board(&self) -> &dyn AnyController {
        &self.controller
    }

    fn board_mut(&mut self) -> &mut dyn AnyController {
        &mut self.controller
    }

    fn goal(&self) -> Message {
        self.goal.clone()
    }

    fn was_hinted(&self) -> bool {
        self.was_hinted
    }

    fn show_solution(&mut self, cx: &mut Context) {
        self.was_hinted |= self.answer.is_none();
        if self.controller.has_been_asked(&Question::Hint) {
            self.controller.walk();
        } else {
            self.explain(None, cx);
        }
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = self.controller.board_controls();
        let unwanted: &[Action] = match self.answer {
            None => &[Action::Explain, Action::Analysis],
            Some(_) => &[Action::Select, Action::Flag],
        };
        controls.retain(|control| !unwanted.iter().any(|action| control.actions() == [*action]));
        self.controller.add_walk_control(&mut controls);
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.controller.finish_animation();
        match input {
            Input::Action(Action::Hint) if !self.controller.is_waiting() => self.show_solution(cx),
            Input::Action(Action::Hint) => {}
            _ => self.controller.handle(input, cx),
        }
        self.take_moves(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.controller.advance(cx);
        self.take_moves(cx);
        // A move that was typed ahead may have made it the computer's turn again.
        self.controller.ask_for_reply(cx);
        self.controller.tick(cx);
    }

    fn sentence(&self, ui: &Ui) -> Option<Sentence> {
        let said = self.controller.sentence();
        match self.answer {
            None if self.is_on_track => {
                said.or_else(|| Some(Tone::Good.says("train-right-so-far")))
            }
            None => said.or_else(|| Some(self.task.sentence())),
            Some(_) if self.controller.is_analysing() => {
                said.or_else(|| self.controller.prompt(ui))
            }
            Some(_) => said,
        }
    }
}

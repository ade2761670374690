//! The keys of the review and of the study board.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::Study;
use super::move_list::MoveIndex;
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::model::position::Position;
use crate::model::record::RankBy;
use crate::play::AnyController;
use crate::play::hooks::game::Game;
use crate::play::hooks::view::View;
use crate::screen::{Context, Go, Heading, Input, Screen, Watch};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS, UPRIGHT};

/// The board's keys that work without its cursor.
const QUESTIONS: [Action; 3] = [Action::Hint, Action::Explain, Action::Analysis];

impl<G: Game> Study<G> {
    fn board_controls(&self) -> Vec<Control> {
        let mut controls = self.controller.board_controls();
        // Flags and notes are the player's own, and have no place in a finished game.
        controls.retain(|control| control.actions() != [Action::Flag]);
        if !G::INFO.hides_nothing {
            for control in &mut controls {
                if control.actions() == [Action::Select] {
                    *control = Control::extra(&[Action::Select], "key-explain");
                }
            }
        }
        controls
    }

    fn stepping_controls(&self) -> Vec<Control> {
        let has_steps = self.controller.has_steps();
        let mut controls = vec![
            Control::main(SIDEWAYS, "key-step"),
            Control::main(&[Action::NextMistake], "key-mistake"),
            Control::main(&[Action::Walk], G::View::STYLE.walk_label).in_footer_if(has_steps),
            Control::main(&[Action::PlayOn], "key-play-on"),
            Control::main(&[Action::Explore], "key-explore"),
            Control::extra(UPRIGHT, "key-step"),
            Control::extra(SIDEWAYS_JUMPS, "key-ends"),
            Control::extra(&[Action::Undo], "key-step-back"),
            Control::extra(&[Action::Redo], "key-redo"),
            Control::extra(&[Action::Replay], "key-replay"),
        ];
        if G::INFO.rank_by == RankBy::Time {
            controls.insert(2, Control::main(&[Action::Pause], "key-pace"));
        }
        let needs_no_cursor = |control: &Control| {
            let mut actions = control.actions().iter();
            actions.all(|action| QUESTIONS.contains(action))
        };
        for control in self.board_controls().into_iter().filter(needs_no_cursor) {
            let is_question = !control.is_for_digits();
            controls.push(control.in_footer_if(is_question));
        }
        if G::INFO.hides_nothing {
            let of_the_board = self.board_controls().into_iter();
            controls.extend(of_the_board.filter(|control| control.actions() == [Action::Peek]));
        }
        controls
    }

    fn exploring_controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        if self.review.is_some() {
            controls.extend([
                Control::main(&[Action::Explore], "key-moves"),
                Control::extra(&[Action::NextMistake], "key-mistake"),
                Control::extra(&[Action::PlayOn], "key-play-on"),
            ]);
        }
        if self.review.is_none() {
            controls.push(Control::main(&[Action::Review], "key-review"));
            controls.push(Control::main(&[Action::NewGame], "key-empty-board"));
        }
        controls.push(Control::main(&[Action::Undo], "key-step-back"));
        controls.push(Control::main(&[Action::Redo], "key-redo"));
        // The board's steering is known from play, so the footer gives its room to the coach.
        controls.extend(self.board_controls().into_iter().map(|control| {
            let is_question = control
                .actions()
                .iter()
                .any(|action| QUESTIONS.contains(action));
            control.in_footer_if(is_question)
        }));
        self.controller.add_walk_control(&mut controls);
        controls
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let is_stepping = !self.is_exploring;
        match action {
            Action::Left | Action::Up if is_stepping => self.go_to_in_game(self.previous_move()),
            Action::Right | Action::Down if is_stepping => {
                self.go_to_in_game(self.controller.depth());
                self.go_to(self.next_move());
            }
            Action::JumpLeft if is_stepping => {
                let first = self.list.entries.first().map(|entry| entry.index);
                self.go_to_in_game(first.unwrap_or(0));
            }
            Action::JumpRight if is_stepping => self.go_to(usize::MAX),
            Action::Undo => self.go_to(self.previous_move()),
            Action::NewGame => self.go_to(0),
            Action::Redo => self.go_to(self.next_move()),
            Action::NextMistake => self.go_to_next_mistake(),
            Action::Explore => self.set_exploring(is_stepping),
            Action::PlayOn => self.play_on(cx),
            Action::Review => self.review_own_line(cx),
            Action::Pause => cx.go(Go::Watch(Watch::Pace, self.game.record.clone().into())),
            Action::Replay => cx.go(Go::Watch(Watch::Replay, self.game.record.clone().into())),
            _ => self.use_board(Input::Action(action), cx),
        }
        // Switching the analysis clears the board of explanations.
        if action == Action::Analysis {
            self.show_judgement();
        }
    }

    fn sentence(&self, ui: &Ui) -> Option<Sentence> {
        let said = self.note.clone().or_else(|| self.controller.sentence());
        let is_over = self.controller.position().status().is_over();
        said.or_else(|| is_over.then(|| Tone::Quiet.says("study-end")))
            .or_else(|| {
                if self.controller.is_analysing() {
                    self.controller.prompt(ui)
                } else {
                    None
                }
            })
            .or_else(|| self.invitation(ui))
    }

    /// What can be done with the cursor.
    fn invitation(&self, ui: &Ui) -> Option<Sentence> {
        let message = if G::INFO.hides_nothing {
            msg!("study-invitation")
        } else {
            msg!("review-invitation", key = ui.key(Action::Select))
        };
        self.is_exploring.then(|| Tone::Quiet.says(message))
    }
}

impl<G: Game> Screen for Study<G> {
    fn heading(&self, ui: &Ui) -> Heading {
        let heading = match self.review {
            Some(_) => Heading::new(ui, "title-review", "help-review"),
            None => Heading::new(ui, "title-study", "help-study"),
        };
        heading.about(&self.game.heading(ui))
    }

    fn controls(&self) -> Vec<Control> {
        if self.is_exploring {
            self.exploring_controls()
        } else {
            self.stepping_controls()
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if !matches!(input, Input::Hidden | Input::Shown) {
            self.controller.finish_animation();
            self.is_untouched = false;
            self.note = None;
        }
        match input {
            Input::Hidden | Input::Shown => {}
            Input::Action(action) => self.act(action, cx),
            // A study board lights the last move made, and a review the one to come.
            _ if let Some(MoveIndex(index)) = input.clicked() => {
                self.go_to(index + usize::from(self.review.is_none()));
            }
            _ => self.use_board(input, cx),
        }
        self.keep_work(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.keep_reviewing(cx);
        self.controller.tick(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.controller.next_frame(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut layout = self.controller.lay_out(canvas, area);
        self.controller.draw_board(canvas, layout.board);
        self.draw_panel(canvas, &mut layout);
        layout.finish(canvas, self.sentence(canvas.ui));
    }

    fn smallest_window(&self) -> Size {
        self.controller.smallest_window()
    }
}

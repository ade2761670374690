//! The player's questions to the coach, and showing its answers.

use std::sync::Arc;

use super::{Controller, Event, Mode};
use crate::config::keymap::Action;
use crate::model::explanation::Explained;
use crate::model::message::msg;
use crate::model::position::Position;
use crate::model::record::Assistance;
use crate::play::controller::coach_tasks::Question;
use crate::play::hooks::coach::{Coach, HelpWorth, Show};
use crate::play::hooks::game::{Game, Marks, Move};
use crate::play::hooks::view::{Cue, View};
use crate::screen::{Context, Input};
use crate::support::stop::Stop;
use crate::ui::controls::Control;

impl<G: Game> Controller<G> {
    pub fn coach(&self) -> Arc<G::Coach> {
        self.coach_tasks.coach.clone()
    }

    /// Collects the coach's answers.
    pub fn tick(&mut self, cx: &mut Context) {
        if self.coach_tasks.collect_answers() {
            self.view
                .aim(&self.seen, Cue::Explanation(&self.coach_tasks.marks));
        }
        let can_analyse = !self.is_waiting() && !self.position.status().is_over();
        if can_analyse && self.coach_tasks.is_analysis_due() {
            self.note_help(Assistance::Analysis, None);
            self.coach_tasks.start_analysis(self.seen.clone(), cx);
        }
        self.coach_tasks.collect_overlay();
    }

    pub fn explain(&mut self, explanation: &Explained<Marks<G>>) {
        self.coach_tasks.tell(explanation);
        self.view
            .aim(&self.seen, Cue::Explanation(&self.coach_tasks.marks));
    }

    /// Shows an explanation, and leaves the cursor where it is.
    pub fn show_marks(&mut self, explanation: &Explained<Marks<G>>) {
        self.coach_tasks.tell(explanation);
    }

    /// Shows the explanations that `work` gives, as the answer to `question` if there is one.
    pub fn work_out(
        &mut self,
        question: Option<Question<Move<G>>>,
        cx: &mut Context,
        work: impl FnOnce(&G::Coach, &Stop, Show<Marks<G>>) + Send + 'static,
    ) {
        self.refusal = None;
        self.coach_tasks.work_out(question, cx, work);
    }

    /// Asking the same again walks through the answer.
    pub fn ask(&mut self, question: Question<Move<G>>, cx: &mut Context) {
        if self.position.status().is_over() {
            self.refuse(msg!("game-over"));
        } else if self.coach_tasks.has_been_asked(&question) {
            self.walk();
        } else if self.can_help() {
            let about = match &question {
                Question::Hint => None,
                Question::Explain(about) => Some(about),
            };
            self.note_help(Assistance::Hint, about);
            let cursor = self.view.cursor();
            self.coach_tasks
                .ask(question, self.seen.clone(), cursor, cx);
        }
    }

    pub fn walk(&mut self) {
        self.coach_tasks.walk();
        self.view
            .aim(&self.seen, Cue::Explanation(&self.coach_tasks.marks));
    }

    pub fn has_been_asked(&self, question: &Question<Move<G>>) -> bool {
        self.coach_tasks.has_been_asked(question)
    }

    /// Whether the player has asked the coach about this position.
    pub fn has_question(&self) -> bool {
        self.coach_tasks.has_question()
    }

    /// Whether the explanation on show can be walked through.
    pub fn has_steps(&self) -> bool {
        self.coach_tasks.has_steps()
    }

    /// While there is something to walk through, its key comes first in the footer.
    pub fn add_walk_control(&self, controls: &mut Vec<Control>) {
        if self.has_steps() {
            controls.insert(0, Control::main(&[Action::Walk], G::View::STYLE.walk_label));
        } else {
            controls.push(Control::extra(&[Action::Walk], G::View::STYLE.walk_label));
        }
    }

    pub fn is_analysing(&self) -> bool {
        self.coach_tasks.is_analysing()
    }

    pub fn toggle_analysis(&mut self) {
        self.coach_tasks.toggle_analysis();
    }

    /// Whether an action would count as help, now or with the next move.
    pub fn would_help(&self, action: Action) -> bool {
        let about = match action {
            Action::Analysis => return !self.is_analysing(),
            Action::Hint => None,
            Action::Explain => self.view.cursor(),
            _ => return false,
        };
        // A key that is typed ahead acts on a position that is not known yet.
        self.is_waiting()
            || self
                .coach_tasks
                .coach
                .worth_of_help(&self.seen, about.as_ref())
                == HelpWorth::Something
    }

    pub(super) fn give_help(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Hint) => self.ask(Question::Hint, cx),
            Input::Action(Action::Explain) => {
                let next_in_review = if self.mode == Mode::Study {
                    self.tree.next()
                } else {
                    None
                };
                match self.view.cursor().or(next_in_review.cloned()) {
                    Some(about) => self.ask(Question::Explain(about), cx),
                    None => self.refuse(msg!("nothing-to-explain")),
                }
            }
            Input::Action(Action::Walk) => self.walk(),
            Input::Action(Action::Analysis) if self.can_help() => self.toggle_analysis(),
            _ => {}
        }
    }

    /// Whether the coach has any help to give in this game. If not, the player is told why.
    fn can_help(&mut self) -> bool {
        self.refusal = match self.coach_tasks.coach.worth_of_help(&self.seen, None) {
            _ if self.mode == Mode::Play && self.seating.has_friend() => {
                Some(msg!("friend-no-coach"))
            }
            HelpWorth::Unavailable(reason) => Some(reason),
            HelpWorth::Nothing | HelpWorth::Something => None,
        };
        self.refusal.is_none()
    }

    /// Notes that the player is about to get help, unless it can tell nothing.
    fn note_help(&mut self, help: Assistance, about: Option<&Move<G>>) {
        if self.coach_tasks.coach.worth_of_help(&self.seen, about) == HelpWorth::Something {
            self.events.push(Event::Helped(help));
        }
    }
}

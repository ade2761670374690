//! The coach's tasks and answers for the position on the board.

use std::sync::Arc;

use crate::model::explanation::{Explained, Sentence, Tone};
use crate::model::position::{Position, Status};
use crate::model::seating::Computer;
use crate::play::hooks::coach::{Coach, Reply, Show};
use crate::screen::{Context, Task};
use crate::support::stop::Stop;

type Move<C> = <<C as Coach>::Position as Position>::Move;
type ReplyOf<C> = Reply<Move<C>, <C as Coach>::Marks>;

/// What the player can ask about a position.
#[derive(Clone, PartialEq)]
pub enum Question<Move> {
    Hint,
    /// What about this move?
    Explain(Move),
}

/// The explanation that is on show, and how far the player has walked through it.
struct Shown<Marks> {
    whole: Explained<Marks>,
    next_step: usize,
}

/// Dropping a task cancels it, so [`Self::forget`] is all that it takes to be rid of stale answers.
pub struct CoachTasks<C: Coach> {
    pub coach: Arc<C>,
    pub marks: C::Marks,
    sentence: Option<Sentence>,
    shown: Option<Shown<C::Marks>>,
    /// What the explanation on show, or the one being worked out, is the answer to.
    question: Option<Question<Move<C>>>,
    /// Gives `None` after the last answer.
    answering: Option<Task<Option<Explained<C::Marks>>>>,
    reply: Option<Task<Option<ReplyOf<C>>>>,
    /// The analysis stays on from move to move.
    is_analysing: bool,
    analysis: Option<Task<C::Overlay>>,
    overlay: Option<C::Overlay>,
}

impl<C: Coach> CoachTasks<C> {
    pub fn new(coach: C) -> Self {
        Self {
            coach: Arc::new(coach),
            marks: C::Marks::default(),
            sentence: None,
            shown: None,
            question: None,
            answering: None,
            reply: None,
            is_analysing: false,
            analysis: None,
            overlay: None,
        }
    }

    /// The position has changed, by the move `made` or in some other way.
    pub fn forget(&mut self, made: Option<&Move<C>>) {
        self.forget_explanation();
        self.reply = None;
        if !made.is_some_and(C::keeps_overlay) {
            self.forget_overlay();
        }
    }

    /// Shows an explanation that the player did not ask for.
    pub fn tell(&mut self, explanation: &Explained<C::Marks>) {
        self.forget_explanation();
        self.show(explanation.clone());
    }

    pub fn sentence(&self) -> Option<Sentence> {
        if self.answering.is_some() && self.shown.is_none() {
            return Some(Tone::Quiet.says("thinking"));
        }
        self.sentence.clone()
    }

    /// The marks stay.
    pub fn dismiss_sentence(&mut self) {
        self.sentence = None;
    }

    pub fn has_been_asked(&self, question: &Question<Move<C>>) -> bool {
        self.question.as_ref() == Some(question)
    }

    pub fn has_question(&self) -> bool {
        self.question.is_some()
    }

    /// `cursor` is the move that the player is looking at.
    pub fn ask(
        &mut self,
        question: Question<Move<C>>,
        seen: C::Position,
        cursor: Option<Move<C>>,
        cx: &mut Context,
    ) {
        self.work_out(
            Some(question.clone()),
            cx,
            move |coach, stop, show| match question {
                Question::Hint => coach.advise(seen, cursor, stop, show),
                Question::Explain(about) => coach.explain(seen, about, stop, show),
            },
        );
    }

    /// Shows the explanations that `work` gives, as the answer to `question` if there is one.
    pub fn work_out(
        &mut self,
        question: Option<Question<Move<C>>>,
        cx: &mut Context,
        work: impl FnOnce(&C, &Stop, Show<C::Marks>) + Send + 'static,
    ) {
        self.forget_explanation();
        self.question = question;
        let coach = self.coach.clone();
        self.answering = Some(cx.stream(move |stop, answer| {
            work(&coach, stop, &mut |explanation| answer(Some(explanation)));
            answer(None);
        }));
    }

    /// Shows the newest answer, and says whether the question had none before.
    pub fn collect_answers(&mut self) -> bool {
        let had_answer = self.shown.is_some();
        let answers: Vec<_> = self.answering.iter().flat_map(Task::answers).collect();
        for answer in answers {
            match answer {
                Some(explanation) => self.show(explanation),
                None => self.answering = None,
            }
        }
        !had_answer && self.shown.is_some()
    }

    pub fn has_steps(&self) -> bool {
        let first_step = |shown: &Shown<C::Marks>| shown.whole.step(0);
        self.shown.as_ref().and_then(first_step).is_some()
    }

    /// Shows the next step of the explanation, and after the last one the whole again.
    pub fn walk(&mut self) {
        let Some(shown) = &mut self.shown else {
            return;
        };
        let step = shown.whole.step(shown.next_step);
        shown.next_step = if step.is_some() {
            shown.next_step + 1
        } else {
            0
        };
        let explanation = step.as_ref().unwrap_or(&shown.whole);
        self.marks = explanation.marks();
        self.sentence = Some(explanation.sentence());
    }

    /// Does nothing while an earlier request is being worked on.
    pub fn ask_for_reply(&mut self, position: &C::Position, computer: Computer, cx: &mut Context) {
        if self.reply.is_none()
            && let Status::ToMove(seat) = position.status()
        {
            let coach = self.coach.clone();
            let seen = position.seen_by(seat);
            self.reply = Some(cx.run(move |stop| coach.reply(seen, computer, stop)));
        }
    }

    /// A coach that has no reply is not asked again, since its task stays.
    pub fn take_reply(&mut self) -> Option<ReplyOf<C>> {
        self.reply.as_ref()?.answers().next().flatten()
    }

    pub fn is_analysing(&self) -> bool {
        self.is_analysing
    }

    pub fn overlay(&self) -> Option<&C::Overlay> {
        self.overlay.as_ref()
    }

    /// The explanation makes way, since its marks would hide the analysis.
    pub fn toggle_analysis(&mut self) {
        self.is_analysing = !self.is_analysing;
        self.forget_explanation();
        self.forget_overlay();
    }

    /// Whether the analysis is on, and has yet to be started for this position.
    pub fn is_analysis_due(&self) -> bool {
        self.is_analysing && self.analysis.is_none()
    }

    pub fn start_analysis(&mut self, seen: C::Position, cx: &mut Context) {
        let coach = self.coach.clone();
        self.analysis = Some(cx.stream(move |stop, show| coach.overlay(seen, stop, show)));
    }

    /// Takes the newest overlay that the analysis has made.
    pub fn collect_overlay(&mut self) {
        if let Some(newest) = self.analysis.iter().flat_map(Task::answers).last() {
            self.overlay = Some(newest);
        }
    }

    fn show(&mut self, whole: Explained<C::Marks>) {
        self.marks = whole.marks();
        self.sentence = Some(whole.sentence());
        self.shown = Some(Shown {
            whole,
            next_step: 0,
        });
    }

    fn forget_explanation(&mut self) {
        self.marks = C::Marks::default();
        self.sentence = None;
        self.shown = None;
        self.question = None;
        self.answering = None;
    }

    fn forget_overlay(&mut self) {
        self.analysis = None;
        self.overlay = None;
    }
}

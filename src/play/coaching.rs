//! The coach's tasks and answers for the position on the board.

use std::sync::Arc;

use super::coach::{Coach, Reply};
use crate::model::explanation::{Explained, Sentence, Tone};
use crate::model::position::Position;
use crate::screen::{Context, Task};

type Move<C> = <<C as Coach>::Position as Position>::Move;
type ReplyOf<C> = Reply<Move<C>, <C as Coach>::Marks>;

/// Dropping a task cancels it, so [`Self::forget`] is all that it takes to be rid of stale answers.
pub struct Coaching<C: Coach> {
    pub coach: Arc<C>,
    pub marks: C::Marks,
    sentence: Option<Sentence>,
    hint: Option<Task<Option<Explained<C::Marks>>>>,
    reply: Option<Task<Option<ReplyOf<C>>>>,
    /// The analysis stays on from move to move.
    is_analysing: bool,
    analysis: Option<Task<C::Overlay>>,
    overlay: Option<C::Overlay>,
}

impl<C: Coach> Coaching<C> {
    pub fn new(coach: C) -> Self {
        Self {
            coach: Arc::new(coach),
            marks: C::Marks::default(),
            sentence: None,
            hint: None,
            reply: None,
            is_analysing: false,
            analysis: None,
            overlay: None,
        }
    }

    /// The position has changed, by the move `made` or in some other way.
    pub fn forget(&mut self, made: Option<&Move<C>>) {
        self.marks = C::Marks::default();
        self.sentence = None;
        self.hint = None;
        self.reply = None;
        if !made.is_some_and(C::keeps_overlay) {
            self.forget_overlay();
        }
    }

    pub fn show(&mut self, explanation: &Explained<C::Marks>) {
        self.marks = explanation.marks();
        self.sentence = Some(explanation.sentence());
    }

    pub fn sentence(&self) -> Option<Sentence> {
        match self.hint {
            Some(_) => Some(Tone::Quiet.says("thinking")),
            None => self.sentence.clone(),
        }
    }

    /// The marks stay.
    pub fn dismiss_sentence(&mut self) {
        self.sentence = None;
    }

    /// Does nothing while an earlier request is being worked on.
    pub fn ask_for_hint(
        &mut self,
        position: &C::Position,
        cursor: Option<Move<C>>,
        cx: &mut Context,
    ) {
        if self.hint.is_none() {
            let coach = self.coach.clone();
            let seen = position.seen();
            self.hint = Some(cx.run(move |stop| coach.advise(seen, cursor, stop)));
        }
    }

    pub fn take_hint(&mut self) -> Option<Explained<C::Marks>> {
        Task::finish(&mut self.hint).flatten()
    }

    /// Does nothing while an earlier request is being worked on.
    pub fn ask_for_reply(&mut self, position: &C::Position, cx: &mut Context) {
        if self.reply.is_none() {
            let coach = self.coach.clone();
            let seen = position.seen();
            self.reply = Some(cx.run(move |stop| coach.reply(seen, stop)));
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

    pub fn toggle_analysis(&mut self) {
        self.is_analysing = !self.is_analysing;
        self.sentence = None;
        self.forget_overlay();
    }

    /// Starts the analysis of this position if it is wanted, and takes its newest overlay.
    pub fn keep_analysing(&mut self, position: &C::Position, cx: &mut Context) {
        if !self.is_analysing || position.status().is_over() {
            return;
        }
        let task = self.analysis.get_or_insert_with(|| {
            let coach = self.coach.clone();
            let seen = position.seen();
            cx.stream(move |stop, show| coach.overlay(seen, stop, show))
        });
        if let Some(newest) = task.answers().last() {
            self.overlay = Some(newest);
        }
    }

    fn forget_overlay(&mut self) {
        self.analysis = None;
        self.overlay = None;
    }
}

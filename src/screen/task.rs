//! An engine at work on another thread.

use std::sync::mpsc;

use crate::support::stop::Stop;

/// Work for another thread.
pub type Job = Box<dyn FnOnce(Wake) + Send>;
/// What a job calls whenever it has an answer, to wake the loop.
pub type Wake<'a> = &'a (dyn Fn() + Sync);

/// Dropping a task stops its engine and discards its answers, so a stale one never shows.
pub struct Task<T> {
    answers: mpsc::Receiver<T>,
    stop: Stop,
}

impl<T: Send + 'static> Task<T> {
    /// The task, and the job that has to be run for it to get any answers.
    pub fn new(work: impl FnOnce(&Stop, &mut dyn FnMut(T)) + Send + 'static) -> (Self, Job) {
        let (sender, answers) = mpsc::channel();
        let stop = Stop::default();
        let task = Self {
            answers,

            stop: stop.clone(),
        };
        let job = move |wake: Wake| {
            if stop.is_raised() {
                return;
            }
            work(&stop, &mut |answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            });
        };
        (task, Box::new(job))
    }

    /// The answers that have come since the last call.
    pub fn answers(&self) -> impl Iterator<Item = T> {
        self.answers.try_iter()
    }

    /// Empties `slot` and returns the answer, once its task has one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answers().next()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

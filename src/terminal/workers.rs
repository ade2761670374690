//! What wakes the loop, and the threads that run its tasks. All write to one channel.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
use std::{io, thread};

use crate::app::Event;
use crate::screen::Job;

/// The limit on threads, which is more than a link and the tasks that a screen has at once. Any
/// further job belongs to a task that has been dropped, or waits for one such to notice.
const MOST_THREADS: usize = 5;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    threads: usize,
}

pub struct Workers {
    queue: Arc<Mutex<Queue>>,
    sender: Sender<Wakeup>,
}

impl Workers {
    pub fn new(sender: Sender<Wakeup>) -> Self {
        Self {
            queue: Arc::default(),
            sender,
        }
    }

    pub fn run(&self, job: Job) -> io::Result<()> {
        let mut queue = lock(&self.queue);
        queue.waiting.push_back(job);
        if queue.threads == MOST_THREADS {
            return Ok(());
        }
        queue.threads += 1;
        let shared = self.queue.clone();
        spawn(&self.sender, move |sender| {
            while let Some(job) = next_job(&shared) {
                job(&|| drop(sender.send(Wakeup::Tick)));
            }
        })
    }
}

/// The caller's thread must end if there is none.
fn next_job(queue: &Mutex<Queue>) -> Option<Job> {
    let mut queue = lock(queue);
    let job = queue.waiting.pop_front();
    if job.is_none() {
        queue.threads -= 1;
    }
    job
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

pub enum Wakeup {
    /// Events that were read together, and when. Nothing is drawn between them, so that their
    /// clicks all meet the frame on which they were made.
    Input(Vec<Event>, Instant),
    /// A task has an answer, or the window has a new size.
    Tick,
    /// The process was told to stop, as by Ctrl-Z.
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    /// The process was stopped without warning, and a shell may have used the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    End,
}

/// Starts a thread that is never joined, since it may be waiting on a terminal that has gone.
pub fn spawn(
    sender: &Sender<Wakeup>,
    work: impl FnOnce(Sender<Wakeup>) + Send + 'static,
) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(|| work(sender)).map(drop)
}

#[cfg(test)]
mod tests {
    use std::sync::{RwLock, mpsc};

    use super::*;

    #[test]
    fn many_jobs_share_a_few_threads_and_all_are_run() {
        let (sender, wakeups) = mpsc::channel();
        let workers = Workers::new(sender);
        let gate = Arc::new(RwLock::new(()));
        let closed = gate.write().unwrap();
        for _ in 0..50 {
            let gate = gate.clone();
            let job = move |wake: crate::screen::Wake| {
                drop(gate.read());
                wake();
            };
            workers.run(Box::new(job)).unwrap();
        }
        assert_eq!(lock(&workers.queue).threads, MOST_THREADS);
        drop(closed);
        drop(workers);
        assert_eq!(wakeups.iter().count(), 50);
    }
}

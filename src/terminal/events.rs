//! What wakes the loop. Input, signals and tasks all write to one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crate::app::Event;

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

//! Holds back the message of a panic, on any thread, until the terminal can show it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::events::Wakeup;

static FIRST_MESSAGE: Mutex<Option<String>> = Mutex::new(None);

/// Runs `work`, and fails with the message of the first panic if any thread has one meanwhile.
/// A panic sends [`Wakeup::End`], so that the loop does not wait for a thread that has died.
pub fn catch<T>(sender: Sender<Wakeup>, work: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        first_message().get_or_insert(panic.to_string());
        let _ = sender.send(Wakeup::End);
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    match (outcome, first_message().take()) {
        (Ok(value), None) => Ok(value),
        (_, message) => Err(message.unwrap_or_default()),
    }
}

fn first_message() -> MutexGuard<'static, Option<String>> {
    FIRST_MESSAGE.lock().unwrap_or_else(PoisonError::into_inner)
}

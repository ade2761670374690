//! Runs the app on a real terminal: its modes, its input, signals, and the one loop.

mod display;
mod event_loop;
mod guard;
mod pen;
#[cfg(unix)]
mod unix;
#[cfg(any(not(unix), test))]
#[cfg_attr(unix, allow(dead_code))]
mod windows;
mod workers;

use std::sync::mpsc;

pub use self::event_loop::moment;
#[cfg(unix)]
use self::unix as system;
#[cfg(not(unix))]
use self::windows as system;
use crate::app::App;
use crate::console::Failure;
use crate::model::message::msg;

/// Fails if the program cannot take the screen.
pub fn check() -> Result<(), Failure> {
    system::check().map_err(Failure::Other)
}

/// Returns when the app has ended, however it did, with the terminal as it was before.
pub fn run(app: &mut App) -> Result<(), Failure> {
    let (sender, wakeups) = mpsc::channel();
    // Every move is on disk already, so after a panic there is only the terminal to put right.
    let ended = guard::catch(sender.clone(), || {
        let ended = event_loop::run(app, &sender, &wakeups);
        app.quit(moment());
        ended
    });
    let message = match ended {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => msg!("terminal-failed", cause = &error),
        Err(panic) => msg!("internal-error", detail = panic.replace('\n', " ")),
    };
    Err(Failure::Other(message))
}

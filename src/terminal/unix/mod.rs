//! The terminal on Unix: its bytes, signals and job control.

mod decoder;
mod sequence;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use self::decoder::Decoder;
use super::workers::{Wakeup, spawn};
use crate::model::message::{Message, msg};

/// How often the reader looks whether the job has the terminal again, while keys wait there.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(20);

/// Why the program cannot take the screen, if it cannot.
pub fn check() -> Result<(), Message> {
    if io::stdout().is_terminal() && keyboard().is_ok() {
        Ok(())
    } else {
        Err(msg!("needs-terminal"))
    }
}

/// The columns and rows. crossterm would open the terminal anew for each frame.
pub fn size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}

/// Keys come from the controlling terminal when stdin is a file that has been read.
fn keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned().map(File::from)
    } else {
        File::open("/dev/tty")
    }
}

/// From here on a signal waits for the loop, instead of leaving the terminal raw.
pub fn catch_signals(sender: &Sender<Wakeup>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    spawn(sender, move |sender| {
        for number in signals.forever() {
            let wakeup = match number {
                SIGTSTP => Wakeup::Suspend,
                SIGCONT => Wakeup::Continued,
                SIGWINCH => Wakeup::Tick,
                _ => Wakeup::End,
            };
            let _ = sender.send(wakeup);
        }
    })
}

/// Reads until the terminal hangs up. That ends the program, for SIGHUP may never come.
pub fn read_input(sender: &Sender<Wakeup>) -> io::Result<()> {
    let mut keyboard = keyboard()?;
    spawn(sender, move |sender| {
        let mut decoder = Decoder::default();
        let mut bytes = [0; 4096];
        loop {
            let events = if !is_readable(&keyboard, decoder.deadline()) {
                decoder.expire(Instant::now())
            } else if !is_in_foreground() {
                // Those keys are the shell's, and reading them would stop the job.
                std::thread::sleep(BACKGROUND_PAUSE);
                continue;
            } else {
                match keyboard.read(&mut bytes) {
                    Ok(length @ 1..) => decoder.feed(&bytes[..length], Instant::now()),
                    Err(error) if is_transient(&error) => continue,
                    _ => break,
                }
            };
            if !events.is_empty() {
                let _ = sender.send(Wakeup::Input(events, Instant::now()));
            }
        }
        let _ = sender.send(Wakeup::End);
    })
}

/// Whether the same read may well succeed next time.
fn is_transient(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock
    )
}

/// Waits for bytes or a hang-up. The system's own `poll` does not work on macOS's terminals.
fn is_readable(keyboard: &File, deadline: Option<Instant>) -> bool {
    loop {
        let mut watched = [pollfd {
            fd: keyboard.as_raw_fd(),
            events: POLLIN,
            revents: 0,
        }];
        // The wait is cut to whole milliseconds, and must not end early.
        let wait = deadline
            .map(|end| end.saturating_duration_since(Instant::now()) + Duration::from_millis(1));
        match filedescriptor::poll(&mut watched, wait) {
            Ok(ready) => return ready > 0,
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted => {}
            // The read will find out what is wrong.
            Err(_) => return true,
        }
    }
}

/// A job in the background is stopped as soon as it reads the terminal or sets its modes.
pub fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdout())
        .ok()
        .is_none_or(|group| group == process::getpgrp())
}

/// A job that leads its session has no shell above it, so nobody could bring it back.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Returns when the job is continued. All of it stops, or a wrapper would keep the shell waiting.
pub fn stop_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::STOP)?)
}

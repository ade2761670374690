//! Brings keys, the mouse, signals and the loss of the terminal to one channel.
//!
//! No thread here is ever joined: after a hang-up, crossterm's `read` may spin and never return.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::app::Event;
use crate::screen::Button;
use crate::ui::keymap::Action;

pub enum Signal {
    Input(Event),
    /// A task has an answer, or the window has a new size.
    Wake,
    /// The process was stopped from outside, and a shell may have used the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    End,
}

pub fn listen(caught: Caught, sender: &Sender<Signal>) -> io::Result<()> {
    spawn(sender, |sender| {
        while let Ok(event) = event::read() {
            if let Some(signal) = translate(event) {
                let _ = sender.send(signal);
            }
        }
        let _ = sender.send(Signal::End);
    })?;
    system::listen(caught, sender)
}

fn spawn(sender: &Sender<Signal>, work: impl FnOnce(Sender<Signal>) + Send + 'static) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(|| work(sender)).map(drop)
}

/// Key releases, mouse motion and pasted text are dropped here, before they can cause a redraw.
fn translate(event: event::Event) -> Option<Signal> {
    let event = match event {
        event::Event::Resize(..) => return Some(Signal::Wake),
        event::Event::Key(key) if key.kind != KeyEventKind::Release => Event::Key(key.into()),
        event::Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
            MouseEventKind::Down(MouseButton::Left) => Event::Click(Position::new(column, row), Button::Left),
            MouseEventKind::Down(MouseButton::Middle) => Event::Click(Position::new(column, row), Button::Middle),
            MouseEventKind::Down(MouseButton::Right) => Event::Click(Position::new(column, row), Button::Right),
            MouseEventKind::ScrollUp => Event::Wheel(Action::Up),
            MouseEventKind::ScrollDown => Event::Wheel(Action::Down),
            MouseEventKind::ScrollLeft => Event::Wheel(Action::Left),
            MouseEventKind::ScrollRight => Event::Wheel(Action::Right),
            _ => return None,
        },
        _ => return None,
    };
    Some(Signal::Input(event))
}

pub use system::{Caught, catch_signals};

#[cfg(unix)]
mod system {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::{Sender, Signal, io, spawn};

    pub struct Caught(Signals);

    /// From here on a signal waits for the loop, instead of leaving the terminal raw.
    pub fn catch_signals() -> io::Result<Caught> {
        Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH, SIGXFSZ]).map(Caught)
    }

    pub fn listen(mut caught: Caught, sender: &Sender<Signal>) -> io::Result<()> {
        spawn(sender, move |sender| {
            // A file-size limit is a full disk by another name, and the failed write reports it.
            for number in caught.0.forever().filter(|&number| number != SIGXFSZ) {
                let _ = sender.send(match number {
                    SIGCONT => Signal::Continued,
                    // crossterm reports this too, but not before its first read.
                    SIGWINCH => Signal::Wake,
                    _ => Signal::End,
                });
            }
        })?;
        // SIGHUP may never come, but a poll for no events at all still reports a hang-up.
        spawn(sender, |sender| {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ = sender.send(Signal::End);
            }
        })
    }
}

#[cfg(not(unix))]
mod system {
    use super::{Sender, Signal, io};

    pub struct Caught;

    pub fn catch_signals() -> io::Result<Caught> {
        Ok(Caught)
    }

    pub fn listen(_: Caught, _: &Sender<Signal>) -> io::Result<()> {
        Ok(())
    }
}

//! The one loop: sleep until something happens, let the app act, draw once.

mod backend;
mod events;
mod guard;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::Terminal;

use self::backend::Ansi;
use self::events::Signal;
use self::guard::Guard;
use crate::app::{App, Event};
use crate::command::Failure;
use crate::message::msg;
use crate::screen::{Job, Moment};
use crate::ui::keymap::Key;

/// However fast input comes, the screen is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// What a panic said. It is told once the terminal can show it.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn moment() -> Moment {
    let wall = Timestamp::now();
    Moment { now: Instant::now(), wall: Timestamp::from_millisecond(wall.as_millisecond()).unwrap_or(wall) }
}

/// Keys may come from the controlling terminal when stdin is a file that has been read.
pub fn is_available() -> bool {
    io::stdout().is_terminal()
        && (io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok())
}

pub fn run(app: &mut App) -> Result<(), Failure> {
    let (sender, signals) = mpsc::channel();
    let usual_hook = panic::take_hook();
    let on_panic = sender.clone();
    panic::set_hook(Box::new(move |info| {
        PANIC.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(info.to_string());
        let _ = on_panic.send(Signal::End);
    }));
    // Every move is on disk already, so after a panic there is only the terminal to put right.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        let ended = serve(app, &sender, &signals);
        app.quit(moment());
        ended
    }));
    panic::set_hook(usual_hook);
    match (PANIC.lock().unwrap_or_else(PoisonError::into_inner).take(), ended) {
        (Some(detail), _) => Err(Failure::Other(msg!("internal-error", detail = detail.replace('\n', " ")))),
        (None, Ok(Err(error))) => Err(Failure::Other(msg!("terminal-failed", cause = &error))),
        (None, _) => Ok(()),
    }
}

fn serve(app: &mut App, sender: &Sender<Signal>, signals: &Receiver<Signal>) -> io::Result<()> {
    let signal_listener = events::catch_signals()?;
    let mut guard = Guard::enter()?;
    let mut terminal = Terminal::new(Ansi::default())?;
    let mut listener = Some(signal_listener);
    while !app.is_done() {
        let at = moment();
        app.tick(terminal.size()?, at);
        app.take_jobs().into_iter().try_for_each(|job| start(job, sender.clone()))?;
        guard.set_mouse(app.ui().mouse)?;
        terminal.draw(|frame| app.draw(frame.buffer_mut(), at.now))?;
        // The threads start after the first frame, which they would only delay.
        listener.take().map_or(Ok(()), |listener| events::listen(listener, sender))?;

        let first = match app.deadline(at.now) {
            Some(deadline) => signals.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => signals.recv().ok(),
        };
        let woken = Instant::now();
        for signal in first.into_iter().chain(signals.try_iter()) {
            match signal {
                Signal::Wake => {}
                Signal::End => return Ok(()),
                Signal::Input(Event::Key(Key::SUSPEND)) => {
                    app.set_suspended(true, moment());
                    guard.suspend()?;
                    terminal.clear()?;
                    app.set_suspended(false, moment());
                }
                Signal::Continued => {
                    guard.renew()?;
                    terminal.clear()?;
                }
                Signal::Input(event) => app.handle(event, moment()),
            }
            if app.is_done() || woken.elapsed() > LONGEST_BATCH {
                break;
            }
        }
    }
    Ok(())
}

fn start(job: Job, sender: Sender<Signal>) -> io::Result<()> {
    thread::Builder::new().spawn(move || job(&|| drop(sender.send(Signal::Wake)))).map(drop)
}

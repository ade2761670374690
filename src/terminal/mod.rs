//! The one loop: sleep until something happens, let the app act, draw once.

mod backend;
mod events;
mod guard;
#[cfg(unix)]
mod unix;
#[cfg(any(not(unix), test))]
#[cfg_attr(unix, allow(dead_code))]
mod windows;
mod workers;

use std::io;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::Terminal;

use self::backend::Ansi;
use self::events::Wakeup;
use self::guard::Guard;
#[cfg(unix)]
use self::unix as system;
#[cfg(not(unix))]
use self::windows as system;
use self::workers::Workers;
use crate::app::{App, Event};
use crate::command::Failure;
use crate::config::keymap::Key;
use crate::model::message::msg;
use crate::screen::Moment;

/// However fast input comes, the screen is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// How long a job that was continued in the background waits for the signal that is to end it.
const END_WAIT: Duration = Duration::from_millis(200);

/// What a panic said. It is told once the terminal can show it.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn moment() -> Moment {
    let wall = Timestamp::now();
    Moment {
        now: Instant::now(),
        wall: Timestamp::from_millisecond(wall.as_millisecond()).unwrap_or(wall),
    }
}

/// Fails if the program cannot take the screen.
pub fn check() -> Result<(), Failure> {
    system::check().map_err(Failure::Other)
}

pub fn run(app: &mut App) -> Result<(), Failure> {
    let (sender, wakeups) = mpsc::channel();
    let usual_hook = panic::take_hook();
    let on_panic = sender.clone();
    panic::set_hook(Box::new(move |info| {
        PANIC
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert(info.to_string());
        let _ = on_panic.send(Wakeup::End);
    }));
    // Every move is on disk already, so after a panic there is only the terminal to put right.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        let ended = serve(app, &sender, &wakeups);
        app.quit(moment());
        ended
    }));
    panic::set_hook(usual_hook);
    match (
        PANIC.lock().unwrap_or_else(PoisonError::into_inner).take(),
        ended,
    ) {
        (Some(detail), _) => Err(Failure::Other(msg!(
            "internal-error",
            detail = detail.replace('\n', " ")
        ))),
        (None, Ok(Err(error))) => Err(Failure::Other(msg!("terminal-failed", cause = &error))),
        (None, _) => Ok(()),
    }
}

fn serve(app: &mut App, sender: &Sender<Wakeup>, wakeups: &Receiver<Wakeup>) -> io::Result<()> {
    system::catch_signals(sender)?;
    let workers = Workers::new(sender.clone());
    let mut console = Console {
        guard: Guard::default(),
        terminal: Terminal::new(Ansi::default())?,
        wakeups,
    };
    if console.take()?.is_break() {
        return Ok(());
    }
    let mut deadline = console.draw(app, &workers)?;
    // The reader starts after the first frame, which it would only delay.
    system::read_input(sender)?;
    while console.handle_batch(app, deadline)?.is_continue() {
        deadline = console.draw(app, &workers)?;
    }
    Ok(())
}

/// The terminal while the app is on it. A step that returns `Break` ends the program.
struct Console<'a> {
    guard: Guard,
    terminal: Terminal<Ansi>,
    wakeups: &'a Receiver<Wakeup>,
}

impl Console<'_> {
    /// Returns when the app next needs a tick, if it does without any input.
    fn draw(&mut self, app: &mut App, workers: &Workers) -> io::Result<Option<Instant>> {
        let at = moment();
        app.tick(self.terminal.size()?, at);
        for job in app.take_jobs() {
            workers.run(job)?;
        }
        self.guard.set_mouse(app.ui().mouse)?;
        if app.take_redraw_request() {
            self.terminal.clear()?;
        }
        self.terminal
            .draw(|frame| app.draw(frame.buffer_mut(), at.now))?;
        Ok(app.deadline(at.now))
    }

    /// Sleeps until something happens, and then handles all that is waiting.
    fn handle_batch(
        &mut self,
        app: &mut App,
        deadline: Option<Instant>,
    ) -> io::Result<ControlFlow<()>> {
        let first = match deadline {
            Some(deadline) => self
                .wakeups
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => self.wakeups.recv().ok(),
        };
        let woken = Instant::now();
        for wakeup in first.into_iter().chain(self.wakeups.try_iter()) {
            if self.handle(wakeup, app)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            if woken.elapsed() > LONGEST_BATCH {
                break;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn handle(&mut self, wakeup: Wakeup, app: &mut App) -> io::Result<ControlFlow<()>> {
        match wakeup {
            Wakeup::Tick => {}
            Wakeup::End => return Ok(ControlFlow::Break(())),
            Wakeup::Suspend => return self.suspend(app),
            Wakeup::Continued => return self.take_again(),
            Wakeup::Input(events) => {
                for event in events {
                    if event == Event::Key(Key::SUSPEND) {
                        // Whatever was typed after it was meant for the shell.
                        return self.suspend(app);
                    }
                    app.handle(event, moment());
                    if app.is_done() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Hands the terminal to the shell, and returns when the job is brought back.
    fn suspend(&mut self, app: &mut App) -> io::Result<ControlFlow<()>> {
        if !system::can_suspend() {
            return Ok(ControlFlow::Continue(()));
        }
        app.set_suspended(true, moment());
        self.guard.release();
        system::stop_job()?;
        let flow = self.take_again()?;
        app.set_suspended(false, moment());
        Ok(flow)
    }

    fn take_again(&mut self) -> io::Result<ControlFlow<()>> {
        let flow = self.take()?;
        self.terminal.clear()?;
        Ok(flow)
    }

    /// Takes the terminal once the job is in the foreground. `kill %1` continues a stopped job in
    /// the background only so that it can end, and touching the terminal would stop it again.
    fn take(&mut self) -> io::Result<ControlFlow<()>> {
        while !system::is_in_foreground() {
            self.guard.release();
            while let Ok(wakeup) = self.wakeups.recv_timeout(END_WAIT) {
                if matches!(wakeup, Wakeup::End) {
                    return Ok(ControlFlow::Break(()));
                }
            }
            if !system::is_in_foreground() {
                system::stop_job()?;
            }
        }
        self.guard.take()?;
        Ok(ControlFlow::Continue(()))
    }
}

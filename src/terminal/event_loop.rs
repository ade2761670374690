//! The one loop: sleep until something happens, let the app act, draw once.

use ratatui::Terminal;
use std::io;
use std::io::Stdout;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::display::{self, Display};
use super::guard::{self, Guard};
use super::system;
use super::workers::{Wakeup, Workers};
use crate::app::{App, Event};
use crate::config::keymap::Key;
use crate::screen::Moment;

/// However fast input comes, the screen is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// How long a job that was continued in the background waits for the signal that is to end it.
const END_WAIT: Duration = Duration::from_millis(200);

/// Reads both clocks. The wall clock is cut to milliseconds, as it is stored.
pub fn moment() -> Moment {
    let wall = Timestamp::now();
    Moment {
        now: Instant::now(),
        wall: Timestamp::from_millisecond(wall.as_millisecond()).unwrap_or(wall),
    }
}

pub fn run(app: &mut App, sender: &Sender<Wakeup>, wakeups: &Receiver<Wakeup>) -> io::Result<()> {
    system::catch_signals(sender)?;
    let mut event_loop = EventLoop {
        guard: Guard::default(),
        terminal: Terminal::new(Display::new(io::stdout()))?,
        workers: Workers::new(sender.clone()),
        wakeups,
    };
    if event_loop.take_terminal()?.is_break() {
        return Ok(());
    }
    system::read_input(sender)?;
    let mut deadline = event_loop.draw(app)?;
    while !app.is_done() && event_loop.handle_batch(app, deadline)?.is_continue() {
        deadline = event_loop.draw(app)?;
    }
    Ok(())
}

/// A step that returns `Break` ends the program.
struct EventLoop<'a> {
    guard: Guard,
    terminal: Terminal<Display<Stdout>>,
    workers: Workers,
    wakeups: &'a Receiver<Wakeup>,
}

impl EventLoop<'_> {
    /// Draws a frame, and returns the time by which the app needs the next, even without input.
    fn draw(&mut self, app: &mut App) -> io::Result<Option<Instant>> {
        let at = moment();
        let size = display::size()?;
        app.tick(size, at);
        for job in app.take_jobs() {
            self.workers.run(job)?;
        }
        self.guard.set_mouse(app.wants_mouse())?;
        if let Some(text) = app.take_text_to_copy() {
            guard::copy(&text)?;
        }
        if app.take_bell_request() {
            guard::ring_the_bell()?;
        }
        if app.take_redraw_request() {
            self.terminal.clear()?;
        }
        self.terminal.backend_mut().size = size;
        self.terminal.draw(|frame| {
            let focus = app.draw(frame.buffer_mut(), at.now);
            frame.set_cursor_position(focus);
        })?;
        Ok(app.deadline(at.now))
    }

    /// Sleeps until a frame is due, and handles all that comes or is waiting by then.
    fn handle_batch(
        &mut self,
        app: &mut App,
        deadline: Option<Instant>,
    ) -> io::Result<ControlFlow<()>> {
        let mut is_frame_due = false;
        while !is_frame_due {
            let first = self.sleep_until(deadline);
            let woken = Instant::now();
            is_frame_due = first.is_none() || deadline.is_some_and(|deadline| deadline <= woken);
            for wakeup in first.into_iter().chain(self.wakeups.try_iter()) {
                let is_input = matches!(wakeup, Wakeup::Input(..));
                if self.handle(wakeup, app)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                // Most motions of the mouse change nothing.
                is_frame_due |= !is_input || app.needs_frame();
                if woken.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Returns what woke the loop, unless it was the deadline.
    fn sleep_until(&self, deadline: Option<Instant>) -> Option<Wakeup> {
        let Some(deadline) = deadline else {
            return self.wakeups.recv().ok();
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.wakeups.recv_timeout(time_left).ok()
    }

    fn handle(&mut self, wakeup: Wakeup, app: &mut App) -> io::Result<ControlFlow<()>> {
        match wakeup {
            Wakeup::Input(events, arrived) => self.handle_input(events, arrived, app),
            Wakeup::Tick => Ok(ControlFlow::Continue(())),
            Wakeup::Suspend => self.suspend(app),
            Wakeup::Continued => self.retake_terminal(),
            Wakeup::End => Ok(ControlFlow::Break(())),
        }
    }

    fn handle_input(
        &mut self,
        events: Vec<Event>,
        arrived: Instant,
        app: &mut App,
    ) -> io::Result<ControlFlow<()>> {
        for event in events {
            if event == Event::Key(Key::SUSPEND) {
                // Whatever was typed after it was meant for the shell.
                return self.suspend(app);
            }
            app.receive(event, arrived, moment());
            if app.is_done() {
                return Ok(ControlFlow::Break(()));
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
        let flow = self.retake_terminal()?;
        app.set_suspended(false, moment());
        Ok(flow)
    }

    /// Takes the terminal back and clears it, so that the next frame is drawn whole.
    fn retake_terminal(&mut self) -> io::Result<ControlFlow<()>> {
        let flow = self.take_terminal()?;
        self.terminal.clear()?;
        Ok(flow)
    }

    /// Takes the terminal once the job is in the foreground. `kill %1` continues a stopped job in
    /// the background only so that it can end, and touching the terminal would stop it again.
    fn take_terminal(&mut self) -> io::Result<ControlFlow<()>> {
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

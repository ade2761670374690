//! Sets every terminal mode that the program needs, and undoes them all however it ends.

use std::io::{self, stdout};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::system;
use super::workers::Wakeup;
use crate::support::panics;

/// Makes the keypad send digits, whatever mode an earlier program has left it in.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Resets the style, clears the screen and homes the cursor. GNU screen and the Linux console may
/// have no second screen, and the shell's text and ours would then show through each other.
const BLANK_SCREEN: &str = "\x1b[0m\x1b[2J\x1b[H";

#[derive(Default)]
pub struct Guard {
    has_terminal: bool,
    is_mouse_on: bool,
}

impl Guard {
    /// Sets the modes, also when they were set before, for a shell may have changed them since.
    pub fn take(&mut self) -> io::Result<()> {
        self.has_terminal = true;
        self.is_mouse_on = false;
        // crossterm does nothing if it believes that raw mode is on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        // The modes go out with the next frame.
        queue!(
            stdout(),
            EnterAlternateScreen,
            Print(BLANK_SCREEN),
            cursor::Hide,
            DisableLineWrap,
            Print(NUMERIC_KEYPAD)
        )?;
        // The Windows console may have no such mode, and plays well without it.
        let _ = queue!(stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn set_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        if is_wanted == self.is_mouse_on {
            return Ok(());
        }
        self.is_mouse_on = is_wanted;
        if is_wanted {
            queue!(stdout(), EnableMouseCapture)
        } else {
            execute!(stdout(), DisableMouseCapture)
        }
    }

    /// Each step is tried on its own and may fail in silence, for the terminal may be gone.
    pub fn release(&mut self) {
        if !std::mem::take(&mut self.has_terminal) {
            return;
        }
        let _ = self.set_mouse(false);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(
            stdout(),
            Print(BLANK_SCREEN),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        // A shell that has taken the terminal has also put its own modes back.
        if system::is_in_foreground() {
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.release();
    }
}

pub fn ring_the_bell() -> io::Result<()> {
    execute!(stdout(), Print('\x07'))
}

/// Asks the terminal to put text on the clipboard, with OSC 52. Not every terminal does.
pub fn copy(text: &str) -> io::Result<()> {
    let encoded = data_encoding::BASE64.encode(text.as_bytes());
    execute!(stdout(), Print(format!("\x1b]52;c;{encoded}\x07")))
}

static FIRST_MESSAGE: Mutex<Option<String>> = Mutex::new(None);

/// Runs `work`, and fails with the message of the first panic if any thread has one meanwhile.
/// A panic sends [`Wakeup::End`], so that the loop does not wait for a thread that has died.
pub fn catch<T>(sender: Sender<Wakeup>, work: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panics::is_expected() {
            first_message().get_or_insert(panic.to_string());
            let _ = sender.send(Wakeup::End);
        }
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

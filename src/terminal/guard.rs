//! Sets every terminal mode that the program needs, and undoes them all however it ends.

use std::io::{self, stdout};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

pub struct Guard {
    mouse: bool,
}

impl Guard {
    pub fn enter() -> io::Result<Self> {
        let guard = Self { mouse: false };
        take_terminal()?;
        Ok(guard)
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Hands the terminal to the shell, and returns when the job is brought back.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            self.restore();
            // The whole job must stop, or a wrapper script would keep the shell waiting.
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            take_terminal()?;
        }
        Ok(())
    }

    /// Sets the modes again, in case something else has changed them.
    pub fn renew(&mut self) -> io::Result<()> {
        self.mouse = false;
        terminal::disable_raw_mode()?;
        take_terminal()
    }

    /// Each step is tried on its own and may fail in silence, for the terminal may be gone.
    fn restore(&mut self) {
        let _ = self.set_mouse(false);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), SetAttribute(Attribute::Reset), EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.restore();
    }
}

fn take_terminal() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    // The old Windows console has no such mode, and plays well without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

//! The Windows console, which reports whole events and has no job control.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{
    self, KeyEventKind, KeyModifiers, MouseButton as RawButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::workers::{Wakeup, spawn};
use crate::app::{Event, Gesture};
use crate::config::key::{Key, KeyCode, Modifiers};
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::screen::MouseButton;

/// Why the program cannot take the screen, if it cannot.
pub fn check() -> Result<(), Message> {
    if !io::stdout().is_terminal() {
        return Err(msg!("needs-terminal"));
    }
    // An old console would print every escape code as it stands.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return Err(msg!("old-console"));
    }
    Ok(())
}

/// Closing the console, logging off and Ctrl-Break send no signal, but call a handler. From here
/// on they end the program through the loop.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn catch_signals(sender: &Sender<Wakeup>) -> io::Result<()> {
    use std::sync::OnceLock;

    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
    use windows_sys::core::BOOL;

    static SENDER: OnceLock<Sender<Wakeup>> = OnceLock::new();

    /// Windows calls this on a thread of its own, and after a close it ends the process as soon as
    /// this returns. So it waits for the program to save and exit.
    extern "system" fn end_program(_event: u32) -> BOOL {
        if let Some(sender) = SENDER.get() {
            let _ = sender.send(Wakeup::End);
        }
        loop {
            std::thread::park();
        }
    }

    SENDER.get_or_init(|| sender.clone());
    // SAFETY: The handler has the signature that Windows expects, and uses only a static.
    match unsafe { SetConsoleCtrlHandler(Some(end_program), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

pub fn read_input(sender: &Sender<Wakeup>) -> io::Result<()> {
    spawn(sender, |sender| {
        while let Ok(event) = event::read() {
            if let Some(wakeup) = translate(event) {
                let _ = sender.send(wakeup);
            }
        }
        let _ = sender.send(Wakeup::End);
    })
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn size() -> io::Result<(u16, u16)> {
    crossterm::terminal::size()
}

pub fn can_suspend() -> bool {
    false
}

pub fn stop_job() -> io::Result<()> {
    Ok(())
}

/// Key releases would double each key.
fn translate(event: event::Event) -> Option<Wakeup> {
    let event = match event {
        event::Event::Resize(..) => return Some(Wakeup::Tick),
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            Event::Key(translate_key(key)?)
        }
        event::Event::Mouse(mouse) => translate_mouse(mouse),
        event::Event::Paste(text) => Event::Paste(text),
        _ => return None,
    };
    Some(Wakeup::Input(vec![event], Instant::now()))
}

fn translate_mouse(mouse: event::MouseEvent) -> Event {
    let at = |gesture| Event::Mouse(Position::new(mouse.column, mouse.row), gesture);
    match mouse.kind {
        MouseEventKind::Down(button) => at(Gesture::Press(match button {
            RawButton::Left if mouse.modifiers.is_empty() => MouseButton::Left,
            RawButton::Left | RawButton::Right => MouseButton::Right,
            RawButton::Middle => MouseButton::Middle,
        })),
        MouseEventKind::Up(RawButton::Right) => at(Gesture::ReleaseRight),
        MouseEventKind::Up(_) => at(Gesture::Release),
        MouseEventKind::Drag(_) => at(Gesture::Drag),
        MouseEventKind::Moved => at(Gesture::Hover),
        MouseEventKind::ScrollUp => Event::Wheel(Action::Up),
        MouseEventKind::ScrollDown => Event::Wheel(Action::Down),
        MouseEventKind::ScrollLeft => Event::Wheel(Action::Left),
        MouseEventKind::ScrollRight => Event::Wheel(Action::Right),
    }
}

fn translate_key(key: event::KeyEvent) -> Option<Key> {
    let mut modifiers = Modifiers {
        ctrl: key.modifiers.contains(KeyModifiers::CONTROL),
        alt: key.modifiers.contains(KeyModifiers::ALT),
        shift: key.modifiers.contains(KeyModifiers::SHIFT),
    };
    let code = match key.code {
        event::KeyCode::Char(symbol) => {
            // A character that was typed with AltGr carries both Ctrl and Alt.
            if modifiers.ctrl && modifiers.alt {
                modifiers = Modifiers::NONE;
            }
            KeyCode::Char(symbol)
        }
        event::KeyCode::F(number) => KeyCode::Function(number),
        event::KeyCode::BackTab => KeyCode::Tab,
        // The other keys have the same names in both.
        named => format!("{named:?}").parse().ok()?,
    };
    Some(Key::new(code, modifiers))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_arrive_under_their_names_and_releases_do_not() {
        let cases = [
            (
                event::KeyCode::Char('@'),
                KeyModifiers::CONTROL | KeyModifiers::ALT,
                "@",
            ),
            (event::KeyCode::Char('f'), KeyModifiers::CONTROL, "Ctrl-f"),
            (event::KeyCode::Char('C'), KeyModifiers::CONTROL, "Ctrl-c"),
            (event::KeyCode::BackTab, KeyModifiers::SHIFT, "Shift-Tab"),
            (event::KeyCode::PageDown, KeyModifiers::NONE, "PageDown"),
            (event::KeyCode::Esc, KeyModifiers::NONE, "Esc"),
        ];
        for (code, modifiers, name) in cases {
            let key = translate_key(event::KeyEvent::new(code, modifiers));
            assert_eq!(key.unwrap().to_string(), name);
            let release = event::KeyEvent::new_with_kind(code, modifiers, KeyEventKind::Release);
            assert!(translate(event::Event::Key(release)).is_none());
        }
    }
}

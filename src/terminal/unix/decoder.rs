//! Turns a terminal's bytes into events, however they are joined or split on the way.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::event::{self, KeyEventKind, MouseButton as RawButton, MouseEventKind};

use super::sequence::{self, ESC, PASTE_END, PASTE_START, Sequence};
use crate::app::{Event, Gesture};
use crate::config::key::{Key, KeyCode, Modifiers};
use crate::config::keymap::Action;
use crate::screen::MouseButton;

/// An Esc that nothing follows within this time is the key, and not the start of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(30);
/// A sequence that is still unfinished after this time is given up.
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);
/// The bytes of a paste that are kept. Only a few digits of it can be of use.
const LONGEST_PASTE: usize = 4096;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
    /// When to give up waiting for the rest.
    deadline: Option<Instant>,
    /// The text so far, while a paste lasts.
    paste: Option<Vec<u8>>,
    /// The time until which an Esc that was taken for the key may yet turn out to have begun a
    /// sequence.
    doubtful_esc: Option<Instant>,
}

impl Decoder {
    /// When [`Self::expire`] is due, unless more bytes come.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let is_late_rest =
            self.doubtful_esc.take().is_some_and(|until| now < until) && is_rest_of_a_report(bytes);
        if is_late_rest {
            // The Esc has acted by now. As a reply that nobody asked for, the rest does nothing.
            self.pending = vec![ESC, bytes[0], b'?'];
        }
        let was_waiting = self.pending.iter().any(|&byte| byte != ESC) && !is_late_rest;
        let mut pending = std::mem::take(&mut self.pending);
        pending.extend(&bytes[usize::from(is_late_rest)..]);

        let mut events = Vec::new();
        let mut rest = &pending[..];
        while let Some(length) = self.take_first(rest, &mut events) {
            rest = &rest[length..];
        }
        let is_same_sequence = was_waiting && rest.len() == pending.len();
        self.deadline = match rest {
            _ if self.paste.is_some() => Some(now + SEQUENCE_WAIT),
            [] => None,
            [ESC] | [ESC, ESC] => Some(now + ESC_WAIT),
            _ if is_same_sequence => self.deadline,
            _ => Some(now + SEQUENCE_WAIT),
        };
        self.pending = rest.to_vec();
        if self.deadline.is_some_and(|deadline| deadline <= now) {
            events.extend(self.expire(now));
        }
        events
    }

    /// Starts afresh, because the rest of a sequence has not come.
    pub fn expire(&mut self, now: Instant) -> Vec<Event> {
        let Self { pending, paste, .. } = std::mem::take(self);
        match pending[..] {
            _ if paste.is_some() => Vec::new(),
            [ESC] => {
                self.doubtful_esc = Some(now + SEQUENCE_WAIT);
                vec![Event::Key(Key::ESC)]
            }
            [ESC, ESC, ..] => {
                self.pending = pending[1..].to_vec();
                [vec![Event::Key(Key::ESC)], self.expire(now)].concat()
            }
            [ESC, _] => typed(&pending).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Decodes the first sequence and returns its length, unless it is unfinished.
    fn take_first(&mut self, bytes: &[u8], events: &mut Vec<Event>) -> Option<usize> {
        if let Some(text) = &mut self.paste {
            if bytes.starts_with(PASTE_END) {
                events.push(Event::Paste(String::from_utf8_lossy(text).into()));
                self.paste = None;
                return Some(PASTE_END.len());
            }
            if PASTE_END.starts_with(bytes) {
                return None;
            }
            if text.len() < LONGEST_PASTE {
                text.push(bytes[0]);
            }
            return Some(1);
        }
        match sequence::first(bytes) {
            Sequence::Typed(length) => {
                events.extend(typed(&bytes[..length]));
                Some(length)
            }
            Sequence::Coded(length) => {
                events.extend(coded(&bytes[..length]));
                Some(length)
            }
            Sequence::EscAndCoded(length) => {
                match coded(&bytes[1..length]) {
                    Some(Event::Key(key)) => events.push(Event::Key(key.with_alt())),
                    report => events.extend([Event::Key(Key::ESC)].into_iter().chain(report)),
                }
                Some(length)
            }
            Sequence::Noise(length) => Some(length),
            Sequence::PasteStart => {
                self.paste = Some(Vec::new());
                Some(PASTE_START.len())
            }
            Sequence::Unfinished => None,
        }
    }
}

/// Nobody types a bracket and more in one go.
fn is_rest_of_a_report(bytes: &[u8]) -> bool {
    matches!(bytes, [b'[' | b']', _, ..])
}

fn typed(bytes: &[u8]) -> Option<Event> {
    match *bytes {
        // The parser would wait for the rest of what these bytes may open.
        [ESC, byte @ b' '..=b'~'] => {
            let alt = Modifiers {
                alt: true,
                ..Modifiers::NONE
            };
            Some(Event::Key(Key::new(KeyCode::Char(byte.into()), alt)))
        }
        _ => translate(parse(bytes)?),
    }
}

fn coded(bytes: &[u8]) -> Option<Event> {
    // The keypad in application mode, should a terminal ignore being told to leave it.
    if let [ESC, b'O', last @ (b'M' | b'j'..=b'y')] = *bytes {
        const KEYPAD_OFFSET: u8 = b'p' - b'0';
        return typed(&[last - KEYPAD_OFFSET]);
    }
    // rxvt ends an arrow with a small letter when Shift or Ctrl is down.
    if let [ESC, opening @ (b'[' | b'O'), last @ b'a'..=b'd'] = *bytes {
        const ARROWS: [KeyCode; 4] = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left];
        let modifiers = match opening {
            b'[' => Modifiers::SHIFT,
            _ => Modifiers::CTRL,
        };
        let arrow = ARROWS[usize::from(last - b'a')];
        return Some(Event::Key(Key::new(arrow, modifiers)));
    }
    let event = parse(bytes)?;
    // A character comes out of any other sequence only when the parser has given up halfway.
    let is_debris =
        matches!(event, termina::Event::Key(key) if matches!(key.code, event::KeyCode::Char(_)));
    if is_debris && !bytes.ends_with(b"u") {
        None
    } else {
        translate(event)
    }
}

fn parse(bytes: &[u8]) -> Option<termina::Event> {
    let mut parser = termina::Parser::default();
    parser.parse(bytes, false);
    parser.pop()
}

/// Key releases would double each key.
fn translate(event: termina::Event) -> Option<Event> {
    match event {
        termina::Event::Key(key) if key.kind != KeyEventKind::Release => {
            translate_key(key).map(Event::Key)
        }
        termina::Event::Mouse(mouse) => Some(translate_mouse(mouse)),
        _ => None,
    }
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
    if key
        .modifiers
        .intersects(event::Modifiers::SUPER | event::Modifiers::HYPER | event::Modifiers::META)
    {
        return None;
    }
    let code = match key.code {
        event::KeyCode::Char(symbol) => KeyCode::Char(symbol),
        event::KeyCode::Function(number) => KeyCode::Function(number),
        event::KeyCode::Escape => KeyCode::Esc,
        event::KeyCode::Enter => KeyCode::Enter,
        event::KeyCode::Tab | event::KeyCode::BackTab => KeyCode::Tab,
        event::KeyCode::Backspace => KeyCode::Backspace,
        event::KeyCode::Delete => KeyCode::Delete,
        event::KeyCode::Insert => KeyCode::Insert,
        event::KeyCode::Left => KeyCode::Left,
        event::KeyCode::Right => KeyCode::Right,
        event::KeyCode::Up => KeyCode::Up,
        event::KeyCode::Down => KeyCode::Down,
        event::KeyCode::Home => KeyCode::Home,
        event::KeyCode::End => KeyCode::End,
        event::KeyCode::PageUp => KeyCode::PageUp,
        event::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    let modifiers = Modifiers {
        ctrl: key.modifiers.contains(event::Modifiers::CONTROL),
        alt: key.modifiers.contains(event::Modifiers::ALT),
        shift: key.modifiers.contains(event::Modifiers::SHIFT),
    };
    Some(Key::new(code, modifiers))
}

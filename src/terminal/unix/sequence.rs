//! Finds where one key, report or paste ends in a terminal's bytes, by the grammar of ECMA-48.
//!
//! A parser that knows only some sequences hands on the rest of the others as typed digits.

pub const ESC: u8 = 0x1B;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1A;
pub const PASTE_START: &[u8] = b"\x1b[200~";
pub const PASTE_END: &[u8] = b"\x1b[201~";

/// What stands at the start of some bytes, with its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequence {
    /// A character or control code, with or without an Esc before it.
    Typed(usize),
    /// A named key or a mouse report.
    Coded(usize),
    /// An Esc and then such a sequence, which is how rxvt and Apple's Terminal send Alt with a named
    /// key.
    EscAndCoded(usize),
    /// The terminal's answer to some program's question, or a sequence that was cut short.
    Noise(usize),
    PasteStart,
    Unfinished,
}

pub fn first(bytes: &[u8]) -> Sequence {
    match bytes {
        [] | [ESC] | [ESC, ESC] => Sequence::Unfinished,
        [ESC, ESC, b'[' | b'O', ..] => match first(&bytes[1..]) {
            Sequence::Coded(length) => Sequence::EscAndCoded(1 + length),
            Sequence::Unfinished => Sequence::Unfinished,
            _ => Sequence::Typed(1),
        },
        [ESC, ESC | CTRL_C | CTRL_Z, ..] => Sequence::Typed(1),
        _ if bytes.starts_with(PASTE_START) => Sequence::PasteStart,
        // The old form of a mouse report has three raw bytes, and the Linux console's F1 one.
        [ESC, b'[', b'M', rest @ ..] => fixed(3, rest, 3),
        [ESC, b'[', b'[', rest @ ..] => fixed(3, rest, 1),
        [ESC, b'[' | b'O', rest @ ..] => control_sequence(rest),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', rest @ ..] => control_string(rest),
        [ESC, rest @ ..] => character(1, rest),
        _ => character(0, bytes),
    }
}

fn fixed(start: usize, rest: &[u8], length: usize) -> Sequence {
    match rest.iter().take(length).position(|&byte| byte < b' ') {
        Some(cut) => Sequence::Noise(start + cut),
        None if rest.len() < length => Sequence::Unfinished,
        None => Sequence::Coded(start + length),
    }
}

/// Parameters, and then one final byte.
fn control_sequence(rest: &[u8]) -> Sequence {
    let Some(end) = rest.iter().position(|byte| !(b' '..=b'?').contains(byte)) else {
        // rxvt ends a shifted key with `$`, which is no final byte to anyone else.
        return if matches!(rest, [b'0'..=b'9', b'$']) {
            Sequence::Noise(4)
        } else {
            Sequence::Unfinished
        };
    };
    match rest[end] {
        b'@'..=b'~' if matches!(rest[0], b'?' | b'>' | b'=') => Sequence::Noise(2 + end + 1),
        b'@'..=b'~' => Sequence::Coded(2 + end + 1),
        _ => interrupted(end),
    }
}

/// Text up to a bell or `ESC \`.
fn control_string(rest: &[u8]) -> Sequence {
    let Some(end) = rest.iter().position(|&byte| byte < b' ') else {
        return Sequence::Unfinished;
    };
    match rest[end..] {
        [BELL, ..] => Sequence::Noise(2 + end + 1),
        [ESC, b'\\', ..] => Sequence::Noise(2 + end + 2),
        [ESC] => Sequence::Unfinished,
        _ => interrupted(end),
    }
}

/// Another key came after the two bytes that open a sequence, and `body` more.
fn interrupted(body: usize) -> Sequence {
    if body == 0 {
        Sequence::Typed(2)
    } else {
        Sequence::Noise(2 + body)
    }
}

fn character(start: usize, rest: &[u8]) -> Sequence {
    let head = &rest[..rest.len().min(4)];
    let first_valid = head
        .utf8_chunks()
        .next()
        .and_then(|chunk| chunk.valid().chars().next());
    if let Some(symbol) = first_valid {
        return Sequence::Typed(start + symbol.len_utf8());
    }
    match str::from_utf8(head)
        .err()
        .and_then(|error| error.error_len())
    {
        Some(length) => Sequence::Noise(start + length),
        None => Sequence::Unfinished,
    }
}

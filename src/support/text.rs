//! Turns bytes into text: UTF-8, or whatever a byte order mark names, with any kind of line end.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, UTF_8};

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Reads all of `source`, or `None` if it has more than `limit` bytes.
pub fn read_up_to(source: impl Read, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

/// The text, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads a line at a time, and never waits for more than that line, so that another program can
/// hold a conversation. It takes the encodings and line ends that [`decode`] does.
pub struct LineReader<R> {
    source: R,
    /// What turns the bytes into text. It is `None` once the source has ended.
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    longest: usize,
    last_end: LineEnd,
}

#[derive(Clone, Copy, PartialEq)]
enum LineEnd {
    Feed,
    /// A line feed may still follow.
    Return,
    /// The rest of the line is still to be skipped.
    Cut,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// The line went on past the limit.
    pub is_cut: bool,
}

impl<R: BufRead> LineReader<R> {
    /// Keeps about `longest` bytes of each line.
    pub fn new(source: R, longest: usize) -> Self {
        Self {
            source,
            decoder: Some(UTF_8.new_decoder()),
            decoded: VecDeque::new(),
            longest,
            last_end: LineEnd::Feed,
        }
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut text = String::new();
        while let Some(symbol) = self.next_symbol()? {
            let end = match symbol {
                '\n' => Some(LineEnd::Feed),
                '\r' => Some(LineEnd::Return),
                _ => None,
            };
            match (end, self.last_end) {
                // This end belongs to the line that was returned last.
                (Some(end), LineEnd::Return | LineEnd::Cut) => self.last_end = end,
                (None, LineEnd::Cut) => {}
                // Files that were joined have a mark each.
                (None, _) if symbol == BYTE_ORDER_MARK && text.is_empty() => {}
                (None, _) if text.len() < self.longest => {
                    self.last_end = LineEnd::Feed;
                    text.push(symbol);
                }
                (end, _) => {
                    self.last_end = end.unwrap_or(LineEnd::Cut);
                    let is_cut = end.is_none();
                    return Ok(Some(Line { text, is_cut }));
                }
            }
        }
        let is_cut = false;
        Ok((!text.is_empty()).then_some(Line { text, is_cut }))
    }

    fn next_symbol(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.source.fill_buf()?;
            let has_ended = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len());
            let mut text = String::with_capacity(room.unwrap_or_default());
            let (_, bytes_read, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
            self.source.consume(bytes_read);
            self.decoded.extend(text.chars());
            if has_ended {
                self.decoder = None;
            }
        }
        Ok(self.decoded.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A line that was cut ends in `>`. The bytes come one at a time, as they may from a pipe.
    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut reader = LineReader::new(io::BufReader::with_capacity(1, bytes), 8);
        let lines = std::iter::from_fn(|| reader.next_line().unwrap());
        lines
            .map(|line| line.text + if line.is_cut { ">" } else { "" })
            .collect()
    }

    #[test]
    fn lines_end_in_any_way_and_are_cut_at_the_limit() {
        assert_eq!(
            lines(b"a\n\nb\r\n\r\nc\rd\r\r\ne"),
            ["a", "", "b", "", "c", "d", "e"]
        );
        assert_eq!(
            lines(b"12345678\n123456789abc\r\n\n123456789"),
            ["12345678", "12345678>", "", "12345678>"]
        );
        assert!(lines(b"\xEF\xBB\xBF").is_empty());
        assert_eq!(lines(b"\xEF\xBB\xBFa\n\xEF\xBB\xBFb\n"), ["a", "b"]);
    }

    #[test]
    fn every_form_reads_alike() {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
        };
        let forms = [
            b"a = 1\nb = 2\n".to_vec(),
            b"\xEF\xBB\xBFa = 1\r\nb = 2\r\n".to_vec(),
            utf16("\u{FEFF}a = 1\r\nb = 2\r\n", u16::to_le_bytes),
            utf16("\u{FEFF}a = 1\nb = 2\n", u16::to_be_bytes),
        ];
        for bytes in forms {
            assert_eq!(decode(&bytes), "a = 1\nb = 2\n");
            assert_eq!(lines(&bytes), ["a = 1", "b = 2"]);
        }
    }
}

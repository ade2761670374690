//! Reads text however it was saved, and writes it back the same way.

use std::io::{self, BufRead, Read};

/// Bytes that are not UTF-8 are held as characters from here on, so that they survive a rewrite.
const STRAY_BYTES: u32 = 0x10_FE00;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Units {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Units {
    /// Judges by the first two bytes: a BOM, or an ASCII character beside a zero.
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }
}

/// How a file was saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Encoding {
    units: Units,
    bom: bool,
    crlf: bool,
}

/// All of `source`, or `None` if it has more than `limit` bytes.
pub fn read_up_to(source: impl Read, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

/// The text, with `\n` for every line end and no BOM.
pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let units = Units::of(bytes);
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| unit(pair))
                .collect::<Vec<_>>(),
        )
    };
    let text = match units {
        Units::Utf16Le => utf16(u16::from_le_bytes),
        Units::Utf16Be => utf16(u16::from_be_bytes),
        Units::Utf8 => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text += chunk.valid();
            text.extend(
                chunk
                    .invalid()
                    .iter()
                    .filter_map(|&byte| char::from_u32(STRAY_BYTES + u32::from(byte))),
            );
            text
        }),
    };
    let encoding = Encoding {
        units,
        bom: text.starts_with('\u{FEFF}'),
        crlf: text.contains("\r\n"),
    };
    (
        text.trim_start_matches('\u{FEFF}')
            .replace("\r\n", "\n")
            .replace('\r', "\n"),
        encoding,
    )
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let bom = if self.bom { "\u{FEFF}" } else { "" };
        let text = format!(
            "{bom}{}",
            text.replace('\n', if self.crlf { "\r\n" } else { "\n" })
        );
        match self.units {
            Units::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Units::Utf8 => text
                .chars()
                .flat_map(|symbol| {
                    match u8::try_from(u32::from(symbol).wrapping_sub(STRAY_BYTES)) {
                        Ok(byte) => vec![byte],
                        Err(_) => symbol.to_string().into_bytes(),
                    }
                })
                .collect(),
        }
    }
}

/// Reads a line at a time, and never waits for more than that line, so that another program can
/// hold a conversation. It takes the encodings and line ends that [`decode`] does.
pub struct LineReader<R> {
    source: R,
    units: Units,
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
    /// Keeps up to `longest` code units of each line.
    pub fn new(mut source: R, longest: usize) -> io::Result<Self> {
        let units = Units::of(source.fill_buf()?);
        Ok(Self {
            source,
            units,
            longest,
            last_end: LineEnd::Feed,
        })
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        while let Some(unit) = self.next_unit()? {
            let end = match u8::try_from(unit) {
                Ok(b'\n') => Some(LineEnd::Feed),
                Ok(b'\r') => Some(LineEnd::Return),
                _ => None,
            };
            match (end, self.last_end) {
                (Some(end), LineEnd::Return | LineEnd::Cut) => self.last_end = end,
                (None, LineEnd::Cut) => {}
                (None, _) if line.len() < self.longest => {
                    self.last_end = LineEnd::Feed;
                    line.push(unit);
                }
                (end, _) => {
                    self.last_end = end.unwrap_or(LineEnd::Cut);
                    return Ok(Some(self.line(&line)));
                }
            }
        }
        Ok(Some(self.line(&line)).filter(|last| !last.text.is_empty()))
    }

    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let mut pair = [0; 2];
        let length = if self.units == Units::Utf8 { 1 } else { 2 };
        match self.source.read_exact(&mut pair[..length]) {
            Ok(()) if self.units == Units::Utf16Be => Ok(Some(u16::from_be_bytes(pair))),
            Ok(()) => Ok(Some(u16::from_le_bytes(pair))),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn line(&self, units: &[u16]) -> Line {
        let text = match self.units {
            Units::Utf8 => {
                String::from_utf8_lossy(&units.iter().map(|&unit| unit as u8).collect::<Vec<_>>())
                    .into()
            }
            Units::Utf16Le | Units::Utf16Be => String::from_utf16_lossy(units),
        };
        // Files that were joined have a BOM each.
        Line {
            text: text.trim_start_matches('\u{FEFF}').into(),
            is_cut: self.last_end == LineEnd::Cut,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A line that was cut ends in `>`.
    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut reader = LineReader::new(bytes, 8).unwrap();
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
    }

    #[test]
    fn every_form_reads_alike_and_is_written_back_unchanged() {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
        };
        let forms = [
            b"a = 1\nb = 2\n".to_vec(),
            b"\xEF\xBB\xBFa = 1\r\nb = 2\r\n".to_vec(),
            utf16("\u{FEFF}a = 1\r\nb = 2\r\n", u16::to_le_bytes),
            utf16("\u{FEFF}a = 1\nb = 2\n", u16::to_be_bytes),
            utf16("a = 1\nb = 2\n", u16::to_le_bytes),
        ];
        for bytes in forms {
            let (text, encoding) = decode(&bytes);
            assert_eq!(text, "a = 1\nb = 2\n");
            assert_eq!(lines(&bytes), ["a = 1", "b = 2"]);
            assert_eq!(encoding.encode(&text), bytes);
        }
    }

    #[test]
    fn bytes_of_another_encoding_survive() {
        let shift_jis = b"# \x94\xD5\x96\xCA\na = 1\n";
        let (text, encoding) = decode(shift_jis);
        assert_eq!(encoding.encode(&text), shift_jis);
    }
}

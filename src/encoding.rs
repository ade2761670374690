//! Reads text however it was saved, and writes it back the same way.

use std::io::{self, Read};

/// Bytes that are not UTF-8 are held as characters from here on, so that they survive a rewrite.
const STRAY_BYTES: u32 = 0x10_FE00;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Units {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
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
    let units = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Units::Utf16Le,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Units::Utf16Be,
        _ => Units::Utf8,
    };
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match units {
        Units::Utf16Le => utf16(u16::from_le_bytes),
        Units::Utf16Be => utf16(u16::from_be_bytes),
        Units::Utf8 => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().filter_map(|&byte| char::from_u32(STRAY_BYTES + u32::from(byte))));
            text
        }),
    };
    let encoding = Encoding { units, bom: text.starts_with('\u{FEFF}'), crlf: text.contains("\r\n") };
    (text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"), encoding)
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let bom = if self.bom { "\u{FEFF}" } else { "" };
        let text = format!("{bom}{}", text.replace('\n', if self.crlf { "\r\n" } else { "\n" }));
        match self.units {
            Units::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Units::Utf8 => text
                .chars()
                .flat_map(|symbol| match u8::try_from(u32::from(symbol).wrapping_sub(STRAY_BYTES)) {
                    Ok(byte) => vec![byte],
                    Err(_) => symbol.to_string().into_bytes(),
                })
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_reads_alike_and_is_written_back_unchanged() {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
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

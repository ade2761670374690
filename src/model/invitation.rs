//! What a host sends to a friend: where to connect, and the code that lets them in.
use std::fmt;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::message::{Message, excerpt, is_steering, msg};

/// The port that a host listens on, unless it is taken.
pub const USUAL_PORT: u16 = 7117;
const CODE_SYMBOLS: usize = 16;
/// No message with an invitation has more before it.
const MOST_SLASHES: usize = 100;

/// Crockford's base 32, which reads either case, and takes O for 0 and I and L for 1.
pub(super) static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spelling = Specification::new();
    spelling.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    spelling.translate.from = "abcdefghjkmnpqrstvwxyzOoIiLl".into();
    spelling.translate.to = "ABCDEFGHJKMNPQRSTVWXYZ001111".into();
    spelling.encoding().unwrap_or(data_encoding::BASE32_NOPAD)
});

/// Eighty random bits, written as `4T9K-2MXD-8QWH-C3ZR`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct AccessCode(pub [u8; 10]);

impl AccessCode {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// Reads the code at the start of a text. A chat may have put spaces into it, or anything after it.
    fn read(text: &str) -> Result<Self, Message> {
        let is_a_dash =
            |symbol: char| matches!(symbol, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー');
        let may_be_in_it = |symbol: char| {
            symbol.is_ascii_alphanumeric() || is_a_dash(symbol) || symbol.is_whitespace()
        };
        let start = text
            .split(|symbol| !may_be_in_it(symbol))
            .next()
            .unwrap_or_default();
        let mut words = start
            .split_whitespace()
            .map(|word| word.replace(is_a_dash, ""));
        let first_word = words.next().unwrap_or_default();
        let mut symbols = first_word.clone();
        while symbols.len() < CODE_SYMBOLS
            && let Some(word) = words.next()
        {
            symbols += &word;
        }
        if symbols.len() != CODE_SYMBOLS {
            return Err(msg!("invitation-code-length", count = first_word.len()));
        }
        let bytes = BASE_32.decode(symbols.as_bytes()).ok();
        let code = bytes.and_then(|bytes| bytes.try_into().ok());
        code.map(Self).ok_or(msg!("invitation-code-symbol"))
    }
}

impl fmt::Display for AccessCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = BASE_32.encode(&self.0);
        write!(
            f,
            "{}-{}-{}-{}",
            &text[..4],
            &text[4..8],
            &text[8..12],
            &text[12..]
        )
    }
}

impl TryFrom<String> for AccessCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).map_err(|_| "not a code")
    }
}

impl From<AccessCode> for String {
    fn from(code: AccessCode) -> Self {
        code.to_string()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// A name or an IP address, with a port.
    pub address: String,
    pub code: AccessCode,
}

impl Invitation {
    /// Reads `ADDRESS:PORT/CODE`, alone or as it comes out of a chat: with the command before it,
    /// in quotes, or in the middle of a sentence.
    pub fn read(pasted: &str) -> Result<Self, Message> {
        let text: String = pasted
            .nfkc()
            .filter(|&symbol| symbol.is_whitespace() || !is_steering(symbol))
            .collect();
        let mut problem = msg!("invitation-malformed", text = excerpt(pasted.trim()));
        // Any slash may be the one. The last that follows an address says what is wrong.
        for (slash, _) in text.match_indices('/').take(MOST_SLASHES) {
            let Some((address, has_port)) = address_ending(&text[..slash]) else {
                continue;
            };
            match AccessCode::read(&text[slash + 1..]) {
                Ok(code) => return Ok(Self { address, code }),
                Err(fault) if has_port || address.contains('.') => problem = fault,
                Err(_) => {}
            }
        }
        Err(problem)
    }

    /// The whole command for the guest.
    pub fn command(&self) -> String {
        // A shell would take the brackets of an IPv6 address for a pattern.
        let quote = if self.address.contains('[') { "\"" } else { "" };
        format!(
            "puzzlebox join {quote}{}/{}{quote}",
            self.address, self.code
        )
    }
}

/// The address at the end of a text, with its port, and whether it named one. An address is ASCII, so
/// that it is found even where a language puts no space before it.
fn address_ending(text: &str) -> Option<(String, bool)> {
    let is_in_an_address =
        |symbol: char| symbol.is_ascii_alphanumeric() || "[].:-_%".contains(symbol);
    let word = text
        .trim_end()
        .rsplit(|symbol| !is_in_an_address(symbol))
        .next()?;
    let (host, port) = match word.rsplit_once(':') {
        Some((host, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => {
            (host, Some(port.parse::<u16>().ok()?))
        }
        _ => (word, None),
    };
    let host = match host.rfind('[') {
        Some(start) if host.ends_with(']') => &host[start..],
        _ => host
            .rsplit([':', '[', ']'])
            .next()?
            .trim_start_matches(['.', '-', '_']),
    };
    (!host.is_empty()).then(|| {
        (
            format!("{host}:{}", port.unwrap_or(USUAL_PORT)),
            port.is_some(),
        )
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const CLEAN: &str = "192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0";

    #[test]
    fn an_invitation_is_read_as_people_paste_it() {
        let clean = Invitation::read(CLEAN).unwrap();
        assert_eq!(clean.command(), format!("puzzlebox join {CLEAN}"));
        for pasted in [
            "  puzzlebox join 192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0\r\n",
            "`puzzlebox join 192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0`",
            "run “192.168.1.20:7117/4T9K–2MXD–8QWH–C3Z0”, see you",
            "192.168.1.20:7117/4t9k2mxd8qwhc3zo",
            "192.168.1.20:7117 / 4T9K 2MXD 8QWH C3Z0.",
            "192.168.1.20/4T9K-2MXD-8QWH-C3Z0",
            "http://192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0",
            "http://192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0/",
            "192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0?fbclid=abc",
            "192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0,ok",
            "on 1/2, join:192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0 w/ me",
            "招待は192.168.1.20:7117/4T9K-2MXD-8QWH-C3Z0です",
            "これ：192.168.1.20:7117/4T9K-2MXD-\n8QWH-C3Z0。",
            "１９２．１６８．１．２０：７１１７／４Ｔ９Ｋ－２ＭＸＤ－８ＱＷＨ－Ｃ３Ｚ０",
        ] {
            assert_eq!(Invitation::read(pasted).as_ref(), Ok(&clean), "{pasted}");
        }
    }

    #[test]
    fn a_bad_invitation_is_refused_for_its_own_fault() {
        for (text, fault) in [
            ("", "invitation-malformed"),
            ("192.168.1.20:7117", "invitation-malformed"),
            ("/4T9K-2MXD-8QWH-C3Z0", "invitation-malformed"),
            ("box:71170/4T9K-2MXD-8QWH-C3Z0", "invitation-malformed"),
            ("box:7117/4T9K-2MXD-8QWH", "invitation-code-length"),
            ("box:7117/4T9K-2MXD-8QWH-C3ZU", "invitation-code-symbol"),
        ] {
            assert_eq!(Invitation::read(text).unwrap_err().id, fault, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn a_command_reads_back(bytes: [u8; 10], is_ipv6: bool, junk in "\\PC{0,40}") {
            let address = if is_ipv6 { "[fd00::1]:7117" } else { "box.local:80" };
            let invitation = Invitation { address: address.into(), code: AccessCode(bytes) };
            prop_assert_eq!(Invitation::read(&invitation.command()), Ok(invitation));
            let _ = Invitation::read(&junk);
        }
    }
}

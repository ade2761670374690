//! What a host sends to a friend: where to connect, and the code that lets them in.
use std::fmt;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::message::{Message, excerpt, msg, printable};

/// The port that a host listens on, unless it is taken.
pub const USUAL_PORT: u16 = 7117;
const CODE_SYMBOLS: usize = 16;

/// Crockford's base 32, which reads either case, and takes O for 0 and I and L for 1.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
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

    fn read(text: &str) -> Result<Self, Message> {
        let symbols = text.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "");
        if symbols.len() != CODE_SYMBOLS {
            return Err(msg!("invitation-code-length", count = symbols.len()));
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
        let text: String = pasted.nfkc().collect();
        let malformed = || msg!("invitation-malformed", text = excerpt(pasted.trim()));
        let (before, after) = text.rsplit_once('/').ok_or_else(malformed)?;
        let last_word = printable(before.split_whitespace().last().unwrap_or_default());
        let is_in_an_address =
            |symbol: char| symbol.is_alphanumeric() || "[].:-_%".contains(symbol);
        let address = last_word.rsplit(|symbol| !is_in_an_address(symbol)).next();
        let address = address.filter(|it| !it.is_empty()).ok_or_else(malformed)?;
        let address = match address.rsplit_once(':').filter(|_| !address.ends_with(']')) {
            None => format!("{address}:{USUAL_PORT}"),
            Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => address.into(),
            Some(_) => return Err(malformed()),
        };
        let first_word = after.split_whitespace().next().unwrap_or_default();
        let code = AccessCode::read(first_word).or_else(|_| AccessCode::read(after))?;
        Ok(Self { address, code })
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

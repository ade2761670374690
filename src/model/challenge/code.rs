//! A challenge as one word that survives a chat. `docs/files.md` describes the format.

use blake2::{Blake2s256, Digest};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::Challenge;
use crate::model::invitation::BASE_32;
use crate::model::message::{Message, msg};
use crate::support::random::Random;

const PREFIX: &str = "PB";
const VERSION: u8 = 1;
const CHECKSUM_BYTES: usize = 4;
/// The longest code that is made or read. It holds a board of about 4,500 cells.
const MOST_SYMBOLS: usize = 1000;
/// A long name is cut short to keep a code within this, if that is enough.
const HANDY_SYMBOLS: usize = 200;
const FEWEST_NAME_BYTES: usize = 24;
/// No chat takes a longer message.
const MOST_MESSAGE_BYTES: usize = 64 << 10;
/// No message has more words that begin like a code.
const MOST_CANDIDATES: usize = 50;

type Checksum = [u8; CHECKSUM_BYTES];

fn checksum(bytes: &[u8]) -> Checksum {
    let hash = Blake2s256::digest(bytes);
    std::array::from_fn(|index| hash[index])
}

/// Scrambles the bytes, or unscrambles them. It hides a secret from a glance, and from nothing more.
fn scramble(bytes: &mut [u8], sum: Checksum) {
    let mut random = Random::new(u32::from_le_bytes(sum).into());
    bytes
        .iter_mut()
        .for_each(|byte| *byte ^= random.below(256) as u8);
}

/// The code of these bytes, which begin with their version.
pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    let sum = checksum(&bytes);
    scramble(&mut bytes, sum);
    format!("{PREFIX}{}", BASE_32.encode(&[&sum, &bytes[..]].concat()))
}

/// The bytes of a code, if they match its checksum.
fn unseal(code: &str) -> Option<Vec<u8>> {
    let decoded = BASE_32.decode(code.as_bytes().get(PREFIX.len()..)?).ok()?;
    let (&sum, scrambled) = decoded.split_first_chunk()?;
    let mut bytes = scrambled.to_vec();
    scramble(&mut bytes, sum);
    (checksum(&bytes) == sum).then_some(bytes)
}

impl Challenge {
    /// It gives `None` for a challenge that is too large for a code.
    pub fn code(&self) -> Option<String> {
        let code_of =
            |challenge: &Self| Some(seal(postcard::to_extend(challenge, vec![VERSION]).ok()?));
        let mut shorter = self.clone();
        while code_of(&shorter)?.len() > HANDY_SYMBOLS {
            let mut name = shorter.challenger.name.map_or(String::new(), String::from);
            if name.len() <= FEWEST_NAME_BYTES {
                return code_of(self).filter(|code| code.len() <= MOST_SYMBOLS);
            }
            name.pop();
            shorter.challenger.name = Some(name.into());
        }
        code_of(&shorter)
    }

    /// Finds a code in a whole message, in which a chat may have broken it into lines and quoted it.
    pub fn find(message: &str) -> Result<Self, Message> {
        if message.len() > MOST_MESSAGE_BYTES {
            return Err(msg!("challenge-too-long", kib = MOST_MESSAGE_BYTES >> 10));
        }
        let text = message.nfkc().collect::<String>().to_ascii_uppercase();
        let words = text
            .split(|symbol: char| !symbol.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let words = words.collect_vec();
        let mut starts = words
            .iter()
            .positions(|word| word.starts_with(PREFIX))
            .take(MOST_CANDIDATES)
            .peekable();
        let problem = if starts.peek().is_some() {
            "challenge-damaged"
        } else {
            "challenge-missing"
        };
        let bytes = starts
            .find_map(|start| unseal_words(&words[start..]))
            .ok_or(msg!(problem))?;
        match bytes.split_first() {
            Some((&VERSION, body))
                if let Ok((mut challenge, [])) = postcard::take_from_bytes::<Self>(body) =>
            {
                challenge.challenger.name.take_if(|name| name.is_blank());
                Ok(challenge)
            }
            Some((&version, _)) if version > VERSION => Err(msg!("challenge-newer")),
            _ => Err(msg!("challenge-damaged")),
        }
    }
}

/// Only the checksum can tell how many of the words belong to the code.
fn unseal_words(words: &[&str]) -> Option<Vec<u8>> {
    let mut code = String::new();
    for word in words {
        code += word;
        if code.len() > MOST_SYMBOLS {
            break;
        }
        if let Some(bytes) = unseal(&code) {
            return Some(bytes);
        }
    }
    None
}

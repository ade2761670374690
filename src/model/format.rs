//! What all stored formats share: each is JSON, with a version of its own.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::message::{Message, excerpt, msg};

/// This release, as a new game or attempt names it. Those of releases before 1.3.0 name none, which
/// tells them apart when the folder of such a release is copied over another.
pub fn this_release() -> Option<String> {
    Some(env!("CARGO_PKG_VERSION").into())
}

/// Something that is stored as a JSON object with a `version` field.
pub trait Format: DeserializeOwned {
    /// The version that this release writes. It goes up only when an older release would take the
    /// result for damaged and set it aside, and then needs a frozen sample in `tests/formats`. Every
    /// older version must still deserialize.
    const VERSION: u32;

    /// The version that this value was read with.
    fn version(&self) -> u32;

    /// Nothing is made of a newer version, which must be left as it is.
    fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let is_newer = |any: Versioned| any.version > Self::VERSION.into();
        match serde_json::from_slice::<Self>(bytes) {
            Ok(value) if (1..=Self::VERSION).contains(&value.version()) => Ok(value),
            _ if serde_json::from_slice(bytes).is_ok_and(is_newer) => Err(Unreadable::Newer),
            Ok(_) => Err(Unreadable::Damaged("unknown version".into())),
            Err(error) => Err(Unreadable::Damaged(error.to_string())),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    Damaged(String),
}

impl Unreadable {
    pub fn cause(&self) -> Message {
        match self {
            Self::Newer => msg!("record-newer"),
            Self::Damaged(detail) => msg!("record-damaged", detail = excerpt(detail)),
        }
    }
}

/// A value as one line of JSON, with its line end.
pub fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(value).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}

/// What comes before the checksum at the end of a line.
const CHECKSUM_KEY: &[u8] = b",\"checksum\":\"";
const CHECKSUM_DIGITS: usize = 16;
const CHECKSUM_END: &[u8] = b"\"}";

/// An object as a [line](json_line) whose last field is a checksum of all that precedes it. A file
/// that sums others up needs one, since it still parses when one of its digits has changed.
pub fn line_with_checksum(object: &impl Serialize) -> Vec<u8> {
    let line = json_line(object);
    let fields = line.strip_suffix(b"}\n").unwrap_or(&line);
    [
        fields,
        CHECKSUM_KEY,
        checksum(fields).as_bytes(),
        CHECKSUM_END,
        b"\n",
    ]
    .concat()
}

/// Whether a line matches its checksum. It gives `None` for a line without one.
pub fn matches_checksum(line: &[u8]) -> Option<bool> {
    let line = line.trim_ascii().strip_suffix(CHECKSUM_END)?;
    let (before, digits) = line.split_last_chunk::<CHECKSUM_DIGITS>()?;
    Some(checksum(before.strip_suffix(CHECKSUM_KEY)?).as_bytes() == digits)
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", stable_hash(bytes.iter().copied()))
}

/// The FNV-1a hash, which is the same on every machine and in every release.
pub fn stable_hash(bytes: impl Iterator<Item = u8>) -> u64 {
    const OFFSET: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01B3;
    bytes.fold(OFFSET, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(PRIME)
    })
}

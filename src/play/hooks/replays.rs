//! What a game supplies to read the replays of other programs.

use jiff::Timestamp;

use crate::model::message::Message;
use crate::model::record::Record;

/// The kinds of replay that a game reads.
pub struct ReplayFormats {
    /// The endings of their files, in lower case, by which a folder is searched.
    pub endings: &'static [&'static str],
    /// Reads a file by its content. It gives `None` for one that is in none of the formats.
    pub read: fn(&[u8]) -> Option<Result<ForeignGame, Message>>,
}

/// A game that was played in another program.
pub struct ForeignGame {
    /// Its record, which still lacks its id and its result.
    pub record: Record,
    pub finished: Option<Timestamp>,
}

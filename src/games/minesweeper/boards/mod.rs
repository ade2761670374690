//! The board files that players exchange: plain grids, MBF and RAWVF.

mod grids;
mod list;
pub mod mbf;
pub mod rawvf;
#[cfg(test)]
mod tests;

pub use self::grids::from_rows;
pub use self::list::Boards;
use crate::model::message::{Message, msg};
use crate::support::text::decode;

/// A RAWVF replay lists every movement of the mouse.
pub const MAX_BYTES: usize = 16 << 20;

/// One board or more. The content tells the format.
pub fn read(bytes: &[u8]) -> Result<Boards, Message> {
    let as_mbf = mbf::read(bytes);
    if as_mbf.is_ok() {
        return as_mbf;
    }
    let text = decode(bytes);
    if text.trim().is_empty() {
        return Err(msg!("file-empty"));
    }
    let recognised = if rawvf::is_meant(&text) {
        Some(rawvf::read(&text))
    } else if is_binary(&text) {
        mbf::is_meant(bytes).then_some(as_mbf)
    } else {
        mbf::read_hex(&text)
            .or_else(|| grids::read_json(&text))
            .or_else(|| grids::is_meant(&text).then(|| grids::read(&text)))
    };
    recognised.unwrap_or_else(|| Err(msg!("ms-unknown-format")))
}

/// Whether a file begins as no text does.
fn is_binary(text: &str) -> bool {
    const BEGINNING: usize = 8;
    let mut beginning = text.chars().take(BEGINNING);
    beginning.any(|symbol| symbol.is_control() && !symbol.is_ascii_whitespace())
}

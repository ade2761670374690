//! What has to be known about an RMV besides what ms_toollib reads of it.

/// Where the header has the lengths of the sections, which follow it in this order.
const RESULT_LENGTH: usize = 10;
const PROGRAM_LENGTH: usize = 12;
const PLAYER_LENGTH: usize = 14;
const BOARD_LENGTH: usize = 16;
const EARLY_FLAGS_LENGTH: usize = 18;

fn number_at(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(offset..)?.first_chunk()?).into())
}

pub fn version(bytes: &[u8]) -> Option<usize> {
    number_at(bytes, 4)
}

/// Where the section about the player begins.
fn player_at(bytes: &[u8]) -> Option<usize> {
    // The header has 28 bytes in version 1. Version 2 has 30, and no section with the result.
    let program_at = match version(bytes)? {
        1 => 28 + number_at(bytes, RESULT_LENGTH)?,
        _ => 30,
    };
    Some(program_at + number_at(bytes, PROGRAM_LENGTH)?)
}

/// The library refuses an RMV whose player's name is not UTF-8, and we do not keep the name.
pub fn blank_out_player(bytes: &mut [u8]) -> Option<()> {
    let count_at = player_at(bytes)?;
    let mut offset = count_at + 2;
    for _ in 0..number_at(bytes, count_at)? {
        let end = offset + 1 + usize::from(*bytes.get(offset)?);
        bytes.get_mut(offset + 1..end)?.fill(b'_');
        offset = end;
    }
    Some(())
}

/// Whether question marks were on. That is the first of the properties, which the library skips.
pub fn has_question_marks(bytes: &[u8]) -> Option<bool> {
    let mut offset = player_at(bytes)?;
    for length_at in [PLAYER_LENGTH, BOARD_LENGTH, EARLY_FLAGS_LENGTH] {
        offset += number_at(bytes, length_at)?;
    }
    Some(*bytes.get(offset)? != 0)
}

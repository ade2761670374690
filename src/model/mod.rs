//! Games as plain data, with no terminal and no files.

pub mod format;
pub mod message;
pub mod record;

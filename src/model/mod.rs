//! Games as plain data, with no terminal and no files.

pub mod briefs;
pub mod contact;
pub mod daily;
pub mod explanation;
pub mod format;
pub mod friend;
pub mod gauge;
pub mod import;
pub mod invitation;
pub mod judgement;
pub mod last_match;
pub mod levels;
pub mod line;
pub mod message;
pub mod move_tree;
pub mod name;
pub mod pace;
pub mod people;
pub mod position;
pub mod puzzle;
pub mod rating;
pub mod record;
pub mod seating;
pub mod studies;
pub mod training;
pub mod variant;

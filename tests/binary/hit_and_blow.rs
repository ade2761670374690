//! The Hit & Blow coach, through the real program.

//! The Connect Four coach, through the real program.

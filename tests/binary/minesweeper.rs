//! The Minesweeper coach, through the real program.

//! The real program, as commands and on a pseudo-terminal, each test with a home of its own.
// Helpers may panic, as the tests that call them do.
#![allow(clippy::unwrap_used)]

mod commands;
#[cfg(unix)]
mod connect_four;
#[cfg(unix)]
mod editing;
mod harness;
#[cfg(unix)]
mod hit_and_blow;
#[cfg(unix)]
mod household;
#[cfg(unix)]
mod import;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod minesweeper;
#[cfg(unix)]
mod network;
#[cfg(unix)]
mod playing;
mod promises;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod rush;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod training;

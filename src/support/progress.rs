//! The progress bar of a long command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Shown only when stderr is a terminal, and cleared when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}{wide_bar} {pos}/{len} {eta}")
        .map(|style| style.progress_chars("#>-"));
    ProgressBar::new(length)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

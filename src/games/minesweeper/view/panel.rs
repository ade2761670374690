//! The proof on show, in the panel: its patterns, and how far the player has come.

use itertools::Itertools;

use crate::games::minesweeper::marks::{ProofProgress, pattern_name};
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::GameLayout;
use crate::ui::list::scroll_to;
use crate::ui::theme::Role;

/// The steps besides the current one leave this much of the panel, for a review's moves.
const ROWS_TO_LEAVE: u16 = 7;
const MOST_STEPS: usize = 5;

pub fn draw_progress(progress: &ProofProgress, canvas: &mut Canvas, layout: &mut GameLayout) {
    let ProofProgress { patterns, current } = progress;
    let heading = layout.next_row();
    canvas.left(heading, &canvas.say("ms-proof"), Role::Accent);
    let count = format!("{}/{}", current + 1, patterns.len());
    canvas.right(heading, &count, None);

    let spare_rows = layout.panel.height.saturating_sub(ROWS_TO_LEAVE);
    let shown = usize::from(spare_rows).clamp(1, MOST_STEPS);
    // Steps of one pattern that follow each other share a row.
    let runs: Vec<_> = patterns.iter().copied().dedup().collect();
    let current = patterns[..=*current].iter().dedup().count() - 1;
    let first = scroll_to(0, current, 1, shown, runs.len());
    for (index, &pattern) in runs.iter().enumerate().skip(first).take(shown) {
        let name = canvas.say(pattern_name(pattern));
        let row = layout.next_row();
        if index == current {
            canvas.left(row, &format!("▶ {name}"), None);
        } else {
            canvas.left(row, &format!("  {name}"), Role::Dim);
        }
    }
}

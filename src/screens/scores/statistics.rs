//! The panel of a variant's totals, streaks and averages.

use ratatui::layout::{Margin, Rect};

use crate::model::record::Summary;
use crate::store::Statistics;
use crate::ui::canvas::Canvas;
use crate::ui::format;
use crate::ui::theme::Role;

pub fn draw(canvas: &mut Canvas, area: Rect, statistics: &Statistics, best: Option<&Summary>) {
    let inside = canvas.frame(area, &canvas.say("scores-statistics"));
    let percent_won = rounded_percent(statistics.won, statistics.played());
    let won = format!("{} ({percent_won}%)", statistics.won);
    let best = best.map(|best| format::score(&canvas.ui.text, best));
    let average_time = statistics.average().map(|it| format::time(it.ms));
    let average_moves = statistics.average().map(|it| format!("{:.1}", it.moves));
    let lines = [
        ("stat-played", Some(statistics.played().to_string())),
        ("stat-won", Some(won)),
        ("stat-streak", Some(statistics.streak.to_string())),
        ("stat-longest", Some(statistics.longest_streak.to_string())),
        ("fact-best", best),
        ("stat-average-time", average_time),
        ("stat-average-moves", average_moves),
        ("stat-practice", Some(statistics.practice.to_string())),
    ];
    let rows = inside.inner(Margin::new(1, 0)).rows();
    for ((label, value), row) in lines.into_iter().zip(rows) {
        canvas.left(row, &canvas.say(label), Role::Dim);
        canvas.right(row, value.as_deref().unwrap_or("-"), None);
    }
}

/// A half is rounded up.
fn rounded_percent(part: u64, whole: u64) -> u64 {
    (100 * part + whole / 2) / whole.max(1)
}

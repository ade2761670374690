//! A dot for each game, and a line for their trend once there are games enough.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::page::Tile;
use crate::model::message::msg;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::format;
use crate::ui::theme::Role;

/// More dots than this would run together.
const MOST_GAMES: usize = 200;

pub fn draw(canvas: &mut Canvas, area: Rect, Tile { gauge, series }: &Tile) {
    let (title, trend) = if series.has_trend() {
        let title = msg!("progress-chart", gauge = msg!(gauge.label));
        (title, series.trend(MOST_GAMES))
    } else {
        (msg!(gauge.label), Vec::new())
    };
    let title = canvas.say(title);
    let inside = canvas.frame(area, &title).inner(Margin::new(1, 0));
    let shown = &series.0[series.0.len().saturating_sub(MOST_GAMES)..];
    let [first, .., last] = shown else {
        let mut middle = centred(inside, Size::new(inside.width, 3));
        let text = canvas.say("progress-too-few");
        return canvas.paragraph(&mut middle, &text, Role::Dim, Alignment::Center);
    };
    let values = || shown.iter().map(|reading| reading.value);
    let games = points(values());
    let trend = points(trend.into_iter());
    let lowest = values().fold(f64::INFINITY, f64::min);
    let highest = values().fold(lowest, f64::max);
    // Equal values still need a scale.
    let highest = if highest > lowest {
        highest
    } else {
        lowest + 1.0
    };

    let (dot, line) = if canvas.ui.ascii {
        (Marker::Custom('.'), Marker::Custom('*'))
    } else {
        (Marker::Custom('•'), Marker::HalfBlock)
    };
    let ink = |role| Style::new().fg(canvas.ink(role));
    let datasets = vec![
        Dataset::default()
            .data(&games)
            .marker(dot)
            .style(ink(Role::Page)),
        Dataset::default()
            .data(&trend)
            .marker(line)
            .graph_type(GraphType::Line)
            .style(ink(Role::Good)),
    ];
    let scale = [lowest, lowest.midpoint(highest), highest];
    let y_axis = Axis::default()
        .bounds([lowest, highest])
        .labels(scale.map(|mark| format::figure(gauge.unit, mark)))
        .labels_alignment(Alignment::Right)
        .style(canvas.style(Role::Dim));
    let x_axis = Axis::default()
        .bounds([0.0, (shown.len() - 1) as f64])
        .labels([first, last].map(|reading| format::day(reading.finished)))
        .labels_alignment(Alignment::Right)
        .style(canvas.style(Role::Dim));
    let chart = Chart::new(datasets).x_axis(x_axis).y_axis(y_axis);
    canvas.widget(chart.style(canvas.style(Role::Page)), inside);
}

/// The form that ratatui takes them in.
fn points(values: impl Iterator<Item = f64>) -> Vec<(f64, f64)> {
    (0..).map(f64::from).zip(values).collect()
}

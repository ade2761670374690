//! The row of recent figures, each against the earlier ones.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect};

use super::page::Tile;
use crate::model::gauge::{Better, Gauge, Unit};
use crate::model::message::msg;
use crate::ui::canvas::{Canvas, take_top, width};
use crate::ui::format;
use crate::ui::theme::Role;

pub const HEIGHT: u16 = 4;
const NARROWEST: u16 = 14;

pub fn draw(canvas: &mut Canvas, area: Rect, tiles: &[Tile]) {
    let fitting = usize::from((area.width + 1) / (NARROWEST + 1)).min(tiles.len());
    let places = Layout::horizontal(vec![Fill(1); fitting])
        .spacing(1)
        .split(area);
    for (tile, &place) in tiles.iter().zip(places.iter()) {
        canvas.fill(place, Role::Panel);
        let label = canvas.say(tile.gauge.label);
        let padding = u16::from(place.width > width(&label));
        let mut inside = place.inner(Margin::new(padding, 0));
        inside.width += padding;
        canvas.left(take_top(&mut inside, 1), &label, Role::Dim);
        draw_figures(canvas, inside, tile);
    }
}

fn draw_figures(canvas: &mut Canvas, mut area: Rect, Tile { gauge, series }: &Tile) {
    let (mean, count, change) = if series.has_trend() {
        (series.recent_mean(), series.recent_count(), series.change())
    } else {
        (series.overall_mean(), series.0.len(), None)
    };
    let Some(mean) = mean else {
        canvas.left(area, "-", Role::Dim);
        return;
    };
    canvas.left(
        take_top(&mut area, 1),
        &format::figure(gauge.unit, mean),
        Role::Accent,
    );
    let row = take_top(&mut area, 1);
    if let Some(change) = change {
        let (text, role) = describe_change(gauge, change);
        canvas.left(row, &text, role);
    }
    let span = msg!("progress-last", count = count);
    canvas.left(area, &canvas.say(span), Role::Dim);
}

/// Colour is not the only sign of which way is better.
fn describe_change(gauge: &Gauge, change: f64) -> (String, Role) {
    let size_of = |change: f64| match gauge.unit {
        Unit::Milliseconds => format!("{:.1}s", change / 1000.0),
        unit => format::figure(unit, change),
    };
    let size = size_of(change.abs());
    let is_better = (change > 0.0) == (gauge.better == Better::Higher);
    let arrow = if change > 0.0 { "▲" } else { "▼" };
    match is_better {
        _ if size == size_of(0.0) => ("=".into(), Role::Dim),
        true => (format!("{arrow} {size} ✓"), Role::Good),
        false => (format!("{arrow} {size}"), Role::Bad),
    }
}

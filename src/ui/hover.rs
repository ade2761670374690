//! Lights what is under the pointer, in a frame that has been drawn.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{take_bottom, take_top};
use super::target::Hotspot;
use super::theme::Theme;

const LOWER_HALF: &str = "▄";

pub fn light(buffer: &mut Buffer, hotspot: &Hotspot, theme: &Theme) {
    let mut area = hotspot.area;
    let mut change = |area: Rect, alter: &dyn Fn(&mut Cell)| {
        for position in area.intersection(buffer.area).positions() {
            alter(&mut buffer[position]);
        }
    };
    if !theme.shaded {
        let underline = |cell: &mut Cell| cell.modifier.toggle(Modifier::UNDERLINED);
        return change(take_bottom(&mut area, 1), &underline);
    }
    if hotspot.is_raised {
        let mut with_row_above = Rect {
            y: area.y.saturating_sub(1),
            ..area
        };
        change(take_top(&mut with_row_above, 1), &|cell| {
            cell.fg = theme.lit(cell.fg);
            cell.set_symbol(LOWER_HALF);
        });
        change(take_bottom(&mut area, 1), &|cell| {
            cell.bg = theme.lit(cell.bg);
            cell.set_symbol(LOWER_HALF);
        });
    }
    change(area, &|cell| {
        cell.bg = theme.lit(cell.bg);
        if cell
            .symbol()
            .starts_with(|symbol| ('▀'..='▟').contains(&symbol))
        {
            cell.fg = theme.lit(cell.fg);
        }
    });
}

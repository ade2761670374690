//! What surrounds every screen: the header, the footer, and alerts.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::footer;
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::screen::{Heading, Screen};
use crate::ui::canvas::{Canvas, centred, take_bottom, take_top, width, wrap};
use crate::ui::controls::Control;
use crate::ui::format;
use crate::ui::theme::Role;

const MAX_ALERT_ROWS: usize = 4;
/// A name is left out of the header rather than shortened to fewer columns.
const SHORTEST_NAME: u16 = 10;
const PADDING: Margin = Margin::new(1, 0);

/// Draws a screen and all that surrounds it.
pub fn draw(
    canvas: &mut Canvas,
    screen: &mut dyn Screen,
    controls: &[Control],
    player: Option<Name>,
    notice: Option<(Message, Role)>,
) {
    let mut area = canvas.area();
    canvas.fill(area, Role::Page);
    let header = take_top(&mut area, 1);
    let footer = take_bottom(&mut area, 1);
    let heading = screen.heading(canvas.ui);
    draw_header(canvas, header, &heading, player);

    let (alert_lines, role) = match notice {
        Some((notice, role)) => (
            notice_lines(
                &canvas.say(notice),
                &heading.title,
                header.inner(PADDING).width,
            ),
            role,
        ),
        None => (Vec::new(), Role::Bar),
    };
    // An alert takes the header's place, and more rows from the screen if it needs them.
    let extra_rows = alert_lines.len().min(MAX_ALERT_ROWS).saturating_sub(1);
    let banner = header.union(take_top(&mut area, extra_rows as u16));

    screen.draw(canvas, area);
    for (line, row) in alert_lines.iter().zip(banner.rows()) {
        canvas.fill(row, role);
        canvas.left(row.inner(PADDING), line, None);
    }
    footer::draw(canvas, footer, controls);
}

/// The screen keeps its title before a notice, unless that would take another row.
fn notice_lines(notice: &str, title: &str, columns: u16) -> Vec<String> {
    let (bare, titled) = (
        wrap(notice, columns),
        wrap(&format!("{title} · {notice}"), columns),
    );
    if titled.len() == bare.len() {
        titled
    } else {
        bare
    }
}

/// A long detail takes the room of the subject, and then that of the title.
fn draw_header(canvas: &mut Canvas, area: Rect, heading: &Heading, player: Option<Name>) {
    canvas.fill(area, Role::Bar);
    let mut line = area.inner(PADDING);
    let title = format!("{}  ", heading.title);
    if width(&title) + width(&heading.detail) <= line.width {
        canvas.run(&mut line, &title, Role::Accent);
    }
    let detail = format::with_name_if_it_fits(&heading.subject, &heading.detail, line.width);
    canvas.run(&mut line, &detail, None);
    let room = line.width.saturating_sub(2);
    if let Some(name) = player
        && room >= width(name.as_str()).min(SHORTEST_NAME)
    {
        canvas.right(line, &format::shorten(name.as_str(), room), Role::Warn);
    }
}

/// Asks for a larger window, in place of a screen.
pub fn draw_too_small(canvas: &mut Canvas, needed: Size) {
    let area = canvas.area();
    canvas.fill(area, Role::Page);
    let needed = format!("{}x{}", needed.width, needed.height);
    let actual = format!("{}x{}", area.width, area.height);
    let text = canvas.say(msg!("too-small", needed = needed, actual = actual));
    let height = wrap(&text, area.width).len() as u16;
    let mut middle = centred(area, Size::new(area.width, height));
    canvas.paragraph(&mut middle, &text, Role::Warn, Alignment::Center);
}

//! What surrounds every screen: the header, the footer, and alerts.

use ratatui::layout::{Alignment, Margin, Size};

use crate::model::message::{Message, msg};
use crate::screen::Screen;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_top, wrap};
use crate::ui::controls::{Control, draw_footer};
use crate::ui::theme::Role;

/// Trouble that the player should know of.
pub struct Alerts {
    /// About the config. The menu shows them.
    warnings: Vec<Message>,
    /// Shown until the next key.
    passing: Vec<Message>,
    /// Damage to files, which is told again on leaving.
    damage: Vec<Message>,
}

impl Alerts {
    pub fn new(warnings: Vec<Message>) -> Self {
        Self {
            warnings,
            passing: Vec::new(),
            damage: Vec::new(),
        }
    }

    pub fn tell(&mut self, message: Message) {
        self.passing.push(message);
    }

    pub fn report_damage(&mut self, reports: Vec<Message>) {
        self.passing.extend_from_slice(&reports);
        self.damage.extend(reports);
    }

    pub fn acknowledge(&mut self) {
        self.passing.clear();
    }

    pub fn showing(&self, not_saved: Option<Message>, in_menu: bool) -> Option<Message> {
        let mut all = not_saved
            .iter()
            .chain(&self.passing)
            .chain(self.warnings.iter().filter(|_| in_menu));
        let first = all.next()?.clone();
        Some(match all.count() {
            0 => first,
            more => msg!("alert-and-more", first = first, more = more),
        })
    }

    pub fn parting(&self) -> Vec<Message> {
        self.damage.clone()
    }
}

pub fn draw(
    canvas: &mut Canvas,
    screen: &mut dyn Screen,
    controls: &[Control],
    alert: Option<Message>,
) {
    const TALLEST_ALERT: u16 = 4;
    let mut area = canvas.area();
    canvas.fill(area, Role::Page);
    let (header, footer) = (take_top(&mut area, 1), take_bottom(&mut area, 1));
    let heading = screen.heading(canvas.ui);
    canvas.fill(header, Role::Bar);
    let mut line = header.inner(Margin::new(1, 0));
    canvas.run(&mut line, &heading.title, Role::Accent);
    canvas.run(&mut line, &format!("  {}", heading.detail), None);
    let alert = alert
        .map(|alert| wrap(&canvas.say(alert), header.width.saturating_sub(2)))
        .unwrap_or_default();
    let alert_rows = TALLEST_ALERT.min(alert.len() as u16);
    // An alert takes the header's place, and more rows from the screen if it needs them.
    let banner = header.union(take_top(&mut area, alert_rows.saturating_sub(1)));
    screen.draw(canvas, area);
    for (text, row) in alert.iter().zip(banner.rows()) {
        canvas.fill(row, Role::Alert);
        canvas.left(row.inner(Margin::new(1, 0)), text, None);
    }
    draw_footer(canvas, footer, controls);
}

pub fn draw_too_small(canvas: &mut Canvas, needed: Size) {
    let area = canvas.area();
    canvas.fill(area, Role::Page);
    let size = |size: Size| format!("{}x{}", size.width, size.height);
    let text = canvas.say(msg!(
        "too-small",
        needed = size(needed),
        actual = size(area.as_size())
    ));
    let mut middle = centred(
        area,
        Size::new(area.width, wrap(&text, area.width).len() as u16),
    );
    canvas.paragraph(&mut middle, &text, Role::Warn, Alignment::Center);
}

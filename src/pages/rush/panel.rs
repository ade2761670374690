//! The panel beside a run: the clock, the score, the lives and the row, to be read at a glance.

use ratatui::layout::{Margin, Rect, Size};

use super::Before;
use crate::model::medal::MedalStanding;
use crate::model::message::msg;
use crate::model::run::{BONUS_MS, LIVES, Run};
use crate::ui::canvas::{Canvas, centred, take_left, take_right, take_top};
use crate::ui::lettering::Lettering;
use crate::ui::theme::Role;
use crate::ui::{format, medals};

/// The clock of a run warns the player once no more than this time is left.
const LAST_MS: u64 = 20_000;

pub struct Panel<'a> {
    pub run: &'a Run,
    pub before: Before,
    pub ms_left: u64,
    pub has_missed: bool,
    /// An answer was right a moment ago.
    pub is_lit: bool,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let figure_height = match area.height {
            28.. => 5,
            _ if canvas.ui.ascii => 1,
            _ => 3,
        };
        let gap = u16::from(area.height >= 2 * figure_height + 13);
        let area = centred(area, Size::new(area.width, 2 * figure_height + 8 + 6 * gap));
        canvas.fill(area, Role::Panel);
        let mut area = area.inner(Margin::new(1 + u16::from(area.width > 20), 0));
        self.draw_verdict(canvas, take_top(&mut area, 1));
        let clock_role = if self.ms_left <= LAST_MS {
            Role::Bad
        } else {
            Role::Panel
        };
        draw_figure(
            canvas,
            take_top(&mut area, figure_height),
            &format::clock(self.ms_left.next_multiple_of(1000)),
            clock_role,
        );
        let mut bar = take_top(&mut area, 1);
        let length = (u64::from(bar.width) * self.ms_left).div_ceil(self.run.allowed_ms());
        canvas.tile(
            take_left(&mut bar, length as u16),
            "━",
            if self.ms_left <= LAST_MS {
                Role::Bad
            } else {
                Role::Good
            },
        );
        canvas.tile(bar, "─", Role::Frame);
        take_top(&mut area, gap);
        let solved = self.run.solved();
        draw_figure(
            canvas,
            take_top(&mut area, figure_height),
            &solved.to_string(),
            if self.is_lit { Role::Good } else { Role::Warn },
        );
        canvas.centre(
            take_top(&mut area, 1),
            &canvas.say(msg!("rush-solved", solved = solved)),
            Role::Dim,
        );
        take_top(&mut area, gap);
        let lives = (LIVES.saturating_sub(self.run.missed()), LIVES);
        draw_count(
            canvas,
            take_top(&mut area, 1),
            "fact-lives",
            ("♥", Role::Bad),
            lives,
        );
        take_top(&mut area, gap);
        draw_count(
            canvas,
            take_top(&mut area, 1),
            "fact-in-a-row",
            ("■", Role::Good),
            self.run.towards_a_bonus(),
        );
        take_top(&mut area, 2 * gap);
        self.draw_aims(canvas, area);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, row: Rect) {
        let (words, role) = match self.run.towards_a_bonus() {
            _ if self.has_missed => (msg!("train-wrong"), Role::Alert),
            _ if !self.is_lit => return,
            (0, _) => (msg!("rush-bonus", seconds = BONUS_MS / 1000), Role::Cursor),
            _ => (msg!("train-right"), Role::Success),
        };
        canvas.fill(row, role);
        canvas.centre(row, &canvas.say(words), None);
    }

    fn draw_aims(&self, canvas: &mut Canvas, mut area: Rect) {
        if !self.run.ranked {
            canvas.left(area, &canvas.say("rush-practice"), Role::Dim);
            return;
        }
        if let Some(best) = self.before.best {
            let row = take_top(&mut area, 1);
            canvas.left(row, &canvas.say("fact-your-best"), Role::Dim);
            canvas.right(row, &best.to_string(), None);
        }
        let in_this_run = MedalStanding::at_rush(self.run.solved());
        let standing = if in_this_run.medal > self.before.medals.medal {
            in_this_run
        } else {
            self.before.medals
        };
        if let Some(rule) = standing.next.map(|aim| aim.rule)
            && let Some(limit) = rule.limit.label()
        {
            canvas.left(
                area,
                &canvas.say(rule.medal.label()),
                medals::role(rule.medal),
            );
            canvas.right(area, &canvas.say(limit), None);
        }
    }
}

/// Draws digits as large as they fit.
pub fn draw_figure(canvas: &mut Canvas, area: Rect, digits: &str, role: Role) {
    match Lettering::fit(digits, area.as_size(), canvas.ui.ascii) {
        Some(large) => large.draw(canvas, area, |_| Some(role)),
        None => canvas.centre(area, digits, role),
    };
}

/// Draws a label, and at the right so many signs out of so many.
fn draw_count(
    canvas: &mut Canvas,
    mut row: Rect,
    label: &'static str,
    (sign, role): (&str, Role),
    (count, most): (usize, usize),
) {
    canvas.left(row, &canvas.say(label), Role::Dim);
    let step = if row.width >= 20 || most <= LIVES {
        2
    } else {
        1
    };
    let mut signs = take_right(&mut row, step * (most as u16 - 1) + 1);
    for index in 0..most {
        let (sign, role) = if index < count {
            (sign, role)
        } else {
            ("·", Role::Dim)
        };
        canvas.left(take_left(&mut signs, step), sign, role);
    }
}

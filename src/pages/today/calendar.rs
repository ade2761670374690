//! The last weeks, with a sign for each game's daily on each day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::{Part, TodayPage, WEEKS};
use crate::model::daily::DailyState;
use crate::model::message::msg;
use crate::ui::canvas::{Canvas, Target, centred, width};
use crate::ui::daily_marks;
use crate::ui::theme::Role;

const DAYS_IN_A_WEEK: u16 = 7;
const WIDEST_DAY: u16 = 13;

/// The rows for the names of the days, the weeks and the key. A roomy calendar has gaps between them.
pub fn height(is_roomy: bool) -> u16 {
    WEEKS as u16 * (1 + u16::from(is_roomy)) + 2
}

impl TodayPage {
    pub(super) fn draw_calendar(&self, canvas: &mut Canvas, area: Rect, key: Rect, is_roomy: bool) {
        draw_key(canvas, key);
        let day_width = (area.width / DAYS_IN_A_WEEK).min(WIDEST_DAY);
        let area = centred(area, Size::new(day_width * DAYS_IN_A_WEEK, area.height));
        let days = self
            .first_day()
            .series(1.day())
            .take_while(|&day| day <= self.today);
        for (index, day) in (0..).zip(days) {
            let (week, weekday) = (index / DAYS_IN_A_WEEK, index % DAYS_IN_A_WEEK);
            let column = Rect::new(area.x + weekday * day_width, area.y, day_width, 1);
            if week == 0 {
                canvas.centre(
                    column,
                    &canvas.say(msg!("weekday-short", number = weekday + 1)),
                    Role::Dim,
                );
            }
            let y = area.y + 1 + week * (1 + u16::from(is_roomy));
            self.draw_day(canvas, Rect { y, ..column }.intersection(area), day);
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, cell: Rect, day: Date) {
        let is_chosen = day == self.day;
        let mut line = centred(cell, Size::new(5 + self.games.len() as u16, 1));
        canvas.target(line, Target::item(Part::Day(day)));
        if is_chosen {
            canvas.fill(line, Role::Selected);
        }
        let ink = |role| (!is_chosen).then_some(role);
        let number = if day == self.today {
            Role::Accent
        } else {
            Role::Page
        };
        canvas.run(&mut line, &format!("{:>3} ", day.day()), ink(number));
        for dailies in &self.games {
            let state = self.state(dailies, day);
            canvas.run(
                &mut line,
                daily_marks::sign(state),
                ink(daily_marks::role(state)),
            );
        }
    }
}

fn draw_key(canvas: &mut Canvas, row: Rect) {
    let states = [
        DailyState::Won,
        DailyState::Lost,
        DailyState::Practice,
        DailyState::Late,
    ];
    let labels = states.map(|state| format!(" {}   ", canvas.say(daily_marks::label(state))));
    let total = labels.iter().map(|label| 1 + width(label)).sum::<u16>();
    let mut line = centred(row, Size::new(total - 3, 1));
    for (state, label) in states.into_iter().zip(labels) {
        canvas.run(
            &mut line,
            daily_marks::sign(state),
            daily_marks::role(state),
        );
        canvas.run(&mut line, &label, Role::Dim);
    }
}

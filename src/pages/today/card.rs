//! One game's daily as a card: how it stands, who has won it, and the streak.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::{GameDailies, Part, TodayPage};
use crate::model::daily::DailyState;
use crate::model::message::msg;
use crate::ui::canvas::{Canvas, Target, centred, take_bottom, take_top};
use crate::ui::daily_marks;
use crate::ui::score_table::ScoreRow;
use crate::ui::theme::Role;

impl TodayPage {
    pub(super) fn draw_card(&self, canvas: &mut Canvas, mut area: Rect, index: usize) {
        let dailies = &self.games[index];
        let is_chosen = index == self.chosen;
        let gap = u16::from(area.height >= 9);
        canvas.fill(area, Role::Panel);
        canvas.target(area, Target::item(Part::Card(index)));
        let title = take_top(&mut area, 1);
        canvas.fill(title, if is_chosen { Role::Selected } else { Role::Bar });
        let name = canvas.centre(
            title,
            &canvas.say(msg!(format!("game-{}", dailies.game))),
            None,
        );
        if is_chosen {
            canvas.focus_on(name);
        }
        take_top(&mut area, gap);
        self.draw_state(canvas, take_top(&mut area, 1), dailies, is_chosen);
        take_top(&mut area, gap);
        self.draw_streak(canvas, take_bottom(&mut area, 2), dailies);
        let (Some(player), mut rows) = (&self.player, area.inner(Margin::new(1, 0))) else {
            return;
        };
        if dailies.standings.is_empty() {
            canvas.paragraph(
                &mut rows,
                &canvas.say("today-no-wins"),
                Role::Dim,
                Alignment::Center,
            );
        }
        // The player's own place takes the last row if it lies further down.
        let shown = dailies.standings.len().min(rows.height.into());
        let own = dailies.standings.iter().position(|it| it.player == *player);
        let last = own.map_or(0, |index| index + 1).max(shown);
        for (rank, row) in (1..shown).chain([last]).take(shown).zip(rows.rows()) {
            let score = &dailies.standings[rank - 1];
            let row = centred(row, Size::new(30, 1));
            ScoreRow::new(canvas, rank, score).draw(canvas, row, player, score.game.finished);
        }
    }

    fn draw_state(&self, canvas: &mut Canvas, row: Rect, dailies: &GameDailies, is_chosen: bool) {
        let state = self.state(dailies, self.day);
        if is_chosen && !state.is_done() {
            let label = match state {
                DailyState::Playing => "menu-continue",
                _ if self.day < self.today => "today-play-late",
                _ => "today-play",
            };
            canvas.centre(row, &format!("  {}  ", canvas.say(label)), Role::Selected);
        } else {
            canvas.centre(
                row,
                &daily_marks::in_words(canvas, state),
                daily_marks::role(state),
            );
        }
    }

    fn draw_streak(&self, canvas: &mut Canvas, mut area: Rect, dailies: &GameDailies) {
        let streak = dailies.own.streak(self.today);
        let is_doomed = !matches!(
            self.state(dailies, self.today),
            DailyState::Open | DailyState::Playing | DailyState::Won
        );
        let (news, role) = match (streak.days, streak.ended) {
            (_, Some(days)) => (msg!("today-streak-ended", days = days), Role::Bad),
            (0, None) => (msg!("today-no-streak"), Role::Dim),
            (days, None) if is_doomed => (msg!("today-streak-ends", days = days), Role::Bad),
            (days, None) => (msg!("result-streak", streak = days), Role::Warn),
        };
        canvas.centre(take_top(&mut area, 1), &canvas.say(news), role);
        if streak.best > streak.days {
            canvas.centre(
                area,
                &canvas.say(msg!("today-best-streak", days = streak.best)),
                Role::Dim,
            );
        }
    }
}

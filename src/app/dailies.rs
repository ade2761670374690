//! The ways to a daily: from Today, from a command, and from the result of another.

use itertools::Itertools;
use jiff::civil::Date;

use super::App;
use super::schedule::today;
use crate::model::message::{Message, msg};
use crate::model::record::Assistance;
use crate::pages::result::Onward;
use crate::pages::today::TodayPage;
use crate::play::Phase;
use crate::screen::{Go, Moment};

impl App {
    pub(super) fn open_today(&mut self, at: Moment) {
        self.enter_menu(at);
        self.store.catch_up();
        self.read_high_scores();
        let page = TodayPage::new(self.game_list, self.store.unfinished(), today(at));
        self.screens.open_page(Box::new(page));
    }

    pub(super) fn start_daily(
        &mut self,
        game: &str,
        date: Date,
        at: Moment,
    ) -> Result<(), Message> {
        let listed = self.game_list.named(game)?;
        let Some(mut record) = listed.daily(date, &self.configured(listed)) else {
            return Ok(());
        };
        let has_unfinished_try = self.store.has_begun_daily(game, date);
        if has_unfinished_try || self.store.scoreboard().dailies(game).is_done(date) {
            record.mark_as_retry();
        } else if date < today(at) {
            record.help.insert(Assistance::Given);
        }
        if has_unfinished_try {
            self.alerts.notify(msg!("daily-waiting"));
        }
        self.enter_game(record, Phase::NotBegun, None)
    }

    /// Where the result of a daily leads: to the next of that date that is still to be done, and after
    /// the last to Today.
    pub(super) fn after_daily(&mut self, game: &str, date: Date) -> Onward {
        let unfinished = self.store.unfinished();
        let scores = self.store.known_scores();
        let games = self.game_list.dailies().map(|it| it.name()).collect_vec();
        let from_this = games
            .iter()
            .cycle()
            .skip_while(|&&it| it != game)
            .take(games.len());
        match from_this
            .copied()
            .find(|it| !scores.dailies(it).is_done(date))
        {
            Some(next) => Onward {
                go: Go::to_daily(next, date, &unfinished),
                label: msg!("button-next-daily", game = self.game_list.title(next)),
            },
            None => Onward {
                go: Go::Today,
                label: msg!("title-today"),
            },
        }
    }
}

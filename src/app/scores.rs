//! The high scores of all the players: reading them, opening their pages, and telling of a lost record.

use super::App;
use crate::model::message::msg;
use crate::pages::scores::{MedalsPage, PlayerHistory, ScoresPage};
use crate::screen::Moment;
use crate::store::{HighScore, HighScores, RunScore, RushScores, Taken, taken_records};
use crate::ui::format;

impl App {
    /// Puts together the scores of all the players, as they were last summed up.
    pub(super) fn read_high_scores(&mut self) {
        self.high_scores = HighScores::default();
        self.high_scores
            .add(&self.player, &self.store.known_scores());
        for (player, mut store) in self.other_players() {
            self.high_scores.add(&player, &store.known_scores());
        }
    }

    pub(super) fn open_score_tables(&mut self, game: &str, variant: &str, at: Moment) {
        let own = PlayerHistory {
            player: self.player.clone(),
            games: self.store.history(),
        };
        let others = self
            .other_players()
            .into_iter()
            .map(|(player, mut store)| PlayerHistory {
                player,
                games: store.history(),
            });
        let histories = [own].into_iter().chain(others).collect();
        let mut page = ScoresPage::new(self.game_list, histories, &self.player, at.wall);
        page.turn_to(game, variant);
        self.screens.open_page(Box::new(page));
    }

    pub(super) fn read_rush_scores(&mut self) {
        self.rush_scores = RushScores::default();
        self.rush_scores.set(&self.player, self.store.runs());
        for (player, mut store) in self.other_players() {
            self.rush_scores.set(&player, store.runs());
        }
    }

    pub(super) fn open_medals(&mut self) {
        self.store.catch_up();
        self.read_high_scores();
        self.read_rush_scores();
        let last_game = self.store.latest_games().pop();
        self.screens
            .open_page(Box::new(MedalsPage::new(self.game_list, last_game)));
    }

    /// Has the menu tell of one record that has been taken from the player, and never of that one again.
    pub(super) fn tell_of_a_taken_record(&mut self, at: Moment) {
        let mut remembered = self.store.levels();
        let taken = taken_records(&self.player, &self.high_scores, &self.rush_scores);
        let Some((own, taken)) = taken
            .into_iter()
            .find(|(own, _)| !remembered.told.contains(own))
        else {
            return;
        };
        let text = &self.ui.text;
        let (player, level, score, finished) = match taken {
            Taken::Game(HighScore { player, game }) => {
                let level = self.game_list.level_label(&game.game, &game.variant);
                let level = msg!(
                    "level-of-game",
                    game = self.game_list.title(&game.game),
                    level = level
                );
                (player, level, format::score(text, game), game.finished)
            }
            Taken::Run(RunScore { player, run }) => (
                player,
                msg!("title-rush"),
                text.say(msg!("rush-solved", solved = run.solved())),
                run.finished,
            ),
        };
        let day = format::past_day(text, finished, at.wall);
        self.screens.menu.tell(msg!(
            "record-taken",
            name = player.label(),
            level = level,
            score = score,
            day = day
        ));
        remembered.told.push(own.clone());
        self.store.remember_levels(&remembered);
    }
}

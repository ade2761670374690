//! The app's part in sharing a result, and in taking up a challenge.

use super::App;
use crate::model::challenge::Challenge;
use crate::model::message::{Message, msg};
use crate::model::record::{Outcome, RankBy, Record};
use crate::play::{Phase, Sharer};
use crate::screen::Shareable;
use crate::ui::format;

impl App {
    pub(super) fn share_text(&mut self, what: &Shareable) -> Result<String, Message> {
        let sharer = Sharer {
            game_list: self.game_list,
            text: &self.ui.text,
            is_ascii: self.ui.ascii,
            name: self.player.name,
            scores: &self.store.known_scores(),
        };
        match what {
            Shareable::Game(record) => sharer.game(record),
            Shareable::Run(run) => Ok(sharer.run(run)),
            Shareable::Day(date) => Ok(sharer.day(*date)),
        }
    }

    /// The first try at a daily is also printed when the program ends, unless it was given up.
    pub(super) fn share_on_leaving(&mut self, record: &Record) {
        let was_played_out = record
            .result
            .as_ref()
            .is_some_and(|ending| ending.outcome != Outcome::Abandoned);
        if record.daily.is_some() && record.began_ranked() && was_played_out {
            let text = self.share_text(&Shareable::Game(record.clone().into()));
            self.shares.extend(text);
        }
    }

    pub(super) fn accept_challenge(&mut self, challenge: Challenge) -> Result<(), Message> {
        let challenger = challenge.challenger.clone();
        let record = self.game_list.accept(challenge)?;
        let score = match self.game_list.named(&record.game)?.info().rank_by {
            RankBy::Time => format::duration(&self.ui.text, challenger.ms.into()),
            RankBy::Moves => self.ui.text.say(msg!(
                format!("moves-{}", record.game),
                count = challenger.moves
            )),
        };
        let goal = msg!(
            "challenge-goal",
            name = challenger.label(),
            won = usize::from(challenger.won),
            score = score
        );
        self.enter_game(record, Phase::NotBegun, Some(goal))
    }
}

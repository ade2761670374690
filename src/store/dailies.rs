//! Which try at a daily is the first, and who may see one.

use jiff::civil::Date;

use super::Store;
use crate::model::message::{Message, msg};
use crate::model::record::{Assistance, Record};

impl Store {
    /// Whether a try at that daily is under way, in this copy or any other.
    pub fn has_begun_daily(&self, game: &str, date: Date) -> bool {
        self.open_tries(game, date).next().is_some()
    }

    /// Refuses to show a game of a daily that this player can still play for rank: one that is
    /// `today`'s or later, or of which a first try is under way.
    pub fn check_may_see(&mut self, game: &Record, today: Date) -> Result<(), Message> {
        let Some(date) = game.daily else {
            return Ok(());
        };
        let is_open = date >= today
            || self
                .open_tries(&game.game, date)
                .any(|own| own.began_ranked());
        if is_open && !self.scoreboard().dailies(&game.game).is_done(date) {
            return Err(msg!("daily-hidden", date = date.to_string()));
        }
        Ok(())
    }

    /// The tries at a daily that are under way.
    fn open_tries(&self, game: &str, date: Date) -> impl Iterator<Item = Record> {
        let stranded = self.stranded.iter().map(|journal| journal.record().clone());
        stranded
            .chain(self.journals.peek())
            .filter(move |other| other.is_daily_of(game, date))
    }

    /// Whether a first try at a daily has stopped being one: another has ended, or has had a move or
    /// help and so has a journal. Either may have shown the solution.
    pub(super) fn is_overtaken(&mut self, first: &Record) -> bool {
        let (Some(date), false) = (first.daily, first.help.contains(&Assistance::Retry)) else {
            return false;
        };
        let is_another = |other: Record| other.id != first.id;
        self.scoreboard().dailies(&first.game).is_done(date)
            || self.open_tries(&first.game, date).any(is_another)
    }
}

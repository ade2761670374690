//! The work that is waiting: games to search for mistakes, and mistakes to practise.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::model::message::{Message, msg};
use crate::model::puzzle::Puzzle;
use crate::model::record::{Id, Record, Summary};
use crate::model::training::Findings;
use crate::play::GameList;
use crate::store::{Records, Store};
use crate::support::stop::Stop;
use crate::training::{Course, Ledger, due};

/// So many of the due mistakes are checked. A later one is checked when its turn comes near.
const CHECKED_MISTAKES: usize = 200;

pub struct Backlog {
    game_list: GameList,
    records: Records,
    /// The games to search, newest first, since those mistakes are the ones that the player still
    /// makes.
    pub ids: Vec<Id>,
}

impl Backlog {
    /// `ledger` must have read its findings.
    pub fn new<'a>(
        game_list: GameList,
        store: &Store,
        ledger: &Ledger,
        oldest_first: impl DoubleEndedIterator<Item = &'a Summary>,
    ) -> Self {
        let is_waiting = |game: &&Summary| {
            game_list.puzzles(&game.game).is_some() && ledger.awaits_search(&game.id)
        };
        let waiting = oldest_first.rev().filter(is_waiting);
        Self {
            game_list,
            records: store.records(),
            ids: waiting.map(|game| game.id.clone()).collect(),
        }
    }

    /// Reports once for each game: `None` if its record cannot be read now, as during a sync.
    pub fn work_off(self, stop: &Stop, report: &mut dyn FnMut(Option<Findings>)) {
        for id in self.ids.iter().take_while(|_| !stop.is_raised()) {
            let record = self.records.read(id);
            report(record.and_then(|record| examine(self.game_list, record, stop)));
        }
    }
}

/// Searches a game for mistakes. It gives `None` if it was stopped, since the findings may then lack
/// something.
pub fn examine(game_list: GameList, record: Record, stop: &Stop) -> Option<Findings> {
    let finished = record.result.as_ref()?.finished;
    let mut findings = Findings::nothing(record.id.clone(), &record.game, finished);
    game_list
        .puzzles(&record.game)?
        .examine(record, &mut findings, stop);
    (!stop.is_raised()).then_some(findings)
}

impl GameList {
    /// The mistakes of a course that are due, in order, without those that cannot be posed.
    pub fn due_mistakes<'a>(
        self,
        course: &Course,
        ledger: &'a Ledger,
        now: Timestamp,
    ) -> Vec<&'a Puzzle> {
        let due = due(ledger, now, &TimeZone::system()).into_iter();
        let mut due = due.filter(|puzzle| course.covers(puzzle));
        let sound = due.by_ref().filter(|it| self.print_puzzle(it).is_ok());
        let mut mistakes: Vec<_> = sound.take(CHECKED_MISTAKES).collect();
        mistakes.extend(due);
        mistakes
    }

    /// A puzzle as lines of text, or why it cannot be posed.
    pub fn print_puzzle(self, puzzle: &Puzzle) -> Result<String, Message> {
        let puzzles = self.puzzles(&puzzle.game).ok_or(msg!("train-no-puzzles"))?;
        puzzles.topic(&puzzle.topic)?;
        puzzles.print(puzzle)
    }

    /// Says that no mistake is due, and of what, if the course is not about all of them.
    pub fn none_due(self, course: &Course) -> Message {
        match (course.game, course.topic) {
            (Some(game), Some(topic)) => msg!("train-none-due-in", subject = topic.label(game)),
            (Some(game), None) => msg!("train-none-due-in", subject = self.title(game)),
            (None, _) => msg!("train-none-due"),
        }
    }
}

//! The work that is waiting: games to search for mistakes, and mistakes to practise.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::model::message::{Message, msg};
use crate::model::puzzle::Puzzle;
use crate::model::record::{Id, Record, Summary};
use crate::model::training::Findings;
use crate::play::GameList;
use crate::store::{Records, Statistics, Store};
use crate::support::stop::Stop;
use crate::training::{Course, Ledger, Mistake, due};

/// So many of the due mistakes are checked. A later one is checked when its turn comes near.
const CHECKED_MISTAKES: usize = 200;

pub struct Backlog {
    game_list: GameList,
    records: Records,
    /// The games to search, oldest first, each as the name of its kind and its id.
    pub games: Vec<(&'static str, Id)>,
}

/// What one pass over the history gives the page of progress, and the command.
pub struct Career {
    /// The player's own variants, without those between two people. The one played last is first.
    pub statistics: Vec<Statistics>,
    pub last_played: Option<String>,
    pub backlog: Backlog,
}

impl Career {
    pub fn read(game_list: GameList, store: &mut Store, ledger: &Ledger) -> Self {
        let mut backlog = Backlog::new(game_list, store);
        let mut statistics = Vec::new();
        store.walk_history(|game| {
            backlog.consider(&game, ledger);
            Statistics::add(&mut statistics, game);
        });
        let last_played = statistics.first().map(|it| it.game.clone());
        statistics.retain(|it| {
            !game_list
                .named(&it.game)
                .is_ok_and(|game| game.has_two_people(&it.variant))
        });
        Self {
            statistics,
            last_played,
            backlog,
        }
    }
}

impl Backlog {
    pub fn new(game_list: GameList, store: &Store) -> Self {
        Self {
            game_list,
            records: store.records(),
            games: Vec::new(),
        }
    }

    /// Adds the next game of a history, if it has yet to be searched. `ledger` must have read its findings.
    pub fn consider(&mut self, game: &Summary, ledger: &Ledger) {
        if ledger.awaits_search(&game.id)
            && !game.practice_mode
            && let Some(puzzles) = self.game_list.puzzles(&game.game)
        {
            self.games.push((puzzles.game(), game.id.clone()));
        }
    }

    /// The backlog of one game, or of all.
    pub fn of_game(
        game_list: GameList,
        game: Option<&str>,
        store: &mut Store,
        ledger: &Ledger,
    ) -> Self {
        let mut backlog = Self::new(game_list, store);
        store.walk_history(|summary| {
            if game.is_none_or(|name| name == summary.game) {
                backlog.consider(&summary, ledger);
            }
        });
        backlog
    }

    /// Begins with the newest game, since those mistakes are the ones that the player still makes. It
    /// reports once for each: `None` if its record cannot be read now, as during a sync.
    pub fn work_off(self, stop: &Stop, report: &mut dyn FnMut(Option<Findings>)) {
        for (_, id) in self.games.iter().rev().take_while(|_| !stop.is_raised()) {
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
    let puzzles = game_list.puzzles(&record.game)?;
    // With the board known, or mines that move away, a risky click is no mistake.
    if !record.has_practice_mode() {
        puzzles.examine(record, &mut findings, stop);
    }
    (!stop.is_raised()).then_some(findings)
}

impl GameList {
    /// The mistakes of a course that are due, in order, without those that cannot be posed.
    pub fn due_mistakes<'a>(
        self,
        course: &Course,
        ledger: &'a Ledger,
        now: Timestamp,
    ) -> Vec<Mistake<'a>> {
        let mut mistakes = due(ledger, course, now, &TimeZone::system());
        let mut checked = 0..CHECKED_MISTAKES;
        let can_be_posed = |it: &Mistake| {
            it.puzzle()
                .is_some_and(|puzzle| self.print_puzzle(&puzzle).is_ok())
        };
        mistakes.retain(|mistake| checked.next().is_none() || can_be_posed(mistake));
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

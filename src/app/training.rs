//! The app's part in training: opening its pages, storing attempts, and examining finished games.
//!
//! Games are examined only while a result, the mistakes or the progress is on screen. So the menu
//! stays asleep, and a game has the processor to itself.

use super::App;
use crate::model::message::Message;
use crate::model::record::Record;
use crate::model::training::{Attempt, Findings};
use crate::pages::progress::ProgressPage;
use crate::pages::trainer::Trainer;
use crate::play::puzzles::{Backlog, Career, examine};
use crate::screen::Task;
use crate::support::stop::Stop;
use crate::training::{Course, PuzzleSource};

impl App {
    pub(super) fn open_trainer(&mut self, course: Course) -> Result<(), Message> {
        self.ledger.read(&mut self.store);
        if course.source == PuzzleSource::DueMistakes {
            self.stop_examining();
            let backlog =
                Backlog::of_game(self.game_list, course.game, &mut self.store, &self.ledger);
            self.examine_backlog(backlog);
        }
        let trainer = Trainer::new(self.game_list, course, &self.ledger)?;
        self.screens.open_page(Box::new(trainer));
        Ok(())
    }

    pub(super) fn open_progress(&mut self) {
        self.ledger.read(&mut self.store);
        self.stop_examining();
        let Career {
            statistics,
            last_played,
            backlog,
        } = Career::read(self.game_list, &mut self.store, &self.ledger);
        self.examine_backlog(backlog);
        let page = ProgressPage::new(
            self.game_list,
            statistics,
            last_played,
            &self.store.known_scores(),
        );
        self.screens.open_page(Box::new(page));
    }

    pub(super) fn add_attempt(&mut self, mut attempt: Attempt) {
        // Another copy may be training too.
        self.ledger.add_attempts(self.store.new_attempts());
        self.ledger.put_last(&mut attempt);
        self.store.add_attempt(&attempt);
        self.ledger.add_attempts(vec![attempt.into()]);
    }

    /// Starts searching a game that has just ended for its mistakes.
    pub(super) fn examine_game(&mut self, record: Record) {
        let game_list = self.game_list;
        self.start_examining(1, move |stop, report| {
            report(examine(game_list, record, stop))
        });
    }

    /// What has been found so far is kept.
    pub(super) fn stop_examining(&mut self) {
        self.collect_findings();
        self.examining = None;
        self.ledger.backlog = 0;
    }

    pub(super) fn collect_findings(&mut self) {
        for answer in self.examining.iter().flat_map(Task::answers) {
            self.ledger.backlog = self.ledger.backlog.saturating_sub(1);
            if let Some(findings) = answer {
                self.store.add_findings(&findings);
                self.ledger.add_findings(findings);
            }
        }
    }

    fn examine_backlog(&mut self, backlog: Backlog) {
        self.start_examining(backlog.games.len(), |stop, report| {
            backlog.work_off(stop, report)
        });
    }

    fn start_examining(
        &mut self,
        games: usize,
        work: impl FnOnce(&Stop, &mut dyn FnMut(Option<Findings>)) + Send + 'static,
    ) {
        let (task, job) = Task::new(work);
        self.examining = Some(task);
        self.ledger.backlog = games;
        self.jobs.push(job);
    }
}

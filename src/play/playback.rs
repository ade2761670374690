//! A finished game that can be shown at any move, whichever game it is.

use jiff::Timestamp;

use super::controller::AnyController;
use super::controller::{Controller, Mode};
use super::valid_record::ValidRecord;
use crate::model::line::Line;
use crate::model::message::Message;
use crate::model::people::Tally;
use crate::model::position::Position;
use crate::model::record::{Ending, Record};
use crate::play::hooks::coach::{Coach, Takeaway};
use crate::play::hooks::game::{Game, GameReport, Marks};
use crate::screen::{Context, Go, Heading, Task};
use crate::ui::Ui;

/// What there is to say of a record's last position.
pub struct ResultDetails {
    pub report: GameReport,
    pub unranked: Option<Message>,
    /// The match between two people, with this game counted.
    pub tally: Option<Tally>,
    /// The game ended before its moves had decided it.
    pub was_cut_short: bool,
    /// It was called off before anyone had moved, and so is not stored.
    pub is_unplayed: bool,
    /// How many moves an undo would leave, if there may be one.
    pub undo_point: Option<usize>,
    /// A second try at the same board, for a game that has one.
    pub retry: Option<Record>,
}

/// What the result, the replay and the menu's picture need of a game. It starts at the end of its
/// record.
pub trait Playback {
    /// The record, which has been checked against the rules.
    fn record(&self) -> &Record;
    fn heading(&self, ui: &Ui) -> Heading;
    fn details(&self) -> ResultDetails;
    /// The result that the record gets if it ends as it is.
    fn ending(&self, finished: Timestamp) -> Ending;
    /// The way into a new game with the same settings.
    fn again(&self) -> Go;

    /// Asks what decided the game, if that has not been done, and marks it once it is known.
    fn show_takeaway(&mut self, cx: &mut Context);
    fn board(&self) -> &dyn AnyController;
    fn board_mut(&mut self) -> &mut dyn AnyController;

    fn play_to_the_end(&mut self, cx: &Context) {
        let moves = self.record().moves.len();
        self.board_mut().play_to(moves, cx);
    }
}

pub struct PlaybackOf<G: Game> {
    game: ValidRecord<G>,
    line: Line<G::Position>,
    end: G::Position,
    controller: Controller<G>,
    takeaway: Option<Task<Option<Takeaway<Marks<G>>>>>,
}

impl<G: Game> PlaybackOf<G> {
    pub fn open(record: Record) -> Result<Self, Message> {
        let (game, replayed) = ValidRecord::<G>::open(record)?;
        Ok(Self {
            line: replayed.line.clone(),
            end: replayed.end.clone(),
            controller: Controller::new(&game, replayed, Mode::Watch),
            game,
            takeaway: None,
        })
    }
}

impl<G: Game> Playback for PlaybackOf<G> {
    fn record(&self) -> &Record {
        &self.game.record
    }

    fn heading(&self, ui: &Ui) -> Heading {
        self.game.heading(ui)
    }

    fn details(&self) -> ResultDetails {
        let mut report = self.game.report(&self.end);
        let retry = report.setup_for_retry.take();
        let undo_point = self.line.last_move_of_a_person(self.game.seating);
        ResultDetails {
            retry: retry.map(|setup| self.game.record.second_try().with_setup(&setup)),
            unranked: self.game.unranked(Some(&report)),
            report,
            tally: self.game.record.shown_tally(),
            is_unplayed: self.game.is_unplayed_against_a_friend(),
            was_cut_short: !self.end.status().is_over(),
            undo_point: if self.game.why_no_undo().is_none() {
                undo_point
            } else {
                None
            },
        }
    }

    fn ending(&self, finished: Timestamp) -> Ending {
        self.game.ending(&self.end, finished)
    }

    fn board(&self) -> &dyn AnyController {
        &self.controller
    }

    fn board_mut(&mut self) -> &mut dyn AnyController {
        &mut self.controller
    }

    fn again(&self) -> Go {
        self.game.again(None)
    }

    fn show_takeaway(&mut self, cx: &mut Context) {
        let task = self.takeaway.get_or_insert_with(|| {
            let coach = self.controller.coach();
            let game = self.game.timed(self.line.clone());
            cx.run(move |stop| coach.takeaway(&game, stop))
        });
        if let Some(takeaway) = task.answers().next().flatten() {
            self.controller.show_marks(&takeaway.explanation);
        }
    }
}

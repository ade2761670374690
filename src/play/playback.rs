//! A finished game that can be shown at any move, whichever game it is.

use std::time::Instant;

use jiff::Timestamp;
use ratatui::layout::{Rect, Size};

use super::coach::{Coach, Takeaway};
use super::controller::{Controller, Mode};
use super::game::{Game, GameReport, Marks};
use super::valid_record::ValidRecord;
use crate::config::keymap::Action;
use crate::model::explanation::Sentence;
use crate::model::line::Line;
use crate::model::message::Message;
use crate::model::people::Tally;
use crate::model::position::Position;
use crate::model::record::{Ending, Record};
use crate::screen::{Context, Go, Heading, Task};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::game_layout::GameLayout;
use crate::ui::list::Viewport;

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

    /// Shows the position after `count` moves.
    fn seek(&mut self, count: usize);
    /// Shows the position after `count` moves, with the last of them animated.
    fn play_to(&mut self, count: usize, cx: &Context);
    /// Shows what the player could not see, in a game that was given up.
    fn reveal(&mut self);
    fn scroll(&mut self, action: Action);
    fn show_pointer(&mut self, x: u8, y: u8);
    fn scroll_to(&mut self, viewport: Viewport);
    fn finish_animation(&mut self);
    fn next_frame(&self, now: Instant) -> Option<Instant>;

    /// Asks what decided the game, if that has not been done, and marks it once it is known.
    fn show_takeaway(&mut self, cx: &mut Context);
    fn sentence(&self) -> Option<Sentence>;

    fn smallest_window(&self) -> Size;
    /// Draws the board, with an empty panel beside it.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout;
    /// How much of `room` the board takes, or would need if it has to scroll.
    fn board_size(&self, room: Size) -> Size;
    /// Draws the board alone, in the middle of `area`.
    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect);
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
            controller: Controller::new(&game, replayed, Mode::Study),
            game,
            takeaway: None,
        })
    }

    /// Nothing on a finished board can be clicked.
    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let hotspots_before = canvas.hotspots.len();
        self.controller.draw_board(canvas, area);
        canvas.hotspots.truncate(hotspots_before);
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

    fn again(&self) -> Go {
        self.game.again(None)
    }

    fn seek(&mut self, count: usize) {
        self.controller.seek(count);
    }

    fn play_to(&mut self, count: usize, cx: &Context) {
        self.controller.seek(count.saturating_sub(1));
        if count > 0 {
            self.controller.step_forward(cx);
            self.controller.take_events();
        }
    }

    fn reveal(&mut self) {
        self.controller.reveal();
    }

    fn scroll(&mut self, action: Action) {
        self.controller.scroll(action);
    }

    fn show_pointer(&mut self, x: u8, y: u8) {
        self.controller.show_pointer(x, y);
    }

    fn scroll_to(&mut self, viewport: Viewport) {
        self.controller.viewport = viewport;
    }

    fn finish_animation(&mut self) {
        self.controller.finish_animation();
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.controller.next_frame(now)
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

    fn sentence(&self) -> Option<Sentence> {
        self.controller.sentence()
    }

    fn smallest_window(&self) -> Size {
        self.controller.smallest_window()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        let layout = self.controller.lay_out(canvas, area);
        self.draw_board(canvas, layout.board);
        layout
    }

    fn board_size(&self, room: Size) -> Size {
        self.controller.board_size(room)
    }

    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect) {
        let board = centred(area, self.controller.board_size(area.as_size()));
        self.draw_board(canvas, board);
    }
}

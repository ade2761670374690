//! A finished game that can be shown at any move and judged, whichever game it is.

use std::collections::BTreeMap;
use std::time::Instant;

use jiff::Timestamp;
use ratatui::layout::{Rect, Size};

use super::checked::Checked;
use super::coach::{Coach, Judged, Order};
use super::controller::Controller;
use super::game::{Game, Marks, Report};
use super::view::{Badge, View};
use crate::config::Table;
use crate::config::keymap::Action;
use crate::model::explanation::Explained;
use crate::model::judgement::Judgement;
use crate::model::line::Line;
use crate::model::message::Message;
use crate::model::position::Seat;
use crate::model::record::{Ending, Record};
use crate::screen::{Context, Go, Heading, Task};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::game_layout::GameLayout;

/// What there is to say of a record's last position.
pub struct Account {
    pub report: Report,
    pub unranked: Option<Message>,
    /// How many moves an undo would leave.
    pub undo_point: Option<usize>,
}

/// What the result, the replay, the review and the menu's picture need of a game. It starts at the
/// end of its record.
pub trait Playback {
    /// Checked against the rules.
    fn record(&self) -> &Record;
    fn heading(&self, ui: &Ui) -> Heading;
    fn account(&self) -> Account;
    /// The result that the record gets if it ends as it is.
    fn ending(&self, finished: Timestamp) -> Ending;
    /// The way into a new game with the same settings.
    fn again(&self) -> Go;

    /// Shows the position after `count` moves.
    fn seek(&mut self, count: usize);
    /// The same, with the last of them animated.
    fn play_to(&mut self, count: usize, cx: &Context);
    fn scroll(&mut self, action: Action);
    fn finish_animation(&mut self);
    fn next_frame(&self, now: Instant) -> Option<Instant>;

    /// Starts the review if it has not begun, and collects its judgements.
    fn keep_judging(&mut self, cx: &mut Context);
    /// Whether all the judgements have come.
    fn is_judged(&self) -> bool;
    /// By the index of their move.
    fn judgements(&self) -> &BTreeMap<usize, Judgement<Message>>;
    /// Shows the position that the judgement of a move is about, with its marks.
    fn show_judgement(&mut self, index: usize);
    /// Asks what decided the game.
    fn ask_for_takeaway(&self, cx: &mut Context) -> Task<Option<Message>>;

    fn smallest_window(&self) -> Size;
    fn badge(&self, seat: Seat) -> Option<Badge>;
    /// Draws the board, with an empty panel beside it.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout;
    /// Draws the board alone.
    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect);
}

pub struct PlaybackOf<G: Game> {
    game: Checked<G>,
    line: Line<G::Position>,
    end: G::Position,
    controller: Controller<G>,
    /// Gives `None` after the last judgement.
    review: Option<Task<Option<Judged<Marks<G>>>>>,
    is_judged: bool,
    judgements: BTreeMap<usize, Judgement<Message>>,
    explanations: BTreeMap<usize, Explained<Marks<G>>>,
}

impl<G: Game> PlaybackOf<G> {
    pub fn open(record: Record) -> Result<Self, Message> {
        let (game, replayed) = Checked::<G>::open(record)?;
        Ok(Self {
            line: replayed.line.clone(),
            end: replayed.end.clone(),
            controller: Controller::new(&game, replayed),
            game,
            review: None,
            is_judged: false,
            judgements: BTreeMap::new(),
            explanations: BTreeMap::new(),
        })
    }

    /// Nothing on a finished board can be clicked.
    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let targets_before = canvas.targets.len();
        self.controller.draw_board(canvas, area);
        canvas.targets.truncate(targets_before);
    }
}

impl<G: Game> Playback for PlaybackOf<G> {
    fn record(&self) -> &Record {
        &self.game.record
    }

    fn heading(&self, ui: &Ui) -> Heading {
        self.game.heading(ui)
    }

    fn account(&self) -> Account {
        Account {
            report: G::report(&self.end, self.game.seating, self.game.record.ms),
            unranked: self.game.unranked(&self.end),
            undo_point: self.line.last_move_of_a_person(self.game.seating),
        }
    }

    fn ending(&self, finished: Timestamp) -> Ending {
        self.game.ending(&self.end, finished)
    }

    fn again(&self) -> Go {
        Go::Start {
            game: G::NAME,
            settings: Table::new(self.game.settings.clone()),
        }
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

    fn scroll(&mut self, action: Action) {
        self.controller.scroll(action);
    }

    fn finish_animation(&mut self) {
        self.controller.finish_animation();
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.controller.next_frame(now)
    }

    fn keep_judging(&mut self, cx: &mut Context) {
        let review = self.review.get_or_insert_with(|| {
            let coach = self.controller.coach();
            let line = self.line.clone();
            cx.stream(move |stop, answer| {
                coach.judge(&line, Order::Any, stop, &mut |judged| answer(Some(judged)));
                answer(None);
            })
        });
        for answer in review.answers() {
            let Some(judged) = answer else {
                self.is_judged = true;
                break;
            };
            let worded = judged.with_reason(judged.reason.sentence().message);
            self.judgements.insert(judged.index, worded);
            self.explanations.insert(judged.index, judged.reason);
        }
    }

    fn is_judged(&self) -> bool {
        self.is_judged
    }

    fn judgements(&self) -> &BTreeMap<usize, Judgement<Message>> {
        &self.judgements
    }

    fn show_judgement(&mut self, index: usize) {
        let shows_the_move = !G::View::REVIEWS_BEFORE;
        self.controller.seek(index + usize::from(shows_the_move));
        if let Some(explanation) = self.explanations.get(&index) {
            self.controller.explain(explanation);
        }
    }

    fn ask_for_takeaway(&self, cx: &mut Context) -> Task<Option<Message>> {
        let coach = self.controller.coach();
        let line = self.line.clone();
        cx.run(move |stop| coach.takeaway(&line, stop))
    }

    fn smallest_window(&self) -> Size {
        G::View::smallest_window(&self.end)
    }

    fn badge(&self, seat: Seat) -> Option<Badge> {
        G::View::badge(seat)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        let layout = GameLayout::new(canvas, area, |room| self.controller.board_size(room));
        self.draw_board(canvas, layout.board);
        layout
    }

    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect) {
        let board = centred(area, self.controller.board_size(area.as_size()));
        self.draw_board(canvas, board);
    }
}

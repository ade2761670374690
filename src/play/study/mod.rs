//! A line of moves to step through with the coach at hand: the review, and the study board.
//!
//! The board always shows the position *before* the move that is lit, since that is what a hint
//! or a verdict is about. A review is a study board with a game loaded and judged.

mod graph;
mod move_list;
mod panel;
mod review;
mod screen;

use self::move_list::MoveList;
use self::review::Review;
use super::controller::{Controller, Event, Mode};
use super::valid_record::ValidRecord;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::model::record::{Change, Record, TimedMove};
use crate::model::studies::Variations;
use crate::play::AnyController;
use crate::play::hooks::coach::Judged;
use crate::play::hooks::game::{Game, Marks, Move};
use crate::screen::{Context, Effect, Go, Input, Watch};

pub struct Study<G: Game> {
    game: ValidRecord<G>,
    controller: Controller<G>,
    /// A study board has none.
    review: Option<Review<G>>,
    list: MoveList,
    /// The arrows steer the board's cursor, and do not step through the moves.
    is_exploring: bool,
    /// Until the player has pressed a key, a review goes to the deciding move once that is found.
    is_untouched: bool,
    /// Why the last key did nothing.
    note: Option<Sentence>,
}

impl<G: Game> Study<G> {
    /// A study board with the `kept` work on it. It stands after the moves of `record`, or if that
    /// has none, where the work stopped.
    pub fn board(record: Record, kept: &Variations) -> Result<Self, Message> {
        let mut study = Self::open(record)?;
        let asked = study.controller.line();
        for line in &kept.lines {
            let mut position = asked.start.clone();
            let legal = line.iter().map_while(|text| {
                if position.status().is_over() {
                    return None;
                }
                let made = text.parse().ok()?;
                position.play(&made).ok().map(|()| made)
            });
            study.controller.add_variation(legal.collect());
        }
        if asked.moves.is_empty() {
            study.controller.seek(kept.depth);
        } else {
            study.controller.add_variation(asked.moves);
        }
        study.list.list::<G::View>(&study.controller.whole_line());
        study.set_exploring(true);
        Ok(study)
    }

    pub fn review(record: Record) -> Result<Self, Message> {
        let mut study = Self::open(record)?;
        let game = study.game.timed(study.controller.line());
        study.review = Some(Review::new(game));
        if G::INFO.hides_nothing {
            study.controller.toggle_analysis();
        }
        study.go_to(study.first_own_move());
        Ok(study)
    }

    fn open(record: Record) -> Result<Self, Message> {
        let (game, replayed) = ValidRecord::open(record)?;
        let mut list = MoveList::default();
        list.list::<G::View>(&replayed.line);
        Ok(Self {
            controller: Controller::new(&game, replayed, Mode::Study),
            game,
            review: None,
            list,
            is_exploring: false,
            is_untouched: true,
            note: None,
        })
    }

    /// How many moves of the variation on the board are those of the reviewed game.
    fn moves_in_common(&self) -> usize {
        let played = self.review.iter().flat_map(Review::moves);
        let pairs = played.zip(self.controller.tree().variation());
        pairs.take_while(|(played, tried)| played == tried).count()
    }

    fn is_in_variation(&self) -> bool {
        self.review.is_some() && self.controller.depth() > self.moves_in_common()
    }

    /// The judgement of the move that is lit.
    fn judgement(&self) -> Option<&Judged<Marks<G>>> {
        let index = self.controller.depth();
        let review = self.review.as_ref()?;
        if index < self.moves_in_common() {
            review.judgement(index)
        } else {
            None
        }
    }

    /// Lights the move at `index` of the variation, or past its end shows where it leads.
    fn go_to(&mut self, index: usize) {
        self.controller.seek(index);
        if self.review.is_some() {
            self.controller.point_at_next_move();
        }
        self.show_judgement();
    }

    /// Lights a move, and returns a review to its game wherever the variation has not left that yet.
    fn go_to_in_game(&mut self, index: usize) {
        if index <= self.moves_in_common() {
            self.return_to_game();
        }
        self.go_to(index);
    }

    fn return_to_game(&mut self) {
        if self.review.is_some() && self.controller.take_first_variation() {
            self.list.list::<G::View>(&self.controller.whole_line());
        }
    }

    fn show_judgement(&mut self) {
        if let Some(reason) = self.judgement().map(|judged| judged.reason.clone()) {
            self.controller.explain(&reason);
        }
    }

    /// The first listed move that was not given.
    fn first_own_move(&self) -> usize {
        let mut indices = self.list.entries.iter().map(|entry| entry.index);
        indices.find(|&index| !self.is_given(index)).unwrap_or(0)
    }

    fn is_given(&self, index: usize) -> bool {
        Some(index) < self.game.record.given
    }

    fn previous_move(&self) -> usize {
        let depth = self.controller.depth();
        self.list.before(depth).unwrap_or(depth)
    }

    fn next_move(&self) -> usize {
        let next = self.list.after(self.controller.depth());
        next.unwrap_or(self.controller.tree().variation().len())
    }

    fn go_to_next_mistake(&mut self) {
        let Some(review) = &self.review else { return };
        match review.next_to_learn_from(self.controller.depth()) {
            Some(index) => {
                self.return_to_game();
                self.go_to(index);
            }
            None if review.is_complete() => self.note = Some(Tone::Good.says("review-no-mistakes")),
            None => self.note = Some(Tone::Quiet.says("review-thinking")),
        }
    }

    fn set_exploring(&mut self, is_exploring: bool) {
        self.is_exploring = is_exploring;
        self.controller.set_has_cursor(is_exploring);
        self.go_to(self.controller.depth());
    }

    /// Gives the board an input, and takes note of any move that it makes.
    fn use_board(&mut self, input: Input, cx: &mut Context) {
        let is_typing = matches!(input, Input::Digit(_) | Input::Paste(_));
        if is_typing && !G::INFO.hides_nothing && !self.is_exploring {
            self.set_exploring(true);
        }
        self.controller.handle(input, cx);
        let events = self.controller.take_events();
        if events
            .iter()
            .any(|event| matches!(event, Event::Moved { .. }))
        {
            self.list.list::<G::View>(&self.controller.whole_line());
            self.show_judgement();
        }
    }

    /// A study board has no record. Its variations are stored, and the moves on it are printed when
    /// the program ends.
    fn keep_work(&self, cx: &mut Context) {
        if self.review.is_none() {
            let tree = self.controller.tree();
            let written = |moves: &[Move<G>]| moves.iter().map(ToString::to_string).collect();
            cx.ask(Effect::KeepStudy {
                game: G::INFO.name,
                variant: self.game.record.variant.clone(),
                variations: Variations {
                    lines: tree.variations().map(written).collect(),
                    depth: tree.depth(),
                },
            });
            let moves = G::plain(&self.controller.line());
            let words = (!moves.is_empty()).then(|| msg!("verbatim", text = moves));
            cx.ask(Effect::PrintOnLeaving(words));
        }
    }

    /// Opens a review of the variation on a study board.
    fn review_own_line(&mut self, cx: &mut Context) {
        let moves = self.controller.whole_line().moves;
        if moves.is_empty() {
            self.note = Some(Tone::Quiet.says("study-nothing-to-review"));
            return;
        }
        let mut record = self.game.record.clone();
        record.moves.clear();
        cx.go(Go::Watch(Watch::Review, record.with_moves(moves).into()));
    }

    /// Goes on from the position on the board as a new game, or if that is over, from the last
    /// move that a person made.
    fn play_on(&mut self, cx: &mut Context) {
        if let Some(reason) = self.game.why_no_undo() {
            self.note = Some(Tone::Warning.says(reason));
            return;
        }
        let line = self.controller.line();
        let count = if self.controller.position().status().is_over() {
            line.last_move_of_a_person(self.game.seating)
                .unwrap_or(line.given)
        } else {
            line.moves.len()
        };
        let in_common = self.moves_in_common().min(count);
        let mut record = self.game.record.branch(in_common);
        for made in &line.moves[in_common..count] {
            record.apply(Change::Move(TimedMove::new(record.ms, made)));
        }
        cx.go(Go::PlayOn {
            record: record.into(),
            goal: self.judgement().and_then(|judged| judged.goal.clone()),
        });
    }

    fn keep_reviewing(&mut self, cx: &mut Context) {
        let verdict = |study: &Self| study.judgement().map(|judged| judged.verdict);
        let old_verdict = verdict(self);
        let Some(review) = &mut self.review else {
            return;
        };
        review.keep_judging(self.controller.coach(), cx);
        match review.take_deciding_move() {
            Some(index) if self.is_untouched => self.go_to(index),
            _ if verdict(self) != old_verdict && !self.controller.has_question() => {
                self.show_judgement()
            }
            _ => {}
        }
    }
}

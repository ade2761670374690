//! Making moves, and going back and forth among them.

use super::AnyController;
use super::{Controller, Event};
use crate::model::line::Line;
use crate::model::move_tree::MoveTree;
use crate::model::position::Position;
use crate::model::record::Assistance;
use crate::play::hooks::coach::Coach;
use crate::play::hooks::game::{Game, Move};
use crate::play::hooks::view::{Cue, View};
use crate::screen::Context;

impl<G: Game> Controller<G> {
    pub fn depth(&self) -> usize {
        self.tree.depth()
    }

    /// The moves that led to the position.
    pub fn line(&self) -> Line<G::Position> {
        Line {
            start: self.start.clone(),
            moves: self.tree.played().to_vec(),
            given: self.given.min(self.depth()),
        }
    }

    /// The moves that led to the position, and those that followed last time.
    pub fn whole_line(&self) -> Line<G::Position> {
        Line {
            start: self.start.clone(),
            moves: self.tree.variation().to_vec(),
            given: self.given,
        }
    }

    pub fn tree(&self) -> &MoveTree<Move<G>> {
        &self.tree
    }

    /// Makes a move for whoever is to move. An illegal one is explained under the board.
    pub fn play(&mut self, made: Move<G>, cx: &Context) {
        let by_person = !self.is_computers_turn() && !self.is_friends_turn();
        if let Err(reason) = self.position.play(&made) {
            self.refusal = Some(reason);
            self.events.extend(by_person.then_some(Event::Refused));
            return;
        }
        // An analysis that cost nothing to look at is help once the player moves by it.
        if by_person && self.coach_tasks.is_analysing() && !G::Coach::keeps_overlay(&made) {
            self.events.push(Event::Helped(Assistance::Analysis));
        }
        self.forget_position(Some(&made));
        self.animation = cx.animate(self.view.follow(&self.seen, &made));
        self.tree.play(made.clone());
        self.events.push(Event::Moved { made, by_person });
    }

    /// Plays the moves again from another start, and then the move that was held for it.
    pub fn restart_from(&mut self, start: G::Position, cx: &Context) {
        self.start = start;
        self.position = self.line().end();
        self.update_seen();
        if let Some(made) = self.held_move.take() {
            self.play(made, cx);
        }
    }

    /// Goes to the position after `depth` moves, and leaves the cursor where it is.
    pub fn rewind(&mut self, depth: usize) {
        let old_depth = self.depth();
        self.tree.seek(depth);
        if self.depth() != old_depth {
            self.position = self.line().end();
        }
        self.forget_position(None);
        self.typed_ahead.clear();
        self.finish_animation();
        self.view.aim(&self.seen, Cue::Rewound);
    }

    /// Adds a variation of legal moves, and goes to its end.
    pub fn add_variation(&mut self, moves: Vec<Move<G>>) {
        self.tree.add_variation(moves);
        self.position = self.line().end();
        self.forget_position(None);
    }

    /// Goes to the start of the moves that it was made with. Says whether it was on other ones.
    pub fn take_first_variation(&mut self) -> bool {
        self.position = self.start.clone();
        self.update_seen();
        self.tree.take_first_variation()
    }

    pub fn point_at_next_move(&mut self) {
        if let Some(next) = self.tree.next() {
            self.view.aim(&self.seen, Cue::NextMove(next));
        }
    }

    /// Makes the move that followed here before, if there is one.
    pub fn step_forward(&mut self, cx: &Context) {
        if let Some(next) = self.tree.next() {
            self.play(next.clone(), cx);
        }
    }

    fn update_seen(&mut self) {
        let viewer = self.seating.viewer(self.position.status());
        self.seen = self.position.seen_by(viewer);
    }

    fn forget_position(&mut self, made: Option<&Move<G>>) {
        self.update_seen();
        self.coach_tasks.forget(made);
        self.refusal = None;
        self.held_move = None;
        self.is_computer_stuck = false;
    }
}

//! Drives a game's position, view and coach together, for play, review and puzzles alike.
//!
//! This file takes the input and lets the computer have its turns.

/// What a controller lends to its view. It is a macro, so that the view can be borrowed beside it.
macro_rules! situation {
    ($controller:ident) => {
        crate::play::hooks::view::Situation {
            position: &$controller.seen,
            seating: $controller.seating,
            is_opponents_turn: $controller.is_computers_turn() || $controller.is_friends_turn(),
            is_revealed: $controller.is_revealed,
            marks: &$controller.coach_tasks.marks,
            is_analysing: $controller.coach_tasks.is_analysing(),
            overlay: $controller.coach_tasks.overlay(),
            viewport: &$controller.viewport,
        }
    };
}

mod any;
mod coach_tasks;

mod help;
mod moves;

use std::collections::VecDeque;

pub use self::any::AnyController;
use self::coach_tasks::CoachTasks;
pub use self::coach_tasks::Question;
use super::valid_record::{Replayed, ValidRecord};
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::model::move_tree::MoveTree;
use crate::model::position::Position;
use crate::model::record::Assistance;
use crate::model::seating::{Computer, Seating};
use crate::play::hooks::coach::{Reply, Secrets};
use crate::play::hooks::game::{Game, Move};
use crate::play::hooks::view::{Cue, Intent, View};
use crate::screen::{Animation, Context, Input};
use crate::ui::controls::Control;
use crate::ui::list::Viewport;

/// Something that the controller's owner may want to record.
pub enum Event<Move> {
    Moved {
        made: Move,
        by_person: bool,
    },
    /// A person tried a move that the rules do not allow, or made a click that did nothing.
    Refused,
    RefusalTakenBack,
    /// In a puzzle, the player has chosen this move. It has not been made.
    Proposed(Move),
    Helped(Assistance),
    Noted(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Play,
    /// The computer does not move, and the player may move for either side.
    Study,
    /// The player's moves are only [proposed](Event::Proposed).
    Puzzle,
    /// Nobody moves, and nothing on the board can be clicked.
    Watch,
}

pub struct Controller<G: Game> {
    mode: Mode,
    start: G::Position,
    /// How many of the first moves were given.
    given: usize,
    tree: MoveTree<Move<G>>,
    /// The position where the tree stands, with all that is hidden.
    position: G::Position,
    /// The position as the seat at the keys sees it. The view and the coach get only this one.
    seen: G::Position,
    is_revealed: bool,
    seating: Seating,
    computer: Computer,
    pub viewport: Viewport,
    view: G::View,
    has_cursor: bool,
    animation: Animation,
    coach_tasks: CoachTasks<G::Coach>,
    /// Why the last input did nothing.
    refusal: Option<Message>,
    /// See [`Intent::Hold`].
    held_move: Option<Move<G>>,
    /// See [`Reply::Stuck`].
    is_computer_stuck: bool,
    /// What came while a person could not move, oldest first.
    typed_ahead: VecDeque<Input>,

    events: Vec<Event<Move<G>>>,
}

impl<G: Game> Controller<G> {
    /// Stands at the end of the game.
    pub fn new(game: &ValidRecord<G>, replayed: Replayed<G>, mode: Mode) -> Self {
        let is_shared = mode == Mode::Play && game.seating.has_two_people();
        let coach = game.coach(if is_shared {
            Secrets::Kept
        } else {
            Secrets::Open
        });
        Self {
            computer: game.computer,
            ..Self::with_coach(coach, game.seating, replayed, mode)
        }
    }

    /// A controller for a position that has no record.
    pub fn with_coach(
        coach: G::Coach,
        seating: Seating,
        replayed: Replayed<G>,
        mode: Mode,
    ) -> Self {
        let Replayed { line, end } = replayed;
        let seen = end.seen_by(seating.viewer(end.status()));
        let mut view = G::View::new(&seen);
        if let Some(last) = line.moves.last() {
            view.follow(&seen, last);
        }
        Self {
            mode,
            start: line.start,
            given: line.given,
            tree: MoveTree::new(line.moves),
            position: end,
            seen,
            is_revealed: false,
            seating,
            computer: Computer::default(),
            viewport: Viewport::default(),
            view,
            has_cursor: false,
            animation: Animation::default(),
            coach_tasks: CoachTasks::new(coach),
            refusal: None,
            held_move: None,
            is_computer_stuck: false,
            typed_ahead: VecDeque::new(),

            events: Vec::new(),
        }
    }

    /// The position with all that is hidden, for judging it by the rules.
    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// The position as it may be shown.
    pub fn seen(&self) -> &G::Position {
        &self.seen
    }

    pub fn board_controls(&self) -> Vec<Control> {
        self.view.controls(&self.seen)
    }

    pub fn held_move(&self) -> Option<&Move<G>> {
        self.held_move.as_ref()
    }

    pub fn take_events(&mut self) -> Vec<Event<Move<G>>> {
        std::mem::take(&mut self.events)
    }

    /// Takes the cursor, for a game in which the player is to make moves.
    pub fn take_cursor(&mut self, notes: &str) {
        self.has_cursor = true;
        self.view.aim(&self.seen, Cue::TakeCursor { notes });
    }

    /// Gives a study its cursor, or takes that away.
    pub fn set_has_cursor(&mut self, has_cursor: bool) {
        if has_cursor {
            self.take_cursor("");
        } else {
            self.has_cursor = false;
            self.view = G::View::new(&self.seen);
        }
    }

    /// Acts on an input now, or once a person can move again. None is lost.
    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_motion = matches!(input, Input::Action(action) if action.motion().is_some());
        let only_steers = is_motion && G::View::STYLE.arrows_only_steer;
        let can_go_first = input == Input::Action(Action::Analysis)
            || (self.typed_ahead.is_empty() && only_steers);
        if self.is_waiting() && !can_go_first {
            self.typed_ahead.push_back(input);
        } else {
            self.act(&input, cx);
        }
    }

    /// Lets the computer move, and then acts on whatever was typed ahead of it.
    pub fn advance(&mut self, cx: &mut Context) {
        // A reply waits for the last move to land, unless the player is already ahead of it.
        let has_landed = self.animation.elapsed(cx.now).is_none();
        if has_landed || !self.typed_ahead.is_empty() {
            match self.coach_tasks.take_reply() {
                Some(Reply::Move(made)) => self.play(made, cx),
                Some(Reply::Stuck(explanation)) => {
                    self.is_computer_stuck = true;
                    self.explain(&explanation);
                }
                None => {}
            }
        }
        while !self.is_waiting()
            && !self.position.status().is_over()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.act(&input, cx);
            // The rest must wait until this move has been graded and answered.
            if matches!(self.events.last(), Some(Event::Proposed(_))) {
                break;
            }
        }
        self.ask_for_reply(cx);
    }

    pub fn forget_typed_ahead(&mut self) {
        self.typed_ahead.clear();
    }

    /// Sets the computer thinking, if it is its turn.
    pub fn ask_for_reply(&mut self, cx: &mut Context) {
        if self.is_computers_turn() {
            self.coach_tasks
                .ask_for_reply(&self.position, self.computer, cx);
        }
    }

    /// Tells the player why something cannot be done, until the next input.
    pub fn refuse(&mut self, reason: Message) {
        self.refusal = Some(reason);
    }

    fn is_computers_turn(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Puzzle)
            && self.seating.is_computers_turn(self.position.status())
    }

    pub fn is_friends_turn(&self) -> bool {
        self.mode == Mode::Play && self.seating.is_friends_turn(self.position.status())
    }

    pub fn is_waiting(&self) -> bool {
        self.held_move.is_some() || (self.is_computers_turn() && !self.is_computer_stuck)
    }

    fn act(&mut self, input: &Input, cx: &mut Context) {
        self.refusal = None;
        let situation = situation!(self);
        let intent = self.view.interpret(input, &situation);
        self.carry_out(intent, input, cx);
    }

    fn carry_out(&mut self, intent: Intent<Move<G>>, input: &Input, cx: &mut Context) {
        match intent {
            Intent::Pass => self.give_help(input, cx),
            Intent::Steer => {}
            // The player must go on seeing why the game is held up.
            Intent::Dismiss if self.is_computer_stuck => {}
            Intent::Dismiss => self.coach_tasks.dismiss_sentence(),
            Intent::Play(_) | Intent::Hold(_) if self.position.status().is_over() => {
                self.refuse(msg!("game-over"));
            }
            // A friend may think for minutes, so a move is not kept for when they are done.
            Intent::Play(_) if self.is_friends_turn() => {
                let name = self.seating.name_of(self.seating.player().other());
                self.refuse(msg!("friend-has-the-turn", name = name));
            }
            Intent::Play(made) | Intent::Hold(made) if self.mode == Mode::Puzzle => {
                self.events.push(Event::Proposed(made));
            }
            Intent::Play(made) | Intent::Hold(made) if !self.allows_moves() => {
                self.ask(Question::Explain(made), cx);
            }
            Intent::Play(made) => self.play(made, cx),
            Intent::PlayEach(moves) if self.mode == Mode::Play => {
                moves.into_iter().for_each(|made| self.play(made, cx));
            }
            Intent::PlayEach(_) => {}
            Intent::Hold(made) => self.held_move = Some(made),
            Intent::Refuse(reason) => self.refuse(reason),
            Intent::Waste(reason) => {
                self.refuse(reason);
                self.events.push(Event::Refused);
            }
            Intent::Idle => self.events.push(Event::Refused),
            Intent::SecondHalf(intent) => {
                self.events.push(Event::RefusalTakenBack);
                self.carry_out(*intent, input, cx);
            }
            Intent::Note(notes) => {
                self.coach_tasks.dismiss_sentence();
                self.events.push(Event::Noted(notes));
            }
        }
    }

    fn allows_moves(&self) -> bool {
        self.mode == Mode::Play || G::INFO.hides_nothing
    }
}

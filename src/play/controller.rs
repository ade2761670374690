//! Drives a game's position, view and coach together, for play and for review alike.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::checked::{Checked, Replayed};
use super::coach::{Coach, Reply, Show};
use super::coaching::{Coaching, Question};
use super::game::{Game, Marks, Move};
use super::view::{Intent, Situation, View};
use crate::config::keymap::Action;
use crate::model::explanation::{Explained, Sentence, Tone};
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::move_tree::MoveTree;
use crate::model::position::Position;
use crate::model::record::Help;
use crate::model::seating::Seating;
use crate::screen::{Animation, Context, Input};
use crate::support::stop::Stop;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::game_layout::GameLayout;

/// Something that the controller's owner may want to record.
pub enum Event<Move> {
    Moved {
        made: Move,
        by_person: bool,
    },
    /// A person tried a move that the rules do not allow.
    Refused,
    /// In a puzzle, the player has chosen this move. It has not been made.
    Proposed(Move),
    Helped(Help),
    Noted(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Play,
    /// The computer does not move, and the player may move for either side.
    Study,
    /// The player's moves are only [proposed](Event::Proposed).
    Puzzle,
}

pub struct Controller<G: Game> {
    mode: Mode,
    start: G::Position,
    tree: MoveTree<Move<G>>,
    /// Where the tree stands.
    position: G::Position,
    seating: Seating,
    pub view: G::View,
    has_cursor: bool,
    animation: Animation,
    coaching: Coaching<G::Coach>,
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
    pub fn new(game: &Checked<G>, replayed: Replayed<G>, mode: Mode) -> Self {
        let coach = G::coach(&game.settings, &game.setup);
        Self::with_coach(coach, game.seating, replayed, mode)
    }

    /// For a position that has no record.
    pub fn with_coach(
        coach: G::Coach,
        seating: Seating,
        replayed: Replayed<G>,
        mode: Mode,
    ) -> Self {
        let Replayed { line, end } = replayed;
        let mut view = G::View::new(&end);
        if let Some(last) = line.moves.last() {
            view.follow(&end, last);
        }
        Self {
            mode,
            start: line.start,
            tree: MoveTree::new(line.moves),
            position: end,
            seating,
            view,
            has_cursor: false,
            animation: Animation::default(),
            coaching: Coaching::new(coach),
            refusal: None,
            held_move: None,
            is_computer_stuck: false,
            typed_ahead: VecDeque::new(),
            events: Vec::new(),
        }
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    pub fn coach(&self) -> Arc<G::Coach> {
        self.coaching.coach.clone()
    }

    pub fn depth(&self) -> usize {
        self.tree.depth()
    }

    /// The moves that led to the position.
    pub fn line(&self) -> Line<G::Position> {
        Line {
            start: self.start.clone(),
            moves: self.tree.played().to_vec(),
        }
    }

    /// The same, with the moves that followed last time.
    pub fn whole_line(&self) -> Line<G::Position> {
        Line {
            start: self.start.clone(),
            moves: self.tree.variation().to_vec(),
        }
    }

    pub fn tree(&self) -> &MoveTree<Move<G>> {
        &self.tree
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
        self.view.take_cursor(&self.position, notes);
    }

    /// Gives a study its cursor, or takes that away.
    pub fn set_has_cursor(&mut self, has_cursor: bool) {
        if has_cursor {
            self.take_cursor("");
        } else {
            self.has_cursor = false;
            self.view = G::View::new(&self.position);
        }
    }

    /// Acts on an input now, or once a person can move again. None is lost.
    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let can_go_first = input == Input::Action(Action::Analysis)
            || (self.typed_ahead.is_empty() && G::View::is_steering(&input));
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
            match self.coaching.take_reply() {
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
            self.coaching.ask_for_reply(&self.position, cx);
        }
    }

    /// Collects the coach's answers.
    pub fn tick(&mut self, cx: &mut Context) {
        if self.coaching.collect_answers() {
            self.view.attend(&self.coaching.marks);
        }
        if !self.is_waiting() {
            self.coaching.keep_analysing(&self.position, cx);
        }
    }

    /// Makes a move for whoever is to move. An illegal one is explained under the board.
    pub fn play(&mut self, made: Move<G>, cx: &Context) {
        let by_person = !self.is_computers_turn();
        if let Err(reason) = self.position.play(&made) {
            self.refusal = Some(reason);
            self.events.extend(by_person.then_some(Event::Refused));
            return;
        }
        self.forget_position(Some(&made));
        self.animation = cx.animate(self.view.follow(&self.position, &made));
        self.tree.play(made.clone());
        self.events.push(Event::Moved { made, by_person });
    }

    /// Plays the moves again from another start, and then the move that was held for it.
    pub fn restart_from(&mut self, start: G::Position, cx: &Context) {
        self.start = start;
        self.position = self.line().end();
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
        self.view.rewind(&self.position);
    }

    /// Goes to the position after `depth` moves, and brings the last of them into view.
    pub fn seek(&mut self, depth: usize) {
        self.rewind(depth);
        if let Some(last) = self.tree.played().last() {
            self.view.follow(&self.position, last);
        } else if !self.has_cursor {
            self.view = G::View::new(&self.position);
        }
    }

    /// Goes to the start of the moves that it was made with. Says whether it was on other ones.
    pub fn take_first_variation(&mut self) -> bool {
        self.position = self.start.clone();
        self.tree.take_first_variation()
    }

    pub fn point_at_next_move(&mut self) {
        if let Some(next) = self.tree.next() {
            self.view.point_at(&self.position, next);
        }
    }

    /// Makes the move that followed here before, if there is one.
    pub fn step_forward(&mut self, cx: &Context) {
        if let Some(next) = self.tree.next() {
            self.play(next.clone(), cx);
        }
    }

    pub fn explain(&mut self, explanation: &Explained<Marks<G>>) {
        self.coaching.tell(explanation);
        self.view.attend(&self.coaching.marks);
    }

    /// The same, but the cursor stays where it is.
    pub fn show_marks(&mut self, explanation: &Explained<Marks<G>>) {
        self.coaching.tell(explanation);
    }

    /// See [`Coaching::work_out`].
    pub fn work_out(
        &mut self,
        question: Option<Question<Move<G>>>,
        cx: &mut Context,
        work: impl FnOnce(&G::Coach, &Stop, Show<Marks<G>>) + Send + 'static,
    ) {
        self.refusal = None;
        self.coaching.work_out(question, cx, work);
    }

    pub fn has_been_asked(&self, question: &Question<Move<G>>) -> bool {
        self.coaching.has_been_asked(question)
    }

    /// Whether the explanation on show can be walked through.
    pub fn has_steps(&self) -> bool {
        self.coaching.has_steps()
    }

    /// While there is something to walk through, its key comes first in the footer.
    pub fn add_walk_control(&self, controls: &mut Vec<Control>) {
        if self.has_steps() {
            controls.insert(0, Control::main(&[Action::Walk], G::View::WALK_LABEL));
        } else {
            controls.push(Control::extra(&[Action::Walk], G::View::WALK_LABEL));
        }
    }

    /// Whether the player has asked the coach about this position.
    pub fn has_question(&self) -> bool {
        self.coaching.has_question()
    }

    pub fn is_analysing(&self) -> bool {
        self.coaching.is_analysing()
    }

    pub fn toggle_analysis(&mut self) {
        self.coaching.toggle_analysis();
    }

    /// Tells the player why something cannot be done, until the next input.
    pub fn refuse(&mut self, reason: Message) {
        self.refusal = Some(reason);
    }

    pub fn scroll(&mut self, action: Action) {
        self.view.scroll(&self.position, action);
    }

    pub fn finish_animation(&mut self) {
        self.animation = Animation::default();
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.animation.next_frame(now)
    }

    /// What to say under the board: a refusal, or else the coach's sentence.
    pub fn sentence(&self) -> Option<Sentence> {
        let refusal = self.refusal.clone();
        let warning = refusal.map(|reason| Tone::Warning.says(reason));
        warning.or_else(|| self.coaching.sentence())
    }

    pub fn prompt(&self, ui: &Ui) -> Option<Sentence> {
        let situation = situation::<G>(&self.position, self.seating, self.mode, &self.coaching);
        self.view.prompt(&situation, ui)
    }

    pub fn board_size(&self, room: Size) -> Size {
        G::View::size(&self.position, room)
    }

    /// Lays out `area`, and draws the empty panel.
    pub fn lay_out(&self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        GameLayout::new(canvas, area, G::View::SENTENCE_ROWS, |room| {
            self.board_size(room)
        })
    }

    pub fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let situation = situation::<G>(&self.position, self.seating, self.mode, &self.coaching);
        let elapsed = self.animation.elapsed(canvas.now);
        self.view.draw(&situation, canvas, area, elapsed);
    }

    pub fn draw_panel(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let situation = situation::<G>(&self.position, self.seating, self.mode, &self.coaching);
        self.view.draw_panel(&situation, canvas, layout);
    }

    fn is_computers_turn(&self) -> bool {
        self.mode != Mode::Study && self.seating.is_computers_turn(self.position.status())
    }

    pub fn is_waiting(&self) -> bool {
        self.held_move.is_some() || (self.is_computers_turn() && !self.is_computer_stuck)
    }

    fn act(&mut self, input: &Input, cx: &mut Context) {
        self.refusal = None;
        let situation = situation::<G>(&self.position, self.seating, self.mode, &self.coaching);
        match self.view.interpret(input, &situation) {
            Intent::Pass => self.give_help(input, cx),
            Intent::Steer => {}
            // The player must go on seeing why the game is held up.
            Intent::Dismiss if self.is_computer_stuck => {}
            Intent::Dismiss => self.coaching.dismiss_sentence(),
            Intent::Play(_) | Intent::Hold(_) if self.position.status().is_over() => {
                self.refuse(msg!("game-over"));
            }
            Intent::Play(made) | Intent::Hold(made) if self.mode == Mode::Puzzle => {
                self.events.push(Event::Proposed(made));
            }
            Intent::Play(made) | Intent::Hold(made) if !self.allows_moves() => {
                self.ask(Question::Explain(made), cx);
            }
            Intent::Play(made) => self.play(made, cx),
            Intent::Hold(made) => self.held_move = Some(made),
            Intent::Refuse(reason) => self.refuse(reason),
            Intent::Note(notes) => {
                self.coaching.dismiss_sentence();
                self.events.push(Event::Noted(notes));
            }
        }
    }

    fn allows_moves(&self) -> bool {
        self.mode == Mode::Play || G::HAS_STUDY_BOARD
    }

    fn give_help(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Hint) => self.ask(Question::Hint, cx),
            Input::Action(Action::Explain) => {
                let next_in_review = self.tree.next().filter(|_| self.mode == Mode::Study);
                match self.view.cursor().or(next_in_review.cloned()) {
                    Some(about) => self.ask(Question::Explain(about), cx),
                    None => self.refuse(msg!("nothing-to-explain")),
                }
            }
            Input::Action(Action::Walk) => self.walk(),
            Input::Action(Action::Analysis) if self.take_help(Help::Analysis) => {
                self.toggle_analysis();
            }
            _ => {}
        }
    }

    /// Asking the same again walks through the answer.
    pub fn ask(&mut self, question: Question<Move<G>>, cx: &mut Context) {
        if self.position.status().is_over() {
            self.refuse(msg!("game-over"));
        } else if self.coaching.has_been_asked(&question) {
            self.walk();
        } else if self.take_help(Help::Hint) {
            let cursor = self.view.cursor();
            self.coaching.ask(question, &self.position, cursor, cx);
        }
    }

    pub fn walk(&mut self) {
        self.coaching.walk();
        self.view.attend(&self.coaching.marks);
    }

    /// Notes that the player has had help, unless the coach has none to give.
    fn take_help(&mut self, help: Help) -> bool {
        self.refusal = self.coaching.coach.refusal();
        if self.refusal.is_none() {
            self.events.push(Event::Helped(help));
        }
        self.refusal.is_none()
    }

    fn forget_position(&mut self, made: Option<&Move<G>>) {
        self.coaching.forget(made);
        self.refusal = None;
        self.held_move = None;
        self.is_computer_stuck = false;
    }
}

/// A function of the fields, so that the view can be borrowed beside it.
fn situation<'a, G: Game>(
    position: &'a G::Position,
    seating: Seating,
    mode: Mode,
    coaching: &'a Coaching<G::Coach>,
) -> Situation<'a, G::View> {
    Situation {
        position,
        is_computers_turn: mode != Mode::Study && seating.is_computers_turn(position.status()),
        marks: &coaching.marks,
        is_analysing: coaching.is_analysing(),
        overlay: coaching.overlay(),
    }
}

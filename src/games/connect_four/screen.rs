//! A game in play: the player's drops, the computer's replies, hints and analysis.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::board::{Column, Side};
use super::engine::coach::{self, Prospect, Reason};
use super::engine::{Options, Solver, is_solvable, opponent};
use super::rack::Disc;
use super::review::phrase;
use super::rules::Match;
use super::settings::Opponent;
use super::view::BoardView;
use crate::config::keymap::Action;
use crate::games::rules::Rules;
use crate::games::session::{Handled, Session};
use crate::model::message::{Message, msg};
use crate::model::record::Help;
use crate::screen::{Context, Heading, Input, Screen, Task};
use crate::support::random::Random;
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, take_top};
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS};
use crate::ui::game_layout::{Fact, Note};
use crate::ui::theme::Role;

pub struct Play {
    session: Session<BoardView>,
    solver: Arc<Solver>,
    /// Drops that were asked for during the computer's turn.
    queued: VecDeque<Column>,
    analysing: bool,
    work: Work,
}

/// What the engine is doing about the position as it stands.
#[derive(Default)]
struct Work {
    reply: Option<Task<Option<Column>>>,
    hint: Option<Task<Option<(Column, Reason)>>>,
    analysis: Option<Task<(Column, Option<Prospect>)>>,
}

impl Play {
    pub fn new(mut session: Session<BoardView>) -> Self {
        let size = session.state().board.size();
        session.scene.view.cursor = Some(Column((size.width() - 1) / 2));
        let solver = Arc::new(Solver::new(size, Options::default()));
        Self {
            session,
            solver,
            queued: VecDeque::new(),
            analysing: false,
            work: Work::default(),
        }
    }

    fn game(&self) -> &Match {
        self.session.state()
    }

    fn forget_position(&mut self) {
        self.work = Work::default();
        self.session.scene.view.clear_marks();
    }

    fn choose(&mut self, column: Column, cx: &mut Context) {
        self.queued.push_back(column);
        self.tick(cx);
    }

    fn play(&mut self, column: Column, cx: &mut Context) {
        if self.session.play(&column, cx) {
            self.forget_position();
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.game().players_turn() && self.work.hint.is_none() {
            let (board, solver) = (self.game().board.clone(), self.solver.clone());
            self.session.use_help(Help::Hint, cx);
            self.session.note = Some(Note::new("thinking", Role::Dim));
            self.work.hint = Some(cx.run(move |stop| coach::advise(&board, &solver, stop)));
        }
    }

    fn start_work(&mut self, cx: &mut Context) {
        let (board, solver, seed) = (
            self.game().board.clone(),
            self.solver.clone(),
            self.game().seed,
        );
        match self.game().computer_to_move() {
            Some(level) if self.work.reply.is_none() => {
                let mut random = Random::nth(seed.0, board.moves().len() as u64);
                self.work.reply =
                    Some(cx.run(move |stop| {
                        opponent::choose(level, &board, &solver, &mut random, stop)
                    }));
            }
            None if self.analysing && self.work.analysis.is_none() && !board.is_over() => {
                self.session.scene.view.analysis = Some(Vec::new());
                self.work.analysis = Some(cx.stream(move |stop, answer| {
                    for column in board.size().centre_first() {
                        answer((column, coach::prospect(&board, column, &solver, stop)));
                    }
                }));
            }
            _ => {}
        }
    }

    fn prompt(&self) -> Note {
        let game = self.game();
        match game.opponent {
            _ if !game.players_turn() => Note::new("computer-thinking", Role::Dim),
            _ if self.analysing && is_solvable(game.board.size()) => {
                Note::new("c4-analysis-key", Role::Dim)
            }
            _ if self.analysing => Note::new(
                msg!("c4-analysis-limit", key = msg!("c4-analysis-key")),
                Role::Dim,
            ),
            Opponent::Human => Note::new(
                msg!("c4-turn-of", name = game.name_of(game.board.to_move())),
                Role::Page,
            ),
            Opponent::Computer(_) => Note::new("your-turn", Role::Page),
        }
    }
}

fn explain(column: Column, reason: Reason) -> Message {
    let column = column.number();
    match reason {
        Reason::Blocks => msg!("c4-hint-blocks", column = column),
        Reason::TwoThreats => msg!("c4-hint-two-threats", column = column),
        Reason::Leads(lost @ Prospect::Loss(_)) => {
            msg!("c4-hint-lost", column = column, result = phrase(lost))
        }
        Reason::Leads(prospect) => msg!("c4-hint", column = column, result = phrase(prospect)),
        Reason::LooksBest => msg!("c4-hint-unproved", column = column),
    }
}

impl Screen for Play {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::of_game(ui, self.session.record())
    }

    fn controls(&self) -> Vec<Control> {
        let own = [
            Control::main(SIDEWAYS, "key-column"),
            Control::main(&[Action::Select], "key-drop"),
            Control::main(&[Action::Hint], "key-hint"),
            Control::main(&[Action::Analysis], "key-analysis"),
            Control {
                in_footer: false,
                ..Control::digits(1, self.game().board.size().width() % 10, "key-drop-there")
            },
            Control::extra(SIDEWAYS_JUMPS, "key-jump"),
        ];
        own.into_iter().chain(self.session.controls()).collect()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match self.session.handle(&input, cx) {
            Handled::Yes => return,
            Handled::Undone => {
                self.queued.clear();
                return self.forget_position();
            }
            Handled::No => {}
        }
        let (cursor, last) = (
            self.session.scene.view.cursor.unwrap_or(Column(0)),
            self.game().board.size().width() - 1,
        );
        match input {
            Input::Digit(digit) => self.choose(Column::from_digit(digit), cx),
            _ if let Some(column) = input.clicked() => {
                self.session.scene.view.cursor = Some(column);
                self.choose(column, cx);
            }
            Input::Action(Action::Select) => self.choose(cursor, cx),
            Input::Action(Action::Hint) => self.ask_for_hint(cx),
            Input::Action(Action::Analysis) => {
                self.session.use_help(Help::Analysis, cx);
                (self.analysing, self.work.analysis) = (!self.analysing, None);
                (self.session.scene.view.analysis, self.session.note) = (None, None);
            }
            Input::Action(action)
                if let Some(crate::config::keymap::Motion {
                    dx: step,
                    dy: 0,
                    is_jump: jump,
                }) = action.motion() =>
            {
                let column = i32::from(cursor.0) + step * if jump { last.into() } else { 1 };
                self.session.scene.view.cursor = Some(Column(column.clamp(0, last.into()) as u8));
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.session.tick(cx);
        // The reply waits for the player's disc to land, unless the player is already ahead of it.
        let landed =
            self.session.scene.animation.elapsed(cx.now).is_none() || !self.queued.is_empty();
        if landed
            && self.session.is_live()
            && let Some(column) = Task::finish(&mut self.work.reply).flatten()
        {
            self.play(column, cx);
        }
        while self.session.is_live()
            && self.game().players_turn()
            && let Some(column) = self.queued.pop_front()
        {
            self.play(column, cx);
        }
        self.start_work(cx);
        let view = &mut self.session.scene.view;
        if let Some((answers, task)) = view.analysis.as_mut().zip(self.work.analysis.as_ref()) {
            answers.extend(task.answers());
        }
        if let Some((column, reason)) = Task::finish(&mut self.work.hint).flatten() {
            (view.cursor, view.better) = (Some(column), Some(column));
            self.session.note = Some(Note::new(explain(column, reason), Role::Good));
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.session.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (discs, prompt) = (Fact::new("fact-discs", self.game().moves()), self.prompt());
        let Some(mut stage) = self.session.draw(canvas, area, vec![discs], Some(prompt)) else {
            return;
        };
        for side in [Side::First, Side::Second] {
            let (mut row, to_move) = (
                take_top(&mut stage.panel, 1),
                side == self.game().board.to_move(),
            );
            canvas.run(&mut row, if to_move { "▶ " } else { "  " }, Role::Accent);
            canvas.run(
                &mut row,
                &format!(" {} ", Disc::Plain(side).letter()),
                Disc::Plain(side).role(),
            );
            let name = format!(" {}", canvas.say(self.game().name_of(side)));
            canvas.left(row, &name, (!to_move).then_some(Role::Dim));
            stage.skip_row();
        }
    }
}

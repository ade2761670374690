//! One puzzle after another, each with its explanation.

mod draw;
mod supply;

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use self::supply::Supply;
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::model::puzzle::{Puzzle, Topic};
use crate::model::training::{Attempt, AttemptResult};
use crate::play::GameList;
use crate::play::puzzles::{Answer, Drill};
use crate::screen::Clock;
use crate::screen::{Context, Effect, Go, Heading, Input, SMALLEST_WINDOW, Screen};
use crate::training::{Course, Ledger, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;

pub struct Trainer {
    game_list: GameList,
    supply: Supply,
    /// The game of the last puzzle, or of the first to come.
    game: &'static str,
    /// The puzzle on the board. It is `None` between two puzzles, and when no mistake is left.
    current: Option<Current>,
    /// A stored puzzle that could not be posed.
    problem: Option<Message>,
    answered: usize,
    solved: usize,
    /// How many games are still to be searched for mistakes.
    backlog: usize,
    is_hidden: bool,
}

/// The puzzle on the board.
struct Current {
    puzzle: Puzzle,
    topic: &'static Topic,
    drill: Box<dyn Drill>,
    /// How long it has been in view.
    clock: Clock,
    rating_before: u16,
    /// The mistakes still to do in a course of them, with this one.
    mistakes_left: usize,
    is_hint_stored: bool,
    is_answer_counted: bool,
    /// The rating once the attempt is in the ledger.
    rating_after: Option<u16>,
}

impl Trainer {
    pub fn new(game_list: GameList, course: Course, ledger: &Ledger) -> Result<Self, Message> {
        let named = match course.game {
            Some(name) => game_list.puzzles(name),
            None => game_list
                .all_puzzles()
                .find(|it| ledger.was_trained_last(it.game())),
        };
        let maker = named.or_else(|| game_list.all_puzzles().next());
        let maker = maker.ok_or(msg!("train-no-puzzles"))?;
        Ok(Self {
            game_list,
            supply: Supply::new(game_list, course, maker),
            game: maker.game(),
            current: None,
            problem: None,
            answered: 0,
            solved: 0,
            backlog: 0,
            is_hidden: false,
        })
    }

    fn course(&self) -> &Course {
        &self.supply.course
    }

    fn answer(&self) -> Option<Answer> {
        self.current.as_ref()?.drill.answer()
    }

    /// Naming the topic of a puzzle that the player did not choose would give half of it away.
    fn known_topic(&self) -> Option<&'static Topic> {
        let is_known = self.answer().is_some() || self.course().topic.is_some();
        is_known.then_some(self.current.as_ref()?.topic)
    }

    fn can_dismiss(&self) -> bool {
        let is_a_mistake = self.course().is_of_mistakes() || self.answer() == Some(Answer::Wrong);
        self.current.is_some() && is_a_mistake
    }

    fn pose_next(&mut self, cx: &mut Context) {
        let mistakes_left = self.supply.mistakes(cx).len();
        while self.current.is_none()
            && let Some(puzzle) = self.supply.take(cx)
        {
            if let Err(problem) = self.pose(&puzzle, mistakes_left, cx) {
                self.supply.pass_over(&puzzle);
                self.problem = Some(problem);
            }
        }
    }

    fn pose(&mut self, puzzle: &Puzzle, mistakes_left: usize, cx: &Context) -> Result<(), Message> {
        let puzzles = self
            .game_list
            .puzzles(&puzzle.game)
            .ok_or(msg!("train-no-puzzles"))?;
        self.current = Some(Current {
            topic: puzzles.topic(&puzzle.topic)?,
            drill: puzzles.drill(puzzle)?,
            puzzle: puzzle.clone(),
            clock: Clock::stopped_at(0),
            rating_before: cx.ledger.rating(&puzzle.game),
            mistakes_left,
            is_hint_stored: false,
            is_answer_counted: false,
            rating_after: None,
        });
        self.game = puzzles.game();
        self.run_clock(cx.now);
        Ok(())
    }

    /// Runs the puzzle's clock if the puzzle is in view, and else stops it.
    fn run_clock(&mut self, now: Instant) {
        if let Some(current) = &mut self.current {
            current.clock.set_running(!self.is_hidden, now);
        }
    }

    /// Stores the attempt as soon as there is a hint or an answer, and so before either is drawn.
    fn keep_score(&mut self, cx: &mut Context) {
        let Some(current) = self.current.as_mut().filter(|it| !it.is_answer_counted) else {
            return;
        };
        let was_hinted = current.drill.was_hinted();
        let ms = current.clock.ms(cx.now);
        let (rated, at) = (self.supply.course.is_rated() && !was_hinted, cx.wall);
        let attempt = |result| Attempt {
            ms,
            rated,
            ..Attempt::new(&current.puzzle, result, at)
        };
        if was_hinted && !std::mem::replace(&mut current.is_hint_stored, true) {
            cx.ask(Effect::Attempt(attempt(AttemptResult::Hinted)));
        }
        match current.drill.answer() {
            None => return,
            Some(Answer::Right) if was_hinted => {}
            Some(Answer::Right) => {
                self.solved += 1;
                cx.ask(Effect::Attempt(attempt(AttemptResult::Solved)));
            }
            Some(Answer::Wrong) => cx.ask(Effect::Attempt(Attempt {
                hinted: was_hinted,
                ..attempt(AttemptResult::Failed)
            })),
        }
        current.is_answer_counted = true;
        self.answered += 1;
    }

    /// While the player reads the explanation, the next puzzle is made.
    fn look_ahead(&mut self, cx: &mut Context) {
        let Some(current) = self.current.as_mut().filter(|it| it.is_answer_counted) else {
            return;
        };
        if current.rating_after.is_none() {
            current.rating_after = Some(cx.ledger.rating(self.game));
        }
        self.supply.prepare(cx);
    }

    fn dismiss(&mut self, cx: &mut Context) {
        if let Some(current) = self.current.take() {
            let attempt = Attempt::new(&current.puzzle, AttemptResult::Dismissed, cx.wall);
            cx.ask(Effect::Attempt(attempt));
        }
    }

    fn has_run_out(&self) -> bool {
        self.current.is_none() && self.course().is_of_mistakes()
    }

    fn go_on_to_new_puzzles(&mut self) {
        if let Some(maker) = self.game_list.puzzles(self.game) {
            self.supply = Supply::new(
                self.game_list,
                Course::of(self.game, PuzzleSource::New),
                maker,
            );
        }
    }
}

impl Screen for Trainer {
    fn heading(&self, ui: &Ui) -> Heading {
        let title = if self.course().is_of_mistakes() {
            "title-mistakes"
        } else {
            "title-train"
        };
        let is_about_one_game = self.current.is_some() || self.course().game.is_some();
        let mut heading = Heading::new(ui, title, "help-train");
        if is_about_one_game {
            heading.detail = ui.text.say(self.game_list.title(self.game));
        }
        heading
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        if self.has_run_out() {
            controls.push(Control::main(&[Action::Select], "key-new-puzzles"));
        }
        let Some(current) = &self.current else {
            return controls;
        };
        let mut board = current.drill.controls();
        if self.answer().is_some() {
            controls.push(Control::main(&[Action::Select], "key-next"));
            controls.push(Control::extra(&[Action::NewGame], "key-next"));
            for control in &mut board {
                control.in_footer &= matches!(control.actions(), [Action::Walk | Action::Explain]);
            }
        }
        controls.extend(board);
        if self.known_topic().is_some() {
            controls.push(Control::main(&[Action::Train], "key-lesson"));
        }
        if self.can_dismiss() {
            controls.push(Control::main(&[Action::Dismiss], "key-dismiss"));
        }
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Hidden | Input::Shown => {
                self.is_hidden = input == Input::Hidden;
                self.run_clock(cx.now);
            }
            Input::Action(Action::Select) if self.has_run_out() => self.go_on_to_new_puzzles(),
            Input::Action(Action::Select | Action::NewGame) if self.answer().is_some() => {
                self.current = None;
            }
            Input::Action(Action::Dismiss) => self.dismiss(cx),
            Input::Action(Action::Train) if let Some(topic) = self.known_topic() => {
                cx.go(Go::Lesson {
                    game: self.game,
                    topic,
                });
            }
            _ => {
                if let Some(current) = &mut self.current {
                    current.drill.handle(input, cx);
                }
                self.keep_score(cx);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.backlog = cx.ledger.backlog;
        self.look_ahead(cx);
        if self.current.is_none() {
            self.pose_next(cx);
        }
        if let Some(current) = &mut self.current {
            current.drill.tick(cx);
        }
        self.keep_score(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.current.as_ref()?.drill.board().next_frame(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        match self.current {
            Some(_) => self.draw_puzzle(canvas, area),
            None => self.draw_without_puzzle(canvas, area),
        }
    }

    fn shows_an_outcome(&self) -> bool {
        self.answer().is_some()
    }

    fn smallest_window(&self) -> Size {
        let current = self.current.as_ref();
        current.map_or(SMALLEST_WINDOW, |current| {
            current.drill.board().smallest_window()
        })
    }
}

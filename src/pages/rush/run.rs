//! A run in play: its clock, the puzzle on the board, and the next ones being made.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::layout::{Margin, Rect, Size};

use super::Before;
use super::panel::Panel;
use crate::config::keymap::Action;
use crate::model::explanation::Tone;
use crate::model::message::{Message, msg};
use crate::model::puzzle::Puzzle;
use crate::model::run::{LIVES, Run};
use crate::play::GameList;
use crate::play::puzzles::{Answer, Drill, Ladder};
use crate::screen::{Clock, Context, Effect, Input, Task, earliest};
use crate::support::stop::Stop;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_right, take_top};
use crate::ui::controls::Control;
use crate::ui::game_layout::write_upwards;

/// So many puzzles are made ahead of the one on the board.
const READY_PUZZLES: usize = 3;
/// How long the panel lights up for a right answer.
const FLASH: Duration = Duration::from_millis(700);
/// An Enter this soon after a puzzle has appeared is the last answer's key, bouncing.
const BOUNCE: Duration = Duration::from_millis(200);
const PANEL_WIDTHS: [u16; 3] = [31, 24, 17];

/// Why a run has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Time,
    Lives,
    Left,
}

pub struct End {
    pub run: Run,
    pub cause: Cause,
    pub before: Before,
    /// The puzzles that were missed, each with its explanation on show.
    pub misses: Vec<Box<dyn Drill>>,
}

pub struct RunInPlay {
    game_list: GameList,
    run: Run,
    before: Before,
    /// The clock stands only before the first answer, and while a miss is shown. A page that covers the
    /// run does not stop it, since that would be a pause.
    clock: Clock,
    drill: Box<dyn Drill>,
    /// When the puzzle appeared, until there has been any input for it.
    appeared: Option<Instant>,
    flash_until: Option<Instant>,
    misses: Vec<Box<dyn Drill>>,
    has_ended: Option<Cause>,
    ready: VecDeque<Puzzle>,
    /// The ladder after the last of those.
    ladder: Ladder,
    making: Option<Task<(Ladder, Option<Puzzle>)>>,
}

fn pose(game_list: GameList, puzzle: Option<Puzzle>) -> Result<Box<dyn Drill>, Message> {
    let found = puzzle.and_then(|puzzle| Some((game_list.puzzles(&puzzle.game)?, puzzle)));
    let (puzzles, puzzle) = found.ok_or(msg!("train-no-puzzles"))?;
    puzzles.drill(&puzzle)
}

impl RunInPlay {
    pub fn new(
        game_list: GameList,
        run: Run,
        mut ladder: Ladder,
        before: Before,
    ) -> Result<Self, Message> {
        Ok(Self {
            game_list,
            run,
            before,
            clock: Clock::stopped_at(0),
            drill: pose(game_list, ladder.climb(&Stop::never()))?,
            appeared: None,
            flash_until: None,
            misses: Vec::new(),
            has_ended: None,
            ready: VecDeque::new(),
            ladder,
            making: None,
        })
    }

    pub fn has_missed(&self) -> bool {
        self.drill.answer() == Some(Answer::Wrong)
    }

    fn ms_left(&self, now: Instant) -> u64 {
        self.run.allowed_ms().saturating_sub(self.clock.ms(now))
    }

    pub fn take_end(&mut self, now: Instant) -> Option<End> {
        let cause = self
            .has_ended
            .or((self.ms_left(now) == 0).then_some(Cause::Time))?;
        Some(End {
            run: self.run.clone(),
            cause,
            before: self.before,
            misses: std::mem::take(&mut self.misses),
        })
    }

    /// Puts the next puzzle on the board. One that is not ready is made here, which is quicker than a frame
    /// of waiting for it would look.
    fn go_on(&mut self, cx: &mut Context) {
        self.collect_puzzle();
        if self.ready.is_empty() {
            self.making = None;
            self.ready.extend(self.ladder.climb(&Stop::never()));
        }
        match pose(self.game_list, self.ready.pop_front()) {
            Ok(next) => {
                let last = std::mem::replace(&mut self.drill, next);
                self.misses
                    .extend((last.answer() == Some(Answer::Wrong)).then_some(last));
                self.appeared = Some(cx.now);
                self.clock.set_running(true, cx.now);
            }
            Err(problem) => {
                cx.ask(Effect::Announce(problem));
                self.has_ended = Some(Cause::Left);
            }
        }
    }

    fn collect_puzzle(&mut self) {
        if let Some((ladder, puzzle)) = Task::finish(&mut self.making) {
            self.ladder = ladder;
            self.ready.extend(puzzle);
        }
    }

    fn count(&mut self, answer: Answer, cx: &mut Context) {
        self.run.answers.push(answer == Answer::Right);
        self.run.finished = cx.wall;
        cx.ask(Effect::SaveRun(self.run.clone()));
        match answer {
            Answer::Right => {
                self.flash_until = Some(cx.now + FLASH);
                self.go_on(cx);
            }
            Answer::Wrong => self.clock.set_running(false, cx.now),
        }
    }

    pub fn controls(&self) -> Vec<Control> {
        let mut controls = self.drill.controls();
        let unwanted: &[Action] = if self.has_missed() {
            controls.retain(|control| control.actions() == [Action::Walk]);
            controls.insert(0, Control::main(&[Action::Select], "key-go-on"));
            &[]
        } else {
            &[Action::Hint, Action::Walk, Action::Peek]
        };
        controls.retain(|control| {
            !control
                .actions()
                .iter()
                .any(|action| unwanted.contains(action))
        });
        if !self.run.answers.is_empty() {
            controls.push(Control::main(&[Action::Back], "key-end-run"));
        }
        controls
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_bounce = self
            .appeared
            .take()
            .is_some_and(|appeared| cx.now < appeared + BOUNCE);
        match input {
            Input::Hidden | Input::Shown => {}
            _ if self.has_ended.is_some() => {}
            Input::Action(action @ (Action::Select | Action::Back)) if self.has_missed() => {
                self.go_on(cx);
                if self.run.missed() >= LIVES {
                    self.has_ended = Some(Cause::Lives);
                } else if action == Action::Back {
                    self.has_ended = Some(Cause::Left);
                }
            }
            Input::Action(Action::Back) => self.has_ended = Some(Cause::Left),
            Input::Action(Action::Select) if is_bounce => {}
            _ if self.has_missed() => self.drill.handle(input, cx),
            _ => {
                self.drill.handle(input, cx);
                if let Some(answer) = self.drill.answer() {
                    self.count(answer, cx);
                }
            }
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.collect_puzzle();
        if self.making.is_none() && self.ready.len() < READY_PUZZLES {
            let mut ladder = self.ladder.clone();
            self.making = Some(cx.run(move |stop| {
                let puzzle = ladder.climb(stop);
                (ladder, puzzle)
            }));
        }
        self.flash_until.take_if(|until| *until <= cx.now);
        self.drill.tick(cx);
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([
            self.clock.next_second(now),
            self.flash_until,
            self.drill.board().next_frame(now),
        ])
    }

    /// The panel keeps its place from one puzzle to the next, whatever the size of their boards.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut page = centred(area, Size::new(area.width.min(2 * area.height + 50), 44));
        let has_room = |&panel: &u16| {
            page.width
                >= if panel == PANEL_WIDTHS[0] {
                    110
                } else {
                    53 + panel
                }
        };
        let panel_width = PANEL_WIDTHS
            .into_iter()
            .find(has_room)
            .unwrap_or(PANEL_WIDTHS[2]);
        let is_tall = page.height >= 26;
        let reason = self
            .drill
            .sentence(canvas.ui)
            .filter(|said| self.has_missed() || said.tone == Tone::Warning);
        let mut under = take_bottom(&mut page, if is_tall { 3 } else { 2 });
        let mut panel = take_right(&mut page, panel_width + 1);
        take_right(&mut panel, 1);
        if !is_tall && !self.has_missed() {
            page.height += take_top(&mut under, 1).height;
        }
        let goal_row = take_top(
            &mut page,
            u16::from(is_tall || !self.has_missed()) + u16::from(is_tall),
        );

        self.drill.board_mut().draw_picture(canvas, page);
        Panel {
            run: &self.run,
            before: self.before,
            ms_left: self.ms_left(canvas.now),
            has_missed: self.has_missed(),
            is_lit: self.flash_until.is_some(),
        }
        .draw(canvas, panel);
        if !self.has_missed() {
            let goal_row = Rect {
                width: page.width,
                y: goal_row.bottom().saturating_sub(1),
                height: goal_row.height.min(1),
                ..goal_row
            };
            canvas.sentence(goal_row, &Tone::Request.says(self.drill.goal()));
        }
        let note = self
            .run
            .answers
            .is_empty()
            .then(|| Tone::Quiet.says("rush-clock-waits"));
        if let Some(sentence) = reason.or(note) {
            under = under.inner(Margin::new(1, 0));
            write_upwards(canvas, under, &sentence);
        }
    }
}

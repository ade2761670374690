//! Plays a finished game back, in real time or at another speed.

use std::ops::Range;
use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::model::record::PointerStop;
use crate::play::Playback;
use crate::screen::{Context, Go, Heading, Input, Screen, Watch, earliest};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS, UPRIGHT};
use crate::ui::game_layout::{Button, Fact};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

#[derive(Clone, Copy, PartialEq)]
enum Speed {
    /// This many times as fast as the game was played.
    Times(f64),
    /// Real time, except that no pause is longer than [`LONGEST_PAUSE_MS`].
    WithoutPauses,
}

const SPEEDS: [Speed; 7] = [
    Speed::Times(0.25),
    Speed::Times(0.5),
    Speed::Times(1.0),
    Speed::WithoutPauses,
    Speed::Times(2.0),
    Speed::Times(4.0),
    Speed::Times(8.0),
];
/// The index of real time in [`SPEEDS`].
const REAL_TIME: usize = 2;
const LONGEST_PAUSE_MS: u64 = 600;
/// The board is shown for this long before the first move, which started the clock.
const LEAD_IN_MS: u64 = 400;
/// How often the clock is drawn again between two moves.
const CLOCK_TICK: Duration = Duration::from_millis(100);
const POINTER_TICK: Duration = Duration::from_millis(20);

const BUTTONS: [Button; 2] = [
    Button::new(Action::Review, "button-review"),
    Button::new(Action::PlayOn, "button-play-on"),
];

pub struct ReplayPage {
    playback: Box<dyn Playback>,
    /// How many moves have been shown.
    count: usize,
    is_playing: bool,
    /// The wait for the next move, once that has been worked out.
    wait: Option<Range<Instant>>,
    /// When it went out of sight, while it is.
    hidden_at: Option<Instant>,
    speed: usize,
    /// The most moves that the game can be played on from, if it can be.
    undo_point: Option<usize>,
}

impl ReplayPage {
    pub fn new(mut playback: Box<dyn Playback>) -> Self {
        let count = playback.record().given.unwrap_or(0);
        playback.board_mut().seek(count);
        Self {
            undo_point: playback.details().undo_point,
            playback,
            count,
            is_playing: true,
            wait: None,
            hidden_at: None,
            speed: REAL_TIME,
        }
    }

    fn length(&self) -> usize {
        self.playback.record().moves.len()
    }

    /// How many moves were on the board when the game began.
    fn given(&self) -> usize {
        self.playback.record().given.unwrap_or(0)
    }

    /// What the clock showed after `count` moves.
    fn ms_after(&self, count: usize) -> u64 {
        let shown = &self.playback.record().moves[..count];
        shown.last().map_or(0, |last| last.ms)
    }

    fn seek(&mut self, count: usize) {
        self.count = count.clamp(self.given(), self.length());
        self.playback.board_mut().seek(self.count);
    }

    fn step(&mut self, cx: &Context) {
        if self.count < self.length() {
            self.count += 1;
            self.playback.board_mut().play_to(self.count, cx);
        }
    }

    /// Starts playing, from the start if the replay stands at the end.
    fn play(&mut self) {
        self.is_playing = true;
        if self.count == self.length() {
            self.seek(0);
        }
    }

    /// What the clock shows, which runs on between two moves.
    fn ms_at(&self, now: Instant) -> u64 {
        let last = self.ms_after(self.count);
        let Some(Range { start, end }) = self.wait.clone().filter(|wait| !wait.is_empty()) else {
            return last;
        };
        let share = now
            .saturating_duration_since(start)
            .div_duration_f64(end - start);
        last + ((self.ms_after(self.count + 1) - last) as f64 * share.min(1.0)) as u64
    }

    /// The wait for the next move that begins at `start`, if there is one to wait for.
    fn wait_from(&self, start: Instant) -> Option<Range<Instant>> {
        let next = self.playback.record().moves.get(self.count)?;
        let lead_in = if self.count == self.given() {
            LEAD_IN_MS
        } else {
            0
        };
        let ms = lead_in + next.ms - self.ms_after(self.count);
        let pause = match SPEEDS[self.speed] {
            Speed::Times(factor) => Duration::from_millis(ms).div_f64(factor),
            Speed::WithoutPauses => Duration::from_millis(ms.min(LONGEST_PAUSE_MS)),
        };
        Some(start..start + pause)
    }

    /// Puts the next move off by as long as the replay was out of sight.
    fn go_on_after_hiding(&mut self, now: Instant) {
        if let (Some(hidden_at), Some(wait)) = (self.hidden_at.take(), &mut self.wait) {
            let hidden_for = now - hidden_at;
            *wait = wait.start + hidden_for..wait.end + hidden_for;
        }
    }

    /// A finished game is played on from before its last move.
    fn play_on(&self, cx: &mut Context) {
        let Some(latest) = self.undo_point else {
            return;
        };
        let branch = self.playback.record().branch(self.count.min(latest));
        cx.go(Go::PlayOn {
            record: branch.into(),
            goal: None,
        });
    }

    fn status(&self) -> Message {
        match self.playback.record().summary() {
            Some(result) if self.count == self.length() => result.outcome_label(),
            _ if self.is_playing => msg!("replay-playing"),
            _ => msg!("paused"),
        }
    }
}

impl Screen for ReplayPage {
    fn heading(&self, ui: &Ui) -> Heading {
        let game = self.playback.heading(ui);
        Heading::new(ui, "title-replay", "help-replay").about(&game)
    }

    fn controls(&self) -> Vec<Control> {
        let select_label = if self.is_playing {
            "key-pause"
        } else {
            "key-watch"
        };
        vec![
            Control::main(&[Action::Select], select_label),
            Control::main(SIDEWAYS, "key-step"),
            Control::main(UPRIGHT, "key-speed"),
            Control::main(&[Action::Review], "key-review"),
            Control::extra(&[Action::PlayOn], "key-play-on"),
            Control::extra(SIDEWAYS_JUMPS, "key-ends"),
            Control::extra(&[Action::Faster], "key-faster"),
            Control::extra(&[Action::Slower], "key-slower"),
            Control::extra(&[Action::Pause], "key-pause"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let action = match input {
            Input::Action(action) => action,
            Input::Hidden => return self.hidden_at = Some(cx.now),
            Input::Shown => return self.go_on_after_hiding(cx.now),
            _ => return,
        };
        self.playback.board_mut().finish_animation();
        self.wait = None;
        // Any key but a change of speed stops it.
        let was_playing = std::mem::take(&mut self.is_playing);
        match action {
            Action::Select | Action::Pause if !was_playing => self.play(),
            Action::Up | Action::Faster => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
                self.is_playing = was_playing;
            }
            Action::Down | Action::Slower => {
                self.speed = self.speed.saturating_sub(1);
                self.is_playing = was_playing;
            }
            Action::Left => self.seek(self.count.saturating_sub(1)),
            Action::Right => self.step(cx),
            Action::JumpLeft => self.seek(0),
            Action::JumpRight => self.seek(self.length()),
            Action::PlayOn => self.play_on(cx),
            Action::Review => {
                let record = self.playback.record().clone();
                cx.go(Go::Watch(Watch::Review, record.into()));
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.hidden_at.is_some() {
            return;
        }
        if self.is_playing && self.wait.is_none() {
            self.wait = self.wait_from(cx.now);
        }
        // Each wait begins where the last ended, so that slow frames do not add up.
        while let Some(over) = self.wait.take_if(|wait| wait.end <= cx.now) {
            self.step(cx);
            self.wait = self.wait_from(over.end);
        }
        self.is_playing = self.wait.is_some();
        let now_ms = self.ms_at(cx.now);
        let trail = &self.playback.record().pointer;
        let passed = trail.partition_point(|stop| u64::from(stop.0) <= now_ms);
        if let Some(&PointerStop(_, x, y)) = trail[..passed].last()
            && self.is_playing
        {
            self.playback.board_mut().show_pointer(x, y);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.hidden_at.is_some() {
            return None;
        }
        let next_move = self.wait.as_ref().map(|wait| wait.end);
        let has_pointer = !self.playback.record().pointer.is_empty();
        let tick = if has_pointer {
            POINTER_TICK
        } else {
            CLOCK_TICK
        };
        let next_tick = next_move.map(|_| now + tick);
        earliest([next_move, next_tick, self.playback.board().next_frame(now)])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut layout = self.playback.board_mut().draw(canvas, area);
        layout.banner(canvas, &canvas.say(self.status()), Role::Bar);
        layout.skip_row();
        layout.figure(
            canvas,
            Fact::new("fact-time", format::time(self.ms_at(canvas.now))),
        );
        let speed = match SPEEDS[self.speed] {
            Speed::Times(factor) => format!("{factor}x"),
            Speed::WithoutPauses => canvas.say("replay-no-pauses"),
        };
        let facts = [
            Fact::new("fact-move", format!("{}/{}", self.count, self.length())),
            Fact::new("fact-speed", speed),
        ];
        layout.facts(canvas, facts);
        layout.bar(canvas, 100 * self.count / self.length().max(1), Role::Good);
        let buttons = BUTTONS;
        layout.buttons(
            canvas,
            &buttons[..1 + usize::from(self.undo_point.is_some())],
            None,
        );
        layout.finish(canvas, None);
    }

    fn smallest_window(&self) -> Size {
        self.playback.board().smallest_window()
    }
}

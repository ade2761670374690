//! Plays a finished game back, at about the pace that it was played.

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::play::Playback;
use crate::screen::{Context, Go, Heading, Input, Screen, Watch, earliest};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS, UPRIGHT};
use crate::ui::game_layout::{Button, Fact};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Its index in [`SPEEDS`].
const USUAL_SPEED: usize = 2;
/// The pause before a move is the player's own, held between these milliseconds.
const SHORTEST_PAUSE: u64 = 400;
const LONGEST_PAUSE: u64 = 1200;

const BUTTONS: [Button; 2] = [
    Button::new(Action::Review, "button-review"),
    Button::new(Action::PlayOn, "button-play-on"),
];

pub struct Replay {
    playback: Box<dyn Playback>,
    /// How many moves have been shown.
    count: usize,
    is_playing: bool,
    /// When the next move is due, once that has been worked out.
    due: Option<Instant>,
    speed: usize,
}

impl Replay {
    pub fn new(mut playback: Box<dyn Playback>) -> Self {
        playback.seek(0);
        Self {
            playback,
            count: 0,
            is_playing: true,
            due: None,
            speed: USUAL_SPEED,
        }
    }

    fn length(&self) -> usize {
        self.playback.record().moves.len()
    }

    /// What the clock showed after `count` moves.
    fn ms_after(&self, count: usize) -> u64 {
        let shown = &self.playback.record().moves[..count];
        shown.last().map_or(0, |last| last.ms)
    }

    fn seek(&mut self, count: usize) {
        self.count = count.min(self.length());
        self.playback.seek(self.count);
    }

    fn step(&mut self, cx: &Context) {
        if self.count < self.length() {
            self.count += 1;
            self.playback.play_to(self.count, cx);
        }
    }

    /// From the start, if it stands at the end.
    fn play(&mut self) {
        self.is_playing = true;
        if self.count == self.length() {
            self.seek(0);
        }
    }

    fn pause_before_next_move(&self) -> Duration {
        let ms = self.ms_after(self.count + 1) - self.ms_after(self.count);
        let pause = Duration::from_millis(ms.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        pause.div_f32(SPEEDS[self.speed])
    }

    /// A finished game is played on from before its last move.
    fn play_on(&self, cx: &mut Context) {
        let latest = self.playback.account().undo_point.unwrap_or(0);
        let branch = self.playback.record().branch(self.count.min(latest));
        cx.go(Go::PlayOn {
            record: branch.into(),
            goal: None,
        });
    }

    fn status(&self) -> Message {
        match &self.playback.record().result {
            Some(result) if self.count == self.length() => result.outcome.label(),
            _ if self.is_playing => msg!("replay-playing"),
            _ => msg!("paused"),
        }
    }
}

impl Screen for Replay {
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
        let Input::Action(action) = input else { return };
        self.playback.finish_animation();
        self.due = None;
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
        if self.due.take_if(|due| *due <= cx.now).is_some() {
            self.step(cx);
        }
        self.is_playing &= self.count < self.length();
        if self.is_playing && self.due.is_none() {
            self.due = Some(cx.now + self.pause_before_next_move());
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([self.due, self.playback.next_frame(now)])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut layout = self.playback.draw(canvas, area);
        layout.banner(canvas, &canvas.say(self.status()), Role::Bar);
        layout.skip_row();
        layout.figure(
            canvas,
            Fact::new("fact-time", format::time(self.ms_after(self.count))),
        );
        let facts = [
            Fact::new("fact-move", format!("{}/{}", self.count, self.length())),
            Fact::new("fact-speed", format!("{}x", SPEEDS[self.speed])),
        ];
        layout.facts(canvas, facts);
        layout.bar(canvas, 100 * self.count / self.length().max(1));
        layout.buttons(canvas, &BUTTONS, None);
        layout.finish(canvas, None);
    }

    fn smallest_window(&self) -> Size {
        self.playback.smallest_window()
    }
}

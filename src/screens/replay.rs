//! Watches a finished game, and reviews it: the same screen with the engine's judgements on.

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use super::graph::Graph;
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::play::Playback;
use crate::screen::{Context, Go, Heading, Input, Screen, Watch, earliest};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS, UPRIGHT};
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The pause before a move is the player's own, held between these milliseconds.
const SHORTEST_PAUSE: u64 = 400;
const LONGEST_PAUSE: u64 = 1200;

pub struct Replay {
    playback: Box<dyn Playback>,
    /// How many moves have been shown.
    count: usize,
    playing: bool,
    /// When the next move is due, once that has been worked out.
    due: Option<Instant>,
    speed: usize,
    reviewing: bool,
    note: Option<Sentence>,
}

impl Replay {
    pub fn new(mut playback: Box<dyn Playback>, how: Watch) -> Self {
        let reviewing = how == Watch::Review;
        let count = if reviewing {
            playback.record().moves.len()
        } else {
            0
        };
        playback.seek(count);
        Self {
            playback,
            count,
            playing: !reviewing,
            due: None,
            speed: 2,
            reviewing,
            note: None,
        }
    }

    fn length(&self) -> usize {
        self.playback.record().moves.len()
    }

    fn judgements(&self) -> impl Iterator<Item = &Judgement<Message>> {
        self.playback.judgements().values()
    }

    /// The judgement of the move last shown.
    fn judgement(&self) -> Option<&Judgement<Message>> {
        let index = self.count.checked_sub(1).filter(|_| self.reviewing)?;
        self.playback.judgements().get(&index)
    }

    fn seek(&mut self, count: usize) {
        self.count = count.min(self.length());
        self.due = None;
        match self.judgement() {
            Some(judgement) => self.playback.show_judgement(judgement.index),
            None => self.playback.seek(self.count),
        }
    }

    fn step(&mut self, cx: &Context) {
        if self.reviewing || self.count == self.length() {
            self.seek(self.count + 1);
        } else {
            self.count += 1;
            self.due = None;
            self.playback.play_to(self.count, cx);
        }
    }

    fn next_mistake(&mut self) {
        let errors = self
            .judgements()
            .filter(|judgement| judgement.verdict.is_error())
            .map(|judgement| judgement.index + 1);
        match errors.min_by_key(|&count| (count <= self.count, count)) {
            Some(count) => self.seek(count),
            None if self.is_thinking() => self.note = Some(Tone::Quiet.says("review-thinking")),
            None => self.note = Some(Tone::Good.says("review-no-mistakes")),
        }
    }

    fn is_thinking(&self) -> bool {
        !self.playback.is_judged()
    }

    /// A reviewed move is taken back, so that the better one can be tried.
    fn play_on(&self, cx: &mut Context) {
        let count = self.count.saturating_sub(usize::from(self.reviewing));
        let last = self.playback.account().undo_point.unwrap_or(0);
        cx.go(Go::PlayOn(
            self.playback.record().branch(count.min(last)).into(),
        ));
    }

    fn collect_judgements(&mut self, cx: &mut Context) {
        let was_judged = self.judgement().is_some();
        self.playback.keep_judging(cx);
        if !was_judged && self.judgement().is_some() {
            self.seek(self.count);
        }
    }

    fn draw_review(&self, canvas: &mut Canvas, layout: &mut GameLayout) -> Option<Sentence> {
        let judgement = self.judgement();
        let role = match judgement.map(|judgement| judgement.verdict) {
            Some(Verdict::Best | Verdict::Good) => Role::Success,
            Some(Verdict::Mistake | Verdict::Blunder) => Role::Alert,
            _ => Role::Bar,
        };
        let waiting = if self.is_thinking() && self.count > 0 {
            "review-thinking"
        } else {
            "review-no-verdict"
        };
        layout.banner(
            canvas,
            &canvas.say(judgement.map_or(Message::from(waiting), |judgement| {
                judgement.verdict.label()
            })),
            role,
        );
        layout.skip_row();
        let errors = self
            .judgements()
            .filter(|judgement| judgement.verdict.is_error())
            .count();
        layout.facts(
            canvas,
            [Fact::new(
                "fact-mistakes",
                format!("{errors}{}", if self.is_thinking() { "..." } else { "" }),
            )],
        );
        if let [Some(first), Some(second)] = Seat::BOTH.map(|seat| self.playback.badge(seat))
            && self.judgements().any(|judgement| judgement.lead.is_some())
        {
            let mut leads = vec![None; self.length()];
            self.judgements()
                .for_each(|judgement| leads[judgement.index] = judgement.lead);
            layout.skip_row();
            layout.caption(canvas, msg!("review-graph"), Role::Dim);
            let graph = Graph {
                above: first,
                below: second,
                leads: &leads,
                current: self.count.checked_sub(1),
            };
            let height = layout.panel.height.min(10);
            graph.draw(
                canvas,
                Rect {
                    height,
                    ..layout.panel
                },
            );
        }
        judgement.map(|judgement| Tone::Plain.says(judgement.reason.clone()))
    }
}

impl Screen for Replay {
    fn heading(&self, ui: &Ui) -> Heading {
        let game = self.playback.heading(ui);
        let (title, rules) = if self.reviewing {
            ("title-review", "help-review")
        } else {
            ("title-replay", "help-replay")
        };
        Heading {
            detail: format!("{} {}", game.title, game.detail),
            ..Heading::new(ui, title, rules)
        }
    }

    fn controls(&self) -> Vec<Control> {
        let select_label = if self.playing {
            "key-pause"
        } else {
            "key-watch"
        };
        let watching = !self.reviewing;
        vec![
            Control::main(&[Action::Select], select_label).in_footer_if(watching),
            Control::main(SIDEWAYS, "key-step"),
            Control::main(UPRIGHT, "key-speed").in_footer_if(watching),
            Control::main(&[Action::NextMistake], "key-mistake").in_footer_if(self.reviewing),
            Control::main(&[Action::PlayOn], "key-play-on").in_footer_if(self.reviewing),
            Control::main(&[Action::Review], "key-review").in_footer_if(watching),
            Control::main(&[Action::Replay], "key-replay").in_footer_if(self.reviewing),
            Control::extra(SIDEWAYS_JUMPS, "key-ends"),
            Control::extra(&[Action::Faster], "key-faster"),
            Control::extra(&[Action::Slower], "key-slower"),
            Control::extra(&[Action::Pause], "key-pause"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Input::Action(action) = input else { return };
        self.playback.finish_animation();
        self.note = None;
        self.due = None;
        let was_playing = std::mem::take(&mut self.playing);
        match action {
            Action::Select | Action::Pause | Action::Replay => {
                self.playing = !was_playing || action == Action::Replay;
                self.reviewing &= action != Action::Replay;
                self.seek(if self.playing && self.count == self.length() {
                    0
                } else {
                    self.count
                });
            }
            Action::Up | Action::Faster => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
                self.playing = was_playing;
            }
            Action::Down | Action::Slower => {
                self.speed = self.speed.saturating_sub(1);
                self.playing = was_playing;
            }
            Action::Left => self.seek(self.count.saturating_sub(1)),
            Action::Right => self.step(cx),
            Action::JumpLeft => self.seek(0),
            Action::JumpRight => self.seek(usize::MAX),
            Action::PlayOn => self.play_on(cx),
            Action::NextMistake if self.reviewing => self.next_mistake(),
            _ => {
                self.reviewing = true;
                self.seek(self.count);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.reviewing {
            self.collect_judgements(cx);
        }
        if self.due.is_some_and(|due| due <= cx.now) {
            self.step(cx);
        }
        self.playing &= self.count < self.length();
        if self.playing && self.due.is_none() {
            let moves = &self.playback.record().moves;
            let pause =
                moves[self.count].ms - self.count.checked_sub(1).map_or(0, |last| moves[last].ms);
            self.due = Some(
                cx.now
                    + Duration::from_millis(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
                        .div_f32(SPEEDS[self.speed]),
            );
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([self.due, self.playback.next_frame(now)])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut layout = self.playback.draw(canvas, area);
        let record = self.playback.record();
        let ms = self
            .count
            .checked_sub(1)
            .map_or(0, |last| record.moves[last].ms);
        layout.facts(
            canvas,
            [
                Fact::new("fact-move", format!("{}/{}", self.count, self.length())),
                Fact::new("fact-time", format::time(ms)),
            ],
        );
        let note = if self.reviewing {
            layout.skip_row();
            self.draw_review(canvas, &mut layout)
        } else {
            layout.facts(
                canvas,
                [Fact::new("fact-speed", format!("{}x", SPEEDS[self.speed]))],
            );
            layout.skip_row();
            let status = match &record.result {
                Some(result) if self.count == self.length() => result.outcome.label(),
                _ => Message::from(if self.playing {
                    "replay-playing"
                } else {
                    "paused"
                }),
            };
            layout.banner(canvas, &canvas.say(status), Role::Bar);
            None
        };
        if let Some(note) = self.note.clone().or(note) {
            layout.sentence(canvas, &note);
        }
    }

    fn smallest_window(&self) -> Size {
        self.playback.smallest_window()
    }
}

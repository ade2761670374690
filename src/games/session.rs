//! What every game in play has in common: the record, the clock, pause, undo and starting afresh.

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use super::rules::{self, Rules};
use super::scene::{Move, Scene, View};
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::model::record::{Change, Help, Record, Summary, TimedMove};
use crate::screen::{Animation, Context, Effect, Go, Input, earliest};
use crate::store::Scoreboard;
use crate::ui::canvas::{Canvas, Target, centred, take_top};
use crate::ui::controls::Control;
use crate::ui::format;
use crate::ui::game_layout::{Fact, GameLayout, Note};
use crate::ui::theme::Role;

/// A game of this many moves or milliseconds is not given up for a single key.
const LONG_GAME: (usize, u64) = (8, 20_000);

/// What became of an input.
#[derive(PartialEq)]
pub enum Handled {
    Yes,
    /// It took moves back, so whatever was worked out for the position is stale.
    Undone,
    No,
}

pub struct Session<V: View> {
    pub scene: Scene<V>,
    /// Shown under the board until the position changes.
    pub note: Option<Note>,
    record: Record,
    best: Option<Summary>,
    /// The player has moved, so the clock runs and the game is saved.
    begun: bool,
    /// While the clock runs: when it was started, and what it showed then.
    running: Option<(Instant, u64)>,
    paused: bool,
    hidden: bool,
    asked_to_restart: bool,
}

impl<V: View> Session<V> {
    pub fn open(mut record: Record, scores: &Scoreboard) -> Result<Self, Message> {
        let state = rules::validate(&record)?;
        let begun = record.has_begun();
        record.variant = rules::variant(&state, &record);
        Ok(Self {
            scene: Scene::new(state, record.moves.last().map(|timed| &*timed.text)),
            note: None,
            best: scores.best(&record.game, &record.variant).first().cloned(),
            record,
            begun,
            running: None,
            paused: false,
            hidden: false,
            asked_to_restart: false,
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn state(&self) -> &V::Rules {
        &self.scene.state
    }

    /// Whether the player can see the board, so that the computer may move.
    pub fn is_live(&self) -> bool {
        !self.paused && !self.hidden && self.record.result.is_none()
    }

    /// The controls that [`Self::handle`] answers to.
    pub fn controls(&self) -> [Control; 3] {
        [
            Control::main(&[Action::Undo], "key-undo"),
            Control::main(&[Action::NewGame], "key-new"),
            Control::main(&[Action::Pause], "key-pause"),
        ]
    }

    /// Makes a move for whoever is to move. An illegal one is explained in the note.
    pub fn play(&mut self, made: &Move<V>, cx: &mut Context) -> bool {
        let by_player = self.state().players_turn();
        if let Err(reason) = self.scene.play(made, cx) {
            self.note = Some(Note::new(reason, Role::Warn));
            return false;
        }
        self.note = None;
        self.change(Change::Move(TimedMove::new(self.ms(cx.now), made)), cx);
        if by_player && !self.begun {
            self.begun = true;
            cx.ask(Effect::Save(self.record.clone()));
        }
        self.tick(cx);
        true
    }

    pub fn use_help(&mut self, help: Help, cx: &mut Context) {
        if !self.record.help.contains(&help) {
            self.change(Change::Help(help), cx);
        }
    }

    pub fn set_notes(&mut self, notes: String, cx: &mut Context) {
        self.change(Change::Notes(notes), cx);
    }

    /// Replaces what was dealt, for a game that deals only when it knows the first move.
    pub fn redeal(&mut self, setup: &impl serde::Serialize, cx: &mut Context) {
        let record = Record {
            setup: serde_json::to_value(setup).unwrap_or_default(),
            ..self.record.clone()
        };
        if let Ok(state) = rules::validate(&record) {
            self.record = Record {
                variant: rules::variant(&state, &record),
                ..record
            };
            self.scene.state = state;
            self.best
                .take_if(|best| best.variant != self.record.variant);
            if self.begun {
                cx.ask(Effect::Save(self.record.clone()));
            }
        }
    }

    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> Handled {
        self.scene.animation = Animation::default();
        let confirming = std::mem::take(&mut self.asked_to_restart);
        let mut handled = Handled::Yes;
        match *input {
            Input::Hidden | Input::Shown => self.hidden = *input == Input::Hidden,
            Input::Action(Action::Pause) => self.paused = !self.paused,
            Input::Action(Action::NewGame) => self.restart(confirming, cx),
            Input::Key(key) if confirming && key.to_lowercase().symbol() == Some('y') => {
                self.restart(true, cx)
            }
            _ if self.paused => self.paused = *input != Input::Action(Action::Select),
            Input::Action(Action::Undo) => handled = self.undo(cx),
            _ => handled = Handled::No,
        }
        self.tick(cx);
        handled
    }

    /// Keeps the clock, saves it each second, and ends a game that is over.
    pub fn tick(&mut self, cx: &mut Context) {
        if self.record.result.is_some() {
            return;
        }
        let (ms, runs) = (self.ms(cx.now), self.begun && self.is_live());
        if self.state().outcome().is_some() {
            let record = self.end(cx);
            return cx.ask(Effect::Finish(record));
        }
        if ms / 1000 > self.record.ms / 1000 || (!runs && ms > self.record.ms) {
            self.change(Change::Clock(ms), cx);
        }
        self.running = runs.then(|| self.running.unwrap_or((cx.now, ms)));
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let next_second = self
            .running
            .map(|_| now + Duration::from_millis(1000 - self.ms(now) % 1000));
        earliest([next_second, self.scene.animation.next_frame(now)])
    }

    /// Draws the board, the clock, `facts` and the note, or `usual` if there is none. Unless the
    /// game is paused, returns the stage for whatever else belongs in the panel.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        facts: Vec<Fact>,
        usual: Option<Note>,
    ) -> Option<GameLayout> {
        let mut stage = self.scene.stage(canvas, area);
        stage.facts(
            canvas,
            [Fact::new("fact-time", format::clock(self.ms(canvas.now)))]
                .into_iter()
                .chain(facts),
        );
        if rules::unranked(self.state(), &self.record).is_some() {
            canvas.left(
                take_top(&mut stage.panel, 1),
                &canvas.say("unranked"),
                Role::Dim,
            );
        } else {
            stage.facts(
                canvas,
                self.best.as_ref().map(|best| Fact {
                    label: "fact-best".into(),
                    value: format::score(best),
                }),
            );
        }
        stage.skip_row();
        let warning = self.asked_to_restart.then(|| {
            Note::new(
                msg!("confirm-new", key = canvas.ui.key(Action::NewGame)),
                Role::Warn,
            )
        });
        let resume = self.paused.then(|| {
            Note::new(
                msg!("paused-note", key = canvas.ui.key(Action::Pause)),
                Role::Dim,
            )
        });
        if let Some(note) = warning.or(resume).or(self.note.clone()).or(usual) {
            stage.note(canvas, &note);
        }
        if self.paused {
            let inside = canvas.frame(stage.board, "");
            canvas.centre(
                centred(inside, Size::new(inside.width, 1)),
                &canvas.say("paused"),
                Role::Accent,
            );
            canvas.target(stage.board, Target::Action(Action::Pause));
            return None;
        }
        self.scene.draw(canvas, stage.board);
        Some(stage)
    }

    fn ms(&self, now: Instant) -> u64 {
        let since = |(start, shown): (Instant, u64)| {
            shown + now.saturating_duration_since(start).as_millis() as u64
        };
        self.running.map_or(self.record.ms, since)
    }

    fn change(&mut self, change: Change, cx: &mut Context) {
        self.record.apply(change.clone());
        if self.begun {
            cx.ask(Effect::Append(change));
        }
    }

    fn undo(&mut self, cx: &mut Context) -> Handled {
        let replayed = |count| {
            Some((
                count,
                rules::replay(&self.record, count, |_, _, _| {}).ok()?,
            ))
        };
        let Some((count, state)) = rules::undo_point::<V::Rules>(&self.record).and_then(replayed)
        else {
            self.note = Some(Note::new("nothing-to-undo", Role::Warn));
            return Handled::Yes;
        };
        (self.scene.state, self.note) = (state, None);
        self.change(Change::Keep(count), cx);
        Handled::Undone
    }

    fn restart(&mut self, confirmed: bool, cx: &mut Context) {
        self.record.ms = self.ms(cx.now);
        let long = self.record.moves.len() >= LONG_GAME.0 || self.record.ms >= LONG_GAME.1;
        if self.begun && (long || self.record.daily.is_some()) && !confirmed {
            self.asked_to_restart = true;
            return;
        }
        if self.begun {
            let record = self.end(cx);
            cx.ask(Effect::Abandon(record));
        }
        cx.go(Go::again(&self.record));
    }

    fn end(&mut self, cx: &Context) -> Record {
        self.running = None;
        self.record.result = Some(rules::ending(self.state(), &self.record, cx.wall));
        self.record.clone()
    }
}

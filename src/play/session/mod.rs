//! A game in play: a controller with a clock, and a record that is saved as it grows.

mod friend;
mod screen;

use std::time::Instant;

use serde::Serialize;

use self::friend::FriendSide;
use super::controller::{Controller, Event, Mode};
use super::hooks::coach::Coach;
use super::hooks::game::{Game, Move};
use super::medal_level::MedalLevel;
use super::valid_record::ValidRecord;
use crate::config::keymap::Action;
use crate::model::challenge::Challenger;
use crate::model::medal::Aim;
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::model::record::{Assistance, Change, Record, TimedMove};
use crate::model::seating::{Computer, Seating};
use crate::screen::{Clock, Context, Effect};
use crate::store::{HighScore, Player};
use crate::support::zone;

pub use self::screen::Extras;

/// A game with this many moves is not given up for a single key,
const LONG_GAME_MOVES: usize = 8;
/// nor one that has lasted this long.
const LONG_GAME_MS: u64 = 20_000;

/// Until a person has moved, or taken help in a daily, the clock stands and nothing is saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    NotBegun,
    Begun,
}

pub struct Session<G: Game> {
    game: ValidRecord<G>,
    controller: Controller<G>,
    friend: Option<FriendSide<G>>,
    clock: Clock,
    phase: Phase,
    /// The scores to beat, best first.
    best: Vec<HighScore>,
    player: Option<Player>,
    medal_level: Option<MedalLevel>,
    /// The next medal of that level.
    aim: Option<Aim>,
    /// What to aim for when playing on, the last word on the game before, or news of the settings.
    /// It is shown until a person has moved.
    goal: Option<Message>,
    is_paused: bool,
    is_hidden: bool,
    /// The action that waits for its key to be pressed again, since it would lose something.
    asked_about: Option<Action>,
}

impl<G: Game> Session<G> {
    pub fn open(record: Record, phase: Phase, goal: Option<Message>) -> Result<Self, Message> {
        let (game, replayed) = ValidRecord::open(record)?;
        let friend = FriendSide::of(&game, &replayed.line);
        let mut controller = Controller::new(&game, replayed, Mode::Play);
        controller.take_cursor(&game.record.notes);
        Ok(Self {
            controller,
            friend,
            clock: Clock::stopped_at(game.record.ms),
            phase,
            best: Vec::new(),
            player: None,
            medal_level: MedalLevel::find(MedalLevel::all_of::<G>(), &game.record.variant),
            aim: None,
            goal,
            is_paused: false,
            is_hidden: false,
            asked_about: None,
            game,
        })
    }

    pub fn settings(&self) -> &G::Settings {
        &self.game.settings
    }

    pub fn setup(&self) -> &G::Setup {
        &self.game.setup
    }

    pub fn computer(&self) -> Computer {
        self.game.computer
    }

    pub fn challenger(&self) -> Option<&Challenger> {
        self.game.record.challenger.as_deref()
    }

    /// What the clock shows.
    pub fn ms(&self, now: Instant) -> u64 {
        self.clock.ms(now)
    }

    pub fn is_daily(&self) -> bool {
        self.game.record.daily.is_some()
    }

    pub fn seating(&self) -> Seating {
        self.game.seating
    }

    /// The position as it may be shown.
    pub fn position(&self) -> &G::Position {
        self.controller.seen()
    }

    /// The move that waits for [`Self::change_setup`].
    pub fn held_move(&self) -> Option<&Move<G>> {
        self.controller.held_move()
    }

    /// Whether the player can see the board, so that moves may be made.
    pub fn is_live(&self) -> bool {
        !self.is_paused && !self.is_hidden && self.game.record.result.is_none()
    }

    /// Sets up a game that is dealt only once its first move is known. That move is then made.
    pub fn change_setup(&mut self, setup: &impl Serialize, cx: &mut Context) {
        let record = self.game.record.clone().with_setup(setup);
        let Ok((game, replayed)) = ValidRecord::<G>::open(record) else {
            return;
        };
        self.game = game;
        let record = &self.game.record;
        if self.phase == Phase::Begun {
            cx.ask(Effect::Save(record.clone()));
        }
        self.controller.restart_from(replayed.line.start, cx);
        self.controller.advance(cx);
        self.keep_record(cx);
    }

    /// Saves what has happened and each second of the clock, and ends a game that is over.
    fn keep_record(&mut self, cx: &mut Context) {
        if self.game.record.result.is_some() {
            return;
        }
        self.record_events(cx);
        let is_over = self.position().status().is_over();
        let has_ended = if self.friend.is_some() {
            self.settle_with_friend(cx)
        } else {
            is_over
        };
        if has_ended {
            return self.finish(cx);
        }
        if is_over {
            return self.clock.set_running(false, cx.now);
        }

        let in_a_race = self.friend.as_ref().and_then(FriendSide::runs_the_clock);
        let should_run = self.phase == Phase::Begun && in_a_race.unwrap_or(self.is_live());
        let (ms, saved_ms) = (self.clock.ms(cx.now), self.game.record.ms);
        if ms / 1000 > saved_ms / 1000 || (!should_run && ms > saved_ms) {
            self.change(Change::Clock(ms), cx);
        }
        self.clock.set_running(should_run, cx.now);
    }

    fn record_events(&mut self, cx: &mut Context) {
        let ms = self.clock.ms(cx.now);
        for event in self.controller.take_events() {
            self.record_event(event, ms, cx);
        }
    }

    fn record_event(&mut self, event: Event<Move<G>>, ms: u64, cx: &mut Context) {
        match event {
            Event::Moved { made, by_person } => {
                self.change(Change::Move(TimedMove::new(ms, made)), cx);
                self.goal.take_if(|_| by_person);
                if by_person {
                    self.begin(cx);
                }
            }
            Event::Refused | Event::RefusalTakenBack if self.phase == Phase::Begun => {
                let step = if matches!(event, Event::Refused) {
                    1
                } else {
                    -1
                };
                let count = self.game.record.refused.saturating_add_signed(step);
                self.change(Change::Refused(count), cx);
            }
            Event::Refused | Event::RefusalTakenBack | Event::Proposed(_) => {}
            Event::Helped(help) if self.game.record.help.contains(&help) => {}
            Event::Helped(help) => {
                self.change(Change::Help(help), cx);
                // Any other game that is left before its first move never comes back.
                if self.is_daily() {
                    self.begin(cx);
                }
            }
            Event::Noted(notes) => self.change(Change::Notes(notes), cx),
        }
    }

    fn is_ranked(&self) -> bool {
        self.game.unranked(None).is_none()
    }

    /// Whether an action would make the one ranked try at a daily practice.
    fn would_spoil_a_daily(&self, action: Action) -> bool {
        if !self.is_daily() || !self.is_ranked() {
            return false;
        }
        if action != Action::Undo {
            return self.controller.would_help(action);
        }
        let line = self.controller.line();
        let kept = line.last_move_of_a_person(self.seating());
        kept.is_some_and(|count| !Self::told_nothing(&line.moves[count..]))
    }

    /// Taking back moves that told the player nothing, such as a flag, is no help.
    fn told_nothing(moves: &[Move<G>]) -> bool {
        moves.iter().all(G::Coach::keeps_overlay)
    }

    fn begin(&mut self, cx: &mut Context) {
        if self.phase == Phase::NotBegun {
            // From midnight on, the games that others played of this daily may have been watched.
            let is_late = self
                .game
                .record
                .daily
                .is_some_and(|date| date < zone::local_date(cx.wall));
            if is_late && self.game.record.began_ranked() {
                self.change(Change::Help(Assistance::Given), cx);
            }
            self.phase = Phase::Begun;
            cx.ask(Effect::Save(self.game.record.clone()));
        }
    }

    fn change(&mut self, change: Change, cx: &mut Context) {
        let was_ranked = self.is_ranked();
        self.game.record.apply(change.clone());
        if let Some(reason) = self.game.unranked(None)
            && was_ranked
        {
            cx.ask(Effect::Announce(msg!("now-practice", reason = reason)));
        }
        if self.phase == Phase::Begun {
            cx.ask(Effect::Append(change));
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if let Some(reason) = self.game.why_no_undo() {
            return self.controller.refuse(reason);
        }
        let line = self.controller.line();
        let Some(count) = line.last_move_of_a_person(self.seating()) else {
            return self.controller.refuse(msg!("nothing-to-undo"));
        };
        self.controller.rewind(count);
        if Self::told_nothing(&line.moves[count..]) {
            self.game.record.moves.truncate(count);
            cx.ask(Effect::Save(self.game.record.clone()));
        } else {
            self.change(Change::Keep(count), cx);
        }
    }

    /// Starts afresh, unless there is enough to lose that the player should be asked first.
    fn ask_to_restart(&mut self, cx: &mut Context) {
        let record = &self.game.record;
        let own_moves = record.moves.len() - record.given.unwrap_or(0);
        let is_long = own_moves >= LONG_GAME_MOVES || self.clock.ms(cx.now) >= LONG_GAME_MS;
        if self.phase == Phase::Begun && (is_long || record.daily.is_some()) {
            self.asked_about = Some(Action::NewGame);
        } else {
            self.restart(cx);
        }
    }

    /// Ends a game that was worth asking about, and shows its result.
    fn give_up(&mut self, cx: &mut Context) {
        // A player who has not moved since the game was opened came for the new one.
        if self.goal.is_some() {
            return self.restart(cx);
        }
        self.end_with_friend();
        self.finish(cx);
    }

    fn finish(&mut self, cx: &mut Context) {
        let record = self.end(cx);
        cx.ask(Effect::Finish(record, self.controller.viewport.clone()));
    }

    fn restart(&mut self, cx: &mut Context) {
        let mut remark = None;
        if self.phase == Phase::Begun {
            let report = self.game.report(self.controller.position());
            remark = report.cause.map(|cause| msg!("last-game", cause = cause));
            let record = self.end(cx);
            cx.ask(Effect::Abandon(record));
        }
        cx.go(self.game.again(remark));
    }

    /// A game that its moves have decided lasted until the last of them.
    fn end(&mut self, cx: &mut Context) -> Record {
        self.clock.set_running(false, cx.now);
        if !self.position().status().is_over() {
            self.game.record.ms = self.clock.ms(cx.now);
        }

        let ending = self.game.ending(self.controller.position(), cx.wall);
        self.game.record.apply(Change::End(Box::new(ending)));
        self.game.record.clone()
    }
}

//! A session against a friend on another machine: their moves, the race, and how the game ends.

use std::time::{Duration, Instant};

use jiff::SignedDuration;

use super::Session;
use crate::config::keymap::Action;
use crate::model::contact::{Contact, Presence, Standing, Verdict};
use crate::model::explanation::{Sentence, Tone};
use crate::model::friend::{CallOff, Decision, label_of, waiting_for};
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::play::hooks::game::{Contest, Game, Move};
use crate::play::valid_record::ValidRecord;
use crate::screen::{Clock, Context, Effect, Go, Input, Naming, Progress};
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::text::NO_BREAK_SPACE;
use crate::ui::theme::Role;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// Against a friend these do nothing but say so, and so the help leaves them out.
const IDLE_ACTIONS: [Action; 6] = [
    Action::Hint,
    Action::Explain,
    Action::Analysis,
    Action::Walk,
    Action::Undo,
    Action::Pause,
];
const ADD_NAME: Action = Action::Customise;

/// What a session keeps of the friend's side of its game.
pub(super) struct FriendSide<G: Game> {
    /// How many of the friend's moves have been made.
    heard: usize,
    race: Option<Race<G>>,
    /// The length of the record when the friend was last told of it, and whether the player was ready.
    told_at: Option<(usize, bool)>,
    /// How many of the player's moves the friend has been told.
    told: usize,
    /// A verdict that the rules have come to on the way.
    verdict: Option<Verdict>,
    /// What there is to say of the friend.
    news: Option<Sentence>,
    /// Ending the game now would call it off, and not give it up.
    would_call_off: bool,
    lacks_a_name: bool,
}

struct Race<G: Game> {
    friends_position: G::Position,
    first_move: fn(&G::Position) -> Option<Move<G>>,
    percent_done: fn(&G::Position) -> usize,
    phase: RacePhase,
}

#[derive(Clone, Copy, PartialEq)]
enum RacePhase {
    Unready,
    /// The player has pressed Enter, and the friend has not.
    Ready,
    CountingDown {
        start: Instant,
    },
    Running,
}

impl<G: Game> FriendSide<G> {
    pub fn of(game: &ValidRecord<G>, line: &Line<G::Position>) -> Option<Self> {
        game.record.remote.as_ref()?;
        let race = match G::CONTEST? {
            Contest::Turns { .. } => None,
            Contest::Race {
                first_move,
                percent_done,
            } => Some(Race {
                friends_position: line.start.clone(),
                first_move,
                percent_done,
                phase: RacePhase::Unready,
            }),
        };
        Some(Self {
            heard: line.moves_of_a_friend(game.seating).len(),
            race,
            told_at: None,
            told: 0,
            verdict: None,
            news: None,
            would_call_off: true,
            lacks_a_name: false,
        })
    }

    /// Whether a race keeps its board covered.
    pub fn is_before_the_start(&self) -> bool {
        self.race
            .as_ref()
            .is_some_and(|race| race.phase != RacePhase::Running)
    }

    /// Whether the clock runs. It gives `None` where that is as in any other game.
    pub fn runs_the_clock(&self) -> Option<bool> {
        self.race
            .as_ref()
            .map(|race| race.phase == RacePhase::Running)
    }

    /// The seconds until a race starts, and when they next change.
    pub fn countdown(&self, now: Instant) -> Option<(u32, Instant)> {
        let RacePhase::CountingDown { start } = self.race.as_ref()?.phase else {
            return None;
        };
        let whole_seconds = start
            .saturating_duration_since(now)
            .as_millis()
            .saturating_sub(1) as u32
            / 1000;
        Some((
            whole_seconds + 1,
            start - Duration::from_secs(whole_seconds.into()),
        ))
    }

    pub fn news(&self) -> Option<Sentence> {
        self.news.clone()
    }

    /// What to ask before the player ends the game.
    pub fn question(&self, key: String) -> Message {
        msg!(
            if self.would_call_off {
                "confirm-call-off"
            } else {
                "confirm-new"
            },
            key = key
        )
    }

    pub fn button_label(&self) -> &'static str {
        if self.would_call_off {
            "button-call-off"
        } else {
            "button-give-up"
        }
    }

    /// The keys that work, given those of the board.
    pub fn controls(&self, mut controls: Vec<Control>) -> Vec<Control> {
        controls.retain(
            |control| !matches!(control.actions(), [action] if IDLE_ACTIONS.contains(action)),
        );
        match self.race.as_ref().map(|race| race.phase) {
            Some(RacePhase::Unready) => {
                controls = vec![Control::main(&[Action::Select], "key-ready")]
            }
            Some(RacePhase::Ready | RacePhase::CountingDown { .. }) => controls.clear(),
            Some(RacePhase::Running) | None => {}
        }
        let label = if self.would_call_off {
            "key-call-off"
        } else {
            "key-give-up"
        };
        controls.extend([
            Control::main(&[Action::NewGame], label),
            Control::extra(&[Action::Restart], label),
        ]);
        controls.extend(
            self.lacks_a_name
                .then(|| Control::main(&[ADD_NAME], "key-add-name")),
        );
        controls
    }

    /// The friend's progress in a race.
    pub fn draw_progress(
        &self,
        game: &ValidRecord<G>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        if let (Some(race), Some(remote)) = (&self.race, &game.record.remote) {
            let percent = (race.percent_done)(&race.friends_position);
            layout.facts(
                canvas,
                [Fact::new(label_of(remote.name), format!("{percent}%"))],
            );
            layout.bar(canvas, percent, Role::Warn);
            layout.skip_row();
        }
    }

    fn is_ready(&self) -> bool {
        self.race
            .as_ref()
            .is_some_and(|race| race.phase != RacePhase::Unready)
    }

    fn standing(&self, own: &G::Position) -> Standing {
        match &self.race {
            None => Standing::Turns(own.status()),
            Some(Race {
                friends_position,
                percent_done,
                ..
            }) => Standing::Race {
                own: own.status(),
                friends: friends_position.status(),
                friends_percent: percent_done(friends_position),
            },
        }
    }
}

impl<G: Game> Session<G> {
    /// Sees to what an input means only against a friend, and returns any other.
    pub(super) fn handle_with_friend(&mut self, input: Input, cx: &mut Context) -> Option<Input> {
        let Some(friend) = &mut self.friend else {
            return Some(input);
        };
        let action = match input {
            Input::Action(action) => Some(action),
            // A key that is not listed still gets its answer.
            Input::Key(key) => cx
                .ui
                .keymap
                .pressed(key)
                .filter(|action| IDLE_ACTIONS.contains(action)),
            _ => None,
        };
        match (action, &mut friend.race) {
            (Some(Action::NewGame | Action::Restart), _) => {
                self.asked_about = Some(Action::NewGame)
            }
            (Some(ADD_NAME), _) => {
                cx.go(Go::AskName(Naming::Renaming(Box::new(cx.player.clone()))))
            }
            (Some(Action::Pause), _) => self.controller.refuse(msg!("friend-no-pause")),
            (Some(Action::Select), Some(race)) if race.phase == RacePhase::Unready => {
                race.phase = RacePhase::Ready
            }
            (_, Some(race)) if race.phase != RacePhase::Running => {}
            _ => return Some(action.map_or(input, Input::Action)),
        }
        None
    }

    /// Starts a race when it is time, and makes the moves that the friend has sent.
    pub(super) fn follow_friend(&mut self, cx: &mut Context) {
        let (Some(contact), Some(_)) = (cx.friend, &self.friend) else {
            return;
        };
        if let Some(remote) = &mut self.game.record.remote
            && let Some((access, guest)) = remote.access.as_mut().zip(contact.guest.as_ref())
            && (access.guest != *guest || remote.name != contact.name)
        {
            (access.guest, remote.name) = (guest.clone(), contact.name);
            cx.ask(Effect::Save(self.game.record.clone()));
        }
        self.start_race(contact, cx);
        let verdict = match self.take_moves(contact, cx) {
            Ok(()) if contact.game.is_past_the_limits => {
                Some(Verdict::ByTheFriend(Decision::BrokeRules))
            }
            taken => taken.err(),
        };
        if let Some(friend) = &mut self.friend {
            friend.verdict = verdict;
            friend.lacks_a_name = cx.player.name.is_none();
        }
    }

    fn start_race(&mut self, contact: &Contact, cx: &mut Context) {
        let race = self.friend.as_mut().and_then(|friend| friend.race.as_mut());
        let (Some(race), record) = (race, &mut self.game.record) else {
            return;
        };
        // Release 1.2.0 did not note the start of a race.
        let by_the_clock = || cx.wall - SignedDuration::from_millis(record.ms as i64);
        let started = record
            .access()
            .and_then(|access| access.started)
            .or_else(|| record.has_own_moves().then(by_the_clock));
        match (race.phase, started) {
            (RacePhase::Unready | RacePhase::Ready, Some(started)) => {
                let since = cx.wall.duration_since(started);
                let start = cx.now + (-since).try_into().unwrap_or(Duration::ZERO).min(COUNTDOWN);
                race.phase = RacePhase::CountingDown { start };
                if !self.controller.position().status().is_over() {
                    self.clock =
                        Clock::stopped_at(record.ms.max(since.as_millis().try_into().unwrap_or(0)));
                }
            }
            (RacePhase::Ready, None) if contact.game.is_ready => {
                race.phase = RacePhase::CountingDown {
                    start: cx.now + COUNTDOWN,
                };
                if let Some(access) = record.access_mut() {
                    access.started = Some(cx.wall + COUNTDOWN);
                }
                cx.ask(Effect::Save(record.clone()));
            }
            _ => {}
        }
        if matches!(race.phase, RacePhase::CountingDown { start } if start <= cx.now) {
            race.phase = RacePhase::Running;
            if let Some(made) = (race.first_move)(self.controller.position())
                && self.controller.depth() == 0
            {
                self.controller.play(made, cx);
            }
        }
    }

    /// Makes the friend's moves, and those of the player's own that have come back. One that comes
    /// before its turn waits for that.
    fn take_moves(&mut self, contact: &Contact, cx: &mut Context) -> Result<(), Verdict> {
        let illegal = Verdict::ByTheFriend(Decision::BrokeRules);
        if contact.game.do_moves_differ {
            return Ok(());
        }
        loop {
            self.record_events(cx);
            self.tell_friend(cx);
            let Some(friend) = &mut self.friend else {
                break;
            };
            let is_over = self.controller.position().status().is_over();
            let is_friends_turn = self.controller.is_friends_turn();
            if let Some(text) = contact.game.moves.get(friend.heard)
                && (friend.race.is_some() || is_friends_turn)
            {
                friend.heard += 1;
                match &mut friend.race {
                    Some(Race {
                        friends_position: position,
                        ..
                    }) => {
                        let made = text.parse().map_err(|_| illegal)?;
                        if position.status().is_over() || position.play(&made).is_err() {
                            return Err(illegal);
                        }
                    }
                    None => self.controller.play(
                        legal::<G>(self.controller.position(), text).ok_or(illegal)?,
                        cx,
                    ),
                }
            } else if let Some(text) = contact.game.returned_moves.get(friend.told)
                && !is_over
                && !is_friends_turn
                && !friend.is_before_the_start()
            {
                // A secret comes back only under its seal, which is no move of the player's.
                let made = legal::<G>(self.controller.position(), text)
                    .ok_or(Verdict::CalledOff(CallOff::MovesDiffer))?;
                self.controller.play(made, cx);
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Tells the friend what is new, and says whether the game has ended.
    pub(super) fn settle_with_friend(&mut self, cx: &mut Context) -> bool {
        self.tell_friend(cx);
        let (Some(friend), Some(contact)) = (&mut self.friend, cx.friend) else {
            return false;
        };
        let own = self.controller.position();
        let awaits_proof =
            matches!(G::CONTEST, Some(Contest::Turns { awaits_proof, .. }) if awaits_proof(own));
        let is_waiting = own.status().is_over() || awaits_proof;
        let has_anyone_moved = self.game.record.moves.len() > usize::from(friend.race.is_some());
        friend.would_call_off =
            is_waiting || contact.presence != Presence::Present || !has_anyone_moved;
        friend.news = news(
            contact,
            friend.race.as_ref().map(|race| race.phase),
            is_waiting,
            cx,
        );
        let Some(verdict) = friend.verdict.or(contact.verdict(friend.standing(own))) else {
            return false;
        };
        self.note_verdict(verdict);
        true
    }

    /// Notes that the player ends the game, if that calls it off.
    pub(super) fn end_with_friend(&mut self) {
        if self
            .friend
            .as_ref()
            .is_some_and(|friend| friend.would_call_off)
        {
            self.note_verdict(Verdict::CalledOff(CallOff::ByThePlayer));
        }
    }

    fn note_verdict(&mut self, verdict: Verdict) {
        match (verdict, &mut self.game.record.remote) {
            (Verdict::ByTheFriend(decision), Some(remote)) => remote.decision = Some(decision),
            (Verdict::CalledOff(reason), Some(remote)) => remote.called_off = Some(reason),
            _ => {}
        }
    }

    /// The moves are in the record before they are sent, so a game that is resumed sends the same.
    fn tell_friend(&mut self, cx: &mut Context) {
        let Some(friend) = &mut self.friend else {
            return;
        };
        let state = (self.game.record.moves.len(), friend.is_ready());
        if friend.told_at.replace(state) == Some(state) {
            return;
        }
        let moves = self.game.moves_for_the_friend(&self.controller.line());
        friend.told = moves.len();
        let has_finished = friend.race.is_some() && self.controller.position().status().is_over();
        cx.ask(Effect::TellFriend(Progress {
            moves,
            is_ready: friend.is_ready(),
            finished_ms: has_finished.then_some(self.game.record.ms),
        }));
    }
}

/// Reads a move that has come as text. It gives `None` unless that can be made.
fn legal<G: Game>(position: &G::Position, text: &str) -> Option<Move<G>> {
    let made = text.parse().ok()?;
    position.clone().play(&made).is_ok().then_some(made)
}

fn news(
    contact: &Contact,
    race: Option<RacePhase>,
    is_waiting: bool,
    cx: &Context,
) -> Option<Sentence> {
    let Some(absence) = contact.absence() else {
        return Some(match race {
            Some(RacePhase::Unready) => {
                let id = if contact.game.is_ready {
                    "race-friend-is-ready"
                } else {
                    "race-get-ready"
                };
                Tone::Request.says(msg!(
                    id,
                    key = cx.ui.key(Action::Select),
                    name = label_of(contact.name)
                ))
            }
            Some(RacePhase::CountingDown { .. }) => Tone::Request.says("friend-countdown"),
            _ if is_waiting || race == Some(RacePhase::Ready) => {
                Tone::Quiet.says(waiting_for(contact.name))
            }
            _ => return None,
        });
    };
    let remedy = match &contact.command {
        Some(command) => msg!(
            "friend-rejoins-with",
            command = command.replace(' ', NO_BREAK_SPACE)
        ),
        None => msg!("friend-wait-or-end", key = cx.ui.key(Action::NewGame)),
    };
    Some(Tone::Warning.says(msg!("two-sentences", first = absence, second = remedy)))
}

//! A session against a friend on another machine: their moves, the race, and agreeing on the end.
use std::time::{Duration, Instant};

use super::Session;
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::friend::{Contact, Decision, Presence, label_of};
use crate::model::line::Line;
use crate::model::message::msg;
use crate::model::position::{Position, Status};
use crate::play::game::{Contest, Game, Move};
use crate::play::valid_record::ValidRecord;
use crate::screen::{Context, Effect};
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::text::NO_BREAK_SPACE;

const COUNTDOWN: Duration = Duration::from_secs(3);

/// What a session keeps of the friend's side of its game.
pub(super) struct FriendSide<G: Game> {
    contest: Contest<G>,
    /// The friend's moves that the record had when it was opened. They are sent again.
    earlier_moves: Vec<Move<G>>,
    /// How many of the friend's moves have been checked.
    checked: usize,
    /// In a race, the friend's own position.
    racer: G::Position,
    /// How many moves the friend has been told, and how long the record was then.
    told: usize,
    told_at: usize,
    /// The player has stopped playing, and the friend has been told so.
    is_done: bool,
    /// When a race starts, until it has.
    start: Option<Instant>,
    /// What there is to say of the link.
    news: Option<Sentence>,
}

impl<G: Game> FriendSide<G> {
    pub fn of(game: &ValidRecord<G>, line: &Line<G::Position>) -> Option<Self> {
        let contest = G::CONTEST.filter(|_| game.record.remote.is_some())?;
        Some(Self {
            contest,
            earlier_moves: line.moves_of_a_friend(game.seating),
            checked: 0,
            racer: line.start.clone(),
            told: 0,
            told_at: 0,
            is_done: false,
            start: None,
            news: None,
        })
    }

    /// How the friend has decided the game, for a player who stands at `own`.
    fn decision(&self, own: Status, ms: u64) -> Option<Decision> {
        match (&self.contest, self.racer.status()) {
            (Contest::Race { .. }, Status::Won(_)) => Some(Decision::Finished { ms }),
            (Contest::Race { .. }, Status::Lost | Status::Drawn) => Some(Decision::Failed { ms }),
            _ if !own.is_over() => Some(Decision::GaveUp),
            (Contest::Race { percent_done, .. }, _) => Some(Decision::Stopped {
                percent: percent_done(&self.racer),
            }),
            (Contest::Turns { .. }, _) => None,
        }
    }

    /// The friend's progress in a race.
    pub fn draw_progress(
        &self,
        game: &ValidRecord<G>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        if let (Contest::Race { percent_done, .. }, Some(remote)) =
            (&self.contest, &game.record.remote)
        {
            let percent = percent_done(&self.racer);
            layout.facts(
                canvas,
                [Fact::new(label_of(remote.name), format!("{percent}%"))],
            );
            layout.bar(canvas, percent);
            layout.skip_row();
        }
    }
}

impl<G: Game> Session<G> {
    /// Whether a race has yet to start.
    pub(super) fn is_counting_down(&self) -> bool {
        let is_race = |friend: &FriendSide<G>| matches!(friend.contest, Contest::Race { .. });
        self.friend.as_ref().is_some_and(is_race) && self.controller.depth() == 0
    }

    /// The seconds until a race starts, and when they next change.
    pub(super) fn countdown(&self, now: Instant) -> Option<(u32, Instant)> {
        let start = self.friend.as_ref()?.start?;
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

    pub(super) fn news_of_friend(&self) -> Option<Sentence> {
        self.friend.as_ref()?.news.clone()
    }

    /// Starts a race when it is time, and makes the moves that the friend has sent.
    pub(super) fn follow_friend(&mut self, cx: &mut Context) {
        let is_counting_down = self.is_counting_down();
        let (Some(friend), Some(contact)) = (&mut self.friend, cx.friend) else {
            return;
        };
        if is_counting_down && let Contest::Race { first_move, .. } = friend.contest {
            friend.start.get_or_insert(cx.now + COUNTDOWN);
            if friend.start.take_if(|start| *start <= cx.now).is_some()
                && let Some(made) = first_move(self.controller.position())
            {
                self.controller.play(made, cx);
            }
        }
        let access = self.game.record.access_mut();
        if let Some((access, guest)) = access
            .zip(contact.guest.clone())
            .filter(|(access, guest)| access.guest != *guest)
        {
            access.guest = guest;
            cx.ask(Effect::Save(self.game.record.clone()));
        }
        let are_legal = !contact.has_broken_rules && self.take_moves(contact, cx).is_some();
        if let Some(remote) = self.game.record.remote.as_mut().filter(|_| !are_legal) {
            remote.decision = Some(Decision::BrokeRules);
        }
    }

    /// Gives `None` at a move that is not legal. One that comes before its turn waits for that.
    fn take_moves(&mut self, contact: &Contact, cx: &Context) -> Option<()> {
        let friend = self.friend.as_mut()?;
        for text in contact.moves.iter().skip(friend.checked) {
            let made: Move<G> = text.parse().ok()?;
            if let Some(earlier) = friend.earlier_moves.get(friend.checked) {
                (*earlier == made).then_some(())?;
            } else if matches!(friend.contest, Contest::Race { .. }) {
                (!friend.racer.status().is_over()).then_some(())?;
                friend.racer.play(&made).ok()?;
            } else if self.controller.is_friends_turn() {
                self.controller.position().clone().play(&made).ok()?;
                self.controller.play(made, cx);
            } else {
                break;
            }
            friend.checked += 1;
        }
        Some(())
    }

    /// Tells the friend what is new, and says whether the game can end. It ends only once the friend
    /// has stopped too, so that its last move is sent again for as long as that takes.
    pub(super) fn settle_with_friend(&mut self, cx: &mut Context) -> bool {
        let own = self.controller.position().status();
        self.tell_friend(own.is_over(), cx);
        let (Some(friend), Some(remote), Some(contact)) =
            (&mut self.friend, &mut self.game.record.remote, cx.friend)
        else {
            return false;
        };
        friend.news = news(contact, own.is_over(), cx);
        let has_left = (contact.presence == Presence::Left).then_some(0);
        match contact.done_ms.or(has_left) {
            _ if remote.decision.is_some() => {}
            Some(ms) => remote.decision = friend.decision(own, ms),
            None => return false,
        }
        true
    }

    /// The moves are in the record before they are sent, so a game that is resumed sends the same.
    pub(super) fn tell_friend(&mut self, is_done: bool, cx: &mut Context) {
        let record = &self.game.record;
        let (Some(friend), Some(access)) = (&mut self.friend, record.access()) else {
            return;
        };
        if friend.told_at == record.moves.len() && friend.is_done == is_done {
            return;
        }
        let moves: Vec<_> = match friend.contest {
            Contest::Race { .. } => record.moves[friend.told..]
                .iter()
                .map(|made| made.text.clone())
                .collect(),
            Contest::Turns { tell } => {
                let all = tell(
                    &self.controller.line(),
                    self.game.seating.player(),
                    access.salt,
                );
                all[friend.told..].iter().map(ToString::to_string).collect()
            }
        };
        friend.told += moves.len();
        friend.told_at = record.moves.len();
        friend.is_done = is_done;
        cx.ask(Effect::TellFriend {
            moves,
            done_ms: is_done.then_some(record.ms),
        });
    }
}

fn news(contact: &Contact, is_over: bool, cx: &Context) -> Option<Sentence> {
    let Some(absence) = contact.absence() else {
        return is_over
            .then(|| Tone::Quiet.says(msg!("friend-awaited", name = label_of(contact.name))));
    };
    let key = cx.ui.key(Action::NewGame);
    let remedy = match &contact.command {
        Some(command) => msg!(
            "friend-rejoins-with",
            command = command.replace(' ', NO_BREAK_SPACE)
        ),
        None => msg!("friend-wait-or-end", key = key),
    };
    Some(Tone::Warning.says(msg!("two-sentences", first = absence, second = remedy)))
}

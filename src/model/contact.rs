//! What is known of a friend on another machine, and how a game against them ends by that knowledge.
//!
//! Each side ends its game once, by what it knows then, and reports that to the other. It takes a win
//! or a loss only where the other cannot come to the same: by moves that both will see, by the other's
//! own report, or by two clocks that both have. Whatever else ends a game calls it off.

use serde::{Deserialize, Serialize};

use super::friend::{CallOff, Decision, MatchScore, label_of};
use super::message::{Message, msg};
use super::name::Name;
use super::position::Status;
use super::record::{Id, Outcome, Record};

/// How one side's game has ended, as it tells the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Won,
    /// It has won, since a move of the other's broke the rules.
    RefusedAMove,
    Lost,
    Drawn,
    GaveUp,
    CalledOff,
    MovesDiffer,
    /// It has no record of this game.
    Absent,
}

impl Report {
    /// The report of a game that has ended.
    pub fn of(record: &Record) -> Option<Self> {
        let remote = record.remote.as_ref()?;
        Some(match (record.result.as_ref()?.outcome, remote.called_off) {
            (_, Some(CallOff::MovesDiffer)) => Self::MovesDiffer,
            (_, Some(_)) => Self::CalledOff,
            (Outcome::Won, _) if remote.decision == Some(Decision::BrokeRules) => {
                Self::RefusedAMove
            }
            (Outcome::Won, _) => Self::Won,
            (Outcome::Lost, _) => Self::Lost,
            (Outcome::Draw, _) => Self::Drawn,
            (Outcome::Abandoned, _) => Self::GaveUp,
        })
    }

    /// What a game counts as in the tally of the side with this report. It gives `None` for no point.
    pub fn point(self, other: Option<Self>) -> Option<Outcome> {
        let is_a_win = |report| matches!(report, Self::Won | Self::RefusedAMove);
        let Some(other) = other else {
            return if self == Self::GaveUp {
                Some(Outcome::Lost)
            } else {
                self.point(Some(Self::Absent))
            };
        };
        match (self, other) {
            _ if is_a_win(self) && is_a_win(other) => None,
            (Self::Lost, Self::Lost) => None,
            _ if is_a_win(self) || other == Self::Lost => Some(Outcome::Won),
            _ if is_a_win(other) || self == Self::Lost => Some(Outcome::Lost),
            (Self::Drawn, _) | (_, Self::Drawn) => Some(Outcome::Draw),
            _ => None,
        }
    }
}

/// How a game against a friend ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The player's own position says who won.
    ByTheMoves,
    ByTheFriend(Decision),
    CalledOff(CallOff),
}

/// Where a game stands on this machine, once all of the friend's moves that can be made are.
#[derive(Clone, Copy)]
pub enum Standing {
    Turns(Status),
    Race {
        own: Status,
        friends: Status,
        friends_percent: usize,
    },
}

/// All that screens are told of the other machine.
#[derive(Default)]
pub struct Contact {
    pub name: Option<Name>,
    /// See [`Access::guest`](super::friend::Access::guest). A host has none until a guest has come.
    pub guest: Option<Id>,
    pub presence: Presence,
    /// On the host, the command that lets the friend in.
    pub command: Option<String>,
    /// The match with every game that has ended.
    pub score: MatchScore,
    pub game: FriendsGame,
    /// The game that the friend would like to play next.
    pub offer: Option<Message>,
    /// The game that the player has offered.
    pub own_offer: Option<Message>,
    /// Why the game that both wanted could not be set up.
    pub trouble: Option<Message>,
}

/// What the friend has said of the latest game.
#[derive(Default)]
pub struct FriendsGame {
    /// The friend's moves, which the rules may not have checked yet.
    pub moves: Vec<String>,
    /// The player's own moves as the friend has them, if the player's file has lost some.
    pub returned_moves: Vec<String>,
    pub do_moves_differ: bool,
    /// The friend has sent more moves, or longer ones, than any game has.
    pub is_past_the_limits: bool,
    pub is_ready: bool,
    /// What the friend's clock showed when they cleared the board of a race or went out of it.
    pub finished_ms: Option<u64>,
    pub report: Option<Report>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Presence {
    /// The link has yet to be made, or to be mended.
    #[default]
    Unreached,
    Present,
    /// The friend has left an unfinished game, and may come back to it.
    Away,
    Left,
    /// The link could not be made, for this reason.
    Failed(Message),
}

impl Contact {
    /// How the game ends, unless it goes on.
    pub fn verdict(&self, standing: Standing) -> Option<Verdict> {
        let game = &self.game;
        if let Standing::Turns(own) = standing
            && own.is_over()
        {
            return Some(Verdict::ByTheMoves);
        }
        if game.do_moves_differ {
            return Some(Verdict::CalledOff(CallOff::MovesDiffer));
        }
        if let Standing::Race {
            own,
            friends,
            friends_percent,
        } = standing
        {
            let has_gone_without_a_result =
                matches!(game.report, Some(Report::CalledOff | Report::MovesDiffer));
            match (friends, game.finished_ms) {
                _ if has_gone_without_a_result && !own.is_over() => {}
                (Status::Won(_), Some(ms)) => {
                    return Some(Verdict::ByTheFriend(Decision::Finished { ms }));
                }
                (Status::Lost | Status::Drawn, Some(ms)) => {
                    return Some(Verdict::ByTheFriend(Decision::Failed { ms }));
                }
                // The friend has stopped on hearing that the player had finished.
                _ if own.is_over() && matches!(game.report, Some(Report::Won | Report::Lost)) => {
                    return Some(Verdict::ByTheFriend(Decision::Stopped {
                        percent: friends_percent,
                    }));
                }
                _ => {}
            }
        }
        Some(match game.report {
            None if self.presence == Presence::Left => Verdict::CalledOff(CallOff::ByTheFriend),
            None => return None,
            Some(Report::GaveUp) => Verdict::ByTheFriend(Decision::GaveUp),
            Some(Report::CalledOff | Report::Absent) => Verdict::CalledOff(CallOff::ByTheFriend),
            Some(Report::RefusedAMove) => Verdict::CalledOff(CallOff::MoveRefused),
            // The friend has a result that these moves do not give.
            Some(Report::Won | Report::Lost | Report::Drawn | Report::MovesDiffer) => {
                Verdict::CalledOff(CallOff::MovesDiffer)
            }
        })
    }

    /// Whether there can be another game. `key` is the one that accepts an offer.
    pub fn news_between_games(&self, key: String) -> Option<Message> {
        let name = label_of(self.name);
        let of_offers = match (self.offer.clone(), self.own_offer.clone()) {
            (Some(game), _) => Some(msg!("friend-offers", name = name, game = game, key = key)),
            (None, Some(game)) => Some(msg!("friend-offered", name = name, game = game)),
            (None, None) => self.trouble.clone(),
        };
        self.absence().or(of_offers)
    }

    /// Why the friend cannot be played with just now, if that is so.
    pub fn absence(&self) -> Option<Message> {
        let name = label_of(self.name);
        match &self.presence {
            Presence::Present => None,
            Presence::Unreached => Some(msg!("friend-unreached", name = name)),
            Presence::Away => Some(msg!("friend-away", name = name)),
            Presence::Left => Some(msg!("friend-left", name = name)),
            Presence::Failed(reason) => Some(reason.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_count_any_two_reports_alike() {
        use Report::*;
        let reports = [
            Won,
            RefusedAMove,
            Lost,
            Drawn,
            GaveUp,
            CalledOff,
            MovesDiffer,
            Absent,
        ];
        let score = |own: Report, other| {
            own.point(Some(other))
                .map_or(MatchScore::default(), |it| MatchScore::default().after(it))
        };
        for (one, other) in itertools::iproduct!(reports, reports) {
            assert_eq!(
                score(one, other),
                score(other, one).reversed(),
                "{one:?} {other:?}"
            );
        }
        assert_eq!(GaveUp.point(Some(GaveUp)), None);
        assert_eq!(GaveUp.point(None), Some(Outcome::Lost));
        assert_eq!(CalledOff.point(None), None);
    }
}

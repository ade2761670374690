//! The one way in which a record becomes positions: by playing its moves through the rules.

use itertools::Itertools;
use jiff::Timestamp;
use serde::Deserialize;

use crate::config::Table;
use crate::model::friend::{Decision, label_of};
use crate::model::line::{Line, TimedLine};
use crate::model::message::{Message, excerpt, msg};
use crate::model::people::Match;
use crate::model::position::Position;
use crate::model::record::{Assistance, Ending, Outcome, Record};
use crate::model::seating::{Computer, Seating};
use crate::model::variant;
use crate::play::hooks::coach::Secrets;
use crate::play::hooks::game::Contest;
use crate::play::hooks::game::{Game, GameReport, Terms};
use crate::screen::{Go, Heading};
use crate::ui::Ui;

/// Thirty years, which keeps all arithmetic on times far from overflow.
const LONGEST_MS: u64 = 1_000_000_000_000;

/// A record whose settings, setup, moves, times and result all hold up.
pub struct ValidRecord<G: Game> {
    pub record: Record,
    pub settings: G::Settings,
    pub setup: G::Setup,
    pub seating: Seating,
    pub computer: Computer,
    /// Why the rules alone make the game practice.
    unranked_by_rules: Option<Message>,
}

/// The moves of a checked record, and where they lead.
pub struct Replayed<G: Game> {
    pub line: Line<G::Position>,
    pub end: G::Position,
}

impl<G: Game> ValidRecord<G> {
    /// Trusts nothing in `record`, and works its variant out afresh.
    pub fn open(mut record: Record) -> Result<(Self, Replayed<G>), Message> {
        let defaults = Table::new(G::Settings::default());
        let settings = defaults.with_stored(&record.rules)?.get();
        let setup = G::Setup::deserialize(&record.setup)
            .map_err(|error| msg!("record-damaged", detail = excerpt(&error.to_string())))?;
        let mut replayed = replay::<G>(G::position(&settings, &setup)?, &record)?;
        let times = record.moves.iter().map(|timed| timed.ms);
        if !times.chain([record.ms, LONGEST_MS]).is_sorted() {
            return Err(msg!("record-times"));
        }
        record.variant = variant::to_stored(&G::variant(&settings, &setup), record.daily.is_some());
        let Terms {
            mut seating,
            computer,
            unranked,
            seat_against_a_friend,
        } = G::terms(&settings, &setup);
        if let Some(remote) = &record.remote {
            seating = Seating::against_friend(seat_against_a_friend, remote.name);
        }
        record.tally = seating
            .has_two_people()
            .then(|| record.tally.unwrap_or_default());
        if let Some(tally) = record.tally {
            seating = Seating::of_people(tally.people);
        }
        let given = match record.given {
            Some(given) => given.min(record.moves.len()),
            None => given_in_an_old_record::<G>(&record, &replayed.line, seating),
        };
        record.given = Some(given);
        replayed.line.given = given;
        let valid = Self {
            seating,
            computer,
            unranked_by_rules: unranked,
            record,
            settings,
            setup,
        };
        if let Some(claimed) = &valid.record.result {
            let outcome = valid.outcome(&replayed.end);
            if claimed.outcome != outcome || claimed.moves != replayed.end.moves_counted() {
                return Err(msg!("record-result"));
            }
        }
        Ok((valid, replayed))
    }

    pub fn coach(&self, secrets: Secrets) -> G::Coach {
        G::coach(
            &G::variant(&self.settings, &self.setup),
            self.seating,
            secrets,
        )
    }

    /// Why moves may not be taken back, if they may not. One of two people cannot unlearn what the
    /// other was hiding.
    pub fn why_no_undo(&self) -> Option<Message> {
        if self.seating.has_friend() {
            return Some(msg!("friend-no-undo"));
        }
        let would_cheat = self.seating.has_two_people() && !G::INFO.hides_nothing;
        would_cheat.then(|| msg!("no-undo-between-people"))
    }

    /// The way into a new game with the same settings.
    pub fn again(&self, remark: Option<Message>) -> Go {
        if self.seating.has_friend() {
            return Go::Rematch;
        }
        let tally = self.record.tally_after().map(Match::with_seats_swapped);
        Go::Again {
            game: G::INFO.name,
            settings: Table::new(self.settings.clone()),
            tally: tally.map(Box::new),
            remark,
            config: self.record.config.clone(),
        }
    }

    pub fn heading(&self, ui: &Ui) -> Heading {
        let variant = variant::label_of_stored::<G::Variant>(&self.record.variant);
        Heading::of_game(ui, G::INFO.name, variant)
    }

    /// The player's moves as they are sent to a friend on another machine. `line` is that of the record.
    pub fn moves_for_the_friend(&self, line: &Line<G::Position>) -> Vec<String> {
        match (G::CONTEST, self.record.access()) {
            (Some(Contest::Turns { tell, .. }), Some(access)) => {
                tell(line, self.seating.player(), access.salt)
                    .iter()
                    .map(ToString::to_string)
                    .collect()
            }
            _ => self
                .record
                .moves
                .iter()
                .map(|made| made.text.clone())
                .collect(),
        }
    }

    /// Whether this is a game against a friend in which nobody has moved. The move that starts a race
    /// is nobody's.
    pub fn is_unplayed_against_a_friend(&self) -> bool {
        let made_for_both = usize::from(matches!(G::CONTEST, Some(Contest::Race { .. })));
        let remote = self.record.remote.as_ref();
        remote.is_some_and(|remote| remote.called_off.is_some())
            && self.record.moves.len() <= made_for_both
    }

    /// `line` is that of the whole record.
    pub fn timed(&self, line: Line<G::Position>) -> TimedLine<G::Position> {
        let times = self.record.moves.iter().map(|timed| timed.ms);
        let spans = std::iter::once(0).chain(times).tuple_windows();
        let pauses_ms = spans.map(|(start, end)| end - start).collect();
        TimedLine { line, pauses_ms }
    }

    /// Why the game is no score. An ending can add a reason of its own, in its `report`.
    pub fn unranked(&self, report: Option<&GameReport>) -> Option<Message> {
        let by_help = self.record.help.first().map(|help| match help {
            Assistance::Given if self.record.daily.is_some() => msg!("unranked-late"),
            Assistance::Given if self.record.challenger.is_some() => msg!("unranked-challenge"),
            _ => help.label(),
        });
        self.unranked_without_help(report).or(by_help)
    }

    fn unranked_without_help(&self, report: Option<&GameReport>) -> Option<Message> {
        let by_seating = (self.seating.has_two_people() || self.seating.has_friend())
            .then(|| msg!("unranked-two-people"));
        let by_ending = report.and_then(|report| report.unranked.clone());
        by_seating.or(self.unranked_by_rules.clone()).or(by_ending)
    }

    pub fn report(&self, position: &G::Position) -> GameReport {
        let mut report = G::report(position, self.seating, &self.record);
        let Some(remote) = &self.record.remote else {
            return report;
        };
        let name = label_of(remote.name);
        report.setup_for_retry = None;
        report.headline = (self.outcome(position) == Outcome::Lost)
            .then(|| msg!("outcome-winner", name = name.clone()));
        if let Some(reason) = remote.called_off {
            report.cause = Some(reason.cause(remote.name));
            return report;
        }
        report.cause = match remote.decision {
            Some(Decision::GaveUp) => Some(msg!("friend-gave-up", name = name)),
            Some(Decision::BrokeRules) => Some(msg!("friend-broke-rules", name = name)),
            _ => report.cause,
        };
        report
    }

    fn outcome(&self, position: &G::Position) -> Outcome {
        let remote = self.record.remote.as_ref();
        match remote.and_then(|remote| remote.decision) {
            _ if remote.is_some_and(|remote| remote.called_off.is_some()) => Outcome::Abandoned,
            Some(decision) => decision.outcome(position.status(), self.record.ms),
            None => self.seating.outcome(position.status()),
        }
    }

    /// The result of a game that stops at `position`, whether or not it is over.
    pub fn ending(&self, position: &G::Position, finished: Timestamp) -> Ending {
        let winner = self.seating.winner(position.status());
        let report = self.report(position);
        let began_ranked =
            self.record.began_ranked() && self.unranked_without_help(Some(&report)).is_none();
        Ending {
            outcome: self.outcome(position),
            moves: position.moves_counted(),
            ranked: self.unranked(Some(&report)).is_none(),
            rank_by: G::INFO.rank_by,
            finished,
            helped: began_ranked && !self.record.help.is_empty(),
            opponent_rating: self.computer.rating,
            winner: if position.moves_counted() > 0 {
                winner
            } else {
                None
            },
            figures: report.figures,
        }
    }
}

/// Releases 1.0 and 1.1 did not store how many moves were given. Those took no time, and nor did a
/// person's first, which started the clock.
fn given_in_an_old_record<G: Game>(
    record: &Record,
    line: &Line<G::Position>,
    seating: Seating,
) -> usize {
    let may_have_any = record.daily.is_some() || record.help.contains(&Assistance::Given);
    if !G::INFO.hides_nothing || !may_have_any {
        return 0;
    }
    let untimed = record
        .moves
        .iter()
        .take_while(|timed| timed.ms == 0)
        .count();
    let untimed = Line::new(line.start.clone(), line.moves[..untimed].to_vec());
    untimed.last_move_of_a_person(seating).unwrap_or(0)
}

fn replay<G: Game>(start: G::Position, record: &Record) -> Result<Replayed<G>, Message> {
    let mut end = start.clone();
    let mut moves = Vec::with_capacity(record.moves.len());
    for (number, timed) in (1usize..).zip(&record.moves) {
        let illegal = |cause| {
            let text = excerpt(&timed.text);
            msg!(
                "record-illegal",
                number = number,
                text = text,
                cause = cause
            )
        };
        let made = timed.text.parse();
        let made = made.map_err(|_| illegal(msg!("not-a-move")))?;
        if end.status().is_over() {
            return Err(illegal(msg!("game-over")));
        }
        end.play(&made).map_err(illegal)?;
        moves.push(made);
    }
    let line = Line::new(start, moves);
    Ok(Replayed { line, end })
}

//! A game without its types, which is how everything outside `games` and `play` sees it.

use clap::{ArgMatches, Command};
use jiff::civil::Date;

use super::friend::{NewGame, Offer};
use super::hooks::coach::{Coach, ReviewOrder, Secrets};
use super::hooks::game::Shared;
use super::hooks::game::{Game, GameInfo, Occasion, Opening, Start};
use super::hooks::replays::ReplayFormats;
use super::medal_level::MedalLevel;
use super::playable::Playable;
use super::playback::{Playback, PlaybackOf};
use super::puzzles::AnyPuzzles;
use super::session::{Phase, Session};
use super::study::Study;
use super::valid_record::ValidRecord;
use crate::config::Table;
use crate::console::options::given_names;
use crate::console::{Console, Failure};
use crate::model::friend::MatchScore;
use crate::model::judgement::Judgement;
use crate::model::medal::MedalStanding;
use crate::model::message::{Message, msg};
use crate::model::people::Match;
use crate::model::position::Seat;
use crate::model::record::{Assistance, Record};
use crate::model::studies::Variations;
use crate::model::variant::{self, Variant};
use crate::screen::Screen;
use crate::store::Scoreboard;
use crate::support::stop::Stop;

/// One of the choices on a game's row of the menu.
pub struct Level {
    pub name: &'static str,
    pub settings: Table,
    /// The variant that its games are stored under.
    pub variant: String,
    /// It is one of the levels that rise in difficulty.
    pub is_rising: bool,
}

/// Every [`Playable`] game is one; no game implements this itself. Each method that takes a record
/// checks it against the rules.
pub trait AnyGame: Sync {
    fn info(&self) -> &'static GameInfo;
    fn puzzles(&self) -> Option<&'static dyn AnyPuzzles>;
    fn replays(&self) -> Option<&'static ReplayFormats>;
    fn command(&self, command: Command) -> Command;
    fn run(&self, name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure>;

    fn default_settings(&self) -> Table;
    /// The game's levels, each as a change to `settings`.
    fn levels(&self, settings: &Table) -> Vec<Level>;
    fn medal_levels(&self) -> Vec<MedalLevel>;
    /// The rules of the daily. It gives `None` for a game without a daily.
    fn daily_settings(&self) -> Option<Table>;
    /// A stored variant, as screens name it.
    fn variant_label(&self, stored: &str) -> Message;
    fn has_two_people(&self, stored_variant: &str) -> bool;

    /// The record of a game that is about to begin.
    fn start(&self, settings: &Table, start: Start) -> Record;
    /// Starts a game with whatever the options of its command give.
    fn start_with_options(
        &self,
        settings: &Table,
        start: Start,
        matches: &ArgMatches,
    ) -> Result<Record, Message>;
    /// The puzzle that everyone gets on `date`, with any preferences among the player's `own` settings.
    fn daily(&self, date: Date, own: &Table) -> Option<Record>;
    /// Whether the computer plays at the player's strength under these settings.
    fn is_adaptive(&self, settings: &Table) -> bool;
    /// What a study board starts from, with whatever the options of the `study` command give.
    fn study(&self, settings: &Table, matches: Option<&ArgMatches>) -> Result<Record, Message>;
    /// The nearest settings that can be played against a friend on another machine, if any can.
    fn for_a_friend(&self, settings: &Table) -> Option<Table>;

    /// Makes this side's record of a game against that friend. See [`Occasion::Friend`].
    fn against_a_friend(
        &self,
        record: Record,
        starts: Option<bool>,
        stop: &Stop,
    ) -> Result<Record, Message>;

    /// What a host sends of that record, without its place in the match.
    fn as_new_game(&self, record: &Record) -> Result<NewGame, Message>;
    /// The moves of an unfinished game against a friend that have been sent, and those that have come.
    fn moves_exchanged(&self, record: &Record) -> Result<(Vec<String>, Vec<String>), Message>;

    /// A picture for the menu.
    fn sample(&self, settings: &Table) -> Result<Record, Message>;

    fn screen(
        &self,
        record: Record,
        phase: Phase,
        goal: Option<Message>,
    ) -> Result<Box<dyn Screen>, Message>;
    fn study_screen(&self, record: Record, kept: &Variations) -> Result<Box<dyn Screen>, Message>;
    fn review_screen(&self, record: Record) -> Result<Box<dyn Screen>, Message>;
    fn playback(&self, record: Record) -> Result<Box<dyn Playback>, Message>;
    /// See [`Game::share`].
    fn share(&self, record: Record) -> Result<Shared, Message>;
    /// See [`Game::unpack`]. The record has yet to be checked against the rules.
    fn unpack(&self, puzzle: &[u8]) -> Option<Record>;
    /// See [`Game::plain`].
    fn plain(&self, record: Record) -> Result<String, Message>;
    /// Judges the moves from the first on, on this thread.
    fn review(
        &self,
        record: Record,
        stop: &Stop,
        report: &mut dyn FnMut(Judgement<Message>),
    ) -> Result<(), Message>;
}

impl dyn AnyGame + '_ {
    pub fn name(&self) -> &'static str {
        self.info().name
    }

    /// How a player with these scores stands at a variant, if that has medals.
    pub fn medal_standing(&self, variant: &str, scores: &Scoreboard) -> Option<MedalStanding> {
        Some(MedalLevel::find(self.medal_levels(), variant)?.standing(scores))
    }
}

impl<G: Playable> AnyGame for G {
    fn puzzles(&self) -> Option<&'static dyn AnyPuzzles> {
        G::PUZZLES
    }

    fn replays(&self) -> Option<&'static ReplayFormats> {
        G::REPLAYS
    }

    fn info(&self) -> &'static GameInfo {
        &G::INFO
    }

    fn command(&self, command: Command) -> Command {
        <G as Game>::command(command)
    }

    fn run(&self, name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        <G as Game>::run(name, matches, console)
    }

    fn default_settings(&self) -> Table {
        Table::new(G::Settings::default())
    }

    fn levels(&self, settings: &Table) -> Vec<Level> {
        let levels = G::PRESETS.levels.iter().enumerate().map(|(index, level)| {
            let settings = Table::new(level.over(settings.get()));
            Level {
                name: level.name,
                variant: self.start(&settings, Start::default()).variant,
                settings,
                is_rising: index < G::PRESETS.rising_levels,
            }
        });
        levels.collect()
    }

    fn medal_levels(&self) -> Vec<MedalLevel> {
        MedalLevel::all_of::<G>()
    }

    fn daily_settings(&self) -> Option<Table> {
        Some(Table::new(G::PRESETS.daily?.over(G::Settings::default())))
    }

    fn variant_label(&self, stored: &str) -> Message {
        variant::label_of_stored::<G::Variant>(stored)
    }

    fn has_two_people(&self, stored_variant: &str) -> bool {
        let variant = stored_variant.parse::<G::Variant>();
        variant.is_ok_and(|variant| variant.has_two_people())
    }

    fn start(&self, settings: &Table, start: Start) -> Record {
        record_of(Opening::<G>::new(settings.get(), start), None)
    }

    fn start_with_options(
        &self,
        settings: &Table,
        start: Start,
        matches: &ArgMatches,
    ) -> Result<Record, Message> {
        let mut opening = Opening::<G>::new(settings.get(), start);
        G::adapt(&mut opening, Occasion::Command(matches))?;
        let is_given = opening.is_chosen;
        let seating = G::terms(&opening.settings, &opening.setup).seating;
        let mut record = record_of(opening, None);
        record.tally = match given_names(matches) {
            Some(names) if seating.has_two_people() => Some(Match::between(names)?),
            Some(_) => return Err(msg!("names-need-two-people")),
            None => None,
        };
        record.help.extend(is_given.then_some(Assistance::Given));
        Ok(record)
    }

    fn daily(&self, date: Date, own: &Table) -> Option<Record> {
        let seed = seed_of(date);
        let mut opening = Opening::<G>::new(self.daily_settings()?.get(), Start::seeded(seed));
        G::adapt(
            &mut opening,
            Occasion::Daily {
                seed,
                own: own.get(),
            },
        )
        .ok()?;
        Some(record_of(opening, Some(date)))
    }

    fn is_adaptive(&self, settings: &Table) -> bool {
        let opening = Opening::<G>::new(settings.get(), Start::default());
        G::terms(&opening.settings, &opening.setup)
            .computer
            .rating
            .is_some()
    }

    fn study(&self, settings: &Table, matches: Option<&ArgMatches>) -> Result<Record, Message> {
        let mut opening = Opening::<G>::new(settings.get(), Start::default());
        G::adapt(&mut opening, Occasion::Study(matches))?;
        // The moves on a study board are the player's to take back.
        Ok(Record {
            given: Some(0),
            ..record_of(opening, None)
        })
    }

    fn for_a_friend(&self, settings: &Table) -> Option<Table> {
        G::CONTEST?;
        let mut opening = Opening::<G>::new(settings.get(), Start::default());
        G::adapt(&mut opening, Occasion::Invitation).ok()?;
        Some(Table::new(opening.settings))
    }

    fn against_a_friend(
        &self,
        record: Record,
        starts: Option<bool>,
        stop: &Stop,
    ) -> Result<Record, Message> {
        G::CONTEST.ok_or_else(|| msg!("record-unknown-game", game = G::INFO.name))?;
        let (
            ValidRecord {
                settings, setup, ..
            },
            _,
        ) = ValidRecord::<G>::open(record)?;
        let mut opening = Opening::<G> {
            settings,
            setup,
            moves: Vec::new(),
            is_chosen: false,
        };
        G::adapt(&mut opening, Occasion::Invitation)?;
        G::adapt(&mut opening, Occasion::Friend { starts, stop })?;
        Ok(record_of(opening, None))
    }

    fn as_new_game(&self, record: &Record) -> Result<NewGame, Message> {
        let (valid, _) = ValidRecord::<G>::open(record.clone())?;
        Ok(NewGame {
            round: 0,
            host_starts: G::terms(&valid.settings, &valid.setup).seat_against_a_friend
                == Seat::First,
            offer: Offer {
                game: valid.record.game,
                rules: valid.record.rules,
            },
            setup: valid.record.setup,
            score: MatchScore::default(),
        })
    }

    fn moves_exchanged(&self, record: &Record) -> Result<(Vec<String>, Vec<String>), Message> {
        let (valid, replayed) = ValidRecord::<G>::open(record.clone())?;
        let friends = replayed.line.moves_of_a_friend(valid.seating);
        Ok((
            valid.moves_for_the_friend(&replayed.line),
            friends.iter().map(ToString::to_string).collect(),
        ))
    }

    fn sample(&self, settings: &Table) -> Result<Record, Message> {
        let mut opening = Opening::<G>::new(settings.get(), Start::seeded(0));
        G::adapt(&mut opening, Occasion::Picture)?;
        Ok(record_of(opening, None))
    }

    fn screen(
        &self,
        record: Record,
        phase: Phase,
        goal: Option<Message>,
    ) -> Result<Box<dyn Screen>, Message> {
        Session::open(record, phase, goal).map(<G as Playable>::screen)
    }

    fn study_screen(&self, record: Record, kept: &Variations) -> Result<Box<dyn Screen>, Message> {
        Ok(Box::new(Study::<G>::board(record, kept)?))
    }

    fn review_screen(&self, record: Record) -> Result<Box<dyn Screen>, Message> {
        Ok(Box::new(Study::<G>::review(record)?))
    }

    fn share(&self, record: Record) -> Result<Shared, Message> {
        let (valid, replayed) = ValidRecord::<G>::open(record)?;
        let (game, is_daily) = (valid.timed(replayed.line), valid.record.daily.is_some());
        let opening = Opening {
            settings: valid.settings,
            setup: valid.setup,
            moves: Vec::new(),
            is_chosen: false,
        };
        Ok(<G as Game>::share(&opening, &game, is_daily))
    }

    fn unpack(&self, puzzle: &[u8]) -> Option<Record> {
        Some(record_of(<G as Game>::unpack(puzzle)?, None))
    }

    fn plain(&self, record: Record) -> Result<String, Message> {
        let (_, replayed) = ValidRecord::<G>::open(record)?;
        Ok(<G as Game>::plain(&replayed.line))
    }

    fn playback(&self, record: Record) -> Result<Box<dyn Playback>, Message> {
        Ok(Box::new(PlaybackOf::<G>::open(record)?))
    }

    fn review(
        &self,
        record: Record,
        stop: &Stop,
        report: &mut dyn FnMut(Judgement<Message>),
    ) -> Result<(), Message> {
        let (game, replayed) = ValidRecord::<G>::open(record)?;
        let coach = game.coach(Secrets::Open);
        let line = game.timed(replayed.line);
        coach.judge(&line, ReviewOrder::FirstToLast, stop, &mut |judged| {
            report(judged.with_reason(judged.reason.sentence().message));
        });
        Ok(())
    }
}

/// The record of a game that is about to begin.
pub fn record_of<G: Game>(opening: Opening<G>, daily: Option<Date>) -> Record {
    let variant = G::variant(&opening.settings, &opening.setup);
    let variant = variant::to_stored(&variant, daily.is_some());
    let rules = Table::new(opening.settings).to_stored();
    let mut record = Record::new(G::INFO.name, variant, rules).with_setup(&opening.setup);
    record.daily = daily;
    record.given = Some(opening.moves.len());
    record.with_moves(opening.moves)
}

/// Fixed for good, so that players on different releases share a daily.
fn seed_of(date: Date) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let year = i64::from(date.year());
    let digits = year * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    digits.unsigned_abs().wrapping_mul(GOLDEN_RATIO)
}

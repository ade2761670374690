//! What a game provides, and how a new one is set up.

use clap::{ArgMatches, Command};
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::coach::{Coach, Secrets};
use super::view::View;
use crate::config::schema::{Preset, Settings};
use crate::console::{Console, Failure};
use crate::model::friend::Salt;
use crate::model::gauge::Gauge;
use crate::model::line::{Line, TimedLine};
use crate::model::medal::MedalRule;
use crate::model::message::Message;
use crate::model::position::{Position, Seat};
use crate::model::rating::FIRST_RATING;
use crate::model::record::{Figures, RankBy, Record};
use crate::model::seating::{Computer, Seating};
use crate::model::square::Square;
use crate::model::variant::Variant;
use crate::store::Scoreboard;
use crate::support::stop::Stop;
use crate::ui::game_layout::Fact;
use crate::ui::text::Texts;

pub type Move<G> = <<G as Game>::Position as Position>::Move;
pub type Marks<G> = <<G as Game>::Coach as Coach>::Marks;

/// A game names its parts here. Its settings and its setup are the head of a record, and everything
/// else is made from those two, each time that the record is opened.
pub trait Game: Sync + Sized + 'static {
    const INFO: GameInfo;
    const PRESETS: Presets<Self::Settings> = Presets::NONE;
    /// How it is played against a friend on another machine, if it can be.
    const CONTEST: Option<Contest<Self>> = None;

    /// What the player chose: the game's table in the config file.
    type Settings: Settings;
    /// What chance chose: the mines, the secret, who starts. It is stored as JSON, so a released
    /// field is never renamed, and a new one needs a default.
    type Setup: Serialize + DeserializeOwned;
    type Variant: Variant;
    type Position: Position;
    type Coach: Coach<Position = Self::Position>;
    type View: View<Coach = Self::Coach>;

    /// Makes the random choices of a new game. The menu calls it too, so it must be quick.
    fn set_up(settings: &Self::Settings, start: Start) -> Self::Setup;

    /// Adapts a game that has just been set up, if it is not an ordinary one from the menu.
    fn adapt(_opening: &mut Opening<Self>, _occasion: Occasion<Self>) -> Result<(), Message> {
        Ok(())
    }

    /// Makes the position before the first move. The setup may come from anyone's file, and is
    /// valid here; the settings have been checked already.
    fn position(settings: &Self::Settings, setup: &Self::Setup) -> Result<Self::Position, Message>;

    fn variant(settings: &Self::Settings, setup: &Self::Setup) -> Self::Variant;

    fn terms(_settings: &Self::Settings, _setup: &Self::Setup) -> Terms {
        Terms::new(Seating::ALONE)
    }

    /// Makes the coach, which is told the rules and nothing of the setup. There is one for every
    /// board that is shown, so any table must wait until it is first used.
    fn coach(variant: &Self::Variant, seating: Seating, secrets: Secrets) -> Self::Coach;

    /// Writes a game in the notation that people and other programs use.
    fn plain(line: &Line<Self::Position>) -> String {
        line.moves.iter().join(" ")
    }

    /// Sums up the game of `record`, which has ended or is being given up at `position`.
    fn report(_position: &Self::Position, _seating: Seating, _record: &Record) -> GameReport {
        GameReport::default()
    }

    /// Sums a game up for a chat. The picture of a daily must give nothing of its solution away.
    fn share(
        _opening: &Opening<Self>,
        _game: &TimedLine<Self::Position>,
        _is_daily: bool,
    ) -> Shared {
        Shared::default()
    }

    /// Sets up the game of a challenge, if it is one of this game. The bytes may be anyone's.
    fn unpack(_puzzle: &[u8]) -> Option<Opening<Self>> {
        None
    }

    /// Adds the game's own options and its engine's commands to a command that has
    /// an option for each setting already.
    fn command(command: Command) -> Command {
        command
    }

    /// Runs one of the commands that [`Self::command`] added.
    fn run(_name: &str, _matches: &ArgMatches, _console: &mut Console) -> Result<(), Failure> {
        Ok(())
    }
}

/// What the rest of the program needs to know of a game without playing it.
pub struct GameInfo {
    /// The game's command, its name in records, and the end of the ids of its texts.
    pub name: &'static str,
    /// A short name for its command.
    pub alias: Option<&'static str>,
    /// The game's messages. They include `game-NAME`, `rules-NAME` and `moves-NAME`, and
    /// `level-LEVEL`, `about-NAME-LEVEL`, `field-KEY` and `explain-TABLE-KEY` for each level and setting.
    pub texts: Texts,
    /// What `puzzlebox --help` says of its command.
    pub about: &'static str,
    /// The game's example in `puzzlebox --help`.
    pub example: Option<Example>,
    pub rank_by: RankBy,
    /// What its wins are ranked by in further views of the high scores.
    pub further_rankings: &'static [Gauge],
    /// What the history can sort its games by. A game that has any has a sheet of figures too.
    pub history_orders: &'static [Gauge],
    /// In a game that hides nothing, any move can be tried on a study board or in a review, and two
    /// people may undo. In the review of another game, a move is only explained.
    pub hides_nothing: bool,
}

impl GameInfo {
    /// Describes a game that ranks by moves, and has nothing that is optional.
    pub const fn new(name: &'static str, english: &'static str, japanese: &'static str) -> Self {
        Self {
            name,
            alias: None,
            texts: Texts { english, japanese },
            about: "",
            example: None,
            rank_by: RankBy::Moves,
            further_rankings: &[],
            history_orders: &[],
            hides_nothing: false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Example {
    /// What follows `puzzlebox`.
    pub arguments: &'static str,
    pub effect: &'static str,
}

/// The ready-made settings of a game.
pub struct Presets<S: 'static> {
    /// What left and right choose from on the game's row of the menu.
    pub levels: &'static [Preset<S>],
    /// How many of the first levels rise in difficulty, so that winning one earns the next.
    pub rising_levels: usize,
    /// The rules of the daily puzzle, as changes to the defaults.
    pub daily: Option<&'static Preset<S>>,
    /// The levels that have medals, by name, each with its rules from the lowest medal up.
    pub medals: &'static [(&'static str, &'static [MedalRule])],
}

impl<S> Presets<S> {
    const NONE: Self = Self {
        levels: &[],
        rising_levels: 0,
        daily: None,
        medals: &[],
    };
}

/// How two people on two machines play a game. Each machine has its own position and record.
pub enum Contest<G: Game> {
    /// They take turns.
    Turns {
        tell: Tell<G>,
        /// Whether the game is decided but for something that the friend has yet to show.
        awaits_proof: fn(&G::Position) -> bool,
    },
    /// Each plays the same game alone, at the same time.
    Race {
        /// The move that is made for both when the race starts.
        first_move: fn(&G::Position) -> Option<Move<G>>,
        percent_done: fn(&G::Position) -> usize,
    },
}

/// Gives the moves that the friend's machine is to make for the player in this seat, so far. They
/// give away nothing that is hidden, and the salt is for sealing that.
type Tell<G> = fn(&Line<<G as Game>::Position>, Seat, Salt) -> Vec<Move<G>>;

/// A game that is about to be recorded.
pub struct Opening<G: Game> {
    pub settings: G::Settings,
    pub setup: G::Setup,
    /// The moves that are made before the clock starts.
    pub moves: Vec<Move<G>>,
    /// The player chose the board, the secret or those moves, which makes the game practice.
    pub is_chosen: bool,
}

impl<G: Game> Opening<G> {
    pub fn new(settings: G::Settings, start: Start) -> Self {
        Self {
            setup: G::set_up(&settings, start),
            settings,
            moves: Vec::new(),
            is_chosen: start.seed.is_some(),
        }
    }
}

/// Why a game is being set up.
pub enum Occasion<'a, G: Game> {
    /// The game's command was run with these options, which may give a board, a secret or moves.
    Command(&'a ArgMatches),
    /// It is the daily of this seed, and what a seed gives is fixed for good. Those of the player's
    /// `own` settings that do not change the puzzle may be kept.
    Daily { seed: u64, own: G::Settings },
    /// It is a study board for two people, perhaps with the options of the `study` command.
    Study(Option<&'a ArgMatches>),
    /// A friend on another machine is to be invited, so the settings must suit that.
    Invitation,
    /// It is against that friend, and is set up off the UI thread, by the host and then from the
    /// host's setup by the guest. Without `starts`, the settings say whether the player starts.
    Friend {
        starts: Option<bool>,
        stop: &'a Stop,
    },
    /// It is a picture for the menu: a small game in progress, which is the same each time.
    Picture,
}

/// The terms on which a game is played.
pub struct Terms {
    pub seating: Seating,
    /// Only the computer's own moves are told this.
    pub computer: Computer,
    /// Why such a game is practice, even when it is played without help.
    pub unranked: Option<Message>,
    /// The player's seat, should a friend on another machine take the other.
    pub seat_against_a_friend: Seat,
}

impl Terms {
    pub fn new(seating: Seating) -> Self {
        Self {
            seating,
            computer: Computer::default(),
            unranked: None,
            seat_against_a_friend: Seat::First,
        }
    }
}

/// What a new game depends on, besides its settings.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub seed: Option<u64>,
    /// How many games of this kind have been finished, for taking turns to start.
    pub round: u64,
    /// The player's rating against a computer that keeps to it.
    pub strength: u16,
}

impl Default for Start {
    fn default() -> Self {
        Self {
            seed: None,
            round: 0,
            strength: FIRST_RATING,
        }
    }
}

impl Start {
    /// The next game of a player with these scores.
    pub fn next(game: &str, scores: &Scoreboard) -> Self {
        Self {
            seed: None,
            round: scores.played(game),
            strength: scores.strength(game),
        }
    }

    pub fn seeded(seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..Self::default()
        }
    }
}

/// What a game has to say of how it ended.
#[derive(Default)]
pub struct GameReport {
    /// A word or two in place of "You win" or "You lost".
    pub headline: Option<Message>,
    /// What ended a game that was not won, if that needs no engine to tell. Of a game that was given
    /// up, it reveals what was hidden.
    pub cause: Option<Message>,
    /// What the result shows besides the time.
    pub facts: Vec<Fact>,
    /// What it shows only when it is asked to, since a beginner would not know the words.
    pub expert_facts: Vec<Fact>,
    /// What the history line adds.
    pub figures: Figures,
    /// Why this ending is no score.
    pub unranked: Option<Message>,
    /// The setup for a second try at the same game, if that makes sense.
    pub setup_for_retry: Option<serde_json::Value>,
}

/// What a game adds to the text that shares it.
#[derive(Default)]
pub struct Shared {
    /// Up to eight rows, or ten without a challenge.
    pub picture: Vec<Vec<Square>>,
    /// What [`Game::unpack`] makes the same game from, if a friend can be challenged to it. It begins with a byte
    /// that no other game uses, and its form is released for good.
    pub puzzle: Option<Vec<u8>>,
    /// See [`Challenger::pace`](crate::model::challenge::Challenger::pace).
    pub pace: Vec<u8>,
}

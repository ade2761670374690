//! The parts of a game, and how a new one is set up.

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::coach::Coach;
use super::view::View;
use crate::config::schema::Settings;
use crate::model::line::Line;
use crate::model::message::Message;
use crate::model::position::Position;
use crate::model::rating::FIRST_RATING;
use crate::model::record::{Figures, RankBy, Record};
use crate::model::seating::{Computer, Seating};
use crate::model::variant::Variant;
use crate::store::Scoreboard;
use crate::ui::game_layout::Fact;

pub type Move<G> = <<G as Game>::Position as Position>::Move;
pub type Marks<G> = <<G as Game>::Coach as Coach>::Marks;
pub type Overlay<G> = <<G as Game>::Coach as Coach>::Overlay;

/// Names the parts of a game. Its settings and its setup are the head of a record, and everything
/// else is made from those two, each time that the record is opened.
pub trait Game: Sync + Sized + 'static {
    /// Its command, its name in records, and the end of the ids of its texts.
    const NAME: &str;
    const RANK_BY: RankBy;
    /// In a game that hides nothing, any move can be tried on a study board or in a review, and two
    /// people may undo. In the review of another game, a move is only explained.
    const HIDES_NOTHING: bool = false;

    /// What the player chose: its table in the config file.
    type Settings: Settings;
    /// What chance chose: the mines, the secret, who starts. It is stored as JSON, so a released
    /// field is never renamed, and a new one needs a default.
    type Setup: Serialize + DeserializeOwned;
    type Variant: Variant;
    type Position: Position;
    type Coach: Coach<Position = Self::Position>;
    type View: View<Position = Self::Position, Marks = Marks<Self>, Overlay = Overlay<Self>>;

    /// Makes the random choices of a new game. The menu calls it too, so it must be quick.
    fn set_up(settings: &Self::Settings, start: Start) -> Self::Setup;

    /// The position before the first move. The setup may come from anyone's file, and is checked
    /// here; the settings have been checked already.
    fn position(settings: &Self::Settings, setup: &Self::Setup) -> Result<Self::Position, Message>;

    fn variant(settings: &Self::Settings, setup: &Self::Setup) -> Self::Variant;

    fn seating(_settings: &Self::Settings, _setup: &Self::Setup) -> Seating {
        Seating::ALONE
    }

    /// What the setup says of the computer's play. Only its own moves get this.
    fn computer(_setup: &Self::Setup) -> Computer {
        Computer::default()
    }

    /// The coach is told the rules, and nothing of the setup. It is made for every board that is
    /// shown, so any table must wait until it is first used.
    fn coach(variant: &Self::Variant, seating: Seating) -> Self::Coach;

    /// Why this game is no score, even when played alone and without help.
    fn unranked(_position: &Self::Position) -> Option<Message> {
        None
    }

    /// A game in the notation that people and other programs use.
    fn plain(line: &Line<Self::Position>) -> String {
        line.moves.iter().join(" ")
    }

    /// What the history line adds for a game that ended here. `refused` counts the moves that the
    /// player tried and the rules did not allow.
    fn figures(_position: &Self::Position, _refused: u32) -> Figures {
        Figures::new()
    }

    /// The setup for a second try at a finished game, if that makes sense.
    fn setup_for_retry(_setup: &Self::Setup, _line: &Line<Self::Position>) -> Option<Self::Setup> {
        None
    }

    /// What the result screen says of a game that ended here, as `record` did.
    fn report(_position: &Self::Position, _seating: Seating, _record: &Record) -> GameReport {
        GameReport::default()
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

#[derive(Default)]
pub struct GameReport {
    /// A word or two in place of "Won" or "Lost".
    pub headline: Option<Message>,
    /// What ended a game that was not won, if that needs no engine to tell. Of a game that was given
    /// up, it reveals what was hidden.
    pub cause: Option<Message>,
    /// For the panel, besides the time.
    pub facts: Vec<Fact>,
    /// How a daily went, without giving its solution away.
    pub share: Option<Message>,
}

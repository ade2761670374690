//! What a screen can ask the app to do.

use std::net::SocketAddr;
use std::path::PathBuf;

use jiff::civil::Date;

use super::task::Job;
use crate::config::{Edit, Table};
use crate::model::challenge::Challenge;
use crate::model::invitation::Invitation;
use crate::model::levels::Levels;
use crate::model::message::Message;
use crate::model::name::Name;
use crate::model::people::Match;
use crate::model::puzzle::Topic;
use crate::model::record::{Change, Id, Record};
use crate::model::run::Run;
use crate::model::studies::Variations;
use crate::model::training::Attempt;
use crate::store::{Player, RosterChange};
use crate::training::Course;
use crate::ui::list::Viewport;

/// Where to go next.
#[derive(Clone, Debug)]
pub enum Go {
    /// Close this page, or leave the game for the menu.
    Back,
    Start {
        game: &'static str,
        settings: Table,
    },
    /// Into the next game of the same kind.
    Again {
        game: &'static str,
        settings: Table,
        /// The state of two people's match.
        tally: Option<Box<Match>>,
        /// The last word on the game before.
        remark: Option<Message>,
        /// The [hash of the config](Record::config) that the game before began under. If the config
        /// has changed since, its settings take the place of these.
        config: Option<Id>,
    },
    /// Into a game of the level with this name, which the menu then remembers.
    Level {
        game: &'static str,
        level: &'static str,
    },
    /// Go to the page on which two people pick their names, and from there into their game.
    PickNames {
        game: &'static str,
        settings: Table,
    },
    /// To the page on which a host picks a game.
    PickHostedGame,
    /// To the page on which two people at this keyboard pick a game.
    PickGameForTwo,
    /// To the page that shows the invitation, until a friend has come.
    Host(Hosting),
    /// To the page that asks for an invitation.
    Join,
    /// Accept a friend's offer of the next game, offer the last one again, or withdraw that.
    Rematch,
    /// Go to the menu of another player.
    SwitchTo(Player),
    Players,
    AskName(Naming),
    /// Into a new try at a game's daily of that date.
    Daily(&'static str, Date),
    /// Into the game of a friend's challenge.
    Challenge(Box<Challenge>),
    /// To the page that shows the text for a chat, and copies it.
    Share(Shareable),
    /// To the page of the dailies, which lies over the menu.
    Today,
    /// Into a new game, which is not saved until a person has moved.
    Play(Box<Record>),
    /// Into a [branch](Record::branch) of a finished game, whose clock runs at once.
    PlayOn {
        record: Box<Record>,
        /// What to aim for.
        goal: Option<Message>,
    },
    /// To the study board, after the moves of a record, or without any where its work stopped.
    Study(Box<Record>),
    Resume(Id),
    Watch(Watch, Box<Record>),
    WatchStored(Watch, Id),
    Train(Course),
    Lesson {
        game: &'static str,
        topic: &'static Topic,
    },
    Progress,
    /// Into a run. Without a game the games take turns, and a seed or a topic makes it practice.
    Rush(Course),
    /// To the page of every level's medal and record.
    Scores,
    /// To the best ten of a level.
    ScoreTables {
        game: &'static str,
        variant: String,
    },
    /// To the best ten runs of a game, or of the mixed run.
    RushScores(String),
    History,
    Import,
    /// To the page that shows where the time went in these games.
    Pace {
        game: &'static str,
        ids: Vec<Id>,
    },
    /// All settings, or those of one game with a row that starts it.
    Settings(Option<&'static str>),
}

impl Go {
    /// Starts a game, after two people have picked their names if `asks_who_plays`.
    pub fn to_game(game: &'static str, settings: Table, asks_who_plays: bool) -> Self {
        if asks_who_plays {
            Self::PickNames { game, settings }
        } else {
            Self::Start { game, settings }
        }
    }

    /// Goes on with the player's try at a daily if it is among the `unfinished` games, or begins one.
    pub fn to_daily(game: &'static str, date: Date, unfinished: &[Record]) -> Self {
        match unfinished
            .iter()
            .rev()
            .find(|record| record.is_daily_of(game, date))
        {
            Some(record) => Self::Resume(record.id.clone()),
            None => Self::Daily(game, date),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Shareable {
    Game(Box<Record>),
    Run(Box<Run>),
    /// The player's dailies of this date.
    Day(Date),
}

/// The game that a host has chosen.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub game: &'static str,
    pub settings: Table,
    /// The seed of the first game.
    pub seed: Option<u64>,
    /// Without an address, the host listens on every interface.
    pub listen: Option<SocketAddr>,
}

/// How far the player has come in a game against a friend on another machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// All the player's moves so far, as they are sent.
    pub moves: Vec<String>,
    /// The player is ready for a race to start.
    pub is_ready: bool,
    /// What the clock showed when the player's own race ended.
    pub finished_ms: Option<u64>,
}

/// Whom a name is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    NewPlayer,
    Renaming(Box<Player>),
}

/// Something for the app to do. A screen changes nothing outside itself.
pub enum Effect {
    Go(Go),
    Discard(Id),
    /// Add a player and switch to them, or rename one.
    GiveName(Naming, Name),
    /// Merge, remove or restore.
    ChangeRoster(RosterChange),
    /// Say something in the header, until the next key.
    Announce(Message),
    Configure(Vec<Edit>),
    /// Keep these for the menu's rows, beside those of the other games.
    RememberLevels(Levels),
    /// Store the work on a study board.
    KeepStudy {
        game: &'static str,
        variant: String,
        variations: Variations,
    },
    Save(Record),
    /// Save a change to the game in play.
    Append(Change),
    /// Store the game, and show its result with the same part of the board in view.
    Finish(Record, Viewport),
    /// Store the game as it ended, and show nothing.
    Abandon(Record),
    /// Import the replays in these files and folders.
    Import(Vec<PathBuf>),
    StopImport,
    /// Connect to a host.
    Dial(Invitation),
    TellFriend(Progress),
    /// Offer the friend this game next.
    Offer {
        game: &'static str,
        settings: Table,
    },
    /// Ask the terminal to put this on the clipboard.
    Copy(String),
    /// End the program with this error.
    Fail(Message),
    /// Store what the player did with a puzzle.
    Attempt(Attempt),
    /// Store a run as far as it has come.
    SaveRun(Run),
    /// Print this when the program ends, in place of whatever was asked for before.
    PrintOnLeaving(Option<Message>),
    Run(Job),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watch {
    Replay,
    Review,
    /// The page that shows where the time went.
    Pace,
}

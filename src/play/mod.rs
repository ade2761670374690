//! What a game must supply, and the shared layer that drives it.
//!
//! A game supplies the [`hooks`]: a [`Position`](crate::model::position::Position) for its rules, a
//! [`Coach`] for its engine and a [`View`] for its board, named together by [`Game`]. They know nothing
//! of each other's state, of the clock or of files. [`Playable`] joins them to the game's screen.
//!
//! One controller drives the three. It holds the tree of moves, gives the view only what its seat may
//! see, runs the coach on other threads, and drops the coach's tasks whenever the position changes.
//! Each use of a board adds one thing to it. A [`Session`] adds the clock and saving, a study the list
//! of moves and their judgements, a [drill](puzzles::Drill) a goal, and a [`Playback`] nothing at all.
//! All but the drill begin by playing a record through the rules, so none meets a record that is not
//! sound.
//!
//! All of that is generic over the game, and the rest of the program is not. It sees an [`AnyGame`],
//! an [`AnyController`] and [`AnyPuzzles`](puzzles::AnyPuzzles), which are the same things without
//! their types. The awkward part is that a new question for a game is often written twice, as a hook
//! and there.

mod any_game;
mod controller;
mod friend;
mod game_list;
mod hooks;
mod import;
mod medal_level;
mod playable;
mod playback;
pub mod puzzles;
mod session;
mod share;
mod study;
mod valid_record;

pub use self::any_game::{AnyGame, record_of};
pub use self::controller::AnyController;
pub use self::friend::FriendMatch;
pub use self::game_list::GameList;
pub use self::hooks::coach::{
    Coach, HelpWorth, Judged, Reply, ReviewOrder, Secrets, Show, Takeaway,
};
pub use self::hooks::game::{
    Contest, Example, Game, GameInfo, GameReport, Occasion, Opening, Presets, Shared, Start, Terms,
};
pub use self::hooks::replays::{ForeignGame, ReplayFormats};
pub use self::hooks::view::{Badge, Cue, Intent, MoveLabel, Situation, View, ViewStyle};

pub use self::playable::{GameScreen, Playable};
pub use self::playback::{Playback, ResultDetails};
pub use self::session::{Extras, Phase, Session};
pub use self::share::Sharer;

//! What a game must provide, and the shared layer that drives it.
//!
//! A game is a [`Position`](crate::model::position::Position), a [`Coach`] and a [`View`], named
//! together by [`Game`]. One controller drives the three. A
//! [`Session`] adds the clock and the saving of a game in play, a study the judgements of a
//! finished one, and a [`Playback`] only shows it. The rest of the program sees a game only as an
//! [`AnyGame`].

mod any_game;
mod coach;
mod controller;
mod friend;
mod game;
mod game_list;
pub mod import;
mod playback;
pub mod puzzles;
mod session;
mod study;
mod valid_record;
mod view;

pub use self::any_game::{AnyGame, record_of};
pub use self::coach::{Coach, HelpWorth, Judged, Reply, ReviewOrder, Secrets, Show, Takeaway};
pub use self::friend::FriendMatch;
pub use self::game::{
    Contest, Example, Game, GameInfo, GameReport, Occasion, Opening, Presets, Start, Terms,
};
pub use self::game_list::GameList;
pub use self::playback::{Playback, ResultDetails};
pub use self::session::{Extras, Phase, Session};
pub use self::view::{Badge, Cue, Intent, MoveLabel, Situation, View, ViewStyle};

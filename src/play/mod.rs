//! What a game must provide, and the shared layer that drives it.
//!
//! A game is a [`Position`](crate::model::position::Position), a [`Coach`] and a [`View`], named
//! together by [`Game`] and put on the menu by [`Listing`]. One controller drives the three. A
//! [`Session`] adds the clock and the saving of a game in play, a study the judgements of a
//! finished one, and a [`Playback`] only shows it. The rest of the program sees a game only as an
//! [`AnyGame`].

mod any_game;
mod arcade;
mod checked;
mod clock;
mod coach;
mod coaching;
mod controller;
mod game;
mod listing;
mod playback;
pub mod puzzles;
mod session;
mod study;
mod view;

pub use self::any_game::AnyGame;
pub use self::arcade::Arcade;
pub use self::coach::{Coach, Judged, Order, Reply, Show, Takeaway};
pub use self::game::{Game, Report, Start};
pub use self::listing::{Example, Listing, Opening};
pub use self::playback::{Account, Playback};
pub use self::session::{Extras, Progress, Session};
pub use self::view::{Badge, Intent, MoveLabel, Situation, View};

//! The pages that lead to a game with a friend on another machine.
mod game_picker;
mod invitation;
mod join;

pub use self::game_picker::{GamePicker, PickedFor};
pub use self::invitation::InvitationPage;
pub use self::join::JoinPage;

//! The pages that lead to a game with a friend on another machine.
mod host;
mod invitation;
mod join;

pub use self::host::HostPage;
pub use self::invitation::InvitationPage;
pub use self::join::JoinPage;

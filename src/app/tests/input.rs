//! Keys, clicks and pastes do what the player meant, or nothing.

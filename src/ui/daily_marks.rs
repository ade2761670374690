//! How the state of a daily is shown, on Today and in the menu.

use super::canvas::Canvas;
use super::theme::Role;
use crate::model::daily::DailyState;
use crate::model::message::{Message, msg};

pub fn sign(state: DailyState) -> &'static str {
    match state {
        DailyState::Open => "·",
        DailyState::Playing => "▶",
        DailyState::Won => "✓",
        DailyState::Lost => "✗",
        DailyState::Practice => "~",
        DailyState::Late => "○",
    }
}

pub fn role(state: DailyState) -> Role {
    match state {
        DailyState::Open | DailyState::Practice => Role::Dim,
        DailyState::Playing => Role::Warn,
        DailyState::Won => Role::Good,
        DailyState::Lost => Role::Bad,
        DailyState::Late => Role::Accent,
    }
}

pub fn label(state: DailyState) -> Message {
    msg!(match state {
        DailyState::Open => "daily-open",
        DailyState::Playing => "daily-playing",
        DailyState::Won => "daily-won",
        DailyState::Lost => "daily-lost",
        DailyState::Practice => "daily-practice",
        DailyState::Late => "daily-late",
    })
}

/// The state in words, after its sign if it has been played.
pub fn in_words(canvas: &Canvas, state: DailyState) -> String {
    match state {
        DailyState::Open => canvas.say(label(state)),
        _ => format!("{} {}", sign(state), canvas.say(label(state))),
    }
}

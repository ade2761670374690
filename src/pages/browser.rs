//! Going through a list of finished games, to watch, review or remove one.

use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::model::record::{Id, Summary};
use crate::screen::{Context, Effect, Go, Input, Watch};
use crate::store::RosterChange;
use crate::ui::list::{List, RowIndex};

#[derive(Default)]
pub struct Browser {
    pub list: List,
    /// The game that a second press of Delete removes.
    asked_about: Option<Id>,
    roster_signature: Option<u64>,
}

impl Browser {
    /// A first click chooses a row, and a second opens it. `game_at` gives the game in each of the
    /// `count` rows.
    pub fn handle<'a>(
        &mut self,
        count: usize,
        game_at: impl Fn(usize) -> Option<&'a Summary>,
        input: Input,
        cx: &mut Context,
    ) {
        let asked_about = self.asked_about.take();
        if let Some(RowIndex(index)) = input.clicked()
            && index != self.list.chosen
        {
            return self.list.click(RowIndex(index));
        }
        let Some(id) = game_at(self.list.chosen).map(|game| game.id.clone()) else {
            return;
        };
        match input {
            Input::Click(..) | Input::Action(Action::Select | Action::Replay) => {
                cx.go(Go::WatchStored(Watch::Replay, id))
            }
            Input::Action(Action::Review) => cx.go(Go::WatchStored(Watch::Review, id)),
            Input::Action(Action::Delete) if asked_about.as_ref() == Some(&id) => {
                cx.ask(Effect::ChangeRoster(RosterChange::RemoveGames(vec![id])));
            }
            Input::Action(Action::Delete) => {
                cx.ask(Effect::Announce(msg!(
                    "confirm-remove-game",
                    key = cx.ui.key(Action::Delete)
                )));
                self.asked_about = Some(id);
            }
            Input::Action(action) => self.list.steer(action, count),
            _ => {}
        }
    }

    /// Whether a game may have been removed or restored since the last call. The first call only notes
    /// how things stand.
    pub fn has_roster_changed(&mut self, cx: &Context) -> bool {
        let now = cx.players.signature();
        self.roster_signature
            .replace(now)
            .is_some_and(|before| before != now)
    }
}

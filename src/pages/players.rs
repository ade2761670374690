//! The list of players: switching, adding and renaming, and merging, removing and restoring.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::screen::{Context, Effect, Go, Heading, Input, Naming, Screen};
use crate::store::{Player, RosterChange};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left, take_right, take_top, width};
use crate::ui::controls::{Control, JUMPS, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, ListRow, RowIndex, cycle, draw_tabs};
use crate::ui::theme::Role;

const BOX_WIDTH: u16 = 56;
const SENTENCE: Size = Size::new(72, 3);
/// The rows that are not players: the frame, the verbs, the sentence, and a gap above each of those.
const TRIMMINGS: u16 = 5 + SENTENCE.height;

enum Row {
    Present { player: Player, games: u64 },
    New,
    Removed(Player),
}

/// What Enter does to a player.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Play,
    Rename,
    Merge,
    Remove,
}

const VERBS: [(Verb, &str); 4] = [
    (Verb::Play, "verb-play"),
    (Verb::Rename, "verb-rename"),
    (Verb::Merge, "verb-merge"),
    (Verb::Remove, "verb-remove"),
];

/// One of the [`VERBS`] as a click target.
#[derive(Clone, Copy, Debug, PartialEq)]
struct VerbIndex(usize);

#[derive(Default)]
pub struct PlayersPage {
    rows: Vec<Row>,
    playing: Option<Player>,
    list: List,
    verb: usize,
    /// The player whose games are to go to whoever is chosen next.
    merging: Option<Player>,
    /// The change that waits for its key to be pressed again, with that key's action.
    asked_about: Option<(RosterChange, Action)>,
}

impl PlayersPage {
    fn chosen_player(&self) -> Option<&Player> {
        match self.rows.get(self.list.chosen)? {
            Row::Present { player, .. } => Some(player),
            Row::New | Row::Removed(_) => None,
        }
    }

    fn select(&mut self, cx: &mut Context) {
        let player = match self.rows.get(self.list.chosen) {
            Some(Row::Present { player, .. }) => player.clone(),
            Some(Row::New) => return cx.go(Go::AskName(Naming::NewPlayer)),
            Some(Row::Removed(player)) => {
                return cx.ask(Effect::ChangeRoster(RosterChange::Restore(player.clone())));
            }
            None => return,
        };
        match (self.merging.take(), VERBS[self.verb].0) {
            (Some(from), _) if from == player => {}
            (Some(from), _) => self.ask_about(
                RosterChange::Merge { from, into: player },
                Action::Select,
                cx,
            ),
            (None, Verb::Play) => cx.go(Go::SwitchTo(player)),
            (None, Verb::Rename) => cx.go(Go::AskName(Naming::Renaming(Box::new(player)))),
            (None, Verb::Merge) => self.merging = Some(player),
            (None, Verb::Remove) => {
                self.ask_about(RosterChange::Remove(player), Action::Select, cx)
            }
        }
    }

    fn ask_about(&mut self, change: RosterChange, action: Action, cx: &mut Context) {
        match cx.players.check(&change) {
            Ok(()) => self.asked_about = Some((change, action)),
            Err(problem) => cx.ask(Effect::Announce(problem)),
        }
    }

    fn sentence(&self, ui: &Ui) -> (Message, Role) {
        let about = match (
            &self.asked_about,
            &self.merging,
            self.rows.get(self.list.chosen),
        ) {
            (Some((RosterChange::Merge { from, into }, action)), ..) => {
                return (
                    msg!(
                        "confirm-merge",
                        from = from.label(),
                        into = into.label(),
                        key = ui.key(*action)
                    ),
                    Role::Warn,
                );
            }
            (Some((_, action)), _, Some(Row::Present { player, .. })) => {
                return (
                    msg!(
                        "confirm-remove-player",
                        name = player.label(),
                        key = ui.key(*action)
                    ),
                    Role::Warn,
                );
            }
            (_, Some(from), _) => {
                return (msg!("merge-into-whom", name = from.label()), Role::Accent);
            }
            (.., Some(Row::Present { player, .. })) => msg!(
                format!("about-{}", VERBS[self.verb].1),
                name = player.label()
            ),
            (.., Some(Row::Removed(player))) => msg!("about-removed-player", name = player.label()),
            _ => msg!("about-new-player"),
        };
        (about, Role::Dim)
    }

    fn draw_row(&self, canvas: &mut Canvas, row: ListRow) {
        let mut line = row.area.inner(Margin::new(1, 0));
        let (mark, label, note, role) = match &self.rows[row.index] {
            Row::Present { player, games } => {
                let is_playing = self.playing.as_ref() == Some(player);
                let role = is_playing.then_some(Role::Warn);
                (
                    if is_playing { "▶" } else { "" },
                    player.label(),
                    Some(msg!("player-games", count = *games)),
                    role,
                )
            }
            Row::New => ("+", msg!("menu-new-player"), None, Some(Role::Accent)),
            Row::Removed(player) => ("", player.label(), Some(msg!("removed")), Some(Role::Dim)),
        };
        let ink = role.and_then(|role| row.ink(role));
        canvas.left(take_left(&mut line, 2), mark, ink);
        let note = note.map(|note| canvas.say(note)).unwrap_or_default();
        canvas.right(
            take_right(&mut line, width(&note) + 1),
            &note,
            row.ink(Role::Dim),
        );
        canvas.left(line, &canvas.say(label), ink);
    }
}

impl Screen for PlayersPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-players", "help-players")
    }

    fn controls(&self) -> Vec<Control> {
        let is_on_a_player = self.chosen_player().is_some();
        vec![
            Control::main(UPRIGHT, "key-player"),
            Control::main(SIDEWAYS, "key-choose").in_footer_if(is_on_a_player),
            Control::main(&[Action::Select], "key-do-it"),
            Control::main(&[Action::Delete], "key-remove").in_footer_if(is_on_a_player),
            Control::extra(JUMPS, "key-jump"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let input = match (input.clicked(), input.clicked()) {
            (Some(RowIndex(row)), _) if row != self.list.chosen => {
                self.asked_about = None;
                return self.list.click(RowIndex(row));
            }
            (_, Some(VerbIndex(verb))) if verb != self.verb => {
                (self.verb, self.asked_about, self.merging) = (verb, None, None);
                Input::Action(Action::Select)
            }
            (None, None) => input,
            _ => Input::Action(Action::Select),
        };
        let Input::Action(action) = input else {
            return self.asked_about = None;
        };
        if let Some((change, _)) = self
            .asked_about
            .take()
            .filter(|&(_, asked)| asked == action)
        {
            self.verb = 0;
            return cx.ask(Effect::ChangeRoster(change));
        }
        match action {
            Action::Select => self.select(cx),
            Action::Delete if let Some(player) = self.chosen_player() => {
                self.ask_about(RosterChange::Remove(player.clone()), action, cx);
            }
            Action::Left | Action::Right => {
                let step = if action == Action::Left { -1 } else { 1 };
                (self.verb, self.merging) = (cycle(self.verb, step, VERBS.len()), None);
            }
            _ => self.list.steer(action, self.rows.len()),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let present = cx.players.all().iter().map(|player| Row::Present {
            games: cx
                .high_scores
                .scoreboard_of(player)
                .map_or(0, |scores| scores.played_in_all()),
            player: player.clone(),
        });
        let removed = cx.players.removed().iter().cloned().map(Row::Removed);
        self.rows = present.chain([Row::New]).chain(removed).collect();
        if self.playing.replace(cx.player.clone()).is_none() {
            self.list.chosen = cx
                .players
                .all()
                .iter()
                .position(|it| it == cx.player)
                .unwrap_or(0);
        }
        self.list.chosen = self.list.chosen.min(self.rows.len() - 1);
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let height = (self.rows.len() as u16).saturating_add(TRIMMINGS);
        let mut area = centred(area, Size::new(SENTENCE.width, height));
        let mut foot = take_bottom(&mut area, SENTENCE.height + 3);
        let inside = canvas.frame(
            centred(area, Size::new(BOX_WIDTH, area.height)),
            &canvas.say("pick-question"),
        );
        for row in self.list.lay_out(canvas, inside, self.rows.len()) {
            self.draw_row(canvas, row);
        }
        take_top(&mut foot, 1);
        let verbs_row = take_top(&mut foot, 2);
        if self.chosen_player().is_some() {
            let labels = VERBS.map(|(_, label)| label.into());
            draw_tabs(
                canvas,
                verbs_row,
                &labels,
                self.verb,
                VerbIndex,
                Role::Cursor,
            );
        }
        let (sentence, role) = self.sentence(canvas.ui);
        canvas.paragraph(&mut foot, &canvas.say(sentence), role, Alignment::Center);
    }
}

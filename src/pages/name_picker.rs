//! The page on which two people at one keyboard say which of the players they are.

use ratatui::layout::{Margin, Rect, Size};

use crate::config::Table;
use crate::config::keymap::Action;
use crate::model::name::Name;
use crate::model::people::{Match, Person};
use crate::model::record::Id;
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::store::Player;
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_right, take_top};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, cycle, draw_dial};
use crate::ui::theme::Role;

const BOX: Size = Size::new(58, 8);
const DIAL_WIDTH: u16 = 36;
const SEATS: [&str; 2] = ["pick-first", "pick-second"];

pub struct NamePicker {
    game: &'static str,
    settings: Table,
    config: Option<Id>,
    /// The players' names, and none for a guest.
    names: Vec<Option<Name>>,
    /// For each seat, the index of its name.
    picked: [usize; 2],
    list: List,
}

impl NamePicker {
    /// The `current` player starts, unless they pick otherwise.
    pub fn new(
        game: &'static str,
        settings: Table,
        config: Option<Id>,
        players: &[Player],
        current: &Player,
    ) -> Self {
        let mut names: Vec<_> = players.iter().filter_map(|it| it.name).map(Some).collect();
        names.push(None);
        let first = names
            .iter()
            .position(|&name| name == current.name)
            .unwrap_or(0);
        Self {
            game,
            settings,
            config,
            picked: [first, usize::from(first == 0) % names.len()],
            names,
            list: List::default(),
        }
    }

    fn people(&self) -> [Person; 2] {
        [1, 2].map(|number| Person {
            number,
            name: self.names[self.picked[usize::from(number) - 1]],
            player: None,
        })
    }

    /// Picking the other one's name swaps the two.
    fn turn_dial(&mut self, step: i32) {
        let seat = self.list.chosen;
        let next = cycle(self.picked[seat], step, self.names.len());
        if next == self.picked[1 - seat] && self.names[next].is_some() {
            self.picked.reverse();
        } else {
            self.picked[seat] = next;
        }
    }
}

impl Screen for NamePicker {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "level-human", "help-pick")
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(UPRIGHT, "key-choose"),
            Control::main(SIDEWAYS, "key-change"),
            Control::main(&[Action::Select], "key-play"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Left) => self.turn_dial(-1),
            Input::Action(Action::Right) => self.turn_dial(1),
            Input::Action(Action::Select) => cx.go(Go::Again {
                game: self.game,
                settings: self.settings.clone(),
                tally: Some(Box::new(Match {
                    people: self.people(),
                    ..Match::default()
                })),
                remark: None,
                config: self.config.clone(),
            }),
            Input::Action(action) => self.list.steer(action, SEATS.len()),
            _ if let Some(row) = input.clicked() => self.list.click(row),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.frame(centred(area, BOX), "");
        let mut inside = inside.inner(Margin::new(2, 1));
        canvas.centre(
            take_top(&mut inside, 2),
            &canvas.say("pick-question"),
            Role::Accent,
        );
        for row in self.list.lay_out(canvas, inside, SEATS.len()) {
            let mut line = row.area.inner(Margin::new(1, 0));
            let dial = take_right(&mut line, DIAL_WIDTH);
            canvas.left(line, &canvas.say(SEATS[row.index]), None);
            let name = canvas.say(self.people()[row.index].label());
            if row.is_chosen {
                draw_dial(canvas, dial, &name, None);
            } else {
                canvas.centre(dial, &name, None);
            }
        }
    }
}

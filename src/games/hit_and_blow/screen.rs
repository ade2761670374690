//! A game in play: entering codes and clues, the strip, and the computer's guesses.

use std::time::Instant;

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use super::coach::{self, Coach};
use super::code::{BadCode, Clue, Code, Turn};
use super::engine::survey::MOST_CODES;
use super::engine::{advice, conflict};
use super::entry::Entry;
use super::rules::{Awaited, Match, Move, explain, impossible};
use super::settings::Mode;
use super::view::{Desk, Focus, Item, SheetView};
use crate::config::keymap::Action;
use crate::games::rules::Rules;
use crate::games::scene::View;
use crate::games::session::{Handled, Session};
use crate::model::message::{Message, msg};
use crate::model::record::Help;
use crate::screen::{Button, Context, Heading, Input, Screen, Task};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{ARROWS, Control, JUMPS};
use crate::ui::game_layout::{Fact, Note};
use crate::ui::list::cycle;
use crate::ui::theme::Role;

pub struct Play {
    session: Session<SheetView>,
    desk: Desk,
    /// The computer's guess, or the clues that leave it none.
    reply: Option<Task<Result<Code, Vec<usize>>>>,
    /// What was typed during the computer's turn.
    queued: Vec<Input>,
    /// A key that was no digit, for when the row turns out short because of it.
    stray: Option<char>,
    coach: Coach,
    analysing: bool,
}

fn blank_entry(game: &Match) -> Entry {
    match game.settings.mode {
        Mode::Reverse => Entry::new(2, 0..=game.space.length),
        _ => Entry::new(game.space.length, game.space.digits()),
    }
}

impl Play {
    pub fn new(session: Session<SheetView>) -> Self {
        let crossed = session
            .record()
            .notes
            .chars()
            .filter_map(|symbol| Some(symbol.to_digit(10)? as u8))
            .collect();
        let desk = Desk {
            entry: blank_entry(session.state()),
            focus: Focus::Entry,
            crossed,
            conflict: Vec::new(),
        };
        Self {
            session,
            desk,
            reply: None,
            queued: Vec::new(),
            stray: None,
            coach: Coach::default(),
            analysing: false,
        }
    }

    fn game(&self) -> &Match {
        self.session.state()
    }

    fn is_reverse(&self) -> bool {
        self.game().settings.mode == Mode::Reverse
    }

    fn warn(&mut self, message: Message) {
        self.session.note = Some(Note::new(message, Role::Warn));
    }

    fn forget_position(&mut self) {
        (self.reply, self.coach) = (None, Coach::default());
        (self.desk.entry, self.desk.focus, self.desk.conflict) =
            (blank_entry(self.game()), Focus::Entry, Vec::new());
    }

    /// The move that the entry stands for.
    fn entered(&self) -> Result<Move, Message> {
        let (game, slots) = (self.game(), &self.desk.entry.slots);
        let (index, guess) = match (self.desk.focus, game.awaited()) {
            (Focus::Correcting(index), _) => (index, game.theirs[index].guess),
            (_, Awaited::ClueFor(guess)) => (game.theirs.len(), guess),
            (_, awaited) => {
                let code = Code::new(slots.iter().flatten().copied());
                return match self.stray.filter(|_| slots.contains(&None)) {
                    Some(symbol) => Err(msg!("hb-not-a-digit", symbol = symbol)),
                    None => Ok(if awaited == Awaited::OwnSecret {
                        Move::Secret(code)
                    } else {
                        Move::Guess(code)
                    }),
                };
            }
        };
        // Only a right guess can do without its blows.
        let blows = slots[1].or(slots[0]
            .filter(|&hits| hits == game.space.length)
            .and(Some(0)));
        let clue = slots[0]
            .zip(blows)
            .map(|(hits, blows)| Clue { hits, blows })
            .ok_or(msg!("hb-clue-incomplete"))?;
        let turn = Turn { guess, clue };
        if conflict::is_possible(game.space, &[turn], &Stop::never()) {
            Ok(Move::Clue(index, clue))
        } else {
            Err(impossible(turn))
        }
    }

    fn submit(&mut self, cx: &mut Context) {
        match self.entered() {
            Ok(made) if self.session.play(&made, cx) => self.forget_position(),
            Ok(_) => {}
            Err(problem) => self.warn(problem),
        }
        (self.stray, self.desk.entry.replaceable) = (None, true);
    }

    fn type_digit(&mut self, digit: u8) {
        let space = self.game().space;
        if self.is_reverse() && digit > space.length {
            self.warn(msg!("hb-clue-too-high", length = space.length));
        } else if !self.is_reverse() && !space.digits().contains(&digit) {
            self.warn(explain(space, BadCode::Symbol(digit)));
        } else if !self.desk.entry.type_digit(digit) {
            self.warn(msg!("hb-row-full"));
        }
    }

    /// A whole row takes the place of what was there.
    fn paste(&mut self, digits: &[u8]) {
        if digits.len() >= self.desk.entry.slots.len() {
            self.desk.entry = blank_entry(self.game());
        }
        for &digit in digits {
            self.type_digit(digit);
        }
    }

    fn cross_out(&mut self, digit: u8, cx: &mut Context) {
        if self.game().space.digits().contains(&digit) {
            if !self.desk.crossed.remove(&digit) {
                self.desk.crossed.insert(digit);
            }
            self.session
                .set_notes(self.desk.crossed.iter().join(""), cx);
        }
    }

    fn ask_for_help(&mut self, help: Help, cx: &mut Context) {
        let (space, turns) = (self.game().space, self.game().yours.clone());
        if help == Help::Hint && self.game().awaited() == Awaited::OwnSecret {
            self.desk
                .entry
                .fill(space.draw(&mut Random::fresh()).digits());
        } else if space.size() > MOST_CODES {
            self.warn(msg!("hb-no-advice"));
        } else if help == Help::Hint {
            self.session.use_help(help, cx);
            self.session.note = Some(Note::new("thinking", Role::Dim));
            self.coach.ask_for_hint(space, turns, cx);
        } else {
            self.session.use_help(help, cx);
            self.analysing ^= true;
        }
    }

    fn click(&mut self, item: Item, button: Button, cx: &mut Context) {
        match item {
            Item::Digit(digit)
                if button != Button::Left || matches!(self.desk.focus, Focus::Strip(_)) =>
            {
                self.cross_out(digit, cx)
            }
            Item::Digit(digit) => self.act(Input::Digit(digit), cx),
            Item::Slot(slot) => self.desk.entry.point_at(slot),
            Item::Row(index) if self.is_reverse() => self.desk.focus = Focus::Choosing(index),
            Item::Row(_) => {}
        }
    }

    fn act(&mut self, input: Input, cx: &mut Context) {
        let (space, rows) = (self.game().space, self.game().theirs.len());
        let (first, stuck) = (*space.digits().start(), !self.desk.conflict.is_empty());
        self.session.note = None;
        match (input.clone(), self.desk.focus) {
            (Input::Click(item, button), _) if let Some(item) = item.get() => {
                self.click(item, button, cx)
            }
            (Input::Paste(digits), Focus::Entry | Focus::Correcting(_)) => self.paste(&digits),
            (Input::Action(Action::Hint), _) => self.ask_for_help(Help::Hint, cx),
            (Input::Action(Action::Analysis), _) => self.ask_for_help(Help::Analysis, cx),
            (Input::Action(action @ (Action::JumpUp | Action::JumpDown)), _) => {
                self.session.scene.view.page(action)
            }
            (Input::Action(Action::Flag), Focus::Entry) if !self.is_reverse() => {
                self.desk.focus = Focus::Strip(first)
            }
            (Input::Action(Action::Flag), Focus::Entry) if rows > 0 => {
                self.desk.focus = Focus::Choosing(rows - 1)
            }
            (Input::Action(Action::Flag), Focus::Correcting(index)) => {
                self.desk.focus = Focus::Choosing(index)
            }
            (Input::Action(Action::Flag), Focus::Choosing(_)) if !stuck => self.forget_position(),
            (Input::Action(Action::Flag | Action::Up), Focus::Strip(_)) => {
                self.desk.focus = Focus::Entry
            }
            (Input::Digit(digit), Focus::Strip(_))
            | (Input::Action(Action::Select), Focus::Strip(digit)) => self.cross_out(digit, cx),
            (Input::Action(action), Focus::Strip(digit))
                if let Some(crate::config::keymap::Motion { dx: step, .. }) = action.motion() =>
            {
                self.desk.focus = Focus::Strip(
                    first + cycle((digit - first).into(), step, space.symbols.into()) as u8,
                );
            }
            (Input::Action(action), Focus::Choosing(index))
                if let Some(crate::config::keymap::Motion { dy: step, .. }) = action.motion() =>
            {
                self.desk.focus = Focus::Choosing(cycle(index, step, rows));
            }
            (Input::Action(Action::Select) | Input::Digit(_), Focus::Choosing(index)) => {
                (self.desk.focus, self.desk.entry) =
                    (Focus::Correcting(index), blank_entry(self.game()));
                if let Input::Digit(digit) = input {
                    self.type_digit(digit);
                }
            }
            (_, Focus::Strip(_) | Focus::Choosing(_)) => {}
            (Input::Digit(digit), _) => self.type_digit(digit),
            (Input::Action(Action::Select), _) => self.submit(cx),
            (Input::Action(action), _) => {
                self.stray = None;
                self.desk.entry.edit(action);
            }
            (Input::Key(key), _)
                if let Some(symbol) = key
                    .symbol()
                    .filter(|&symbol| symbol != ',' || !self.is_reverse()) =>
            {
                self.stray = Some(symbol);
                self.warn(msg!("hb-not-a-digit", symbol = symbol));
            }
            _ => {}
        }
    }

    fn is_computers_turn(&self) -> bool {
        !self.game().players_turn()
            && self.desk.conflict.is_empty()
            && self.game().outcome().is_none()
    }

    fn prompt(&self, ui: &Ui) -> Note {
        let (game, key) = (self.game(), ui.key(Action::Flag));
        let warning =
            coach::warning(&game.yours, &self.desk.entry.slots).filter(|_| self.analysing);
        let message = match (self.desk.focus, game.awaited()) {
            (Focus::Strip(_), _) => msg!("hb-prompt-strip", key = key),
            (Focus::Choosing(_), _) if !self.desk.conflict.is_empty() => {
                let numbers = self
                    .desk
                    .conflict
                    .iter()
                    .map(|index| index + 1)
                    .collect_vec();
                let (last, others) = numbers
                    .split_last()
                    .map_or((0, String::new()), |(last, others)| {
                        (*last, others.iter().join(", "))
                    });
                return Note::new(
                    msg!("hb-prompt-conflict", others = others, last = last),
                    Role::Warn,
                );
            }
            (Focus::Choosing(_), _) => msg!("hb-prompt-choose", key = key),
            (Focus::Correcting(index), _) => msg!(
                "hb-prompt-clue",
                guess = game.theirs[index].guess.to_string()
            ),
            (_, Awaited::Reply) => msg!("computer-thinking"),
            (_, Awaited::ClueFor(guess)) if game.theirs.is_empty() => {
                msg!("hb-prompt-think", guess = guess.to_string())
            }
            (_, Awaited::ClueFor(guess)) => msg!("hb-prompt-clue", guess = guess.to_string()),
            (_, Awaited::OwnSecret) => msg!("hb-prompt-secret", key = ui.key(Action::Hint)),
            (_, Awaited::Guess) if game.yours.is_empty() => {
                msg!(
                    "hb-prompt-guess",
                    length = game.space.length,
                    repeats = usize::from(game.space.repeats)
                )
            }
            (_, Awaited::Guess) => return warning.unwrap_or(Note::new("hb-prompt-key", Role::Dim)),
        };
        Note::new(message, Role::Page)
    }
}

impl Screen for Play {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::of_game(ui, self.session.record())
    }

    fn controls(&self) -> Vec<Control> {
        let space = self.game().space;
        let digits = if self.is_reverse() {
            0..=space.length.min(9)
        } else {
            space.digits()
        };
        let mut controls = vec![
            Control::digits(*digits.start(), *digits.end(), "key-type"),
            Control::main(&[Action::Select], "key-submit"),
            Control::main(
                &[Action::Flag],
                if self.is_reverse() {
                    "key-correct"
                } else {
                    "key-cross"
                },
            ),
            Control::extra(ARROWS, "key-dial"),
            Control::extra(&[Action::Delete], "key-delete"),
            Control::extra(JUMPS, "key-scroll"),
        ];
        if !self.is_reverse() {
            controls.extend([
                Control::main(&[Action::Hint], "key-hint"),
                Control::main(&[Action::Analysis], "key-analysis"),
            ]);
        }
        controls
            .into_iter()
            .chain(self.session.controls())
            .collect()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match self.session.handle(&input, cx) {
            Handled::Yes => {}
            Handled::Undone => {
                self.queued.clear();
                self.forget_position();
            }
            // Only a digit is still in its place once the computer has moved.
            Handled::No
                if self.is_computers_turn()
                    && matches!(input.clicked(), Some(Item::Slot(_) | Item::Row(_))) => {}
            Handled::No if self.is_computers_turn() => self.queued.push(input),
            Handled::No => self.act(input, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.session.tick(cx);
        let shown =
            self.session.scene.animation.elapsed(cx.now).is_none() && self.session.is_live();
        match shown.then(|| Task::finish(&mut self.reply)).flatten() {
            Some(Ok(guess)) => drop(self.session.play(&Move::Guess(guess), cx)),
            Some(Err(conflict)) => {
                (self.desk.focus, self.desk.conflict) = (
                    Focus::Choosing(conflict.last().copied().unwrap_or(0)),
                    conflict,
                )
            }
            None => {}
        }
        while !self.queued.is_empty() && !self.is_computers_turn() && self.session.is_live() {
            let input = self.queued.remove(0);
            self.act(input, cx);
        }
        let game = self.session.state();
        if self.is_computers_turn() && self.reply.is_none() {
            let (level, space, turns, seed) =
                (game.level(), game.space, game.theirs.clone(), game.seed.0);
            self.reply = Some(cx.run(move |stop| {
                advice::choose(level, space, &turns, seed, stop)
                    .ok_or_else(|| conflict::smallest(space, &turns, stop))
            }));
        }
        if self.analysing {
            self.coach.keep_survey(game.space, &game.yours, cx);
        }
        if let Some((remaining, advice)) = self.coach.take_hint() {
            self.desk.entry.fill(advice.guess.digits());
            self.session.note = Some(Note::new(
                coach::explain(&game.yours, remaining, advice),
                Role::Good,
            ));
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.session.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (space, tries, prompt) = (
            self.game().space,
            self.game().moves(),
            self.prompt(canvas.ui),
        );
        let tries = self
            .game()
            .settings
            .limit()
            .map_or(tries.to_string(), |limit| format!("{tries}/{limit}"));
        self.session.scene.view.desk = Some(self.desk.clone());
        if let Some(mut stage) = self
            .session
            .draw(
                canvas,
                area,
                vec![Fact::new("fact-tries", tries)],
                Some(prompt),
            )
            .filter(|_| self.analysing)
        {
            self.coach.draw_survey(space, canvas, &mut stage);
        }
    }

    fn smallest_window(&self) -> Size {
        SheetView::smallest_window(self.game())
    }
}

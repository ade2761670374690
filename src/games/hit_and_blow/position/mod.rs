//! A game of Hit & Blow in any of its modes.

mod friend;
#[cfg(test)]
mod friend_tests;
mod items;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;

pub use self::friend::moves_for_the_friend;
use self::friend::{Friend, Question};
use super::code::{BadCode, Clue, Code, Evidence, Item, Space, Turn};
use super::engine::numeron::Knowledge;
use super::engine::race::Race;
use super::moves::Move;
use super::settings::{Mode, Settings};
use super::wording::{explain, impossible};
use crate::games::hit_and_blow::engine::race::Urgency;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};
use crate::support::stop::Stop;

pub const PLAYER: Seat = Seat::First;
pub const COMPUTER: Seat = Seat::Second;

/// Checking a corrected clue takes time in the number of guesses.
const MOST_IN_REVERSE: usize = 200;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaited {
    OwnSecret,
    /// A guess is awaited, or an item before it.
    Guess,
    /// The place that the other side must show, as the price of its Double.
    Place,
    /// The computer or a friend on another machine is to move.
    Reply,
    ClueFor(Code),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Secret {
    #[default]
    Unchosen,
    /// It has been chosen, and the seat that sees this position may not know it.
    Hidden,
    Known(Code),
}

impl Secret {
    fn known(self) -> Option<Code> {
        match self {
            Self::Known(code) => Some(code),
            Self::Unchosen | Self::Hidden => None,
        }
    }
}

/// What one seat hides, and what it has learnt.
#[derive(Clone, Default)]
pub struct Side {
    secret: Secret,
    /// What it has been told about the other side's secret, oldest first.
    pub rows: Vec<Evidence>,
    pub guesses: usize,
    pub spent_items: ArrayVec<Item, 6>,
    /// The items of the turn that it is taking, or else of its last.
    pub latest_items: ArrayVec<Item, 2>,
}

impl Side {
    pub fn has_found(&self) -> bool {
        let last = self.rows.last().and_then(|row| row.turn());
        last.is_some_and(Turn::is_win)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        Evidence::turns_among(&self.rows)
    }

    fn add_turn(&mut self, turn: Turn) {
        self.rows.push(Evidence::Turn(turn));
        self.guesses += 1;
    }
}

/// The secrets, and all that has been told of them.
#[derive(Clone)]
pub struct Scoresheet {
    pub settings: Settings,
    pub space: Space,
    sides: [Side; 2],
    /// Whose turn it is to guess.
    guesser: Seat,
    /// The guesses that are left in that turn: one, or two after a Double.
    guesses_due: u8,
    /// The guesser has used Double, and has yet to show a place.
    owes_a_place: bool,
    pub last_guesser: Option<Seat>,
    /// In reverse, the guess that has no clue yet.
    unanswered: Option<Code>,
    /// How many rows a puzzle was posed with. Nobody made those guesses.
    posed_rows: usize,
    friend: Option<Friend>,
}

/// Everything that has been told, and no secret but that of the side to move.
pub struct Seen {
    /// The [rows](Scoresheet::rows) that the coach is asked about.
    pub rows: Vec<Evidence>,
    /// What that side may use before its guess.
    pub items: Vec<Item>,
    /// In reverse, the guess that has no clue yet.
    pub unanswered: Option<Code>,
    /// What the side to move knows, for the computer's choice.
    pub mover: Knowledge,
}

impl Scoresheet {
    /// `secret` is the computer's. It is not used between two people, or in reverse.
    pub fn new(settings: Settings, secret: Code) -> Self {
        let is_reverse = settings.mode == Mode::Reverse;
        let mut sides = <[Side; 2]>::default();
        if !settings.has_two_people() && !is_reverse {
            sides[COMPUTER.index()].secret = Secret::Known(secret);
        }
        Self {
            settings,
            space: settings.space,
            sides,
            guesser: if is_reverse { COMPUTER } else { PLAYER },
            guesses_due: 1,
            owes_a_place: false,
            last_guesser: None,
            unanswered: None,
            posed_rows: 0,
            friend: None,
        }
    }

    /// A duel in which a friend on another machine has the other seat.
    pub fn against_friend(mut self, player: Seat, wins_at_once: bool) -> Self {
        self.sides = Default::default();
        self.friend = Some(Friend::in_seat(player.other(), wins_at_once));
        self
    }

    /// Whether two people share this keyboard.
    pub fn has_two_people(&self) -> bool {
        self.settings.has_two_people() && self.friend.is_none()
    }

    /// The seat of the player, or of the first of two people.
    pub fn player(&self) -> Seat {
        self.friend
            .as_ref()
            .map_or(PLAYER, |friend| friend.seat.other())
    }

    /// A solo game in which these guesses have been made.
    pub fn with_turns(settings: Settings, secret: Code, turns: Vec<Turn>) -> Self {
        let mut sheet = Self::new(settings, secret);
        sheet.posed_rows = turns.len();
        for turn in turns {
            sheet.side_mut(PLAYER).add_turn(turn);
        }
        sheet
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    fn side_mut(&mut self, seat: Seat) -> &mut Side {
        &mut self.sides[seat.index()]
    }

    pub fn side_without_a_secret(&self) -> Option<Seat> {
        let mut seats = [self.player(), self.player().other()].into_iter();
        let seat = seats.find(|&seat| self.side(seat).secret == Secret::Unchosen);
        if self.settings.mode.is_duel() {
            seat
        } else {
            None
        }
    }

    /// The seat that is to move. Once the game is over, this means nothing.
    pub fn to_move(&self) -> Seat {
        match self.side_without_a_secret().or(self.seat_that_owes()) {
            Some(seat) => seat,
            None if self.owes_a_place || self.unanswered.is_some() => self.guesser.other(),
            None => self.guesser,
        }
    }

    pub fn awaited(&self) -> Awaited {
        if self.to_move() != self.player() && !self.has_two_people() {
            Awaited::Reply
        } else if self.side_without_a_secret().is_some() {
            Awaited::OwnSecret
        } else if self.owes_a_place {
            Awaited::Place
        } else {
            self.unanswered.map_or(Awaited::Guess, Awaited::ClueFor)
        }
    }

    pub fn is_reverse(&self) -> bool {
        self.settings.mode == Mode::Reverse
    }

    /// Whether the first side of a duel has found the secret, so that the other's guess can only draw.
    pub fn is_last_chance(&self) -> bool {
        self.settings.mode == Mode::Duel
            && self.side(Seat::First).has_found()
            && self.ending().is_none()
    }

    /// Whether a Double has left the side to guess two guesses in this turn.
    pub fn may_guess_twice(&self) -> bool {
        self.guesses_due == 2
    }

    /// Whose guesses count in the result: the player's, unless only the computer guesses.
    pub fn counted_seat(&self) -> Seat {
        if self.is_reverse() {
            COMPUTER
        } else {
            self.player()
        }
    }

    /// The seats that guess, each of which has a side of the sheet.
    pub fn guessing_seats(&self) -> &'static [Seat] {
        match self.settings.mode {
            Mode::Solo => &[PLAYER],
            Mode::Reverse => &[COMPUTER],
            Mode::Duel | Mode::Numeron => &Seat::BOTH,
        }
    }

    /// Whose guesses the coach speaks of: the same, or of two people the one to move.
    pub fn coached_seat(&self) -> Seat {
        if self.has_two_people() {
            self.to_move()
        } else {
            self.counted_seat()
        }
    }

    /// The rows of the coached seat.
    pub fn rows(&self) -> &[Evidence] {
        &self.side(self.coached_seat()).rows
    }

    /// The turn in one of those rows.
    pub fn turn(&self, row: usize) -> Option<Turn> {
        self.rows().get(row)?.turn()
    }

    /// The guess that a move adds to the coached seat's. In reverse that takes its first clue.
    pub fn guess_counted(&self, made: Move) -> Option<Code> {
        match (made, self.awaited()) {
            (Move::Guess(guess), Awaited::Guess) => Some(guess),
            (Move::Clue { row, .. }, Awaited::ClueFor(guess)) => {
                (row == self.rows().len()).then_some(guess)
            }
            _ => None,
        }
    }

    /// What a seat hides now, unless it is hidden from whoever sees this position.
    pub fn secret_of(&self, seat: Seat) -> Option<Code> {
        self.side(seat)
            .secret
            .known()
            .or_else(|| self.confirmed())
            .or_else(|| self.found_secret_of_a_friend(seat))
    }

    /// A seat's secret, if everyone who is looking at the screen may see it. One of two people has the
    /// other looking on.
    pub fn visible_secret_of(&self, seat: Seat) -> Option<Code> {
        let is_lone_players = seat == self.player() && !self.has_two_people();
        let may_show = is_lone_players || self.status().is_over();
        if may_show { self.secret_of(seat) } else { None }
    }

    /// In reverse, a guess that was called right and fits all the other clues too.
    fn confirmed(&self) -> Option<Code> {
        if !self.is_reverse() {
            return None;
        }
        let computer = self.side(COMPUTER);
        let called = computer.turns().find(|turn| turn.is_win())?.guess;
        let fits = |turn: Turn| turn.allows(called);
        computer.turns().all(fits).then_some(called)
    }

    /// The number of the try at which the side to guess made this guess against the same secret.
    pub fn earlier_try(&self, guess: Code) -> Option<usize> {
        let side = self.side(self.guesser);
        let is_same_secret =
            |row: &&Evidence| !matches!(row, Evidence::Shuffle | Evidence::Change { .. });
        let latest_first = side
            .rows
            .iter()
            .skip(self.posed_rows)
            .rev()
            .take_while(is_same_secret);
        let mut turns = latest_first.filter_map(|row| row.turn());
        Some(side.guesses - turns.position(|turn| turn.guess == guess)?)
    }

    /// What has been told, in the form that the engine works on.
    pub fn seen(&self) -> Seen {
        let mover = self.to_move();
        Seen {
            rows: self.rows().to_vec(),
            items: self.usable_items(self.coached_seat()),
            unanswered: self.unanswered,
            mover: Knowledge {
                rows: self.side(mover).rows.clone(),
                rivals_rows: self.side(mover.other()).rows.clone(),
                own_secret: self.side(mover).secret.known(),
                items: self.usable_items(mover),
                must_pick: self.owes_a_place,
            },
        }
    }

    /// In a duel, how many guesses still count for the side to guess. See [`Race::urgency`].
    pub fn urgency(&self, stop: &Stop) -> Urgency {
        let guesses_in_hand = match (self.settings.mode, self.guesser) {
            (Mode::Solo | Mode::Reverse, _) => return Urgency::NoHurry,
            // The second side gets its guess in the round in which the first finds the secret.
            (Mode::Duel, Seat::Second) => 2,
            (Mode::Duel | Mode::Numeron, _) => self.guesses_due.into(),
        };
        let rivals_rows = &self.side(self.guesser.other()).rows;
        Race {
            space: self.space,
            rivals_rows,
            guesses_in_hand,
        }
        .urgency(stop)
    }

    /// How many guesses a seat may still make. It gives `None` without a limit.
    pub fn guesses_left(&self, seat: Seat) -> Option<usize> {
        let made = self.side(seat).guesses;
        Some(self.settings.limit()?.saturating_sub(made))
    }

    fn is_out_of_guesses(&self, seat: Seat) -> bool {
        self.guesses_left(seat) == Some(0)
    }

    fn allowed(&self, code: Code) -> Result<Code, Message> {
        let checked = self.space.check(code);
        checked.map_err(|bad| explain(self.space, bad))
    }

    /// The other person reads the refusal too, so it names no digit of a secret.
    fn allowed_as_secret(&self, code: Code) -> Result<Code, Message> {
        match self.space.check(code) {
            Err(BadCode::Repeated(_)) if self.has_two_people() => Err(msg!("hb-repeated-unnamed")),
            _ => self.allowed(code),
        }
    }

    fn choose_secret(&mut self, code: Code) -> Result<(), Message> {
        let is_at_this_keyboard = |&seat: &Seat| self.friend.is_none() || seat == self.player();
        let seat = self
            .side_without_a_secret()
            .filter(is_at_this_keyboard)
            .ok_or(msg!("not-a-move"))?;
        self.side_mut(seat).secret = Secret::Known(self.allowed_as_secret(code)?);
        Ok(())
    }

    /// Fails while something other than a guess or an item is awaited.
    fn check_guess_is_due(&self) -> Result<(), Message> {
        let is_held_up = self.owes_a_place || self.side_without_a_secret().is_some();
        if is_held_up {
            Err(msg!("not-a-move"))
        } else {
            Ok(())
        }
    }

    fn guess(&mut self, guess: Code) -> Result<(), Message> {
        self.check_guess_is_due()?;
        self.ask(self.guesser.other(), Question::Guess(self.allowed(guess)?))
    }

    /// Adds a row to a seat's side. A clue uses up one of its guesses.
    fn tell(&mut self, seat: Seat, evidence: Evidence) {
        let Some(turn) = evidence.turn() else {
            return self.side_mut(seat).rows.push(evidence);
        };
        self.side_mut(seat).add_turn(turn);
        self.last_guesser = Some(seat);
        self.guesses_due -= 1;
        if self.guesses_due == 0 {
            self.begin_next_turn();
        }
    }

    fn begin_next_turn(&mut self) {
        let other = self.guesser.other();
        if self.settings.mode.is_duel() && !self.is_out_of_guesses(other) {
            self.guesser = other;
        }
        self.guesses_due = 1;
        self.side_mut(self.guesser).latest_items.clear();
    }

    fn guess_in_reverse(&mut self, guess: Code) -> Result<(), Message> {
        if self.unanswered.is_some() || self.rows().len() >= MOST_IN_REVERSE {
            return Err(msg!("not-a-move"));
        }
        self.unanswered = Some(self.allowed(guess)?);
        Ok(())
    }

    /// Answers the newest guess, or corrects the clue of an earlier one.
    fn give_clue(&mut self, row: usize, clue: Clue) -> Result<(), Message> {
        let newest = if row == self.rows().len() {
            self.unanswered
        } else {
            None
        };
        let earlier = self.turn(row).map(|turn| turn.guess);
        let guess = earlier.or(newest).ok_or(msg!("not-a-move"))?;
        let turn = Turn { guess, clue };
        if clue.shared() > self.space.length {
            return Err(impossible(turn));
        }
        if newest.is_some() {
            self.unanswered = None;
            self.side_mut(COMPUTER).add_turn(turn);
        } else {
            self.side_mut(COMPUTER).rows[row] = Evidence::Turn(turn);
        }
        Ok(())
    }

    /// How the clues have decided the game, if they have.
    fn ending(&self) -> Option<Status> {
        let is_spent = self.is_out_of_guesses(self.counted_seat());
        match self.settings.mode {
            Mode::Solo if self.side(PLAYER).has_found() => Some(Status::Won(PLAYER)),
            Mode::Reverse if self.confirmed().is_some() => Some(Status::Won(PLAYER)),
            Mode::Solo | Mode::Reverse => is_spent.then_some(Status::Lost),
            // The second side gets its guess in the round in which the first finds the secret.
            Mode::Duel if self.side(Seat::First).guesses > self.side(Seat::Second).guesses => None,
            Mode::Duel | Mode::Numeron => self.ending_of_a_duel(),
        }
    }

    fn ending_of_a_duel(&self) -> Option<Status> {
        let are_spent = Seat::BOTH.map(|seat| self.is_out_of_guesses(seat)) == [true, true];
        match self.sides.each_ref().map(Side::has_found) {
            [true, true] => Some(Status::Drawn),
            [true, false] => Some(Status::Won(Seat::First)),
            [false, true] => Some(Status::Won(Seat::Second)),
            [false, false] => are_spent.then_some(Status::Drawn),
        }
    }
}

impl Position for Scoresheet {
    type Move = Move;

    fn play(&mut self, &made: &Move) -> Result<(), Message> {
        match made {
            Move::Sealed(made) => self.play_sealed(made).ok_or(msg!("not-a-move")),
            _ if self.seat_that_owes().is_some() => Err(msg!("not-a-move")),
            Move::Guess(guess) if self.is_reverse() => self.guess_in_reverse(guess),
            Move::Guess(guess) => self.guess(guess),
            Move::Secret(code) => self.choose_secret(code),
            Move::Clue { row, clue } if self.is_reverse() => self.give_clue(row, clue),
            Move::Clue { .. } => Err(msg!("not-a-move")),
            Move::Use(usage) => self.use_item(usage),
            Move::Pick(place) => self.show_place(place),
        }
    }

    fn status(&self) -> Status {
        match self.ending() {
            Some(_) if self.seat_that_owes().is_some() => Status::ToMove(self.to_move()),
            Some(_) if self.has_friend_lied() => Status::Won(self.player()),
            Some(ending) => ending,
            None => Status::ToMove(self.to_move()),
        }
    }

    fn seen_by(&self, seat: Seat) -> Self {
        let mut seen = self.clone();
        let others = &mut seen.side_mut(seat.other()).secret;
        if others.known().is_some() && !self.status().is_over() {
            *others = Secret::Hidden;
        }
        seen
    }

    fn moves_counted(&self) -> u32 {
        self.side(self.counted_seat()).guesses as u32
    }
}

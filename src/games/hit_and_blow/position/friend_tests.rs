//! A duel between two machines, against the same duel at one keyboard.
use proptest::prelude::*;

use super::*;
use crate::games::hit_and_blow::coach::{REVIEW_WORK, review};
use crate::games::hit_and_blow::code::changes_at;
use crate::games::hit_and_blow::moves::Usage;
use crate::games::hit_and_blow::settings::Opponent;
use crate::model::line::Line;
use crate::model::seating::Seating;
use crate::support::random::Random;
use crate::testing::{mangled, seeded};

struct Machine {
    line: Line<Scoresheet>,
    sheet: Scoresheet,
    heard: usize,
}

impl Machine {
    fn new(settings: Settings, seat: Seat) -> Self {
        let sheet = Scoresheet::new(settings, Code::new([])).against_friend(seat, true);
        Self {
            line: Line::new(sheet.clone(), Vec::new()),
            sheet,
            heard: 0,
        }
    }

    fn play(&mut self, made: Move) -> Result<(), Message> {
        self.sheet.play(&made)?;
        self.line.moves.push(made);
        Ok(())
    }

    fn told(&self) -> Vec<String> {
        let seat = self.sheet.player();
        moves_for_the_friend(&self.line, seat, [seat.index() as u8; 16])
            .iter()
            .map(Move::to_string)
            .collect()
    }

    /// Makes the friend's moves for as long as it is their turn, and stops at one that is illegal.
    fn hear(&mut self, told: &[String]) -> Option<()> {
        while self.sheet.status() == Status::ToMove(self.sheet.player().other())
            && self.heard < told.len()
        {
            self.play(told[self.heard].parse().ok()?).ok()?;
            self.heard += 1;
        }
        Some(())
    }
}

fn numeron() -> Settings {
    Settings {
        space: Space::THREE,
        max_guesses: 6,
        mode: Mode::Numeron,
        opponent: Opponent::Human,
    }
}

fn exchange([first, second]: &mut [Machine; 2]) {
    for _ in 0..3 {
        second.hear(&first.told()).unwrap();
        first.hear(&second.told()).unwrap();
    }
}

fn any_move(game: &Scoresheet, random: &mut Random) -> Move {
    let code = game.space.draw(random);
    let Some(own) = game.secret_of(game.to_move()) else {
        return Move::Secret(code);
    };
    let place = random.below(3) as u8;
    match random.below(14) {
        0 => Move::Use(Usage::Double),
        1 => Move::Use(Usage::HighLow),
        2 => Move::Use(Usage::Target(code.digit(0))),
        3 => Move::Use(Usage::Slash),
        4 => Move::Use(Usage::Shuffle(Code::new(
            (0..3).map(|at| own.digit((at + place) % 3)),
        ))),
        5 => Move::Use(Usage::Change(changes_at(own, place).next().unwrap())),
        6 => Move::Pick(place),
        7 => Move::Guess(game.secret_of(game.to_move().other()).unwrap_or(code)),
        _ => Move::Guess(code),
    }
}

/// Plays a random game at one keyboard, and the same between two machines.
fn play_out(settings: Settings, seed: u64) -> (Scoresheet, [Machine; 2]) {
    let mut random = Random::new(seed);
    let mut shared = Scoresheet::new(settings, Code::new([]));
    let mut machines = Seat::BOTH.map(|seat| Machine::new(settings, seat));
    while let Status::ToMove(seat) = shared.status() {
        for machine in &machines {
            assert_eq!(
                machine.sheet.secret_of(machine.sheet.player().other()),
                None
            );
            assert!(!machine.told().iter().any(|text| text.starts_with("unseal")));
        }
        let made = any_move(&shared, &mut random);
        assert_eq!(
            machines[seat.index()].play(made).is_ok(),
            shared.play(&made).is_ok(),
            "{made}"
        );
        exchange(&mut machines);
    }
    (shared, machines)
}

/// Plays the first seat's moves of a game again, against what the second is said to have told.
fn replayed(honest: &Machine, told: &[String]) -> Machine {
    let mut machine = Machine::new(numeron(), Seat::First);
    honest.line.walk(|step| {
        if step.before.to_move() == Seat::First
            && machine.sheet.status() == Status::ToMove(Seat::First)
        {
            let _ = machine.play(*step.made);
            machine.hear(told);
        }
    });
    machine
}

#[test]
fn a_false_answer_or_a_secret_that_was_not_sealed_loses() {
    let moves = "s368 s507 high-low g123 change517 g456 g507 shuffle751 g368";
    let mut machines = Seat::BOTH.map(|seat| Machine::new(numeron(), seat));
    let mut shared = Scoresheet::new(numeron(), Code::new([]));
    for made in moves.split(' ').map(|text| text.parse().unwrap()) {
        machines[shared.to_move().index()].play(made).unwrap();
        shared.play(&made).unwrap();
        exchange(&mut machines);
    }
    let told = machines[1].told().join(" ");
    for (truth, lie, winner) in [
        ("", "", Seat::Second),
        ("clue:0,0", "clue:0,1", Seat::First),
        ("halves:HLH", "halves:HHH", Seat::First),
        ("change:2:L", "change:1:H", Seat::First),
        ("unseal:751", "unseal:715", Seat::First),
        ("unseal:751", "unseal:7", Seat::First),
    ] {
        assert!(told.contains(truth), "{told}");
        let lies: Vec<_> = told
            .replacen(truth, lie, 1)
            .split(' ')
            .map(String::from)
            .collect();
        let machine = replayed(&machines[0], &lies);
        assert_eq!(machine.sheet.status(), Status::Won(winner), "{lie}");
        if lie.starts_with("halves") {
            let seating = Seating::against_friend(Seat::First, None);
            assert_eq!(
                review(&machine.line, seating, REVIEW_WORK, &Stop::never()).count(),
                2
            );
        }
    }
}

#[test]
fn a_friend_can_neither_name_a_secret_nor_answer_what_was_not_asked() {
    let seal = format!("seal:{}", "0".repeat(64));
    for told in [
        "s507",
        "g123",
        "clue:0,0",
        "SEAL SEAL",
        "SEAL g123",
        "SEAL clue:3,1",
        "SEAL number:1",
        "SEAL clue:0,0 shuffle507",
    ] {
        let told: Vec<_> = told
            .replace("SEAL", &seal)
            .split(' ')
            .map(String::from)
            .collect();
        let mut machine = Machine::new(numeron(), Seat::First);
        let own = ["s368", "g012"].map(|text| text.parse().unwrap());
        let is_accepted = own
            .into_iter()
            .all(|made| machine.play(made).is_ok() && machine.hear(&told).is_some());
        assert!(!is_accepted, "{told:?}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_machines_end_as_one_keyboard_does(seed: u64, has_items: bool) {
        let mode = if has_items { Mode::Numeron } else { Mode::Duel };
        let (shared, machines) = play_out(Settings { mode, ..numeron() }, seed);
        for (machine, seat) in itertools::iproduct!(&machines, Seat::BOTH) {
            prop_assert_eq!(machine.sheet.status(), shared.status());
            prop_assert_eq!(&machine.sheet.side(seat).rows, &shared.side(seat).rows);
            prop_assert_eq!(machine.sheet.secret_of(seat), shared.secret_of(seat));
        }
    }

    #[test]
    fn damaged_moves_win_only_with_the_sealed_secret(
(seed, told) in (0..20u64).prop_flat_map(|seed| (Just(seed), mangled(play_out(numeron(), seed).1[1].told().join(" "))))
    ) {
        let told: Vec<_> = String::from_utf8_lossy(&told).split(' ').map(String::from).collect();
        let (shared, [honest, _]) = play_out(numeron(), seed);
        let machine = replayed(&honest, &told);
        if machine.sheet.status() == Status::Won(Seat::Second) {
            prop_assert_eq!(machine.sheet.secret_of(Seat::Second), shared.secret_of(Seat::Second));
            prop_assert!(machine.sheet.side(Seat::Second).has_found());
        }
    }
}

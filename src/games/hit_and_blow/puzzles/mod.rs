//! Sheets of clues for which the player is to find a code that fits.

mod difficulty;
mod maker;
mod mistakes;
mod puzzle;
mod recipe;
mod solution;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::puzzle::{ClueSet, Puzzle};
use self::solution::Solution;
use super::coach::HitAndBlowCoach;
use super::code::Space;
use super::game::HitAndBlow;
use super::marks::Marks;
use super::moves::Move;
use super::notation::read_turns;
use super::position::Scoresheet;
use super::wording::explain;
use crate::model::explanation::Tone;
use crate::model::gauge::{Better, Gauge, Unit};
use crate::model::message::{Message, msg};
use crate::model::puzzle::Topic;
use crate::model::seating::Seating;
use crate::play::Show;
use crate::play::puzzles::Rung;
use crate::play::puzzles::{Examined, Grade, Played, Posed, Puzzles, Rated};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// Several codes fit, and any will do.
const FIT: Topic = Topic {
    name: "fit",
    ratings: 500..=1900,
};
/// One code fits, and no clue is needless.
const SECRET: Topic = Topic {
    name: "secret",
    ratings: 750..=1950,
};

/// The lessons' examples. The second goes on from the first.
const FIT_EXAMPLE: &str = "123=0,0 145=0,2";
const SECRET_EXAMPLE: &str = "123=0,0 145=0,2 426=2,0";

pub const GAUGES: &[Gauge] = &[
    Gauge {
        label: "hb-gauge-tries",
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.is_won().then_some(game.summary.moves.into()),
    },
    Gauge {
        label: "hb-gauge-time",
        unit: Unit::Milliseconds,
        better: Better::Lower,
        of: |game| game.is_won().then_some(game.summary.ms as f64),
    },
    Gauge {
        label: "hb-gauge-mistakes",
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.figure(mistakes::FIGURE),
    },
];

impl Puzzles for HitAndBlow {
    type Puzzle = Puzzle;

    const TOPICS: &[Topic] = &[FIT, SECRET];
    const RUSH: &[Rung] = &[
        Rung::new(0, 480, &[&FIT]),
        Rung::new(9, 570, &[&FIT]),
        Rung::new(26, 800, &[&FIT]),
        Rung::new(45, 1150, &[&FIT, &SECRET]),
    ];
    const GAUGES: &[Gauge] = GAUGES;

    fn make(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Puzzle>> {
        maker::make(
            topic,
            rating,
            maker::FEW_ANSWERS,
            recipe::suited_to,
            random,
            stop,
        )
    }

    fn make_for_rush(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Puzzle>> {
        maker::make(topic, rating, u64::MAX, recipe::quick, random, stop)
    }

    fn example(topic: &'static Topic) -> Option<Puzzle> {
        let clues = if *topic == SECRET {
            SECRET_EXAMPLE
        } else {
            FIT_EXAMPLE
        };
        let turns = read_turns(Space::THREE, clues).ok()?;
        Some(ClueSet::new(Space::THREE, turns, &Stop::never())?.write())
    }

    fn pose(puzzle: &Puzzle) -> Result<Posed<Self>, Message> {
        let position = ClueSet::read(puzzle)?.sheet();
        Ok(Posed {
            seating: Seating::ALONE,
            coach: HitAndBlowCoach::new(&position.settings, Seating::ALONE),
            task: Arc::new(Tone::Plain.says(task("hb-task", position.space))),
            goal: task("hb-goal", position.space),
            position,
        })
    }

    fn grade(_: &Puzzle, _: &HitAndBlowCoach, position: &Scoresheet, made: &Move) -> Grade {
        let Move::Guess(guess) = *made else {
            return Grade::Refused(msg!("not-a-move"));
        };
        match position.space.check(guess) {
            Err(bad) => Grade::Refused(explain(position.space, bad)),
            Ok(_) if position.rows().iter().all(|row| row.allows(guess)) => Grade::Right,
            Ok(_) => Grade::Wrong,
        }
    }

    fn explain(
        _: &Puzzle,
        _: &HitAndBlowCoach,
        position: &Scoresheet,
        made: Option<Move>,
        stop: &Stop,
        show: Show<Marks>,
    ) {
        let tried = made.and_then(|made| position.guess_counted(made));
        let clue_set = ClueSet::of_rows(position.space, position.rows(), stop);
        if let Some(solution) = clue_set.and_then(|clue_set| Solution::of(clue_set, tried, stop)) {
            show(Arc::new(solution));
        }
    }

    fn examine(_: &HitAndBlowCoach, game: &Played<Self>, stop: &Stop) -> Examined<Puzzle> {
        mistakes::examine(&game.game.line, stop)
    }
}

/// The task, which is the same for both topics. It gives the rules, since they change from one puzzle
/// to the next.
fn task(id: &'static str, space: Space) -> Message {
    let (first, last) = space.digits().into_inner();
    msg!(
        id,
        length = space.length,
        repeats = usize::from(space.repeats),
        first = first,
        last = last
    )
}

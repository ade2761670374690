//! The seven patterns and the odds as topics: how hard a puzzle of each is, and its worked example.

use super::puzzle::Puzzle;
use crate::games::minesweeper::engine::Logic;
use crate::games::minesweeper::engine::proof::{Pattern, Proof};
use crate::model::puzzle::Topic;
use crate::play::puzzles::Rung;

const fn topic(name: &'static str, easy: u16, hard: u16) -> Topic {
    let ratings = easy..=hard;
    Topic { name, ratings }
}

pub const BASIC: Topic = topic("basic", 500, 850);
const ONE_ONE: Topic = topic("1-1", 750, 1250);
const ONE_TWO: Topic = topic("1-2", 950, 1550);
const ONE_TWO_ONE: Topic = topic("1-2-1", 950, 1500);
const ONE_TWO_TWO_ONE: Topic = topic("1-2-2-1", 1050, 1600);
const CHAIN: Topic = topic("chain", 1450, 2200);
const MINE_COUNT: Topic = topic("mine-count", 1450, 2200);

pub const ODDS: Topic = topic("odds", 1100, 1500);
/// This is only a lesson. Its idea is practised in every topic.
const TAKING_OFF: Topic = topic("taking-off", 500, 850);

pub const TOPICS: &[Topic] = &[
    BASIC,
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    CHAIN,
    MINE_COUNT,
    ODDS,
];
pub const LESSONS: &[Topic] = &[
    BASIC,
    TAKING_OFF,
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    CHAIN,
    MINE_COUNT,
    ODDS,
];

/// The first puzzles of a run come with their certain mines flagged, which leaves one number to read.
pub const FLAGGED_BELOW: u16 = 500;
pub const SAVED_BY_FLAGS: u16 = 200;

pub const RUSH: &[Rung] = &[
    Rung::new(0, 300, &[&BASIC]),
    Rung::new(7, FLAGGED_BELOW, &[&BASIC]),
    Rung::new(12, 750, &[&BASIC, &ONE_ONE]),
    Rung::new(18, 850, &[&ONE_ONE, &ONE_TWO_ONE]),
    Rung::new(
        24,
        1000,
        &[&ONE_ONE, &ONE_TWO, &ONE_TWO_ONE, &ONE_TWO_TWO_ONE],
    ),
    Rung::new(
        45,
        1400,
        &[&ONE_TWO, &ONE_TWO_ONE, &ONE_TWO_TWO_ONE, &CHAIN],
    ),
];

/// What each thing that a solver must do adds to a rating.
const PER_BASIC_STEP: usize = 25;
const PER_HARDER_STEP: usize = 90;
const PER_MINE_TAKEN_OFF: usize = 30;
const PER_LINK: usize = 70;
const PER_NUMBER_TO_SEARCH: usize = 12;
const FOR_A_COUNT_BY_CASES: usize = 200;
/// The links of a chain that its topic's lowest rating covers.
const SHORTEST_CHAIN: usize = 3;
/// This is about what the easiest puzzles add, so that those have their topic's lowest rating.
const LEAST_EXTRA: u16 = 60;
/// How far past its topic's usual ratings a long proof can go.
const MOST_EXCESS: u16 = 200;

/// The topic of the proof's hardest step.
pub fn topic_of(proof: &Proof) -> &'static Topic {
    match proof.key_step().map(|step| step.pattern) {
        None | Some(Pattern::Basic) => &BASIC,
        Some(Pattern::OneOne) => &ONE_ONE,
        Some(Pattern::OneTwo) => &ONE_TWO,
        Some(Pattern::OneTwoOne) => &ONE_TWO_ONE,
        Some(Pattern::OneTwoTwoOne) => &ONE_TWO_TWO_ONE,
        Some(Pattern::Chain) => &CHAIN,
        Some(Pattern::MineCount) => &MINE_COUNT,
    }
}

/// An estimate, from the puzzle's simplest proof and from how much there is to look through.
pub fn rating(puzzle: &Puzzle, seen: &Logic, proof: &Proof) -> u16 {
    let numbers = seen.numbers().map(|cell| seen.grid.point(cell));
    let numbers = numbers.filter(|&point| puzzle.allows(point)).count();
    // Each further answer shortens the search by less than the one before.
    let search = PER_NUMBER_TO_SEARCH * numbers / puzzle.answers.len().max(1).isqrt();
    let extra = u16::try_from(search + effort(proof)).unwrap_or(u16::MAX);
    let ratings = &topic_of(proof).ratings;
    let rating = (ratings.start() - LEAST_EXTRA).saturating_add(extra);
    rating.min(ratings.end() + MOST_EXCESS)
}

/// Rates a guess by the numbers that have to be weighed against each other.
pub fn rating_of_guess(seen: &Logic) -> u16 {
    let extra = 2 * PER_NUMBER_TO_SEARCH * seen.numbers().count();
    (ODDS.ratings.start() - LEAST_EXTRA)
        .saturating_add(extra as u16)
        .min(*ODDS.ratings.end())
}

/// What a proof takes, beyond knowing its hardest pattern.
fn effort(proof: &Proof) -> usize {
    let Some(key) = proof.key_step() else {
        return 0;
    };
    let price = |pattern| match pattern {
        Pattern::Basic => PER_BASIC_STEP,
        _ => PER_HARDER_STEP,
    };
    let steps: usize = proof.steps.iter().map(|step| price(step.pattern)).sum();
    let taken_off = key.numbers.iter().map(|number| number.known_mines.len());
    let in_the_key = match &key.tally {
        Some(tally) if tally.is_used_up => PER_LINK * key.numbers.len(),
        Some(_) => FOR_A_COUNT_BY_CASES + PER_MINE_TAKEN_OFF * key.numbers.len(),
        None if key.pattern == Pattern::Chain => {
            let links = key.numbers.len().saturating_sub(SHORTEST_CHAIN);
            PER_LINK * links + PER_MINE_TAKEN_OFF * taken_off.sum::<usize>()
        }
        None => PER_MINE_TAKEN_OFF * taken_off.sum::<usize>(),
    };
    steps - price(key.pattern) + in_the_key
}

struct Example {
    topic: &'static Topic,
    rows: &'static [&'static str],
    mines: usize,
}

const EXAMPLES: &[Example] = &[
    Example {
        topic: &BASIC,
        rows: &["00000", "01121", "02HHH", "02HHH"],
        mines: 4,
    },
    Example {
        topic: &TAKING_OFF,
        rows: &["1HHH", "1221", "0000"],
        mines: 2,
    },
    Example {
        topic: &ODDS,
        rows: &["2HHH", "HHHH", "HHH1"],
        mines: 5,
    },
    Example {
        topic: &ONE_ONE,
        rows: &["HHHHH", "HHHHH", "11111", "00000"],
        mines: 4,
    },
    Example {
        topic: &ONE_TWO,
        rows: &["HHHHHH", "HHHHHH", "H2123H", "H1001H"],
        mines: 7,
    },
    Example {
        topic: &ONE_TWO_ONE,
        rows: &["HHH", "HHH", "121", "000"],
        mines: 3,
    },
    Example {
        topic: &ONE_TWO_TWO_ONE,
        rows: &["HHHH", "HHHH", "1221", "0000"],
        mines: 3,
    },
    Example {
        topic: &CHAIN,
        rows: &["HHHH", "HHHH", "12HH", "01HH"],
        mines: 4,
    },
    Example {
        topic: &MINE_COUNT,
        rows: &["HH10", "HH21", "12H1", "0111"],
        mines: 2,
    },
];

pub fn example(topic: &Topic) -> Option<Puzzle> {
    let example = EXAMPLES.iter().find(|example| example.topic == topic)?;
    let rows = example.rows.iter().map(|&row| row.into()).collect();
    let mut puzzle = Puzzle::new(rows, example.mines);
    puzzle.guess = *topic == ODDS;
    puzzle.answers = puzzle.right_points(&mut puzzle.seen().ok()?)?;
    Some(puzzle)
}

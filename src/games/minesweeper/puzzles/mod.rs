//! Puzzles: a position in which to open a cell that is provably safe.

mod maker;
mod mistakes;
mod pace;
mod puzzle;
#[cfg(test)]
mod tests;
mod topics;

use std::sync::Arc;

use itertools::Itertools;

use self::mistakes::GAUGES;
use self::puzzle::Puzzle;
use self::puzzle::Region;
use super::coach::{self, LeastRisk, MinesweeperCoach, PuzzleTask};
use super::game::Minesweeper;
use super::marks::Marks;
use super::moves::{Click, Move};
use super::position::Minefield;
use crate::games::minesweeper::engine::Known;
use crate::games::minesweeper::grid::Point;
use crate::model::gauge::Gauge;
use crate::model::line::TimedLine;
use crate::model::message::{Message, msg};
use crate::model::pace::Pace;
use crate::model::puzzle::Topic;
use crate::model::seating::Seating;
use crate::play::Show;
use crate::play::puzzles::Rung;
use crate::play::puzzles::{Examined, Grade, Played, Posed, Puzzles, Rated};
use crate::support::random::Random;
use crate::support::stop::Stop;

impl Puzzles for Minesweeper {
    type Puzzle = Puzzle;

    const TOPICS: &[Topic] = topics::TOPICS;
    const RUSH: &[Rung] = topics::RUSH;
    const GAUGES: &[Gauge] = GAUGES;
    const CLICK_KINDS: &[&str] = pace::CLICK_KINDS;
    const LESSONS: &[Topic] = topics::LESSONS;

    fn make(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Puzzle>> {
        maker::make(topic, rating, random, stop)
    }

    fn make_for_rush(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Puzzle>> {
        let mut made = maker::make(topic, rating, random, stop)?;
        let mut seen = made.puzzle.seen().ok()?;
        let is_beside_an_answer = |&number: &Point| {
            made.puzzle
                .answers
                .iter()
                .any(|&answer| Region::reaching(number, answer).radius == 1)
        };
        let numbers = seen.numbers().map(|cell| seen.grid.point(cell));
        made.puzzle.cursor = random
            .pick(&numbers.filter(is_beside_an_answer).collect_vec())
            .copied();
        if rating < topics::FLAGGED_BELOW {
            made.puzzle.right_points(&mut seen)?;
            let mines = seen
                .grid
                .cells()
                .filter(|&cell| seen.known(cell) == Known::Mine);
            made.puzzle.flags = mines.map(|cell| seen.grid.point(cell)).collect();
            made.rating = made.rating.saturating_sub(topics::SAVED_BY_FLAGS);
        }
        Some(made)
    }

    fn example(topic: &'static Topic) -> Option<Puzzle> {
        topics::example(topic)
    }

    fn pose(puzzle: &Puzzle) -> Result<Posed<Self>, Message> {
        let field = puzzle.minefield()?;
        let choices = puzzle.region.map(|region| region.hidden_cells(&field));
        let task = PuzzleTask {
            grid: field.grid,
            mines: field.mines,
            is_guess: puzzle.guess,
            choices: choices.unwrap_or_default(),
            cursor: puzzle.cursor.and_then(|point| field.grid.cell(point)),
        };
        let goal = msg!(
            if puzzle.guess {
                "ms-goal-odds"
            } else {
                "ms-goal-safe"
            },
            mines = field.mines
        );
        Ok(Posed {
            position: field,
            seating: Seating::ALONE,
            coach: MinesweeperCoach::default(),
            task: Arc::new(task),
            goal,
        })
    }

    fn grade(puzzle: &Puzzle, _: &MinesweeperCoach, field: &Minefield, made: &Move) -> Grade {
        let opened = match field.targets(*made) {
            Err(reason) => return Grade::Refused(reason),
            Ok(_) if made.click == Click::Flag => return Grade::GoOn,
            Ok(cells) => cells.into_iter().map(|cell| field.grid.point(cell)),
        };
        let opened = opened.collect_vec();
        if !opened.iter().all(|&point| puzzle.allows(point)) {
            Grade::Refused(msg!("ms-puzzle-outside"))
        } else if opened.iter().all(|point| puzzle.answers.contains(point)) {
            Grade::Right
        } else {
            Grade::Wrong
        }
    }

    fn explain(
        puzzle: &Puzzle,
        _: &MinesweeperCoach,
        field: &Minefield,
        made: Option<Move>,
        stop: &Stop,
        show: Show<Marks>,
    ) {
        let answers = puzzle.answers.iter();
        let answers = answers.filter_map(|&point| field.grid.cell(point));
        let answers = answers.collect_vec();
        if !puzzle.guess {
            coach::answer(field, &answers, made, stop).map(show);
        } else if let Some(explanation) = LeastRisk::of(field, &answers, made, stop) {
            show(Arc::new(explanation));
        }
    }

    fn pace(game: &TimedLine<Minefield>, stop: &Stop) -> Option<Pace> {
        Some(pace::pace(game, stop))
    }

    fn examine(_: &MinesweeperCoach, played: &Played<Self>, stop: &Stop) -> Examined<Puzzle> {
        mistakes::examine(&played.game, stop)
    }
}

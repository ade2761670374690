//! Connect Four's puzzles: how they are made, posed, graded and explained.

mod at_a_glance;
mod mistakes;
mod puzzle;
#[cfg(test)]
mod tests;
mod topics;

use std::sync::Arc;

use serde_json::json;

use self::mistakes::GAUGES;
use self::puzzle::TooSlow;
use self::puzzle::{Goal, Puzzle};
use super::coach::ConnectFourCoach;
use super::engine::problem::{self, Problem, PuzzleKind};
use super::engine::{Effort, Options, Solver, horizon, tactic};
use super::marks::Marks;
use super::position::{Board, Column, Size};
use super::settings::{First, Opponent, Settings};
use super::{ConnectFour, position};
use crate::config::Table;
use crate::model::explanation::Tone;
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::position::Seat;
use crate::model::puzzle::Topic;
use crate::model::record::StoredRules;
use crate::play::puzzles::Rung;
use crate::play::puzzles::{Examined, Grade, Played, Posed, Puzzles, Rated};
use crate::play::{Coach, Game, Secrets, Show, Start};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// How far from the rating that was asked for a puzzle may be at first.
const TOLERANCE: usize = 50;
/// The tolerance grows by a point in this many games, so that a rare rating does not take long.
const GAMES_FOR_A_POINT: usize = 2;

impl Puzzles for ConnectFour {
    type Puzzle = Puzzle;

    const TOPICS: &[Topic] = topics::TOPICS;
    const RUSH: &[Rung] = topics::RUSH;
    const GAUGES: &[Gauge] = GAUGES;

    fn make(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Puzzle>> {
        let wanted = rating.clamp(*topic.ratings.start(), *topic.ratings.end());
        let rating_of =
            |found: &Problem| topics::rating(found.kind, &found.board, found.answer, found.turns);
        let is_near = |found: &Problem, games| {
            usize::from(rating_of(found).abs_diff(wanted)) <= TOLERANCE + games / GAMES_FOR_A_POINT
        };
        let found = problem::find(topics::kind_of(topic), random, stop, is_near)?;
        let mut answers = [&[found.answer], &found.also_right[..]].concat();
        answers.sort();
        Some(Rated {
            puzzle: Puzzle::new(&found.board, goal_of(&found), &answers),
            topic,
            rating: rating_of(&found),
        })
    }

    fn make_for_rush(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Puzzle>> {
        if rating < at_a_glance::RATINGS_BELOW {
            return at_a_glance::make(topic, random, stop);
        }
        let mut made = Self::make(topic, rating, random, stop)?;
        // No other column wins at all, so the first move is the whole answer.
        if made.puzzle.goal == Goal::PlayOut {
            made.puzzle.goal = Goal::Win;
        }
        Some(made)
    }

    fn pose(puzzle: &Puzzle) -> Result<Posed<Self>, Message> {
        let board = puzzle.board()?;
        let mut settings = settings_of(board.size())?;
        settings.opponent = Opponent::Perfect;
        settings.first = match board.to_move() {
            Seat::First => First::You,
            Seat::Second => First::Opponent,
        };
        let setup = Self::set_up(&settings, Start::seeded(0));
        let seating = Self::terms(&settings, &setup).seating;
        Ok(Posed {
            seating,
            coach: Self::coach(&Self::variant(&settings, &setup), seating, Secrets::Open),
            task: Arc::new(Tone::Request.says(puzzle.task(board.to_move()))),
            goal: puzzle.short_task(board.to_move()),
            position: board,
        })
    }

    fn grade(puzzle: &Puzzle, _: &ConnectFourCoach, board: &Board, &column: &Column) -> Grade {
        let child = match board.with(column) {
            Ok(child) => child,
            Err(bad) => return Grade::Refused(position::explain(bad)),
        };
        match puzzle.goal {
            Goal::PlayOut if !wins_within(board, column, puzzle.turns_left(board)) => Grade::Wrong,
            // It ends on the move that leaves no defence, which is the one worth explaining.
            Goal::PlayOut if child.is_over() || tactic::doom(&child).is_some() => Grade::Right,
            Goal::PlayOut => Grade::GoOn,
            _ if puzzle.is_answer(column) => Grade::Right,
            _ => Grade::Wrong,
        }
    }

    fn explain(
        puzzle: &Puzzle,
        coach: &ConnectFourCoach,
        board: &Board,
        made: Option<Column>,
        stop: &Stop,
        show: Show<Marks>,
    ) {
        let Some(column) = made else {
            return coach.advise(board.clone(), None, stop, show);
        };
        let is_too_slow = puzzle.goal == Goal::PlayOut
            && !wins_within(board, column, puzzle.turns_left(board))
            && wins_at_all(board, column, stop);
        if is_too_slow {
            let show: Show<Marks> = &mut |remark| show(Arc::new(TooSlow { remark }));
            coach.explain(board.clone(), column, stop, show);
        } else {
            coach.explain(board.clone(), column, stop, show);
        }
    }

    fn examine(_: &ConnectFourCoach, game: &Played<Self>, stop: &Stop) -> Examined<Puzzle> {
        mistakes::examine(game, stop)
    }
}

fn goal_of(problem: &Problem) -> Goal {
    match problem.kind {
        PuzzleKind::Forcing | PuzzleKind::Zugzwang => Goal::PlayOut,
        _ if problem.is_won => Goal::Win,
        _ => Goal::Hold,
    }
}

fn settings_of(size: Size) -> Result<Settings, Message> {
    let rules = StoredRules::from_iter([
        ("width".into(), json!(size.width())),
        ("height".into(), json!(size.height())),
    ]);
    Ok(Table::new(Settings::default()).with_stored(&rules)?.get())
}

/// Whether a column wins within so many turns. The search is shallow enough for the UI thread.
fn wins_within(board: &Board, column: Column, turns: i32) -> bool {
    let solver = Solver::new(board.size(), Options::SMALL);
    let stop = Stop::never();
    let effort = &mut Effort::for_a_reply(board.size(), &stop);
    horizon::wins_within(board, column, turns, &solver, effort) == Some(true)
}

fn wins_at_all(board: &Board, column: Column, stop: &Stop) -> bool {
    let solver = Solver::new(board.size(), Options::BACKGROUND);
    let effort = &mut Effort::for_a_reply(board.size(), stop);
    let outcome = |child| solver.outcome(&child, effort).ok();
    board.with(column).ok().and_then(outcome) == Some(-1)
}

//! Puzzles against brute force, their grading, and the mistakes of small games.

use std::collections::BTreeSet;

use super::puzzle::Region;
use super::topics::{ODDS, TOPICS};
use super::*;
use crate::games::GAMES;
use crate::games::minesweeper::grid::{Cell, Point};
use crate::games::minesweeper::marks::Mark;
use crate::games::minesweeper::position::Cover;
use crate::model::explanation::Explained;
use crate::model::line::{Line, TimedLine};
use crate::model::position::Position;
use crate::testing::say;
use crate::ui::text::{Catalogue, Language};

/// A click at 0,3 opens all but the top row, and shows 1 2 1 under it.
const ONE_TWO_ONE: &[&str] = &["*.*", "...", "...", "..."];
/// A click at 0,3 opens all but the top row, which has a 1-1 at its left and a 1-2-1 at its right.
const WALL: &[&str] = &[
    "*..*..*..*.*",
    "............",
    "............",
    "............",
];

/// Tries every way to fill the hidden cells beside the numbers.
struct BruteForce<'a> {
    field: &'a Minefield,
    frontier: Vec<Cell>,
    inland: Vec<Cell>,
    possible_mines: BTreeSet<Cell>,
}

impl<'a> BruteForce<'a> {
    fn safe_points(field: &'a Minefield) -> Vec<Point> {
        let grid = field.grid;
        let is_open = |cell| field.cover[cell] == Cover::Open;
        let hidden = || grid.cells().filter(|&cell| !is_open(cell));
        let (frontier, inland) = hidden().partition(|&cell| grid.neighbours(cell).any(is_open));
        let mut search = Self {
            field,
            frontier,
            inland,
            possible_mines: BTreeSet::new(),
        };
        search.fill(0, &[]);
        let safe = hidden().filter(|cell| !search.possible_mines.contains(cell));
        safe.map(|cell| grid.point(cell)).collect()
    }

    fn fill(&mut self, index: usize, mines: &[Cell]) {
        let Self { field, .. } = *self;
        let Some(&cell) = self.frontier.get(index) else {
            let left = field.mines.checked_sub(mines.len());
            if let Some(left) = left.filter(|&left| left <= self.inland.len()) {
                self.possible_mines.extend(mines);
                if left > 0 {
                    self.possible_mines.extend(&self.inland);
                }
            }
            return;
        };
        for mines in [mines.to_vec(), [mines, &[cell]].concat()] {
            let can_be_met = |number| {
                let touches = |&&cell: &&Cell| field.grid.touches(cell, number);
                let laid = mines.iter().filter(touches).count();
                let room = self.frontier[index + 1..].iter().filter(touches).count();
                (laid..=laid + room).contains(&field.layout.number(number).into())
            };
            let around = field.grid.neighbours(cell);
            let mut numbers = around.filter(|&near| field.cover[near] == Cover::Open);
            if numbers.all(can_be_met) {
                self.fill(index + 1, &mines);
            }
        }
    }
}

fn made(topic: &'static Topic, rating: u16, seed: u64) -> Rated<Puzzle> {
    Minesweeper::make(topic, rating, &mut Random::new(seed), &Stop::never()).unwrap()
}

fn explained(puzzle: &Puzzle, field: &Minefield, made: Option<Move>) -> Explained<Marks> {
    let coach = MinesweeperCoach::default();
    let mut shown = None;
    let show = &mut |explanation| shown = Some(explanation);
    Minesweeper::explain(puzzle, &coach, field, made, &Stop::never(), show);
    shown.unwrap()
}

fn words(explanation: &Explained<Marks>) -> String {
    Catalogue::new(Language::English, &GAMES.texts()).say(explanation.sentence().message)
}

fn solution_pattern(puzzle: &Puzzle) -> &'static str {
    let solution = explained(puzzle, &puzzle.minefield().unwrap(), None);
    let progress = solution.marks().progress.unwrap();
    progress.patterns[progress.current].name()
}

/// The grade of the last move, after the others have been played.
fn grade(puzzle: &Puzzle, moves: &str) -> Grade {
    let mut moves = parsed(moves);
    let last = moves.pop().unwrap();
    let start = puzzle.minefield().unwrap();
    let field = Line::new(start, moves).end();
    Minesweeper::grade(puzzle, &MinesweeperCoach::default(), &field, &last)
}

fn parsed(moves: &str) -> Vec<Move> {
    moves.split(' ').map(|made| made.parse().unwrap()).collect()
}

fn examined(rows: &[&str], moves: &str, pause_ms: u64) -> Examined<Puzzle> {
    let moves = parsed(moves);
    let start = Minefield::of_rows(rows);
    let game = TimedLine {
        pauses_ms: vec![pause_ms; moves.len()],
        line: Line::new(start, moves),
    };
    mistakes::examine(&game, &Stop::never())
}

fn first_mistake(rows: &[&str], moves: &str) -> Puzzle {
    examined(rows, moves, 5000).mistakes.remove(0).puzzle
}

fn patterns() -> impl Iterator<Item = &'static Topic> + Clone {
    TOPICS.iter().filter(|topic| **topic != ODDS)
}

#[test]
fn an_odds_puzzle_has_no_safe_cell_and_only_the_least_risk_is_right() {
    let example = Minesweeper::example(&ODDS).unwrap();
    assert_eq!(example.answers.len(), 3, "the cells round the 1");
    let made = (0..4).map(|seed| made(&ODDS, 1200, seed).puzzle);
    for puzzle in made.chain([example]) {
        let field = puzzle.minefield().unwrap();
        assert_eq!(BruteForce::safe_points(&field), [], "{puzzle}");
        let cells = field.grid.cells();
        let hidden = cells.filter(|&cell| field.cover[cell] == Cover::Hidden);
        for made in hidden.map(|cell| Move::open(field.grid.point(cell))) {
            let is_right = matches!(grade(&puzzle, &made.to_string()), Grade::Right);
            assert_eq!(is_right, puzzle.answers.contains(&made.at));
            assert!(words(&explained(&puzzle, &field, Some(made))).contains('%'));
        }
    }
}

#[test]
fn a_puzzle_needs_its_topic_and_has_every_safe_cell_as_an_answer() {
    for (topic, seed) in patterns().cartesian_product(0..4) {
        let puzzle = made(topic, topic.ratings.start() + 100, seed).puzzle;
        let field = puzzle.minefield().unwrap();
        assert_eq!(puzzle.answers, BruteForce::safe_points(&field), "{puzzle}");
        assert!(2 * puzzle.answers.len() <= puzzle.rows.concat().matches('H').count());
        assert_eq!(solution_pattern(&puzzle), topic.name, "{puzzle}");
    }
}

#[test]
fn each_example_shows_its_topic() {
    for topic in patterns() {
        let puzzle = Minesweeper::example(topic).unwrap();
        assert_eq!(solution_pattern(&puzzle), topic.name);
    }
}

#[test]
fn a_puzzle_follows_its_seed_and_the_rating_asked_for() {
    let topic = &TOPICS[1];
    assert_eq!(made(topic, 900, 7).puzzle, made(topic, 900, 7).puzzle);
    for wanted in [800, 1000, 1200] {
        assert!(made(topic, wanted, 7).rating.abs_diff(wanted) <= 100);
    }
    let stop = Stop::never();
    stop.raise();
    assert!(Minesweeper::make(topic, 900, &mut Random::new(7), &stop).is_none());
}

#[test]
fn only_an_answer_is_right_and_every_explanation_marks_one() {
    for topic in patterns() {
        let puzzle = Minesweeper::example(topic).unwrap();
        let field = puzzle.minefield().unwrap();
        let cells = field.grid.cells();
        for cell in cells.filter(|&cell| field.cover[cell] == Cover::Hidden) {
            let made = Move::open(field.grid.point(cell));
            let is_right = matches!(grade(&puzzle, &made.to_string()), Grade::Right);
            assert_eq!(is_right, puzzle.answers.contains(&made.at));
            let marks = explained(&puzzle, &field, Some(made)).marks();
            let is_marked_safe = |&at: &Point| marks.at(field.grid.nearest(at)) == Some(Mark::Safe);
            assert!(puzzle.answers.iter().any(is_marked_safe), "{puzzle} {made}");
            assert_eq!(is_marked_safe(&made.at), is_right, "{puzzle} {made}");
        }
    }
}

#[test]
fn flags_go_on_and_a_chord_is_graded_by_what_it_would_open() {
    let puzzle = first_mistake(ONE_TWO_ONE, "o0,3 o0,0");
    assert!(matches!(grade(&puzzle, "f0,0"), Grade::GoOn));
    assert!(matches!(grade(&puzzle, "c0,1"), Grade::Refused(_)));
    assert!(matches!(grade(&puzzle, "f0,0 c0,1"), Grade::Right));
    assert!(matches!(grade(&puzzle, "f1,0 c0,1"), Grade::Wrong));

    let mut field = puzzle.minefield().unwrap();
    field.play(&parsed("f1,0")[0]).unwrap();
    let said = words(&explained(&puzzle, &field, parsed("c0,1").pop()));
    assert!(said.contains("trusted the wrong flag (1,0)"), "{said}");
}

#[test]
fn a_mistake_is_posed_round_the_cell_that_was_opened() {
    let puzzle = first_mistake(WALL, "o0,3 o11,0");
    assert!(
        puzzle
            .region
            .is_some_and(|region| region.centre == Point { x: 11, y: 0 })
    );
    assert!(matches!(grade(&puzzle, "o10,0"), Grade::Right));
    assert!(matches!(grade(&puzzle, "o2,0"), Grade::Refused(_)));
    let posed = Minesweeper::pose(&puzzle).unwrap();
    let mark_at = |x| posed.task.marks().at(posed.position.grid.clamp(x, 0));
    assert_eq!([mark_at(10), mark_at(2)], [Some(Mark::Choice), None]);
}

#[test]
fn a_mistake_keeps_only_the_flags_that_were_proved() {
    let puzzle = first_mistake(ONE_TWO_ONE, "o0,3 f2,0 f1,0 o0,0");
    assert_eq!(puzzle.flags, [Point { x: 2, y: 0 }]);
    assert_eq!(puzzle.minefield().unwrap().mines_left(), 1);
}

#[test]
fn a_slip_is_counted_but_not_drilled() {
    let board = ["....", "....", "..*.", "...*"];
    let slip = examined(&board, "o0,0 o2,2", 300);
    assert_eq!((slip.missed[0].name, slip.mistakes.len()), ("basic", 0));
    assert_eq!(examined(&board, "o0,0 o2,2", 3000).mistakes.len(), 1);
    assert_eq!(examined(ONE_TWO_ONE, "o0,3 o0,0", 300).mistakes.len(), 1);
}

#[test]
fn a_wrong_flag_is_no_slip_however_quickly_it_is_trusted() {
    let board = ["....", "....", "..*.", "...*"];
    for moves in ["o0,0 f3,2 c2,1", "o0,0 f3,2 o2,2"] {
        assert_eq!(examined(&board, moves, 300).mistakes.len(), 1, "{moves}");
    }
}

#[test]
fn a_chord_in_a_puzzle_has_the_risk_of_all_its_cells() {
    let puzzle = first_mistake(&["....*", "*....", "...*.", ".*..."], "o0,0 o1,0 o4,3");
    let mut field = puzzle.minefield().unwrap();
    field.play(&parsed("f2,0")[0]).unwrap();
    let said = words(&explained(&puzzle, &field, parsed("c1,0").pop()));
    assert!(said.contains("It had to hit a mine"), "{said}");
}

#[test]
fn a_lucky_guess_is_a_mistake_and_a_proved_cell_is_none() {
    let board = ["*...*", ".*..*", ".....", "....."];
    let lucky = examined(&board, "o0,3 o1,0", 3000);
    assert_eq!(lucky.figures[mistakes::NEEDLESS_GUESSES], 1);
    assert_eq!(lucky.mistakes.len(), 1);
    let clean = examined(ONE_TWO_ONE, "o0,3 o1,0", 3000);
    assert!(clean.missed.is_empty());
    assert_eq!(clean.figures["bbbv"], 2);
}

#[test]
fn a_damaged_puzzle_is_refused_with_the_cause() {
    let refusal = |damage: fn(&mut Puzzle)| {
        let mut puzzle = first_mistake(ONE_TWO_ONE, "o0,3 o0,0");
        damage(&mut puzzle);
        say(puzzle.minefield().err().unwrap())
    };
    const FAR: Point = Point { x: 99, y: 99 };
    const ELSEWHERE: Region = Region {
        centre: FAR,
        radius: 1,
    };
    assert!(refusal(|puzzle| puzzle.rows.clear()).contains("width"));
    assert!(refusal(|puzzle| puzzle.rows[1].push('1')).contains("row 2"));
    assert!(refusal(|puzzle| puzzle.mines = 1).contains("no layout"));
    assert!(refusal(|puzzle| puzzle.answers[0].x = 0).contains("answers"));
    assert!(refusal(|puzzle| puzzle.region = Some(ELSEWHERE)).contains("answers"));
    assert!(refusal(|puzzle| puzzle.flags.push(FAR)).contains("99,99"));
    assert!(refusal(|puzzle| puzzle.rows[0] = "FHH".into()).contains("only digits"));
}

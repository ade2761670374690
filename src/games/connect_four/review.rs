//! Puts the coach's judgement of each move into verdicts and sentences.

use super::board::Side;
use super::engine::coach::{self, Judged, Prospect};
use super::engine::{Options, Solver, is_solvable};
use super::rules::Match;
use super::settings::Opponent;
use crate::games::review::{Remark, Verdict};
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;

pub fn review(game: &Match, stop: &Stop, remark: &mut dyn FnMut(Remark)) {
    let solver = Solver::new(game.board.size(), Options::default());
    coach::judge_backwards(&game.board, &solver, stop)
        .for_each(|judged| remark(remark_on(&judged)));
}

pub fn review_in_order(game: &Match, stop: &Stop, remark: &mut dyn FnMut(Remark)) {
    let solver = Solver::new(game.board.size(), Options::default());
    if is_solvable(game.board.size()) {
        coach::judge_forwards(&game.board, &solver, stop)
            .for_each(|judged| remark(remark_on(&judged)));
    } else {
        // Only working back from the end shows how much of the game can be solved.
        let all: Vec<_> = coach::judge_backwards(&game.board, &solver, stop).collect();
        all.iter()
            .rev()
            .for_each(|judged| remark(remark_on(judged)));
    }
}

/// The last move that changed the outcome is the one that decided the game.
pub fn moral(game: &Match, stop: &Stop) -> Option<Message> {
    let solver = Solver::new(game.board.size(), Options::default());
    for judged in coach::judge_backwards(&game.board, &solver, stop) {
        let (played, (better, best)) = judged.played.zip(judged.best)?;
        if played.sign() != best.sign() {
            let computer = game.opponent != Opponent::Human && judged.board.to_move() != game.you;
            return Some(msg!(
                if played.sign() < 0 {
                    "c4-moral-lost"
                } else {
                    "c4-moral-slipped"
                },
                number = judged.board.moves().len() + 1,
                computer = usize::from(computer),
                column = better.number(),
                sign = best.sign(),
            ));
        }
    }
    Some(if game.board.winner().is_some() {
        msg!("c4-moral-forced")
    } else {
        msg!("c4-moral-level")
    })
}

/// "wins in 3", to follow the name of a column.
pub fn phrase(prospect: Prospect) -> Message {
    match prospect {
        Prospect::Win(turns) => msg!("c4-wins", turns = turns),
        Prospect::Draw => msg!("c4-draws"),
        Prospect::Loss(turns) => msg!("c4-loses", turns = turns),
    }
}

fn remark_on(
    Judged {
        board,
        column,
        played,
        best,
    }: &Judged,
) -> Remark {
    let (index, column) = (board.moves().len(), column.number());
    let says = |score| phrase(Prospect::of(score, board));
    let (verdict, note, better) = match played.zip(*best) {
        None => (
            Verdict::Unknown,
            msg!("c4-review-unknown", column = column),
            None,
        ),
        Some((played, (_, best))) if played == best => (
            Verdict::Best,
            msg!("c4-review-best", column = column, result = says(best)),
            None,
        ),
        Some((played, (better, best))) => {
            let verdict = if played.sign() == best.sign() {
                Verdict::Good
            } else {
                Verdict::Blunder
            };
            let note = msg!(
                "c4-review-worse",
                column = column,
                result = says(played),
                better = better.number(),
                best = says(best)
            );
            (verdict, note, Some(better.to_string()))
        }
    };
    // Any win stands clear of the axis, and a near one reaches the top.
    let lead = played.map(|score| {
        let first_players = if board.to_move() == Side::First {
            score.sign()
        } else {
            -score.sign()
        };
        first_players as f32 * (0.2 + 0.8 / (score.turns(board).max(1) as f32).sqrt())
    });
    Remark {
        index,
        number: index as u32 + 1,
        verdict,
        note,
        better,
        lead,
    }
}

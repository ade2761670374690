//! Finds the records that a player held, and that another player holds now.

use itertools::Itertools;
use jiff::Timestamp;

use super::{HighScore, HighScores, Player, RunScore, RushScores};
use crate::model::record::Id;

/// The score that has taken a record.
pub enum Taken<'a> {
    Game(&'a HighScore),
    Run(&'a RunScore),
}

/// A score in a table, of whichever kind.
struct Place<'a> {
    player: &'a Player,
    id: &'a Id,
    finished: Timestamp,
    score: Taken<'a>,
}

/// Each such record, with the id of the player's own game or run that held it. A daily has no record.
pub fn taken_records<'a>(
    player: &Player,
    games: &'a HighScores,
    runs: &'a RushScores,
) -> Vec<(&'a Id, Taken<'a>)> {
    let of_game = |score: &'a HighScore| Place {
        player: &score.player,
        id: &score.game.id,
        finished: score.game.finished,
        score: Taken::Game(score),
    };
    let of_run = |score: &'a RunScore| Place {
        player: &score.player,
        id: &score.run.id,
        finished: score.run.finished,
        score: Taken::Run(score),
    };
    let of_games = games
        .tables_of_levels()
        .map(|table| table.iter().map(of_game).collect());
    let by_game = runs.all().iter().into_group_map_by(|score| &score.run.game);
    let of_runs = by_game
        .into_iter()
        .sorted_by_key(|(game, _)| *game)
        .map(|(_, table)| table.into_iter().map(of_run).collect());
    of_games
        .chain(of_runs)
        .filter_map(|table| taken_from(player, table))
        .collect()
}

/// The player's best was the record once if all that are better came after it.
fn taken_from<'a>(player: &Player, table: Vec<Place<'a>>) -> Option<(&'a Id, Taken<'a>)> {
    let rank = table.iter().position(|place| place.player == player)?;
    let (own_id, own_time) = (table[rank].id, table[rank].finished);
    let was_the_record = rank > 0
        && table[..rank]
            .iter()
            .all(|better| better.finished > own_time);
    was_the_record.then_some((own_id, table.into_iter().next()?.score))
}

//! The commands that list finished games: `history` and `scores`.

use std::io::{self, Write};

use clap::ArgMatches;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::message::msg;
use crate::model::name::Name;

use crate::model::people::Person;
use crate::model::record::{Figures, Id, Outcome, RankBy, Summary};
use crate::store::{HighScore, HighScores, Player, Players, Store};
use crate::support::zone;
use crate::ui::canvas::width;
use crate::ui::format::{self, pad};
use crate::ui::text::Catalogue;

const OUTCOME_WIDTH: usize = 9;
const MOVES_WIDTH: usize = 10;

/// A line of JSON. Scripts rely on these names, whatever the stored format is.
#[derive(Serialize)]
struct ListedGame<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    id: &'a Id,
    game: &'a str,
    variant: &'a str,
    outcome: Outcome,
    ms: u64,
    moves: u32,
    ranked: bool,
    finished: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenger: Option<Name>,
    #[serde(flatten)]
    figures: &'a Figures,
}

impl<'a> ListedGame<'a> {
    fn new(summary: &'a Summary) -> Self {
        Self {
            rank: None,
            player: None,
            id: &summary.id,
            game: &summary.game,
            variant: &summary.variant,
            outcome: summary.outcome,
            ms: summary.ms,
            moves: summary.moves,
            ranked: summary.ranked,
            finished: summary.finished,
            daily: summary.daily,
            winner: summary.winner.map(Person::plain_name),
            source: summary.source.as_deref(),
            opponent: summary.opponent,
            challenger: summary.challenger,
            figures: &summary.figures,
        }
    }
}

pub fn history(
    store: &mut Store,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let games = store.history();
    if games.is_empty() && !matches.get_flag("json") {
        console.say(msg!("history-empty"))?;
    }
    print_games(&games, matches, console)
}

/// Prints games as the history has them.
pub fn print_games(
    games: &[Summary],
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    if matches.get_flag("json") {
        for game in games {
            console.json(&ListedGame::new(game))?;
        }
        return Ok(());
    }

    let widest_title = games
        .iter()
        .unique_by(|game| (&game.game, &game.variant))
        .map(|game| width(&title(game, console.text)))
        .max()
        .unwrap_or(0);
    for game in games {
        print_history_line(game, widest_title.into(), console)?;
    }
    Ok(())
}

fn print_history_line(game: &Summary, title_width: usize, console: &mut Console) -> io::Result<()> {
    let text = console.text;
    let date = format::date(game.finished);
    let title = pad(&title(game, text), title_width);
    let outcome = pad(&text.say(game.outcome_label()), OUTCOME_WIDTH);
    let time = format::time(game.ms);
    write!(console.out, "{}  {date}  {title}  ", game.id)?;
    write!(console.out, "{outcome} {time:>9} {:>4}", game.moves)?;
    if GAMES.is_called_practice(game) {
        write!(console.out, "  {}", text.say("practice"))?;
    }
    writeln!(console.out)
}

/// `store` is that of the `current` player.
pub fn scores(
    store: &mut Store,
    players: &Players,
    current: &Player,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut scores = HighScores::default();
    scores.add(current, &store.scoreboard());
    for other in players.all().iter().filter(|&player| player != current) {
        scores.add(other, &players.store(other).scoreboard());
    }
    let names = players
        .all()
        .iter()
        .map(|player| width(&console.text.say(player.label())));
    let name_width = names.max().unwrap_or(0).into();
    let today = zone::local_date(Timestamp::now());
    let wants_json = matches.get_flag("json");
    if !wants_json && scores.tables(today).next().is_none() {
        console.say(msg!("scores-none"))?;
    }
    for (rank, score) in scores.tables(today).flat_map(|table| (1..).zip(table)) {
        if wants_json {
            console.json(&ListedGame {
                rank: Some(rank),
                player: Some(score.player.plain_name()),
                ..ListedGame::new(&score.game)
            })?;
        } else {
            print_score(rank, score, name_width, console)?;
        }
    }
    Ok(())
}

/// The best game of a table comes under the table's title.
fn print_score(
    rank: usize,
    HighScore { player, game }: &HighScore,
    name_width: usize,
    console: &mut Console,
) -> io::Result<()> {
    let text = console.text;
    if rank == 1 {
        writeln!(console.out, "{}", title(game, text))?;
    }
    let name = pad(&text.say(player.label()), name_width);
    let mut figures = pad(&format::score(text, game), MOVES_WIDTH);
    if game.rank_by == RankBy::Moves {
        figures += &pad(&format::duration(text, game.ms), MOVES_WIDTH);
    }
    let date = format::date(game.finished);
    writeln!(
        console.out,
        "{rank:>4}. {name}  {figures}  {date}  {}",
        game.id
    )
}

/// The names of the game and its variant.
fn title(game: &Summary, text: &Catalogue) -> String {
    let name = text.say(GAMES.title(&game.game));
    let variant = text.say(GAMES.variant_label(&game.game, &game.variant));
    format!("{name}: {variant}")
}

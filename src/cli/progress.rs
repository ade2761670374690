//! The `progress` command.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::ArgMatches;
use jiff::Timestamp;
use serde::Serialize;

use super::puzzles::work_off;
use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::message::msg;
use crate::play::AnyGame;
use crate::play::puzzles::{AnyPuzzles, Career};
use crate::store::{Statistics, Store};
use crate::training::{Course, Ledger, PuzzleSource, TopicRecord, topic_records, weakest};
use crate::ui::format::pad;

/// A longer backlog could take minutes, and is left to `puzzles --mistakes` and the screens.
const MOST_GAMES_TO_EXAMINE: usize = 20;
const NAME_WIDTH: usize = 30;

/// A line of JSON. Scripts rely on these names, and on those of its parts.
#[derive(Serialize)]
struct GameProgress<'a> {
    game: &'static str,
    rating: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<u16>,
    due: usize,
    unexamined: usize,
    weakest: Option<&'static str>,
    topics: BTreeMap<&'static str, TopicProgress>,
    variants: BTreeMap<&'a str, VariantProgress>,
}

#[derive(Serialize)]
struct TopicProgress {
    tried: usize,
    solved: usize,
    missed: usize,
    ms: Option<u64>,
    game_ms: Option<u64>,
}

#[derive(Serialize)]
struct VariantProgress {
    played: u64,
    won: u64,
    practice: u64,
    streak: u64,
    longest_streak: u64,
    average_ms: Option<u64>,
    average_moves: Option<f64>,
}

impl TopicProgress {
    fn of(record: &TopicRecord) -> Self {
        Self {
            tried: record.tried,
            solved: record.solved,
            missed: record.missed,
            ms: record.median_ms,
            game_ms: record.game_ms,
        }
    }
}

impl VariantProgress {
    fn of(statistics: &Statistics) -> Self {
        Self {
            played: statistics.played,
            won: statistics.won,
            practice: statistics.practice,
            streak: statistics.streak,
            longest_streak: statistics.longest_streak,
            average_ms: statistics.average().map(|average| average.ms),
            average_moves: statistics.average().map(|average| average.moves),
        }
    }
}

pub fn run(store: &mut Store, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let mut ledger = Ledger::default();
    ledger.read(store);
    let Career {
        statistics,
        backlog,
        ..
    } = Career::read(GAMES, store, &ledger);
    let mut unexamined = backlog.games.clone();
    if unexamined.len() <= MOST_GAMES_TO_EXAMINE {
        work_off(backlog, store, &mut ledger);
        unexamined.retain(|(_, id)| ledger.awaits_search(id));
    }

    for game in GAMES.iter() {
        let Some(puzzles) = game.puzzles() else {
            continue;
        };
        let name = game.name();
        let topics = topic_records(&ledger, name, puzzles.topics());
        let variants = statistics.iter().filter(|variant| variant.game == name);
        let mistakes = Course::of(name, PuzzleSource::DueMistakes);
        let progress = GameProgress {
            game: name,
            rating: ledger.rating(name),
            strength: has_adaptive_level(game).then(|| store.known_scores().strength(name)),
            due: GAMES
                .due_mistakes(&mistakes, &ledger, Timestamp::now())
                .len(),
            unexamined: unexamined.iter().filter(|game| game.0 == name).count(),
            weakest: weakest(&topics).map(|record| record.topic.name),
            topics: topics
                .iter()
                .map(|it| (it.topic.name, TopicProgress::of(it)))
                .collect(),
            variants: variants
                .map(|it| (&*it.variant, VariantProgress::of(it)))
                .collect(),
        };
        if matches.get_flag("json") {
            console.json(&progress)?;
        } else {
            print(&progress, puzzles, console)?;
        }
    }
    Ok(())
}

fn has_adaptive_level(game: &dyn AnyGame) -> bool {
    let levels = game.levels(&game.default_settings());
    levels.iter().any(|level| game.is_adaptive(&level.settings))
}

fn print(
    progress: &GameProgress,
    puzzles: &dyn AnyPuzzles,
    console: &mut Console,
) -> io::Result<()> {
    let text = console.text;
    let mut headline = vec![
        GAMES.title(progress.game),
        msg!("progress-rating", rating = progress.rating),
    ];
    headline.extend(
        progress
            .strength
            .map(|it| msg!("progress-strength", rating = it)),
    );
    headline.push(msg!("progress-due", count = progress.due));
    let headline: Vec<_> = headline.into_iter().map(|part| text.say(part)).collect();
    writeln!(console.out, "{}", headline.join("   "))?;

    let mut row = |name, figures| {
        let name = pad(&text.say(name), NAME_WIDTH);
        writeln!(console.out, "  {name} {}", text.say(figures))
    };
    for (variant, it) in &progress.variants {
        let figures = msg!(
            "progress-variant",
            played = it.played,
            won = it.won,
            practice = it.practice
        );
        row(GAMES.variant_label(progress.game, variant), figures)?;
    }
    for topic in puzzles.topics() {
        let it = &progress.topics[topic.name];
        let figures = msg!(
            "progress-topic",
            solved = it.solved,
            tried = it.tried,
            missed = it.missed
        );
        row(topic.label(progress.game), figures)?;
    }
    if progress.unexamined > 0 {
        let games = progress.unexamined;
        console.say(msg!(
            "progress-unexamined",
            games = games,
            game = progress.game
        ))?;
    }
    writeln!(console.out)
}

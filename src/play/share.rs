//! The few lines that share a game, a run or a day in a chat. They name nobody.

use itertools::Itertools;
use jiff::civil::Date;

use super::GameList;
use crate::model::challenge::{Challenge, Challenger, Verdict};
use crate::model::daily::DailyState;
use crate::model::medal::{Medal, MedalStanding};
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::record::{Assistance, Outcome, RankBy, Record, Summary};
use crate::model::run::Run;
use crate::model::square::Square;
use crate::store::Scoreboard;
use crate::ui::canvas::to_ascii;
use crate::ui::text::Catalogue;
use crate::ui::{daily_marks, format, medals};

const SQUARES_IN_A_ROW: usize = 10;
const MOST_ROWS: usize = 8;

/// All that the texts depend on, besides what is shared.
pub struct Sharer<'a> {
    pub game_list: GameList,
    pub text: &'a Catalogue,
    pub is_ascii: bool,
    /// The name that goes into a challenge.
    pub name: Option<Name>,
    /// The sender's own.
    pub scores: &'a Scoreboard,
}

impl Sharer<'_> {
    pub fn game(&self, record: &Record) -> Result<String, Message> {
        let game = self.game_list.named(&record.game)?;
        let summary = record.summary().ok_or(msg!("share-unfinished"))?;
        let shared = game.share(record.clone())?;
        let title = self.game_list.title(&record.game);
        let heading = match record.daily {
            Some(date) => msg!("share-daily", game = title, date = date.to_string()),
            None => msg!(
                "share-game",
                game = title,
                variant = game.variant_label(&record.variant)
            ),
        };
        let helped = record.help.iter().any(|&help| {
            help != Assistance::Given || (record.challenger.is_none() && record.daily.is_none())
        });
        let mut outcome = vec![self.outcome(&summary)];
        outcome.extend(helped.then(|| msg!("share-helped")));
        outcome.extend(self.feat(&summary));
        let mut lines = vec![self.text.say(heading), self.list(outcome)];
        lines.extend(
            record
                .challenger
                .as_ref()
                .map(|challenger| self.text.say(self.answer(challenger, &summary))),
        );
        lines.extend(shared.picture.iter().map(|row| self.squares(row)));
        let is_ordinary =
            record.daily.is_none() && record.remote.is_none() && record.source.is_none();
        if let Some(puzzle) = shared.puzzle
            && is_ordinary
        {
            let challenger = Challenger {
                name: self.name,
                won: summary.outcome == Outcome::Won,
                ms: summary.ms.try_into().unwrap_or(u32::MAX),
                moves: summary.moves,
                helped,
                pace: shared.pace,
            };
            lines.extend(
                Challenge { puzzle, challenger }
                    .code()
                    .map(|code| format!("puzzlebox challenge {code}")),
            );
        }
        Ok(self.finish(&lines))
    }

    pub fn run(&self, run: &Run) -> String {
        let heading = msg!(
            "share-game",
            game = msg!("title-rush"),
            variant = self.game_list.rush_label(&run.game)
        );
        let mut outcome = vec![msg!(
            "rush-score",
            solved = run.solved(),
            missed = run.missed()
        )];
        outcome.extend(match MedalStanding::at_rush(run.solved()).medal {
            _ if !run.ranked => Some(msg!("practice")),
            medal => medal.map(medal_words),
        });
        let squares = run
            .answers
            .iter()
            .map(|&is_right| if is_right { Square::Green } else { Square::Red })
            .collect_vec();
        let mut lines = vec![self.text.say(heading), self.list(outcome)];
        lines.extend(
            squares
                .chunks(SQUARES_IN_A_ROW)
                .take(MOST_ROWS)
                .map(|row| self.squares(row)),
        );
        self.finish(&lines)
    }

    pub fn day(&self, date: Date) -> String {
        let (mut lines, mut won) = (Vec::new(), 0);
        for game in self.game_list.dailies().map(|game| game.name()) {
            let state = self.scores.dailies(game).state(date, false);
            let outcome = match self.scores.daily_win(game, date) {
                Some(win) => [self.outcome(win)]
                    .into_iter()
                    .chain(self.feat(win))
                    .collect(),
                None => vec![daily_marks::label(state)],
            };
            let square = match state {
                DailyState::Won => Square::Green,
                DailyState::Lost => Square::Red,
                DailyState::Practice | DailyState::Late => Square::Yellow,
                DailyState::Open | DailyState::Playing => Square::Black,
            };
            won += usize::from(state == DailyState::Won);
            lines.push(format!(
                "{} {}: {}",
                square.symbol(self.is_ascii),
                self.text.say(self.game_list.title(game)),
                self.list(outcome)
            ));
        }
        lines.insert(
            0,
            self.text.say(msg!(
                "share-day",
                date = date.to_string(),
                won = won,
                count = lines.len()
            )),
        );
        self.finish(&lines)
    }

    /// How a game ended, with the figure that ranks it.
    fn outcome(&self, game: &Summary) -> Message {
        let id = match game.outcome {
            Outcome::Draw => "share-drawn",
            Outcome::Abandoned if game.winner.is_none() => "share-given-up",
            _ if game.winner.is_some() => "share-decided",
            Outcome::Won => "share-won",
            Outcome::Lost | Outcome::Abandoned => "share-lost",
        };
        msg!(id, score = format::score(self.text, game))
    }

    /// The streak that a daily is part of, or the sender's medal at the level of another ranked win.
    fn feat(&self, game: &Summary) -> Option<Message> {
        let Some(date) = game.daily else {
            let listed = game.score().and(self.game_list.named(&game.game).ok())?;
            return listed
                .medal_standing(&game.variant, self.scores)?
                .medal
                .map(medal_words);
        };
        if game.is_practice() {
            return (!game.helped).then(|| msg!("practice"));
        }
        let days = self.scores.dailies(&game.game).streak(date).days;
        (game.outcome == Outcome::Won && days > 1).then(|| msg!("result-streak", streak = days))
    }

    /// Tells a challenger how their game compares.
    fn answer(&self, challenger: &Challenger, own: &Summary) -> Message {
        let verdict = msg!(match challenger.verdict(own) {
            Verdict::Won(_) => "share-i-win",
            Verdict::Lost(_) => "share-you-win",
            Verdict::Tied | Verdict::NeitherFinished => "share-tied",
        });
        let theirs = challenger.game_like(own);
        let mut score = format::score(self.text, &theirs);
        if own.rank_by == RankBy::Moves && own.moves == theirs.moves {
            let [own, theirs] = [own.ms, theirs.ms].map(|ms| format::duration(self.text, ms));
            score = self.text.say(msg!(
                "share-tie-break",
                score = score,
                theirs = theirs,
                own = own
            ));
        }
        msg!(
            "share-answer",
            won = usize::from(challenger.won),
            score = score,
            verdict = verdict
        )
    }

    fn list(&self, parts: Vec<Message>) -> String {
        parts
            .into_iter()
            .map(|part| self.text.say(part))
            .join(" · ")
    }

    fn squares(&self, row: &[Square]) -> String {
        row.iter()
            .map(|square| square.symbol(self.is_ascii))
            .collect()
    }

    fn finish(&self, lines: &[String]) -> String {
        let text = lines.join("\n");
        if self.is_ascii {
            to_ascii(&text.replace(" · ", ", "))
        } else {
            text
        }
    }
}

fn medal_words(medal: Medal) -> Message {
    msg!(
        "share-medal",
        stars = medals::stars(Some(medal)),
        medal = medal.label()
    )
}

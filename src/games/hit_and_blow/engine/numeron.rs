//! The computer's moves in Numer0n, and the attack that a hint suggests.
//!
//! A race with items is far too large to solve, so these are rules of thumb over exact counts.

use itertools::Itertools;

use super::entropy;
use super::opponent::Level;
use super::tracker::Tracker;
use crate::games::hit_and_blow::code::{Code, Evidence, Half, Item, Space, changes_at};
use crate::games::hit_and_blow::engine::race::Urgency;
use crate::games::hit_and_blow::moves::{Move, Usage};
use crate::support::random::Random;

/// How many rows the easy opponent keeps in mind.
const EASY_MEMORY: usize = 2;
/// How often it, and the medium one, think of using an item.
const EASY_ITEM_PERCENT: usize = 20;
const MEDIUM_ITEM_PERCENT: usize = 30;
/// With no more secrets left than this, two guesses are worth the digit that Double costs.
const FEW_FOR_DOUBLE: usize = 8;
/// The medium opponent defends once the rival has no more secrets left than this.
const MEDIUM_DANGER: usize = 2;
/// The strongest does sooner, since the rival may have an attack before the guess.
const DANGER: usize = 12;
/// When the rival has no more left than this, there may be no next turn to prepare for.
const LAST_CHANCE: usize = 2;

/// So many secrets are tried as the first guess of a Double, to see how much it could find.
const FIRST_GUESSES_TRIED: usize = 30;

/// All that the side to move knows.
#[derive(Debug, PartialEq)]
pub struct Knowledge {
    pub rows: Vec<Evidence>,
    pub rivals_rows: Vec<Evidence>,
    pub own_secret: Option<Code>,
    /// The items that the computer may use now.
    pub items: Vec<Item>,
    /// The rival has used Double, and must be told which place to show.
    pub must_pick: bool,
}

/// An attack that tells something, and how many secrets it leaves on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    pub usage: Usage,
    pub secrets_left: f64,
}

/// The most telling of the attacks among `items`, unless none tells anything.
pub fn best_probe(space: Space, secrets: &[Code], items: &[Item]) -> Option<Probe> {
    if items.is_empty() {
        return None;
    }
    let probe = |usage, tell: &dyn Fn(Code) -> Evidence| Probe {
        usage,
        secrets_left: mean_left(secrets, tell),
    };
    let mut probes = vec![
        probe(Usage::HighLow, &Evidence::high_low),
        probe(Usage::Slash, &Evidence::slash),
    ];
    for digit in space.digits() {
        let tell = |secret| Evidence::target(secret, digit);
        probes.push(probe(Usage::Target(digit), &tell));
    }
    probes.retain(|probe| items.contains(&probe.usage.item()));
    probes.retain(|probe| probe.secrets_left < secrets.len() as f64);
    let probes = probes.into_iter();
    probes.min_by(|a, b| a.secrets_left.total_cmp(&b.secrets_left))
}

/// How many of `secrets` are left on average, once something has been told of each.
pub fn mean_left(secrets: &[Code], tell: &dyn Fn(Code) -> Evidence) -> f64 {
    let groups = secrets.iter().counts_by(|&secret| tell(secret));
    let squares: usize = groups.values().map(|size| size * size).sum();
    squares as f64 / secrets.len() as f64
}

/// One move: an item, a place or a guess. A game
/// keeps one `seed`.
pub fn choose(
    level: Level,
    space: Space,
    knowledge: &Knowledge,
    urgency: Urgency,
    seed: u64,
) -> Option<Move> {
    let rows = &knowledge.rows[..];
    let heeded = match level {
        Level::Easy => &rows[rows.len().saturating_sub(EASY_MEMORY)..],
        Level::Medium | Level::Perfect => rows,
    };
    let tracker = Tracker::new(space);
    let moves_so_far = rows.len() + knowledge.rivals_rows.len();
    let mut thinker = Thinker {
        space,
        knowledge,
        secrets: tracker.secrets(heeded.iter().copied()),
        rivals_secrets: tracker.secrets(knowledge.rivals_rows.iter().copied()),
        tracker,
        random: Random::nth(seed, moves_so_far as u64 + 1),
    };
    if knowledge.must_pick {
        return thinker.pick(level).map(Move::Pick);
    }
    let usage = match level {
        Level::Easy => thinker.item_on_a_whim(),
        Level::Medium => thinker.item_by_habit(),
        Level::Perfect if urgency != Urgency::NoHurry => thinker
            .attack_to_win_now()
            .or_else(|| thinker.best_defence()),
        Level::Perfect => thinker.best_attack().or_else(|| thinker.best_defence()),
    };
    let usage = usage.map(Move::Use);
    usage.or_else(|| thinker.guess(level).map(Move::Guess))
}

struct Thinker<'a> {
    space: Space,
    knowledge: &'a Knowledge,
    tracker: Tracker,
    /// What it takes the rival's secret to be one of.
    secrets: Vec<Code>,
    /// What the rival can know of its own.
    rivals_secrets: Vec<Code>,
    random: Random,
}

impl Thinker<'_> {
    fn may_use(&self, item: Item) -> bool {
        self.knowledge.items.contains(&item)
    }

    fn pick(&mut self, level: Level) -> Option<u8> {
        let places = (0..self.space.length).collect_vec();
        if level != Level::Perfect {
            return self.random.pick(&places).copied();
        }
        let left = |&place: &u8| mean_left(&self.secrets, &|code| Evidence::shown(code, place));
        places
            .into_iter()
            .min_by(|a, b| left(a).total_cmp(&left(b)))
    }

    fn guess(&mut self, level: Level) -> Option<Code> {
        if level == Level::Perfect {
            let is_last_chance = self.rivals_secrets.len() <= LAST_CHANCE;
            let others = (!is_last_chance).then_some(self.space);
            return entropy::quickly_telling(&self.secrets, others, &mut self.random);
        }
        let rows = &self.knowledge.rows;
        let standing = rows[Evidence::first_standing(rows)..].iter();
        let tried = standing.filter_map(|row| Some(row.turn()?.guess));
        let tried = tried.collect_vec();
        self.secrets.retain(|code| !tried.contains(code));
        self.random.pick(&self.secrets).copied()
    }

    fn item_on_a_whim(&mut self) -> Option<Usage> {
        let item = *self.random.pick(&self.knowledge.items)?;
        let usage = self.any_usage(item)?;
        self.random.percent(EASY_ITEM_PERCENT).then_some(usage)
    }

    /// Uses any attack now and then, and any defence when it is about to be found.
    fn item_by_habit(&mut self) -> Option<Usage> {
        let is_in_danger = self.rivals_secrets.len() <= MEDIUM_DANGER;
        let would_attack = self.random.percent(MEDIUM_ITEM_PERCENT);
        let mut items = self.knowledge.items.clone();
        items.retain(|item| match item.is_defence() {
            true => is_in_danger,
            false => would_attack,
        });
        let item = *self.random.pick(&items)?;
        let usage = self.any_usage(item)?;
        (self.secrets.len() > 1).then_some(usage)
    }

    fn any_usage(&mut self, item: Item) -> Option<Usage> {
        match item {
            Item::Double => Some(Usage::Double),
            Item::HighLow => Some(Usage::HighLow),
            Item::Slash => Some(Usage::Slash),
            Item::Target => Some(Usage::Target(self.random.pick(&self.secrets)?.digit(0))),
            Item::Shuffle => self.shuffle(),
            Item::Change => {
                let place = self.random.below(self.space.length.into());
                self.change(place as u8)
            }
        }
    }

    fn shuffle(&mut self) -> Option<Usage> {
        let mut digits = self.knowledge.own_secret?.digits().collect_vec();
        self.random.shuffle(&mut digits);
        Some(Usage::Shuffle(Code::new(digits)))
    }

    fn change(&mut self, place: u8) -> Option<Usage> {
        let changed = changes_at(self.knowledge.own_secret?, place).collect_vec();
        self.random.pick(&changed).copied().map(Usage::Change)
    }

    fn best_attack(&mut self) -> Option<Usage> {
        let probe = best_probe(self.space, &self.secrets, &self.knowledge.items);
        let is_settled_by_probe = probe.is_some_and(|probe| probe.secrets_left <= 1.0);
        let is_time_for_double = (2..=FEW_FOR_DOUBLE).contains(&self.secrets.len());
        if self.may_use(Item::Double) && is_time_for_double && !is_settled_by_probe {
            return Some(Usage::Double);
        }
        Some(probe?.usage)
    }

    /// The attack that finds the most secrets in this turn: each group that it makes is one of them.
    fn attack_to_win_now(&mut self) -> Option<Usage> {
        let secrets = &self.secrets;
        let groups = |tell: &dyn Fn(Code) -> Evidence| {
            secrets.iter().map(|&code| tell(code)).unique().count()
        };
        let mut attacks = vec![
            (groups(&Evidence::high_low), Usage::HighLow),
            (groups(&Evidence::slash), Usage::Slash),
        ];
        attacks.extend(self.space.digits().map(|digit| {
            (
                groups(&|code| Evidence::target(code, digit)),
                Usage::Target(digit),
            )
        }));
        let by_first_guess = |&guess: &Code| {
            secrets
                .iter()
                .map(|secret| secret.clue(guess))
                .unique()
                .count()
        };
        let by_double = secrets
            .iter()
            .take(FIRST_GUESSES_TRIED)
            .map(by_first_guess)
            .max()?;
        // Double costs a digit, so it comes first and loses a tie.
        attacks.insert(0, (by_double, Usage::Double));
        attacks.retain(|&(found, usage)| found > 1 && self.may_use(usage.item()));
        Some(attacks.into_iter().max_by_key(|&(found, _)| found)?.1)
    }

    /// The one that leaves the rival the most secrets, when it is time for one.
    fn best_defence(&mut self) -> Option<Usage> {
        if self.secrets.len() == 1 || self.rivals_secrets.len() > DANGER {
            return None;
        }
        let own_secret = self.knowledge.own_secret?;
        let mut defences = Vec::new();
        if self.may_use(Item::Shuffle) {
            defences.push(Evidence::Shuffle);
        }
        if self.may_use(Item::Change) {
            defences.extend((0..self.space.length).map(|place| Evidence::Change {
                place,
                half: Half::of(own_secret.digit(place)),
            }));
        }
        let leaves = |&row: &Evidence| self.tracker.after(self.rivals_secrets.clone(), row).len();
        defences.retain(|row| leaves(row) > self.rivals_secrets.len());
        match defences.into_iter().max_by_key(leaves)? {
            Evidence::Change { place, .. } => self.change(place),
            _ => self.shuffle(),
        }
    }
}

//! Two arcades that play a match, with the test as the link between them. Nothing is ever dialled.

use std::collections::VecDeque;
use std::fs;
use std::time::Duration;

use jiff::SignedDuration;
use proptest::prelude::*;

use super::Player;
use crate::games::GAMES;
use crate::model::friend::MatchScore;
use crate::model::invitation::Invitation;
use crate::model::record::Outcome::{Abandoned, Lost, Won};
use crate::model::record::{Outcome, Record};
use crate::play::FriendMatch;
use crate::screen::{Effect, Go, Hosting};
use crate::testing::seeded;

const HOST: usize = 0;
const GUEST: usize = 1;
/// Games that random keys soon decide.
const SMALL_GAMES: &str = "[ui]\nanimation = false\n[connect_four]\nwidth = 4\nheight = 4\n\
    [hit_and_blow]\nlength = 1\nsymbols = 3\n[minesweeper]\nwidth = 5\nheight = 5\nmines = 4\n";

struct Pair {
    sides: Vec<Player>,
    invitation: Invitation,
    /// What is on its way to each side, while there is a connection.
    in_flight: Option<[VecDeque<Vec<u8>>; 2]>,
    /// The guest has yet to get the host's answer on this connection.
    awaits_hello: bool,
}

impl Pair {
    fn playing(game: &'static str) -> Self {
        let [mut host, mut guest] = [(); 2].map(|()| Player::new(SMALL_GAMES));
        let settings = Self::settings(&host, game);
        host.go(Go::Host(Hosting {
            game,
            settings,
            seed: Some(1),
            listen: None,
        }));
        let invitation = host.app.wire.as_ref().unwrap().invitation.clone();
        guest.app.join(invitation.clone(), guest.at).unwrap();
        let mut pair = Self {
            sides: vec![host, guest],
            invitation,
            in_flight: None,
            awaits_hello: false,
        };
        pair.mend();
        pair
    }

    fn settings(player: &Player, game: &str) -> crate::config::Table {
        let game = GAMES.named(game).unwrap();
        game.for_a_friend(&player.app.configured(game)).unwrap()
    }

    fn friend(&mut self, side: usize) -> Option<&mut FriendMatch> {
        self.sides[side].app.friend.as_mut()
    }

    /// Lets both sides act, and puts what they send on its way.
    fn tick(&mut self) {
        for side in [HOST, GUEST] {
            let sent = std::mem::take(&mut self.sides[side].wait(0).wait(0).app.sent);
            if let Some(in_flight) = &mut self.in_flight {
                in_flight[1 - side].extend(sent);
            }
        }
    }

    fn pass_time(&mut self, seconds: u32) {
        for side in &mut self.sides {
            side.at.now += Duration::from_secs(seconds.into());
            side.at.wall += SignedDuration::from_secs(seconds.into());
        }
        self.tick();
    }

    fn cut(&mut self) {
        self.in_flight = None;
        for side in [HOST, GUEST] {
            self.friend(side)
                .into_iter()
                .for_each(FriendMatch::disconnect);
        }
        self.tick();
    }

    fn connect(&mut self) {
        self.cut();
        let now = self.sides[HOST].at.now;
        let hello = self
            .friend(GUEST)
            .filter(|guest| !guest.has_given_up())
            .map(|guest| guest.hello());
        if let Some((hello, host)) = hello.zip(self.friend(HOST))
            && host.greet(&hello, now).is_ok()
        {
            (self.in_flight, self.awaits_hello) = (Some(Default::default()), true);
            self.tick();
        }
    }

    /// Delivers the next message to one side, and says whether there was one.
    fn deliver(&mut self, side: usize) -> bool {
        let Some(message) = self.in_flight.as_mut().and_then(|it| it[side].pop_front()) else {
            return false;
        };
        let now = self.sides[side].at.now;
        let is_hello = side == GUEST && std::mem::take(&mut self.awaits_hello);
        match self.friend(side) {
            Some(friend) if is_hello => assert_eq!(friend.greet(&message, now), Ok(())),
            Some(friend) => friend.receive(&message, now),
            None => {}
        }
        self.tick();
        true
    }

    fn deliver_all(&mut self) -> &mut Self {
        while self.deliver(GUEST) | self.deliver(HOST) {}
        self
    }

    /// A side may close a connection in order to be told everything afresh.
    fn mend(&mut self) -> &mut Self {
        for _ in 0..2 {
            self.connect();
            self.deliver_all();
        }
        self
    }

    /// Presses keys, and delivers nothing.
    fn press(&mut self, side: usize, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.sides[side].hurry(key);
            self.tick();
        }
        self
    }

    fn take_turns(&mut self, first: usize, moves: &str) -> &mut Self {
        for (turn, keys) in moves.split(',').enumerate() {
            self.press((first + turn) % 2, keys).deliver_all();
        }
        self
    }

    /// Starts the program again, after a goodbye that arrives or after a kill, and goes back to the match.
    fn restart(&mut self, side: usize, says_goodbye: bool, meanwhile: impl FnOnce(&Player)) {
        if says_goodbye {
            let at = self.sides[side].at;
            self.sides[side].app.quit(at);
            self.tick();
            while self.deliver(1 - side) {}
        }
        meanwhile(&self.sides[side]);
        let Player { app, home, at, .. } = self.sides.remove(side);
        drop(app);
        let mut player = Player::at_home(GAMES, home);
        player.at = at;
        if side == GUEST {
            player.app.join(self.invitation.clone(), at).unwrap();
        } else if let Some(game) = player.app.store.unfinished().first() {
            player.go(Go::Resume(game.id.clone()));
        }
        self.sides.insert(side, player);
        self.cut();
    }

    fn outcomes(&self) -> [Vec<Outcome>; 2] {
        [HOST, GUEST].map(|side| {
            self.sides[side]
                .history()
                .iter()
                .map(|game| game.outcome)
                .collect()
        })
    }

    fn sees(&mut self, side: usize, text: &str) -> &mut Self {
        self.sides[side].sees(text);
        self
    }

    /// The keys that clear the board of the race, or that open a mine on it.
    fn keys_to_finish(&mut self, side: usize, clears: bool) -> String {
        let journal = self
            .journal(side)
            .and_then(|path| fs::read_to_string(path).ok())
            .unwrap_or_default();
        let record = serde_json::from_str::<Record>(journal.lines().next().unwrap_or_default());
        let rows = record.ok().and_then(|record| {
            serde_json::from_value::<Vec<String>>(record.setup["rows"].clone()).ok()
        });
        let mut keys = String::new();
        for (y, row) in rows.unwrap_or_default().iter().enumerate() {
            for (x, _) in row.match_indices(if clears { '.' } else { '*' }) {
                keys += &format!("H K {}{}Space ", "l ".repeat(x), "j ".repeat(y));
            }
        }
        keys
    }

    /// Presses keys for as long as a game is on show.
    fn play(&mut self, side: usize, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            if self.sides[side].app.screens.is_game_on_top() {
                self.sides[side].hurry(key);
            }
        }
        self.tick();
        self
    }

    fn finish_race(&mut self, side: usize, clears: bool) -> &mut Self {
        let keys = self.keys_to_finish(side, clears);
        self.play(side, &keys)
    }

    fn journal(&self, side: usize) -> Option<std::path::PathBuf> {
        let files = fs::read_dir(self.sides[side].home.path().join("unfinished")).ok()?;
        files
            .map(|file| file.unwrap().path())
            .find(|path| path.extension().is_some_and(|it| it == "jsonl"))
    }

    fn racing() -> Self {
        let mut pair = Self::playing("minesweeper");
        pair.take_turns(HOST, "Enter,Enter").pass_time(3);
        pair.deliver_all();
        pair
    }
}

#[test]
fn a_win_is_shown_while_the_friend_is_away_who_is_told_on_coming_back() {
    let mut pair = Pair::playing("connect-four");
    pair.take_turns(HOST, "1,2,1,2,1,2")
        .restart(GUEST, true, |_| {});
    pair.press(HOST, "1").sees(HOST, "You 1 - Friend 0");
    pair.mend().sees(GUEST, "You 0 - Friend 1");
    assert_eq!(pair.outcomes(), [[Won], [Lost]]);
    pair.restart(GUEST, true, |_| {});
    pair.mend()
        .sees(GUEST, "You 0 - Friend 1")
        .press(HOST, "n")
        .deliver_all()
        .sees(GUEST, "Your turn");
    pair.take_turns(GUEST, "1,2,1,2,1,2,1")
        .sees(HOST, "You 1 - Friend 1");
}

#[test]
fn a_duel_announces_the_last_chance_and_waiting_in_vain_calls_it_off() {
    let mut pair = Pair::playing("hit-and-blow");
    pair.take_turns(HOST, "1 Enter,2 Enter,2 Enter")
        .sees(GUEST, "last chance to draw")
        .sees(HOST, "You have found it");
    pair.restart(GUEST, true, |_| {});
    pair.press(HOST, "n")
        .sees(HOST, "Call this game off")
        .press(HOST, "n")
        .sees(HOST, "You 0 - Friend 0");
    pair.mend()
        .sees(GUEST, "Friend ended the game")
        .sees(GUEST, "You 0 - Friend 0");
    assert_eq!(pair.outcomes(), [[Abandoned], [Abandoned]]);
    assert!(pair.sides[HOST].history()[0].called_off);
}

#[test]
fn two_who_give_up_at_once_have_called_the_game_off() {
    let mut pair = Pair::playing("connect-four");
    pair.take_turns(HOST, "1,2")
        .press(HOST, "n n")
        .sees(HOST, "You 0 - Friend 1");
    pair.press(GUEST, "n n").deliver_all();
    for side in [HOST, GUEST] {
        pair.sees(side, "Called off").sees(side, "You 0 - Friend 0");
    }
}

#[test]
fn a_game_in_which_nobody_has_moved_is_not_stored() {
    let mut pair = Pair::playing("connect-four");
    pair.press(GUEST, "n n")
        .deliver_all()
        .sees(HOST, "You 0 - Friend 0");
    assert_eq!(pair.outcomes(), [[], []]);
    assert!(pair.journal(HOST).is_none() && pair.journal(GUEST).is_none());
}

#[test]
fn moves_that_a_file_has_lost_come_back_unless_others_were_made() {
    for other_move in ["", "4"] {
        let mut pair = Pair::playing("connect-four");
        let path = pair.take_turns(HOST, "1,2,1").journal(GUEST).unwrap();
        let older = fs::read(&path).unwrap();
        pair.take_turns(GUEST, "2,1")
            .restart(GUEST, true, |_| fs::write(&path, older).unwrap());
        pair.press(GUEST, other_move).mend();
        if other_move.is_empty() {
            pair.sees(GUEST, "Discs 5").take_turns(GUEST, "2,1");
            assert_eq!(pair.outcomes(), [[Won], [Lost]]);
        } else {
            pair.sees(HOST, "no longer have")
                .sees(GUEST, "no longer have");
            assert_eq!(pair.outcomes(), [[Abandoned], [Abandoned]]);
        }
    }
}

#[test]
fn a_race_waits_for_both_and_its_clock_runs_while_one_is_away() {
    let mut pair = Pair::playing("minesweeper");
    pair.take_turns(GUEST, "Enter").pass_time(9);
    pair.sees(HOST, "Friend is ready")
        .sees(GUEST, "Waiting for your friend");

    let mut pair = Pair::racing();
    pair.restart(GUEST, true, |_| {});
    pair.pass_time(4);
    pair.finish_race(HOST, true).pass_time(1);
    pair.restart(GUEST, false, |_| {});
    assert_eq!(pair.finish_race(GUEST, true).outcomes(), [[], []]);
    assert_eq!(pair.mend().outcomes(), [[Won], [Lost]]);
    assert_eq!(pair.sides[GUEST].history()[0].ms, 5000);
}

#[test]
fn another_game_can_be_offered_seen_in_the_review_and_withdrawn() {
    let mut pair = Pair::playing("connect-four");
    pair.take_turns(HOST, "1,2,1,2,1,2,1")
        .press(HOST, "r")
        .pass_time(11);
    assert!(pair.sides[HOST].app.take_bell_request());
    pair.press(GUEST, "g Down Down Enter")
        .deliver_all()
        .sees(HOST, "Friend offers Hit & Blow");
    assert!(pair.sides[HOST].app.take_bell_request());
    pair.sees(GUEST, "Withdraw").press(GUEST, "n").deliver_all();
    assert!(!pair.sides[HOST].screen().contains("offers"));
    pair.press(GUEST, "g Enter")
        .deliver_all()
        .press(HOST, "Esc")
        .sees(HOST, "Accept")
        .press(HOST, "n")
        .deliver_all();
    pair.sees(GUEST, "Ready?").sees(HOST, "You 1");
    assert!(!pair.sides[HOST].app.take_bell_request());
}

#[test]
fn the_help_lists_only_keys_that_work_and_a_name_can_be_added() {
    let mut pair = Pair::playing("connect-four");
    let help = pair.press(GUEST, "?").sides[GUEST].screen();
    assert!(
        !["hint", "undo", "pause"]
            .iter()
            .any(|word| help.contains(&format!("  {word}"))),
        "{help}"
    );
    pair.press(GUEST, "Esc c S Enter")
        .deliver_all()
        .take_turns(HOST, "1,2,1,2,1,2,1")
        .sees(HOST, "You 1 - S 0");
}

#[derive(Clone, Debug)]
enum Step {
    Move(u8),
    FinishRace {
        clears: bool,
    },
    /// Gives up, calls off, offers, accepts or withdraws.
    PressN,
    Offer(&'static str),
    Deliver,
    DeliverAll,
    Cut,
    Connect,
    Restart {
        says_goodbye: bool,
    },
    PassTime,
}

const GAME_NAMES: [&str; 3] = ["connect-four", "hit-and-blow", "minesweeper"];

fn steps() -> impl Strategy<Value = Vec<(Step, usize)>> {
    let step = prop_oneof![
        12 => (1..4u8).prop_map(Step::Move),
        3 => any::<bool>().prop_map(|clears| Step::FinishRace { clears }),
        4 => Just(Step::PressN),
        1 => prop::sample::select(&GAME_NAMES[..]).prop_map(Step::Offer),
        5 => Just(Step::Deliver),
        8 => Just(Step::DeliverAll),
        1 => Just(Step::Cut),
        3 => Just(Step::Connect),
        1 => any::<bool>().prop_map(|says_goodbye| Step::Restart { says_goodbye }),
        3 => Just(Step::PassTime),
    ];
    prop::collection::vec((step, HOST..=GUEST), 10..90)
}

impl Pair {
    fn take_step(&mut self, step: Step, side: usize) {
        let is_playing = self.sides[side].app.screens.is_game_on_top();
        let has_result = self.sides[side].app.screens.top().shows_an_outcome();
        let is_at_connect_four = self.sides[side].screen().starts_with(" Connect Four");
        match step {
            Step::Move(digit) if is_at_connect_four => _ = self.play(side, &digit.to_string()),
            Step::Move(digit) => _ = self.play(side, &format!("Backspace {digit} Enter")),
            Step::FinishRace { clears } => _ = self.finish_race(side, clears),
            Step::PressN if is_playing => _ = self.play(side, "n n"),
            Step::PressN if has_result => _ = self.press(side, "n"),
            Step::Offer(game) if has_result => {
                let player = &mut self.sides[side];
                player.app.carry_out(
                    Effect::Offer {
                        game,
                        settings: Self::settings(player, game),
                    },
                    player.at,
                );
                self.tick();
            }
            Step::PressN | Step::Offer(_) => {}
            Step::Deliver => _ = self.deliver(side),
            Step::DeliverAll => _ = self.deliver_all(),
            Step::Cut => self.cut(),
            Step::Connect => self.connect(),
            // A host who leaves between two games has ended the match.
            Step::Restart { .. } if side == HOST && !is_playing => {}
            Step::Restart { says_goodbye } => self.restart(side, says_goodbye, |_| {}),
            Step::PassTime => self.pass_time(3),
        }
    }

    /// Each stored game's outcome, under the seed of its deal.
    fn stored(&self, side: usize) -> Vec<(String, Outcome)> {
        let player = &self.sides[side];
        let seed_of = |id| player.app.store.records().read(id).unwrap().setup["seed"].to_string();
        player
            .history()
            .iter()
            .map(|game| (seed_of(&game.id), game.outcome))
            .collect()
    }

    fn score(&mut self, side: usize) -> MatchScore {
        self.friend(side).unwrap().contact.score
    }
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn no_game_has_two_winners_nobody_is_stuck_and_the_tallies_agree(game in prop::sample::select(&GAME_NAMES[..]), steps in steps()) {
        let mut pair = Pair::playing(game);
        for (step, side) in steps {
            pair.take_step(step, side);
        }
        pair.mend();
        prop_assert_eq!(pair.score(HOST), pair.score(GUEST).reversed());
        let is_playing = |pair: &Pair| [HOST, GUEST].map(|side| pair.sides[side].app.screens.is_game_on_top());
        prop_assert_eq!(is_playing(&pair)[HOST], is_playing(&pair)[GUEST]);

        // Whatever game is in play can be played to its end.
        for round in 0..20 {
            for side in [HOST, GUEST] {
                pair.take_step(Step::Move(round % 4 + 1), side);
                pair.finish_race(side, true).deliver_all().pass_time(3);
            }
        }
        prop_assert_eq!(is_playing(pair.deliver_all()), [false, false]);
        let score = pair.score(HOST);
        prop_assert_eq!(score, pair.score(GUEST).reversed());

        let [hosts, guests] = [HOST, GUEST].map(|side| pair.stored(side));
        for (seed, own) in &hosts {
            for (_, other) in guests.iter().filter(|(other, _)| other == seed) {
                let is_possible = matches!((own, other), (Won, Lost) | (Lost, Won) | (Outcome::Draw, Outcome::Draw) | (Abandoned, _) | (_, Abandoned));
                prop_assert!(is_possible, "{:?} and {:?}", own, other);
            }
        }
        let wins = |games: &[(String, Outcome)]| games.iter().filter(|it| it.1 == Won).count() as u32;
        prop_assert!(score.wins >= wins(&hosts) && score.losses >= wins(&guests));

        // Another game can follow.
        let settings = Pair::settings(&pair.sides[HOST], game);
        let now = pair.sides[HOST].at.now;
        for side in [HOST, GUEST] {
            pair.friend(side).unwrap().offer(game, &settings, now);
        }
        pair.tick();
        prop_assert_eq!(is_playing(pair.deliver_all()), [true, true]);
    }
}

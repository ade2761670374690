//! Two copies of the program that play each other. Every socket is on 127.0.0.1, and is made by the
//! test or by the host that it starts.
mod hostile;
mod peer;
mod relay;

use rustix::process::Signal;
use std::os::unix::fs::MetadataExt;

use self::relay::Relay;
use crate::harness::Home;
use crate::pty::Term;

struct Side {
    home: Home,
    name: &'static str,
    term: Term,
}

impl Side {
    fn start(home: Home, name: &'static str, args: &str) -> Self {
        home.write("config.toml", "[ui]\nanimation = false\n");
        let term = Term::open(&home, &format!("{args} --player {name}"));
        Self { home, name, term }
    }

    fn host(game: &str) -> (Self, u16, String) {
        let mut host = Self::start(
            Home::new(),
            "North",
            &format!("host {game} --listen 127.0.0.1:0"),
        );
        let (port, code) = host.invitation();
        (host, port, code)
    }

    fn join(port: u16, code: &str) -> Self {
        Self::start(
            Home::new(),
            "South",
            &format!("join 127.0.0.1:{port}/{code}"),
        )
    }

    fn invitation(&mut self) -> (u16, String) {
        self.term.until(|screen| {
            let (port, rest) = screen
                .split_once("puzzlebox join 127.0.0.1:")?
                .1
                .split_once('/')?;
            Some((port.parse().ok()?, rest.get(..19)?.to_owned()))
        })
    }

    fn kill_and_run(&mut self, args: &str) -> &mut Term {
        self.term.signal(Signal::KILL).wait();
        self.term = Term::open(&self.home, &format!("{args} --player {}", self.name));
        &mut self.term
    }

    fn take_turn(&mut self, keys: &str) {
        self.term
            .sees("Your turn")
            .send(keys)
            .until(|screen| (!screen.contains("Your turn")).then_some(()));
    }

    /// Each finished game as `OUTCOME OPPONENT`, once it is known to be unranked and to open again.
    fn history(&self) -> Vec<String> {
        let line = |game: &serde_json::Value| {
            assert_eq!(game["ranked"], false);
            let id = game["id"].as_str().unwrap();
            let record = self
                .home
                .output(&format!("export {id} --player {}", self.name), "");
            assert!(!record.contains("access"), "{record}");
            self.home.output("review", &record);
            format!("{} {}", game["outcome"], game["opponent"]).replace('"', "")
        };
        self.home
            .json(&format!("history --player {}", self.name))
            .iter()
            .map(line)
            .collect()
    }
}

fn pair(game: &str) -> [Side; 2] {
    let (host, port, code) = Side::host(game);
    [host, Side::join(port, &code)]
}

#[test]
fn a_match_keeps_its_tally_and_the_two_take_turns_to_start() {
    let mut sides = pair("c4 --width 4 --height 4");
    sides[1]
        .term
        .sees("Waiting for North...")
        .send("4")
        .sees("North is to move");
    sides[1]
        .term
        .send("i")
        .sees("The coach waits")
        .send("u")
        .sees("cannot be taken back")
        .send("p")
        .sees("cannot be paused");
    for (turn, key) in "1212121".chars().enumerate() {
        sides[turn % 2].take_turn(&key.to_string());
    }
    let [host, guest] = &mut sides;
    host.term
        .sees("You 1 - South 0")
        .send("n")
        .sees("Waiting for South to accept");
    guest
        .term
        .sees("North wins")
        .sees("North offers Connect Four")
        .send("n");
    guest.take_turn("3");
    host.term
        .sees("Your turn")
        .send("n")
        .sees("Give this game up?")
        .send("n")
        .sees("You 1 - South 1");
    guest
        .term
        .sees("North gave up")
        .sees("You 1 - North 1")
        .send("q")
        .wait();
    host.term.sees("South has left.");
    assert_eq!(host.history(), ["won South", "abandoned South"]);
    assert_eq!(guest.history(), ["lost North", "won North"]);
}

#[test]
fn a_game_of_numeron_keeps_each_secret_at_home_until_the_end() {
    let [mut host, mut guest] = pair("hb --mode numeron --preset three");
    guest
        .term
        .sees("enter your own secret")
        .send("507\r")
        .sees("Waiting for North...");
    host.term.sees("enter your own secret").send("368\r");
    host.term.sees("Your turn").send("\tj\r").sees("H L H");
    host.take_turn("123\r");
    guest.term.sees("Your turn").send("\tjjjj\r750\r");
    guest.take_turn("456\r");
    host.term.sees("Shuffle");
    for journal in std::fs::read_dir(host.home.path().join("players"))
        .unwrap()
        .flat_map(|player| std::fs::read_dir(player.unwrap().path().join("unfinished")))
        .flatten()
    {
        let journal = journal.unwrap();
        let text = std::fs::read_to_string(journal.path()).unwrap();
        assert!(text.is_empty() || journal.metadata().unwrap().mode() & 0o077 == 0);
        assert!(
            !text.contains("s507") && !text.contains("shuffle750") && !text.contains("unseal"),
            "{text}"
        );
    }
    host.take_turn("750\r");
    host.term.sees("You found the");
    guest.term.sees("North found your");
    assert_eq!(
        [host.history(), guest.history()],
        [["won South"], ["lost North"]]
    );
}

#[test]
fn a_race_is_won_by_clearing_the_board_that_the_seed_gives() {
    let [mut host, mut guest] = pair("mines --seed 1");
    let board = host.home.json("mines generate --seed 1").remove(0);
    let rows = board["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap());
    let cells = rows
        .enumerate()
        .flat_map(|(y, row)| row.match_indices('.').map(move |(x, _)| (x, y)));
    let keys: String = cells
        .map(|(x, y)| format!("HK{}{} ", "l".repeat(x), "j".repeat(y)))
        .collect();
    host.term.sees("Ready?").send("\r");
    guest.term.sees("North is ready").send("\r");
    host.term.sees("Get ready");
    guest.term.sees("North 0%").until(|screen| {
        (!screen.contains("North 0%") && !screen.contains("Cleared 0%")).then_some(())
    });
    // The help covers the host's board, and the race ends all the same.
    host.term.send("?").sees("How it works");
    guest.term.send(&keys).sees("North had cleared");
    host.term.sees("South cleared the board in");
    assert_eq!(
        [host.history(), guest.history()],
        [["lost South"], ["won North"]]
    );
}

#[test]
fn no_move_is_lost_when_the_link_drops_before_each_of_them() {
    let (host, port, code) = Side::host("hb --mode duel --preset three");
    let relay = Relay::to(port);
    let mut sides = [host, Side::join(relay.port, &code)];
    for (turn, keys) in ["368\r", "507\r", "123\r", "368\r"].into_iter().enumerate() {
        let side = &mut sides[turn % 2].term;
        side.sees(if turn < 2 {
            "enter your own secret"
        } else {
            "Your turn"
        });
        relay.go_down();
        side.sees("Reconnecting").send(keys);
        let digits = &keys[..3];
        side.until(|screen| {
            screen
                .replace([' ', '▐', '▌'], "")
                .contains(digits)
                .then_some(())
        });
        relay.come_up();
    }
    sides.iter_mut().for_each(|side| {
        side.term.sees("Play again");
    });
    assert_eq!(
        sides.each_ref().map(Side::history),
        [["lost South"], ["won North"]]
    );
    assert!(!relay.has_carried("North") && !relay.has_carried("hit-and-blow"));
}

#[test]
fn a_slow_link_connects_and_the_bell_says_so() {
    let (mut host, port, code) = Side::host("c4");
    let relay = Relay::to(port);
    relay.delay(std::time::Duration::from_millis(700));
    assert!(!host.term.has_received("\x07"));
    Side::join(relay.port, &code).term.sees("Discs 0");
    assert!(host.term.sees("Discs 0").has_received("\x07"));
}

#[test]
fn a_link_that_falls_silent_is_given_up_and_mended() {
    let (mut host, port, code) = Side::host("c4");
    let relay = Relay::to(port);
    let mut guest = Side::join(relay.port, &code);
    guest.term.sees("Waiting for North...");
    relay.swallow_everything();
    host.take_turn("4");
    guest.term.sees("Reconnecting");
    relay.come_up();
    guest.term.sees("Your turn");
}

#[test]
fn either_side_can_be_killed_after_any_move_and_come_back() {
    let (mut host, mut port, code) = Side::host("c4 --width 4 --height 4");
    let mut guest = Side::join(port, &code);
    for _ in 0..3 {
        host.take_turn("1");
        // The port may have been taken meanwhile, so the host says where it is now.
        guest.term.signal(Signal::KILL);
        host.kill_and_run("").sees("against South").send("\r");
        port = host.invitation().0;
        guest.kill_and_run(&format!("join 127.0.0.1:{port}/{code}"));
        guest.take_turn("2");
    }
    guest.term.send("q").wait();
    host.term
        .sees("South has left, and can come back")
        .send("1")
        .sees("You win");
    guest.term = Term::open(&guest.home, "--player South");
    guest.term.send("\r").sees("North wins");
    host.term.sees("You win");
    assert_eq!(
        [host.history(), guest.history()],
        [["won South"], ["lost North"]]
    );
}

#[test]
fn each_failure_to_join_names_its_cause() {
    let (mut host, port, code) = Side::host("c4");
    host.term.send("\r").sees("clipboard");
    assert!(host.term.has_received("\x1b]52;c;cHV6emxlYm94IGpvaW4g"));
    let fails = |invitation: String, cause: &str| {
        let mut term = Term::shell(&Home::new(), &format!("exec \"$0\" join {invitation}"));
        assert_eq!(term.wait(), 1);
        assert!(
            term.has_received(cause) && !term.has_received("North") && term.is_restored(),
            "{}",
            term.text()
        );
    };
    fails(
        format!("127.0.0.1:{port}/0000-0000-0000-0000"),
        "That code is not",
    );
    let relay = Relay::to(port);
    relay.go_down();
    fails(format!("127.0.0.1:{}/{code}", relay.port), "No answer from");

    let home = Home::new();
    let mut guest = Term::open(&home, "");
    guest
        .send("jjjjjjh\r")
        .sees("Paste the invitation")
        .send("nonsense\r")
        .sees("is not an invitation");
    guest
        .send(&format!(
            "\x1b[200~puzzlebox join 127.0.0.1:{port}/{code}\n\x1b[201~\r"
        ))
        .sees("Waiting for North...");
    host.term.sees("Friend");
    fails(format!("127.0.0.1:{port}/{code}"), "That game is full");

    let mut second_host = Term::shell(
        &home,
        &format!("exec \"$0\" host c4 --listen 127.0.0.1:{port}"),
    );
    assert!(second_host.wait() == 1 && second_host.has_received("Cannot listen"));
    home.run("host hb --mode solo --listen 127.0.0.1:0", "")
        .assert_says("--mode solo does not suit");
    home.run("join 127.0.0.1:0/ABCD", "")
        .assert_says("this has 4");
}

#[test]
fn a_guest_who_was_killed_before_saving_the_game_gets_its_seat_until_it_has_moved() {
    let (mut host, port, code) = Side::host("c4");
    drop(peer::Peer::join(port, &code, "South"));
    host.term.sees("Reconnecting").send("4").sees("Discs 1");
    let mut guest = Side::join(port, &code);
    guest.take_turn("5");
    host.term.sees("Discs 2");

    guest.term.signal(Signal::KILL);
    host.kill_and_run("").sees("against South").send("\r");
    let join = format!("join 127.0.0.1:{}/{code}", host.invitation().0);
    let mut stranger = Term::shell(&Home::new(), &format!("exec \"$0\" {join} --player South"));
    assert!(stranger.wait() == 1 && stranger.has_received("That game is full"));
    guest.kill_and_run(&join).sees("Waiting for North...");
}

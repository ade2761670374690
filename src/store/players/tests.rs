//! Whose a game is changes only when someone asks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::model::record::{Outcome, Record};
use crate::store::tests::{begun, copy_over, ended};
use crate::testing::seeded;

/// A data folder.
struct Machine(TempDir);

fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}

impl Machine {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    /// A folder as release 1.2.0 leaves it, with one finished and one unfinished game of its first player.
    fn of_the_older_release(first_name: Option<&str>) -> Self {
        let machine = Self::new();
        machine.win_in_the_older_release();
        Store::new(machine.path()).save(Record {
            release: None,
            ..begun()
        });
        if let Some(name) = first_name {
            fs::write(
                machine.path().join("player.json"),
                format!(r#"{{"version":1,"name":"{name}"}}"#),
            )
            .unwrap();
        }
        machine
    }

    fn win_in_the_older_release(&self) {
        Store::new(self.path()).finish(Record {
            release: None,
            ..ended(Outcome::Won, 1)
        });
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn players(&self) -> Players {
        Players::read(self.path())
    }

    fn player(&self, called: &str) -> Player {
        self.players().named(name(called)).unwrap()
    }

    fn apply(&self, change: RosterChange) {
        self.players().apply(change).unwrap();
    }

    fn rename(&self, old: &str, new: &str) {
        self.apply(RosterChange::Rename(self.player(old), name(new)));
    }

    fn win(&self, called: &str) -> Id {
        if self.players().named(name(called)).is_err() {
            self.apply(RosterChange::Add(self.players().newcomer(name(called))));
        }
        self.players()
            .store(&self.player(called))
            .finish(ended(Outcome::Won, 1))
            .id
    }

    fn copied_from(&self, other: &Self) -> &Self {
        copy_over(other.path(), self.path());
        self
    }

    fn backup(&self) -> Self {
        let backup = Self::new();
        backup.copied_from(self);
        backup
    }

    /// Each player as `NAME FINISHED+UNFINISHED`.
    fn games(&self) -> Vec<String> {
        let players = self.players();
        let describe = |player: &Player| {
            let mut store = players.store(player);
            let finished = store.scoreboard().played_in_all();
            assert_eq!(store.history().len() as u64, finished);
            format!(
                "{} {finished}+{}",
                player.plain_name(),
                store.unfinished().len()
            )
        };
        players.all().iter().map(describe).sorted().collect()
    }

    fn files(&self) -> BTreeSet<PathBuf> {
        fn walk(path: &Path) -> Vec<PathBuf> {
            if path.is_dir() {
                disk::entries(path)
                    .flat_map(|it| walk(&it.path()))
                    .collect()
            } else {
                vec![path.into()]
            }
        }
        walk(self.path())
            .iter()
            .map(|path| path.strip_prefix(self.path()).unwrap().into())
            .collect()
    }
}

#[test]
fn an_older_copy_undoes_no_rename_and_a_name_that_was_given_up_can_be_added_again() {
    let home = Machine::new();
    home.win("Player 1");
    home.win("North");
    home.players().choose(&home.player("North")).unwrap();
    let backup = home.backup();
    home.rename("North", "../East");
    home.rename("Player 1", "West");
    home.win("north");
    home.win("West");
    assert_eq!(
        home.copied_from(&backup).games(),
        ["../East 1+0", "West 2+0", "north 1+0"]
    );
    assert_eq!(home.players().current().plain_name(), "../East");
    let taken = RosterChange::Rename(home.player("../East"), name("NORTH"));
    assert!(home.players().check(&taken).is_err());
}

#[test]
fn first_players_become_one_only_while_both_are_unnamed() {
    for (names, expected) in [
        ([None, None], &["Player 1 2+0"][..]),
        ([Some("North"), None], &["North 1+0", "Player 1 1+0"]),
        ([None, Some("South")], &["Player 1 1+0", "South 1+0"]),
        ([Some("North"), Some("South")], &["North 1+0", "South 1+0"]),
        (
            [Some("North"), Some("north")],
            &["North 1+0", "north 2 1+0"],
        ),
    ] {
        let [here, there] = names.map(|name| {
            let machine = Machine::new();
            machine.win("Player 1");
            name.inspect(|name| machine.rename("Player 1", name));
            machine
        });
        assert_eq!(here.copied_from(&there).games(), expected);
    }
}

#[test]
fn two_who_were_added_under_one_name_are_one_and_two_renamed_to_it_can_be_merged() {
    let [here, there] = ["A", "B"].map(|own| {
        let machine = Machine::new();
        machine.win("Both");
        machine.win(own);
        machine.rename(own, "Same");
        machine
    });
    assert_eq!(
        here.copied_from(&there).games(),
        ["Both 2+0", "Player 1 0+0", "Same 1+0", "Same 2 1+0"]
    );
    here.apply(RosterChange::Merge {
        from: here.player("Same 2"),
        into: here.player("Same"),
    });
    there.win("Same");
    assert_eq!(here.copied_from(&there).games()[2..], ["Same 3+0"]);
}

#[test]
fn the_unnamed_player_can_be_merged_into_removed_and_restored() {
    let home = Machine::new();
    home.win("Player 1");
    home.win("A");
    home.win("B");
    home.apply(RosterChange::Merge {
        from: home.player("A"),
        into: home.player("Player 1"),
    });
    home.apply(RosterChange::Remove(home.player("Player 1")));
    assert_eq!(home.games(), ["B 1+0"]);
    assert!(
        home.players()
            .check(&RosterChange::Remove(home.player("B")))
            .is_err()
    );
    home.apply(RosterChange::Restore(home.players().removed()[0].clone()));
    assert_eq!(home.games(), ["B 1+0", "Player 1 2+0"]);
}

#[test]
fn a_folder_of_the_older_release_keeps_its_first_player_when_it_is_copied_over_an_upgraded_one() {
    for (names, expected) in [
        ([None, None], &["Player 1 3+2"][..]),
        ([Some("North"), None], &["North 2+1", "Player 1 1+1"]),
        ([None, Some("South")], &["Player 1 2+1", "South 1+1"]),
        ([Some("North"), Some("South")], &["North 2+1", "South 1+1"]),
    ] {
        let [upgraded, older] = names.map(Machine::of_the_older_release);
        upgraded.win(names[0].unwrap_or("Player 1"));
        assert_eq!(upgraded.copied_from(&older).games(), expected);
    }
}

#[test]
fn games_that_the_older_release_goes_on_storing_reach_their_renamed_player() {
    let older = Machine::of_the_older_release(Some("North"));
    let upgraded = older.backup();
    upgraded.rename("North", "East");
    older.win_in_the_older_release();
    assert_eq!(upgraded.copied_from(&older).games(), ["East 2+1"]);
}

/// Each step writes one whole file, in the order of this list.
#[test]
fn adopting_or_naming_survives_a_kill_after_any_step_and_moves_no_file() {
    for older_name in [Some("North"), None] {
        let before = Machine::of_the_older_release(older_name);
        let after = before.backup();
        if older_name.is_none() {
            before.players();
            after.copied_from(&before).rename("Player 1", "North");
        }
        assert_eq!(after.games(), ["North 1+1"]);
        assert!(after.files().is_superset(&before.files()));
        let mut written = Vec::from_iter(&after.files() - &before.files());
        written.sort_by_key(|path| {
            (
                !path.starts_with("roster"),
                !path.starts_with("roster/claims"),
            )
        });
        for done in 0..=written.len() {
            let killed = before.backup();
            for path in &written[..done] {
                fs::create_dir_all(killed.path().join(path).parent().unwrap()).unwrap();
                fs::copy(after.path().join(path), killed.path().join(path)).unwrap();
            }
            let owner = if older_name.is_none() && done <= 2 {
                "Player 1"
            } else {
                "North"
            };
            assert_eq!(
                killed.games(),
                [format!("{owner} 1+1")],
                "after {done} steps"
            );
            assert_eq!(killed.players().current().plain_name(), owner);
        }
    }
}

#[test]
fn no_one_damaged_file_changes_whose_a_game_is() {
    let sound = Machine::of_the_older_release(Some("North"));
    sound.win("A");
    sound.win("B");
    sound.apply(RosterChange::Merge {
        from: sound.player("A"),
        into: sound.player("B"),
    });
    sound.rename("North", "East");
    let expected = sound.games();
    assert_eq!(expected, ["B 2+0", "East 1+1"]);
    let is_a_game = |path: &PathBuf| {
        path.iter()
            .any(|part| part == "records" || part == "unfinished")
    };
    for path in sound.files().iter().filter(|path| !is_a_game(path)) {
        let damaged = sound.backup();
        fs::write(damaged.path().join(path), "").unwrap();
        assert_eq!(damaged.games(), expected, "{path:?}");
    }
}

#[derive(Clone, Debug)]
enum Step {
    Win,
    Add,
    Rename,
    RemovePlayer,
    RestorePlayer,
    RemoveGame,
    CopyToTheOther,
    BackUp,
    PutTheBackupOver,
}

fn steps() -> impl Strategy<Value = Vec<(Step, bool, prop::sample::Index)>> {
    use Step::*;
    let kinds = [
        Win,
        Win,
        Win,
        Add,
        Rename,
        Rename,
        RemovePlayer,
        RestorePlayer,
        RemoveGame,
        CopyToTheOther,
        BackUp,
        PutTheBackupOver,
    ];
    prop::collection::vec(
        (
            prop::sample::select(kinds.to_vec()),
            any::<bool>(),
            any::<prop::sample::Index>(),
        ),
        1..24,
    )
}

/// Who has each game, removed or not.
fn owners(machine: &Machine) -> BTreeMap<Id, BTreeSet<PlayerId>> {
    let players = machine.players();
    let mut owners = BTreeMap::<_, BTreeSet<_>>::new();
    for player in players.all().iter().chain(players.removed()) {
        for game in players.store(player).history_with_removed() {
            owners.entry(game.id).or_default().insert(player.id);
        }
    }
    owners
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn each_game_keeps_its_owner_whatever_is_played_renamed_removed_and_copied(steps in steps()) {
        let machines = [Machine::new(), Machine::new()];
        let mut backups = [Machine::new(), Machine::new()];
        // For each machine and each backup, the games that it has, with their owners and whether removed.
        let mut expected: [BTreeMap<Id, (BTreeSet<PlayerId>, bool)>; 4] = Default::default();
        for (count, (step, side, choice)) in steps.into_iter().enumerate() {
            let side = usize::from(side);
            let machine = &machines[side];
            let players = machine.players();
            let player = choice.get(players.all()).clone();
            let new_name = name(["A", "B", &format!("N{count}")][choice.index(3)]);
            let mut copy = |from: usize, to: usize| {
                for (id, (owners, is_removed)) in expected[from].clone() {
                    let known = expected[to].entry(id).or_default();
                    known.0.extend(owners);
                    known.1 |= is_removed;
                    // A game that the unnamed player of either folder still has goes to whoever has claimed it.
                    if known.0.len() > 1 {
                        known.0.remove(&PlayerId::unnamed());
                    }
                }
            };
            let change = match step {
                Step::Add => Some(RosterChange::Add(players.newcomer(new_name))),
                Step::Rename => Some(RosterChange::Rename(player.clone(), new_name)),
                Step::RemovePlayer => Some(RosterChange::Remove(player.clone())),
                Step::RestorePlayer => players.removed().first().cloned().map(RosterChange::Restore),
                Step::CopyToTheOther => {
                    machines[1 - side].copied_from(machine);
                    copy(side, 1 - side);
                    None
                }
                Step::BackUp => {
                    backups[side] = machine.backup();
                    expected[side + 2] = expected[side].clone();
                    None
                }
                Step::PutTheBackupOver => {
                    machine.copied_from(&backups[side]);
                    copy(side + 2, side);
                    None
                }
                Step::Win => {
                    expected[side].insert(machine.win(&player.plain_name()), ([player.id].into(), false));
                    None
                }
                Step::RemoveGame => expected[side].iter_mut().next().map(|(id, game)| {
                    game.1 = true;
                    RosterChange::RemoveGames(vec![id.clone()])
                }),
            };
            if let Some(change) = change.filter(|change| players.check(change).is_ok()) {
                let names_the_first = matches!(step, Step::Rename | Step::RemovePlayer) && player.name.is_none();
                machine.apply(change);
                if names_the_first {
                    let heir = machine.players().facts.heirs().next_back().unwrap();
                    for (owners, _) in expected[side].values_mut() {
                        if owners.remove(&PlayerId::unnamed()) {
                            owners.insert(heir);
                        }
                    }
                }
            }
            for (machine, expected) in machines.iter().zip(&expected) {
                let players = machine.players();
                let found = owners(machine).into_iter().map(|(id, owners)| (id.clone(), (owners, players.is_game_removed(&id))));
                prop_assert_eq!(&BTreeMap::from_iter(found), expected, "after step {}", count);
            }
        }
    }
}

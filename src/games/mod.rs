//! The list of games. Nothing outside this folder knows which they are.

mod connect_four;
mod hit_and_blow;
mod minesweeper;

use crate::play::GameList;

pub const GAMES: GameList = GameList(&[
    &minesweeper::Minesweeper,
    &connect_four::ConnectFour,
    &hit_and_blow::HitAndBlow,
]);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::AnyGame;
    use crate::play::Start;
    use crate::testing::say;

    /// Players on different releases must still share a daily.
    #[test]
    fn a_date_gives_the_same_daily_for_good() {
        let date = jiff::civil::date(2026, 12, 25);
        let daily = |game: &dyn AnyGame| game.daily(date, &game.default_settings()).unwrap();
        let setup = |name| daily(GAMES.named(name).unwrap()).setup;
        assert_eq!(setup("hit-and-blow")["secret"], "2950");
        assert_eq!(setup("minesweeper")["seed"], "12981141453194740125");
        let game = GAMES.named("connect-four").unwrap();
        let moves = game.plain(daily(game)).unwrap();
        assert_eq!(moves, "34334443334472722766");
    }

    #[test]
    fn the_stored_variant_of_every_level_is_understood() {
        for game in GAMES.iter() {
            for level in game.levels(&game.default_settings()) {
                let stored = game.start(&level.settings, Start::default()).variant;
                assert_ne!(game.variant_label(&stored).id, "verbatim", "{stored}");
            }
        }
    }

    #[test]
    fn variants_as_screens_name_them() {
        let cases = [
            (
                "minesweeper",
                "30x16/99 no-guess daily",
                "Daily puzzle: Expert · 30×16, 99 mines",
            ),
            ("minesweeper", "3x3/1 board", "3×3, 1 mine, from a file"),
            ("connect-four", "7x6 human", "Two players · 7×6"),
            ("connect-four", "10x10 strongest", "Strongest · 10×10"),
            (
                "hit-and-blow",
                "1 of 2 reverse",
                "Reverse · 1 digit from 1 to 2",
            ),
            (
                "hit-and-blow",
                "4 of 6 repeats limit 9 duel easy",
                "Duel · 4 pegs, 6 colours, 9 tries, easy",
            ),
            (
                "hit-and-blow",
                "4 of 6 from the future",
                "4 of 6 from the future",
            ),
        ];
        for (game, stored, label) in cases {
            assert_eq!(say(GAMES.variant_label(game, stored)), label);
        }
    }
}

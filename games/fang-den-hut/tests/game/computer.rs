//! Computer players and hints.

use gridgame_api::prelude::*;

use crate::matches::{self, level};
use crate::table::Table;

const LEVELS: [Effort; 3] = [Effort::Easy, Effort::Medium, Effort::Hard];

impl Table {
    fn advice(&mut self, effort: Effort) -> Advice {
        self.game.advise(&mut Job::new(effort, 7)).unwrap()
    }
}

/// The lower end of the 95% interval of the first seat's wins.
fn wins_at_least(seats: &str, games: u32) -> f64 {
    matches::play(seats, "", games).unwrap().interval().0
}

fn finishes_among_itself(seat: &str, games: u32) {
    for rules in ["rules=normal", "rules=alternative", "hats=1"] {
        for players in 2..=4 {
            let seats = vec![seat; players].join(",");
            let lengths = matches::play(&seats, rules, games).unwrap().lengths;
            let brisk = lengths.iter().filter(|&&moves| moves < 1_000).count();
            assert_eq!(brisk, games as usize, "{seats}, {rules}: {lengths:?}");
        }
    }
}

#[test]
fn advice_is_the_same_whatever_the_dice_will_show() {
    let mut table = Table::new("players=3");
    let futures = [("1,1,1,1,1,1", 1), ("6,6,6,5,4,3", 2), ("", 3)];
    let other_dice = futures.map(|(dice, seed)| {
        let level = level(&format!("players=3 dice={dice}")).seeded(seed);
        Table::open(&level).unwrap().state()["dice"].take()
    });
    let mut twin = Table::new("players=3");
    for effort in LEVELS.into_iter().cycle().take(45) {
        let (mut state, advice) = (table.state(), table.advice(effort));
        for dice in &other_dice {
            state["dice"] = dice.clone();
            twin.restore(&state).unwrap();
            assert_eq!(twin.advice(effort), advice);
            assert_eq!(twin.state(), state);
        }
        table.play(&advice.moves[0]);
    }
}

#[test]
fn every_level_takes_a_win_also_by_way_of_home() {
    for effort in LEVELS {
        let mut table = Table::arranged("hats=2", 5, &["r2+r r30", "a1"]);
        assert_eq!(table.advice(effort).moves, ["r2 home"]);
        table.play("r2 home");
        let win = Advice::play("home a1").because("It wins the game.");
        assert_eq!(
            table.advice(effort),
            win.at([Pos::new(8, 0), Pos::new(8, 2)])
        );
        table.play("home a1");
        assert!(table.game.advise(&mut Job::new(effort, 0)).is_err());
    }
}

#[test]
fn a_hint_says_what_the_move_achieves_and_risks() {
    for (die, teams, step, reason) in [
        (
            2,
            ["r5 home", "r7 r8"],
            "r5 r7",
            "It captures 1 hat, though 1 in 6 rolls could catch it there.",
        ),
        (3, ["r2+g+r", "r30"], "r2 home", "It brings 2 hats home."),
        (
            1,
            ["r4+g+r", "r7"],
            "r4 r3",
            "It threatens a capture from a safe field.",
        ),
    ] {
        let advice = Table::arranged("hats=2", die, &teams).advice(Effort::Hard);
        assert_eq!((&*advice.moves[0], &*advice.reason), (step, reason));
    }
}

#[test]
fn a_long_lull_makes_hard_seek_the_fight() {
    let approaches = |lull: u16| {
        let comes_within_reach = |&die: &u8| {
            let mut table = Table::arranged("hats=1", die, &["r20", "r27"]);
            let mut state = table.state();
            state["lull"] = lull.into();
            table.restore(&state).unwrap();
            table.advice(Effort::Hard).moves == [format!("r20 r{}", 20 + die)]
        };
        (1..=6).filter(comes_within_reach).count()
    };
    assert!(approaches(500) > approaches(0));
}

#[test]
fn the_lower_levels_finish_with_any_seats_and_rules() {
    finishes_among_itself("easy", 5);
    finishes_among_itself("medium", 1);
}

#[test]
fn medium_beats_easy_and_easy_beats_random_play() {
    assert!(wins_at_least("medium,easy", 30) > 0.5);
    assert!(wins_at_least("easy,random", 30) > 0.5);
}

#[test]
#[ignore = "plays whole games at full strength"]
fn hard_finishes_with_any_seats_and_rules() {
    finishes_among_itself("hard", 1);
}

#[test]
#[ignore = "plays whole games at full strength"]
fn hard_beats_medium_and_wins_65_percent_against_a_careful_player() {
    assert!(wins_at_least("hard,medium", 30) > 0.5);
    assert!(wins_at_least("hard,careful", 30) > 0.65);
}

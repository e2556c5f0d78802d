//! One test or more for each rule, option and refusal.

use std::collections::BTreeSet;

use gridgame_api::prelude::*;
use serde_json::json;

use crate::matches::level;
use crate::table::Table;

#[test]
fn two_players_start_with_six_hats_at_home() {
    let mut table = Table::new("");
    assert_eq!([table.text(8, 0), table.text(16, 8)], ["6G", "6R"]);
    assert_eq!([table.text(8, 16), table.text(0, 8)], ["0B", "0Y"]);
}

#[test]
fn fields_lie_on_their_cells() {
    let mut table = Table::new("");
    let cells = [
        (8, 1),
        (14, 1),
        (15, 2),
        (15, 8),
        (7, 1),
        (8, 2),
        (9, 8),
        (8, 8),
        (15, 1),
    ];
    let names = cells.map(|(x, y)| table.text(x, y));
    assert_eq!(
        names,
        ["r0", "r6", "r7", "r13", "r51", "a1", "b6", "x", " "]
    );
}

#[test]
fn the_order_is_shuffled_by_the_seed_unless_it_is_given() {
    let starters = |options: &str| -> BTreeSet<_> {
        let open = |seed| Table::open(&level(options).seeded(seed)).unwrap();
        (0..40).map(|seed| open(seed).mover()).collect()
    };
    assert_eq!(starters("players=4").len(), 4);
    assert_eq!(starters("players=4 order=given"), ["Green".into()].into());
}

#[test]
fn named_players_start_from_the_homes_of_their_colours() {
    let mut table = Table::after("players=Anna:blue,Ben:red dice=1,4", "home r26");
    assert!(table.said.mentions("Ben rolls 4"));
    assert_eq!(table.moves(), "home r10, home r16, home b3");
}

#[test]
fn a_wrong_option_is_refused_by_name() {
    for (options, cause) in [
        ("players=1", "2 to 4"),
        ("players=A:red,B:red", "red is used twice"),
        ("players=A:red,B:pink", "“pink”"),
        ("hats=7", "1 to 6"),
        ("rules=house", "normal, alternative"),
        ("dice=3,0", "“0”"),
    ] {
        let reason = Table::open(&level(options)).err().unwrap().reason;
        assert!(reason.contains(cause), "{options}: {reason}");
    }
}

#[test]
fn leaving_home_is_one_step_onto_the_junction() {
    assert_eq!(Table::new("dice=1").moves(), "home r0");
}

#[test]
fn a_hat_moves_exactly_and_may_turn_but_not_step_back() {
    let mut table = Table::arranged("hats=1", 6, &["a3", "home"]);
    assert_eq!(table.moves(), "a3 r3, a3 r49, a3 b5, a3 c5, a3 d5");
    assert!(
        table
            .refusal("a3 a5")
            .contains("only on r3, r49, b5, c5, d5")
    );
}

#[test]
fn hats_on_the_way_neither_block_nor_are_captured() {
    let mut table = Table::arranged("hats=2", 3, &["r4 r5", "r6 home"]);
    table.play("r4 r7");
    assert_eq!([table.hats(0), table.hats(1)], ["r5 r7", "r6 home"]);
}

#[test]
fn a_capture_takes_every_foreign_hat_with_its_prisoners() {
    let mut table = Table::arranged("hats=3", 1, &["r4 home", "r5+g r5 home"]);
    table.play("r4 r5");
    assert_eq!([table.hats(0), table.hats(1)], ["r5+g+r+r home", "home"]);
    assert!(table.said.mentions("Green captures 3 hats on r5"));
}

#[test]
fn own_hats_share_a_field_and_are_numbered_by_arrival() {
    let mut table = Table::arranged("hats=2 dice=1,2", 6, &["r5 r11+r", "home"]);
    table.play("r11 r5");
    assert_eq!(table.moves(), "r5 r3, r5 r7, r5.2 r3, r5.2 r7");
    table.play("r5.2 r7");
    assert_eq!(table.hats(0), "r5 r7+r");
}

#[test]
fn a_like_hat_is_not_listed_but_can_be_moved() {
    let mut table = Table::arranged("hats=2", 2, &["r5 r5", "home home"]);
    assert_eq!(table.moves(), "r5 r3, r5 r7");
    assert_eq!(table.command("R5.2  r7"), Ok(Step::played("r5.2 r7")));
}

#[test]
fn nothing_is_captured_on_a_safe_field() {
    for safe in "r3 r10 r16 r23 r29 r36 r42 r49 a3 b3 c3 d3".split(' ') {
        let from = format!("{}{}", &safe[..1], safe[1..].parse::<u8>().unwrap() - 1);
        let mut table = Table::arranged("hats=1", 1, &[&from, safe, safe]);
        table.play(&format!("{from} {safe}"));
        assert_eq!([0, 1, 2].map(|place| table.hats(place)), [safe; 3]);
    }
}

#[test]
fn a_hat_without_prisoners_cannot_enter_home() {
    let mut table = Table::arranged("hats=1", 1, &["r0", "home"]);
    assert!(table.refusal("r0 home").contains("with a prisoner"));
}

#[test]
fn a_hat_with_a_prisoner_may_enter_only_its_own_home_and_need_not() {
    let mut table = Table::arranged("hats=3", 1, &["r0+r r13+r home", "home"]);
    let moves = "r0 r1, r0 r51, r0 a1, r0 home, r13 r12, r13 r14, r13 b1, home r0";
    assert_eq!(table.moves(), moves);
    assert!(table.refusal("r13 home").contains("can't end on home"));
}

#[test]
fn at_home_foreign_prisoners_are_jailed_and_own_ones_freed() {
    let mut table = Table::arranged("hats=2", 3, &["r2+g+r", "home"]);
    table.play("r2 home");
    assert_eq!(table.hats(0), "home home");
    assert_eq!(table.state()["players"][0]["jailed"], json!({"red": 1}));
    assert_eq!(table.mover(), "Red");
}

#[test]
fn pips_left_at_home_take_the_same_hat_out_again_and_can_capture() {
    let mut table = Table::arranged("hats=3", 5, &["r2+r r20 r20", "a1 home"]);
    table.play("r2 home");
    assert_eq!(table.moves(), "home r1, home r51, home a1");
    assert!(table.refusal("r20 r22").contains("go out again by 2"));
    table.play("home a1");
    assert_eq!(table.hats(0), "r20 r20 a1+r");
    assert_eq!(table.mover(), "Red");
}

#[test]
fn a_six_gives_another_turn() {
    let mut table = Table::after("dice=6,2,1", "home r5");
    assert_eq!(table.mover(), "Green");
    table.play("r5 r7");
    assert_eq!(table.mover(), "Red");
}

#[test]
fn the_turn_after_a_six_comes_once_the_hat_has_left_home_again() {
    let mut table = Table::arranged("hats=2 dice=1,3", 6, &["r4+r home", "home"]);
    table.play("r4 home");
    assert_eq!(table.moves(), "home r0");
    table.play("home r0");
    assert!(table.said.mentions("Green goes again and rolls 3"));
}

#[test]
fn a_rest_is_no_six_and_the_die_waits_for_it() {
    let mut table = Table::arranged("hats=2 dice=1,4", 2, &["r0+r home", "home"]);
    table.play("r0 home, home r0");
    assert!(table.said.mentions("Red rolls 4"));
}

#[test]
fn a_player_without_a_free_hat_is_skipped() {
    let mut table = Table::arranged("hats=1", 1, &["r4", "r5", "home"]);
    assert_eq!(table.play("r4 r5"), None);
    assert!(table.said.mentions("Red has no free hat"));
    assert_eq!(table.mover(), "Blue");
}

#[test]
fn the_last_player_with_a_free_hat_wins_at_once() {
    let mut table = Table::arranged("hats=3", 6, &["r1", "r7+g+g r7 r7"]);
    assert_eq!(table.play("r1 r7"), Some(Outcome::won_by("Green")));
    assert_eq!(table.moves(), "");
    assert_eq!(table.refusal("r7 r8"), "the game is over");
}

#[test]
fn by_the_alternative_rules_no_hat_returns_home() {
    let mut table = Table::arranged("hats=2 rules=alternative", 1, &["r0+r home", "home"]);
    assert_eq!(table.moves(), "r0 r1, r0 r51, r0 a1, home r0");
    assert!(table.refusal("r0 home").contains("alternative rules"));
}

#[test]
fn a_wrong_command_is_told_what_would_be_right() {
    let mut table = Table::arranged("hats=2", 2, &["r5 home", "r9 home"]);
    for (command, cause) in [
        ("", "such as r5 r3"),
        ("r5", "such as r5 r3"),
        ("r5 r7 r9", "two fields"),
        ("r5 r52", "“r52” is no field"),
        ("r9 r11", "no free hat on r9, only on r5, home"),
        ("r5.2 r7", "only 1 on that field"),
        ("r5.0 r7", "1 to 6"),
        ("home.2 r1", "all alike"),
    ] {
        let reason = table.refusal(command);
        assert!(reason.contains(cause), "{command}: {reason}");
    }
}

//! Snapshots, also edited ones.

use gridgame_api::prelude::*;
use serde_json::json;

use crate::table::Table;

#[test]
fn a_save_between_the_halves_of_a_move_through_home_goes_on_alike() {
    let mut table = Table::arranged("hats=2", 6, &["r2+r r20", "home"]);
    table.play("r2 home");
    let mut copy = Table::new("hats=2");
    assert_eq!(copy.restore(&table.state()), Ok(None));
    assert_eq!(copy.game.refresh().marks, table.game.refresh().marks);
    table.play("home a2");
    copy.play("home a2");
    assert_eq!(copy.state(), table.state());
    assert_eq!(copy.mover(), "Green");
}

#[test]
fn a_finished_game_is_restored_as_finished() {
    let mut table = Table::arranged("hats=1", 1, &["r4", "r5"]);
    table.play("r4 r5");
    let outcome = Table::new("hats=1").restore(&table.state());
    assert_eq!(outcome, Ok(Some(Outcome::won_by("Green"))));
}

#[test]
fn a_position_that_breaks_the_rules_is_refused_and_changes_nothing() {
    let mut table = Table::arranged("hats=2", 3, &["r2+r r5", "r9"]);
    let sound = table.state();
    for (place, value, cause) in [
        ("/players", json!([]), "each player's colour once"),
        (
            "/players/1/color",
            json!("green"),
            "each player's colour once",
        ),
        ("/players/1/hats", json!([]), "red must have 2 hats, not 1"),
        ("/players/0/hats/0/prisoners/red", json!(255), "not 256"),
        ("/players/0/hats/0/field", json!("r52"), "no field"),
        (
            "/players/0/hats/0/field",
            json!("home"),
            "prisoners in a home",
        ),
        (
            "/players/0/hats/0/field",
            json!("r9"),
            "two colours stand on r9",
        ),
        ("/turn", json!("blue"), "blue has no free hat"),
        ("/die", json!(7), "not 7"),
        ("/last", json!(["red", "r1", "r30"]), "last move"),
    ] {
        let mut state = sound.clone();
        *state.pointer_mut(place).unwrap() = value;
        let reason = table.restore(&state).unwrap_err().reason;
        assert!(reason.contains(cause), "{place}: {reason}");
        assert_eq!(table.state(), sound);
    }
}

#[test]
fn a_rest_or_a_jail_that_no_move_could_leave_is_refused() {
    let mut table = Table::arranged("hats=2", 3, &["r0+r r5", "r9"]);
    table.play("r0 home");
    let sound = table.state();
    let alternative = Table::new("hats=2 rules=alternative").restore(&sound);
    assert!(
        alternative
            .unwrap_err()
            .reason
            .contains("alternative rules")
    );
    for rest in [0, 3, 200] {
        let mut state = sound.clone();
        state["rest"] = rest.into();
        assert!(
            table
                .restore(&state)
                .unwrap_err()
                .reason
                .contains("a rest of")
        );
    }
}

#[test]
fn a_player_cannot_be_the_only_captor_of_their_own_hat() {
    let mut table = Table::new("hats=2");
    let own = json!({"green": 1});
    for (hat, jailed, cause) in [
        (
            json!({"field": "r1", "prisoners": own}),
            json!({}),
            "only its own colour",
        ),
        (json!({"field": "r1"}), own, "jailed hats of its own"),
    ] {
        let mut state = table.state();
        state["players"][0] = json!({"color": "green", "hats": [hat], "jailed": jailed});
        assert!(table.restore(&state).unwrap_err().reason.contains(cause));
    }
}

use gridgame_api::prelude::*;
use gridgame_matador::Matador;

use crate::scene::*;

#[test]
fn a_turn_is_one_roll_and_then_end() {
    let scene = Scene::new("4,6")
        .refuses("end", "roll the dice first")
        .play("roll");
    assert_eq!(
        (scene.field(RED), scene.in_jail(RED), scene.gains()),
        (11, false, vec![0, 0, 0])
    );
    assert_eq!(
        scene.refuses("roll", "had your roll").play("end").decider(),
        GREEN
    );
}

#[test]
fn start_pays_for_passing_and_for_landing() {
    assert_eq!(Scene::new("1,2").at(RED, 38).play("roll").gains()[0], 4000);
    assert_eq!(Scene::new("2,3").at(RED, 39).play("roll").gains()[0], 4000);
}

#[test]
fn doubles_give_another_roll() {
    let scene = Scene::new("5,5,4,6")
        .play("roll")
        .refuses("end", "roll again")
        .play("roll");
    assert_eq!((scene.field(RED), scene.gains()[0]), (21, 0));
    assert_eq!(scene.moves(), ["end"]);
}

#[test]
fn the_third_doubles_go_to_jail_without_moving() {
    let scene = Scene::new("5,5,5,5,2,2").play("roll; roll; roll");
    assert!(scene.in_jail(RED) && !scene.said.mentions("Grønningen"));
    assert_eq!(scene.moves(), ["end"]);
}

#[test]
fn doubles_are_counted_afresh_each_turn() {
    let scene = Scene::new("5,5,5,5,4,6,5,5").play("roll; roll; roll; end; roll");
    assert!(!scene.in_jail(GREEN));
}

#[test]
fn income_tax_is_flat_or_a_tenth_of_worth_rounded_down() {
    let taxed = || {
        Scene::new("1,3")
            .left_with(RED, 20_009)
            .owning(RED, &[2, 4, 6])
            .built(&[(2, 5), (4, 4)])
            .mortgaged(6)
            .play("roll")
    };
    assert_eq!(
        taxed()
            .refuses("end", "income tax first")
            .play("tax 4000")
            .cash(RED),
        16_009
    );
    assert_eq!(
        taxed().play("tax 10%").cash(RED),
        20_009 - (20_009 + 6400 + 9000) / 10
    );
}

#[test]
fn extra_tax_is_2000() {
    assert_eq!(Scene::new("1,2").at(RED, 36).play("roll").gains()[0], -2000);
}

#[test]
fn after_the_last_round_the_richest_wins_and_ties_share() {
    let round = "roll; end; roll; end; roll; end";
    let scene = || Scene::with(&"4,6,".repeat(6), &[("rounds", "2")]).left_with(RED, 29_000);
    assert_eq!(scene().play(round).outcome, None);
    let tie = scene().play(round).play(round);
    assert_eq!(
        tie.outcome,
        Some(Outcome::Winners(vec!["Green".into(), "Blue".into()]))
    );
    assert!(tie.refuses("roll", "over").moves().is_empty());
    assert_eq!(
        scene().owning(RED, &[2]).play(round).play(round).outcome,
        Some(Outcome::won_by("Red"))
    );
}

#[test]
fn the_order_is_shuffled_by_the_seed_but_players_stay_as_declared() {
    let starter = |seed| {
        let mut matador = Matador::default();
        matador
            .init(
                &Level::default()
                    .with("players", "Anna:pink,Ben,Cy:black")
                    .seeded(seed),
            )
            .unwrap();
        let anna = &matador.players()[0];
        assert_eq!((anna.name.as_str(), anna.color), ("Anna", palette::PINK));
        matador.turn()
    };
    assert_eq!(
        (0..20)
            .map(starter)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        3
    );
}

#[test]
fn the_statement_lists_round_amount_other_party_and_reason() {
    use gridgame_matador::rules::{Field, Kroner, Line, Reason};
    let account = Scene::new("1,2")
        .owning(GREEN, &[4])
        .play("roll")
        .matador
        .snapshot()
        .account;
    let reason = Reason::Rent(Field::new(4));
    let line = |other, change, balance| Line {
        round: 1,
        other,
        change: Kroner(change),
        reason,
        balance: Kroner(balance),
    };
    assert_eq!(
        account.statement(RED, 0).next(),
        Some(line(GREEN.into(), -50, 29_950))
    );
    assert_eq!(
        account.statement(GREEN, 0).next(),
        Some(line(RED.into(), 50, 30_050))
    );
}

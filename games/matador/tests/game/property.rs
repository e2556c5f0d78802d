use gridgame_matador::rules::{Field, Group};

use crate::scene::*;

/// What Red pays on rolling 1 and 2 onto a field.
fn rent_on(field: u8, prepare: impl FnOnce(Scene) -> Scene) -> i64 {
    let scene = prepare(Scene::new("1,2")).at(RED, field - 3).play("roll");
    assert_eq!(scene.gains().iter().sum::<i64>(), 0);
    -scene.gains()[0]
}

#[test]
fn the_board_has_its_printed_prices_and_rents() {
    let total = |amount: fn(Field) -> i64| Field::all().map(amount).sum::<i64>();
    let streets = || Field::all().filter(|field| field.house_price().is_some());
    let rents = [0, 1, 2, 3, 4, 5].map(|houses| {
        streets()
            .map(|street| street.printed_rent(houses).0)
            .sum::<i64>()
    });
    assert_eq!(
        Group::ALL.map(|group| group.fields().len()),
        [2, 3, 3, 3, 3, 3, 3, 2, 4, 2]
    );
    assert_eq!(total(|field| field.price().0), 113_800);
    assert_eq!(
        total(|field| field.house_price().unwrap_or_default().0),
        55_000
    );
    assert_eq!(rents, [7950, 38_250, 112_250, 281_300, 359_000, 434_000]);
}

#[test]
fn buying_costs_the_price_and_needs_the_cash() {
    let scene = Scene::new("1,2")
        .play("roll")
        .refuses("end", "Hvidovrevej is for sale")
        .play("buy");
    assert_eq!((scene.deeds(RED), scene.gains()[0]), (vec![4], -1200));
    let poor = Scene::new("1,2")
        .left_with(RED, 1199)
        .owning(RED, &[6])
        .play("roll");
    assert_eq!(
        poor.refuses("buy", "only 1,199 kr")
            .play("mortgage 6; buy")
            .cash(RED),
        1999
    );
}

#[test]
fn street_rent_follows_the_buildings() {
    let rent = |houses| {
        rent_on(10, |scene| {
            scene
                .owning(GREEN, &[7, 9, 10])
                .built(&[(7, houses), (9, houses), (10, houses)])
        })
    };
    assert_eq!([1, 2, 3, 4, 5].map(rent), [800, 2000, 6000, 9000, 12_000]);
    assert_eq!(rent_on(10, |scene| scene.owning(GREEN, &[9, 10])), 150);
}

#[test]
fn bare_rent_doubles_with_the_group_whatever_the_others_hold() {
    let group = |scene: Scene| scene.owning(GREEN, &[7, 9, 10]);
    assert_eq!(rent_on(10, group), 300);
    assert_eq!(rent_on(10, |scene| group(scene).built(&[(7, 1)])), 300);
    assert_eq!(rent_on(10, |scene| group(scene).mortgaged(7)), 300);
}

#[test]
fn ferry_rent_counts_ferries_even_mortgaged() {
    let ferries = [6, 16, 26, 36];
    assert_eq!(
        [1, 2, 3, 4].map(|count| rent_on(6, |scene| scene.owning(GREEN, &ferries[..count]))),
        [500, 1000, 2000, 4000]
    );
    assert_eq!(
        rent_on(6, |scene| scene.owning(GREEN, &[6, 16]).mortgaged(16)),
        1000
    );
}

#[test]
fn brewery_rent_follows_the_dice_and_counts_a_mortgaged_twin() {
    assert_eq!(rent_on(13, |scene| scene.owning(GREEN, &[13])), 300);
    assert_eq!(
        rent_on(13, |scene| scene.owning(GREEN, &[13, 29]).mortgaged(29)),
        600
    );
}

#[test]
fn no_rent_is_due_at_home_on_a_mortgage_or_to_a_prisoner() {
    assert_eq!(rent_on(10, |scene| scene.owning(RED, &[10])), 0);
    assert_eq!(
        rent_on(10, |scene| scene.owning(GREEN, &[10]).mortgaged(10)),
        0
    );
    assert_eq!(
        rent_on(10, |scene| scene.owning(GREEN, &[10]).jailed(GREEN, 0)),
        0
    );
    assert_eq!(
        rent_on(10, |scene| scene.owning(GREEN, &[10]).at(GREEN, 11)),
        150
    );
}

#[test]
fn building_needs_the_whole_group_unmortgaged() {
    Scene::new("")
        .owning(RED, &[6, 7, 9])
        .refuses("build 7", "you don't own Allégade")
        .refuses("build 6", "not a street")
        .refuses("build 1", "not a property")
        .refuses("build 12", "you don't own Frederiksberg Allé")
        .owning(RED, &[10])
        .mortgaged(9)
        .refuses("build 7", "Valby Langgade is mortgaged")
        .play("unmortgage 9")
        .left_with(RED, 999)
        .refuses("build 7", "takes 1,000 kr");
}

#[test]
fn building_goes_evenly_up_to_a_hotel() {
    let scene = Scene::new("")
        .owning(RED, &[7, 9, 10])
        .play("build 7; build 9");
    let scene = scene
        .refuses("build 7", "Allégade needs a house first: build evenly")
        .play("build 10");
    let scene = (0..4).fold(scene, |scene, _| scene.play("build 10; build 9; build 7"));
    assert_eq!(
        scene.refuses("build 7", "already has a hotel").gains()[0],
        -15_000
    );
}

#[test]
fn the_bank_buys_back_evenly_at_half_price() {
    let scene = Scene::new("")
        .owning(RED, &[38, 40])
        .refuses("sell 38", "no house")
        .built(&[(38, 5), (40, 5)])
        .play("sell 38");
    assert_eq!(
        (scene.gains()[0], scene.table().houses_on(Field::new(38))),
        (2000, 4)
    );
    scene.refuses("sell 38", "Rådhuspladsen must lose a house first");
}

#[test]
fn a_mortgage_brings_half_and_its_interest_rounds_up_to_hundreds() {
    for (field, loan, interest) in [
        (2, 600, 100),
        (7, 1000, 100),
        (10, 1200, 200),
        (13, 1500, 200),
        (38, 3500, 400),
    ] {
        let (mortgage, lift) = (format!("mortgage {field}"), format!("unmortgage {field}"));
        let scene = Scene::new("")
            .owning(RED, &[field])
            .refuses(&lift, "not mortgaged")
            .play(&mortgage);
        assert_eq!(scene.gains()[0], loan);
        assert_eq!(
            scene
                .refuses(&mortgage, "already mortgaged")
                .play(&lift)
                .gains()[0],
            -interest
        );
    }
}

#[test]
fn a_group_with_buildings_cannot_be_mortgaged() {
    Scene::new("")
        .owning(RED, &[2, 4])
        .built(&[(2, 1)])
        .refuses("mortgage 4", "Rødovrevej has buildings");
}

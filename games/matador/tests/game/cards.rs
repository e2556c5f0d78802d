use gridgame_api::prelude::Snapshot;
use gridgame_matador::rules::Card::{self, *};

use crate::scene::*;

/// Red is about to roll onto the chance field with this number, and draw this card.
fn drawing(card: Card, chance: u8) -> Scene {
    let (from, dice) = if chance == 34 {
        (30, "1,3")
    } else {
        (chance - 3, "1,2")
    };
    Scene::new(dice).at(RED, from).on_top(card)
}

#[test]
fn each_of_the_33_cards_does_what_it_says() {
    // How many there are, and Red's gain and field after drawing it on field 23.
    #[rustfmt::skip]
    let pack = [
        (Dividend, 3, 1000, 23), (PremiumBond, 2, 1000, 23), (FootballPools, 1, 1000, 23),
        (PayRise, 1, 1000, 23), (GardenProduce, 1, 200, 23), (Lottery, 1, 500, 23),
        (TaxRefund, 1, 3000, 23), (Customs, 1, -200, 23), (ParkingFine, 1, -200, 23),
        (CarInsurance, 1, -1000, 23), (StopSign, 1, -1000, 23), (CarRepair, 2, -3000, 23),
        (Dentist, 1, -2000, 23), (Birthday, 1, 400, 23), (PropertyTax, 1, 0, 23),
        (HeatingBill, 1, 0, 23), (Grant, 1, 0, 23), (ToStart, 1, 4000, 1),
        (ToHelsingor, 1, 4000, 6), (ToFrederiksbergAlle, 1, 4000, 12), (ToGronningen, 1, 0, 25),
        (ToRadhuspladsen, 1, 0, 40), (NextFerry, 2, 0, 26), (ThreeBack, 1, 0, 20),
        (GoToJail, 2, 0, 11), (Pardon, 2, 0, 23),
    ];
    assert_eq!(pack.iter().map(|row| row.1).sum::<usize>(), 33);
    for (card, count, gain, field) in pack {
        let scene = drawing(card, 23);
        let copies = scene
            .matador
            .snapshot()
            .luck
            .pack
            .iter()
            .filter(|&&other| other == card)
            .count();
        let scene = scene.play("roll");
        assert_eq!(
            (copies, scene.gains()[0], scene.field(RED)),
            (count, gain, field),
            "{card:?}"
        );
        assert_eq!(scene.in_jail(RED), card == GoToJail);
    }
}

#[test]
fn a_used_card_goes_to_the_bottom_and_a_pardon_stays_out() {
    let scene = drawing(Lottery, 8);
    let mut expected = scene.matador.snapshot().luck.pack;
    expected.rotate_left(1);
    assert_eq!(scene.play("roll").matador.snapshot().luck.pack, expected);
    let game = drawing(Pardon, 8).play("roll").matador.snapshot();
    assert_eq!((game.luck.pack.len(), game.table[RED].pardons), (32, 1));
}

#[test]
fn a_birthday_takes_200_from_each_other_player() {
    assert_eq!(drawing(Birthday, 8).play("roll").gains(), [400, -200, -200]);
}

#[test]
fn upkeep_counts_a_hotel_as_no_houses() {
    let bill = |card| {
        -drawing(card, 8)
            .owning(RED, &[2, 4])
            .built(&[(2, 5), (4, 4)])
            .play("roll")
            .gains()[0]
    };
    assert_eq!(
        [PropertyTax, HeatingBill].map(bill),
        [4 * 800 + 2300, 4 * 500 + 2000]
    );
}

#[test]
fn the_grant_goes_to_those_worth_at_most_15000() {
    let granted = |cash| {
        drawing(Grant, 8)
            .owning(RED, &[2, 4])
            .built(&[(2, 1)])
            .left_with(RED, cash)
            .play("roll")
            .cash(RED)
            - cash
    };
    assert_eq!([11_600, 11_601].map(granted), [40_000, 0]);
}

#[test]
fn a_field_reached_by_card_takes_full_effect() {
    assert_eq!(
        drawing(ToGronningen, 8)
            .owning(GREEN, &[25])
            .play("roll")
            .gains(),
        [-400, 400, 0]
    );
    assert_eq!(
        drawing(ToRadhuspladsen, 8).play("roll; buy").deeds(RED),
        [40]
    );
    assert_eq!(
        drawing(ThreeBack, 8).play("roll").moves(),
        ["tax 4000", "tax 10%"]
    );
    assert!(drawing(ThreeBack, 34).play("roll").in_jail(RED));
}

#[test]
fn three_back_from_37_draws_again() {
    let scene = drawing(Lottery, 37).edit(|game| {
        game.luck.pack.retain(|&card| card != ThreeBack);
        game.luck.pack.push_front(ThreeBack);
    });
    let scene = scene.play("roll");
    assert_eq!((scene.field(RED), scene.gains()[0]), (34, 500));
}

#[test]
fn going_back_over_start_pays_nothing() {
    let scene = Scene::new("1,1").on_top(ThreeBack).play("roll");
    assert_eq!((scene.field(RED), scene.gains()[0]), (40, 0));
}

#[test]
fn the_next_ferry_costs_double_rent_or_can_be_bought() {
    assert_eq!(
        drawing(NextFerry, 8)
            .owning(GREEN, &[6, 16])
            .play("roll")
            .gains(),
        [-2000, 2000, 0]
    );
    let scene = drawing(NextFerry, 37).play("roll; buy");
    assert_eq!((scene.deeds(RED), scene.gains()[0]), (vec![6], 4000 - 4000));
}

//! The chance cards, and all else that no player may know.

use std::collections::VecDeque;

use gridgame_api::{Dice, Rng};
use serde::{Deserialize, Serialize};

use super::{Field, Kroner, RuleSet};

/// The most that a player may be worth and still get the Matador grant.
pub const GRANT_LIMIT: Kroner = Kroner(15_000);
pub const GRANT: Kroner = Kroner(40_000);
pub const BIRTHDAY_GIFT: Kroner = Kroner(200);

/// A chance card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Dividend,
    PremiumBond,
    FootballPools,
    PayRise,
    GardenProduce,
    Lottery,
    TaxRefund,
    Customs,
    ParkingFine,
    CarInsurance,
    StopSign,
    CarRepair,
    Dentist,
    Birthday,
    PropertyTax,
    HeatingBill,
    Grant,
    ToStart,
    ToHelsingor,
    ToFrederiksbergAlle,
    ToGronningen,
    ToRadhuspladsen,
    NextFerry,
    ThreeBack,
    GoToJail,
    Pardon,
}

/// What a [`Card`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Collect(Kroner),
    Pay(Kroner),
    Birthday,
    Upkeep { house: Kroner, hotel: Kroner },
    Grant,
    Advance(Field),
    NextFerry,
    Back(i8),
    GoToJail,
    Pardon,
}

impl Card {
    /// All the cards, sorted.
    #[rustfmt::skip]
    pub const PACK: [Self; 33] = {
        use Card::*;
        [
            Dividend, Dividend, Dividend, PremiumBond, PremiumBond, FootballPools, PayRise,
            GardenProduce, Lottery, TaxRefund,
            Customs, ParkingFine, CarInsurance, StopSign, CarRepair, CarRepair, Dentist,
            Birthday, PropertyTax, HeatingBill, Grant,
            ToStart, ToHelsingor, ToFrederiksbergAlle, ToGronningen, ToRadhuspladsen,
            NextFerry, NextFerry, ThreeBack, GoToJail, GoToJail, Pardon, Pardon,
        ]
    };

    pub fn effect(self) -> Effect {
        let collect = |amount| Effect::Collect(Kroner(amount));
        let pay = |amount| Effect::Pay(Kroner(amount));
        let upkeep = |house, hotel| Effect::Upkeep {
            house: Kroner(house),
            hotel: Kroner(hotel),
        };
        let advance = |number| Effect::Advance(Field::new(number));
        match self {
            Self::Dividend | Self::PremiumBond | Self::FootballPools | Self::PayRise => {
                collect(1000)
            }
            Self::GardenProduce => collect(200),
            Self::Lottery => collect(500),
            Self::TaxRefund => collect(3000),
            Self::Customs | Self::ParkingFine => pay(200),
            Self::CarInsurance | Self::StopSign => pay(1000),
            Self::CarRepair => pay(3000),
            Self::Dentist => pay(2000),
            Self::Birthday => Effect::Birthday,
            Self::PropertyTax => upkeep(800, 2300),
            Self::HeatingBill => upkeep(500, 2000),
            Self::Grant => Effect::Grant,
            Self::ToStart => advance(1),
            Self::ToHelsingor => advance(6),
            Self::ToFrederiksbergAlle => advance(12),
            Self::ToGronningen => advance(25),
            Self::ToRadhuspladsen => advance(40),
            Self::NextFerry => Effect::NextFerry,
            Self::ThreeBack => Effect::Back(3),
            Self::GoToJail => Effect::GoToJail,
            Self::Pardon => Effect::Pardon,
        }
    }
}

/// The future: the dice to come and the order of the pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    pub dice: Dice,
    /// From the top, without the pardons that players hold.
    pub pack: VecDeque<Card>,
    /// Picks the cards under the simple rules.
    pub rng: Rng,
}

impl Luck {
    pub fn new(given_rolls: Vec<u8>, mut rng: Rng) -> Self {
        let mut pack = Card::PACK;
        rng.shuffle(&mut pack);
        Self {
            dice: Dice::new(given_rolls, Rng::new(rng.bits())),
            pack: pack.into(),
            rng,
        }
    }

    /// Takes a card. Unless it is a pardon, it goes to the bottom.
    pub(super) fn draw(&mut self, rules: RuleSet) -> Card {
        let depth = match rules {
            RuleSet::Standard => 0,
            RuleSet::Simple => self.rng.below(self.pack.len() as u32) as usize,
        };
        let card = self
            .pack
            .remove(depth)
            .expect("only pardons leave the pack");
        if card != Card::Pardon {
            self.pack.push_back(card);
        }
        card
    }
}

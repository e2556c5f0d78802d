//! What must hold at every step of any game.

use std::ops::Range;

use gridgame_api::Rng;
use gridgame_matador::rules::{
    Bundle, Event, Game, Kroner, Move, Party, RuleSet, Seat, Stage, Table, Trade,
};

use crate::arena::{EASY, HARD, MEDIUM, RANDOM, ROUNDS, choose, deal};

/// How often the rare ways of going bankrupt were met.
#[derive(Debug, Default)]
struct Met {
    on_a_double: u32,
    out_of_turn: u32,
}

/// An offer or a resignation, which random players never choose themselves.
fn whim(table: &Table, rng: &mut Rng) -> Option<Move> {
    let me = table.decider();
    if rng.chance(1, 3000) {
        return Some(Move::Resign);
    }
    let partner = table.rivals(me).last().filter(|_| rng.chance(1, 40))?;
    let mut bundle = |seat: Seat| Bundle {
        cash: Kroner(rng.below(3000).into()),
        deeds: table[seat]
            .deeds
            .iter()
            .filter(|_| rng.chance(1, 4))
            .collect(),
        pardons: table[seat].pardons.min(1),
    };
    Some(Move::Offer(Trade {
        from: me,
        to: partner,
        give: bundle(me),
        get: bundle(partner),
    }))
}

/// Follows a game from outside, keeping its own books.
struct Audit {
    cash: Vec<Kroner>,
    paid_by_bank: Kroner,
    /// A player who went bankrupt in their own turn, until the next turn begins.
    fallen: Option<Seat>,
}

impl Audit {
    fn follow(&mut self, before: &Table, events: &[Event], game: &Game, met: &mut Met) {
        let table = &game.table;
        for event in events {
            match *event {
                Event::Paid(payment) => {
                    for (seat, change) in payment.changes() {
                        self.cash[seat.index()] += change;
                        assert!(self.cash[seat.index()] >= Kroner::ZERO);
                    }
                    let from_bank = i64::from(payment.from == Party::Bank)
                        - i64::from(payment.to == Party::Bank);
                    self.paid_by_bank += payment.amount * from_bank;
                }
                Event::Bankrupt(seat, _) if seat == before.current => {
                    let rolled_doubles = table.dice.is_some_and(|[first, second]| first == second);
                    met.on_a_double +=
                        u32::from(rolled_doubles && matches!(events[0], Event::Rolled(..)));
                    self.fallen = Some(seat);
                }
                Event::Bankrupt(..) if self.fallen.is_none() && table.stage != Stage::Over => {
                    met.out_of_turn += u32::from(matches!(events[0], Event::Rolled(..)));
                    let rolls_again = match events[0] {
                        Event::Rolled(_, [first, second]) => first == second,
                        _ => before.stage == Stage::Roll,
                    };
                    assert_eq!(
                        (table.current, table.stage == Stage::Roll),
                        (before.current, rolls_again)
                    );
                }
                _ => {}
            }
        }
        for seat in table.seats() {
            assert_eq!(
                [table[seat].cash, game.account.balance(seat)],
                [self.cash[seat.index()]; 2]
            );
        }
        if table.stage == Stage::Over {
            return assert_eq!(table.standing().count(), 1);
        }
        assert!(!table[table.decider()].out && !table.moves().is_empty());
        if let Some(fallen) = self
            .fallen
            .take_if(|_| table.agenda.is_empty() && table.offer.is_none())
        {
            let heir = table.rivals(fallen).next();
            assert_eq!(
                (Some(table.current), table.stage, table.doubles),
                (heir, Stage::Roll, 0)
            );
        }
    }

    fn close(self, game: &Game) {
        assert_eq!(game.validate(), Ok(()));
        let lines = |seat| game.account.statement(seat, 0);
        let all_lines = || game.table.seats().flat_map(lines);
        let (with_bank, between): (Vec<_>, Vec<_>) =
            all_lines().partition(|line| line.other == Party::Bank);
        assert_eq!(
            between.iter().map(|line| line.change).sum::<Kroner>(),
            Kroner::ZERO
        );
        assert_eq!(
            with_bank.iter().map(|line| line.change).sum::<Kroner>(),
            self.paid_by_bank
        );
        for seat in game.table.seats() {
            assert_eq!(
                lines(seat).map(|line| line.change).sum::<Kroner>(),
                game.table[seat].cash
            );
        }
    }
}

fn audit(seeds: Range<u64>) -> Met {
    let mut met = Met::default();
    for seed in seeds {
        let mut rng = Rng::new(!seed);
        let rules = if seed % 4 == 0 {
            RuleSet::Simple
        } else {
            RuleSet::Standard
        };
        let entrants: Vec<_> = (0..2 + seed % 5)
            .map(|_| *rng.pick(&[RANDOM, RANDOM, EASY, MEDIUM, HARD]).unwrap())
            .collect();
        let mut game = deal(rules, entrants.len(), seed);
        let cash: Vec<_> = game
            .table
            .players
            .iter()
            .map(|player| player.cash)
            .collect();
        let mut audit = Audit {
            paid_by_bank: cash.iter().copied().sum(),
            cash,
            fallen: None,
        };
        while let Some(sensible) = choose(&game.table, &entrants, &mut rng) {
            let choice = whim(&game.table, &mut rng)
                .filter(|&whim| game.table.allows(whim))
                .unwrap_or(sensible);
            let before = game.table.clone();
            let events = game
                .play(choice)
                .unwrap_or_else(|why| panic!("seed {seed}, {choice:?}: {why}"));
            audit.follow(&before, &events, &game, &mut met);
            if seed % 50 < 5 {
                assert_eq!(game.validate(), Ok(()), "seed {seed}, {choice:?}");
            }
        }
        assert!(game.table.stage == Stage::Over || game.table.round > ROUNDS);
        audit.close(&game);
    }
    met
}

#[test]
fn money_moves_and_turns_stay_sound_in_200_games() {
    assert!(audit(0..200).on_a_double > 0);
}

#[test]
#[ignore = "plays 10,000 games"]
fn money_moves_and_turns_stay_sound_in_10000_games() {
    let met = audit(0..10_000);
    println!("{met:?}");
    assert!(met.on_a_double > 100 && met.out_of_turn > 5, "{met:?}");
}

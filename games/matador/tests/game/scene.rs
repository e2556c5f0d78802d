//! A game that a test can set up and play.

use gridgame_api::prelude::*;
use gridgame_matador::Matador;
use gridgame_matador::rules::{Card, Field, Game, Kroner, Party, Payment, Reason, Seat, Table};

pub const RED: Seat = Seat::new(0);
pub const GREEN: Seat = Seat::new(1);
pub const BLUE: Seat = Seat::new(2);

pub struct Scene {
    pub matador: Matador,
    pub said: Transcript,
    pub outcome: Option<Outcome>,
}

impl Scene {
    /// Red, Green and Blue, in that order, with these rolls to come.
    pub fn new(dice: &str) -> Self {
        Self::with(dice, &[])
    }

    pub fn with(dice: &str, options: &[(&str, &str)]) -> Self {
        let usual = Level::default()
            .with("players", 3)
            .with("order", "given")
            .with("dice", dice);
        let level = options
            .iter()
            .fold(usual, |level, (key, value)| level.with(key, value));
        let mut matador = Matador::default();
        matador.init(&level).unwrap();
        Self {
            matador,
            said: Transcript::default(),
            outcome: None,
        }
    }

    /// Changes the position, which must stay a valid one.
    pub fn edit(mut self, change: impl FnOnce(&mut Game)) -> Self {
        let mut game = self.matador.snapshot();
        change(&mut game);
        self.matador.restore(game).unwrap();
        self
    }

    pub fn at(self, seat: Seat, field: u8) -> Self {
        self.edit(|game| game.table[seat].field = Field::new(field))
    }

    pub fn owning(self, seat: Seat, fields: &[u8]) -> Self {
        self.edit(|game| {
            fields
                .iter()
                .for_each(|&field| game.table[seat].deeds.set(Field::new(field), true))
        })
    }

    pub fn built(self, houses: &[(u8, u8)]) -> Self {
        self.edit(|game| {
            houses
                .iter()
                .for_each(|&(field, count)| game.table.houses[Field::new(field).index()] = count)
        })
    }

    pub fn mortgaged(self, field: u8) -> Self {
        self.edit(|game| game.table.mortgaged.set(Field::new(field), true))
    }

    pub fn jailed(self, seat: Seat, failed: u8) -> Self {
        self.at(seat, 11)
            .edit(|game| game.table[seat].jail = Some(failed))
    }

    /// Leaves a player this much of their cash.
    pub fn left_with(self, seat: Seat, cash: i64) -> Self {
        self.edit(|game| {
            let spent = game.table[seat].cash - Kroner(cash);
            game.account.record(
                game.table.round,
                Payment::new(seat, Party::Bank, spent, Reason::Fine),
            );
            game.table[seat].cash = Kroner(cash);
        })
    }

    pub fn on_top(self, card: Card) -> Self {
        self.edit(|game| {
            let depth = game
                .luck
                .pack
                .iter()
                .position(|&other| other == card)
                .unwrap();
            game.luck.pack.swap(0, depth);
        })
    }

    pub fn pardoned(self, seat: Seat) -> Self {
        self.on_top(Card::Pardon).edit(|game| {
            game.luck.pack.pop_front();
            game.table[seat].pardons += 1;
        })
    }

    /// Plays commands separated by `; `. Each position on the way must be valid.
    #[track_caller]
    pub fn play(mut self, commands: &str) -> Self {
        for command in commands.split("; ") {
            match self.matador.do_command(command, &mut self.said) {
                Ok(step) => self.outcome = step.outcome,
                Err(refusal) => panic!("{command}: {}", refusal.reason),
            }
            assert_eq!(
                self.matador.snapshot().validate(),
                Ok(()),
                "after {command}"
            );
        }
        self
    }

    /// Asserts that a command is refused for this cause, and changes nothing.
    #[track_caller]
    pub fn refuses(mut self, command: &str, cause: &str) -> Self {
        let (before, mut said) = (self.matador.snapshot(), Transcript::default());
        let reason = self
            .matador
            .do_command(command, &mut said)
            .unwrap_err()
            .reason;
        assert!(reason.contains(cause), "{command}: {reason}");
        assert_eq!(
            (self.matador.snapshot(), said),
            (before, Transcript::default())
        );
        self
    }

    pub fn table(&self) -> &Table {
        self.matador.table()
    }

    /// What each player has gained or lost since the start.
    pub fn gains(&self) -> Vec<i64> {
        self.table()
            .players
            .iter()
            .map(|player| player.cash.0 - 30_000)
            .collect()
    }

    pub fn cash(&self, seat: Seat) -> i64 {
        self.table()[seat].cash.0
    }

    pub fn field(&self, seat: Seat) -> u8 {
        self.table()[seat].field.number()
    }

    pub fn deeds(&self, seat: Seat) -> Vec<u8> {
        self.table()[seat].deeds.iter().map(Field::number).collect()
    }

    pub fn in_jail(&self, seat: Seat) -> bool {
        self.table()[seat].jail.is_some()
    }

    pub fn decider(&self) -> Seat {
        Seat::new(self.matador.turn())
    }

    pub fn moves(&self) -> Vec<String> {
        self.matador.moves()
    }
}

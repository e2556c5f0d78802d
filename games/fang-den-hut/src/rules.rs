//! The rules, with no text and no drawing. Players and the search both play on [`Position`].

use crate::board::{Field, Fields};
use crate::hats::{Hat, Pile, Side, Team};

/// Which rules are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// Prisoners can be brought home.
    #[default]
    Normal,
    /// No hat ever returns home.
    Alternative,
}

/// How far a turn has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The die is about to be rolled.
    Roll,
    /// Any free hat moves by the roll.
    Move,
    /// The hat that has just come home goes out again by so many pips.
    Leave(u8),
    /// The mover has won.
    Over,
}

/// One of the mover's hats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pick {
    /// Where it stands.
    pub field: Field,
    /// How many of the mover's hats arrived there before it.
    pub nth: u8,
}

impl Pick {
    /// The first hat to have arrived on `field`.
    pub fn first(field: Field) -> Self {
        Self { field, nth: 0 }
    }
}

/// A hat, and where it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Pick,
    pub to: Field,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// Nothing.
    Quiet,
    /// These hats were captured, prisoners included.
    Captured(Pile),
    /// These prisoners came home, to be jailed or freed.
    Delivered(Pile),
}

/// Everything that the players can see. It holds no future dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) teams: [Team; 4],
    /// The order of play; only the first `players` count.
    order: [Side; 4],
    players: u8,
    pub(crate) mover: Side,
    pub(crate) die: u8,
    pub(crate) phase: Phase,
    rules: RuleSet,
}

impl Position {
    /// The start, before the first roll: two to four colours in their order of play, each with
    /// one to six hats at home.
    pub fn new(order: &[Side], hats: u8, rules: RuleSet) -> Self {
        let mut teams = [Team::default(); 4];
        for &side in order {
            (0..hats).for_each(|_| teams[side as usize].put(Hat::bare(Field::home(side))));
        }
        Self {
            teams,
            order: std::array::from_fn(|place| order[place % order.len()]),
            players: order.len() as u8,
            mover: order[0],
            die: 1,
            phase: Phase::Roll,
            rules,
        }
    }

    /// The colours in their order of play, also those that are out.
    #[inline]
    pub fn order(&self) -> &[Side] {
        &self.order[..self.players.into()]
    }

    /// What this colour holds.
    #[inline]
    pub fn team(&self, side: Side) -> &Team {
        &self.teams[side as usize]
    }

    /// Whose turn it is, or who has won.
    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// The latest roll.
    #[inline]
    pub fn die(&self) -> u8 {
        self.die
    }

    /// How far the turn has come.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Which rules are played.
    #[inline]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The last player with a free hat, once there is only one.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        (self.phase == Phase::Over).then_some(self.mover)
    }

    /// How far the next move goes.
    #[inline]
    pub fn pips(&self) -> u8 {
        match self.phase {
            Phase::Leave(rest) => rest,
            _ => self.die,
        }
    }

    /// The hat that `pick` names, if the mover has it.
    #[inline]
    pub fn hat(&self, pick: Pick) -> Option<Hat> {
        self.team(self.mover).on(pick.field).nth(pick.nth.into())
    }

    /// Whether this hat is allowed into its home.
    #[inline]
    pub fn may_go_home(&self, hat: Hat) -> bool {
        self.rules == RuleSet::Normal && !hat.prisoners.is_empty()
    }

    /// Where one of the mover's hats can go now.
    #[inline]
    pub fn targets(&self, hat: Hat) -> Fields {
        let home = Field::home(self.mover);
        match self.phase {
            Phase::Move if self.may_go_home(hat) && hat.field.distance(home) <= self.die => {
                hat.field.reach(self.die).with(home)
            }
            Phase::Move => hat.field.reach(self.die),
            Phase::Leave(rest) if hat.field == home => home.reach(rest),
            _ => Fields::default(),
        }
    }

    /// Every legal move. Of like hats on one field, only the first is moved.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let hats = self.team(self.mover).hats();
        let distinct = (0..hats.len()).filter(|&index| !hats[..index].contains(&hats[index]));
        distinct.flat_map(|index| {
            let (hat, earlier) = (hats[index], hats[..index].iter());
            let from = Pick {
                field: hat.field,
                nth: earlier.filter(|other| other.field == hat.field).count() as u8,
            };
            self.targets(hat).map(move |to| Move { from, to })
        })
    }

    /// Starts the turn with this roll.
    #[inline]
    pub fn roll(&mut self, die: u8) {
        debug_assert!(self.phase == Phase::Roll && (1..=6).contains(&die));
        (self.die, self.phase) = (die, Phase::Move);
    }

    /// Plays a move, which must be legal.
    #[inline]
    pub fn play(&mut self, Move { from, to }: Move) -> Landing {
        let mover = self.mover;
        let hat = self.teams[mover as usize].take(from.field, from.nth);
        let prisoners = hat.expect("a legal move has its hat").prisoners;
        if to.is_home() {
            self.deliver(prisoners);
            match self.die - from.field.distance(to) {
                0 => self.end_turn(),
                rest => self.phase = Phase::Leave(rest),
            }
            return Landing::Delivered(prisoners);
        }

        let captured = self.capture(to);
        self.teams[mover as usize].put(Hat {
            field: to,
            prisoners: prisoners + captured,
        });
        self.end_turn();
        if captured.is_empty() {
            Landing::Quiet
        } else {
            Landing::Captured(captured)
        }
    }

    /// The next colour after `side` that still has a free hat; `side` itself if there is no other.
    #[inline]
    pub fn after(&self, side: Side) -> Side {
        let round = self.order().iter().chain(self.order()).copied();
        let mut later = round.skip_while(|&other| other != side).skip(1);
        later
            .find(|&other| !self.team(other).is_out())
            .unwrap_or(side)
    }

    fn capture(&mut self, field: Field) -> Pile {
        let mut captured = Pile::default();
        if field.is_ordinary() {
            for side in Side::ALL.into_iter().filter(|&side| side != self.mover) {
                while let Some(hat) = self.teams[side as usize].take(field, 0) {
                    captured += hat.prisoners + Pile::of(side, 1);
                }
            }
        }
        captured
    }

    fn deliver(&mut self, prisoners: Pile) {
        let team = &mut self.teams[self.mover as usize];
        team.jailed += prisoners.without(self.mover);
        // The carrier, and each own hat that it sets free.
        for _ in 0..=prisoners.count(self.mover) {
            team.put(Hat::bare(Field::home(self.mover)));
        }
    }

    fn end_turn(&mut self) {
        let next = self.after(self.mover);
        if next == self.mover {
            self.phase = Phase::Over;
            return;
        }
        self.phase = Phase::Roll;
        if self.die != 6 {
            self.mover = next;
        }
    }
}

//! Who is playing: names, colours and tokens.

use gridgame_api::abilities::Player;
use gridgame_api::{Color, Refusal, Words, palette};

use crate::rules::{MOST_PLAYERS, Party, Seat};

/// The players' colours, in the order in which they are handed out.
pub const COLORS: [(&str, Color); MOST_PLAYERS] = [
    ("red", palette::RED),
    ("green", palette::GREEN),
    ("blue", palette::BLUE),
    ("black", palette::INK),
    ("yellow", palette::YELLOW),
    ("pink", palette::PINK),
];

/// A colour with its own shape and letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Red,
    Green,
    Blue,
    Black,
    Yellow,
    Pink,
}

impl Token {
    const ALL: [Self; MOST_PLAYERS] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Black,
        Self::Yellow,
        Self::Pink,
    ];

    /// What commands call its player.
    pub fn word(self) -> &'static str {
        COLORS[self as usize].0
    }

    pub fn color(self) -> Color {
        COLORS[self as usize].1
    }

    /// What stands for it in the terminal.
    pub fn letter(self) -> char {
        ['R', 'G', 'B', 'K', 'Y', 'P'][self as usize]
    }
}

/// A player's name and token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Person {
    pub name: String,
    pub token: Token,
}

/// The players, by seat.
#[derive(Clone, Debug)]
pub struct Roster(Vec<Person>);

impl Roster {
    /// Takes each player with the place of their colour in [`COLORS`].
    pub fn new(players: Vec<(Player, usize)>) -> Self {
        let person = |(player, color): (Player, usize)| Person {
            name: player.name,
            token: Token::ALL[color],
        };
        Self(players.into_iter().map(person).collect())
    }

    pub fn person(&self, seat: Seat) -> &Person {
        &self.0[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.person(seat).name
    }

    pub fn token(&self, seat: Seat) -> Token {
        self.person(seat).token
    }

    pub fn party(&self, party: Party) -> &str {
        match party {
            Party::Bank => "the bank",
            Party::Player(seat) => self.name(seat),
        }
    }

    pub fn players(&self) -> Vec<Player> {
        self.0
            .iter()
            .map(|person| {
                Player::new(&person.name, person.token.color())
                    .with_piece(crate::view::token(person.token))
            })
            .collect()
    }

    /// The player with this colour or, failing that, this name. Moves are recorded by colour, so
    /// no name may hide one.
    pub fn find(&self, text: &str) -> Result<Seat, Refusal> {
        let mut seats = Seat::first(self.0.len());
        let is_named = |seat: &Seat| {
            self.name(*seat)
                .to_lowercase()
                .split_whitespace()
                .eq(text.split_whitespace())
        };
        let by_color = seats.clone().find(|&seat| self.token(seat).word() == text);
        by_color.or_else(|| seats.find(is_named)).ok_or_else(|| {
            let colors: Vec<_> = self.0.iter().map(|person| person.token.word()).collect();
            format!(
                "no player is called {}: give a name, or one of {}",
                Words::quote(text),
                colors.join(", ")
            )
            .into()
        })
    }
}

impl Default for Roster {
    fn default() -> Self {
        let person = |token: Token| Person {
            name: format!("{token:?}"),
            token,
        };
        Self(vec![person(Token::Red), person(Token::Green)])
    }
}

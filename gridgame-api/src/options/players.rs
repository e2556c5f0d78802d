use std::ops::RangeInclusive;

use super::{GameOption, Kind, Spec};
use crate::abilities::Player;
use crate::{Color, Refusal, Words};

const LONGEST_NAME: usize = 40;

/// `players=3` or `players=Anna:red,Ben:blue`. The default is the fewest players.
///
/// A count names each player after their colour, and a name without a colour gets a free one.
/// The value is each player, with the place of their colour in the declared list.
#[derive(Debug)]
pub struct Players<'a> {
    count: RangeInclusive<usize>,
    colors: &'a [(&'a str, Color)],
}

impl<'a> Players<'a> {
    /// Declares the option. Colours are named in lower case.
    pub const fn new(count: RangeInclusive<usize>, colors: &'a [(&'a str, Color)]) -> Self {
        Self { count, colors }
    }

    fn color_named(&self, name: &str) -> Result<usize, Refusal> {
        let numbered: Vec<_> = self.colors.iter().map(|(name, _)| *name).zip(0..).collect();
        super::one_word(name, |words| words.choice("a player's colour", &numbered))
    }

    fn check_count(&self, count: usize) -> Result<(), Refusal> {
        if self.count.contains(&count) && count <= self.colors.len() {
            return Ok(());
        }
        let (fewest, most) = (self.count.start(), self.count.end());
        Err(format!("players must be {fewest} to {most}, not {count}").into())
    }

    fn player(&self, name: &str, color: usize) -> (Player, usize) {
        let (color_name, shade) = self.colors[color];
        let name = if name.is_empty() {
            crate::capitalised(color_name)
        } else {
            name.to_owned()
        };
        (Player::new(name, shade), color)
    }
}

impl GameOption for Players<'_> {
    type Value = Vec<(Player, usize)>;

    fn spec(&self) -> Spec {
        let count = (*self.count.start(), *self.count.end());
        let colors = self
            .colors
            .iter()
            .map(|&(name, color)| (name.to_owned(), color))
            .collect();
        Spec::new(
            "players",
            "Players",
            count.0,
            Kind::Players { count, colors },
        )
    }

    fn parse(&self, text: &str) -> Result<Self::Value, Refusal> {
        if let Ok(count) = text.parse() {
            self.check_count(count)?;
            return Ok((0..count).map(|color| self.player("", color)).collect());
        }
        let entries: Vec<_> = text
            .split(',')
            .filter(|entry| !entry.trim().is_empty())
            .collect();
        self.check_count(entries.len())
            .map_err(|refusal| format!("{}: {}", refusal.reason, Words::quote(text)))?;

        let mut wishes = Vec::new();
        for entry in entries {
            let (name, color) = match entry.rsplit_once(':') {
                Some((name, color)) => (name, Some(self.color_named(color)?)),
                None => (entry, None),
            };
            if let Some(color) = color.filter(|_| wishes.iter().any(|&(_, taken)| taken == color)) {
                return Err(format!(
                    "the colour {} is used twice: give each player their own",
                    self.colors[color].0
                )
                .into());
            }
            wishes.push((name.trim(), color));
        }

        let mut free =
            (0..self.colors.len()).filter(|&color| wishes.iter().all(|wish| wish.1 != Some(color)));
        let mut players: Self::Value = Vec::new();
        for &(name, color) in &wishes {
            let color = color
                .or_else(|| free.next())
                .expect("there are as many colours as players");
            let (player, color) = self.player(name, color);
            let name = Words::quote(&player.name);
            if player.name.chars().count() > LONGEST_NAME {
                return Err(
                    format!("the name {name} is longer than {LONGEST_NAME} letters").into(),
                );
            }
            if players
                .iter()
                .any(|(other, _)| other.name.to_lowercase() == player.name.to_lowercase())
            {
                return Err(
                    format!("the name {name} is used twice: give each player their own").into(),
                );
            }
            players.push((player, color));
        }
        Ok(players)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{BLUE, GREEN, RED};

    const PLAYERS: Players = Players::new(2..=3, &[("green", GREEN), ("red", RED), ("blue", BLUE)]);

    fn seated(text: &str) -> String {
        let players = PLAYERS.parse(text).unwrap();
        let seats: Vec<_> = players
            .iter()
            .map(|(player, color)| format!("{}/{color}", player.name))
            .collect();
        seats.join(" ")
    }

    #[test]
    fn a_count_names_players_after_their_colours() {
        assert_eq!(seated("3"), "Green/0 Red/1 Blue/2");
    }

    #[test]
    fn names_keep_their_case_and_take_the_colours_left_over() {
        assert_eq!(seated("anna , Ben : GREEN,"), "anna/1 Ben/0");
    }

    #[test]
    fn a_wrong_list_is_refused_by_name() {
        for (text, cause) in [
            ("1", "2 to 3, not 1"),
            ("Anna:red", "not 1: “Anna:red”"),
            ("Anna:red,Ben:red", "colour red is used twice"),
            ("Anna:red,ANNA:blue", "name “ANNA” is used twice"),
            ("Anna:red,Ben:mauve", "one of green, red, blue, not “mauve”"),
        ] {
            let reason = PLAYERS.parse(text).unwrap_err().reason;
            assert!(reason.contains(cause), "{text}: {reason}");
        }
    }
}

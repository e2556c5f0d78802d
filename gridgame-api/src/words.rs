use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

use crate::{Pos, Refusal};

/// Reads a command word by word, and refuses in words that say what would be right.
///
/// ```
/// use gridgame_api::Words;
///
/// let mut words = Words::new("bid 99");
/// assert_eq!(words.choice("the command", &[("bid", 'b'), ("pass", 'p')]), Ok('b'));
/// let refusal = words.number("the bid", 100..=5000).unwrap_err();
/// assert_eq!(refusal.reason, "the bid must be a number from 100 to 5000, not “99”");
/// ```
#[derive(Clone, Debug)]
pub struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    /// Starts at the first word of `text`.
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    /// The next word, as a number in `range`. `what` names it in a refusal.
    pub fn number<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N, Refusal>
    where
        N: FromStr + PartialOrd + Display,
    {
        let word = self.next();
        let number = word.and_then(|word| word.parse().ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let (low, high) = (range.start(), range.end());
                expected(what, &format!("a number from {low} to {high}"), word)
            })
    }

    /// The value paired with the next word, whatever its letter case.
    pub fn choice<T: Clone>(&mut self, what: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
        let word = self.next();
        let chosen = choices
            .iter()
            .find(|(name, _)| word.is_some_and(|word| word.eq_ignore_ascii_case(name)));
        chosen.map(|(_, value)| value.clone()).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            expected(what, &format!("one of {}", names.join(", ")), word)
        })
    }

    /// A [`choice`](Self::choice) that must be the last word.
    ///
    /// ```
    /// use gridgame_api::Words;
    ///
    /// let side = |command| Words::new(command).last_choice("the side", &[("l", -1), ("r", 1)]);
    /// assert_eq!(side("r"), Ok(1));
    /// assert!(side("r r").is_err());
    /// ```
    pub fn last_choice<T: Clone>(
        mut self,
        what: &str,
        choices: &[(&str, T)],
    ) -> Result<T, Refusal> {
        let chosen = self.choice(what, choices)?;
        self.end().map(|()| chosen)
    }

    /// The next two words, `X Y`, as a cell of a grid of this size.
    pub fn cell(&mut self, width: u32, height: u32) -> Result<Pos, Refusal> {
        let x = self.number("in X Y, the column X", 0..=width.saturating_sub(1))?;
        let y = self.number("in X Y, the row Y", 0..=height.saturating_sub(1))?;
        Ok(Pos::new(x, y))
    }

    /// The next word, without taking it.
    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// Refuses if a word is left.
    pub fn end(&mut self) -> Result<(), Refusal> {
        match self.next() {
            Some(word) => Err(format!("{} is one word too many", Self::quote(word)).into()),
            None => Ok(()),
        }
    }

    /// Plays a game that is written as its moves, each of so many `letters`, such as `f5d6c3`.
    /// Spaces, commas and line breaks are skipped, and a refusal names the move's number.
    ///
    /// ```
    /// use gridgame_api::{Pos, Words};
    ///
    /// let play = |name: &str| Pos::named(name).map(drop).ok_or("no such cell".into());
    /// assert_eq!(Words::sequence("f5 d6,c3", 2, play), Ok(()));
    /// assert_eq!(Words::sequence("f5d", 2, play), Err("move 2 of the sequence: no such cell".into()));
    /// ```
    pub fn sequence(
        text: &str,
        letters: usize,
        mut play: impl FnMut(&str) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut rest = text
            .chars()
            .filter(|&letter| !letter.is_whitespace() && letter != ',');
        let moves = std::iter::repeat_with(|| String::from_iter(rest.by_ref().take(letters)));
        for (name, number) in moves.take_while(|name| !name.is_empty()).zip(1..) {
            play(&name)
                .map_err(|refusal| format!("move {number} of the sequence: {}", refusal.reason))?;
        }
        Ok(())
    }

    /// A player's text in quotation marks, cut short if it is long, for use in a refusal.
    pub fn quote(text: &str) -> String {
        match text.char_indices().nth(40) {
            Some((cut, _)) => format!("“{}…”", &text[..cut]),
            None => format!("“{text}”"),
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }
}

/// A number with its noun.
///
/// ```
/// use gridgame_api::counted;
///
/// assert_eq!([0, 1].map(|count| counted(count, "box", "boxes")), ["0 boxes", "1 box"]);
/// ```
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1.into() { one } else { many })
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn expected(what: &str, right: &str, found: Option<&str>) -> Refusal {
    match found {
        Some(word) => format!("{what} must be {right}, not {}", Words::quote(word)).into(),
        None => format!("{what} is missing: give {right}").into(),
    }
}

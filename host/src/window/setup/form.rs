//! The set-up form, made from a game's levels and options.

use gridgame_api::Color;
use gridgame_api::options::{Kind, Spec};
use iced::widget::{button, column, row, space, text};
use iced::{Center, Fill};

use super::{LEVEL, Message, Setup};
use crate::table::Seat;
use crate::text::{capitalised, counted, plain};
use crate::window::dialog::{Purpose, Sheet};
use crate::window::theme::Emphasis;
use crate::window::widgets::{
    chip, control, field, heading, note, one_line, swatch, with_tip, wrapping,
};
use crate::window::{self, Element};

/// A range of up to this many numbers is shown as choices.
const MOST_NUMBER_CHIPS: u32 = 9;

fn section<'a>(label: &str, content: impl Into<Element<'a>>) -> Element<'a> {
    column![heading(label), content.into()].spacing(7).into()
}

fn set(spec: &Spec, value: impl ToString) -> window::Message {
    Message::Option(spec.key.clone(), value.to_string()).into()
}

impl Setup {
    pub(super) fn form(&self) -> Element<'_> {
        let (game, level) = (self.game.about(), self.parsed());
        let option =
            |spec| self.option(spec, level.options.get(&spec.key).unwrap_or(&spec.default));
        let has_players = game
            .options
            .iter()
            .any(|spec| matches!(spec.kind, Kind::Players { .. }));
        let seats = (!has_players && !self.players.is_empty() && Seat::offered(game).len() > 1)
            .then(|| self.fixed_players());
        column![self.levels(&level.body), seats]
            .extend(game.options.iter().map(option))
            .push(self.own_levels())
            .spacing(18)
            .into()
    }

    pub(super) fn level_string(&self) -> Element<'_> {
        let game = self.game.about();
        let line_count = self.level.trim().lines().count();
        let shown = if line_count > 1 { "" } else { &self.level };
        let placeholder = match line_count {
            0 | 1 if game.default_level.is_empty() => "The choices above, as text".to_owned(),
            0 | 1 => game.default_level.clone(),
            _ => format!("Pasted text, {}", counted(line_count, "line", "lines")),
        };
        let input = field(&placeholder, shown, |level| Message::Level(level).into())
            .id(LEVEL)
            .on_paste(|level| Message::PastedInField(level).into())
            .on_submit(Message::Start.into());
        section("Level string", input)
    }

    /// What else a level can be.
    fn own_levels(&self) -> Option<Element<'_>> {
        let game = self.game.about();
        let sources = game.collections.then(|| {
            let file = chip(
                "Open a file…",
                false,
                window::Message::Show(Sheet::Files(Purpose::OpenLevel)),
            );
            wrapping([file, chip("Paste", false, Some(Message::Paste.into()))])
        });
        let help = (!game.level_help.is_empty()).then(|| note(&game.level_help).size(12));
        (help.is_some() || sources.is_some())
            .then(|| section("Your own level", column![help, sources].spacing(7)))
    }

    fn levels(&self, body: &str) -> Option<Element<'_>> {
        let game = self.game.about();
        let body = if body.is_empty() {
            &game.default_level
        } else {
            body
        };
        let name = body.split('#').next().unwrap_or_default().trim();
        let choice = |known: &gridgame_api::Named| {
            let is_chosen = known.name.eq_ignore_ascii_case(name) || known.text.trim() == name;
            chip(
                capitalised(&known.name),
                is_chosen,
                Some(Message::Body(known.name.clone()).into()),
            )
        };
        let generated = game
            .generators
            .iter()
            .map(|known| with_tip(choice(known), capitalised(&known.text)));
        let choices: Vec<_> = game.levels.iter().map(choice).chain(generated).collect();
        (!choices.is_empty()).then(|| section("Level", wrapping(choices)))
    }

    fn option<'a>(&'a self, spec: &'a Spec, value: &str) -> Element<'a> {
        let choice = |word: String| {
            chip(
                capitalised(&word),
                word.eq_ignore_ascii_case(value.trim()),
                set(spec, &word),
            )
        };
        let typed = |example: &str| {
            field(example, value, |value| set(spec, value)).on_submit(Message::Start.into())
        };
        let control = match &spec.kind {
            Kind::Number(low, high) if high.saturating_sub(*low) < MOST_NUMBER_CHIPS => {
                wrapping((*low..=*high).map(|number| choice(number.to_string())))
            }
            Kind::Number(low, high) => row![typed("").width(100), note(format!("{low} to {high}"))]
                .spacing(10)
                .align_y(Center)
                .into(),
            Kind::Choice(words) => wrapping(words.iter().cloned().map(choice)),
            Kind::Text(example) => typed(&format!("such as {example}")).into(),
            Kind::Players { count, colors } => self.players(spec, value, *count, colors),
        };
        section(&spec.label, control)
    }

    fn seat_choices(&self, player: usize) -> Element<'_> {
        let game = self.game.about();
        let choice = |label: String, seat: Seat| {
            chip(
                label,
                seat == self.seat(player),
                Some(Message::Seat(player, seat).into()),
            )
        };
        let computer = Seat::usual_computer(game);
        if self.players.len() == 1 {
            return wrapping(
                std::iter::once(choice("You".into(), Seat::Human))
                    .chain(computer.map(|seat| choice("The computer".into(), seat))),
            );
        }
        // Random play is for when the game has nothing better.
        let strengths = Seat::offered(game)
            .into_iter()
            .skip(1)
            .filter(|&seat| seat != Seat::Random || computer == Some(seat));
        let label = computer.map(|_| note(" computer:").size(12).into());
        wrapping(
            std::iter::once(choice("Human".into(), Seat::Human))
                .chain(label)
                .chain(strengths.map(|seat| choice(capitalised(&seat.to_string()), seat))),
        )
    }

    fn fixed_players(&self) -> Element<'_> {
        if let [_] = self.players[..] {
            return section("Played by", self.seat_choices(0));
        }
        let line = |(index, player): (usize, &gridgame_api::abilities::Player)| {
            let name = row![
                swatch(player.color, 14.0),
                one_line(text(plain(&player.name).into_owned()))
            ];
            column![name.spacing(8).align_y(Center), self.seat_choices(index)]
                .spacing(6)
                .into()
        };
        section(
            "Players",
            column(self.players.iter().enumerate().map(line)).spacing(13),
        )
    }

    /// Works on the option's text as it stands, valid or not, so that a name can be half typed.
    fn players<'a>(
        &'a self,
        spec: &'a Spec,
        value: &str,
        (fewest, most): (usize, usize),
        colors: &'a [(String, Color)],
    ) -> Element<'a> {
        let most = most.min(colors.len());
        let roster = Roster::parse(value, most, colors);
        let counts = (fewest..=most).map(|count| {
            chip(
                count.to_string(),
                count == roster.0.len(),
                set(spec, roster.clone().resized(count, colors).text(colors)),
            )
        });
        let player = |index: usize| {
            let (name, color) = &roster.0[index];
            let renamed = roster.clone();
            let name = field(&capitalised(&colors[*color].0), name, move |name| {
                set(
                    spec,
                    renamed
                        .clone()
                        .with(index, |player| player.0 = name.replace(',', ""))
                        .text(colors),
                )
            });
            let shade = |(place, (color_name, shade)): (usize, &'a (String, Color))| {
                let is_taken = place != *color && roster.0.iter().any(|other| other.1 == place);
                let pick = (!is_taken).then(|| {
                    set(
                        spec,
                        roster
                            .clone()
                            .with(index, |player| player.1 = place)
                            .text(colors),
                    )
                });
                let dot = iced::widget::center(swatch(*shade, if is_taken { 7.0 } else { 16.0 }))
                    .width(16)
                    .height(16);
                let dot = button(dot)
                    .padding(5)
                    .style(Emphasis::chosen_if(place == *color, Emphasis::Quiet).style());
                with_tip(
                    control(place, dot, pick),
                    if is_taken {
                        format!("{} is taken", capitalised(color_name))
                    } else {
                        capitalised(color_name)
                    },
                )
            };
            let identity = row![
                name.on_submit(Message::Start.into()).width(Fill),
                space().width(4)
            ]
            .extend(colors.iter().enumerate().map(shade));
            column![
                identity.spacing(1).align_y(Center),
                self.seat_choices(index)
            ]
            .spacing(6)
            .into()
        };
        column![wrapping(counts)]
            .extend((0..roster.0.len()).map(player))
            .spacing(13)
            .into()
    }
}

/// Each player's name, which may be empty, and the place of their colour.
#[derive(Clone, Debug, PartialEq)]
struct Roster(Vec<(String, usize)>);

impl Roster {
    fn parse(value: &str, most: usize, colors: &[(String, Color)]) -> Self {
        if let Ok(count) = value.trim().parse::<usize>() {
            return Self(Vec::new()).resized(count.min(most), colors);
        }
        let entries: Vec<_> = value
            .split(',')
            .take(most)
            .map(|entry| entry.rsplit_once(':').unwrap_or((entry, "")))
            .collect();
        let named = |wish: &str| {
            colors
                .iter()
                .position(|(name, _)| name.eq_ignore_ascii_case(wish.trim()))
        };
        let mut free = (0..colors.len())
            .filter(|&color| entries.iter().all(|(_, wish)| named(wish) != Some(color)));
        Self(
            entries
                .iter()
                .map(|(name, wish)| {
                    (
                        name.trim_start().to_owned(),
                        named(wish).or_else(|| free.next()).unwrap_or(0),
                    )
                })
                .collect(),
        )
    }

    fn resized(mut self, count: usize, colors: &[(String, Color)]) -> Self {
        self.0.truncate(count);
        let free: Vec<_> = (0..colors.len())
            .filter(|&color| self.0.iter().all(|player| player.1 != color))
            .collect();
        self.0.extend(
            free.into_iter()
                .take(count - self.0.len())
                .map(|color| (String::new(), color)),
        );
        self
    }

    fn with(mut self, index: usize, change: impl FnOnce(&mut (String, usize))) -> Self {
        change(&mut self.0[index]);
        self
    }

    fn text(&self, colors: &[(String, Color)]) -> String {
        if self
            .0
            .iter()
            .enumerate()
            .all(|(place, (name, color))| name.is_empty() && *color == place)
        {
            return self.0.len().to_string();
        }
        self.0
            .iter()
            .map(|(name, color)| format!("{name}:{}", colors[*color].0))
            .collect::<Vec<_>>()
            .join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_form_and_the_option_text_fill_each_other() {
        let colors = ["green", "red", "blue"].map(|name| (name.to_owned(), Color::default()));
        let roster = Roster::parse("2", 3, &colors);
        assert_eq!(roster.clone().resized(3, &colors).text(&colors), "3");
        let typed = roster.with(1, |player| *player = ("Ann ".into(), 2));
        assert_eq!(typed.text(&colors), ":green,Ann :blue");
        assert_eq!(Roster::parse(":green,Ann :blue", 3, &colors), typed);
        assert_eq!(
            Roster::parse("Ann, Ben:GREEN", 3, &colors).text(&colors),
            "Ann:red,Ben:green"
        );
    }
}

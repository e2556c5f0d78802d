//! Matador, the Danish property game for two to six players.
//!
//! [`rules`] is the game itself and [`advisor`] the computer player. The rest turns commands into
//! moves, and the position into a board and a panel.

pub mod advisor;
mod command;
mod desk;
mod help;
mod narration;
mod roster;
pub mod rules;
mod view;
mod wording;

use gridgame_api::options::{Choice, DICE, Number, ORDER, Players};
use gridgame_api::prelude::*;

use command::{Command, Reader};
use desk::{Desk, Edit, Request};
use roster::Roster;
use rules::{Flaw, Game, MOST_PLAYERS, Move, RuleSet, Seat, Table};
use view::{Element, geometry};

const PLAYERS: Players = Players::new(2..=MOST_PLAYERS, &roster::COLORS);
const RULES: Choice<RuleSet> = Choice::new(
    "rules",
    "Rules",
    &[("standard", RuleSet::Standard), ("simple", RuleSet::Simple)],
);
const ROUNDS: Number = Number::new("rounds", "Round limit (0 for none)", 0..=1_000_000, 0);

/// The game's name, help and abilities.
pub fn game() -> Definition<Matador> {
    help::describe(Definition::new("matador", "Matador"))
        .option(&PLAYERS)
        .option(&RULES)
        .option(&ROUNDS)
        .option(&ORDER)
        .option(&DICE)
        .layout(|_| view::layout())
        .marks(Matador::marks)
        .sprites(Matador::sprites)
        .panel(Matador::panel)
        .pointer(Matador::point)
        .advisor(Matador::advise)
        .turns()
        .snapshots()
}

/// A game in progress, with its players and what they have open.
#[derive(Default)]
pub struct Matador {
    game: Game,
    roster: Roster,
    desk: Desk,
}

impl GridGame for Matador {
    type Element = Element;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let (players, rules) = (level.get(&PLAYERS)?, level.get(&RULES)?);
        let last_round = Some(level.get(&ROUNDS)?).filter(|&rounds| rounds > 0);
        let mut rng = Rng::new(level.seed);
        let mut order: Vec<_> = Seat::first(players.len()).collect();
        level.get(&ORDER)?.arrange(&mut order, &mut rng);
        *self = Self {
            game: Game::new(rules, last_round, order, level.get(&DICE)?, rng),
            roster: Roster::new(players),
            desk: Desk::default(),
        };
        Ok(())
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        let names: Vec<_> = self
            .table()
            .order
            .iter()
            .map(|&seat| self.roster.name(seat))
            .collect();
        out.info(&format!("The order of play is {}", names.join(", ")));
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let reader = Reader {
            roster: &self.roster,
            speaker: self.table().decider(),
            shown: self.desk.shown(self.table()),
        };
        match reader.read(command)? {
            Command::Play(choice) => self.play(choice, out),
            Command::Next => self.play(self.desk.next_step(self.table())?, out),
            Command::View(request) => self.show(request),
        }
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Element> {
        self
    }

    fn get_text_for(&self, element: &Element) -> Option<String> {
        element.text()
    }

    fn get_image_for(&self, element: &Element) -> Option<Image> {
        element.image()
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, _out: &mut dyn GameOutput) -> Reply {
        match geometry::field_at(Pos::new(x, y)) {
            Some(field) if self.desk.draft().is_some() => {
                self.show(Request::Draft(Edit::Toggle(field)))
            }
            Some(field) => self.show(Request::Deed(field)),
            None => Ok(Step::ignored()),
        }
    }
}

impl Matador {
    /// The open part of the position.
    pub fn table(&self) -> &Table {
        &self.game.table
    }

    fn play(&mut self, choice: Move, out: &mut dyn GameOutput) -> Reply {
        let events = self.game.play(choice)?;
        self.desk.tidy(choice);
        narration::tell(&events, &self.roster, out);
        Ok(Step::played(self.command(choice)).ending(self.outcome()))
    }

    fn show(&mut self, request: Request) -> Reply {
        self.desk
            .handle(request, &self.game)
            .map(|()| Step::viewed())
    }

    fn point(&mut self, event: Pointer, _out: &mut dyn GameOutput) -> Reply {
        match event {
            Pointer::RightClick(_) => self.show(Request::Close),
            _ => Ok(Step::ignored()),
        }
    }

    fn command(&self, choice: Move) -> String {
        command::write(choice, &self.roster)
    }

    fn outcome(&self) -> Option<Outcome> {
        let names = self
            .table()
            .winners()?
            .into_iter()
            .map(|seat| self.roster.name(seat).into());
        Some(Outcome::Winners(names.collect()))
    }

    fn advise(&self, job: &mut Job) -> Result<Advice, Refusal> {
        let style = advisor::Style::of(job.budget.effort);
        let (choice, why) = advisor::decide(self.table(), &style).ok_or(rules::Illegal::Over)?;
        let cells = view::concerned(choice, self.table())
            .iter()
            .map(geometry::cell);
        let what = match choice {
            Move::Bid(bid) => format!("Bid {bid}"),
            Move::Offer(trade) => format!(
                "Offer {} for {}",
                wording::bundle(trade.give),
                wording::bundle(trade.get)
            ),
            _ => self.button(choice).label,
        };
        let reason = format!("{what}. {why}");
        Ok(Advice::play(self.command(choice))
            .because(reason.trim_end())
            .at(cells))
    }
}

impl Turns for Matador {
    fn players(&self) -> Vec<Player> {
        self.roster.players()
    }

    fn turn(&self) -> usize {
        self.table().decider().index()
    }

    fn moves(&self) -> Vec<String> {
        self.table()
            .moves()
            .into_iter()
            .map(|choice| self.command(choice))
            .collect()
    }
}

impl Snapshot for Matador {
    type State = Game;

    fn snapshot(&self) -> Game {
        self.game.clone()
    }

    fn restore(&mut self, game: Game) -> Result<Option<Outcome>, Refusal> {
        let level = |table: &Table| (table.players.len(), table.rules, table.last_round);
        if level(&game.table) != level(self.table()) {
            return Err(Flaw::OtherLevel.into());
        }
        game.validate()?;
        (self.game, self.desk) = (game, Desk::default());
        Ok(self.outcome())
    }
}

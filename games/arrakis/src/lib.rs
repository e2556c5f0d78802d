//! Arrakis, a real-time strategy game: green a desert planet and take its spice, but keep alive the
//! worms that make the spice.
//!
//! `rules` is the simulation and `computer` its players. `map`, `generate` and `command` read and
//! write text; `input` and `view` face the player, and `guide` teaches.

mod command;
mod computer;
mod generate;
mod guide;
mod input;
mod map;
mod numbers;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use gridgame_api::prelude::*;
use gridgame_levels::arrakis as levels;
use strum::IntoEnumIterator;

use command::Cursor;
pub use generate::crowded_map;
use numbers::{BuildingKind, Difficulty, SECOND, Side, UnitKind, Verb};
use rules::{Command, Ending, Id, State, Task, World};
use view::{Board, Element, News};

const DIFFICULTY: options::Choice<Difficulty> = options::Choice::new(
    "difficulty",
    "The Harkonnen",
    &[
        ("easy", Difficulty::Easy),
        ("medium", Difficulty::Medium),
        ("hard", Difficulty::Hard),
    ],
);
const SIZE: options::Number = options::Number::new("size", "Size of a random map", 48..=256, 64);
const MINUTES: options::Number = options::Number::new(
    "minutes",
    "Time limit (0: the map's own)",
    0..=map::MOST_MINUTES,
    0,
);

const RULES: &str = "\
You lead the Fremen. You win when the map's share of the desert is green and no Harkonnen refinery \
stands. You lose when your last sietch falls or the last worm dies. With a time limit, the side \
with more territory wins when it runs out.

Collectors bring spice to a refinery, and spice pays for everything. Buildings stand on rock near a \
sietch. Wind traps collect water, an orangery turns it into seedlings, and peasants plant them. \
Plants grow, and outlast storms, only near a peasant.

Worms leave fresh spice, and swallow whatever shakes the sand; rock and damp sand are safe. Plants \
wet the sand around them, and worms die as their habitat of dry sand shrinks. Keep your gardens compact, and \
stop your peasants when the goal is met.

A Feydakin who sets a thumper on open sand calls the nearest worm. If he waits beside it he rides \
the worm, which goes where you send him and swallows the enemies it meets.

Harkonnen patrols look for plantings, and raids follow. Later their armies come to conquer.";

/// The game's name, help and abilities.
pub fn game() -> Definition<Arrakis> {
    Definition::new("arrakis", "Arrakis")
        .tagline("Green the desert, take the spice, and keep the worms alive.")
        .rules(RULES)
        .control("Click, drag", "selects a unit or building, or all units in a box")
        .control("Right click", "moves, attacks, harvests or plants; for a building, sets where its units gather")
        .control("Arrow key, minimap", "scrolls")
        .command("move UNITS X Y", "goes there. UNITS is 7, 3,5,8-12, a kind such as peasants, or army")
        .command("attack UNITS X Y", "goes there, fighting on the way")
        .command("attack UNITS ENEMY", "attacks the enemy with this id")
        .command("harvest UNITS X Y", "harvests the known spice nearest to that cell")
        .command("plant UNITS X Y", "plants outwards from that cell until stopped")
        .command("uproot UNITS X Y", "clears the plants around that cell")
        .command("thump UNIT X Y", "sets a thumper there, and waits to ride the worm")
        .command("stop UNITS", "halts, stops planting, or gets off a worm")
        .command("build KIND X Y", "builds with the top left corner on that cell")
        .command("train KIND [BUILDING]", "makes a unit or a thumper")
        .command("cancel BUILDING", "takes back an unfinished building or the last of its queue, with a refund")
        .command("rally BUILDING X Y", "sends its new units there")
        .command("list", "lists your units and buildings, and the enemies in sight, with their ids")
        .command("select UNITS", "selects them. An order or a build with no place then waits for a click")
        .key("q", "select army", "selects the army; twice, shows it")
        .key("p", "select peasants", "selects the peasants")
        .key("c", "select collectors", "selects the collectors")
        .key("a", "attack", "attacks where you click next")
        .key("s", "stop", "stops the selection")
        .key("t", "thump", "sets a thumper where you click next")
        .key("b", "home", "shows your base")
        .key("j", "alert", "shows the last alert")
        .key("escape", "deselect", "cancels the order, or the selection")
        .option(&DIFFICULTY)
        .option(&SIZE)
        .option(&MINUTES)
        .level_help(
            "Lines such as “green 4”, “fremen sietch 10 30”, “harkonnen trooper 30 6 5” and “worm 20 15”; \
             then a line “map” and rows of . sand, : % * spice, # rock, ^ crag and & palms",
        )
        .levels(levels::MAPS)
        .default_level(levels::MAPS[0].0)
        .generator("random", "A new desert, of any size", |level, _| {
            Ok(generate::random(level.get(&SIZE)?, level.seed))
        })
        .layout(Arrakis::layout)
        .marks(Arrakis::marks)
        .sprites(Arrakis::sprites)
        .panel(Arrakis::panel)
        .pointer(Arrakis::point)
        .score(|game| Score::fewest(game.world.state.tick / SECOND, "seconds"))
        .advisor(Arrakis::advise)
        .real_time(SECOND, Arrakis::tick)
        .turns()
        .snapshots()
}

/// A game in progress, with the player's view of it.
#[derive(Default)]
pub struct Arrakis {
    world: World,
    board: Board,
    news: News,
    /// Rising ids of units, or the id of one building. Some may have been destroyed since.
    selection: Vec<Id>,
    cursor: Option<Cursor>,
    hover: Option<Pos>,
}

impl GridGame for Arrakis {
    type Element = Element;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let mut world = map::read(&level.text, level.seed, level.get(&DIFFICULTY)?)?;
        if let minutes @ 1.. = level.get(&MINUTES)? {
            world.terms.minutes = minutes;
        }
        *self = Self::show(world);
        Ok(())
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        let terms = &self.world.terms;
        out.info(&format!(
            "{}: green {}% of the map and leave no Harkonnen refinery standing. Keep a worm alive.",
            terms.title, terms.green
        ));
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        self.act(command::read(&self.world, command)?, out)
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Element> {
        &self.board.cells
    }

    fn get_text_for(&self, element: &Element) -> Option<String> {
        element.text()
    }

    fn get_image_for(&self, element: &Element) -> Option<Image> {
        Some(element.image())
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        self.click(Pos::new(x, y), out)
    }
}

impl Arrakis {
    fn show(world: World) -> Self {
        Self {
            board: Board::new(&world),
            world,
            ..Self::default()
        }
    }

    fn tick(&mut self, out: &mut dyn GameOutput) -> Option<Outcome> {
        self.world.tick();
        computer::lead_harkonnen(&mut self.world);
        guide::follow(&mut self.world);
        self.board.update(&self.world);
        self.news.tell(&mut self.world, out);
        self.outcome()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.world.ending().map(|ending| match ending {
            Ending::Victory | Ending::Time(Some(Side::Fremen)) => Outcome::Won,
            Ending::Time(None) => Outcome::Draw,
            Ending::SietchFell | Ending::WormsDied | Ending::Time(Some(Side::Harkonnen)) => {
                Outcome::Lost
            }
        })
    }

    fn advise(&self, job: &mut Job) -> Result<Advice, Refusal> {
        let plan = computer::plan(&self.world, Side::Fremen, &mut Rng::new(job.budget.seed));
        Ok(Advice {
            moves: plan
                .iter()
                .map(|(_, command)| command.to_string())
                .collect(),
            reason: view::reason(plan.first()),
            cells: plan
                .iter()
                .filter_map(|(_, command)| command.place())
                .collect(),
            preview: None,
        })
    }
}

impl Turns for Arrakis {
    fn players(&self) -> Vec<Player> {
        vec![Player::new("Fremen", palette::BLUE)]
    }

    /// Samples: one of each purchase, and each order for the first unit that can take it.
    fn moves(&self) -> Vec<String> {
        let (world, side) = (&self.world, Side::Fremen);
        let home = world.home(side).unwrap_or_default();
        let builds = BuildingKind::iter()
            .filter_map(|kind| Some(Command::Build(kind, computer::site_for(world, side, kind)?)));
        let orders = Verb::iter().filter_map(|verb| {
            let place = match verb {
                Verb::Move | Verb::Attack => home,
                Verb::Harvest => world.spice_near(side, home)?,
                Verb::Plant | Verb::Uproot | Verb::Thump => computer::garden(world)?,
            };
            let unit = world.units(side).find(|unit| unit.kind.can(verb))?;
            Some(Command::Direct(vec![unit.id], Task::At(verb, place)))
        });
        let commands = builds
            .chain(UnitKind::iter().map(|kind| Command::Train(kind, None)))
            .chain(orders);
        let legal = commands.filter(|command| world.check(side, command).is_ok());
        legal
            .map(|command| command.to_string())
            .chain(["wait".into()])
            .collect()
    }
}

impl Snapshot for Arrakis {
    type State = State;

    fn snapshot(&self) -> State {
        self.world.state.clone()
    }

    fn restore(&mut self, state: State) -> Result<Option<Outcome>, Refusal> {
        *self = Self::show(World::new(self.world.terms.clone(), state)?);
        Ok(self.outcome())
    }
}

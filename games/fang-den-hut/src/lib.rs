//! Fang den Hut: a dice and capture game for two to four players.
//!
//! [`rules`] plays it on the [`board`] with the [`hats`]. [`FangDenHut`] adds the names, the dice
//! and what the player has selected.

mod advisor;
mod art;
pub mod board;
mod command;
pub mod hats;
mod input;
mod narration;
pub mod rules;
mod snapshot;
mod view;

use gridgame_api::options::{Choice, DICE, Number, ORDER, Players};
use gridgame_api::prelude::*;

use board::Field;
use command::Command;
use hats::{MOST_HATS, Side};
use rules::{Landing, Move, Phase, Pick, Position, RuleSet};
use view::Cell;

/// In the order of [`Side::ALL`].
const COLORS: [(&str, Color); 4] = [
    ("green", palette::GREEN),
    ("red", palette::RED),
    ("blue", palette::BLUE),
    ("yellow", palette::YELLOW),
];

const PLAYERS: Players = Players::new(2..=4, &COLORS);
const RULES: Choice<RuleSet> = Choice::new(
    "rules",
    "Rules",
    &[
        ("normal", RuleSet::Normal),
        ("alternative", RuleSet::Alternative),
    ],
);
const HATS: Number = Number::new(
    "hats",
    "Hats for each player",
    1..=MOST_HATS as u32,
    MOST_HATS as u32,
);

const HOW_TO_PLAY: &str = "\
Catch the other players' hats. The last player with a free hat wins.

The die rolls by itself. Move one of your hats exactly that many fields, in any direction. It may \
turn at a junction or the centre, but not double back. Hats on the way don't block. After a 6 you \
have another turn.

End on other players' hats and you capture them, with all their prisoners. They travel under your \
hat from then on. Nothing is captured on the twelve darker fields with a shield, or in a home.

A hat with a prisoner may enter its own home, and the roll need not be exact. There, foreign \
prisoners are jailed for good and your own are free again. If pips are left, the same hat must go \
out again by the rest.

By the alternative rules no hat ever returns home.";

/// The game's name, help and abilities.
pub fn game() -> Definition<FangDenHut> {
    Definition::new("fang-den-hut", "Fang den Hut")
        .tagline("Chase the other hats, catch them, and carry them home.")
        .rules(HOW_TO_PLAY)
        .control(
            "Click a hat",
            "selects it; click again for the next on its field",
        )
        .control("Click a lit field", "moves the selected hat there")
        .control("Drag a hat", "moves it")
        .control("Right click", "deselects")
        .control("Point at a field", "shows its hats and their prisoners")
        .control(
            "Arrow key",
            "steps through your hats, or the fields that the selected one can reach",
        )
        .command(
            "FROM TO",
            "moves a hat, as in home r2, r5 a1 or r2 home; r5.2 is your second hat on r5",
        )
        .command(
            "select FIELD",
            "selects your hat there and shows where it can go",
        )
        .keys(
            &[("enter", "confirm"), ("space", "confirm")],
            "confirms the hat, and then its field",
        )
        .key("escape", "back", "goes back to choosing a hat")
        .option(&PLAYERS)
        .option(&RULES)
        .option(&HATS)
        .option(&ORDER)
        .option(&DICE)
        .layout(art::layout)
        .marks(view::marks)
        .sprites(view::sprites)
        .panel(view::panel)
        .pointer(FangDenHut::point)
        .advisor(FangDenHut::advise)
        .turns()
        .snapshots()
}

/// A game in progress.
pub struct FangDenHut {
    /// As they were declared, before any shuffle.
    players: Vec<(Player, Side)>,
    hats_each: u8,
    position: Position,
    dice: Dice,
    last: Option<Walk>,
    /// The moves since the last capture.
    lull: u16,
    chosen: Option<Pick>,
    /// The target that the arrow keys have reached.
    aim: Option<Field>,
    hovered: Option<Field>,
}

/// A move that has been played.
#[derive(Clone, Copy)]
struct Walk {
    side: Side,
    from: Field,
    to: Field,
}

impl Default for FangDenHut {
    fn default() -> Self {
        Self::new(&Level::default()).expect("the default options are valid")
    }
}

impl GridGame for FangDenHut {
    type Element = Cell;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        *self = Self::new(level)?;
        Ok(())
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        self.narrate_start(out);
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        Ok(match Command::parse(command, &self.position)? {
            Command::Play(step) => self.play(step, out),
            Command::Select(pick) => self.select(Some(pick)),
            Command::Confirm => self.confirm(out),
            Command::Back => self.back(),
        })
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Cell> {
        self
    }

    fn get_text_for(&self, cell: &Cell) -> Option<String> {
        Some(cell.text())
    }

    fn get_image_for(&self, cell: &Cell) -> Option<Image> {
        Some(cell.image())
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        let field = view::field_at(Pos::new(x, y));
        Ok(field.map_or(Step::ignored(), |field| self.click(field, out)))
    }

    fn direction_input(&mut self, dx: i32, dy: i32, _out: &mut dyn GameOutput) -> Reply {
        Ok(self.browse(dx > 0 || dy > 0))
    }
}

impl FangDenHut {
    fn new(level: &Level) -> Result<Self, Refusal> {
        let players = level.get(&PLAYERS)?.into_iter();
        let players: Vec<_> = players
            .map(|(player, color)| (player, Side::ALL[color]))
            .collect();
        let mut rng = Rng::new(level.seed);
        let mut order: Vec<_> = players.iter().map(|&(_, side)| side).collect();
        level.get(&ORDER)?.arrange(&mut order, &mut rng);
        let hats_each = level.get(&HATS)? as u8;
        let mut position = Position::new(&order, hats_each, level.get(&RULES)?);
        let mut dice = Dice::new(level.get(&DICE)?, rng);
        position.roll(dice.roll());
        Ok(Self {
            players,
            hats_each,
            position,
            dice,
            last: None,
            lull: 0,
            chosen: None,
            aim: None,
            hovered: None,
        })
    }

    /// The position, as every player sees it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a legal move, and rolls for the next turn.
    fn play(&mut self, step: Move, out: &mut dyn GameOutput) -> Step {
        let before = self.position;
        let landing = self.position.play(step);
        self.select(None);
        self.lull = match landing {
            Landing::Captured(_) => 0,
            _ => self.lull.saturating_add(1),
        };
        self.last = Some(Walk {
            side: before.mover(),
            from: step.from.field,
            to: step.to,
        });
        if self.position.phase() == Phase::Roll {
            self.position.roll(self.dice.roll());
        }
        self.narrate_move(&before, step, landing, out);
        Step::played(step).ending(self.outcome())
    }

    fn seat(&self, side: Side) -> Option<usize> {
        self.players.iter().position(|player| player.1 == side)
    }

    fn name(&self, side: Side) -> &str {
        self.seat(side)
            .map_or("", |seat| &self.players[seat].0.name)
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.position.winner()?;
        Some(Outcome::won_by(self.name(winner)))
    }
}

impl Turns for FangDenHut {
    fn players(&self) -> Vec<Player> {
        let players = self.players.iter();
        players
            .map(|(player, side)| player.clone().with_piece(art::badge(*side, player.color)))
            .collect()
    }

    fn turn(&self) -> usize {
        self.seat(self.position.mover())
            .expect("the mover is a player")
    }

    fn moves(&self) -> Vec<String> {
        self.position.moves().map(|step| step.to_string()).collect()
    }
}

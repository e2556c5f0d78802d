//! A game behind the host's interface, with short ways to set it up and look at it.

use gridgame_api::hosting::{GameKind, Instance, Position};
use gridgame_api::prelude::*;
use serde_json::{Value, json};

use crate::matches::level;

pub struct Table {
    pub game: Instance,
    /// What the latest input said.
    pub said: Transcript,
}

impl Table {
    pub fn open(level: &Level) -> Result<Self, Refusal> {
        let mut game = GameKind::linked(gridgame_fang_den_hut::game).instance();
        let mut said = Transcript::default();
        game.init(level)?;
        game.run(&mut said)?;
        Ok(Self { game, said })
    }

    /// A game with these options, in the given order of play.
    pub fn new(options: &str) -> Self {
        Self::open(&level(options).with("order", "given")).unwrap()
    }

    /// The same, after these moves.
    pub fn after(options: &str, moves: &str) -> Self {
        let mut table = Self::new(options);
        table.play(moves);
        table
    }

    /// Plays moves with commas between them, and returns the outcome of the last.
    pub fn play(&mut self, moves: &str) -> Option<Outcome> {
        let steps = moves.split(',').map(|text| self.command(text).expect(text));
        steps.last()?.outcome
    }

    pub fn command(&mut self, text: &str) -> Reply {
        self.said = Transcript::default();
        self.game.do_command(text, &mut self.said)
    }

    /// Why `text` is refused. It must change nothing.
    pub fn refusal(&mut self, text: &str) -> String {
        let before = self.state();
        let reason = self.command(text).expect_err(text).reason;
        assert_eq!(self.state(), before);
        reason
    }

    pub fn moves(&mut self) -> String {
        self.game.moves().join(", ")
    }

    pub fn mover(&mut self) -> String {
        let turn = self.game.turn().unwrap();
        self.game.players().swap_remove(turn).name
    }

    pub fn text(&mut self, x: u32, y: u32) -> String {
        self.game.refresh();
        let look = &self.game.grid()[Pos::new(x, y)];
        look.text.clone().unwrap_or_default()
    }

    pub fn state(&mut self) -> Value {
        serde_json::from_str(self.game.snapshot().unwrap().state.get()).unwrap()
    }

    pub fn restore(&mut self, state: &Value) -> Result<Option<Outcome>, Refusal> {
        let state = serde_json::value::to_raw_value(state).unwrap();
        self.game.restore(&Position { version: 1, state })
    }

    /// The free hats of the player in this place of the order: each one's field, and the initials
    /// of its prisoners.
    pub fn hats(&mut self, place: usize) -> String {
        let state = self.state();
        let describe = |hat: &Value| {
            let counts = hat["prisoners"].as_object().into_iter().flatten();
            let initials = counts.map(|(color, count)| {
                format!("+{}", &color[..1]).repeat(count.as_u64().unwrap() as usize)
            });
            hat["field"].as_str().unwrap().to_owned() + &initials.collect::<String>()
        };
        let hats = state["players"][place]["hats"].as_array().unwrap();
        hats.iter().map(describe).collect::<Vec<_>>().join(" ")
    }

    /// A game in which green is to move by `die`, and the players' hats are written as
    /// [`hats`](Self::hats) gives them.
    pub fn arranged(options: &str, die: u8, teams: &[&str]) -> Self {
        const COLORS: [&str; 4] = ["green", "red", "blue", "yellow"];
        let hat = |text: &str| {
            let field = text.split('+').next();
            let count = |color: &str| text.matches(&format!("+{}", &color[..1])).count();
            let counts = COLORS.map(|color| (color, count(color)));
            json!({"field": field, "prisoners": Value::from_iter(counts)})
        };
        let team = |(hats, color): (&&str, &str)| json!({"color": color, "hats": Value::from_iter(hats.split_whitespace().map(hat))});
        let mut table = Self::new(&format!("{options} players={}", teams.len()));
        let mut state = table.state();
        state["players"] = teams.iter().zip(COLORS).map(team).collect();
        state["die"] = die.into();
        table.restore(&state).unwrap();
        table
    }
}

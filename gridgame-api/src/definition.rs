use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;

use crate::abilities::{Advice, Job, Layout, Mark, Panel, Pointer, Score, Snapshot, Sprite, Turns};
use crate::hosting::Position;
use crate::options::{GameOption, Spec};
use crate::{GameOutput, GridGame, Level, LevelEntry, Outcome, Refusal, Reply};

/// What a host knows about a game before it is played. A [`Definition`] fills it in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// The name on the command line and in saves: lower-case letters, digits and hyphens.
    pub id: String,
    /// The name in the window.
    pub title: String,
    /// One line for the library.
    pub tagline: String,
    /// How to play, in paragraphs.
    pub rules: String,
    /// What the mouse and the arrow keys do.
    pub controls: Vec<Usage>,
    /// The typed commands.
    pub commands: Vec<Usage>,
    /// Keys that send commands.
    pub keys: Vec<KeyBinding>,
    /// The `key=value` options.
    pub options: Vec<Spec>,
    /// The level string that an empty one stands for.
    pub default_level: String,
    /// What level text looks like, in a sentence.
    pub level_help: String,
    /// The built-in levels and collections: each a name and its text.
    pub levels: Vec<Named>,
    /// The generators: each a name and what it makes.
    pub generators: Vec<Named>,
    /// Whether it splits files into levels.
    pub collections: bool,
    /// Whether it has [`Snapshot`].
    pub snapshots: bool,
    /// Whether it has [`Turns`].
    pub turns: bool,
    /// Whether it gives [`Advice`].
    pub advisor: bool,
    /// Whether it has a solver.
    pub solver: bool,
    /// The ticks in a second at normal speed, if it runs in real time.
    pub ticks_per_second: Option<u32>,
}

/// A line of help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// What the player does or types, such as `bid AMOUNT`.
    pub form: String,
    /// What comes of it.
    pub help: String,
}

/// A key that sends a command in the window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyBinding {
    /// One lower-case character, or `space`, `enter`, `backspace`, `delete` or `escape`.
    pub key: String,
    /// The command.
    pub command: String,
    /// What it does. Neighbouring keys with the same help share a line of the help sheet.
    pub help: String,
}

/// A text with a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    /// One lower-case word, as typed in a level string.
    pub name: String,
    /// The text.
    pub text: String,
}

type Answer<T> = Result<T, Refusal>;
type Generate = fn(&Level, &mut Job) -> Answer<String>;
type Split = fn(&str) -> Answer<Vec<LevelEntry>>;
type Think<G, T> = fn(&G, &mut Job) -> Answer<T>;
type Sprites<G> = fn(&G) -> Vec<Sprite<<G as GridGame>::Element>>;
type Point<G> = fn(&mut G, Pointer, &mut dyn GameOutput) -> Reply;
type Tick<G> = fn(&mut G, &mut dyn GameOutput) -> Option<Outcome>;
type Restore<G> = fn(&mut G, &Position) -> Answer<Option<Outcome>>;

/// A game's name, help, levels and [abilities](crate::abilities). The host makes the game itself
/// with `G::default()`.
pub struct Definition<G: GridGame> {
    pub(crate) about: About,
    pub(crate) generators: Vec<Generate>,
    pub(crate) split: Option<Split>,
    pub(crate) layout: fn(&G) -> Layout,
    pub(crate) marks: fn(&G) -> Vec<Mark>,
    pub(crate) sprites: Sprites<G>,
    pub(crate) panel: fn(&G) -> Panel,
    pub(crate) pointer: Point<G>,
    pub(crate) score: Option<fn(&G) -> Score>,
    pub(crate) turns: Option<fn(&G) -> &dyn Turns>,
    pub(crate) snapshot: Option<fn(&G) -> Answer<Position>>,
    pub(crate) restore: Option<Restore<G>>,
    pub(crate) advisor: Option<Think<G, Advice>>,
    pub(crate) solver: Option<Think<G, Vec<String>>>,
    pub(crate) tick: Option<Tick<G>>,
}

/// Name and help. A tagline is a sentence. The help of a control, a command or a key carries on from
/// its form, as in "Click" and "opens a cell": lower case, with no full stop.
impl<G: GridGame> Definition<G> {
    /// A game with this [id](About::id) and title.
    pub fn new(id: &str, title: &str) -> Self {
        Self {
            about: About {
                id: id.into(),
                title: title.into(),
                ..About::default()
            },
            generators: Vec::new(),
            split: None,
            layout: |_| Layout::default(),
            marks: |_| Vec::new(),
            sprites: |_| Vec::new(),
            panel: |_| Panel::default(),
            pointer: |_, _, _| Ok(crate::Step::ignored()),
            score: None,
            turns: None,
            snapshot: None,
            restore: None,
            advisor: None,
            solver: None,
            tick: None,
        }
    }

    /// One line for the game's card in the library.
    pub fn tagline(mut self, line: &str) -> Self {
        self.about.tagline = line.into();
        self
    }

    /// How to play. A blank line starts a new paragraph; the host wraps the rest.
    pub fn rules(mut self, text: &str) -> Self {
        self.about.rules = text.into();
        self
    }

    /// Explains something that the mouse or the arrow keys do.
    pub fn control(mut self, form: &str, help: &str) -> Self {
        self.about.controls.push(Usage {
            form: form.into(),
            help: help.into(),
        });
        self
    }

    /// Explains a command. Write placeholders in capitals: lower-case words are completed as typed.
    pub fn command(mut self, form: &str, help: &str) -> Self {
        self.about.commands.push(Usage {
            form: form.into(),
            help: help.into(),
        });
        self
    }

    /// Binds a [key](KeyBinding::key) to a command.
    pub fn key(mut self, key: &str, command: &str, help: &str) -> Self {
        self.about.keys.push(KeyBinding {
            key: key.into(),
            command: command.into(),
            help: help.into(),
        });
        self
    }

    /// Binds several keys, each to its command, under one line of help.
    pub fn keys(self, bindings: &[(&str, &str)], help: &str) -> Self {
        bindings
            .iter()
            .fold(self, |game, (key, command)| game.key(key, command, help))
    }

    /// Binds each of these digits to a command: `prefix` and then the digit, as in `pick 3`.
    pub fn digit_keys(self, digits: RangeInclusive<u8>, prefix: &str, help: &str) -> Self {
        digits.fold(self, |game, digit| {
            game.key(&digit.to_string(), &format!("{prefix}{digit}"), help)
        })
    }
}

/// Levels.
impl<G: GridGame> Definition<G> {
    /// Declares one of the game's [options](crate::options).
    pub fn option(mut self, option: &impl GameOption) -> Self {
        self.about.options.push(option.spec());
        self
    }

    /// The level string that an empty one stands for: text, or a level's or generator's name.
    pub fn default_level(mut self, level: &str) -> Self {
        self.about.default_level = level.into();
        self
    }

    /// Says in a sentence what level text looks like. A game with options that says nothing of
    /// levels is given options alone.
    pub fn level_help(mut self, help: &str) -> Self {
        self.about.level_help = help.into();
        self
    }

    /// Adds a built-in level or, with [`collections`](Self::collections), a file of them.
    pub fn level(mut self, name: &str, text: &str) -> Self {
        self.about.levels.push(Named {
            name: name.into(),
            text: text.into(),
        });
        self
    }

    /// Adds several [levels](Self::level): each a name and its text.
    pub fn levels<'a>(self, levels: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        levels
            .into_iter()
            .fold(self, |game, (name, text)| game.level(name, text))
    }

    /// Splits any level text, be it built in, a file or pasted, into its levels. `#12` or `#Title`
    /// in a level string then picks one.
    pub fn collections(mut self, split: Split) -> Self {
        (self.about.collections, self.split) = (true, Some(split));
        self
    }

    /// Adds a generator, which makes level text from a level's seed and options. Saves hold that
    /// text, so a generator may change freely.
    pub fn generator(mut self, name: &str, help: &str, generate: Generate) -> Self {
        self.about.generators.push(Named {
            name: name.into(),
            text: help.into(),
        });
        self.generators.push(generate);
        self
    }
}

/// Abilities.
impl<G: GridGame> Definition<G> {
    /// Arranges the cells in some other way than plain squares.
    pub fn layout(self, layout: fn(&G) -> Layout) -> Self {
        Self { layout, ..self }
    }

    /// Highlights cells.
    pub fn marks(self, marks: fn(&G) -> Vec<Mark>) -> Self {
        Self { marks, ..self }
    }

    /// Shows pictures above the cells.
    pub fn sprites(self, sprites: Sprites<G>) -> Self {
        Self { sprites, ..self }
    }

    /// Fills the side panel and the status line.
    pub fn panel(self, panel: fn(&G) -> Panel) -> Self {
        Self { panel, ..self }
    }

    /// Takes hover, right clicks, the wheel and drags.
    pub fn pointer(self, pointer: Point<G>) -> Self {
        Self { pointer, ..self }
    }

    /// Keeps a score.
    pub fn score(self, score: fn(&G) -> Score) -> Self {
        Self {
            score: Some(score),
            ..self
        }
    }

    /// Uses the game's [`Turns`].
    pub fn turns(mut self) -> Self
    where
        G: Turns,
    {
        self.about.turns = true;
        Self {
            turns: Some(|game| game),
            ..self
        }
    }

    /// Uses the game's [`Snapshot`].
    pub fn snapshots(mut self) -> Self
    where
        G: Snapshot,
    {
        self.about.snapshots = true;
        self.snapshot = Some(|game| {
            Ok(Position {
                version: G::VERSION,
                state: to_raw_value(&game.snapshot())?,
            })
        });
        self.restore = Some(restore);
        self
    }

    /// Chooses a move for whoever must decide now, from what that player may know.
    ///
    /// In a real-time game, a computer seat asks once for each second of ticks, and waits for the
    /// answer, so it must be quick.
    pub fn advisor(mut self, advise: Think<G, Advice>) -> Self {
        (self.about.advisor, self.advisor) = (true, Some(advise));
        self
    }

    /// Finds the commands that win a puzzle from the position now, or says why it can't. Without
    /// an advisor, the first of them is the hint.
    pub fn solver(mut self, solve: Think<G, Vec<String>>) -> Self {
        (self.about.solver, self.solver) = (true, Some(solve));
        self
    }

    /// Makes time pass: the host calls `tick` so many times a second until it returns an outcome.
    pub fn real_time(mut self, ticks_per_second: u32, tick: Tick<G>) -> Self {
        (self.about.ticks_per_second, self.tick) = (Some(ticks_per_second), Some(tick));
        self
    }
}

fn restore<G: Snapshot>(game: &mut G, position: &Position) -> Answer<Option<Outcome>> {
    let (version, json) = (position.version, position.state.get());
    if version > G::VERSION {
        return Err(format!(
            "it is from a newer version of the game ({version}; this one reads up to {})",
            G::VERSION
        )
        .into());
    }
    game.restore(if version == G::VERSION {
        serde_json::from_str(json)?
    } else {
        G::migrate(version, json)?
    })
}

//! The command line's grammar.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use crate::table::Seat;

/// Play grid games in a window or the terminal, and write your own.
#[derive(Debug, Parser)]
#[command(
    name = "gridgame",
    version,
    override_usage = "gridgame [OPTIONS] [GAME [LEVEL] | SAVE]\n       gridgame [OPTIONS] \
                      <COMMAND>"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The game and level, or the save, to open in the window
    #[arg(value_name = "GAME [LEVEL] | SAVE")]
    pub open: Vec<String>,
    /// Load a plugin; it takes the place of a game with the same id
    #[arg(long = "plugin", global = true, value_name = "PATH")]
    pub plugins: Vec<PathBuf>,
    /// The same seed gives the same dice and levels [default: a new one each time]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Who plays: human, random, easy, medium, hard, sims:N or ms:N for each player
    #[arg(long, global = true, value_delimiter = ',', value_name = "A,B,…")]
    pub seats: Vec<Seat>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the games, and where each came from
    List,
    /// Play in the terminal
    Play(Opening),
    /// List the built-in levels, or those in a file or at a URL
    Levels(GameAndLevel),
    /// Print fresh levels
    Generate {
        #[command(flatten)]
        what: GameAndLevel,
        /// How many
        #[arg(long, default_value_t = 1, value_name = "N")]
        count: u64,
    },
    /// Print the moves that solve a puzzle
    Solve {
        #[command(flatten)]
        what: GameAndLevel,
        /// Solve every level of the collection
        #[arg(long)]
        all: bool,
        /// The time for each level
        #[arg(long, default_value = "10", value_name = "N", value_parser = seconds)]
        seconds: Duration,
    },
    /// Let computers play each other, with the seats rotated
    Match {
        #[command(flatten)]
        what: GameAndLevel,
        /// How many games
        #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
        games: u64,
        /// How many games at once [default: one for each core]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1_024))]
        threads: Option<u16>,
        /// Give a game up as unfinished after this many moves and ticks
        #[arg(long, default_value_t = 100_000, value_name = "N")]
        max_length: u64,
    },
    /// Draw the board as a PNG; needs no display
    Render {
        #[command(flatten)]
        opening: Opening,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The picture's longer side, in pixels
        #[arg(long, default_value_t = 900, value_name = "N", value_parser = clap::value_parser!(u32).range(16..=8_192))]
        size: u32,
    },
    /// Start a game of your own: a plugin crate in a new folder
    New {
        /// The game's name, such as “My Game”
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Play a game hard, with legal moves and with junk, and report what breaks
    Check {
        /// An id from `gridgame list`, or a plugin's file
        #[arg(value_name = "GAME|PLUGIN")]
        game: String,
        /// The only level to play [default: the game's own levels and generators]
        level: Vec<String>,
        /// How many games
        #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
        /// A game that is silent for this long hangs
        #[arg(long, default_value = "10", value_name = "N", value_parser = seconds)]
        seconds: Duration,
    },
    /// Show high scores and statistics
    Scores {
        /// Only this game's
        game: Option<String>,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Load a plugin and exit, to find out whether loading it crashes
    #[command(hide = true)]
    Probe { file: PathBuf },
    /// The child process of `check`
    #[command(hide = true)]
    Examine,
}

#[derive(Debug, Args)]
pub struct GameAndLevel {
    /// An id from `gridgame list`
    pub game: String,
    /// A level's name, a file, a URL or level text, then KEY=VALUE options
    pub level: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Opening {
    /// An id from `gridgame list`
    #[arg(required_unless_present = "load")]
    pub game: Option<String>,
    /// A level's name, a file, a URL or level text, then KEY=VALUE options
    #[arg(conflicts_with = "load")]
    pub level: Vec<String>,
    /// Go on from a save
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|time| !time.is_zero())
        .ok_or("give a number of seconds above 0")
}

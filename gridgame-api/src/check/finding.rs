use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use super::{Input, Start};
use crate::hosting::Fault;

/// A kind of broken promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    /// The game panicked.
    Panic,
    /// The game ended its process. Only `gridgame check` finds this.
    Crash,
    /// The game stopped answering. Only `gridgame check` finds this.
    Hang,
    /// An answer was impossible, such as a mark outside the grid.
    BadAnswer,
    /// The game refused a level of its own.
    BadLevel,
    /// The same level, seed and inputs gave two different games.
    NonDeterminism,
    /// A refused or ignored input changed something.
    RefusalChangedState,
    /// An input changed the position, and reported no move.
    UnreportedMove,
    /// A reported move doesn't lead to the same position when it is played as a command.
    MoveDoesNotReplay,
    /// A cell changed, and the host was not told.
    UnreportedCell,
    /// A restored snapshot is not the position that it was taken from.
    SnapshotRoundTrip,
    /// A damaged snapshot was not refused, or made the game fail.
    JunkSnapshot,
    /// A listed move was not played, or none was listed.
    BadMoveList,
    /// An advised move was not played, a solution doesn't win, or thinking changed the game.
    BadAdvice,
    /// A second `init` kept something of the first game.
    InitKeepsState,
    /// An image can't be drawn. Only `gridgame check` finds this.
    BadImage,
}

impl Flaw {
    /// Its name in reports, such as `non-determinism`.
    pub fn name(self) -> String {
        let name = serde_json::to_value(self).unwrap_or_default();
        name.as_str().unwrap_or_default().to_owned()
    }

    /// What usually mends it.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Panic => "Answer bad input with a refusal.",
            Self::Crash => "Look for endless recursion, an abort or a bad pointer.",
            Self::Hang => "Look for an endless loop. Long work must call `Job::go_on`.",
            Self::BadAnswer => "The host gives up on a game that answers so.",
            Self::BadLevel => "`init` must take the default, built-in and generated levels.",
            Self::NonDeterminism => {
                "Draw all chance from `Rng::new(level.seed)`. Use no clock, no global state and no HashMap's order."
            }
            Self::RefusalChangedState => "Check everything first, and change things only then.",
            Self::UnreportedMove => {
                "Answer `Step::played` for a move, and keep selections out of the snapshot."
            }
            Self::MoveDoesNotReplay => {
                "`Step::played` must hold a command that makes the same move with nothing selected."
            }
            Self::UnreportedCell => {
                "`take_changes` must name each changed cell, and a look must depend on its element alone."
            }
            Self::SnapshotRoundTrip => {
                "Put all of the rules' state in the snapshot, the Rng too, and restore all of it."
            }
            Self::JunkSnapshot => {
                "`restore` must refuse a state that breaks the rules' invariants."
            }
            Self::BadMoveList => {
                "`moves` must list only commands that play a move, and at least one."
            }
            Self::BadAdvice => "Advise commands as `do_command` takes them, and think on a copy.",
            Self::InitKeepsState => "`init` must set every field, as `*self = Self { … }` does.",
            Self::BadImage => "Mend the image, or put its file beside the plugin.",
        }
    }

    /// Fails with this flaw if there is a difference.
    pub(super) fn given(self, difference: Option<String>) -> Result<(), Breach> {
        difference.map_or(Ok(()), |what| Err(self.because(what)))
    }

    pub(super) fn because(self, detail: impl Display) -> Breach {
        Breach {
            flaw: self,
            detail: detail.to_string(),
            aside: None,
        }
    }
}

/// A finding that doesn't know its case yet.
#[derive(Debug)]
pub(super) struct Breach {
    pub flaw: Flaw,
    pub detail: String,
    pub aside: Option<String>,
}

impl Breach {
    pub fn in_case(self, case: Case) -> Finding {
        let Self {
            flaw,
            detail,
            aside,
        } = self;
        Finding {
            flaw,
            detail,
            aside,
            case,
        }
    }
}

impl From<Fault> for Breach {
    fn from(fault: Fault) -> Self {
        let flaw = if fault.0.starts_with("panicked") {
            Flaw::Panic
        } else {
            Flaw::BadAnswer
        };
        flaw.because(format!("the game {fault}"))
    }
}

/// One game: where it starts, and what it is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// The level and seed.
    pub start: Start,
    /// The inputs.
    pub script: Vec<Input>,
}

impl Case {
    pub(super) fn with(&self, script: &[Input]) -> Self {
        Self {
            start: self.start.clone(),
            script: script.to_vec(),
        }
    }
}

/// A broken promise, and the way to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Which kind.
    pub flaw: Flaw,
    /// What happened.
    pub detail: String,
    /// What was being tried beyond the script, such as “after an undo”, if anything.
    pub aside: Option<String>,
    /// The game in which it happened.
    pub case: Case,
}

impl Finding {
    /// What happened, and when.
    pub fn account(&self) -> String {
        match &self.aside {
            Some(when) => format!("{when}, {}", self.detail),
            None => self.detail.clone(),
        }
    }

    /// A paragraph that ends in a shell command. `play` is how that begins: `gridgame play GAME`.
    pub fn describe(&self, play: &str) -> String {
        let Case { start, script } = &self.case;
        let (name, remedy) = (self.flaw.name(), self.flaw.remedy());
        let mut text = format!("{name}: {}\n{remedy}\n\n{play}", self.account());
        if !start.name.is_empty() {
            write!(text, " {}", shell_word(&start.name)).ok();
        }
        writeln!(text, " --seed {} <<'END'", start.level.seed).ok();
        for input in script {
            writeln!(text, "{input}").ok();
        }
        text + "END\n"
    }
}

/// `text` as one word of a POSIX shell.
pub fn shell_word(text: &str) -> String {
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "-_./".contains(letter);
    if !text.is_empty() && text.chars().all(plain) {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

use serde::{Deserialize, Serialize};

use crate::Cue;

/// Where a game speaks. It is lent for each call, so that a game is plain data.
pub trait GameOutput {
    /// News for the status line and the log.
    fn info(&mut self, text: &str);

    /// News that stands out.
    fn warning(&mut self, text: &str);

    /// News that the player has to acknowledge. To turn an input down, return a
    /// [`Refusal`](crate::Refusal) instead.
    fn error(&mut self, text: &str);

    /// An animation or a sound. A host may drop it.
    fn cue(&mut self, _cue: Cue) {}
}

/// Which method of [`GameOutput`] a message came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// [`GameOutput::info`].
    Info,
    /// [`GameOutput::warning`].
    Warning,
    /// [`GameOutput::error`].
    Error,
}

/// One thing a game said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// How much attention it asks for.
    pub level: Severity,
    /// The words.
    pub text: String,
}

/// A [`GameOutput`] that keeps everything. Hosts and tests pass it to a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Transcript {
    /// The messages, oldest first.
    pub messages: Vec<Message>,
    /// The cues, oldest first.
    pub cues: Vec<Cue>,
}

impl Transcript {
    /// Whether any message contains `text`.
    pub fn mentions(&self, text: &str) -> bool {
        self.messages.iter().any(|said| said.text.contains(text))
    }

    /// Says everything again, to `out`.
    pub(crate) fn forward(self, out: &mut dyn GameOutput) {
        for Message { level, text } in self.messages {
            match level {
                Severity::Info => out.info(&text),
                Severity::Warning => out.warning(&text),
                Severity::Error => out.error(&text),
            }
        }
        self.cues.into_iter().for_each(|cue| out.cue(cue));
    }

    fn keep(&mut self, level: Severity, text: &str) {
        let text = text.to_owned();
        self.messages.push(Message { level, text });
    }
}

impl GameOutput for Transcript {
    fn info(&mut self, text: &str) {
        self.keep(Severity::Info, text);
    }

    fn warning(&mut self, text: &str) {
        self.keep(Severity::Warning, text);
    }

    fn error(&mut self, text: &str) {
        self.keep(Severity::Error, text);
    }

    fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }
}

use serde::{Deserialize, Serialize};

use crate::Cue;

/// A short sound, as notes that the host synthesises one after another. A game needs no audio files.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sound(pub Vec<Note>);

/// A tone that glides from one pitch to another while it fades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Note {
    /// The tone's character.
    pub wave: Wave,
    /// The pitch at its start and at its end, in hertz.
    pub hertz: (u16, u16),
    /// Its length in milliseconds.
    pub millis: u16,
    /// Its loudness, from 0 (a rest) to 100.
    pub volume: u8,
}

/// The character of a [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    /// Soft and round.
    Sine,
    /// Buzzing.
    Square,
    /// A hiss or, at a low pitch, a rumble.
    Noise,
}

impl Note {
    /// A note with these fields.
    pub const fn new(wave: Wave, hertz: (u16, u16), millis: u16, volume: u8) -> Self {
        Self {
            wave,
            hertz,
            millis,
            volume,
        }
    }
}

impl Sound {
    /// A piece is put down.
    pub fn tap() -> Self {
        Self(vec![Note::new(Wave::Sine, (420, 240), 55, 50)])
    }

    /// A piece is taken.
    pub fn capture() -> Self {
        Self(vec![
            Note::new(Wave::Noise, (2400, 900), 40, 35),
            Note::new(Wave::Sine, (300, 120), 130, 65),
        ])
    }

    /// Dice are thrown.
    pub fn dice() -> Self {
        Self(
            [45, 60, 40, 80]
                .map(|millis| Note::new(Wave::Noise, (3200, 1500), millis, 22))
                .into(),
        )
    }

    /// Something went well.
    pub fn chime() -> Self {
        Self::melody(&[660, 880], 90)
    }

    /// Steady soft notes of one length.
    pub fn melody(hertz: &[u16], millis: u16) -> Self {
        Self(
            hertz
                .iter()
                .map(|&pitch| Note::new(Wave::Sine, (pitch, pitch), millis, 45))
                .collect(),
        )
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self::Sound(sound)
    }
}

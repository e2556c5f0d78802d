//! The game's own sounds.

use gridgame_api::Wave::{Noise, Sine, Square};
use gridgame_api::{Note, Sound};

pub fn select() -> Sound {
    Sound(vec![Note::new(Sine, (620, 760), 45, 28)])
}

pub fn charge() -> Sound {
    Sound(vec![
        Note::new(Square, (220, 220), 55, 18),
        Note::new(Square, (330, 300), 100, 20),
    ])
}

pub fn shot() -> Sound {
    Sound(vec![Note::new(Noise, (3_600, 900), 55, 14)])
}

pub fn fall() -> Sound {
    Sound(vec![Note::new(Noise, (900, 200), 170, 32)])
}

pub fn collapse() -> Sound {
    Sound(vec![
        Note::new(Noise, (1_400, 400), 110, 55),
        Note::new(Noise, (300, 60), 600, 65),
    ])
}

pub fn rumble() -> Sound {
    Sound(vec![
        Note::new(Noise, (70, 150), 450, 50),
        Note::new(Noise, (150, 50), 650, 60),
    ])
}

pub fn gulp() -> Sound {
    Sound(vec![
        Note::new(Noise, (250, 700), 220, 55),
        Note::new(Sine, (170, 45), 380, 75),
    ])
}

pub fn thump() -> Sound {
    Sound(vec![Note::new(Sine, (110, 45), 150, 70)])
}

pub fn wind() -> Sound {
    Sound(vec![
        Note::new(Noise, (500, 1_500), 500, 18),
        Note::new(Noise, (1_500, 400), 800, 22),
    ])
}

pub fn alarm() -> Sound {
    Sound(
        [700, 520, 700, 520]
            .map(|pitch| Note::new(Square, (pitch, pitch), 100, 18))
            .into(),
    )
}

pub fn delivery() -> Sound {
    Sound(
        [1_175, 1_568]
            .map(|pitch| Note::new(Sine, (pitch, pitch), 50, 16))
            .into(),
    )
}

pub fn ready() -> Sound {
    Sound::melody(&[440, 587], 70)
}

pub fn fanfare() -> Sound {
    Sound::melody(&[440, 466, 554, 659, 880], 95)
}

pub fn lament() -> Sound {
    Sound::melody(&[294, 277, 233, 220], 220)
}

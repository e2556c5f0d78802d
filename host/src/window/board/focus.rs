//! During a zoom, pan or resize the board is shown from stretched pictures. Afterwards it comes back
//! into focus: the pictures are baked at their new size, on another thread, since that can take
//! many frames.

use std::time::{Duration, Instant};

use crate::paint::{Baked, Dough, Oven, Waker};
use crate::window::work::Work;

/// How long after the last step the baking starts.
const SETTLE: Duration = Duration::from_millis(120);

pub enum Focus {
    Sharp,
    Settling { until: Instant },
    Baking(Work<Vec<Baked>>),
}

impl Focus {
    pub fn lost(now: Instant) -> Self {
        Self::Settling {
            until: now + SETTLE,
        }
    }

    /// When it next needs a frame. The end of the baking brings its own.
    pub fn due(&self) -> Option<Instant> {
        match self {
            Self::Settling { until } => Some(*until),
            Self::Sharp | Self::Baking(_) => None,
        }
    }

    /// Takes the step that is due, and says whether the board can now be painted sharp.
    pub fn regain(&mut self, oven: &mut Oven, waker: &Waker, now: Instant) -> bool {
        let mut is_regained = false;
        match self {
            Self::Settling { until } if *until <= now => {
                let backlog = oven.take_backlog();
                *self = match backlog.is_empty() {
                    true => Self::Sharp,
                    false => Self::Baking(Work::spawn(waker, |is_wanted| {
                        backlog
                            .into_iter()
                            .take_while(|_| is_wanted(0))
                            .map(Dough::bake)
                            .collect()
                    })),
                };
            }
            Self::Baking(work) => {
                if let Some(batch) = work.take() {
                    batch.into_iter().for_each(|baked| _ = oven.keep(baked));
                    (*self, is_regained) = (Self::Sharp, true);
                }
            }
            Self::Sharp | Self::Settling { .. } => {}
        }
        oven.hurried = !matches!(self, Self::Sharp);
        is_regained
    }
}

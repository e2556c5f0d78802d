use std::hash::{BuildHasher, Hash, RandomState};
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Cells;
use crate::{Changes, GridGame, Image, MAX_SIDE, Pos};

/// The text and image of one element.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Appearance {
    /// From [`GridGame::get_text_for`].
    pub text: Option<String>,
    /// From [`GridGame::get_image_for`].
    pub image: Option<Image>,
}

/// Any game's element, as a host sees it: an [`Appearance`] that is cheap to copy and compare.
#[derive(Clone, Debug)]
pub struct Look(Arc<(u64, Appearance)>);

impl Look {
    /// A hash of the appearance, the same throughout a process. Hosts key their caches by it.
    #[inline]
    pub fn key(&self) -> u64 {
        self.0.0
    }
}

impl From<Appearance> for Look {
    fn from(appearance: Appearance) -> Self {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Self(Arc::new((HASHER.hash_one(&appearance), appearance)))
    }
}

impl From<Image> for Look {
    fn from(image: Image) -> Self {
        Appearance {
            text: None,
            image: Some(image),
        }
        .into()
    }
}

impl Deref for Look {
    type Target = Appearance;

    fn deref(&self) -> &Appearance {
        &self.0.1
    }
}

impl PartialEq for Look {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Look {}

impl Hash for Look {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}

/// How many looks may pile up, beyond those of the board, before the numbering starts again.
const SPARE_LOOKS: usize = 8_192;

/// The game's side: gives each distinct element a number, and collects the looks not yet sent.
pub(super) struct Numbering<Element> {
    numbers: FxHashMap<Element, u32>,
    pub unsent: Vec<Appearance>,
    size_sent: Option<(u32, u32)>,
    limit: usize,
}

impl<Element> Default for Numbering<Element> {
    fn default() -> Self {
        Self {
            numbers: FxHashMap::default(),
            unsent: Vec::new(),
            size_sent: None,
            limit: 0,
        }
    }
}

impl<Element: Clone + Eq + Hash> Numbering<Element> {
    pub fn number(&mut self, game: &impl GridGame<Element = Element>, element: Element) -> u32 {
        let next = self.numbers.len() as u32;
        *self.numbers.entry(element).or_insert_with_key(|element| {
            self.unsent.push(Appearance {
                text: game.get_text_for(element),
                image: game.get_image_for(element),
            });
            next
        })
    }

    pub fn cells(&mut self, game: &impl GridGame<Element = Element>) -> Cells {
        let grid = game.get_grid_provider();
        let (width, height) = (grid.width(), grid.height());
        check_size(width, height);
        let keep_looks =
            self.size_sent == Some((width, height)) && self.numbers.len() <= self.limit;
        if !keep_looks {
            self.numbers.clear();
        }
        let mut number = |cell| self.number(game, grid.element_at(cell));
        let cells = match grid.take_changes() {
            Changes::Cells(cells) if keep_looks => {
                Cells::Changed(cells.into_iter().map(|cell| (cell, number(cell))).collect())
            }
            _ => Cells::All {
                width,
                height,
                looks: Pos::all(width, height).map(number).collect(),
                keep_looks,
            },
        };
        if !keep_looks {
            self.size_sent = Some((width, height));
            self.limit = 2 * self.numbers.len() + SPARE_LOOKS;
        }
        cells
    }
}

pub(super) fn check_size(width: u32, height: u32) {
    if width.max(height) > MAX_SIDE {
        super::Fault::raise(format!(
            "made a grid of {width}×{height} cells; the limit is {MAX_SIDE}×{MAX_SIDE}"
        ));
    }
}

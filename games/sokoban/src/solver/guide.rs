//! Feature-space search, after Shoham and Schaeffer's FESS: positions are sorted by a few features,
//! and hauls that an advisor likes are tried at once while all others wait their turn.

use super::bound::{Distances, Matching};
use super::clutter::Clutter;
use super::hauls::Hauler;
use super::maze::{Cell, Maze, Sense, Table, WALL};
use super::plan::{Plan, Standing};
use super::scene::{Scene, WORKERS_ROOM};
use super::tree::{Candidate, Niche, NodeId};

/// How widely a search spreads its attention. Each way solves levels that the other does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// An advisor names one haul.
    Narrow,
    /// An advisor names hauls for a few boxes, and clutter sets positions apart too.
    Wide,
}

/// All that is known about the position being visited.
pub struct Outlook<'a> {
    pub scene: &'a Scene<'a>,
    pub sense: Sense,
    pub boxes: &'a [Cell],
    /// The boxes that are worth moving now.
    pub movable: &'a [Cell],
    pub sinks: &'a Table<bool>,
    pub distances: &'a Distances,
    pub matching: &'a Matching,
    pub parent: NodeId,
}

impl Outlook<'_> {
    /// The movable boxes, each with its index among all boxes.
    pub fn movers(&self) -> impl Iterator<Item = (usize, Cell)> {
        let boxes = self.boxes.iter().copied().enumerate();
        boxes.filter(|(_, cell)| self.movable.contains(cell))
    }
}

#[derive(Clone, Copy)]
struct Features {
    progress: usize,
    rooms: u16,
    /// Boxes that the plan is about to cut off.
    astray: u16,
    /// How much more the boxes are in the way than before the haul.
    clutter: i32,
    reach: u16,
}

impl Features {
    /// Orders hauls of one weight, feature by feature and last by the bound on the pushes left.
    fn rank(self, bound: u32) -> u32 {
        let fields = [
            (511usize.saturating_sub(self.progress) as u32, 9),
            (self.rooms.into(), 4),
            (self.astray.into(), 3),
            ((self.clutter + 16).max(0) as u32, 5),
            (bound, 11),
        ];
        let pack = |rank: u32, (value, bits): (u32, u32)| rank << bits | value.min((1 << bits) - 1);
        fields.into_iter().fold(0, pack)
    }

    fn keeps_up_with(self, now: Self) -> bool {
        self.progress >= now.progress
    }

    fn is_as_tidy_as(self, now: Self) -> bool {
        self.keeps_up_with(now) && self.rooms <= now.rooms
    }
}

/// Each is shown the features before and after a haul, and scores one that it likes. Less is better.
const ADVISORS: [fn(Features, Features) -> Option<i32>; 5] = [
    |now, then| (then.progress > now.progress).then_some(0),
    |now, then| (then.keeps_up_with(now) && then.rooms < now.rooms).then_some(then.rooms.into()),
    |now, then| (then.is_as_tidy_as(now) && then.clutter < 0).then_some(then.clutter),
    |now, then| (then.is_as_tidy_as(now) && then.astray < now.astray).then_some(0),
    |now, then| {
        (then.keeps_up_with(now) && then.reach > now.reach + 1).then_some(-i32::from(then.reach))
    },
];

pub struct Guide {
    breadth: Breadth,
    plan: Plan,
    clutter: Clutter,
    standing: Standing,
    hauler: Hauler,
    /// The features after each candidate.
    features: Vec<Features>,
}

impl Guide {
    pub fn new(maze: &Maze, plan: Plan, clutter: Clutter, breadth: Breadth) -> Self {
        Self {
            breadth,
            plan,
            clutter,
            standing: Standing::default(),
            hauler: Hauler::new(maze),
            features: Vec::new(),
        }
    }

    /// Lists every haul from a position of this weight, and says which niche the position is in.
    pub fn propose(
        &mut self,
        outlook: &Outlook,
        weight: u32,
        candidates: &mut Vec<Candidate>,
    ) -> Niche {
        let Outlook {
            scene,
            boxes,
            distances,
            sinks,
            ..
        } = *outlook;
        let plan = &self.plan;
        plan.standing(boxes, &mut self.standing);
        let progress = plan.progress(&self.standing, WALL, WALL);
        let astray = |cell| u16::from(plan.is_astray(progress, cell));
        let now = Features {
            progress,
            rooms: scene.rooms(),
            astray: boxes.iter().map(|&cell| astray(cell)).sum(),
            clutter: 0,
            reach: scene.cells_of(WORKERS_ROOM).len() as u16,
        };
        self.features.clear();
        for (index, from) in outlook.movers() {
            let clutter = self.clutter.at(from, boxes, from);
            let is_live = |cell| distances.is_live(cell);
            for landing in self.hauler.hauls(scene, outlook.sense, from, is_live) {
                let to = landing.haul.to;
                if sinks[to] && boxes.contains(&to) {
                    continue;
                }
                let progress = plan.progress(&self.standing, from, to);
                let then = Features {
                    progress,
                    rooms: if sinks[to] {
                        landing.rooms_without
                    } else {
                        landing.rooms
                    },
                    astray: now.astray - astray(from) + u16::from(plan.is_astray(progress, to)),
                    clutter: self.clutter.at(to, boxes, from) - clutter,
                    reach: landing.reach,
                };
                self.features.push(then);
                candidates.push(Candidate {
                    weight: weight + 1,
                    rank: then.rank(outlook.matching.after(distances, index, to)),
                    parent: outlook.parent,
                    haul: landing.haul,
                });
            }
        }
        let (choices, (in_doors, blocked)) = match self.breadth {
            Breadth::Narrow => (1, (0, 0)),
            Breadth::Wide => (3, self.clutter.count(boxes)),
        };
        for advisor in ADVISORS {
            let scored = self.features.iter().zip(&*candidates).enumerate();
            let mut liked: Vec<_> = scored
                .filter_map(|(index, (&then, candidate))| {
                    Some((
                        advisor(now, then)?,
                        candidate.rank,
                        candidate.haul.from,
                        index,
                    ))
                })
                .collect();
            for _ in 0..choices {
                let Some(&(_, _, chosen, index)) = liked.iter().min() else {
                    break;
                };
                candidates[index].weight = weight;
                liked.retain(|&(_, _, from, _)| from != chosen);
            }
        }
        [
            now.progress as u16,
            now.rooms,
            in_doors,
            now.astray,
            blocked / 2,
        ]
    }
}

//! Every place that one box can be taken to while the others stand still.
//!
//! The worker can get from one side of the box to another exactly if the two edges of the floor's
//! graph lie in one biconnected block. So one depth-first search answers that for every cell, and
//! tells how many rooms the box would make there too.

use super::maze::{Cell, Haul, Maze, Sense, Table, WALL};
use super::scene::Scene;
use crate::direction::Direction;

/// A haul, and what comes of it.
#[derive(Clone, Copy)]
pub struct Landing {
    pub haul: Haul,
    /// How many rooms the floor then falls into.
    pub rooms: u16,
    /// How many it would if the box were taken away.
    pub rooms_without: u16,
    /// How many cells the worker can then reach.
    pub reach: u16,
    pub pushes: u16,
    /// The sides of the box that the worker can then get to, a bit for each direction.
    sides: u8,
    /// The landing one push earlier, and the way from there.
    came: (u32, Direction),
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// When the search first came here, from 1.
    order: u16,
    /// The earliest cell that this one's subtree touches.
    low: u16,
    subtree: u16,
    parent: Cell,
    /// The block of the edge to the parent, known by the first cell below its top.
    block: Cell,
    /// The sides from which the box has been seen here.
    sides: u8,
}

pub struct Hauler {
    vertices: Table<Vertex>,
    visited: Vec<Cell>,
    stack: Vec<(Cell, u8)>,
    landings: Vec<Landing>,
    rooms_without: u16,
}

impl Hauler {
    pub fn new(maze: &Maze) -> Self {
        Self {
            vertices: maze.table(Vertex::default()),
            visited: Vec::new(),
            stack: Vec::new(),
            landings: Vec::new(),
            rooms_without: 0,
        }
    }

    /// The hauls of the box at `from` over the cells that `allows`, shortest first.
    pub fn hauls(
        &mut self,
        scene: &Scene,
        sense: Sense,
        from: Cell,
        allows: impl Fn(Cell) -> bool,
    ) -> &[Landing] {
        let maze = scene.maze;
        let Some(first) = scene.shifts(sense, from).find(|shift| allows(shift.to)) else {
            return &[];
        };
        self.find_blocks(scene, from);
        self.landings.clear();
        self.rooms_without = scene.rooms() + 1 - self.survey(maze, from, first.stand).1;
        self.land(maze, from, from, first.stand, (0, Direction::Left));
        let is_free = |cell| cell == from || scene.is_free(cell);
        let mut done = 0;
        while let Some(&Landing { haul, sides, .. }) = self.landings.get(done) {
            for way in Direction::ALL {
                let shift = maze.shift(sense, haul.to, way);
                let side = match sense {
                    Sense::Push => way.opposite(),
                    Sense::Pull => way,
                };
                if sides & 1 << side as u8 != 0
                    && self.vertices[shift.to].sides & 1 << side as u8 == 0
                    && is_free(shift.to)
                    && is_free(shift.finish)
                    && allows(shift.to)
                {
                    self.land(maze, from, shift.to, shift.finish, (done as u32, way));
                }
            }
            done += 1;
        }
        &self.landings[1..]
    }

    /// The steps of one of the last hauls: each the cell that the box leaves, and its way.
    pub fn steps(&self, mut landing: Landing) -> Vec<(Cell, Direction)> {
        let mut steps = Vec::new();
        while landing.pushes > 0 {
            let (earlier, way) = landing.came;
            landing = self.landings[earlier as usize];
            steps.push((landing.haul.to, way));
        }
        steps.reverse();
        steps
    }

    fn land(&mut self, maze: &Maze, from: Cell, to: Cell, worker: Cell, came: (u32, Direction)) {
        let (sides, parts, reach) = self.survey(maze, to, worker);
        self.vertices[to].sides |= sides;
        let earlier = self.landings.get(came.0 as usize);
        self.landings.push(Landing {
            haul: Haul { from, to, worker },
            rooms: self.rooms_without + parts - 1,
            rooms_without: self.rooms_without,
            reach,
            pushes: earlier.map_or(0, |earlier| earlier.pushes.saturating_add(1)),
            sides,
            came,
        });
    }

    /// For a box at `cell` and the worker beside it: the sides that the worker can get to, the
    /// parts that the box cuts its surroundings into, and the size of the worker's part.
    #[inline]
    fn survey(&self, maze: &Maze, cell: Cell, worker: Cell) -> (u8, u16, u16) {
        let here = self.vertices[cell];
        let block_towards = |next: Cell| match self.vertices[next] {
            Vertex { order: 0, .. } => WALL,
            there if there.order > here.order => there.block,
            _ => here.block,
        };
        let own = block_towards(worker);
        let (mut sides, mut parts, mut cut_off) = (0, u16::from(here.parent != WALL), 0);
        for (side, next) in maze.around(cell).into_iter().enumerate() {
            sides |= u8::from(block_towards(next) == own) << side;
            let there = self.vertices[next];
            if there.parent == cell && there.block == next {
                parts += 1;
                cut_off += there.subtree;
            }
        }
        let reach = match own == here.block {
            true => self.visited.len() as u16 - 1 - cut_off,
            false => self.vertices[own].subtree,
        };
        (sides, parts, reach)
    }

    fn find_blocks(&mut self, scene: &Scene, root: Cell) {
        for cell in self.visited.drain(..) {
            self.vertices[cell] = Vertex::default();
        }
        self.enter(root, WALL);
        while let Some((cell, side)) = self.stack.last_mut() {
            let cell = *cell;
            if let Some(&next) = scene.maze.around(cell).get(usize::from(*side)) {
                *side += 1;
                match self.vertices[next].order {
                    0 if scene.is_free(next) => self.enter(next, cell),
                    0 => {}
                    order => self.vertices[cell].low = self.vertices[cell].low.min(order),
                }
            } else {
                self.stack.pop();
                let finished = self.vertices[cell];
                if finished.parent != WALL {
                    let parent = &mut self.vertices[finished.parent];
                    parent.low = parent.low.min(finished.low);
                    parent.subtree += finished.subtree;
                }
            }
        }
        for &cell in &self.visited[1..] {
            let parent = self.vertices[self.vertices[cell].parent];
            let vertex = &mut self.vertices[cell];
            vertex.block = if vertex.low >= parent.order {
                cell
            } else {
                parent.block
            };
        }
    }

    #[inline]
    fn enter(&mut self, cell: Cell, parent: Cell) {
        self.visited.push(cell);
        let order = self.visited.len() as u16;
        self.vertices[cell] = Vertex {
            order,
            low: order,
            subtree: 1,
            parent,
            ..Vertex::default()
        };
        self.stack.push((cell, 0));
    }
}

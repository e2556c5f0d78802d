//! The board on screen: what part is in view, what moves, and which pixels must be painted again.
//!
//! The view is cut into chunks, and a change repaints only those it touches.

mod focus;
mod gesture;
mod lens;
mod motion;
mod widget;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use focus::Focus;
use gesture::{Gesture, Mouse};
use gridgame_api::Pos;
use gridgame_api::abilities::{Area, MarkKind, Point};
use gridgame_api::hosting::Look;
use lens::Lens;
use motion::Motion;
pub use motion::{Pace, ROLL};
use rustc_hash::{FxHashMap, FxHashSet};
pub use widget::Board;

use super::context::Display;
use crate::paint::{
    Collage, Colors, Geometry, Marker, Oven, Overlay, Rect, Scene, Stamp, Viewport, Waker,
};
use crate::table::{Report, Table};

const CHUNK: i32 = 64;

struct Chunk {
    rect: Rect,
    /// None while it waits to be painted.
    picture: Option<Arc<Collage>>,
}

/// What the chunks show.
struct Painted {
    viewport: Viewport,
    colors: Colors,
    stamps: Vec<Stamp>,
    held: FxHashMap<Pos, Option<Look>>,
}

pub struct Stage {
    geometry: Geometry,
    lens: Lens,
    motion: Motion,
    gesture: Gesture,
    /// The keyboard's cell cursor, while it is shown.
    pub cursor: Option<Pos>,
    /// The cells that a hint points at.
    pub hinted: Vec<Pos>,
    pub oven: Oven,
    marker: Marker,
    chunks: Vec<Chunk>,
    painted: Option<Painted>,
    focus: Focus,
    waker: Waker,
}

impl Stage {
    pub fn new(table: &Table, folder: PathBuf, waker: Waker) -> Self {
        let geometry = Geometry::of(table);
        let mut stage = Self {
            lens: Lens::new(&geometry, table.layout().camera),
            geometry,
            motion: Motion::default(),
            gesture: Gesture::default(),
            cursor: None,
            hinted: Vec::new(),
            oven: Oven::new(folder, Some(waker.clone())),
            marker: Marker::default(),
            chunks: Vec::new(),
            painted: None,
            focus: Focus::Sharp,
            waker,
        };
        stage.absorb(table, &Report::default(), Pace::Still);
        stage
    }

    /// Takes in what an input changed, and starts its animations.
    pub fn absorb(&mut self, table: &Table, report: &Report, pace: Pace) {
        if report.rearranged {
            self.geometry = Geometry::of(table);
            self.lens = Lens::new(&self.geometry, table.layout().camera);
            (self.marker, self.motion, self.cursor, self.painted) =
                (Marker::default(), Motion::default(), None, None);
        } else if !report.changed.is_empty() {
            self.geometry.follow(table);
        }
        if report.changed.len() > 4 * self.chunks.len() {
            self.repaint();
        } else {
            report
                .changed
                .iter()
                .for_each(|(cell, _)| self.repaint_cell(*cell));
        }
        self.motion
            .start(table, &self.geometry, report, pace, Instant::now());
    }

    /// Has everything painted again.
    pub fn repaint(&mut self) {
        self.chunks
            .iter_mut()
            .for_each(|chunk| chunk.picture = None);
    }

    fn repaint_cell(&mut self, cell: Pos) {
        if let (Some(painted), Some(frame)) = (&self.painted, self.geometry.frame(cell)) {
            let rect = painted.viewport.rect(frame);
            let reach = i32::from(painted.viewport.is_far());
            self.repaint_rect(Rect {
                x: rect.x - reach,
                y: rect.y - reach,
                width: rect.width + 2 * reach,
                height: rect.height + 2 * reach,
            });
        }
    }

    fn repaint_rect(&mut self, rect: Rect) {
        self.chunks
            .iter_mut()
            .filter(|chunk| chunk.rect.overlap(rect).is_some())
            .for_each(|chunk| chunk.picture = None);
    }

    /// When the animations that are running will have ended.
    pub fn still_at(&self) -> Option<Instant> {
        self.motion.ends()
    }

    /// When a frame is next needed, if the board is not at rest.
    fn next_frame(&self, now: Instant) -> Option<Instant> {
        let moving = self
            .still_at()
            .filter(|&end| end > now)
            .map(|_| now + Duration::from_millis(16));
        moving.into_iter().chain(self.focus.due()).min()
    }

    /// The part of the board that is in view, as shares of the whole.
    pub fn part_in_view(&self) -> Area {
        let (seen, board) = (self.viewport().visible(), self.geometry.board);
        let corner = board.corners()[0];
        let centre = Point::new(
            (seen.centre.x - corner.x) / board.width,
            (seen.centre.y - corner.y) / board.height,
        );
        Area::new(centre, seen.width / board.width, seen.height / board.height)
    }

    /// Centres the view on a point given as shares of the whole board.
    pub fn centre_on_share(&mut self, share: Point) {
        let (board, corner) = (self.geometry.board, self.geometry.board.corners()[0]);
        self.lens.centre_on(
            &self.geometry,
            Point::new(
                corner.x + share.x * board.width,
                corner.y + share.y * board.height,
            ),
        );
    }

    pub fn centre_on(&mut self, cell: Pos) {
        if let Some(frame) = self.geometry.frame(cell) {
            self.lens.centre_on(&self.geometry, frame.centre);
        }
    }

    /// Scrolls just far enough to show the cell, and zooms in if it is too small to see.
    pub fn reveal(&mut self, cell: Pos) {
        if let Some(frame) = self.geometry.frame(cell) {
            self.lens.reveal(&self.geometry, frame);
        }
    }

    pub fn zoom(&mut self, factor: f32) {
        let (width, height) = self.viewport().size;
        self.lens.zoom(
            &self.geometry,
            factor,
            (width as f32 / 2.0, height as f32 / 2.0),
        );
    }

    pub fn fit(&mut self) {
        self.lens.fit();
    }

    /// Moves the view by tenths of its size.
    pub fn scroll(&mut self, dx: i32, dy: i32) {
        let step = self.viewport().size.1 as f32 / 10.0;
        self.lens
            .pan(&self.geometry, (-dx as f32 * step, -dy as f32 * step));
    }

    /// Moves the cell cursor, or shows it if it is hidden.
    pub fn move_cursor(&mut self, table: &Table, dx: i32, dy: i32) -> Option<Pos> {
        let marked = |kind| {
            table
                .seen()
                .marks
                .iter()
                .find(|mark| mark.kind == kind)
                .map(|mark| mark.cell)
        };
        self.cursor = match self.cursor.or(self.gesture.clicked.take()) {
            Some(cell) => self.geometry.neighbour(cell, dx, dy).or(Some(cell)),
            None => marked(MarkKind::Selected)
                .or(marked(MarkKind::LastMove))
                .or_else(|| self.geometry.cell_nearest(self.viewport().visible().centre)),
        };
        self.cursor.inspect(|&cell| self.reveal(cell))
    }

    fn viewport(&self) -> Viewport {
        self.lens.viewport(&self.geometry)
    }

    /// Paints the chunks that differ from how the board looks now.
    pub fn paint(&mut self, table: &Table, size: (u32, u32), display: Display, now: Instant) {
        self.lens.resize(size, display.density);
        let (viewport, colors) = (self.viewport(), display.palette.board.under(table.layout()));
        let marks = table.seen().marks.iter().copied().map(Overlay::Mark);
        let hints = self
            .hinted
            .iter()
            .enumerate()
            .map(|(place, &cell)| match place {
                0 => Overlay::Advised(cell),
                _ => Overlay::Mark(MarkKind::Hint.on(cell)),
            });
        let mut stamps = self
            .marker
            .stamps(&self.geometry, viewport, colors, marks.chain(hints));
        let held = self
            .motion
            .frame(table, &self.geometry, viewport, now, &mut stamps);
        stamps.extend(self.cursor.and_then(|cell| {
            self.marker
                .stamp(&self.geometry, viewport, Overlay::Cursor(cell))
        }));
        self.gesture.stamps(&self.geometry, viewport, &mut stamps);
        stamps.retain(|stamp| stamp.rect.overlap(Rect::sized(size)).is_some());

        match self.painted.take() {
            Some(old) if old.viewport == viewport && old.colors == colors => {
                let (before, after): (FxHashSet<_>, FxHashSet<_>) =
                    (old.stamps.iter().collect(), stamps.iter().collect());
                let moved: Vec<_> = before
                    .symmetric_difference(&after)
                    .map(|stamp| stamp.rect)
                    .collect();
                let swapped: Vec<_> = old
                    .held
                    .keys()
                    .chain(held.keys())
                    .filter(|cell| old.held.get(cell) != held.get(cell))
                    .copied()
                    .collect();
                self.painted = Some(Painted {
                    stamps: Vec::new(),
                    held: FxHashMap::default(),
                    ..old
                });
                moved.into_iter().for_each(|rect| self.repaint_rect(rect));
                swapped.into_iter().for_each(|cell| self.repaint_cell(cell));
            }
            old => {
                if old.is_some_and(|old| old.viewport != viewport) {
                    self.focus = Focus::lost(now);
                }
                self.oven.forget_backlog();
                let corners = (0..size.1 as i32).step_by(CHUNK as usize).flat_map(|y| {
                    (0..size.0 as i32)
                        .step_by(CHUNK as usize)
                        .map(move |x| (x, y))
                });
                let rects = corners.filter_map(|(x, y)| {
                    Rect {
                        x,
                        y,
                        width: CHUNK,
                        height: CHUNK,
                    }
                    .overlap(Rect::sized(size))
                });
                self.chunks = rects
                    .map(|rect| Chunk {
                        rect,
                        picture: None,
                    })
                    .collect();
            }
        }
        if self.focus.regain(&mut self.oven, &self.waker, now) {
            self.repaint();
        }

        let scene = Scene {
            table,
            geometry: &self.geometry,
            viewport,
            colors,
            held: &held,
            stamps: &stamps,
        };
        for chunk in self
            .chunks
            .iter_mut()
            .filter(|chunk| chunk.picture.is_none())
        {
            chunk.picture = Some(Arc::new(scene.paint(
                chunk.rect,
                &mut self.oven,
                &mut self.marker,
            )));
        }
        self.painted = Some(Painted {
            viewport,
            colors,
            stamps,
            held,
        });
    }
}

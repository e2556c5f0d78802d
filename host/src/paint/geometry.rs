//! Where each cell lies on the board, whatever its shape. All in board units.

use std::ops::Range;

use gridgame_api::Pos;
use gridgame_api::abilities::{Area, Axis, Camera, Layout, Outline, Place, Point, Shape};
use gridgame_api::hosting::Look;
use rustc_hash::FxHashMap;

use crate::table::Table;

const HEX_HEIGHT: f32 = 1.154_700_5;
const HEX_PITCH: f32 = HEX_HEIGHT * 0.75;
/// The band beside the board that holds the names of columns and rows.
const AXIS_BAND: f32 = 0.4;
/// A growing board starts with room for its first moves.
const LEAST_GROWING_VIEW: f32 = 6.5;

#[derive(Debug)]
enum Cells {
    Square,
    Hex,
    Outlines(Vec<Outline>, FxHashMap<Pos, usize>),
}

#[derive(Debug)]
pub struct Geometry {
    cells: Cells,
    columns: u32,
    rows: u32,
    pub backdrop: Option<Look>,
    /// What the backdrop covers.
    pub board: Area,
    /// What a view that is fitted shows: the board with the names beside it, or a growing one's used part.
    pub bounds: Area,
    /// The names of columns and rows, and where they go.
    pub labels: Vec<(String, Area)>,
}

impl Geometry {
    pub fn of(table: &Table) -> Self {
        let mut geometry = Self::new(table.layout(), table.grid().width(), table.grid().height());
        if let Some(used) = geometry.used_area(table) {
            geometry.frame_view(used);
        }
        geometry
    }

    /// Moves the bounds of a growing board, if its cells have left them.
    pub fn follow(&mut self, table: &Table) {
        let is_inside = |corner: &Point| contains(&self.bounds.corners(), *corner);
        if let Some(used) = self
            .used_area(table)
            .filter(|used| !used.corners().iter().all(is_inside))
        {
            self.frame_view(used);
        }
    }

    fn used_area(&self, table: &Table) -> Option<Area> {
        if table.layout().camera != Camera::Growing {
            return None;
        }
        let used = table.grid().iter().filter(|(_, look)| look.text.is_some());
        let spans = used
            .filter_map(|(cell, _)| self.frame(cell))
            .map(|frame| frame.corners())
            .map(|[from, _, to, _]| (from, to));
        let (from, to) = spans.reduce(|(a, b), (c, d)| {
            (
                Point::new(a.x.min(c.x), a.y.min(c.y)),
                Point::new(b.x.max(d.x), b.y.max(d.y)),
            )
        })?;
        let centre = Point::new((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
        Some(Area::new(centre, to.x - from.x, to.y - from.y))
    }

    fn frame_view(&mut self, used: Area) {
        let side = |length: f32| (length + 0.4).max(LEAST_GROWING_VIEW);
        self.bounds = Area::new(used.centre, side(used.width), side(used.height));
    }

    fn new(layout: &Layout, columns: u32, rows: u32) -> Self {
        let (across, down) = (columns.max(1) as f32, rows.max(1) as f32);
        let (cells, width, height) = match &layout.shape {
            Shape::Square => (Cells::Square, across, down),
            Shape::Hex => (
                Cells::Hex,
                across + 0.5,
                (down - 1.0) * HEX_PITCH + HEX_HEIGHT,
            ),
            Shape::Outlines {
                width,
                height,
                cells,
            } => {
                let places = cells.iter().map(|outline| outline.cell).zip(0..).collect();
                (Cells::Outlines(cells.clone(), places), *width, *height)
            }
        };
        let grown = |by: f32| {
            Area::new(
                Point::new(width / 2.0, height / 2.0),
                width + 2.0 * by,
                height + 2.0 * by,
            )
        };

        let mut labels = Vec::new();
        // On a board of few cells they are huge, and their names must not be.
        let band = AXIS_BAND * (across.max(down) / 8.0).min(1.5);
        if let (Some((column_axis, row_axis)), Cells::Square) = (layout.axes, &cells) {
            let beside = -layout.margin - band / 2.0;
            let mut name = |axis: Axis, count, centre: &dyn Fn(f32) -> Point| {
                let named = (0..count).filter(|_| axis != Axis::Unnamed);
                labels.extend(named.map(|index| {
                    (
                        axis.name(index),
                        Area::new(centre(index as f32 + 0.5), band, band),
                    )
                }));
            };
            name(column_axis, columns, &|x| Point::new(x, beside));
            name(row_axis, rows, &|y| Point::new(beside, y));
        }
        let bounds = grown(layout.margin + if labels.is_empty() { 0.0 } else { band });
        Self {
            cells,
            columns,
            rows,
            backdrop: layout.backdrop.clone().map(Look::from),
            board: grown(layout.margin),
            bounds,
            labels,
        }
    }

    pub fn is_square(&self) -> bool {
        matches!(self.cells, Cells::Square)
    }

    /// Whether all cells have one shape.
    pub fn is_regular(&self) -> bool {
        !matches!(self.cells, Cells::Outlines(..))
    }

    /// Where the cell's image goes, if the cell is drawn at all.
    pub fn frame(&self, cell: Pos) -> Option<Area> {
        let (x, y) = (cell.x as f32, cell.y as f32);
        match &self.cells {
            _ if cell.x >= self.columns || cell.y >= self.rows => None,
            Cells::Square => Some(Area::new(Point::new(x + 0.5, y + 0.5), 1.0, 1.0)),
            Cells::Hex => {
                let shift = if cell.y % 2 == 1 { 1.0 } else { 0.5 };
                Some(Area::new(
                    Point::new(x + shift, y * HEX_PITCH + HEX_HEIGHT / 2.0),
                    1.0,
                    HEX_HEIGHT,
                ))
            }
            Cells::Outlines(outlines, places) => Some(outlines[*places.get(&cell)?].frame),
        }
    }

    /// The frame of a piece on its way between cells: the smallest cell's.
    pub fn piece_frame(&self) -> Area {
        let smallest = match &self.cells {
            Cells::Outlines(outlines, _) => outlines
                .iter()
                .map(|outline| outline.frame)
                .min_by(|a, b| a.width.total_cmp(&b.width)),
            Cells::Square | Cells::Hex => self.frame(Pos::default()),
        };
        smallest.unwrap_or_default()
    }

    pub fn area(&self, place: Place) -> Option<Area> {
        match place {
            Place::Cell(cell) => self.frame(cell),
            Place::Area(area) => Some(area),
        }
    }

    pub fn polygon(&self, cell: Pos) -> Option<Vec<Point>> {
        let frame = self.frame(cell)?;
        Some(match &self.cells {
            Cells::Square => frame.corners().into(),
            Cells::Hex => [
                (0.0, -0.5),
                (0.5, -0.25),
                (0.5, 0.25),
                (0.0, 0.5),
                (-0.5, 0.25),
                (-0.5, -0.25),
            ]
            .map(|(dx, dy)| Point::new(frame.centre.x + dx, frame.centre.y + dy * HEX_HEIGHT))
            .into(),
            Cells::Outlines(outlines, places) => outlines[places[&cell]].polygon.clone(),
        })
    }

    /// The cells whose image may reach into `area`, in drawing order, and perhaps some more.
    pub fn cells_near(&self, area: Area) -> Vec<Pos> {
        let [top_left, _, bottom_right, _] = area.corners();
        let span = |from: f32, to: f32, count: u32| -> Range<u32> {
            from.floor() as u32..(to.floor() as u32).saturating_add(1).min(count)
        };
        let (columns, rows) = match &self.cells {
            Cells::Square => (
                span(top_left.x, bottom_right.x, self.columns),
                span(top_left.y, bottom_right.y, self.rows),
            ),
            Cells::Hex => (
                span(top_left.x - 0.5, bottom_right.x, self.columns),
                span(
                    top_left.y / HEX_PITCH - 0.5,
                    bottom_right.y / HEX_PITCH,
                    self.rows,
                ),
            ),
            Cells::Outlines(outlines, _) => {
                return outlines.iter().map(|outline| outline.cell).collect();
            }
        };
        rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y)))
            .collect()
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let near = self.cells_near(Area::new(point, 0.0, 0.0));
        near.into_iter().rev().find(|&cell| {
            self.polygon(cell)
                .is_some_and(|polygon| contains(&polygon, point))
        })
    }

    /// The cell at `point`, or else the one nearest to it.
    pub fn cell_nearest(&self, point: Point) -> Option<Pos> {
        let [top_left, _, bottom_right, _] = self.board.corners();
        let inside = Point::new(
            point.x.clamp(top_left.x, bottom_right.x),
            point.y.clamp(top_left.y, bottom_right.y),
        );
        self.cell_at(point).or_else(|| {
            self.cheapest(Area::new(inside, 8.0, 8.0), |centre| {
                Some((centre.x - point.x).hypot(centre.y - point.y))
            })
        })
    }

    /// The cell that an arrow key leads to from `cell`: as it looks, not as the grid has it.
    pub fn neighbour(&self, cell: Pos, dx: i32, dy: i32) -> Option<Pos> {
        if self.is_regular() {
            let is_in_bounds = |frame: Area| contains(&self.bounds.corners(), frame.centre);
            return cell
                .offset(dx, dy)
                .filter(|&next| self.frame(next).is_some_and(is_in_bounds));
        }
        let (from, dx, dy) = (self.frame(cell)?.centre, dx as f32, dy as f32);
        self.cheapest(self.board, |centre| {
            let (x, y) = (centre.x - from.x, centre.y - from.y);
            let (ahead, aside) = (x * dx + y * dy, (x * dy - y * dx).abs());
            (ahead > 0.0 && aside < 2.5 * ahead).then_some(ahead + 1.5 * aside)
        })
    }

    fn cheapest(&self, within: Area, cost: impl Fn(Point) -> Option<f32>) -> Option<Pos> {
        let costs = self
            .cells_near(within)
            .into_iter()
            .filter_map(|cell| Some((cost(self.frame(cell)?.centre)?, cell)));
        costs
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, cell)| cell)
    }
}

/// The even-odd rule.
fn contains(polygon: &[Point], point: Point) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crosses = |(a, b): &(&Point, &Point)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges.filter(crosses).count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_just_inside_any_corner_of_a_cell_hits_that_cell() {
        for shape in [Shape::Square, Shape::Hex] {
            let geometry = Geometry::new(
                &Layout {
                    shape,
                    ..Layout::default()
                },
                5,
                4,
            );
            for cell in Pos::all(5, 4) {
                let centre = geometry.frame(cell).unwrap().centre;
                for corner in geometry.polygon(cell).unwrap() {
                    let inside = Point::new(
                        corner.x * 0.95 + centre.x * 0.05,
                        corner.y * 0.95 + centre.y * 0.05,
                    );
                    assert_eq!(geometry.cell_at(inside), Some(cell));
                }
            }
            assert_eq!(geometry.cell_at(Point::new(-0.2, 1.0)), None);
            assert_eq!(
                geometry.cell_nearest(Point::new(-50.0, -50.0)),
                Some(Pos::new(0, 0))
            );
        }
    }
}

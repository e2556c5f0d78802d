//! What the host itself draws in a cell's shape: plain tiles, marks and the cell cursor.

use gridgame_api::abilities::{Area, Mark, MarkKind, Point};
use gridgame_api::hosting::Look;
use gridgame_api::{Color, Image, Pos, escape_xml, palette};

use super::{Colors, Generations, Geometry, Rect, Stamp, Viewport};

const ACCENT: Color = Color::hex(0xffb400);
const HINT: Color = Color::hex(0xc4008f);
const CURSOR: Color = Color::hex(0x1257f0);
/// Room around the cell for half of the widest stroke, in board units.
const BLEED: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlay {
    Mark(Mark),
    /// The keyboard's cell cursor.
    Cursor(Pos),
    /// Where a hint says to act.
    Advised(Pos),
    /// What lies under a cell that has no image.
    Tile(Pos, Color),
}

impl Overlay {
    fn cell(self) -> Pos {
        match self {
            Self::Mark(Mark { cell, .. })
            | Self::Cursor(cell)
            | Self::Advised(cell)
            | Self::Tile(cell, _) => cell,
        }
    }

    fn on(self, cell: Pos) -> Self {
        match self {
            Self::Mark(mark) => Self::Mark(Mark { cell, ..mark }),
            Self::Cursor(_) => Self::Cursor(cell),
            Self::Advised(_) => Self::Advised(cell),
            Self::Tile(_, color) => Self::Tile(cell, color),
        }
    }
}

/// Makes the looks of overlays, once for each shape. One marker serves one geometry.
pub struct Marker {
    /// Each look with its area, measured from the centre of its cell's frame.
    looks: Generations<Overlay, (Look, Area)>,
}

impl Default for Marker {
    fn default() -> Self {
        Self {
            looks: Generations::new(2 << 20),
        }
    }
}

impl Marker {
    /// The names beside the board, then the overlays, as far as they are in view.
    pub fn stamps(
        &mut self,
        geometry: &Geometry,
        viewport: Viewport,
        colors: Colors,
        overlays: impl Iterator<Item = Overlay>,
    ) -> Vec<Stamp> {
        let in_view = |rect: Rect| rect.overlap(Rect::sized(viewport.size)).is_some();
        let ink = colors.ground.mix(colors.ground.readable_ink(), 0.6);
        let labels = geometry
            .labels
            .iter()
            .map(|(name, area)| (name, viewport.rect(*area)));
        let labels = labels.filter(|&(_, rect)| rect.width >= 9 && in_view(rect)).map(|(name, rect)| {
            let size = if name.len() > 2 { 50 } else { 62 };
            let text = format!(r#"<text x="50" y="70" font-size="{size}" text-anchor="middle" fill="{ink}">{}</text>"#, escape_xml(name));
            Stamp::new(&Image::drawing(text).into(), rect)
        });
        let overlays = overlays.filter_map(|overlay| self.stamp(geometry, viewport, overlay));
        labels
            .chain(overlays.filter(|stamp| in_view(stamp.rect)))
            .collect()
    }

    pub fn stamp(
        &mut self,
        geometry: &Geometry,
        viewport: Viewport,
        overlay: Overlay,
    ) -> Option<Stamp> {
        let centre = geometry.frame(overlay.cell())?.centre;
        let shared = if geometry.is_regular() {
            overlay.on(Pos::default())
        } else {
            overlay
        };
        if self.looks.get(&shared).is_none() {
            self.looks.insert(shared, draw(geometry, shared)?, 1_024);
        }
        let (look, area) = self.looks.get(&shared)?;
        let centre = Point::new(centre.x + area.centre.x, centre.y + area.centre.y);
        Some(Stamp::new(look, viewport.rect(Area { centre, ..*area })))
    }
}

fn draw(geometry: &Geometry, overlay: Overlay) -> Option<(Look, Area)> {
    let (frame, polygon) = (
        geometry.frame(overlay.cell())?,
        geometry.polygon(overlay.cell())?,
    );
    let extent = |of: fn(&Point) -> f32| {
        Some((
            polygon.iter().map(of).reduce(f32::min)?,
            polygon.iter().map(of).reduce(f32::max)?,
        ))
    };
    let ((left, right), (top, bottom)) = (extent(|point| point.x)?, extent(|point| point.y)?);
    // Regular cells keep their overlays inside, so that those land on exactly the cell's pixels.
    let (bleed, inset) = if geometry.is_regular() {
        (0.0, 0.9)
    } else {
        (BLEED, 0.96)
    };
    let (width, height) = (right - left + 2.0 * bleed, bottom - top + 2.0 * bleed);
    let middle = Point::new((left + right) / 2.0, (top + bottom) / 2.0);
    let (across, down) = (width * 100.0, height * 100.0);
    let corners = |inset: f32| {
        let place = |point: &Point| {
            (
                (point.x - middle.x) * inset * 100.0 + across / 2.0,
                (point.y - middle.y) * inset * 100.0 + down / 2.0,
            )
        };
        polygon.iter().map(place).collect::<Vec<_>>()
    };
    let shape = |inset: f32, style: &str| {
        let points: Vec<_> = corners(inset)
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect();
        format!(
            r#"<polygon points="{}" stroke-linejoin="round" {style}/>"#,
            points.join(" ")
        )
    };
    // A light line and a dark one show on any ground, and without colour. Outlined cells are
    // often small, and get bolder lines.
    let ring = |color: Color, dashes: &str| {
        let thickness = if geometry.is_regular() { 6.5 } else { 10.0 };
        let line = |color, thickness| {
            shape(
                inset,
                &format!(
                    r#"fill="none" stroke="{color}" stroke-width="{thickness}" stroke-dasharray="{dashes}""#
                ),
            )
        };
        line(color.readable_ink(), thickness + 4.5) + &line(color, thickness)
    };

    let shapes = match overlay {
        Overlay::Tile(_, color) => shape(
            0.86,
            &format!(r#"fill="{color}" stroke="{color}" stroke-width="9""#),
        ),
        Overlay::Cursor(_) => ring(CURSOR, "none"),
        // An outlined cell may be a large picture, which a tint would spoil.
        Overlay::Advised(_) if !geometry.is_regular() => ring(HINT, "none"),
        Overlay::Advised(_) => {
            shape(inset, &format!(r#"fill="{HINT}" fill-opacity="0.18""#)) + &ring(HINT, "none")
        }
        Overlay::Mark(Mark { kind, color, .. }) => match kind {
            MarkKind::Selected => ring(color.unwrap_or(ACCENT), "none"),
            MarkKind::Hint => ring(color.unwrap_or(HINT), "16 11"),
            MarkKind::Target => {
                let color = color.unwrap_or(ACCENT);
                shape(
                    inset,
                    &format!(
                        r#"fill="{color}" fill-opacity="0.42" stroke="{}" stroke-width="7""#,
                        color.darker(0.4)
                    ),
                )
            }
            MarkKind::LastMove => {
                let (x, y) = corners(0.72)
                    .into_iter()
                    .max_by(|a, b| (a.0 - a.1).total_cmp(&(b.0 - b.1)))?;
                let (color, ink) = (color.unwrap_or(ACCENT), palette::INK);
                format!(
                    r#"<circle cx="{x}" cy="{y}" r="6.5" fill="{color}" stroke="{ink}" stroke-opacity="0.7" stroke-width="2"/>"#
                )
            }
            MarkKind::Conflict => {
                let color = color.unwrap_or(palette::RED);
                let stripes = format!(
                    r#"<pattern id="s" width="16" height="16" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="6" height="16" fill="{color}" opacity="0.3"/></pattern>"#
                );
                stripes
                    + &shape(
                        inset,
                        &format!(r#"fill="url(#s)" stroke="{color}" stroke-width="4""#),
                    )
            }
        },
    };
    let offset = Point::new(middle.x - frame.centre.x, middle.y - frame.centre.y);
    Some((
        Image::drawing_sized(across, down, shapes).into(),
        Area::new(offset, width, height),
    ))
}

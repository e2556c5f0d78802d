//! Pixel buffers, and copying one onto another.

use gridgame_api::Color;
use resvg::tiny_skia::{IntSize, Pixmap};

use super::{Print, Rect};

/// Premultiplied RGBA pixels that cover a rectangle.
#[derive(Clone, Debug)]
pub struct Pixels {
    pub rect: Rect,
    pub data: Vec<[u8; 4]>,
}

impl Pixels {
    pub fn filled(rect: Rect, color: Color) -> Self {
        Self {
            rect,
            data: vec![[color.r, color.g, color.b, 255]; (rect.width * rect.height) as usize],
        }
    }

    pub fn bytes(&self) -> usize {
        self.data.len() * 4
    }

    /// Draws `source` stretched over `place`. Stretching takes the nearest pixel, and is meant for
    /// a moment of motion.
    pub fn draw(&mut self, source: &Print, place: Rect) {
        let Some(part) = place.overlap(self.rect) else {
            return;
        };
        let width = part.width as usize;
        let to_source = |offset: i32, side: i32, source_side: i32| {
            (i64::from(offset) * i64::from(source_side) / i64::from(side)) as usize
        };
        let columns: Vec<_> = match place.width == source.rect.width {
            true => Vec::new(),
            false => (part.x..part.right())
                .map(|x| to_source(x - place.x, place.width, source.rect.width))
                .collect(),
        };
        let mut stretched = Vec::new();
        for y in part.y..part.bottom() {
            let row = if place.height == source.rect.height {
                (y - place.y) as usize
            } else {
                to_source(y - place.y, place.height, source.rect.height)
            };
            let row = source.row(row);
            let from = if columns.is_empty() {
                &row[(part.x - place.x) as usize..][..width]
            } else {
                stretched.clear();
                stretched.extend(columns.iter().map(|&column| row[column]));
                &stretched
            };
            let onto = &mut self.data
                [((y - self.rect.y) * self.rect.width + part.x - self.rect.x) as usize..][..width];
            if source.is_opaque() {
                onto.copy_from_slice(from);
            } else {
                for (onto, from) in onto.chunks_mut(RUN).zip(from.chunks(RUN)) {
                    match Cover::of(from) {
                        Cover::None => {}
                        Cover::Full => onto.copy_from_slice(from),
                        Cover::Partial => onto
                            .iter_mut()
                            .zip(from)
                            .for_each(|(under, &top)| *under = over(top, *under)),
                    }
                }
            }
        }
    }

    /// The same picture with its corners cut round.
    pub fn rounded(mut self, radius: f32) -> Self {
        let (width, height) = (self.rect.width as usize, self.rect.height as usize);
        let reach = (radius.ceil() as usize).min(width / 2).min(height / 2);
        for (x, y) in (0..reach).flat_map(|x| (0..reach).map(move |y| (x, y))) {
            let cover = (radius + 0.5 - (radius - x as f32 - 0.5).hypot(radius - y as f32 - 0.5))
                .clamp(0.0, 1.0);
            for (x, y) in [
                (x, y),
                (width - 1 - x, y),
                (x, height - 1 - y),
                (width - 1 - x, height - 1 - y),
            ] {
                self.data[y * width + x] =
                    self.data[y * width + x].map(|channel| (f32::from(channel) * cover) as u8);
            }
        }
        self
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        let (width, height) = self.rect.size();
        Pixmap::from_vec(
            self.data.as_flattened().to_vec(),
            IntSize::from_wh(width, height)?,
        )?
        .encode_png()
        .ok()
    }

    /// The bytes with alpha not multiplied in, as the window wants them.
    pub fn into_rgba(mut self) -> Vec<u8> {
        for pixel in self
            .data
            .iter_mut()
            .filter(|pixel| pixel[3] != 0 && pixel[3] != 255)
        {
            let [r, g, b, alpha] = *pixel;
            let straight = |channel| (u32::from(channel) * 255 / u32::from(alpha)).min(255) as u8;
            *pixel = [straight(r), straight(g), straight(b), alpha];
        }
        self.data.into_flattened()
    }
}

impl From<Pixmap> for Pixels {
    fn from(pixmap: Pixmap) -> Self {
        let rect = Rect::sized((pixmap.width(), pixmap.height()));
        Self {
            rect,
            data: bytemuck::cast_vec(pixmap.take()),
        }
    }
}

/// Most runs of this many pixels are all clear or all solid, and need no blending.
const RUN: usize = 32;

enum Cover {
    None,
    Partial,
    Full,
}

impl Cover {
    #[inline]
    fn of(run: &[[u8; 4]]) -> Self {
        let (all, any) = run
            .iter()
            .map(|pixel| u32::from_le_bytes(*pixel))
            .fold((u32::MAX, 0), |(all, any), pixel| {
                (all & pixel, any | pixel)
            });
        match (all >> 24, any >> 24) {
            (255, _) => Self::Full,
            (_, 0) => Self::None,
            _ => Self::Partial,
        }
    }
}

/// RGBA as BGRA, by masks and shifts, which every processor has vector instructions for.
#[inline]
fn swapped(pixel: [u8; 4]) -> [u8; 4] {
    let pixel = u32::from_le_bytes(pixel);
    (pixel & 0xff00_ff00 | pixel >> 16 & 0xff | (pixel & 0xff) << 16).to_le_bytes()
}

/// Puts the RGBA pixels of `new` in the place of the BGRA pixels of `row`.
#[inline]
pub fn overwrite(row: &mut [[u8; 4]], new: &[[u8; 4]]) {
    row.iter_mut()
        .zip(new)
        .for_each(|(pixel, &new)| *pixel = swapped(new));
}

/// Lays the RGBA pixels of `beneath` under the BGRA pixels of `row`.
pub fn underlay(row: &mut [[u8; 4]], beneath: &[[u8; 4]]) {
    for (run, beneath) in row.chunks_mut(RUN).zip(beneath.chunks(RUN)) {
        match Cover::of(run) {
            Cover::Full => {}
            Cover::None => overwrite(run, beneath),
            Cover::Partial => run
                .iter_mut()
                .zip(beneath)
                .for_each(|(pixel, &under)| *pixel = over(*pixel, swapped(under))),
        }
    }
}

/// Source-over, two channels at a time.
#[inline]
pub fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    const LANES: u32 = 0x00ff_00ff;
    let (top, under) = (u32::from_le_bytes(top), u32::from_le_bytes(under));
    let through = 256 - (top >> 24);
    let even = ((under & LANES) * through) >> 8 & LANES;
    let odd = ((under >> 8 & LANES) * through) & !LANES;
    top.wrapping_add(even | odd).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_pixels_change_nothing_and_solid_ones_replace() {
        let under = [200, 100, 7, 255];
        assert_eq!(over([0, 0, 0, 0], under), under);
        assert_eq!(over([1, 2, 3, 255], under), [1, 2, 3, 255]);
        assert_eq!(over([0, 0, 128, 128], under), [100, 50, 131, 255]);
    }

    #[test]
    fn drawing_is_clipped_and_can_stretch() {
        let mut source = Pixels::filled(Rect::sized((2, 1)), Color::hex(0x010000));
        source.data[1][0] = 2;
        let mut canvas = Pixels::filled(
            Rect {
                x: 10,
                y: 0,
                width: 4,
                height: 1,
            },
            Color::hex(0),
        );
        canvas.draw(
            &source.into(),
            Rect {
                x: 9,
                y: -1,
                width: 4,
                height: 5,
            },
        );
        assert_eq!(
            canvas.data.iter().map(|pixel| pixel[0]).collect::<Vec<_>>(),
            [1, 2, 2, 0]
        );
    }
}

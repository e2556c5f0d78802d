//! A finished picture, to be copied from.

use super::{Pixels, Rect};

/// Premultiplied RGBA pixels. A row that repeats the one above takes no memory, and most rows of
/// a plain board do.
#[derive(Debug)]
pub struct Print {
    pub rect: Rect,
    /// Where each row begins in `data`.
    starts: Vec<usize>,
    data: Vec<[u8; 4]>,
    is_opaque: bool,
}

impl Print {
    #[inline]
    pub fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.data[self.starts[y]..][..self.rect.width as usize]
    }

    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.data[..]) + size_of_val(&self.starts[..])
    }
}

impl From<Pixels> for Print {
    fn from(Pixels { rect, mut data }: Pixels) -> Self {
        let (width, mut last) = (rect.width as usize, 0);
        let keep = |start: usize| {
            if data[start..][..width].as_flattened() != data[last..][..width].as_flattened() {
                last += width;
                data.copy_within(start..start + width, last);
            }
            last
        };
        let starts = (0..rect.height as usize)
            .map(|y| y * width)
            .map(keep)
            .collect();
        data.truncate(last + width);
        data.shrink_to_fit();
        let is_opaque = data.iter().all(|pixel| pixel[3] == 255);
        Self {
            rect,
            starts,
            data,
            is_opaque,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_reads_as_it_was_and_repeats_are_kept_once() {
        let shades = [7, 7, 3, 7, 7, 7, 9];
        let data = shades
            .iter()
            .flat_map(|&shade| [[shade; 4], [1; 4]])
            .collect();
        let print = Print::from(Pixels {
            rect: Rect::sized((2, 7)),
            data,
        });
        for (y, shade) in shades.into_iter().enumerate() {
            assert_eq!(print.row(y), [[shade; 4], [1; 4]]);
        }
        assert_eq!(print.data.len(), 2 * 4);
    }
}

//! Turns the source of an image layer into something that can be drawn at any size.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use gridgame_api::Source;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg;
use rustc_hash::FxHashSet;

use super::{Generations, fonts};
use crate::levels::{MAX_BYTES, download};
use crate::store::files;

const MAX_PNG_SIDE: usize = 8_192;
/// A parsed SVG takes roughly this many times the bytes of its text.
const SVG_GROWTH: usize = 16;
const CACHE_BYTES: usize = 16 << 20;

/// Called from another thread when a download has ended.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub enum Art {
    Vector(Box<usvg::Tree>),
    Raster(Pixmap),
}

impl Art {
    fn decode(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(files::Cause::TooLarge(MAX_BYTES).to_string());
        }
        match imagesize::blob_size(bytes) {
            Ok(size) if size.width.max(size.height) > MAX_PNG_SIDE => Err(format!(
                "it is more than {MAX_PNG_SIDE} pixels wide or high"
            )),
            Ok(_) => Pixmap::decode_png(bytes)
                .map(Self::Raster)
                .map_err(|error| format!("it is no PNG: {error}")),
            Err(_) => usvg::Tree::from_data(bytes, &fonts::svg_options())
                .map(|tree| Self::Vector(Box::new(tree)))
                .map_err(|error| format!("it is neither PNG nor SVG: {error}")),
        }
    }

    /// Draws it in the middle of a frame of this `size`, as large as fits, turned clockwise. The
    /// canvas shows the part of the frame from `corner` on.
    pub fn draw(&self, canvas: &mut Pixmap, size: (u32, u32), corner: (i32, i32), degrees: i32) {
        let (width, height) = match self {
            Self::Vector(tree) => (tree.size().width(), tree.size().height()),
            Self::Raster(pixmap) => (pixmap.width() as f32, pixmap.height() as f32),
        };
        let (across, down) = (size.0 as f32, size.1 as f32);
        let (mut scale_x, mut scale_y) = (across / width, down / height);
        let fit = scale_x.min(scale_y);
        // Art that misses an edge only by rounding is stretched to it, so that tiles leave no seam.
        if across - fit * width > 1.5 || down - fit * height > 1.5 {
            (scale_x, scale_y) = (fit, fit);
        }
        let transform = Transform::from_translate(-width / 2.0, -height / 2.0)
            .post_rotate(degrees as f32)
            .post_scale(scale_x, scale_y)
            .post_translate(across / 2.0 - corner.0 as f32, down / 2.0 - corner.1 as f32);
        match self {
            Self::Vector(tree) => resvg::render(tree, transform, &mut canvas.as_mut()),
            Self::Raster(pixmap) => {
                let paint = PixmapPaint {
                    quality: FilterQuality::Bicubic,
                    ..PixmapPaint::default()
                };
                canvas.draw_pixmap(0, 0, pixmap.as_ref(), &paint, transform, None);
            }
        }
    }
}

type Download = (String, Result<Vec<u8>, String>);

/// One thread that fetches images in turn, for a window that must not wait.
struct Downloads {
    orders: mpsc::Sender<String>,
    results: mpsc::Receiver<Download>,
    pending: FxHashSet<String>,
}

/// Parses, reads and downloads art, and keeps what was used lately.
pub struct Gallery {
    folder: PathBuf,
    waker: Option<Waker>,
    downloads: Option<Downloads>,
    loaded: Generations<Source, Option<Arc<Art>>>,
    /// Why images failed, until someone takes them.
    pub failures: Vec<String>,
}

impl Gallery {
    /// Files are looked for in `folder`. Without a `waker`, a download is waited for.
    pub fn new(folder: PathBuf, waker: Option<Waker>) -> Self {
        Self {
            folder,
            waker,
            downloads: None,
            loaded: Generations::new(CACHE_BYTES),
            failures: Vec::new(),
        }
    }

    /// The art, unless it failed or is still on its way.
    pub fn get(&mut self, source: &Source) -> Option<Arc<Art>> {
        if let Some(known) = self.loaded.get(source) {
            return known.clone();
        }
        match source {
            Source::Svg(text) => self.keep(source, Ok(text.as_bytes())),
            Source::Png(bytes) => self.keep(source, Ok(bytes)),
            Source::File(name) => self.keep(
                source,
                files::read(&self.folder.join(name), MAX_BYTES).map_err(|cause| cause.to_string()),
            ),
            Source::Url(url) => match self.waker.clone() {
                Some(waker) => {
                    self.order(url, waker);
                    None
                }
                None => self.keep(source, fetch(url)),
            },
            Source::Fill(_) | Source::Text | Source::Sent(_) => None,
        }
    }

    /// Takes in the downloads that have ended, and says whether there were any.
    pub fn collect(&mut self) -> bool {
        let Some(downloads) = &mut self.downloads else {
            return false;
        };
        let ended: Vec<_> = downloads
            .results
            .try_iter()
            .inspect(|(url, _)| _ = downloads.pending.remove(url))
            .collect();
        let any = !ended.is_empty();
        for (url, bytes) in ended {
            self.keep(&Source::Url(url), bytes);
        }
        any
    }

    pub fn bytes(&self) -> usize {
        self.loaded.bytes()
    }

    fn keep(
        &mut self,
        source: &Source,
        bytes: Result<impl AsRef<[u8]>, String>,
    ) -> Option<Arc<Art>> {
        let length = bytes.as_ref().map_or(0, |bytes| bytes.as_ref().len());
        let art = bytes.and_then(|bytes| Art::decode(bytes.as_ref()));
        let weight = match &art {
            Ok(Art::Raster(pixmap)) => pixmap.data().len(),
            _ => length * SVG_GROWTH,
        };
        let name = match source {
            Source::File(name) | Source::Url(name) => &format!("the image {name}"),
            _ => "an image",
        };
        let art = art
            .map_err(|cause| {
                self.failures
                    .push(format!("{name} can't be shown: {cause}"))
            })
            .ok()
            .map(Arc::new);
        self.loaded
            .insert(source.clone(), art.clone(), weight + 1_024);
        art
    }

    fn order(&mut self, url: &str, waker: Waker) {
        let downloads = self.downloads.get_or_insert_with(|| {
            let ((orders, inbox), (outbox, results)) = (mpsc::channel::<String>(), mpsc::channel());
            std::thread::spawn(move || {
                while let Ok(url) = inbox.recv()
                    && outbox.send((url.clone(), fetch(&url))).is_ok()
                {
                    waker();
                }
            });
            Downloads {
                orders,
                results,
                pending: FxHashSet::default(),
            }
        });
        if downloads.pending.insert(url.to_owned()) {
            downloads.orders.send(url.to_owned()).ok();
        }
    }
}

fn fetch(url: &str) -> Result<Vec<u8>, String> {
    download(url, &mut |_| true).map_err(|error| error.to_string())
}

use rustc_hash::FxHashMap;

use super::{Fault, Response};
use crate::abilities::Item;
use crate::{Cue, Image, Source};

/// Past either limit both sides forget everything, at the same image.
const MOST_IMAGES: usize = 4_096;
const MOST_BYTES: usize = 64 << 20;

/// Lets an SVG or PNG cross the plugin boundary once, and go by number after that.
///
/// Each side of a channel keeps one memo. Both count the images in the same order, so the numbers
/// themselves are never announced.
#[derive(Debug, Default)]
pub struct ArtMemo {
    numbers: FxHashMap<Source, usize>,
    sources: Vec<Source>,
    bytes: usize,
}

impl ArtMemo {
    /// The plugin's side: replaces what was sent before by its number.
    pub fn abbreviate(&mut self, response: &mut Response) {
        each_source(response, |source| match self.numbers.get(source) {
            Some(&number) => *source = Source::Sent(number),
            None => self.remember(source),
        });
    }

    /// The host's side: replaces numbers by what they stand for.
    pub fn expand(&mut self, response: &mut Response) {
        each_source(response, |source| match *source {
            Source::Sent(number) => match self.sources.get(number) {
                Some(sent) => *source = sent.clone(),
                None => Fault::raise(format!("named image {number}, which it never sent")),
            },
            _ => self.remember(source),
        });
    }

    fn remember(&mut self, source: &Source) {
        let bytes = match source {
            Source::Svg(text) => text.len(),
            Source::Png(bytes) => bytes.len(),
            _ => return,
        };
        if self.sources.len() == MOST_IMAGES || self.bytes + bytes > MOST_BYTES {
            *self = Self::default();
        }
        self.bytes += bytes;
        self.numbers.insert(source.clone(), self.sources.len());
        self.sources.push(source.clone());
    }
}

fn each_source(response: &mut Response, mut visit: impl FnMut(&mut Source)) {
    let mut visit = |image: &mut Image| {
        image
            .layers
            .iter_mut()
            .for_each(|layer| visit(&mut layer.source))
    };
    match response {
        Response::Step(_, said) | Response::Ticked(_, _, said) => {
            for cue in &mut said.cues {
                match cue {
                    Cue::Slide { piece, beneath, .. } => {
                        std::iter::once(piece).chain(beneath).for_each(&mut visit)
                    }
                    Cue::Carry(piece) => visit(piece),
                    _ => {}
                }
            }
        }
        Response::View(view) => {
            view.looks
                .iter_mut()
                .flat_map(|look| &mut look.image)
                .for_each(&mut visit);
            for item in &mut view.panel.items {
                if let Item::Pictures { pictures, .. } = item {
                    pictures
                        .iter_mut()
                        .for_each(|picture| visit(&mut picture.image));
                }
            }
        }
        Response::Layout(layout) => layout.backdrop.iter_mut().for_each(visit),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::Layout;

    #[test]
    fn an_image_crosses_once_and_arrives_whole_even_after_the_memo_fills() {
        let (mut plugin, mut host) = (ArtMemo::default(), ArtMemo::default());
        for number in 0..MOST_IMAGES + 10 {
            let layout = Layout {
                backdrop: Some(Image::drawing(number)),
                ..Layout::default()
            };
            for first_time in [true, false] {
                let mut response = Response::Layout(Box::new(layout.clone()));
                plugin.abbreviate(&mut response);
                assert_eq!(
                    serde_json::to_string(&response).unwrap().contains("<svg"),
                    first_time
                );
                host.expand(&mut response);
                assert!(matches!(response, Response::Layout(arrived) if *arrived == layout));
            }
        }
    }
}

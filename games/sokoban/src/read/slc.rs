//! The XML form: `<Level Id="…" Copyright="…">` around one `<L>` for each row.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::rows::{Cause, Line, Problem};
use super::{Draft, MOST_LEVELS};

pub fn is_slc(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<Level")
}

/// Reads event by event, so that damage costs only the level that it is in. The text is decoded
/// already, and any encoding that it declares is ignored.
pub fn drafts(text: &str) -> Vec<Draft<'_>> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    config.expand_empty_elements = true;

    let mut drafts: Vec<Draft> = Vec::new();
    let mut collection_author = String::new();
    let (mut in_level, mut in_row) = (false, false);
    let (mut line, mut counted) = (1, 0);
    while drafts.len() <= MOST_LEVELS {
        let position = text.len().min(reader.buffer_position() as usize);
        let passed = &text.as_bytes()[counted..position];
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let level = drafts.last_mut().filter(|_| in_level);
        let mut row_text = None;
        match reader.read_event() {
            Ok(Event::Start(tag)) => match (tag.name().as_ref(), level) {
                (b"LevelCollection", _) => {
                    collection_author = attribute(&tag, "Copyright").unwrap_or_default();
                }
                (b"Level", _) => {
                    (in_level, in_row) = (true, false);
                    drafts.push(Draft {
                        title: attribute(&tag, "Id").unwrap_or_default(),
                        author: attribute(&tag, "Copyright").unwrap_or(collection_author.clone()),
                        ..Draft::default()
                    });
                }
                (b"L", Some(level)) => {
                    in_row = true;
                    level.lines.push(Line {
                        number: line,
                        text: "".into(),
                    });
                }
                _ => {}
            },
            Ok(Event::End(tag)) => {
                in_row = false;
                if let (b"Level", Some(level)) = (tag.name().as_ref(), level) {
                    in_level = false;
                    if level.lines.is_empty() {
                        level.problem = Some(damage(line, "the level has no <L> rows"));
                    }
                }
            }
            Ok(Event::Text(piece)) => row_text = piece.decode().ok(),
            Ok(Event::CData(piece)) => row_text = piece.decode().ok(),
            Ok(Event::GeneralRef(entity)) => {
                let symbol = entity.resolve_char_ref().ok().flatten();
                row_text = Some(symbol.unwrap_or('&').to_string().into());
            }
            Ok(Event::Eof) => {
                if let Some(level) = level {
                    level.problem = Some(damage(line, "the file ends inside this level"));
                }
                break;
            }
            Ok(_) => {}
            Err(error) => {
                let problem = Some(damage(line, &error.to_string()));
                match level {
                    Some(level) => level.problem = problem,
                    None => drafts.push(Draft {
                        problem,
                        ..Draft::default()
                    }),
                }
                break;
            }
        }
        let row = drafts.last_mut().and_then(|level| level.lines.last_mut());
        if let (true, Some(row), Some(piece)) = (in_row, row, row_text) {
            row.text.to_mut().push_str(&piece);
        }
    }
    drafts
}

fn damage(line: usize, what: &str) -> Problem {
    let cause = Cause::Xml(what.into());
    Problem { line, cause }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    let raw = str::from_utf8(&attribute.value).ok()?.trim();
    // A title with a bare & is still a title.
    let value = unescape(raw).unwrap_or(raw.into());
    (!value.is_empty()).then(|| super::name(&value))
}

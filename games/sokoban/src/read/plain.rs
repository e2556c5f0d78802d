//! Finds the boards among the titles, notes and solutions of a text file.

use std::ops::Range;

use super::rows::{Line, symbol};
use super::{Draft, MOST_LEVELS, name, notes};

/// What a line is, judged by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A row of a board, perhaps with a slip of the pen.
    Row,
    /// Part of a board only between two rows, such as `-`, which is also how text is underlined.
    Filler,
    Text,
}

pub fn drafts(text: &str) -> Vec<Draft<'_>> {
    let lines: Vec<_> = text.lines().collect();
    let mut boards = Vec::new();
    let mut gaps = vec![Vec::new()];
    let mut next = 0;
    while next < lines.len() && boards.len() <= MOST_LEVELS {
        let block = block_at(&lines, next);
        if block.is_empty() {
            gaps[boards.len()].push(lines[next].trim());
        } else if is_level(&lines[block.clone()]) {
            boards.push(block.clone());
            gaps.push(Vec::new());
        }
        next = block.end.max(next + 1);
    }
    let line = |index: usize| Line {
        number: index + 1,
        text: lines[index].into(),
    };
    let credited = boards.into_iter().zip(notes::credits(&gaps));
    credited
        .map(|(board, (title, author))| Draft {
            title: name(title),
            author: name(author),
            lines: board.map(line).collect(),
            problem: None,
        })
        .collect()
}

/// The rows that start at this line, if any do.
fn block_at(lines: &[&str], start: usize) -> Range<usize> {
    let mut end = start;
    for (index, line) in lines.iter().enumerate().skip(start) {
        match kind(line) {
            Kind::Row => end = index + 1,
            Kind::Filler if end > start => {}
            Kind::Filler | Kind::Text => break,
        }
    }
    start..end
}

fn kind(line: &str) -> Kind {
    let line = line.trim();
    let core = line.trim_matches(|written| matches!(symbol(written), Some(b' ' | b'|')));
    let strays = line.chars().filter(|&written| symbol(written).is_none());
    let strays = strays.count();
    let between = |edge| core.starts_with(edge) && core.ends_with(edge);
    // `#12` and `#50 (3)` are titles.
    let numbered = line
        .trim_end_matches(')')
        .ends_with(|c: char| c.is_ascii_digit());
    match strays {
        _ if line.is_empty() => Kind::Text,
        0 if numbered && core.matches('#').count() < 2 => Kind::Text,
        0 if line.contains('#') || between('*') => Kind::Row,
        0 => Kind::Filler,
        1..=2 if between('#') || line.contains("#|") => Kind::Row,
        _ if core.starts_with('#') && (strays <= 2 || core.matches('#').count() > 1) => {
            Kind::Filler
        }
        _ => Kind::Text,
    }
}

/// Whether a block is meant as a level, and not as a rule or a frame around a heading.
fn is_level(block: &[&str]) -> bool {
    let (rows, others): (Vec<&str>, _) = block.iter().partition(|line| kind(line) == Kind::Row);
    let telling = |written| {
        matches!(
            symbol(written),
            Some(b'@' | b'+' | b'$' | b'|' | b'1'..=b'9')
        )
    };
    let has_floor = |row: &&str| row.trim().contains([' ', '-', '_', '.']);
    rows.iter().any(|row| row.contains(telling))
        || others
            .iter()
            .any(|line| line.contains('@') && line.contains('$'))
        || (rows.len() >= 3 && others.is_empty() && rows.iter().any(has_floor))
}

//! Titles and authors, from the text around the boards.
//!
//! Files put them before a board or after it. Which way a file goes shows at its ends: only a file
//! that puts them after has them below its last board.

/// A longer line is prose.
const LONGEST_TITLE: usize = 80;

/// The trimmed lines between two boards, before the first, or after the last.
type Gap<'a> = Vec<&'a str>;

/// The title and author of each board. There is one more gap than there are boards.
pub fn credits<'a>(gaps: &[Gap<'a>]) -> Vec<(&'a str, &'a str)> {
    let gaps: Vec<_> = gaps.iter().map(|gap| without_comments(gap)).collect();
    let [header, after_first, ..] = &gaps[..] else {
        return Vec::new();
    };
    let last = &gaps[gaps.len() - 1];
    let file_author = values(header, "author")
        .chain(values(header, "copyright"))
        .next();
    let captions_follow = caption_below(after_first).is_some() && caption_below(last).is_some();
    let (titles, authors) = (property(&gaps, "title"), property(&gaps, "author"));
    let credit = |board: usize| {
        let caption = || match captions_follow {
            true => caption_below(&gaps[board + 1]),
            false => caption_above(&gaps[board], board == 0),
        };
        let title = titles[board].or_else(caption);
        let author = authors[board].or(file_author);
        (title.unwrap_or_default(), author.unwrap_or_default())
    };
    (0..gaps.len() - 1).map(credit).collect()
}

/// Each board's value for a key, such as `Title: Dock`.
fn property<'a>(gaps: &[Gap<'a>], key: &str) -> Vec<Option<&'a str>> {
    let has = |gap: &Gap| values(gap, key).next().is_some();
    let boards = gaps.len() - 1;
    // In the header alone, the key is about the whole collection.
    if !has(&gaps[boards]) && has(&gaps[0]) && (boards == 1 || has(&gaps[1])) {
        gaps[..boards]
            .iter()
            .map(|gap| values(gap, key).last())
            .collect()
    } else {
        gaps[1..]
            .iter()
            .map(|gap| values(gap, key).next())
            .collect()
    }
}

fn values<'a>(gap: &[&'a str], key: &str) -> impl Iterator<Item = &'a str> {
    let pairs = gap.iter().filter_map(|line| pair(line));
    pairs
        .filter(move |(name, value)| name.eq_ignore_ascii_case(key) && !value.is_empty())
        .map(|(_, value)| value)
}

/// A line of the form `Key: value`.
fn pair(line: &str) -> Option<(&str, &str)> {
    let (key, value) = unmarked(line).split_once(':')?;
    let is_key = key
        .chars()
        .all(|c| c.is_ascii_alphabetic() || " -".contains(c));
    is_key.then(|| (key.trim(), value.trim()))
}

fn unmarked(line: &str) -> &str {
    line.trim_start_matches(';').trim_start()
}

/// Drops what stands between `Comment:` and `Comment-End:`.
fn without_comments<'a>(gap: &[&'a str]) -> Gap<'a> {
    let mut kept = Vec::new();
    let mut opened_at = None;
    for &line in gap {
        let key = pair(line).map(|(key, _)| key.to_ascii_lowercase());
        match key.as_deref() {
            Some("comment") => opened_at = opened_at.or(Some(kept.len())),
            Some("comment-end") => kept.truncate(opened_at.take().unwrap_or(kept.len())),
            _ => {}
        }
        kept.push(line);
    }
    kept
}

/// A line such as `; 12` right below a board.
fn caption_below<'a>(gap: &[&'a str]) -> Option<&'a str> {
    let marked = gap.first().filter(|line| line.starts_with(';'))?;
    caption(marked)
}

/// The last line of the paragraph above a board, unless that paragraph is something else.
fn caption_above<'a>(gap: &[&'a str], is_header: bool) -> Option<&'a str> {
    let end = gap.iter().rposition(|line| !line.is_empty())? + 1;
    let start = gap[..end].iter().rposition(|line| line.is_empty());
    let paragraph = &gap[start.map_or(0, |blank| blank + 1)..end];
    let is_moves = |line: &str| line.chars().all(|c| "lurdLURD".contains(c));
    let touches_board = end == gap.len();
    let is_notes = start.is_none() && !is_header
        || paragraph.len() > 3
        || paragraph.len() > 1 && is_moves(gap[end - 1]);
    if is_notes && !touches_board {
        return None;
    }
    paragraph.iter().rev().find_map(|line| caption(line))
}

fn caption(line: &str) -> Option<&str> {
    let text = unmarked(line);
    let quoted = text
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''));
    let is_title = pair(line).is_none()
        && text.contains(char::is_alphanumeric)
        && text.chars().count() <= LONGEST_TITLE;
    is_title.then(|| quoted.unwrap_or(text))
}

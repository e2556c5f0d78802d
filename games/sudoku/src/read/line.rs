//! What one line of a puzzle file is.

use std::borrow::Cow;

use crate::geometry::Digit;

const BLANKS: &str = ".0_-xX*?·•";
const BARS: &str = "|!¦│┃║┆┊";
const SPACERS: &str = ",;:+/\\[](){}\"'`>";
/// A run of cells this long is meant as a whole puzzle, not as a row.
const WHOLE_PUZZLE: usize = 40;

#[derive(Debug)]
pub enum Line<'a> {
    Empty,
    /// Part of a frame, or other ornament.
    Rule,
    Text(&'a str),
    Author(&'a str),
    /// A heading in brackets, as `.sdk` files have them.
    Section(&'a str),
    Row(Run),
    /// A whole puzzle, and the words beside it.
    Puzzle(Run, String),
}

/// The cells on a line.
#[derive(Debug, Default)]
pub struct Run {
    pub cells: Vec<Option<Digit>>,
    /// The first character that stands where a cell should, but is none.
    pub stray: Option<char>,
    /// How many of the cells are written as `-`.
    pub dashes: usize,
    /// Whether the line has only delimiters, so that it may be mere spacing.
    pub unwritten: bool,
}

impl Run {
    fn of(letters: impl IntoIterator<Item = char>) -> Self {
        let mut run = Self::default();
        for letter in letters {
            run.cells.push(Digit::from_char(letter));
            run.dashes += usize::from(letter == '-');
            run.stray = run.stray.or((!is_cell(letter)).then_some(letter));
        }
        run
    }
}

pub fn classify(line: &str) -> Line<'_> {
    let line = untagged(line);
    let text = line.trim();
    // The commonest line needs none of the searches below.
    if (1..WHOLE_PUZZLE).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && !line.contains('\t')
    {
        return Line::Row(Run::of(text.chars()));
    }
    if let Some(comment) = ["#", "//", "%"]
        .iter()
        .find_map(|mark| text.strip_prefix(mark))
    {
        return remark(comment);
    }
    let section = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    if let Some(name) =
        section.filter(|name| name.len() > 1 && name.chars().all(char::is_alphabetic))
    {
        return Line::Section(name);
    }
    // Word processors turn three dots into one character.
    let line = match line.is_ascii() {
        true => Cow::from(line),
        false => line.replace('…', "...").into(),
    };
    let (body, comment) = line.split_once('#').unwrap_or((&line, ""));
    if let Some(puzzle) = in_one_word(&line) {
        puzzle
    } else if let Some(run) = in_fields(body) {
        let unwritten = body.chars().all(is_gap);
        Line::Row(Run { unwritten, ..run })
    } else if text.is_empty() {
        Line::Empty
    } else {
        loose(body, comment).unwrap_or(Line::Text(text))
    }
}

fn is_cell(letter: char) -> bool {
    letter.is_ascii_digit() || BLANKS.contains(letter)
}

fn is_gap(letter: char) -> bool {
    !letter.is_ascii_digit()
        && (letter.is_whitespace() || BARS.contains(letter) || SPACERS.contains(letter))
}

/// The line without the tags that forums put around a grid.
fn untagged(line: &str) -> &str {
    let opened = ["[code]", "[CODE]"]
        .iter()
        .find_map(|tag| line.trim_start().strip_prefix(tag));
    let line = opened.unwrap_or(line);
    let closed = ["[/code]", "[/CODE]"]
        .iter()
        .find_map(|tag| line.trim_end().strip_suffix(tag));
    closed.unwrap_or(line)
}

/// A comment is a title, unless it is one of the fields of `.sdk` files: `#A` for the author, `#D`
/// for a description, and other capitals for things of no use here.
fn remark(comment: &str) -> Line<'_> {
    let mut letters = comment.chars();
    let (field, value) = (letters.next(), letters.as_str());
    match field.filter(|_| !value.starts_with(char::is_lowercase)) {
        Some('A') => Line::Author(value.trim()),
        Some('D') => Line::Text(value.trim()),
        Some('A'..='Z') => Line::Rule,
        _ if comment.contains(char::is_alphanumeric) => {
            Line::Text(comment.trim_matches(['#', ' ', '\t']))
        }
        _ => Line::Rule,
    }
}

/// A puzzle written without gaps, among any other words, such as a name, a rating or its solution.
fn in_one_word(line: &str) -> Option<Line<'static>> {
    if line.len() < WHOLE_PUZZLE {
        return None;
    }
    let is_break = |letter| is_gap(letter) || matches!(letter, '=' | '#' | '&');
    let is_puzzle = |word: &&str| {
        let cells = word.chars().filter(|&letter| is_cell(letter)).count();
        cells >= WHOLE_PUZZLE
            && word.chars().count() - cells <= 3
            && (word.contains(|letter: char| letter.is_ascii_digit()) || *word == ".".repeat(81))
    };
    let word = line.split(is_break).find(is_puzzle)?;
    let (before, after) = line.split_once(word)?;
    let solution = after.split(is_break).find(is_puzzle).unwrap_or_default();
    let beside = format!("{before} {}", after.replacen(solution, "", 1));
    let title = beside.trim_matches(|letter| is_break(letter) && !"()".contains(letter));
    Some(Line::Puzzle(Run::of(word.chars()), title.into()))
}

/// A row whose empty cells are written as nothing, so that only their places tell of them: from a
/// spreadsheet, or drawn with bars.
fn in_fields(line: &str) -> Option<Run> {
    // Nine fields have eight delimiters.
    if line.len() < 8 {
        return None;
    }
    let nine = |fields: &mut dyn Iterator<Item = &str>| {
        let cell = |field: &str| match field.trim().trim_matches('"') {
            "" => Some('.'),
            field => field
                .parse()
                .ok()
                .filter(|&letter| is_cell(letter) && letter != '-'),
        };
        let cells: Vec<char> = fields.take(10).map(cell).collect::<Option<_>>()?;
        (cells.len() == 9).then(|| Run::of(cells))
    };
    let is_bar = |letter| BARS.contains(letter);
    let mut delimited = [',', ';', '\t'].into_iter();
    delimited
        .find_map(|mark| nine(&mut line.split(mark)))
        .or_else(|| {
            let inside = line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
            nine(&mut inside.split(is_bar)).or_else(|| {
                let boxes = inside.split(is_bar);
                let even = boxes.clone().all(|part| part.is_ascii() && part.len() == 7);
                even.then(|| {
                    nine(&mut boxes.flat_map(|part| [&part[..2], &part[2..4], &part[4..]]))
                })?
            })
        })
}

/// Cells with any gaps between them, or a rule. None if the line is prose.
fn loose(body: &str, comment: &str) -> Option<Line<'static>> {
    let body = body.trim();
    let labelled = body.strip_prefix(|letter| matches!(letter, 'a'..='j' | 'A'..='J'));
    let body = labelled
        .filter(|rest| rest.starts_with(is_gap))
        .unwrap_or(body);
    let letters = body.chars().filter(|&letter| !is_gap(letter));
    let run = Run::of(letters.clone());
    let count = run.cells.len();
    if !body.contains(|letter: char| letter.is_alphanumeric() && !matches!(letter, 'x' | 'X')) {
        let first = letters.clone().next();
        let one_sign = letters.clone().all(|letter| Some(letter) == first);
        let dotted = letters.clone().all(|letter| letter == '.') && (7..=10).contains(&count);
        let empty_row =
            dotted || (count == 9 && one_sign && run.stray.is_none() && !body.contains('+'));
        return Some(if empty_row {
            Line::Row(run)
        } else {
            Line::Rule
        });
    }
    let strays = letters.filter(|&letter| !is_cell(letter)).count();
    if strays > 0 && (strays > 2 || count < 9 || run.dashes > 9) {
        let names_columns = body
            .split(is_gap)
            .collect::<String>()
            .eq_ignore_ascii_case("bcdefghi");
        return names_columns.then_some(Line::Rule);
    }
    Some(match count {
        WHOLE_PUZZLE.. if run.dashes + 4 > count => return None,
        WHOLE_PUZZLE.. => Line::Puzzle(run, comment.trim().into()),
        _ => Line::Row(run),
    })
}

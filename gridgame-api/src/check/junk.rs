//! Damages commands and snapshots, as a slip of the hand would.

use serde_json::{Value, json};

use crate::Rng;

const ODD_WORDS: [&str; 16] = [
    "",
    "0",
    "-1",
    "+1",
    "255",
    "1000",
    "4294967295",
    "18446744073709551616",
    "1.5",
    "a",
    "z99",
    "é",
    "1é",
    "日本語",
    "<&\">",
    ",;:=",
];

/// `command` with one thing wrong, or just possibly right.
pub fn command(command: &str, rng: &mut Rng) -> String {
    let mut words: Vec<_> = command.split(' ').map(String::from).collect();
    let at = rng.below(words.len() as u32) as usize;
    let odd = rng.pick(&ODD_WORDS).copied().unwrap_or_default();
    match rng.below(6) {
        0 => words.truncate(at),
        1 => words.push(odd.into()),
        2 => words[at].push_str(odd),
        3 => words[at] = words[at].chars().skip(1).chain(odd.chars()).collect(),
        // A command of several steps may now fail halfway.
        4 => return command.repeat(2 + rng.below(8) as usize),
        _ => words[at] = odd.into(),
    }
    words.join(" ")
}

/// The JSON pointer of every value in `whole`, parents first.
pub fn places(whole: &Value) -> Vec<String> {
    let mut found = vec![(String::new(), whole)];
    let mut next = 0;
    while let Some((place, value)) = found.get(next).cloned() {
        found.extend(children(value).map(|(key, child)| (format!("{place}/{key}"), child)));
        next += 1;
    }
    found.into_iter().map(|(place, _)| place).collect()
}

fn children(value: &Value) -> impl Iterator<Item = (String, &Value)> {
    let items = value.as_array().into_iter().flatten().enumerate();
    let fields = value.as_object().into_iter().flatten();
    (items.map(|(index, item)| (index.to_string(), item)))
        .chain(fields.map(|(key, field)| (key.replace('~', "~0").replace('/', "~1"), field)))
}

/// A place in `whole`, and another value for it. It walks down from the top, so that a lone field
/// is hit as often as a board of many cells.
pub fn edit(whole: &Value, rng: &mut Rng) -> (String, Value) {
    let (mut place, mut value) = (String::new(), whole);
    while let Some((key, child)) = rng.pick(&children(value).collect::<Vec<_>>())
        && rng.chance(4, 5)
    {
        (place, value) = (format!("{place}/{key}"), child);
    }
    let others = match value {
        Value::Null => vec![json!(0), json!(200)],
        Value::Bool(truth) => vec![json!(!truth)],
        Value::Number(number) => {
            let next = number.as_i64().unwrap_or(0).saturating_add(1);
            [0, -1, next, 200, 1_000_000].map(Value::from).into()
        }
        Value::String(text) => vec![json!(""), json!(command(text, rng)), Value::Null],
        Value::Array(items) => vec![
            json!([]),
            json!(items.get(1..)),
            json!([&items[..], &items[..]].concat()),
        ],
        Value::Object(_) => vec![json!({}), Value::Null],
    };
    (place, rng.pick(&others).cloned().unwrap_or_default())
}

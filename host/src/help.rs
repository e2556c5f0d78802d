//! A game's help, in sections that the window and the prompt both show.

use gridgame_api::About;
use gridgame_api::abilities::Advice;
use gridgame_api::options::{Kind, Spec};

use crate::table::HOST_COMMANDS;

/// A title, and rows of what to do or type with what comes of it.
pub struct Section {
    pub title: &'static str,
    pub rows: Vec<(String, String)>,
}

/// The rules' paragraphs, each on one line.
pub fn paragraphs(game: &About) -> Vec<String> {
    let paragraphs = game
        .rules
        .split("\n\n")
        .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    paragraphs
        .filter(|paragraph| !paragraph.is_empty())
        .collect()
}

/// What the mouse and the keys do in the game.
pub fn controls(game: &About) -> Section {
    let keys = game.keys.chunk_by(|a, b| a.help == b.help).map(|same| {
        let names: Vec<_> = same
            .iter()
            .map(|binding| match binding.key.as_str() {
                "," => "Comma".into(),
                "." => "Full stop".into(),
                key => crate::text::capitalised(key),
            })
            .collect();
        let form = if let [first, _, _, _, .., last] = &names[..] {
            format!("{first} … {last}")
        } else {
            names.join(", ")
        };
        (form, same[0].help.clone())
    });
    let controls = game
        .controls
        .iter()
        .map(|usage| (usage.form.clone(), usage.help.clone()));
    Section {
        title: "Controls",
        rows: controls.chain(keys).collect(),
    }
}

/// What can be typed: the game's commands, its level strings, and the host's words.
pub fn typing(game: &About) -> [Section; 3] {
    let commands = game
        .commands
        .iter()
        .map(|usage| (usage.form.clone(), usage.help.clone()));
    let built_in = game
        .levels
        .iter()
        .map(|level| level.name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    let texts = [
        ("built in".to_owned(), built_in),
        ("text, file or URL".to_owned(), game.level_help.clone()),
    ];
    let generators = game
        .generators
        .iter()
        .map(|known| (known.name.clone(), known.text.clone()));
    let levels = texts
        .into_iter()
        .filter(|(_, help)| !help.is_empty())
        .chain(generators)
        .chain(game.options.iter().map(option));
    let applies = |form: &str| match form.split(' ').next() {
        Some("tick") => game.ticks_per_second.is_some(),
        Some("hint") => game.advisor || game.solver,
        Some("moves") => game.turns,
        _ => true,
    };
    let host = HOST_COMMANDS
        .iter()
        .filter(|(form, _)| applies(form))
        .map(|&(form, help)| (form.into(), help.into()));
    [
        Section {
            title: "Commands",
            rows: commands.collect(),
        },
        Section {
            title: "Level string",
            rows: levels.collect(),
        },
        Section {
            title: "Commands in every game",
            rows: host.collect(),
        },
    ]
}

fn option(spec: &Spec) -> (String, String) {
    let values = match &spec.kind {
        Kind::Number(low, high) => format!("{low} to {high}"),
        Kind::Choice(words) => words.join(", "),
        Kind::Text(example) => format!("such as {example}"),
        Kind::Players { count, colors } => {
            let colors: Vec<_> = colors.iter().map(|(name, _)| name.as_str()).collect();
            format!(
                "{} to {}, or NAME:COLOUR,… with {}",
                count.0,
                count.1,
                colors.join(", ")
            )
        }
    };
    (
        format!("{}={}", spec.key, spec.default),
        format!("{}: {values}", spec.label),
    )
}

/// A hint in words.
pub fn hint(advice: &Advice) -> String {
    let moves = advice.moves.join(", ");
    match (moves.is_empty(), advice.reason.is_empty()) {
        (true, true) => "Hint: wait.".into(),
        (true, false) => format!("Hint: {}", advice.reason),
        (false, true) => format!("Hint: {}", crate::text::shortened(&moves, 60)),
        (false, false) => format!(
            "Hint: {} — {}",
            crate::text::shortened(&moves, 60),
            advice.reason
        ),
    }
}

/// The legal moves in words.
pub fn moves(moves: &[String]) -> String {
    if moves.is_empty() {
        "No moves are listed.".into()
    } else {
        moves.join(", ")
    }
}

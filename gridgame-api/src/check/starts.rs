//! Which levels are played.

use serde::{Deserialize, Serialize};

use super::finding::Breach;
use super::{Flaw, Witness};
use crate::abilities::{Effort, Job};
use crate::hosting::GameKind;
use crate::options::{Kind, Spec};
use crate::{About, GridGame, Level, Refusal, Rng, Transcript};

/// A board with more cells is played only as the default level, or when it is asked for.
const MOST_CELLS: usize = 256 * 256;

/// A level, and the level string that leads to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The level string.
    pub name: String,
    /// What `init` is given.
    pub level: Level,
}

/// Sets `start` to the level of this round, and says whether it is to be played.
///
/// Even rounds play the default level. Odd ones take the built-in levels and generators in turn.
/// Every third changes an option.
pub(super) fn choose(
    kind: &GameKind,
    round: u64,
    seed: u64,
    rng: &mut Rng,
    start: &mut Start,
    witness: &mut dyn Witness,
) -> Result<bool, Breach> {
    let about = kind.about();
    let named: Vec<_> = about.levels.iter().chain(&about.generators).collect();
    let is_default = round.is_multiple_of(2) || named.is_empty();
    start.level.seed = seed;
    let mut body = if is_default {
        default_body(about, &mut start.level)
    } else {
        named[(seed / 2 % named.len() as u64) as usize].name.clone()
    };
    let varied = rng.pick(&about.options).filter(|_| round % 3 == 2);
    if let Some(spec) = varied {
        let value = some_value(spec, rng);
        start.level.options.insert(spec.key.clone(), value);
    }
    start.name = level_string(&body, &start.level);
    witness.starting(start);

    let mut game = kind.instance();
    let ready = text_of(kind, &mut body, &start.level, rng).and_then(|text| {
        start.name = level_string(&body, &start.level);
        start.level.text = text;
        witness.starting(start);
        game.init(&start.level)?;
        game.run(&mut Transcript::default())
    });
    match ready {
        Ok(_) if is_default && varied.is_none() => Ok(true),
        Ok(_) => {
            game.refresh();
            Ok(game.grid().values().len() <= MOST_CELLS)
        }
        // Not every value of an option need go with every level.
        Err(_) if varied.is_some() => Ok(false),
        Err(refusal) => Err(refused(refusal)),
    }
}

pub(super) fn refused(refusal: Refusal) -> Breach {
    Flaw::BadLevel.because(format!("the level was refused: {}", refusal.reason))
}

/// The default level string without its options, which go into `level`.
fn default_body(about: &About, level: &mut Level) -> String {
    let mut body = about.default_level.trim_end();
    while !body.contains('\n')
        && let (rest, last) = body.rsplit_once(' ').unwrap_or(("", body))
        && let Some((key, value)) = last.split_once('=')
    {
        level.options.insert(key.into(), value.into());
        body = rest.trim_end();
    }
    body.to_owned()
}

fn level_string(body: &str, level: &Level) -> String {
    // Several lines take no options, but only the default level can be written so.
    let body = if body.contains('\n') { "" } else { body };
    let options = level.options.iter();
    let options: String = options
        .map(|(key, value)| format!(" {key}={value}"))
        .collect();
    format!("{body}{options}").trim().to_owned()
}

fn some_value(spec: &Spec, rng: &mut Rng) -> String {
    let mut between = |low: u32, high: u32| match rng.below(3) {
        0 => low,
        1 => high,
        _ => low + rng.below(high.saturating_sub(low)),
    };
    match &spec.kind {
        Kind::Number(low, high) => between(*low, *high).to_string(),
        Kind::Players { count, .. } => between(count.0 as u32, count.1 as u32).to_string(),
        Kind::Choice(words) => rng.pick(words).unwrap_or(&spec.default).clone(),
        Kind::Text(example) => example.clone(),
    }
}

/// The text that `body` stands for. Of a collection it picks a level, and adds the pick to `body`.
fn text_of(
    kind: &GameKind,
    body: &mut String,
    level: &Level,
    rng: &mut Rng,
) -> Result<String, Refusal> {
    let (about, mut game) = (kind.about(), kind.instance());
    let name = body.split('#').next().unwrap_or_default().to_owned();
    let built_in = about.levels.iter().find(|known| known.name == name);
    let text = match built_in {
        Some(known) => known.text.clone(),
        None if about.generators.iter().any(|known| known.name == name) => {
            game.generate(&name, level, &mut Job::new(Effort::Hard, level.seed))?
        }
        None => body.clone(),
    };
    let mut entries = game.split(&text)?;
    if entries.is_empty() {
        return Err("it holds no level".into());
    }
    let mut index = 0;
    if built_in.is_some() && entries.len() > 1 {
        index = rng.below(entries.len() as u32) as usize;
        *body = format!("{name}#{}", index + 1);
    }
    let entry = entries.swap_remove(index);
    entry
        .problem
        .map_or(Ok(entry.text), |problem| Err(problem.into()))
}

//! One step of reasoning, in words. It sees the faces of the cells, and nothing else.

use gridgame_api::prelude::*;

use crate::Face;
use crate::logic::{Clue, Deduction, Fact, Logic, Rule};
use crate::rules::Action;

pub fn advise(faces: &Grid<Face>, mines: u32) -> Result<Advice, Refusal> {
    if faces.values().iter().all(|face| face.is_covered()) {
        let middle = Pos::new(faces.width() / 2, faces.height() / 2);
        let action = match faces[middle] {
            Face::Flag => Action::Flag,
            _ => Action::Open,
        };
        let reason = "The first cell that you open is safe, wherever it is.";
        return Ok(Advice::play(action.at(middle)).because(reason).at([middle]));
    }
    let mut logic = Logic::new(faces.width(), faces.height(), mines);
    for (cell, face) in faces.iter() {
        if let &Face::Number(number) = face {
            logic.learn(cell, Fact::Number(number));
        }
    }
    // A flag may be wrong, so it counts as a mine only once it has been proved.
    while let Some(found) = logic.deduce() {
        if let Some(advice) = news(&found, faces) {
            return Ok(advice);
        }
        for mine in found.mines {
            logic.learn(mine, Fact::Mine);
        }
    }
    Err("nothing more follows from the open numbers".into())
}

/// The advice that a deduction gives, unless the player's flags already say all of it.
fn news(found: &Deduction, faces: &Grid<Face>) -> Option<Advice> {
    let showing = |cells: &[Pos], face| cells.iter().copied().find(|&cell| faces[cell] == face);
    let mut reason = explain(found);
    let play = if let Some(cell) = showing(&found.safe, Face::Flag) {
        reason += &format!(" The flag at {cell} is wrong.");
        Action::Flag.at(cell)
    } else if let (Rule::One(clue), [_, _, ..]) = (found.rule, &found.safe[..]) {
        reason += " Click it to open them.";
        Action::Chord.at(clue.cell)
    } else if let Some(&cell) = found.safe.first() {
        reason += &format!(" Open {cell}.");
        Action::Open.at(cell)
    } else {
        let cell = showing(&found.mines, Face::Closed)?;
        reason += &format!(" Flag {cell}.");
        Action::Flag.at(cell)
    };
    let clues = match found.rule {
        Rule::One(clue) => vec![clue.cell],
        Rule::Two(first, second) => vec![first.cell, second.cell],
        Rule::Total => Vec::new(),
    };
    let cells =
        std::iter::once(play.cell).chain(clues.into_iter().filter(|&cell| cell != play.cell));
    Some(Advice::play(play).because(reason).at(cells))
}

fn explain(found: &Deduction) -> String {
    let name = |clue: Clue| format!("{} at {}", clue.number, clue.cell);
    let needs = |clue: Clue| {
        let more = if clue.missing < clue.number {
            " more"
        } else {
            ""
        };
        let plural = if clue.missing == 1 { "" } else { "s" };
        format!(
            "The {} needs {}{more} mine{plural}",
            name(clue),
            clue.missing
        )
    };
    match found.rule {
        Rule::One(clue) if found.mines.is_empty() => {
            format!(
                "The {} has all its mines, so its other neighbours are safe.",
                name(clue)
            )
        }
        Rule::One(clue) => format!("{}, and has just that many cells left.", needs(clue)),
        Rule::Two(first, second) if found.mines.is_empty() => format!(
            "{}, and all its cells also touch the {}. That gives the second all it needs, so its \
             other neighbours are safe.",
            needs(first),
            name(second)
        ),
        Rule::Two(first, second) => format!(
            "{}, but the {} allows only {} in the cells that they share. So the first's other \
             neighbours are mines{}.",
            needs(first),
            name(second),
            second.missing,
            if found.safe.is_empty() {
                ""
            } else {
                ", and the second's are safe"
            }
        ),
        Rule::Total if found.mines.is_empty() => {
            "Every mine on the board has been found, so all other cells are safe.".into()
        }
        Rule::Total => "There are as many mines left as closed cells.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mines;

    fn hint(rows: &[&str], mines: u32) -> Advice {
        let faces = Grid::from_fn(rows[0].len() as u32, rows.len() as u32, |at| {
            match rows[at.y as usize].as_bytes()[at.x as usize] {
                b'#' => Face::Closed,
                b'F' => Face::Flag,
                digit => Face::Number(digit - b'0'),
            }
        });
        advise(&faces, mines).unwrap()
    }

    #[test]
    fn a_hint_names_the_numbers_that_it_compares() {
        assert_eq!(
            hint(&["###", "121"], 2).reason,
            "The 2 at 1 1 needs 2 mines, but the 1 at 0 1 allows only 1 in the cells that they \
             share. So the first's other neighbours are mines. Flag 2 0."
        );
    }

    #[test]
    fn a_hint_points_out_a_wrong_flag() {
        let advice = hint(&["FFF", "121"], 2);
        assert_eq!(advice.moves, ["flag 1 0"]);
        assert!(advice.reason.ends_with("The flag at 1 0 is wrong."));
    }

    #[test]
    fn hints_alone_win_whatever_flags_were_planted() {
        for (level, seed) in (0..40).flat_map(|seed| [("9x9 29", seed), ("16x16 40", seed)]) {
            let (mut game, out) = (Mines::default(), &mut Transcript::default());
            game.init(&Level::new(level).seeded(seed)).unwrap();
            let mut rng = Rng::new(seed);
            for _ in 0..10 {
                let flag = Action::Flag.at(Pos::new(rng.below(9), rng.below(9)));
                game.play(flag, out).unwrap();
            }
            let outcome = (0..1000).find_map(|_| {
                let advice = advise(&game.faces, game.field.setup().mines()).unwrap();
                game.do_command(&advice.moves[0], out).unwrap().outcome
            });
            assert_eq!(outcome, Some(Outcome::Won), "{level}, seed {seed}");
        }
    }
}

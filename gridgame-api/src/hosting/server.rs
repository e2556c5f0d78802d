use std::sync::Arc;

use super::looks::Numbering;
use super::{Channel, Request, Response, View};
use crate::abilities::{Advice, Job, Sprite};
use crate::{Definition, GridGame, Refusal, Reply, Transcript};

/// The game's end of a [`Channel`]: turns requests into calls on one game.
pub(super) struct Server<G: GridGame> {
    definition: Arc<Definition<G>>,
    game: G,
    looks: Numbering<G::Element>,
}

impl<G: GridGame + Default> Server<G> {
    pub fn new(definition: Arc<Definition<G>>) -> Self {
        Self {
            definition,
            game: G::default(),
            looks: Numbering::default(),
        }
    }

    /// `None` where the game lacks the ability.
    fn answer(
        &mut self,
        request: Request,
        poll: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Result<Response, Refusal>> {
        let (definition, game) = (&*self.definition, &mut self.game);
        let mut said = Transcript::default();
        let step = |reply: Reply, said| reply.map(|step| Response::Step(step, said));
        Some(match request {
            Request::About => Ok(Response::About(Box::new(definition.about.clone()))),
            Request::Init(level) => {
                self.looks = Numbering::default();
                game.init(&level).map(|()| Response::Done)
            }
            Request::Run => step(game.run(&mut said), said),
            Request::Command(command) => step(game.do_command(&command, &mut said), said),
            Request::Select(cell) => {
                step(game.grid_element_selected(cell.x, cell.y, &mut said), said)
            }
            Request::Direction(dx, dy) => step(game.direction_input(dx, dy, &mut said), said),
            Request::Pointer(event) => step((definition.pointer)(game, event, &mut said), said),
            Request::Tick(count) => {
                let tick = definition.tick?;
                let end =
                    (1..=count).find_map(|passed| Some((passed, Some(tick(game, &mut said)?))));
                let (passed, outcome) = end.unwrap_or((count, None));
                Ok(Response::Ticked(passed, outcome, said))
            }
            Request::View => Ok(Response::View(Box::new(self.view()))),
            Request::Layout => Ok(Response::Layout(Box::new((definition.layout)(game)))),
            Request::Players => Ok(Response::Players(definition.turns?(game).players())),
            Request::Turn => Ok(Response::Turn(definition.turns?(game).turn())),
            Request::Moves => Ok(Response::Moves(definition.turns?(game).moves())),
            Request::Snapshot => definition.snapshot?(game).map(Response::Position),
            Request::Restore(position) => {
                definition.restore?(game, &position).map(Response::Restored)
            }
            Request::Advise(budget) => {
                let job = &mut Job::watched(budget, poll);
                let advice = match definition.advisor {
                    Some(advise) => advise(game, job),
                    None => definition.solver?(game, job).and_then(|moves| {
                        Ok(Advice::play(moves.first().ok_or("nothing is left to do")?))
                    }),
                };
                advice.map(Response::Advice)
            }
            Request::Solve(budget) => {
                definition.solver?(game, &mut Job::watched(budget, poll)).map(Response::Moves)
            }
            Request::Split(text) => definition.split?(&text).map(Response::Levels),
            Request::Generate(name, level, budget) => {
                let index = definition
                    .about
                    .generators
                    .iter()
                    .position(|known| known.name == name)?;
                definition.generators[index](&level, &mut Job::watched(budget, poll))
                    .map(Response::Generated)
            }
        })
    }

    fn view(&mut self) -> View {
        let Self {
            definition,
            game,
            looks,
        } = self;
        let cells = looks.cells(game);
        let sprites = (definition.sprites)(game)
            .into_iter()
            .map(|Sprite { id, element, place }| Sprite {
                id,
                element: looks.number(game, element),
                place,
            })
            .collect();
        View {
            cells,
            looks: std::mem::take(&mut looks.unsent),
            marks: (definition.marks)(game),
            sprites,
            panel: (definition.panel)(game),
            score: definition.score.map(|score| score(game)),
        }
    }
}

impl<G: GridGame<Element: Send> + Default + Send> Channel for Server<G> {
    fn call(&mut self, request: Request, poll: &mut dyn FnMut(u64) -> bool) -> Response {
        self.answer(request, poll)
            .map_or(Response::Unsupported, |answer| {
                answer.unwrap_or_else(Response::Refused)
            })
    }
}

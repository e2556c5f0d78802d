//! Reads the command line, and hands over to the window or the terminal.

mod arguments;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Opening};
use clap::{CommandFactory, Parser};
use gridgame_api::check::Check;

use crate::catalog::{Catalog, Loader, UnknownGame};
use crate::paint::{self, Colors, Geometry, Oven};
use crate::store::{Home, Save, Settings, files};
use crate::table::{Report, Seat, Table};
use crate::terminal::{self, ERROR, Failure, Session};
use crate::text::plain_lines;
use crate::window::{Intent, NewGame};
use crate::{author, levels, window};

/// A mistake in the command line itself.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongUsage(&'static str);

/// The whole program. It exits with 0 when done, 1 when it failed, and 2 on wrong usage.
pub fn main() -> ExitCode {
    let Err(failure) = run(Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    // A reader that has seen enough, such as `head`, is no failure.
    if failure
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    anstream::eprintln!(
        "{ERROR}error:{ERROR:#} {}",
        plain_lines(&failure.to_string())
    );
    ExitCode::from(
        if failure.is::<UnknownGame>() || failure.is::<WrongUsage>() {
            2
        } else {
            1
        },
    )
}

fn warn(problem: &impl ToString) {
    anstream::eprintln!("warning: {}", plain_lines(&problem.to_string()));
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments {
        command,
        open,
        plugins,
        seed,
        seats,
        json: as_json,
    } = arguments;
    match command {
        Some(Command::Probe { file }) => {
            // Only a crash matters here. The caller reports any other failure when it loads the file itself.
            Loader::default().load(&file).ok();
            return Ok(());
        }
        Some(Command::Examine) => return author::examiner::run(),
        Some(Command::New { name }) => {
            let program = Arguments::command();
            let taken = Vec::from_iter(program.get_subcommands().map(clap::Command::get_name));
            return author::scaffold::run(&name.join(" "), &taken);
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "gridgame", &mut script);
            return Ok(io::Write::write_all(&mut io::stdout(), &script)?);
        }
        #[cfg(target_os = "linux")]
        #[allow(unsafe_code)]
        // SAFETY: the program has just started, and has loaded no plugin.
        None => unsafe { window::desktop::prepare() },
        _ => {}
    }

    let home =
        Home::find().ok_or("there is no home folder for saves and plugins: set GRIDGAME_HOME")?;
    let loader = Loader {
        probe: std::env::current_exe().ok(),
    };
    let mut catalog = Catalog::linked();
    catalog.add_installed(
        &home.plugins(),
        &Settings::load(&home).unwrap_or_default().plugins,
        &loader,
    );
    catalog.failures.iter().for_each(warn);
    for plugin in &plugins {
        catalog.add(loader.load(plugin)?);
    }

    let Some(command) = command else {
        let first = first_screen(&open, &catalog, seed, seats)?;
        return window::run(window::Launch {
            catalog,
            loader,
            home,
            first,
        });
    };
    let seed = seed.unwrap_or_else(levels::fresh_seed);
    match command {
        Command::List => terminal::listing::games(&catalog, as_json),
        Command::Scores { game: None } => {
            terminal::listing::scores(catalog.games(), &home, as_json)
        }
        Command::Scores { game: Some(game) } => {
            terminal::listing::scores(std::slice::from_ref(catalog.find(&game)?), &home, as_json)
        }
        Command::Play(opening) => {
            let (table, start) = open_table(&opening, &catalog, seed, &seats)?;
            let session = Session {
                table,
                catalog,
                loaded: opening.load,
            };
            if as_json {
                terminal::play::over_json(session, start)
            } else {
                terminal::play::at_prompt(session, start, &home)
            }
        }
        Command::Render {
            opening,
            output,
            size,
        } => render(
            &open_table(&opening, &catalog, seed, &seats)?.0,
            &catalog,
            size,
            &output,
        ),
        Command::Levels(what) => terminal::levels::list(
            &catalog.find(&what.game)?.kind,
            &what.level.join(" "),
            seed,
            as_json,
        ),
        Command::Generate { what, count } => terminal::levels::generate(
            &catalog.find(&what.game)?.kind,
            &what.level.join(" "),
            seed,
            count,
            as_json,
        ),
        Command::Solve { what, all, seconds } => {
            let order = terminal::solve::Order {
                level: &what.level.join(" "),
                seed,
                all,
                limit: seconds,
                as_json,
            };
            terminal::solve::run(&catalog.find(&what.game)?.kind, &order)
        }
        Command::Match { .. } if seats.contains(&Seat::Human) => {
            Err(WrongUsage("a match has no human seats: use `play` for those").into())
        }
        Command::Match {
            what,
            games,
            threads,
            max_length,
        } => {
            let (level, threads) = (&what.level.join(" "), threads.map_or(0, usize::from));
            let order = terminal::matches::Order {
                level,
                seed,
                seats: &seats,
                games,
                threads,
                max_length,
                as_json,
            };
            terminal::matches::run(&catalog.find(&what.game)?.kind, &order)
        }
        Command::Check {
            game,
            level,
            games,
            seconds,
        } => {
            let request = author::check::Request {
                game: &game,
                level: (!level.is_empty()).then(|| level.join(" ")),
                check: Check {
                    seed,
                    games,
                    start: None,
                },
                patience: seconds,
                as_json,
            };
            author::check::run(request, &catalog, &loader)
        }
        Command::Probe { .. }
        | Command::Examine
        | Command::New { .. }
        | Command::Completions { .. } => {
            unreachable!("these need no catalog, and are done above")
        }
    }
}

/// The first word is a game's id, or else a save.
fn first_screen(
    words: &[String],
    catalog: &Catalog,
    seed: Option<u64>,
    seats: Vec<Seat>,
) -> Result<Intent, Failure> {
    let Some((first, level)) = words.split_first() else {
        return Ok(Intent::Library);
    };
    match catalog.find(first) {
        Ok(game) => Ok(Intent::Start(NewGame {
            game: game.about().id.clone(),
            level: level.join(" "),
            seed,
            seats,
        })),
        Err(unknown)
            if !level.is_empty()
                || !(Path::new(first).is_file() || first.contains(['.', '/', '\\'])) =>
        {
            Err(unknown.into())
        }
        Err(_) => Ok(Intent::Open(first.into())),
    }
}

fn open_table(
    opening: &Opening,
    catalog: &Catalog,
    seed: u64,
    seats: &[Seat],
) -> Result<(Table, Report), Failure> {
    let game = opening
        .game
        .as_ref()
        .map(|game| catalog.find(game))
        .transpose()?;
    let Some(path) = &opening.load else {
        let kind = &game
            .ok_or(WrongUsage("name a game, or a save with --load"))?
            .kind;
        return Ok(terminal::watched("Loading", |poll| {
            levels::start(kind, &opening.level.join(" "), seed, seats, poll)
        })?);
    };
    let (mut table, report) = Save::open(path, catalog)?;
    if let Some(game) = game.filter(|game| game.about().id != table.about().id) {
        return Err(format!(
            "{} is a save of {}, not of {}",
            path.display(),
            table.about().title,
            game.about().title
        )
        .into());
    }
    if !seats.is_empty() {
        table.set_seats(seats).map_err(|refusal| refusal.reason)?;
    }
    Ok((table, report))
}

fn render(
    table: &Table,
    catalog: &Catalog,
    longer_side: u32,
    output: &Path,
) -> Result<(), Failure> {
    let bounds = Geometry::of(table).bounds;
    let side = |length: f32| {
        ((longer_side as f32 * length / bounds.width.max(bounds.height)).round() as u32).max(1)
    };
    let mut oven = Oven::new(catalog.find(&table.about().id)?.folder(), None);
    let picture = paint::picture(
        table,
        (side(bounds.width), side(bounds.height)),
        Colors::LIGHT,
        &mut oven,
    );
    oven.take_failures().iter().for_each(warn);
    let png = picture.png().ok_or("the picture can't be encoded")?;
    Ok(
        files::write(output, &png)
            .map_err(|error| files::Cause::from(error).at("write", output))?,
    )
}

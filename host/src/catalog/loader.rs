//! Loads a plugin file, and speaks the C ABI to it.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use gridgame_api::hosting::{ArtMemo, Channel, Fault, GameKind, Request, Response, abi, contain};
use libloading::Library;
use wait_timeout::ChildExt;

use super::Game;

const PROBE_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, thiserror::Error)]
#[error("can't load the plugin {}: {cause}", path.display())]
pub struct LoadError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Io(String),
    #[error("it is not a shared library for this system ({0})")]
    NoLibrary(String),
    #[error(
        "it is a library, but no gridgame plugin: it lacks {0}. A Rust plugin needs \
         `gridgame_api::export!`"
    )]
    NoPlugin(&'static str),
    #[error("it was built for version {0} of the plugin ABI, and this gridgame speaks version {ours}: rebuild it, or get the matching gridgame", ours = abi::VERSION)]
    Version(u32),
    #[error("it {0}")]
    Fault(#[from] Fault),
    #[error("it crashed while loading ({0}); the file may be damaged or half written")]
    Crashed(String),
    #[error("it was still loading after {} seconds", PROBE_TIME.as_secs())]
    Hung,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// Loads plugins.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    /// A `gridgame` program that tries each file first, so that one which crashes or hangs while
    /// loading takes only that child process with it.
    pub probe: Option<PathBuf>,
}

impl Loader {
    pub fn load(&self, path: &Path) -> Result<Game, LoadError> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match self.load_copy(&path) {
            Ok(kind) => Ok(Game {
                kind,
                plugin: Some(path),
            }),
            Err(cause) => Err(LoadError { path, cause }),
        }
    }

    /// A private copy under a fresh name: overwriting a loaded file would crash the host, and
    /// loading one path twice can silently give the old code.
    fn load_copy(&self, path: &Path) -> Result<GameKind, Cause> {
        if !path.metadata()?.is_file() {
            return Err(Cause::NoLibrary("not a file".into()));
        }
        let copy = tempfile::Builder::new()
            .prefix("gridgame-")
            .suffix(std::env::consts::DLL_SUFFIX)
            .tempfile()?
            .into_temp_path();
        std::fs::copy(path, &copy)?;
        if let Some(program) = &self.probe {
            probe(program, &copy)?;
        }
        let functions = Functions::of(&copy)?;
        Ok(contain(|| {
            GameKind::behind(move || Box::new(Remote::new(functions)))
        })?)
    }
}

fn probe(program: &Path, file: &Path) -> Result<(), Cause> {
    let mut child = Command::new(program)
        .arg("probe")
        .arg(file)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    match child.wait_timeout(PROBE_TIME)? {
        Some(status) if status.success() => Ok(()),
        Some(status) => Err(Cause::Crashed(status.to_string())),
        None => {
            child.kill()?;
            child.wait()?;
            Err(Cause::Hung)
        }
    }
}

#[derive(Clone, Copy)]
struct Functions {
    create: abi::Create,
    call: abi::Call,
    destroy: abi::Destroy,
}

impl Functions {
    fn of(file: &Path) -> Result<Self, Cause> {
        // SAFETY: a plugin is native code that the user chose to run.
        let library = unsafe { Library::new(file) }.map_err(|error| {
            let detail = std::error::Error::source(&error)
                .map_or_else(|| error.to_string(), ToString::to_string);
            Cause::NoLibrary(detail.replace(&format!("{}: ", file.display()), ""))
        })?;
        // Never unloaded: thread-locals and the panic hook may point into it until the process ends.
        let library: &'static Library = Box::leak(Box::new(library));

        // SAFETY: these names have these types in every plugin of this version, which is checked first.
        unsafe {
            let version = symbol::<abi::AbiVersion>(library, "gridgame_abi_version")?();
            if version != abi::VERSION {
                return Err(Cause::Version(version));
            }
            Ok(Self {
                create: symbol(library, "gridgame_create")?,
                call: symbol(library, "gridgame_call")?,
                destroy: symbol(library, "gridgame_destroy")?,
            })
        }
    }
}

/// # Safety
///
/// `F` is the type of the function called `name`.
unsafe fn symbol<F: Copy>(library: &'static Library, name: &'static str) -> Result<F, Cause> {
    // SAFETY: promised by the caller.
    unsafe { library.get::<F>(name) }
        .map(|function| *function)
        .map_err(|_| Cause::NoPlugin(name))
}

/// The host's end of the channel to one game inside a plugin.
struct Remote {
    functions: Functions,
    game: *mut c_void,
    art: ArtMemo,
}

// SAFETY: the ABI lets any thread call a game, one at a time, which `&mut self` ensures.
unsafe impl Send for Remote {}

/// What the callbacks of one call work on.
struct Exchange<'a> {
    poll: &'a mut dyn FnMut(u64) -> bool,
    response: Option<serde_json::Result<Response>>,
}

impl Remote {
    fn new(functions: Functions) -> Self {
        // SAFETY: `create` has no preconditions.
        Self {
            functions,
            game: unsafe { (functions.create)() },
            art: ArtMemo::default(),
        }
    }
}

impl Channel for Remote {
    fn call(&mut self, request: Request, poll: &mut dyn FnMut(u64) -> bool) -> Response {
        let mut json = serde_json::to_vec(&request).expect("a request is plain data");
        let length = json.len();
        json.push(0);
        let mut exchange = Exchange {
            poll,
            response: None,
        };
        let host = abi::Host {
            context: (&raw mut exchange).cast(),
            reply,
            go_on,
        };
        // SAFETY: the game is alive, and `json`, `host` and `exchange` outlive the call.
        unsafe { (self.functions.call)(self.game, json.as_ptr(), length, &host) };
        let mut response = match exchange.response {
            Some(Ok(response)) => response,
            Some(Err(error)) => Fault::raise(format!("sent an answer that can't be read: {error}")),
            None => Fault::raise("sent no answer"),
        };
        self.art.expand(&mut response);
        response
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        // SAFETY: the game came from `create`, and this is its last use.
        unsafe { (self.functions.destroy)(self.game) }
    }
}

unsafe extern "C" fn reply(context: *mut c_void, json: *const u8, length: usize) {
    if !json.is_null() {
        // SAFETY: `context` is the `Exchange` of the running call, and the plugin lends `length` bytes.
        let (exchange, json) = unsafe {
            (
                &mut *context.cast::<Exchange>(),
                std::slice::from_raw_parts(json, length),
            )
        };
        exchange.response = Some(serde_json::from_slice(json));
    }
}

unsafe extern "C" fn go_on(context: *mut c_void, tried: u64) -> bool {
    // SAFETY: `context` is the `Exchange` of the running call.
    let exchange = unsafe { &mut *context.cast::<Exchange>() };
    (exchange.poll)(tried)
}

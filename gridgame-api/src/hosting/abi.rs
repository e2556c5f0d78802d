//! The C ABI of a plugin: four functions that pass JSON. [`export!`](crate::export) writes them.
//!
//! No Rust type crosses it, so host and plugin may come from different compilers, and each side
//! frees only its own memory. A game may be called from any thread, but by one at a time.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::sync::Arc;

use super::server::Server;
use super::{ArtMemo, Channel, Fault, Response, contain};
use crate::{Definition, GridGame};

/// The version of these functions and their messages. A host loads only its own version.
pub const VERSION: u32 = 1;

/// `gridgame_abi_version`: the plugin's [`VERSION`]. The host calls it before anything else.
pub type AbiVersion = unsafe extern "C" fn() -> u32;
/// `gridgame_create`: a new game, which the host gives back to [`Destroy`].
pub type Create = unsafe extern "C" fn() -> *mut c_void;
/// `gridgame_call`: answers the request, which is `length` bytes of JSON followed by a zero byte,
/// by calling [`Host::reply`] once.
pub type Call =
    unsafe extern "C" fn(game: *mut c_void, request: *const u8, length: usize, host: *const Host);
/// `gridgame_destroy`: frees a game.
pub type Destroy = unsafe extern "C" fn(game: *mut c_void);

/// The host's callbacks. They are valid during one call, on the calling thread.
#[repr(C)]
#[derive(Debug)]
pub struct Host {
    /// The first argument of each callback.
    pub context: *mut c_void,
    /// Takes the response as JSON. The host copies it before returning.
    pub reply: unsafe extern "C" fn(context: *mut c_void, json: *const u8, length: usize),
    /// See [`Job::go_on`](crate::abilities::Job::go_on).
    pub go_on: unsafe extern "C" fn(context: *mut c_void, tried: u64) -> bool,
}

/// Exports a game from a `cdylib` crate, given the function that returns its
/// [`Definition`](crate::Definition).
#[macro_export]
macro_rules! export {
    ($define:path) => {
        #[cfg(panic = "abort")]
        compile_error!("a gridgame plugin needs panic = \"unwind\", or a panic would end the host");

        const _: () = {
            use ::std::ffi::c_void;
            use $crate::hosting::abi;

            #[unsafe(no_mangle)]
            extern "C" fn gridgame_abi_version() -> u32 {
                abi::VERSION
            }

            #[unsafe(no_mangle)]
            extern "C" fn gridgame_create() -> *mut c_void {
                abi::create($define)
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn gridgame_call(
                game: *mut c_void,
                request: *const u8,
                length: usize,
                host: *const abi::Host,
            ) {
                // SAFETY: the ABI asks of the host what `call` asks of its caller.
                unsafe { abi::call(game, request, length, host) }
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn gridgame_destroy(game: *mut c_void) {
                // SAFETY: the ABI asks of the host what `destroy` asks of its caller.
                unsafe { abi::destroy(game) }
            }
        };
    };
}

struct Exported {
    /// A failure in `create` is kept for the first call, which has a way to report it.
    server: Result<Box<dyn Channel>, Fault>,
    art: ArtMemo,
}

#[doc(hidden)]
pub fn create<G>(define: fn() -> Definition<G>) -> *mut c_void
where
    G: GridGame<Element: Send> + Default + Send + 'static,
{
    let server = contain(|| Box::new(Server::new(Arc::new(define()))) as Box<dyn Channel>);
    Box::into_raw(Box::new(Exported {
        server,
        art: ArtMemo::default(),
    }))
    .cast()
}

/// # Safety
///
/// `game` is from [`create`], not destroyed, and not in another call. `request` points to `length`
/// bytes, and `host` to valid callbacks.
#[doc(hidden)]
pub unsafe fn call(game: *mut c_void, request: *const u8, length: usize, host: *const Host) {
    // SAFETY: promised by the caller.
    let (game, request, host) = unsafe {
        (
            &mut *game.cast::<Exported>(),
            std::slice::from_raw_parts(request, length),
            &*host,
        )
    };
    let answer = contain(|| {
        let server = game
            .server
            .as_mut()
            .unwrap_or_else(|fault| Fault::raise(fault));
        // SAFETY: the callback is used during this call, on this thread.
        let mut poll = |tried| unsafe { (host.go_on)(host.context, tried) };
        // A later host may ask things that this plugin has never heard of.
        let mut response = serde_json::from_slice(request)
            .map_or(Response::Unsupported, |request| {
                server.call(request, &mut poll)
            });
        game.art.abbreviate(&mut response);
        response
    });
    let response = answer.unwrap_or_else(|fault| Response::Panicked(fault.0));
    let json = serde_json::to_vec(&response).unwrap_or_default();
    // SAFETY: as for `go_on`; `json` outlives the callback.
    unsafe { (host.reply)(host.context, json.as_ptr(), json.len()) }
}

/// # Safety
///
/// `game` is from [`create`], and is never used again.
#[doc(hidden)]
pub unsafe fn destroy(game: *mut c_void) {
    // SAFETY: promised by the caller.
    let game = unsafe { Box::from_raw(game.cast::<Exported>()) };
    // A game that panics as it is dropped has nobody left to tell.
    contain(|| drop(game)).ok();
}

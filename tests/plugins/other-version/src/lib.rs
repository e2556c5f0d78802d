//! A plugin for a version of the ABI that the host doesn't speak.

#[unsafe(no_mangle)]
extern "C" fn gridgame_abi_version() -> u32 {
    999
}

/// The host must not get this far.
#[unsafe(no_mangle)]
extern "C" fn gridgame_create() {
    std::process::abort()
}

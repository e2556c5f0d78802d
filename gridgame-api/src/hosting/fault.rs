use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// A game panicked, or answered something impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub String);

impl Fault {
    /// Unwinds to the nearest [`contain`].
    pub fn raise(what: impl fmt::Display) -> ! {
        panic::resume_unwind(Box::new(Self(what.to_string())))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
    static PANIC_PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `work`, and turns a panic in it into a [`Fault`] that says where it happened. Nothing is
/// printed, because the caller reports it. Whatever `work` was changing must be thrown away.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if CONTAINED.get() {
                PANIC_PLACE.set(panic.location().map(ToString::to_string));
            } else {
                print(panic);
            }
        }));
    });

    let was_contained = CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CONTAINED.set(was_contained);
    result.map_err(|payload| {
        let place = PANIC_PLACE
            .take()
            .map(|place| format!(" at {place}"))
            .unwrap_or_default();
        payload.downcast::<Fault>().map_or_else(
            |payload| {
                let owned = payload.downcast_ref::<String>().map(String::as_str);
                let text = owned.or(payload.downcast_ref::<&str>().copied());
                Fault(format!("panicked{place}: {}", text.unwrap_or("no message")))
            },
            |fault| *fault,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_with_its_place_and_message() {
        let Fault(text) = contain(|| panic!("no {}", "hats")).unwrap_err();
        assert!(
            text.contains("fault.rs") && text.ends_with(": no hats"),
            "{text}"
        );
    }

    #[test]
    fn a_raised_fault_keeps_its_words() {
        assert_eq!(
            contain(|| Fault::raise("too wide")).unwrap_err().0,
            "too wide"
        );
    }
}

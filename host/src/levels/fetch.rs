//! Downloads a level file or an image, within limits of size and time.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::{Error, Poll};

/// The most bytes of a level file, a download or an image.
pub const MAX_BYTES: u64 = 32 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the server answered {0}")]
    Status(String),
    #[error("it took longer than {0} seconds")]
    TimedOut(u64),
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it was cancelled")]
    Cancelled,
    #[error("{0}")]
    Network(ureq::Error),
}

/// `poll` hears the bytes received, and can cancel at once, even while the server is silent.
pub fn download(url: &str, poll: Poll) -> Result<Vec<u8>, Error> {
    download_within(url, TIME_LIMIT, poll).map_err(|cause| Error::Download {
        url: url.into(),
        cause,
    })
}

fn download_within(url: &str, limit: Duration, poll: Poll) -> Result<Vec<u8>, Cause> {
    let received = Arc::new(AtomicU64::new(0));
    let (done, result) = mpsc::channel();
    let (url, counter) = (url.to_owned(), received.clone());
    std::thread::spawn(move || done.send(transfer(&url, limit, &counter)));
    loop {
        match result.recv_timeout(Duration::from_millis(30)) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) if poll(received.load(Ordering::Relaxed)) => {}
            Err(_) => return Err(Cause::Cancelled),
        }
    }
}

fn transfer(url: &str, limit: Duration, received: &Arc<AtomicU64>) -> Result<Vec<u8>, Cause> {
    let cause = |error| match error {
        ureq::Error::StatusCode(code) => Cause::Status(
            ureq::http::StatusCode::from_u16(code)
                .map_or(code.to_string(), |status| status.to_string()),
        ),
        ureq::Error::Timeout(_) => Cause::TimedOut(limit.as_secs()),
        error => Cause::Network(error),
    };
    let response = ureq::get(url)
        .config()
        .timeout_global(Some(limit))
        .build()
        .call()
        .map_err(cause)?;
    let mut announced = response.body().content_length().unwrap_or(0);
    let (mut body, mut bytes) = (response.into_body().into_reader(), Vec::new());
    // The count is of unpacked bytes, and the loop ends early once nobody waits for it.
    while Arc::strong_count(received) > 1 {
        if announced > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        if body
            .by_ref()
            .take(64 << 10)
            .read_to_end(&mut bytes)
            .map_err(|error| cause(error.into()))?
            == 0
        {
            return Ok(bytes);
        }
        announced = bytes.len() as u64;
        received.store(announced, Ordering::Relaxed);
    }
    Err(Cause::Cancelled)
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    fn silent_server() -> (TcpListener, String) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/levels.txt", listener.local_addr().unwrap());
        (listener, url)
    }

    #[test]
    fn a_stalled_download_times_out() {
        let (_server, url) = silent_server();
        let result = download_within(&url, Duration::from_millis(200), &mut |_| true);
        assert!(matches!(result, Err(Cause::TimedOut(_))), "{result:?}");
    }

    #[test]
    fn a_stalled_download_can_be_cancelled() {
        let (_server, url) = silent_server();
        let result = download_within(&url, TIME_LIMIT, &mut |_| false);
        assert!(matches!(result, Err(Cause::Cancelled)), "{result:?}");
    }
}

//! Run-length text, as boards and moves are both written: `3#` is `###`, and `2(ur)` is `urur`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunLengthError {
    #[error("a count must be followed by what it repeats")]
    LoneCount,
    #[error("a count must be at least 1")]
    Zero,
    #[error("the brackets don't match")]
    Unmatched,
    #[error("it is too long once written out")]
    TooLong,
}

/// Writes `text` out in full, refusing before the result would pass `limit` symbols.
pub fn expand(text: &[u8], limit: usize) -> Result<Vec<u8>, RunLengthError> {
    let mut full = Vec::new();
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for &symbol in text {
        let (start, times) = match symbol {
            b'0'..=b'9' => {
                let tens = count.unwrap_or(0).saturating_mul(10);
                count = Some(tens.saturating_add(usize::from(symbol - b'0')));
                continue;
            }
            b'(' if groups.len() == limit => return Err(RunLengthError::TooLong),
            b'(' => {
                groups.push((full.len(), count.take()));
                continue;
            }
            b')' if count.is_some() => return Err(RunLengthError::LoneCount),
            b')' => groups.pop().ok_or(RunLengthError::Unmatched)?,
            _ => {
                full.push(symbol);
                (full.len() - 1, count.take())
            }
        };
        // A count of 0 would let short text ask for endless work that it then throws away.
        let times = times.unwrap_or(1);
        if times == 0 {
            return Err(RunLengthError::Zero);
        }
        let end = start.saturating_add((full.len() - start).saturating_mul(times));
        if end > limit {
            return Err(RunLengthError::TooLong);
        }
        while full.len() < end {
            full.extend_from_within(start..full.len().min(start + end - full.len()));
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(RunLengthError::LoneCount),
        (None, false) => Err(RunLengthError::Unmatched),
        (None, true) => Ok(full),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_repeat_symbols_and_nested_groups() {
        assert_eq!(expand(b"3#-12.", 99).unwrap(), b"###-............");
        assert_eq!(expand(b"2(3(dr)u)", 14).unwrap(), b"drdrdrudrdrdru");
    }

    #[test]
    fn malformed_or_overlong_text_is_refused() {
        use RunLengthError::*;
        for (text, error) in [
            ("#3", LoneCount),
            ("(3)", LoneCount),
            ("0#", Zero),
            ("2(#", Unmatched),
            ("#)", Unmatched),
            ("99999999999999999999999#", TooLong),
            ("9(9(9#))", TooLong),
        ] {
            assert_eq!(expand(text.as_bytes(), 99), Err(error), "{text}");
        }
    }
}

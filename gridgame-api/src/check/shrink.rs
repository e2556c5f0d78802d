use super::{Case, Finding};

/// Leaves inputs out of a finding's script for as long as `examine` finds the same flaw without
/// them, and examines at most `tries` scripts.
pub fn shrink(
    mut finding: Finding,
    mut tries: usize,
    mut examine: impl FnMut(&Case) -> Option<Finding>,
) -> Finding {
    // A script that shows a flaw by itself is not traded for one that needs an aside.
    let kind = |finding: &Finding| (finding.flaw, finding.aside.is_some());
    let mut size = finding.case.script.len();
    while size > 0 {
        let length = finding.case.script.len();
        // The last input is most often the cause, so the first cut keeps it alone.
        size = size.min(length.saturating_sub(1)).max(1);
        let mut from = 0;
        while from < finding.case.script.len() {
            if tries == 0 {
                return finding;
            }
            tries -= 1;
            let mut case = finding.case.clone();
            case.script.drain(from..case.script.len().min(from + size));
            match examine(&case).filter(|shorter| kind(shorter) == kind(&finding)) {
                Some(shorter) => finding = shorter,
                None => from += size,
            }
        }
        // Where players alternate, inputs often go only in pairs, so those are tried too.
        size = match size {
            1 if finding.case.script.len() < length => 2,
            3 => 2,
            _ => size / 2,
        };
    }
    finding
}

#[cfg(test)]
mod tests {
    use super::super::{Flaw, Input};
    use super::*;

    #[test]
    fn only_the_inputs_that_matter_are_left() {
        let needed = [17, 60, 61].map(Input::Tick);
        let examine = |case: &Case| {
            let shows = needed.iter().all(|input| case.script.contains(input));
            shows.then(|| Flaw::Panic.because("").in_case(case.clone()))
        };
        let long = Case::default().with(&Vec::from_iter((0..100).map(Input::Tick)));
        let finding = shrink(examine(&long).unwrap(), 400, examine);
        assert_eq!(finding.case.script, needed);
    }
}

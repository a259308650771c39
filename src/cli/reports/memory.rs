//! `--memory`: reading a size, and saying why the exact odds do not fit.

use bytesize::{ByteSize, GIB, MIB};

use crate::odds::{SolverLimits, readable_size};

/// What a refusal may suggest where the system does not say how much it has.
const USUAL_MACHINE: u64 = 8 * GIB;

/// Reads `6GiB` or `1.5 GB`. A bare number would be bytes, which nobody means.
pub(super) fn parse(text: &str) -> Result<u64, String> {
    let bytes = text.parse::<ByteSize>().ok().map(|size| size.as_u64());
    (bytes.filter(|bytes| (MIB..=SolverLimits::MOST_BYTES).contains(bytes))).ok_or_else(|| {
        format!("give a size such as 512MiB or 6GiB, up to {}GiB", SolverLimits::MOST_BYTES / GIB)
    })
}

/// The machine's memory in bytes. Only Linux tells.
pub(super) fn installed() -> Option<u64> {
    let figures = std::fs::read_to_string("/proc/meminfo").ok()?;
    let total = figures.lines().find_map(|line| line.strip_prefix("MemTotal:"))?;
    Some(1024 * total.split_whitespace().next()?.parse::<u64>().ok()?)
}

/// Why `needed` bytes were refused, and the gibibytes to allow if that would help on this machine.
pub(super) fn explain(needed: f64, allowed: Option<u64>, installed: Option<u64>) -> (String, Option<u64>) {
    let limit = allowed.unwrap_or(SolverLimits::USUAL.bytes) as f64;
    let within_reach = installed.unwrap_or(USUAL_MACHINE).min(SolverLimits::MOST_BYTES) as f64;
    let obstacle = if needed > limit {
        format!("the limit is {}", readable_size(limit).replace(".0 ", " "))
    } else {
        "the system has too little".into()
    };
    let more = (limit < needed && needed <= within_reach).then(|| (needed / GIB as f64).ceil() as u64);
    (format!("the exact odds need {} of memory, and {obstacle}", readable_size(needed)), more)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_in_the_usual_spellings() {
        for text in ["6GiB", "6 gib", "6144MiB", "6.0Gi"] {
            assert_eq!(parse(text), Ok(6 * GIB), "{text}");
        }
        assert_eq!(parse("1.5GB"), Ok(1_500_000_000));
        for text in ["", "6", "GiB", "0GiB", "-1GiB", "65GiB", "6 geese", "nanG", "1e9G", "６Ｇ"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn more_memory_is_suggested_only_where_the_machine_has_it() {
        let advice = |allowed: Option<u64>, installed| {
            explain(5.2 * GIB as f64, allowed.map(|allowed| allowed * GIB), Some(installed * GIB))
        };
        let cause = |obstacle| format!("the exact odds need 5.2 GiB of memory, and {obstacle}");
        assert_eq!(advice(None, 16), (cause("the limit is 1 GiB"), Some(6)));
        assert_eq!(advice(Some(2), 16), (cause("the limit is 2 GiB"), Some(6)));
        assert_eq!(advice(None, 4), (cause("the limit is 1 GiB"), None));
        assert_eq!(advice(Some(6), 4), (cause("the system has too little"), None));
    }
}

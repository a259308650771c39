//! Peak memory, for the benchmarks that report it.

/// The most that a running process has held, in megabytes. Only Linux tells.
pub fn peak(process: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kibibytes.map_or("unknown".into(), |kibibytes: f64| format!("{:.1} MB", kibibytes * 1024.0 / 1e6))
}

//! Has a headless browser print a page to PDF, and run `measure.js` on it.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::common::{Sandbox, finish};

#[derive(Clone, Copy, Debug)]
pub enum Browser {
    Chromium,
    /// The margin is what the printer cannot reach at the top and the bottom, in hundredths of an inch.
    Firefox {
        printers_margin: u8,
    },
}

#[derive(Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Measured {
    pub on_board: usize,
    pub in_flow: usize,
    pub faults: Vec<String>,
}

impl Browser {
    /// The number of sheets, and what `measure.js` found.
    pub fn print(self, page: &str) -> (usize, Measured) {
        let sandbox = Sandbox::new();
        let script = format!("<script>{}</script></body>", include_str!("measure.js"));
        sandbox.write("page.html", page.replace("</body>", &script));
        let address = format!("file://{}", sandbox.path("page.html").display());
        let output = match self {
            Self::Chromium => chromium(&sandbox, &address),
            Self::Firefox { printers_margin } => firefox(&sandbox, &address, printers_margin),
        };

        let report = output.rsplit_once("<!--measured ").and_then(|(_, rest)| rest.split_once("-->"));
        let (report, _) = report.unwrap_or_else(|| panic!("{self:?} did not measure the page:\n{output}"));
        let sheets = sheets(&sandbox).unwrap_or_else(|| panic!("{self:?} made no PDF"));
        let mut measured: Measured = serde_json::from_str(report).unwrap();
        if board_reach(&sandbox) < 0.8 {
            measured.faults.push("the board does not fill its sheet".into());
        }
        (sheets, measured)
    }
}

fn chromium(sandbox: &Sandbox, address: &str) -> String {
    let mut browser = sandbox.command(&std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    browser.args(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
    browser.arg(format!("--user-data-dir={}", sandbox.path("profile").display()));
    // Chromium refuses to run as root with its sandbox on.
    if fs::metadata(sandbox.path("page.html")).unwrap().uid() == 0 {
        browser.arg("--no-sandbox");
    }
    let run = finish(browser.args(["--dump-dom", "--print-to-pdf=page.pdf", address]), b"");
    run.stdout + &run.stderr
}

fn firefox(sandbox: &Sandbox, address: &str, printers_margin: u8) -> String {
    let printer = "print.printer_Mozilla_Save_to_PDF";
    let mut preferences = String::from(include_str!("firefox.prefs"));
    preferences += &format!("user_pref('{printer}.print_to_filename', {:?});\n", sandbox.path("page.pdf"));
    for (side, margin) in [("top", printers_margin), ("bottom", printers_margin), ("left", 0), ("right", 0)] {
        preferences += &format!("user_pref('{printer}.print_unwriteable_margin_{side}', {margin});\n");
    }
    fs::create_dir(sandbox.path("profile")).unwrap();
    sandbox.write("profile/user.js", preferences);

    let mut browser = sandbox.command(&std::env::var("FIREFOX").unwrap_or("firefox-esr".into()));
    browser
        .args(["--headless", "--no-remote", "--profile", "profile", address])
        .env("HOME", sandbox.path(""));
    browser.stdout(File::create(sandbox.path("output")).unwrap()).stderr(Stdio::null());
    let mut browser = browser.spawn().unwrap();
    // Nothing tells the page when the PDF is whole, so it cannot end the browser itself.
    let deadline = Instant::now() + Duration::from_secs(180);
    while sheets(sandbox).is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(250));
    }
    browser.kill().unwrap();
    browser.wait().unwrap();
    sandbox.read("output")
}

/// How far to the right the first sheet is written on, as a share of its width.
fn board_reach(sandbox: &Sandbox) -> f64 {
    let words = finish(sandbox.command("pdftotext").args(["-l", "1", "-bbox", "page.pdf", "-"]), b"").stdout;
    let largest = |attribute: &str| {
        let values = words.split(attribute).skip(1).filter_map(|rest| rest.split('"').nth(1)?.parse().ok());
        values.fold(0.0, f64::max)
    };
    largest(" xMax=") / largest("<page width=")
}

/// `None` until the PDF is whole.
fn sheets(sandbox: &Sandbox) -> Option<usize> {
    if !fs::read(sandbox.path("page.pdf")).ok()?.trim_ascii_end().ends_with(b"%%EOF") {
        return None;
    }
    let facts = finish(sandbox.command("pdfinfo").arg("page.pdf"), b"").stdout;
    facts.lines().find_map(|line| line.strip_prefix("Pages:")?.trim().parse().ok())
}

//! The report, for a person and as JSON.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Feature;
use super::judge::{Difference, Finding};
use super::process::MOST_BYTES;
use super::runner::End;
use super::sentence::marked;
use crate::render::{Canvas, Role, Viewport, json};
use crate::text::{counted, printable};

const INDENT: &str = "    ";
const LABEL_WIDTH: usize = "expected  ".len();
/// How much of the end of standard error is shown.
const ERROR_LINES: usize = 8;
const ERROR_LINE_CHARS: usize = 200;

pub(super) enum Outcome {
    Passed,
    Failed(Finding),
    /// No scenario got as far as the feature, for this fault of another.
    Untested(Option<Finding>),
}

impl Outcome {
    fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Passed => None,
            Self::Failed(finding) => Some(finding),
            Self::Untested(hindrance) => hindrance.as_ref(),
        }
    }
}

pub(crate) struct Report {
    pub(super) outcomes: Vec<(Feature, Outcome)>,
    pub(super) games: u32,
    pub(super) seed: u64,
}

#[derive(Serialize)]
struct FeatureJson<'a> {
    name: Feature,
    passed: bool,
    script: Vec<String>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    difference: Option<Difference>,
    stderr: Option<String>,
}

impl Report {
    fn count_passed(&self) -> usize {
        self.outcomes.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Passed)).count()
    }

    pub(crate) fn all_pass(&self) -> bool {
        self.count_passed() == self.outcomes.len()
    }

    pub(crate) fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct ReportJson<'a> {
            features: Vec<FeatureJson<'a>>,
            games: u32,
            seed: u64,
        }
        let features =
            self.outcomes.iter().map(|(feature, outcome)| feature_json(*feature, outcome)).collect();
        json::to_line(&ReportJson { features, games: self.games, seed: self.seed })
    }

    /// A line for each feature, then each failure in full, and the sum.
    pub(crate) fn write(&self, out: &mut dyn Canvas, viewport: Viewport) {
        let mut failures: Vec<&Finding> = Vec::new();
        for (feature, outcome) in &self.outcomes {
            let (role, sign, verdict) = match outcome {
                Outcome::Passed => (Role::Keyword, viewport.glyph("✓", "+"), "passes".into()),
                Outcome::Failed(finding) => {
                    (Role::Refusal, viewport.glyph("✗", "x"), format!("fails: {}", summary(finding)))
                }
                Outcome::Untested(Some(other)) => {
                    (Role::Faint, "?", format!("not tested, since {} fails", other.feature.name()))
                }
                Outcome::Untested(None) => (Role::Faint, "?", "not tested in the time allowed".into()),
            };
            out.put(role, &format!("{sign} {:8}", feature.name()));
            out.text(&format!(" {verdict}\n"));
            failures.extend(
                outcome.finding().filter(|new| failures.iter().all(|shown| shown.feature != new.feature)),
            );
        }
        for finding in failures {
            write_finding(out, finding, viewport.width);
        }
        let total = counted(self.outcomes.len(), "feature");
        out.put(Role::Strong, &format!("\n{} of {total} passed", self.count_passed()));
        if self.games > 0 {
            out.text(&format!(
                ", with {} of seed {}",
                counted(self.games as usize, "random game"),
                self.seed
            ));
        }
    }
}

fn feature_json(feature: Feature, outcome: &Outcome) -> FeatureJson<'_> {
    let finding = outcome.finding();
    FeatureJson {
        name: feature,
        passed: matches!(outcome, Outcome::Passed),
        script: finding.iter().flat_map(|finding| &finding.script).map(ToString::to_string).collect(),
        expected: finding.map(|finding| finding.expected.as_str()),
        got: finding.and_then(|finding| finding.got.as_deref()),
        difference: finding.filter(|finding| finding.feature == feature).map(|finding| finding.difference),
        stderr: finding.map(|finding| last_errors(finding).join("\n")).filter(|text| !text.is_empty()),
    }
}

fn summary(finding: &Finding) -> String {
    match (finding.difference, finding.end) {
        (Difference::Wording, _) => "only the wording differs".into(),
        (Difference::Position, _) if finding.feature == Feature::Players => "the players differ".into(),
        (Difference::Position, _) => "the position differs".into(),
        (Difference::Faces, _) => "a throw must show two faces from 1 to 6".into(),
        (Difference::NoReply, End::TimedOut(wait)) => {
            format!("no reply in {:.1} seconds (--timeout allows more)", wait.as_secs_f64())
        }
        (Difference::NoReply, End::Flooded) => format!("it printed {} MiB without a reply", MOST_BYTES >> 20),
        (Difference::NoReply, End::Closed(Some(status))) if finding.got.is_none() || !status.success() => {
            format!("it ended without a reply ({status})")
        }
        (Difference::NoReply, _) if finding.got.is_some() => "the reply is none of the kata's".into(),
        (Difference::NoReply, _) => "there is no reply".into(),
    }
}

fn write_finding(out: &mut dyn Canvas, finding: &Finding, width: usize) {
    out.put(Role::Strong, &format!("\n{}", finding.feature.name()));
    out.text(&format!(": {}\n\n", summary(finding)));
    for line in &finding.script {
        out.text(&format!("{INDENT}{line}\n"));
    }
    out.text("\n");
    let got = printable(finding.got.as_deref().unwrap_or("(nothing)"));
    let [mut expected, mut got] = marked(&finding.expected, &got);
    if finding.difference == Difference::NoReply {
        expected.iter_mut().chain(&mut got).for_each(|(_, differs)| *differs = false);
    }
    write_marked(out, "expected", &expected, Role::Keyword, width);
    write_marked(out, "got", &got, Role::Refusal, width);
    let errors = last_errors(finding);
    if !errors.is_empty() {
        out.text(&format!("\n{INDENT}Its standard error ends:\n"));
    }
    for line in errors {
        out.put(Role::Faint, &format!("{INDENT}| {line}"));
        out.text("\n");
    }
}

/// Writes a sentence behind its `label`, broken between words, with carets under the pieces that differ.
fn write_marked(out: &mut dyn Canvas, label: &str, pieces: &[(&str, bool)], role: Role, width: usize) {
    let margin = " ".repeat(INDENT.len() + LABEL_WIDTH);
    let end_row = |out: &mut dyn Canvas, carets: &str| {
        if carets.contains('^') {
            out.put(role, &format!("\n{}", carets.trim_end()));
        }
        out.text("\n");
    };
    out.put(Role::Faint, &format!("{INDENT}{label:LABEL_WIDTH$}"));
    let mut carets = margin.clone();
    for word in pieces.split_inclusive(|&(text, _)| text == " ") {
        if carets.len() + word.iter().map(|(text, _)| text.width()).sum::<usize>() > width {
            end_row(out, &carets);
            out.text(&margin);
            carets.clone_from(&margin);
        }
        for &(text, differs) in word {
            out.put(if differs { role } else { Role::Plain }, text);
            carets += &(if differs { "^" } else { " " }).repeat(text.width());
        }
    }
    end_row(out, &carets);
}

fn last_errors(finding: &Finding) -> Vec<String> {
    let lines: Vec<_> = finding.errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let as_text =
        |line: &&str| printable(&line.replace('\t', INDENT)).chars().take(ERROR_LINE_CHARS).collect();
    lines[lines.len().saturating_sub(ERROR_LINES)..].iter().map(as_text).collect()
}

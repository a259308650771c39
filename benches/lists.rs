//! Reading 2,000 questions in each format, from the start of `design` until it has said how it read them.
//!
//! `cargo bench --bench lists`

#[path = "../src/questions/packing.rs"]
mod packing;

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const QUESTIONS: usize = 2000;
const RUNS: usize = 5;

/// `form` once for each question, with its number in the place of `NUMBER`.
fn each(form: &str) -> String {
    let form = form.replace("ASK", "Which of these animals lives in pen NUMBER of the farm?");
    (1..=QUESTIONS).map(|number| form.replace("NUMBER", &number.to_string())).collect()
}

/// Each of the `texts` in the place of `TEXT`.
fn wrapped(form: &str, texts: &[&str]) -> String {
    texts.iter().map(|text| form.replace("TEXT", text)).collect()
}

fn lists() -> [(&'static str, Vec<u8>); 12] {
    let row = ["ASK", "The sheep", "The goose", "The old horse", "The goat"];
    let choices = "a) The goose\nb) The sheep\nc) The old horse\nd) The goat\n";
    let wrong = wrapped(r#"<answer fraction="0"><text>TEXT</text></answer>"#, &row[2..]);
    let moodle = format!(
        r#"<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>ASK</p>]]></text></questiontext>
        <answer fraction="100"><text>The sheep</text></answer>{wrong}</question>"#
    );
    let paragraph = |font: &str| format!("<w:p><w:r><w:rPr>{font}</w:rPr><w:t>TEXT</w:t></w:r></w:p>");
    let docx = wrapped(&paragraph(""), &["NUMBER. ASK", "a) The goose", "b) The goat", "c) The old horse"])
        + &wrapped(&paragraph("<w:b/>"), &["d) The sheep"]);
    let xlsx = wrapped(r#"<c t="inlineStr"><is><t>TEXT</t></is></c>"#, &row);
    let ods = wrapped("<table:table-cell><text:p>TEXT</text:p></table:table-cell>", &row);
    [
        ("lines", each("ASK\n").into()),
        ("CSV", format!("Question,A,B,C,D,Correct answer\n{}", each(&(row.join(",") + ",A\n"))).into()),
        ("TSV without a header", each(&(row.join("\t") + "\n")).into()),
        ("test with answers", each(&format!("NUMBER. ASK\n{choices}Answer: b\nReason: it is so\n\n")).into()),
        (
            "test with a key",
            format!("{}Answers\n{}", each(&format!("NUMBER. ASK\n{choices}")), each("NUMBER. b\n")).into(),
        ),
        ("Markdown", each("### ASK\n\n- [ ] The goose\n- [x] The *sheep*\n- [ ] The goat\n\n").into()),
        ("Anki", format!("#separator:tab\n#html:true\n{}", each("ASK\t<b>The sheep</b>\n")).into()),
        ("GIFT", each("::NUMBER:: ASK {=The sheep ~The goose ~The old horse ~The goat}\n\n").into()),
        ("Moodle XML", format!("<quiz>{}</quiz>", each(&moodle)).into()),
        (".docx", packing::docx(&each(&docx))),
        (".xlsx", packing::xlsx(&[&each(&format!("<row>{xlsx}</row>"))], &[])),
        (".ods", packing::ods(&each(&format!("<table:table-row>{ods}</table:table-row>")))),
    ]
}

fn time_to_read(list: &[u8]) -> Result<Duration, Box<dyn Error>> {
    let started = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_goose_game"))
        .args(["design", "--questions", "-", "--lang", "en"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()?;
    child.stdin.take().ok_or("no input")?.write_all(list)?;
    let mut report = String::new();
    BufReader::new(child.stderr.as_mut().ok_or("no output")?).read_line(&mut report)?;
    let elapsed = started.elapsed();
    child.kill()?;
    child.wait()?;
    assert!(report.starts_with(&format!("Read {QUESTIONS} questions")), "{report}");
    Ok(elapsed)
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, list) in lists() {
        let mut times = (0..RUNS).map(|_| time_to_read(&list)).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        println!("{name:<22} median {:>6.0?}, slowest {:>6.0?}", times[RUNS / 2], times[RUNS - 1]);
    }
    Ok(())
}

//! `goose_game study`.

use super::Failure;
use super::reports::PaceArguments;
use super::shared::{BoardArgument, SharedFlags, open_board};
use crate::render::Canvas;
use crate::study::report::StudyReport;
use crate::study::study;
use crate::terminal::Console;
use crate::terminal::progress::Supervisor;

#[derive(Debug, clap::Args)]
pub(super) struct StudyArguments {
    #[command(flatten)]
    board: BoardArgument,

    #[command(flatten)]
    pace: PaceArguments,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Print the table of squares, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

impl StudyArguments {
    pub(super) fn run(&self, flags: &SharedFlags, mut console: Console) -> Result<(), Failure> {
        let json = self.json || flags.json;
        if json && self.csv {
            return Err(Failure::Unusable("give --json or --csv, not both".into()));
        }
        let choice = open_board(flags.board_with(&self.board)?.as_deref())?;
        let study = Supervisor::default().run(|watch| study(&choice.board, watch));
        let study = study.map_err(|error| Failure::Failed(error.to_string()))?;
        let report = StudyReport {
            title: &choice.name(),
            board: &choice.board,
            study: &study,
            pace: self.pace.pace_on(&choice.board),
        };
        let viewport = console.viewport();
        if json {
            console.line(|out| out.text(&report.to_json()));
        } else if self.csv {
            console.write(|out| out.text(&report.to_csv()));
        } else {
            console.paragraph(|out| report.write(out, viewport));
        }
        Ok(console.flush()?)
    }
}

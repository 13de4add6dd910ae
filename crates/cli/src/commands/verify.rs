use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytes;
use kitewing::{Error, ErrorKind, MAX_PATH_BYTES};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::input::{Item, Source, Splitter, Stream, or_standard_input};
use crate::output::{OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::session::Session;

/// Replay the proofs in the output of `solve --json` or `why --json`
///
/// The checker knows no technique and does not search. A sound path that stops early is valid.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kitewing solve --json puzzles.txt | kitewing verify
  kitewing verify --json paths.jsonl")]
pub struct Args {
    /// A file of paths, or - for standard input, which is also the default
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// Refuse paths with any other layout [default: each path says its own]
    #[arg(long)]
    layout: Option<kitewing::Layout>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let inputs = or_standard_input(&args.inputs, session);
    let output = args.output.open(session, &inputs, Style::DATA)?;
    Batch::new(session, Source::new(inputs, session, Objects::new), output)
        .columns("valid,steps,solved,assumes_unique,refusal,beyond_givens")
        .each(|object, report| judge(object, args.layout, report))?
        .finish()
}

fn judge(object: &Object, layout: Option<kitewing::Layout>, report: &mut Report<'_>) {
    let verdict = match kitewing::verify(&object.json) {
        Ok(verdict) => verdict,
        Err(error) => return report.error(error),
    };
    if let Some(asked) = layout.filter(|&asked| asked != verdict.layout()) {
        let message = format!("the path has the layout {}, not {asked}", verdict.layout());
        return report.error(Error::new(ErrorKind::LayoutConflict, message));
    }
    match report.style {
        Style::Json => report.json(&verdict),
        Style::Csv => report.csv(&[
            &verdict.is_valid(),
            &verdict.steps(),
            &verdict.is_solved(),
            &verdict.assumes_unique(),
            &or_blank(verdict.refusal()),
            &verdict.starts_beyond_givens(),
        ]),
        _ => report.line(&verdict),
    }
    if !verdict.is_valid() {
        report.warn(&verdict);
        report.fail();
    }
}

/// The text of one JSON object.
struct Object {
    json: String,
    line: u64,
}

impl Item for Object {
    fn line(&self) -> u64 {
        self.line
    }

    fn name(&self) -> Option<&str> {
        None
    }
}

/// Cuts JSON into objects: one on each line, or indented from a lone `{` to a lone `}`.
struct Objects {
    input: BufReader<Stream>,
    line: u64,
    found_any: bool,
    stopped: bool,
}

impl Objects {
    fn new(stream: Stream) -> Self {
        Self {
            input: BufReader::with_capacity(1 << 16, Box::new(DecodeReaderBytes::new(stream))),
            line: 0,
            found_any: false,
            stopped: false,
        }
    }

    /// Adds a line to `bytes`, and says whether there was one.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> Result<bool, Error> {
        const PIECE: usize = 1 << 16;
        self.line += 1;
        let start = bytes.len();
        loop {
            let too_large = |why: &str| {
                let message = format!("the path {why}, so the rest was not read");
                Err(Error::new(ErrorKind::TooLarge, message).at_line(self.line))
            };
            if bytes.len() >= MAX_PATH_BYTES {
                return too_large(&format!("is over the limit of {} MiB", MAX_PATH_BYTES >> 20));
            } else if bytes.try_reserve(PIECE).is_err() {
                return too_large("does not fit in memory");
            }
            match (&mut self.input).take(PIECE as u64).read_until(b'\n', bytes) {
                Err(error) => return Err(Error::new(ErrorKind::Io, error)),
                Ok(count) if count == 0 || bytes.ends_with(b"\n") => return Ok(bytes.len() > start),
                Ok(_) => {}
            }
        }
    }

    fn read_object(&mut self) -> Result<Option<Object>, Error> {
        let mut bytes = Vec::new();
        while bytes.trim_ascii().is_empty() {
            bytes.clear();
            if !self.read_line(&mut bytes)? {
                return Ok(None);
            }
        }
        let line = self.line;
        if bytes.trim_ascii() == b"{" {
            while !bytes.trim_ascii_end().ends_with(b"\n}") && self.read_line(&mut bytes)? {}
        }
        let not_text = |_| {
            Error::new(ErrorKind::NotText, "this is not UTF-8, so the rest was not read")
                .at_line(line)
        };
        Ok(Some(Object { json: String::from_utf8(bytes).map_err(not_text)?, line }))
    }
}

impl Splitter for Objects {
    type Item = Object;

    fn split(&mut self, wait: bool) -> Option<Result<Object, Error>> {
        // A path is work enough to be a chunk on its own.
        if self.stopped || !wait {
            return None;
        }
        let none = || Err(Error::new(ErrorKind::NoPuzzle, "there is no path to verify"));
        let item = self.read_object().transpose().or_else(|| (!self.found_any).then(none));
        self.found_any = true;
        self.stopped = !matches!(item, Some(Ok(_)));
        item
    }
}

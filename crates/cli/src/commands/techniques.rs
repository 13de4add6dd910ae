use anyhow::Result;
use kitewing::cli::csv_field;
use kitewing::{Technique, TechniqueSet};
use kitewing_runner::Exit;

use crate::output::{OutputArgs, Style};
use crate::session::Session;

/// List the techniques, in the order that the solver tries them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kitewing techniques
  kitewing techniques wings
  kitewing techniques --json ssts")]
pub struct Args {
    /// Describe only these techniques, families, levels or sets, and in more detail
    #[arg(value_name = "LIST")]
    techniques: Option<TechniqueSet>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let mut output = args.output.open(session, &[], Style::DATA)?;
    let listed = args.techniques.unwrap_or(TechniqueSet::ALL).iter();
    let lines: Vec<String> = match output.style {
        Style::Json => {
            listed.map(|entry| serde_json::to_string(&entry)).collect::<Result<_, _>>()?
        }
        Style::Csv => ["id,name,aliases,family,level,summary".into()]
            .into_iter()
            .chain(listed.map(row))
            .collect(),
        _ if args.techniques.is_some() => {
            vec![listed.map(in_detail).collect::<Vec<_>>().join("\n\n")]
        }
        _ => {
            let sets = format!("\nSets: {}", TechniqueSet::names().collect::<Vec<_>>().join(", "));
            listed.map(in_brief).chain([sets]).collect()
        }
    };
    output.write((lines.join("\n") + "\n").as_bytes())?;
    output.finish().map(|()| Exit::Success)
}

fn row(entry: Technique) -> String {
    let aliases = entry.aliases().join(", ");
    let fields =
        [entry.id(), entry.name(), &aliases, entry.family(), entry.level().id(), entry.summary()];
    fields.map(csv_field).join(",")
}

fn in_brief(entry: Technique) -> String {
    format!("{:<26}{:<9}{:<15}{entry}", entry.id(), entry.level(), entry.family())
}

fn in_detail(entry: Technique) -> String {
    let (id, level, family) = (entry.id(), entry.level(), entry.family());
    let mut text = format!("{entry} ({id}): {level}, {family}\n  {}", entry.summary());
    for (label, names) in [("Also called", entry.aliases()), ("Variants", entry.variants())] {
        if !names.is_empty() {
            text += &format!("\n  {label}: {}", names.join(", "));
        }
    }
    text
}

//! The markup of one step, and of a run of singles.

use kitewing_grid::Position;
use kitewing_grid::public::Candidate;
use kitewing_logic::view::{Marking, Move, Role, Row, Table};
use kitewing_logic::{Step, renamed};

use super::{count, figure};
use crate::Picture;
use crate::markup::{Escaped, put};
use crate::palette::Tone;

/// Longer working, in lines, starts folded.
const LONG_WORKING: usize = 32;
/// Longer notation, in bytes, starts folded.
const LONG_NOTATION: usize = 300;
/// The most links in one picture.
const MOST_LINKS: usize = 300;

pub(super) fn step(out: &mut String, number: usize, position: &Position, step: &Step) {
    let Step { technique, title, explanation, view, .. } = step;
    put!(out, "<section class=\"card\" id=\"step-{number}\">{}", picture(position, step));
    put!(
        out,
        "<div><h2><a class=\"number\" href=\"#step-{number}\">{number}</a> {}",
        Escaped(title)
    );
    put!(out, " <small>{}</small></h2>\n", technique.level);
    let notation = format!("<p class=\"notation\"><code>{}</code></p>", Escaped(&step.notation));
    fold(out, step.notation.len() > LONG_NOTATION, "Notation", &notation);
    put!(out, "<p>{}</p>\n", Escaped(&explanation.pattern));
    if let Some(rows) = &view.table {
        put!(out, "{}\n", table(rows, step, |row| row.decisive));
        let summary = format!("All {}", count(rows.rows.len(), "combination"));
        fold(out, true, &summary, &table(rows, step, |_| true));
    } else if !explanation.details.is_empty() && view.walk.is_empty() {
        let lines = explanation.details.iter().map(|line| format!("<li>{}", Escaped(line)));
        let list = format!("<ul class=\"working\">{}</ul>", lines.collect::<String>());
        fold(out, explanation.details.len() > LONG_WORKING, "The working", &list);
    }
    if !view.walk.is_empty() {
        // A walk that the explanation leaves out only retells it.
        let folded = view.walk.len() > LONG_WORKING || explanation.details.is_empty();
        fold(
            out,
            folded,
            &format!("Follow it in {}", count(view.walk.len(), "move")),
            &walk(&view.walk),
        );
    }
    put!(out, "<p>{}</p>", Escaped(&explanation.reason));
    put!(out, "<p class=\"result\">{}</p></div></section>\n", Escaped(&explanation.result));
}

/// The links of a huge net would hide its grid and swell the page, so they are left to its walk.
fn picture(position: &Position, step: &Step) -> String {
    let (picture, links) = (Picture::of_step(position, step), step.view.links.len());
    if links <= MOST_LINKS {
        return figure(picture, "");
    }
    let mut view = step.view.clone();
    (view.links, view.walk) = (Vec::new(), Vec::new());
    figure(picture.view(&view), &format!("The {links} links are too many to draw."))
}

pub(super) fn singles(out: &mut String, first: usize, run: &[(Position, Step)]) {
    put!(out, "<details class=\"singles\"><summary><b>{}</b> <code>", count(run.len(), "single"));
    for (_, step) in run {
        put!(out, "{} ", renamed(step.conclusions.to_string(), step.view.cell_names));
    }
    put!(out, "</code></summary><ol start=\"{first}\">");
    for (number, (_, step)) in (first..).zip(run) {
        put!(out, "\n<li id=\"step-{number}\"><b>{}.</b> ", Escaped(step.technique.name));
        put!(out, "{}", Escaped(&step.explanation.to_string()));
    }
    out.push_str("</ol></details>\n");
}

fn fold(out: &mut String, folded: bool, summary: &str, content: &str) {
    match folded {
        true => put!(out, "<details><summary>{summary}</summary>{content}</details>\n"),
        false => put!(out, "{content}\n"),
    }
}

fn table(table: &Table, step: &Step, is_shown: fn(&Row) -> bool) -> String {
    let mut out = "<table class=\"combinations\"><tr>".to_owned();
    for cell in &table.cells {
        let label = step.view.labels.iter().find(|label| label.cell == *cell);
        let cell = renamed(cell.to_string(), step.view.cell_names);
        put!(out, "<th><b>{}</b>{cell}", Escaped(label.map_or("", |label| &label.text)));
    }
    out.push_str("<th>Struck because");
    for row in table.rows.iter().filter(|row| is_shown(row)) {
        out.push_str(if row.struck.is_some() { "\n<tr class=\"struck\">" } else { "\n<tr>" });
        for (&cell, &digit) in table.cells.iter().zip(&row.digits) {
            let goes = Candidate::new(cell, digit)
                .is_some_and(|it| step.conclusions.eliminated.contains(it.into()));
            out.push_str(if goes { "<td class=\"goes\">" } else { "<td>" });
            match row.struck {
                Some(_) => put!(out, "<s>{digit}</s>"),
                None => put!(out, "{digit}"),
            }
        }
        match &row.struck {
            Some(strike) => {
                let tone = Tone::of(strike.set.map_or(Role::Base.into(), Marking::set)).line.name;
                put!(out, "<td class=\"cause kw-{tone}\">{}", Escaped(&strike.text));
            }
            None => out.push_str("<td>It stands."),
        }
    }
    out + "</table>"
}

fn walk(moves: &[Move]) -> String {
    let mut out = String::new();
    for branch in moves.chunk_by(|a, b| a.branch == b.branch) {
        out.push_str("<ol class=\"walk\">");
        for Move { text, depth, links, .. } in branch {
            out.push_str("\n<li");
            let lit: Vec<String> =
                links.iter().filter(|&&link| link < MOST_LINKS).map(|it| it.to_string()).collect();
            if !lit.is_empty() {
                put!(out, " data-links=\"{}\"", lit.join(" "));
            }
            if *depth > 0 {
                put!(out, " class=\"depth-{}\"", depth.min(&3));
            }
            put!(out, ">{}", Escaped(text));
        }
        out.push_str("</ol>");
    }
    out
}

/// CSS that picks out a move's links while the pointer is on it.
pub(super) fn walk_styles<'a>(steps: impl Iterator<Item = &'a Step>) -> String {
    let links = steps
        .flat_map(|step| &step.view.walk)
        .flat_map(|it| &it.links)
        .max()
        .map_or(0, |last| last + 1);
    let rule = |link| {
        format!(".card:has([data-links~=\"{link}\"]:hover) [data-link=\"{link}\"]{{--lit:1}}\n")
    };
    (0..links.min(MOST_LINKS)).map(rule).collect()
}

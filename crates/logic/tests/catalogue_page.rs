//! `docs/techniques.md` is written from the catalogue.

use std::fmt::Write;

use kitewing_logic::words::{capitalized, joined};
use kitewing_logic::{CATALOGUE, Family, Level, Technique, TechniqueSet};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");
const MARKER: &str = "<!-- The rest is generated: UPDATE_DOCS=1 cargo test -p kitewing-logic --test catalogue_page -->\n";

fn code(names: impl IntoIterator<Item = &'static str>) -> String {
    joined(names.into_iter().map(|name| format!("`{name}`")), ", ")
}

fn row(technique: &Technique) -> String {
    let aliases = if technique.other_names().next().is_none() {
        String::new()
    } else {
        format!(" Also called {}.", joined(technique.other_names(), ", "))
    };
    let Technique { id, name, summary, base_cost, .. } = technique;
    format!(
        "| `{id}` | **{name}.** {summary}{aliases} | {base_cost} | {} |",
        code(technique.variants.iter().copied())
    )
}

fn catalogue() -> String {
    let mut page = String::new();
    for &level in Level::ALL {
        writeln!(
            page,
            "\n### {}\n\n| Id | Idea | Base cost | Variants |\n| --- | --- | ---: | --- |",
            capitalized(level)
        )
        .unwrap();
        CATALOGUE
            .iter()
            .filter(|technique| technique.level == level)
            .for_each(|technique| writeln!(page, "{}", row(technique)).unwrap());
    }
    page += "\n### Families\n\n| Family | Techniques |\n| --- | --- |\n";
    for family in Family::ALL {
        let members = TechniqueSet::matching(|technique| technique.family == family);
        writeln!(page, "| `{family}` | {} |", code(members.iter().map(|technique| technique.id)))
            .unwrap();
    }
    page
}

#[test]
fn the_page_lists_the_catalogue() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let (introduction, listed) = page.split_once(MARKER).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PAGE, format!("{introduction}{MARKER}{}", catalogue())).unwrap();
    } else {
        assert!(listed == catalogue(), "docs/techniques.md is out of date. {MARKER}");
    }
}

#[test]
fn every_technique_has_a_summary() {
    assert!(
        CATALOGUE
            .iter()
            .all(|technique| technique.summary.ends_with('.') && technique.name != technique.id)
    );
}

//! What SVG, the terminal grid and the page show.

use std::sync::LazyLock;

use kitewing_grid::{Candidate, CellSet, Layout, Position, Puzzle};
use kitewing_logic::view::View;
use kitewing_logic::{Family, Options, Path, Solver, Step, Technique, solve};
use kitewing_render::{Picture, path_page, steps_page, stylesheet};
use roxmltree::Document;
use serde_json::{from_value, json};

fn path(layout: Layout, seed: u64) -> Path {
    let options = Options { budget: Some(1_000_000), ..Options::default() };
    solve(&kitewing_search::random_puzzle(layout, seed).into(), &options)
}

/// One step of each kind beyond singles, from some paths in every layout.
fn real_steps() -> Vec<(Position, Step)> {
    static STEPS: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
        let paths = Layout::ALL
            .iter()
            .copied()
            .flat_map(|layout| (0..6).map(move |seed| path(layout, seed)));
        let mut steps: Vec<_> = paths.flat_map(|path| path.steps().collect::<Vec<_>>()).collect();
        steps.retain(|(_, step)| step.technique.family != Family::Singles);
        steps.sort_by_key(|(_, step)| (step.technique.id, step.variant));
        steps.dedup_by_key(|(position, step)| (step.technique.id, step.variant, position.layout()));
        assert!(steps.len() > 20);
        steps
    });
    STEPS.clone()
}

/// A grid in which these cells have these candidates, and the others have none.
fn diagram(layout: Layout, cells: &[(&str, &str)]) -> Position {
    let mut position = Position::from(Puzzle::empty(layout));
    let mut rest = CellSet::ALL;
    for (names, digits) in cells {
        for cell in names.parse::<CellSet>().unwrap() {
            position.restrict(cell, digits.parse().unwrap());
            rest.remove(cell);
        }
    }
    rest.iter().for_each(|cell| position.restrict(cell, Default::default()));
    position
}

fn candidate(cell: &str, digit: &str) -> Candidate {
    Candidate::new(cell.parse().unwrap(), digit.parse().unwrap())
}

/// These data attributes, joined, of each element with this class.
fn data(svg: &str, class: &str, names: &[&str]) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let has_class = |node: &roxmltree::Node<'_, '_>| {
        node.attribute("class").is_some_and(|classes| classes.split(' ').any(|it| it == class))
    };
    let values = |node: roxmltree::Node<'_, '_>| {
        let values = names.iter().map(|name| node.attribute(format!("data-{name}").as_str()));
        Some(values.collect::<Option<Vec<_>>>()?.join(" "))
    };
    document.descendants().filter(has_class).filter_map(values).collect()
}

#[test]
fn svg_shows_every_candidate_once_and_every_link_and_strikes_what_goes() {
    for (position, step) in real_steps() {
        let svg = Picture::of_step(&position, &step).svg();
        let name = |it: Candidate| format!("{} {}", it.cell, it.digit);
        let mut shown = data(&svg, "kw-candidate", &["cell", "digit"]);
        shown.extend(data(&svg, "kw-marked", &["cell", "digit"]));
        for candidate in position.marks().iter().map(name) {
            assert_eq!(shown.iter().filter(|it| **it == candidate).count(), 1, "{candidate}");
        }
        let eliminated: Vec<_> = step.conclusions.eliminated.iter_by_cell().map(name).collect();
        assert_eq!(data(&svg, "kw-strike", &["cell", "digit"]), eliminated);
        let [strong, weak] = ["kw-strong", "kw-weak"].map(|class| data(&svg, class, &["link"]));
        for (index, link) in step.view.links.iter().enumerate().filter(|(_, it)| it.from != it.to) {
            let drawn = if link.strong { &strong } else { &weak };
            assert!(drawn.contains(&index.to_string()), "{}", step.notation);
        }
        assert!(svg.matches("style").count() == 1 && !svg.contains("NaN"));
    }
}

#[test]
fn the_stylesheet_knows_every_class() {
    let css = stylesheet();
    for (position, step) in real_steps() {
        let svg = Picture::of_step(&position, &step).svg();
        let document = Document::parse(&svg).unwrap();
        let classes = document.descendants().filter_map(|node| node.attribute("class"));
        for class in classes.flat_map(|classes| classes.split(' ')) {
            assert!(css.contains(&format!(".{class}{{")), "{class}");
        }
    }
}

#[test]
fn a_bare_picture_is_exactly_the_cells() {
    let position = diagram(Layout::Classic, &[("r2c3", "7")]);
    let svg = Picture::new(&position).coordinates(false).legend(false).svg();
    assert!(svg.contains(r#"viewBox="0 0 648 648""#));
    assert!(svg.contains(
        r#"<text x="158" y="135.8" class="kw-candidate" data-cell="r2c3" data-digit="7">7"#
    ));
}

#[test]
fn extra_houses_are_drawn() {
    let houses = |layout| {
        let svg = Picture::new(&Puzzle::empty(layout).into()).svg();
        ["kw-diagonal", "kw-window"].map(|class| data(&svg, class, &["house"]).concat()).concat()
    };
    assert_eq!(
        Vec::from_iter(Layout::ALL.iter().copied().map(houses)),
        ["", "d1d2", "w1w2w3w4", "d1d2w1w2w3w4"]
    );
}

#[test]
fn givens_stand_apart_from_placed_digits() {
    let mut position = Position::from(format!("5{}", ".".repeat(80)).parse::<Puzzle>().unwrap());
    position.place(candidate("r2c2", "6"));
    let svg = Picture::new(&position).svg();
    assert_eq!(["kw-given", "kw-placed"].map(|it| data(&svg, it, &["cell"])), [["r1c1"], ["r2c2"]]);
    let text = Picture::new(&position).terminal(false);
    assert!(text.contains("[5]") && text.contains("(6)"));
}

#[test]
fn a_cell_keeps_all_its_sets_and_each_is_named() {
    let position = diagram(Layout::Classic, &[("r1c1", "12"), ("r1c2", "23"), ("r1c3", "34")]);
    let cells = [("r1c1", 1), ("r1c2", 1), ("r1c2", 2), ("r1c3", 2)];
    let cells = cells.map(|(cell, set)| json!({"cell": cell, "role": "set", "set": set}));
    let view: View = from_value(json!({"cells": cells})).unwrap();
    let picture = Picture::new(&position).view(&view);
    assert_eq!(
        data(&picture.svg(), "kw-outline", &["set", "cell"]),
        ["1 r1c1 r1c2", "2 r1c2 r1c3"]
    );
    assert!(picture.terminal(false).contains("S1:12 S1,S2:23 S2:34"));
    let labels = [("r1c1", "A"), ("r1c2", "AB"), ("r1c3", "B")];
    let labels = labels.map(|(cell, text)| json!({"cell": cell, "text": text}));
    let view: View = from_value(json!({"cells": cells, "labels": labels})).unwrap();
    assert!(Picture::new(&position).view(&view).terminal(false).contains("A:12 A,B:23 B:34"));
}

#[test]
fn a_link_bends_only_round_what_is_in_its_way() {
    let [from, to] = ["r5c1", "r5c3"].map(|cell| json!({"digit": 5, "cells": [cell]}));
    let view: View =
        from_value(json!({"links": [{"from": from, "to": to, "strong": true}]})).unwrap();
    let is_straight = |cells| {
        let svg = Picture::new(&diagram(Layout::Classic, &[(cells, "5")])).view(&view).svg();
        let document = Document::parse(&svg).unwrap();
        let link = document.descendants().find(|node| node.has_attribute("data-link")).unwrap();
        link.attribute("d").unwrap().matches(" 324").count() == 4
    };
    assert!(is_straight("r5c13") && !is_straight("r5c123"));
}

#[test]
fn titles_stay_text() {
    let (title, position) = ("</title><script>\"&\0", Puzzle::empty(Layout::Classic).into());
    let svg = Picture::new(&position).title(title).svg();
    let document = Document::parse(&svg).unwrap();
    let shown = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(shown.text(), Some("</title><script>\"&\u{fffd}"));
    let path = solve(&position, &Options::default());
    for page in [steps_page(title, &[]), path_page(&path, Some(title), Default::default())] {
        assert!(page.contains("<h1>&lt;/title&gt;") && !page.contains("<script"));
    }
}

#[test]
fn the_terminal_needs_no_color() {
    let cells = [("r1c1", "12"), ("r1c7", "13"), ("r5c5", "23"), ("r5c7", "348")];
    let position = diagram(Layout::X, &cells);
    let technique = Technique::named("xy-wing").unwrap();
    let found = Solver::new(&position, &Options::default()).all_among(technique.into());
    let step = found.findings[0].step(&position);
    insta::assert_snapshot!(Picture::of_step(&position, &step).terminal(false), @r"
         c1   c2 c3   c4 c5    c6   c7    c8 c9
       ┌────────────┬─────────────┬─────────────┐
    r1 │╲P:12 .  .  │ .  .     .  │ A:13* . ╱.  │
    r2 │ .   ╲.  .  │ .  .     .  │ .    ╱.  .  │
    r3 │ .    . ╲.  │ .  .     .  │╱.     .  .  │
       ├────────────┼─────────────┼─────────────┤
    r4 │ .    .  .  │╲.  .    ╱.  │ .     .  .  │
    r5 │ .    .  .  │ . ╳B:23* .  │ 48-3  .  .  │
    r6 │ .    .  .  │╱.  .    ╲.  │ .     .  .  │
       ├────────────┼─────────────┼─────────────┤
    r7 │ .    . ╱.  │ .  .     .  │╲.     .  .  │
    r8 │ .   ╱.  .  │ .  .     .  │ .    ╲.  .  │
    r9 │╱.    .  .  │ .  .     .  │ .     . ╲.  │
       └────────────┴─────────────┴─────────────┘
       P: pivot   A, B: pincer   3* pincer   -3 removed   ╲ ╱ diagonals
    ");
}

#[test]
fn the_terminal_fits_80_columns_and_styles_add_no_text() {
    let mut steps = real_steps();
    steps.push((Puzzle::empty(Layout::XWindoku).into(), steps[0].1.clone()));
    for (position, step) in steps {
        let picture = Picture::of_step(&position, &step);
        let (plain, styled) = (picture.terminal(false), picture.terminal(true));
        assert!(plain.lines().all(|line| line.chars().count() <= 80), "{plain}");
        let after_code = |piece| str::split_once(piece, 'm').unwrap().1;
        assert_eq!(format!("m{styled}").split('\x1b').map(after_code).collect::<String>(), plain);
    }
}

#[test]
fn a_legend_calls_a_guardian_what_the_explanation_calls_it() {
    let rectangle =
        |path: Path| path.steps().find(|(_, step)| step.technique.id == "unique-rectangle");
    let (position, step) =
        (0..500).find_map(|seed| rectangle(path(Layout::Classic, seed))).unwrap();
    let text = Picture::of_step(&position, &step).terminal(false);
    assert!(text.contains("# guardian") && !text.contains("# fin"), "{text}");
}

#[test]
fn a_page_has_every_step_and_needs_nothing_else() {
    for path in (0..6).map(|seed| path(Layout::Classic, seed)) {
        let page = path_page(&path, None, Default::default());
        let beyond_singles =
            path.findings.iter().filter(|it| it.technique.family != Family::Singles);
        let pictures = beyond_singles.count() + 2;
        assert_eq!(page.matches("<svg").count(), pictures);
        assert!(
            (1..=path.findings.len()).all(|step| page.contains(&format!("id=\"step-{step}\"")))
        );
        assert!(["<script", "src=", "<link", "url("].iter().all(|it| !page.contains(it)));
        assert!(page.len() < 25_000 + 20_000 * pictures);
    }
}

#[test]
fn a_page_has_the_table_and_the_walk() {
    for (position, step) in real_steps() {
        // The decisive rows stand once on their own, and once in the whole table.
        let rows = step.view.table.iter().flat_map(|table| &table.rows);
        let (struck, moves) = (
            rows.filter(|row| row.struck.is_some())
                .map(|row| 1 + usize::from(row.decisive))
                .sum::<usize>(),
            step.view.walk.len(),
        );
        let page = steps_page("A step", &[(position, step)]);
        assert_eq!(page.matches("<tr class=\"struck\"").count(), struck);
        assert_eq!(page.matches("\n<li").count(), moves);
    }
}

#[test]
fn a_page_says_why_there_are_no_steps() {
    let page = |start: &str| {
        let puzzle: Puzzle = format!("{start:.<81}").parse().unwrap();
        path_page(&solve(&puzzle.into(), &Options::default()), None, Default::default())
    };
    assert!(page("55").contains("no solution: r1c1 and r1c2 hold the same digit"));
    assert!(page("5").contains("more than one solution"));
}

#[test]
fn no_two_roles_of_a_picture_look_alike() {
    for (position, step) in real_steps() {
        let svg = Picture::of_step(&position, &step).svg();
        let document = Document::parse(&svg).unwrap();
        let mut roles = std::collections::BTreeMap::new();
        for node in document.descendants().filter(|node| node.has_attribute("data-role")) {
            let class = node.attribute("class").unwrap();
            if ["kw-cell ", "kw-house ", "kw-mark "].iter().any(|it| class.starts_with(it)) {
                // A circle has no path, and each other figure has its own number of segments.
                let figure = node
                    .attribute("d")
                    .filter(|_| class.starts_with("kw-mark"))
                    .map(|it| it.matches(['L', 'C']).count());
                let role = (node.attribute("data-role"), node.attribute("data-set"));
                let first = *roles.entry((class, figure)).or_insert(role);
                let is_struck = [first.0, role.0].contains(&Some("elimination"));
                assert!(first == role || is_struck, "{first:?} and {role:?} in {}", step.notation);
            }
        }
    }
}

#[test]
fn a_cell_in_a_set_shows_it_though_it_is_also_an_end() {
    let cells =
        json!([{"cell": "r1c1", "role": "set", "set": 1}, {"cell": "r1c1", "role": "pincer"}]);
    let view: View =
        from_value(json!({"cells": cells, "legend": [{"role": "pincer", "text": "end"}]})).unwrap();
    let svg = Picture::new(&diagram(Layout::Classic, &[("r1c1", "12")])).view(&view).svg();
    assert_eq!(data(&svg, "kw-cell", &["role", "cell"]), ["pincer r1c1", "set r1c1"]);
    assert!(svg.contains(">end<") && !svg.contains(">pincer<") && svg.contains("max-width:100%"));
}

#[test]
fn a_hidden_single_is_cross_hatched_on_a_bare_board() {
    let path = path(Layout::Classic, 1);
    let (position, step) =
        path.steps().find(|(_, step)| step.technique.id == "hidden-single").unwrap();
    let svg = Picture::of_step(&position, &step).svg();
    let house = step.proof.truths[0].members(position.rules()).cells();
    let others = (house & position.open()) - step.conclusions.placed.cells();
    let crossed: CellSet = data(&svg, "kw-blocked", &["cell"])
        .iter()
        .map(|it| it.parse::<CellSet>().unwrap())
        .collect();
    assert!(crossed == others && !others.is_empty() && !svg.contains("kw-candidate"));
}

//! How each shape is told and drawn.

use super::strings::{Extension, Shape, Strings, Turbot};
use crate::techniques::chains::eureka;
use crate::techniques::chains::link::{Reason, Strong};
use crate::techniques::prelude::*;
use crate::words::{houses, joined};

pub(super) fn notation(turbot: &Turbot) -> String {
    let chains = match &turbot.extensions[..] {
        [] => joined(turbot.all_strings().map(|it| eureka::of_one_digit(&it.links)), "; "),
        extensions => joined(extensions.iter().map(|it| eureka::of_one_digit(&it.links())), "; "),
    };
    format!("({}): {chains}", turbot.strings.digit())
}

pub(super) fn describe(turbot: &Turbot) -> Description {
    let Turbot { strings, dual, extensions } = turbot;
    let digit = strings.digit();
    let (mut patterns, mut reasons) = (vec![pattern(strings)], vec![reason(strings)]);
    let mut view = turbot
        .all_strings()
        .fold(View::default(), draw)
        .label(strings.ends()[0], "A")
        .label(strings.ends()[1], "B")
        .called(Role::Cover, strings.meeting.name());
    let (string, end) = match strings.shape {
        Shape::Skyscraper => ("tower", "top"),
        Shape::Kite { .. } => ("string", "outer end"),
        Shape::EmptyRectangle { .. } | Shape::Turbot => ("strong link's house", "outer end"),
    };
    view = view
        .called(Role::Base, string)
        .called(Role::Pincer, end)
        .called(Role::Pattern, "inner end");

    if let Some(dual) = dual {
        let [first, second] = dual.ends().map(or);
        patterns.push(format!(
            "It works the other way round too: {}, and {}.",
            places(dual.links[0]),
            places(dual.links[1])
        ));
        reasons.push(format!("In the same way, {digit} is in {first} or in {second}, and not in a cell that sees both."));
    }
    for (extension, [near, far]) in extensions.iter().zip([["E", "F"], ["G", "H"]]) {
        let Extension { strings: turned, pair } = extension;
        let (seen, other) = if turned.ends() == strings.ends() { ("B", "A") } else { ("A", "B") };
        let (start, end) = (pair.from.cells, pair.to.cells);
        patterns.push(format!("A further pair extends it: {} has {digit} only in {near}, {start}, which sees {seen}, and {far}, {end}.", house(*pair).name()));
        reasons.push(format!(
            "If {seen} is {digit}, {near} is not, and {far} is. So {other} or {far} is {digit} as well, and a cell that sees those two cannot be."
        ));
        view = draw_link(view, *pair)
            .weak(turned.links[1].to, pair.from)
            .cells(end, Role::Pincer)
            .candidates(pair.to, Role::Pincer);
        view = view.label(start - strings.cells(), near).label(end - strings.cells(), far);
    }
    Description {
        notation: notation(turbot),
        look: look(strings),
        pattern: patterns.join(" "),
        reason: reasons.join(" "),
        view,
        ..Description::default()
    }
}

fn house(link: Strong) -> House {
    let Reason::House(house) = link.reason else { unreachable!("a string lies in a house") };
    house
}

/// "column 1 has 5 only in r3c1 and r7c1".
fn places(link: Strong) -> String {
    format!("{} has {} only in {}", house(link).name(), link.from.digit, and(link.cells()))
}

fn look(strings: &Strings) -> String {
    let [first, second] = strings.links.map(house);
    format!("Look at the {}s in {}.", strings.digit(), houses(HouseSet::of(first).with(second)))
}

fn pattern(strings: &Strings) -> String {
    let [first, second] = strings.links;
    let (digit, meeting) = (strings.digit(), strings.meeting.name());
    let [a, b] = strings.ends().map(and);
    let inner = and(first.to.cells | second.from.cells);
    let both = format!("{}, and {}", crate::words::capitalized(places(first)), places(second));
    match strings.shape {
        Shape::Skyscraper => format!(
            "{both}. The two towers stand on {meeting}, at {inner}. Their tops are A, {a}, and B, {b}."
        ),
        Shape::Kite { .. } => format!(
            "{both}. These two strings are tied together in {meeting}, at {inner}. Their outer ends are A, {a}, and B, {b}."
        ),
        Shape::Turbot => format!(
            "{both}. The inner ends, {inner}, are both in {meeting}. The outer ends are A, {a}, and B, {b}."
        ),
        Shape::EmptyRectangle { .. } => format!(
            "In {}, {digit} is either on {meeting} or in A, {}. {} has {digit} only in {}, which is on {meeting} too, and in B, {b}.",
            house(first).name(),
            or(first.from.cells),
            crate::words::capitalized(house(second).name()),
            second.from.cells,
        ),
    }
}

fn reason(strings: &Strings) -> String {
    let (digit, meeting) = (strings.digit(), crate::words::capitalized(strings.meeting.name()));
    let [first, second] = strings.links.map(|link| house(link).name());
    format!(
        "{meeting} holds only one {digit}, so it can serve {first} or {second}, but not both. The other has its {digit} at its outer end. Either A or B is {digit}, and a cell that sees both cannot be."
    )
}

fn draw(view: View, strings: Strings) -> View {
    let [first, second] = strings.links;
    let ends = first.from.cells | second.to.cells;
    let view =
        draw_link(view.houses(strings.meeting, Role::Cover), first).weak(first.to, second.from);
    draw_link(view, second)
        .cells(ends, Role::Pincer)
        .candidates(Node::new(strings.digit(), ends), Role::Pincer)
}

fn draw_link(view: View, link: Strong) -> View {
    view.houses(house(link), Role::Base)
        .strong(link.from, link.to)
        .candidates(Node::new(link.from.digit, link.cells()), Role::Pattern)
}

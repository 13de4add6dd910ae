//! A page of grids.

use kitewing_logic::words::joined;

use super::Arrangement;
use super::page::Page;
use super::panel::{Panel, kinds};
use super::typeset::{Block, Type};
use crate::scene::geometry::point;

/// Between two grids.
const GAP: f32 = 24.0;
/// Between a caption and its grid.
const CAPTION_GAP: f32 = 3.0;
/// The share of an exercise's side that the numbers of its rows and columns take.
pub(super) const AXIS: f32 = 0.04;

pub(super) fn draw(page: &mut Page<'_, '_>, panels: &[Panel<'_>], arrangement: Arrangement) {
    let (notes, room) = (notes(panels), page.room);
    let blocks = |style| notes.iter().map(move |it| Block::flow(it, style, room.x));
    let mut style = page.book.plain(9.0);
    // Many kinds of rule get smaller type, but none is left out.
    while blocks(style).map(|it| it.height()).sum::<f32>() > room.y * 0.3 {
        style = Type { size: style.size * 0.9, ..style };
    }
    for block in blocks(style).rev() {
        page.write_below(&block);
    }
    page.room.y -= 10.0;
    grids(page, panels, arrangement);
}

/// What to do, and by which rules.
fn notes(panels: &[Panel<'_>]) -> Vec<String> {
    if panels.iter().any(|it| it.is_answer) {
        let has_givens = panels.iter().any(|it| !it.entry.position.givens().is_empty());
        return Vec::from_iter(has_givens.then(|| "The given digits are bold.".to_owned()));
    }
    let kinds = kinds(panels.iter().map(|it| &it.entry.position));
    let task = panels.iter().find_map(|it| it.entry.step.as_ref()).map(|step| {
        let end = if step.conclusions.placed.is_empty() {
            "cross out what it removes"
        } else {
            "write in its digit"
        };
        format!(
            "{}: {} Find it in each grid, and {end}.",
            step.technique.name, step.technique.summary
        )
    });
    let is_mixed = kinds.len() > 1;
    let rules = kinds
        .into_iter()
        .map(|(title, rules)| if is_mixed { joined([title, rules], ": ") } else { rules });
    task.into_iter().chain(rules).collect()
}

/// Draws the grids as large as their captions allow.
fn grids(page: &mut Page<'_, '_>, panels: &[Panel<'_>], (columns, rows): Arrangement) {
    let least_gap = if columns > 2 || page.room.x < 450.0 { GAP * 0.7 } else { GAP };
    let share = |length: f32, count: usize| (length + least_gap) / count as f32 - least_gap;
    let slot = point(share(page.room.x, columns), share(page.room.y, rows));
    let type_size = 7.0 + slot.x.min(slot.y) / 64.0;
    let caption_height = |side: f32| {
        let blocks = panels.iter().flat_map(|panel| panel.caption(type_size, side));
        blocks.map(|block| block.height()).fold(0.0, f32::max) + CAPTION_GAP
    };
    let mut side = slot.x.min(slot.y);
    while side + caption_height(side) > slot.y && side > 40.0 {
        side -= 1.0;
    }
    // What is left over goes between the grids, up to a point, and then round them.
    let caption = caption_height(side);
    let spare = |room: f32, used: f32, most: f32| least_gap + (room - used).min(most);
    let gap = point(spare(slot.x, side, 16.0), spare(slot.y, side + caption, 40.0));
    let pitch = point(side, side + caption) + gap;
    let unused = page.room - (point(pitch.x * columns as f32, pitch.y * rows as f32) - gap);
    let first = page.corner + point(unused.x / 2.0, unused.y / 3.0 + caption);
    for (index, panel) in panels.iter().enumerate() {
        let corner =
            first + point((index % columns) as f32 * pitch.x, (index / columns) as f32 * pitch.y);
        let axis = if panel.entry.step.is_some() { side * AXIS } else { 0.0 };
        page.canvas.scene(&panel.scene(), corner + point(axis, axis), side - axis);
        let blocks = panel.caption(type_size, side);
        for (block, align) in blocks.iter().zip([0.0, 1.0]) {
            page.canvas.block(
                block,
                corner + point(side * align, -CAPTION_GAP - block.height()),
                align,
            );
        }
        // An answer's title stands in full over its puzzle, or is reported there.
        page.shortened
            .extend(panel.entry.title.clone().filter(|_| blocks[0].shortened && !panel.is_answer));
    }
}

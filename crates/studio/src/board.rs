//! Draws the empty grid: its paper, highlights and lines.

use kitewing_grid::Cell;
use kitewing_scan::{Mesh, Point};

use crate::Dice;
use crate::canvas::{Canvas, rounded, square};
use crate::color::Color;
use crate::game::Game;
use crate::theme::{Lines, Theme};

/// The middle of the cell with this index along a row or a column.
fn middle(lines: &Lines, index: usize) -> f32 {
    index as f32 + 0.5 + (index / 3) as f32 * lines.box_gap
}

/// Where the line before that cell lies.
fn edge(lines: &Lines, index: usize) -> f32 {
    match index {
        0 => 0.0,
        9 => middle(lines, 8) + 0.5,
        _ => (middle(lines, index - 1) + middle(lines, index)) / 2.0,
    }
}

pub fn center(lines: &Lines, cell: Cell) -> Point {
    Point::new(middle(lines, cell.column_index()), middle(lines, cell.row_index()))
}

pub fn mesh(lines: &Lines) -> Mesh {
    Mesh::from_fn(|row, column| Point::new(edge(lines, column), edge(lines, row)))
}

/// Colors the cells, as a program does for the one selected, and returns the paper of each.
pub fn paint(
    canvas: &mut Canvas,
    theme: &Theme,
    game: &Game,
    is_live: bool,
    dice: &mut Dice,
) -> [Color; 81] {
    let (gap, radius) = theme.lines.tiles.unwrap_or((-theme.lines.box_gap - canvas.pixel(), 0.0));
    let selected = Cell::from_index(dice.below(81));
    let (accent, strength) = (Color::vivid(dice), dice.between(0.08, 0.3));
    let [shows_peers, shows_same, is_colored] =
        [0.4, 0.4, 0.15].map(|it| is_live && dice.chance(it));
    let (emphasis, badge) =
        (dice.between(0.25, 1.0), dice.maybe(0.35, |dice| *dice.pick(&[0.15, 0.5, 0.5])));
    let band = |cell: Cell| (cell.row_index() / 3, cell.column_index() / 3);
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let at = center(&theme.lines, cell);
        let mut paper =
            theme.checker.filter(|_| (band(cell).0 + band(cell).1) % 2 == 1).unwrap_or(theme.paper);
        let mut plate = theme.plate.filter(|_| game.givens.contains(cell));
        if let Some((color, _)) = plate.take_if(|(_, radius)| *radius == 0.0) {
            paper = color;
        }
        let is_peer = cell.row() == selected.row()
            || cell.column() == selected.column()
            || band(cell) == band(selected);
        if shows_peers && is_peer {
            paper = paper.toward(accent, strength);
        }
        if is_colored && dice.chance(0.2) {
            paper = paper.toward(Color::vivid(dice), dice.between(0.25, 0.7));
        }
        let is_same = game.values.get(cell).is_some_and(|it| game.values.get(selected) == Some(it));
        if shows_same && (is_same || cell == selected) {
            match badge {
                Some(radius) => plate = Some((paper.toward(accent, emphasis), radius)),
                None => paper = paper.toward(accent, emphasis),
            }
        }
        canvas.tile(at, square(1.0 - gap), radius, paper);
        if let Some((color, radius)) = plate {
            canvas.tile(at, square(0.9 - gap.max(0.0) - strength * 0.3), radius, color);
            paper = color;
        }
        if is_live && dice.chance(0.015) {
            let frame = rounded(at, square(dice.between(0.82, 0.98)), dice.around(0.6).max(0.0));
            canvas.stroke(&frame, dice.between(0.03, 0.1), None, Color::vivid(dice));
        }
        paper
    })
}

/// Rules the grid. On a screen, lines fall on whole pixels.
pub fn rule(canvas: &mut Canvas, lines: &Lines, is_crisp: bool) {
    let pixel = canvas.pixel();
    let fit = |width: f32| if is_crisp { (width / pixel).round().max(1.0) * pixel } else { width };
    for is_thick in [false, true] {
        let Some((color, width)) = (if is_thick { lines.thick } else { lines.thin }) else {
            continue;
        };
        let (dash, shortfall) = if is_thick { (None, 0.0) } else { (lines.dash, lines.shortfall) };
        for line in
            (0..10).filter(|it| (it % 3 == 0) == is_thick && (lines.has_border || it % 9 != 0))
        {
            for span in 0..9 {
                let (from, to) = (edge(lines, span) + shortfall, edge(lines, span + 1) - shortfall);
                let at = edge(lines, line);
                canvas.line(Point::new(at, from), Point::new(at, to), fit(width), dash, color);
                canvas.line(Point::new(from, at), Point::new(to, at), fit(width), dash, color);
            }
        }
    }
}

/// Draws a killer's dashed cages, with their sums.
pub fn cage(canvas: &mut Canvas, theme: &Theme, dice: &mut Dice) {
    let mut cages: [usize; 81] = std::array::from_fn(|index| index);
    for index in 0..81 {
        match dice.below(3) {
            0 if index % 9 > 0 => cages[index] = cages[index - 1],
            1 if index >= 9 => cages[index] = cages[index - 9],
            _ => {}
        }
    }
    let (reach, dash) = (dice.between(0.38, 0.44), dice.between(0.035, 0.11));
    let width = dice.between(0.012, 0.03).max(canvas.pixel() * 0.8);
    let ink = theme.given.ink.toward(theme.paper, dice.between(0.0, 0.5));
    for cell in Cell::all() {
        let (at, own) = (center(&theme.lines, cell), cages[cell.index()]);
        let is_joined = |across: isize, down: isize| {
            let (row, column) = (
                cell.row_index().wrapping_add_signed(down),
                cell.column_index().wrapping_add_signed(across),
            );
            row < 9 && column < 9 && cages[row * 9 + column] == own
        };
        for (x, y) in
            [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(x, y)| !is_joined(x, y))
        {
            let end = |way: isize| {
                let length = if is_joined(y * way, x * way) { 0.5 } else { reach };
                at + Point::new(x as f32, y as f32) * reach
                    + Point::new(y as f32, x as f32) * (length * way as f32)
            };
            canvas.line(end(-1), end(1), width, Some(dash), ink);
        }
        if own == cell.index() {
            let corner = at - square(reach - 0.06);
            canvas.tile(corner + Point::new(0.04, 0.0), Point::new(0.26, 0.2), 0.0, theme.paper);
            for (place, digit) in
                ['1', *dice.pick(&['2', '4', '5', '7', '9'])].into_iter().enumerate()
            {
                let place = tiny_skia::Transform::from_translate(
                    corner.x - 0.02 + place as f32 * 0.12,
                    corner.y,
                );
                theme.given.pen.write(canvas, digit, place.pre_scale(0.16, 0.16), ink, dice);
            }
        }
    }
}

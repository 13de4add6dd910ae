//! Cuts labelled cells out of pictures, as `training/train.py` reads them.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use kitewing_grid::Cell;
use kitewing_scan::{Mesh, Patch, Patches, Picture, Point};
use kitewing_studio::{Dice, Fonts, Medium, Order, Shot};
use rayon::prelude::*;

/// The classes after the empty cell and the nine digits.
const MARKS: u8 = 10;
const OTHER: u8 = 11;

/// Writes `digits.bin` and `marks.bin` from so many pictures.
pub fn write(folder: &Path, pictures: u64) -> Result<()> {
    let fonts = Fonts::for_training(folder)?;
    let mut files =
        [File::create(folder.join("digits.bin"))?, File::create(folder.join("marks.bin"))?];
    for first in (0..pictures).step_by(200) {
        let seeds = (first..pictures.min(first + 200)).into_par_iter();
        for records in seeds.map(|seed| cut(seed, &fonts)).collect::<Result<Vec<_>>>()? {
            files.iter_mut().zip(records).try_for_each(|(file, bytes)| file.write_all(&bytes))?;
        }
    }
    Ok(())
}

/// The records for the two networks from one picture.
fn cut(seed: u64, fonts: &Fonts) -> Result<[Vec<u8>; 2]> {
    let dice = &mut Dice::new(seed);
    let medium = *dice
        .pick(&[[Medium::Screen; 6].as_slice(), &[Medium::Paper; 4], &[Medium::Monitor]].concat());
    // Small or faint writing gets a kinder camera: what nobody could read teaches a network to invent.
    let (cells, progress, harshness) = match (medium, dice.below(10)) {
        (Medium::Screen, 0) => ([20.0, 30.0], [0.7, 0.0], 0.0),
        (Medium::Screen, _) => ([29.0, 90.0], [0.7, 0.85], 0.0),
        (_, 0..2) => ([42.0, 70.0], [0.7, 1.0], 0.3),
        (Medium::Monitor, _) | (_, 2..6) => ([26.0, 55.0], [1.0, 0.0], 0.7),
        _ => ([20.0, 50.0], [0.0, 0.0], 1.0),
    };
    let cell = dice.between(f32::ln(cells[0]), f32::ln(cells[1])).exp();
    let order = Order {
        medium,
        cell,
        margin: 0.5,
        progress,
        harshness,
        has_small_print: false,
        has_cages: dice.chance(0.04),
    };
    let shot = Shot::new(order, fonts, dice);
    let picture = Picture::decode(&shot.file)?;
    let mesh = jittered(&shot.mesh, cell, dice);
    let patches = Patches::cut(&picture, &mesh);
    let (mut digits, mut marks) = (Vec::new(), Vec::new());
    for cell in Cell::all() {
        let is_marked = !shot.game.marks[cell.index()].is_empty();
        let class =
            shot.game.values.get(cell).map_or(if is_marked { MARKS } else { 0 }, |it| it.get());
        let is_handwritten = shot.handwritten.contains(cell);
        if dice.chance(if is_handwritten {
            1.0
        } else if class.is_multiple_of(MARKS) {
            0.3
        } else {
            0.5
        }) {
            digits.extend([class, is_handwritten.into(), order.has_cages.into()]);
            digits.extend(bytes(patches.planes(cell, Patch::SIDE / 2)));
        }
        let share = if is_marked {
            0.9
        } else if class == 0 {
            0.02
        } else {
            0.0
        };
        if !order.has_cages && dice.chance(share) {
            marks.extend(mark_places(&shot, &mesh, cell));
            marks.extend(bytes(patches.planes(cell, Patch::SIDE)));
        }
    }
    if dice.chance(0.2) {
        digits.extend(turned(&shot, &picture, order, dice));
    }
    Ok([digits, marks])
}

/// Printed digits that lie on their side or stand on their head, by which such a picture is known.
fn turned(shot: &Shot, picture: &Picture, order: Order, dice: &mut Dice) -> Vec<u8> {
    let (mut mesh, mut values, turns) = (
        jittered(&shot.mesh, order.cell, dice),
        shot.game.values.only(shot.game.givens),
        1 + dice.below(3),
    );
    for _ in 0..turns {
        let before = values.clone();
        Cell::all().for_each(|it| {
            values.set(it, before.get(Cell::at(it.column_index(), 8 - it.row_index())));
        });
        mesh = mesh.turned();
    }
    let patches = Patches::cut(picture, &mesh);
    let telling =
        values.clues().filter(|clue| turns != 2 || ![1, 6, 8, 9].contains(&clue.digit.get()));
    let label = [OTHER, 0, order.has_cages.into()];
    telling
        .take(14)
        .flat_map(|it| label.into_iter().chain(bytes(patches.planes(it.cell, Patch::SIDE / 2))))
        .collect()
}

/// The mesh as the scanner might find it: a little off.
fn jittered(mesh: &Mesh, cell: f32, dice: &mut Dice) -> Mesh {
    let reach = cell * dice.between(0.02, 0.09);
    let shifts = [(); 10].map(|()| Point::new(dice.around(reach), dice.around(reach)));
    Mesh::from_fn(|row, column| {
        let own = Point::new(dice.around(reach), dice.around(reach)) * 0.4;
        mesh.0[row][column] + Point::new(shifts[column].x, shifts[row].y) + own
    })
}

/// For each digit, how far across and down its mark is in the patch, from 1 to 255, or 0 for none.
fn mark_places(shot: &Shot, mesh: &Mesh, cell: Cell) -> [u8; 18] {
    let quad = mesh.cell(cell);
    let (across, down) =
        (quad.blend(1.0, 0.5) - quad.blend(0.0, 0.5), quad.blend(0.5, 1.0) - quad.blend(0.5, 0.0));
    let mut places = [0; 18];
    for &(_, digit, at) in shot.marks.iter().filter(|mark| mark.0 == cell) {
        let offset =
            (at - quad.center()) * (1.0 / across.cross(down) / (1.0 + 2.0 * Patch::MARGIN));
        for (axis, share) in [offset.cross(down), across.cross(offset)].into_iter().enumerate() {
            places[2 * digit.index() + axis] =
                ((share + 0.5) * 256.0).round().clamp(1.0, 255.0) as u8;
        }
    }
    places
}

/// In 64ths, as signed bytes.
fn bytes(planes: Vec<f32>) -> impl Iterator<Item = u8> {
    planes.into_iter().map(|value| (value * 64.0).round() as i8 as u8)
}

use kitewing_studio::Trial;

use crate::FONTS;

#[test]
fn screenshots_are_read_with_their_marks_and_givens() {
    let score = Trial::SCREENS.run(30, &FONTS);
    let [marked, right] = score.marked;
    assert!(score.whole >= 27 && score.silent == 0 && score.told >= 24, "{score}");
    assert!(marked > 400 && right * 100 >= marked * 95, "{score}");
}

#[test]
fn digits_as_small_as_marks_are_still_digits() {
    let score = Trial::SMALL_PRINT.run(12, &FONTS);
    assert!(score.whole >= 8 && score.silent <= 1, "{score}");
}

#[test]
fn photos_of_print_are_read() {
    let score = Trial::PRINT.run(20, &FONTS);
    assert!(score.whole >= 19 && score.silent == 0 && score.told >= 19, "{score}");
}

#[test]
fn handwriting_is_read_and_told_from_print() {
    let score = Trial::HAND.run(8, &FONTS);
    assert!(score.whole >= 4 && score.silent == 0 && score.told >= 6, "{score}");
}

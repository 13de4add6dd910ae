/** @type {import('../course.js').Unit} */
export default {
  title: 'The hardest puzzles',
  intro:
    'Four large patterns that open puzzles which resist everything else. Look for them in the givens, before you start.',
  lessons: {
    'sk-loop': {
      look: 'Four filled cells at the corners of a rectangle, in four boxes. In its box, each has two open cells in its row and two in its column. Those eight pairs form a loop through two rows, two columns and four boxes.',
      why: 'Give each of the eight houses the digits that its two pairs have in common, so that every candidate of the 16 cells belongs to one house. A house can supply each digit only once. If that makes just 16 digits for 16 cells, all are needed. No house can have one of its digits outside the loop.',
      search: [
        'Look for four boxes in a rectangle, each with three givens on a diagonal.',
        'Take the pair of cells beside a corner, in its row. It should have about four candidates.',
        'Pass two of them along the row to the next pair. Pass that pair’s other two through the box, and so on round.',
        'If the loop closes, remove each passed digit from the rest of the house that it passed through.',
      ],
      care: 'A link may also carry one digit or three, as long as the total is 16.',
      diagram: [
        'The boxes supply 1 and 2, the rows 3 and 4, and the columns 5 and 6. Some of the victims are shown.',
        `given r2c2 7.....8; given r8c2 8.....9; set1 r28c1379 {1234}; set2 r1379c28 {1256}
         remove r1c1,r3c7,r7c3,r9c9 12; remove r28c5 34; remove r5c28 56`,
      ],
      mark: 'Mark the open cells of the eight pairs, then at least one candidate that goes.',
    },
    msls: {
      look: 'A lattice of open cells where some rows cross some columns, often four by four. The givens of those rows come mostly from one family of digits, and those of the columns from the rest.',
      why: 'It is a [locked set](#locked-set) spread over many houses. Let the rows supply some digits, the *home* digits, and the columns the others. Count what each line can still supply. If the total equals the number of cells, every one of those digits is needed in the lattice, and goes from the rest of its line.',
      search: [
        'Look for three or four digits whose givens keep to the same rows. Call them home.',
        'Choose rows with few home digits missing, and columns with few of the others missing.',
        'Add up the missing home digits of the rows and the missing other digits of the columns.',
        'Compare that with the open cells where they cross. If they are equal, clear each line’s digits outside the lattice.',
      ],
      care: 'If the count is one too high, see whether a box can supply a digit in place of two lines.',
      diagram: [
        'Four rows and four columns supply two digits each, for 16 cells. Some of the victims are shown.',
        `cover r1 r4 r6 r9 c1 c4 c6 c9; base r16c16 {1256}; base r16c49 {1278}; base r49c16 {3456}; base r49c49 {3478}
         remove r1c2 12; remove r4c2 34; remove r8c1 56; remove r2c4 78`,
      ],
      mark: 'Mark the open cells of the lattice, then at least one candidate that goes.',
    },
    exocet: {
      look: [
        'Two base cells in one row and box, with three or four digits between them. In each other box of the band is a target cell, off the base’s row. The cell beside it in its column, also off that row, has no base digit.',
        'Three columns are the cross-lines: those of the targets, and the one in the base’s box that misses the base. Outside the band, each base digit’s places in them fit within two houses.',
      ],
      why: 'Take a digit that is true in the base. Each of the three cross-lines needs it, and only two can get it outside the band. The third must have it inside, where the base rules out every cell but a target. That holds for both base digits, so the two targets repeat them, and can hold nothing else.',
      search: [
        'Find two cells of a line and box with only three or four digits, which are seldom given in that band.',
        'In the band’s other boxes, find targets whose companions are filled or lack those digits.',
        'For each base digit, check that two houses cover its places in the cross-lines outside the band. Count placed digits too.',
        'Remove all other digits from the targets. A digit that neither target can take also goes from the base.',
      ],
      diagram: [
        'Below the band, each base digit has two rows for three columns. So the targets T repeat the base B.',
        `cover c3 c4 c7; given r3c4 8; given r2c7 9; base r1c12 {123} B; target r2c4 {1235} T; target r3c7 {1236} T
         pattern r47c347 1; pattern r58c347 2; pattern r69c347 3; remove r2c4 5; remove r3c7 6`,
      ],
      mark: 'Mark the two base cells and the two targets, then at least one candidate that goes.',
    },
    tridagon: {
      look: 'Four boxes in a rectangle. Each has three cells, on different rows and columns, that share the same three digits. Three boxes slant one way and the fourth the other way, where a slant may wrap round the edge of its box. Other candidates in the twelve cells are [guardians](#guardian).',
      why: [
        'Read a box’s three digits from top to bottom. They run either in the cycle 1, 2, 3 or in the cycle 1, 3, 2. Two boxes side by side must differ in each row, which is possible only with the same cycle. The same holds for two boxes above each other, read from left to right.',
        'One slant keeps the cycle when you change from rows to columns, and the other reverses it. With an odd number of reversals, you come back to the first box with the wrong cycle. So the three digits cannot fill the twelve cells, and a guardian is true.',
      ],
      search: [
        'Look for three digits that are hardly given at all, and four boxes that lack them.',
        'In each box, find three cells on different rows and columns with little else.',
        'Check the slants: three one way and one the other.',
        'With one guardian, place it. With more, remove what clashes with all, directly or through chains.',
      ],
      diagram: [
        'Box 5 slants against the others. The one guardian, the 7, must be true.',
        'pattern r14c1,r25c2,r36c3,r16c4,r2c5,r34c6 {123}; guardian r5c5 {1237}; pattern r5c5 123; place r5c5 7',
      ],
      mark: 'Mark the twelve cells, then what follows.',
    },
  },
};

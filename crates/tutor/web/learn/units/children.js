/** @type {import('../course.js').Unit} */
export default {
  title: 'First grids, for children',
  intro: 'Small grids, few words, and no sums. Start with the numbers 1 to 4, and go on to 6.',
  lessons: {
    'first-gap': {
      forChildren: {
        technique: 'full-house',
        name: 'The Missing Number',
        summary: 'Three numbers are there. Which one is not?',
      },
      look: 'This grid has rows that go across, columns that go down, and four boxes with thick walls. Look for one with just one empty cell.',
      why: 'Every row, every column and every box has 1, 2, 3 and 4, once each. If three are there, the gap gets the one that is missing.',
      search: [
        'Find a row, a column or a box with one gap.',
        'Count with your finger: 1, 2, 3, 4.',
        'Write in the number that you could not find.',
      ],
      care: 'Look for a row, a column or a box with only one empty cell.',
      diagram: [
        'This row has 1, 2 and 4. The 3 is missing.',
        'size 4; given r2c1 41.2; base r2; place r2c3 3',
      ],
      mark: 'Find a row, a column or a box with one gap. Tap the gap, then its number, then Check.',
    },
    'first-place': {
      forChildren: {
        technique: 'hidden-single',
        name: 'The Only Place',
        summary: 'A number has just one cell left in its box.',
      },
      look: 'Pick a number, and a box that does not have it yet. Where can it go?',
      why: 'A number cannot be twice in a row, or twice in a column. So each one that you see shuts its row and its column. If one cell of the box stays open, the number lives there.',
      search: [
        'Pick a number that you can see twice.',
        'Run your finger along its rows and down its columns.',
        'Find a box with just one empty cell that your finger missed.',
      ],
      care: 'Check that the number cannot go in any other cell of that box, row or column.',
      diagram: [
        'The two 1s shut every cell of the first box but one.',
        'size 4; given r1c3 1; given r3c1 1; cover r1 c1; base b1; place r2c2 1',
      ],
      mark: 'Find a number that has just one place in a box, a row or a column. Tap the place, then the number, then Check.',
    },
    'first-look': {
      forChildren: {
        technique: 'naked-single',
        name: 'The Only Number',
        summary: 'A cell sees three numbers, so it gets the fourth.',
      },
      look: 'Pick an empty cell. Look along its row, down its column and round its box.',
      why: 'The cell cannot have a number that you see there. If you see three different numbers, only the fourth is left.',
      search: [
        'Put your finger on an empty cell.',
        'Can it be 1? Can it be 2? Ask for 3 and 4 too.',
        'If you said yes only once, write that number in.',
      ],
      care: 'Choose a cell that sees three different numbers.',
      diagram: [
        'This cell sees a 1, a 2 and a 3. It must be 4.',
        'size 4; given r1c2 1; given r1c4 2; given r4c1 3; cover r1 c1; place r1c1 4',
      ],
      mark: 'Find a cell that can only be one number. Tap it, then the number, then Check.',
    },
    'six-place': {
      forChildren: {
        technique: 'hidden-single',
        name: 'The Only Place, to Six',
        summary: 'A bigger grid, and the same trick.',
      },
      look: 'Now the numbers go up to 6, and each box is two cells high and three wide. The trick is the same: where can a number go?',
      why: 'Every row, column and box has 1 to 6, once each. Two boxes stand side by side. If one has a number in its top row, the other must have it in its bottom row.',
      search: [
        'Pick a number that you can see many times.',
        'Shut its rows and columns with your finger.',
        'Look for a box with one open cell left.',
      ],
      care: 'Check that the number cannot go in any other cell of that box, row or column.',
      diagram: [
        'The 5s shut every cell of the first box but one.',
        'size 6; given r1c5 5; given r3c1 5; given r6c2 5; cover r1 c1 c2; base b1; place r2c3 5',
      ],
      mark: 'Find a number that has just one place in a box, a row or a column. Tap the place, then the number, then Check.',
    },
    'six-look': {
      forChildren: {
        technique: 'naked-single',
        name: 'The Only Number, to Six',
        summary: 'A cell sees five numbers, so it gets the sixth.',
      },
      look: 'Pick an empty cell with many numbers around it.',
      why: 'If its row, its column and its box show five different numbers, the cell gets the sixth.',
      search: [
        'Put your finger on an empty cell.',
        'Count from 1 to 6, and skip each number that the cell sees.',
        'If one number is left, write it in. If two are left, try another cell.',
      ],
      care: 'Choose a cell that sees five different numbers.',
      diagram: [
        'This cell sees 1, 2, 3, 4 and 5. It must be 6.',
        'size 6; given r1c4 12; given r4c1 3; given r6c1 4; given r2c2 5; cover r1 c1 b1; place r1c1 6',
      ],
      mark: 'Find a cell that can only be one number. Tap it, then the number, then Check.',
    },
  },
};

/** @type {import('../course.js').Unit} */
export default {
  title: 'First steps',
  intro:
    'Three ways to place a digit. They finish most newspaper puzzles, and every harder technique ends in them.',
  lessons: {
    'full-house': {
      look: 'A row, column or box with eight digits and one gap. Any of the three is called a [house](#house).',
      why: 'A house holds each digit from 1 to 9 exactly once. Eight are there already, so the gap takes the ninth.',
      search: [
        'Find a house with one empty cell. Nearly full boxes are the easiest to spot.',
        'Count from 1 to 9 along it, until you reach the digit that is missing.',
        'Write it in, and glance at the two other houses of that cell. One of them may now have one gap too.',
      ],
      diagram: ['Row 5 lacks only a 6.', 'given r5c1 5391.7428; base r5; place r5c5 6'],
      mark: 'Mark the last empty cell of a house, then the digit that it takes.',
    },
    'hidden-single': {
      look: 'A digit that has only one place left in a [house](#house). The cell may have other [candidates](#candidate), which is what hides it.',
      why: 'The house needs the digit somewhere. If each of its other cells is filled, or [sees](#see) that digit already, the one remaining cell must take it.',
      search: [
        'Choose a digit that is on the board many times.',
        'Choose a box that lacks it. In your mind, draw a line along each row and column that has the digit.',
        'If the lines leave just one empty cell of the box, place the digit there.',
        'When the boxes run dry, try rows and columns: for each missing digit, ask which gaps could take it.',
      ],
      care: 'Ask “where can this digit go?”, not “what can this cell be?”. The first question needs no pencil marks.',
      diagram: [
        'Four 7s shut every cell of box 1 but r3c3.',
        'given r1c5 7; given r2c8 7; given r5c1 7; given r8c2 7; cover r1 r2 c1 c2; base b1; place r3c3 7',
      ],
      mark: 'Mark the only place for a digit in some house, then that digit.',
    },
    'naked-single': {
      look: 'A cell with only one [candidate](#candidate) left.',
      why: 'Every cell holds a digit. When eight digits are ruled out, by the cell’s row, column and box together or by earlier steps, the ninth is the answer.',
      search: [
        'Choose an empty cell where a crowded row, column and box meet.',
        'Count from 1 to 9, skipping each digit that the cell [sees](#see).',
        'If one digit is left, place it. If two or three are left, pencil them in: later techniques feed on such cells.',
      ],
      diagram: [
        'r5c5 sees 1, 2 and 3 in its row, 4, 5 and 6 in its column, and 7 and 8 in its box.',
        `given r5c1 12.....3; given r1c5 4; given r8c5 5; given r9c5 6; given r4c4 7; given r6c6 8
         cover r5 c5 b5; place r5c5 9`,
      ],
      mark: 'Mark a cell with one candidate, then place that digit.',
    },
  },
};

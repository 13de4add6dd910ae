/** @type {import('../course.js').Unit} */
export default {
  title: 'Working with candidates',
  intro: 'From here on, most steps place nothing. They remove candidates until a single appears.',
  lessons: {
    pointing: {
      look: 'A box in which all the places for a digit lie in one row, or in one column. There may be two or three.',
      why: 'The box must have the digit, so it will be in one of those cells. Whichever it is, the line gets its copy inside this box, and cannot have another outside.',
      search: [
        'Choose a digit, and go through the boxes that lack it.',
        'In each, see whether its [candidates](#candidate) line up.',
        'If they do, follow the line out of the box and remove the digit from the rest of it.',
      ],
      diagram: [
        'Box 1 has its 4 in row 2, so the rest of row 2 has none.',
        'cover r2; base b1; pattern r2c13 4; remove r2c579 4',
      ],
      mark: 'Mark the digit’s places in the box, then what goes from the line.',
    },
    claiming: {
      look: 'A row or column in which all the places for a digit lie in one box. It is [Pointing](pointing) the other way round.',
      why: 'The line must have the digit, and can get it only inside this box. That uses up the box’s one copy, so the six cells of the box that are off the line lose it.',
      search: [
        'Choose a digit, and go through the rows and columns that lack it.',
        'Look for a line whose [candidates](#candidate) all fall in one box.',
        'Remove the digit from the other cells of that box.',
      ],
      care: 'Start from the house where the digit is confined, and clear the other one. Mixing them up removes true candidates.',
      diagram: [
        'Row 2 has its 4 in box 1, so the rest of box 1 has none.',
        'cover b1; base r2; pattern r2c13 4; remove r1c2,r3c13 4',
      ],
      mark: 'Mark the digit’s places in the line, then what goes from the box.',
    },
    'naked-pair': {
      look: 'Two cells of one [house](#house) that have the same two [candidates](#candidate), and no others.',
      why: 'One cell takes one digit, and the other cell must take the other. You do not know which way round, but both digits are spoken for. No other cell of the house can have either.',
      search: [
        'Look at the cells with exactly two candidates.',
        'For each, search its row, column and box for a twin.',
        'Remove both digits from the other cells of the house that they share.',
        'If the twins share a line and a box, clear both houses. This is called a locked pair.',
      ],
      diagram: [
        'r4c2 and r4c7 use up the 3 and the 8 of row 4.',
        'cover r4; pattern r4c27 {38}; remove r4c4 3; remove r4c9 38',
      ],
      mark: 'Mark the two cells, then what goes from the rest of their house.',
    },
    'hidden-pair': {
      look: 'Two digits that have the same two places in a [house](#house), and no others. Further candidates in those cells hide the pair.',
      why: 'Both digits must go somewhere in the house, and only two cells can take them. They fill both, which leaves no room there for anything else.',
      search: [
        'In one house, note each digit that has exactly two places.',
        'See whether two of these digits have the same two.',
        'Remove all other candidates from those two cells.',
      ],
      care: 'A [naked pair](naked-pair) clears the cells around it. A hidden pair clears its own cells.',
      diagram: [
        'In row 4, 3 and 8 fit only in r4c2 and r4c7.',
        'base r4; pattern r4c27 38; remove r4c2 15; remove r4c7 9',
      ],
      mark: 'Mark the two cells, then the other candidates in them.',
    },
    'naked-triple': {
      look: 'Three cells of one [house](#house) that have only three digits among them. No cell needs all three: {1,2}, {2,3} and {1,3} make a triple.',
      why: 'The three cells need three different digits, and have just three to choose from. So they use them all. The cells are a [locked set](#locked-set), and the rest of the house loses those digits.',
      search: [
        'In one house, ignore each cell that has four or more candidates.',
        'Take two of the others that have three digits between them.',
        'Look for a third cell that adds no new digit.',
        'Remove the three digits from the rest of the house, and from a second house if all three cells lie in it.',
      ],
      diagram: [
        'Three cells share 1, 2 and 3, though none has all three.',
        'cover r4; pattern r4c1 {12}; pattern r4c5 {23}; pattern r4c8 {13}; remove r4c3 13; remove r4c7 2',
      ],
      mark: 'Mark the three cells, then what goes from the rest of their house.',
    },
    'hidden-triple': {
      look: 'Three digits whose places in a [house](#house) all lie in the same three cells. A digit need not be in all three.',
      why: 'Three digits need three cells, and these are the only ones on offer. They fill them, so every other candidate in those cells is false.',
      search: [
        'In one house, list the digits that have two or three places.',
        'Take two of them that cover just three cells together.',
        'Look for a third digit that stays within those cells.',
        'Remove all other digits from the three cells.',
      ],
      care: 'The other open cells of the house always form a naked set with the same effect. Use whichever you see first.',
      diagram: [
        'In row 4, the digits 1, 2 and 3 are confined to three cells.',
        'base r4; pattern r4c1 12; pattern r4c5 23; pattern r4c8 13; remove r4c1 7; remove r4c5 59; remove r4c8 6',
      ],
      mark: 'Mark the three cells, then the other candidates in them.',
    },
    'naked-quad': {
      look: 'Four cells of one [house](#house) that have only four digits among them.',
      why: 'As in a [triple](naked-triple), the cells need as many digits as they have. All four digits are used there, and go from the rest of the house.',
      search: [
        'Choose a house with eight or nine open cells. With fewer, a smaller hidden set does the same job.',
        'Start from a cell with few candidates, and add cells that bring in as few new digits as possible.',
        'Give up at a fifth digit. At four cells and four digits, clear the rest of the house.',
      ],
      diagram: [
        'Four cells of box 5 use up 1, 2, 3 and 4.',
        `cover b5; pattern r4c4 {12}; pattern r4c6 {234}; pattern r5c5 {34}; pattern r6c4 {134}
         remove r5c6 14; remove r6c5 2`,
      ],
      mark: 'Mark the four cells, then what goes from the rest of their house.',
    },
    'hidden-quad': {
      look: 'Four digits whose places in a [house](#house) all lie in the same four cells.',
      why: 'The four digits must all be placed, and they have only these four cells. Nothing else fits in beside them.',
      search: [
        'Choose a house that is wholly open. In any other, a naked set of four or fewer does the same job.',
        'Set aside each digit that has five or more places.',
        'Among the rest, look for four that keep to four cells. Digits that stand outside the house, in the lines that cross it, are the usual cause.',
        'Remove all other digits from those cells.',
      ],
      diagram: [
        'In box 5, the digits 1 to 4 fit only in the corners.',
        `base b5; pattern r4c4 12; pattern r4c6 234; pattern r6c6 34; pattern r6c4 134
         remove r4c4 8; remove r6c6 79; remove r6c4 6`,
      ],
      mark: 'Mark the four cells, then the other candidates in them.',
    },
  },
};

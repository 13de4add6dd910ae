/** @type {import('../course.js').Unit} */
export default {
  title: 'Jigsaws and chess moves',
  intro:
    'Here cells see each other in new ways: through regions of any shape, or a knight’s or a king’s move.',
  lessons: {
    'law-of-leftovers': {
      look: 'A few rows or columns that nearly match as many [regions](#region).',
      why: 'The lines hold each digit so many times, and so do the regions. Set aside the cells that they share. What is left of the lines and what is left of the regions must hold the same digits.',
      search: [
        'Lay a ruler across the grid, under the first row, and then under each next one. Do the same with the columns.',
        'Find the regions that lie mostly on one side.',
        'Compare the cells by which they stick out with those that they leave over. A digit that one set lacks goes from the other.',
      ],
      diagram: [
        'Row 1 and its region share three cells, so r2c1 equals r1c4.',
        'size 4; regions 1112132233423444; pattern r1c4 {12}; pincer r2c1 {12}; remove r2c1 34',
      ],
      mark: 'Mark both sets of leftover cells, and then the candidates that go.',
    },
    'double-pointing': {
      look: 'A digit whose places in two [regions](#region) all lie in the same two rows, or columns.',
      why: 'Each region needs the digit, so the two regions supply both lines. The other cells of those lines cannot have it. It is [pointing](pointing), twice at once.',
      search: [
        'Highlight one digit.',
        'Find two regions that have it only within the same two lines.',
        'Remove it from the rest of those lines.',
      ],
      mark: 'Mark the digit’s places in both regions, and then the candidates that go.',
    },
    'double-claiming': {
      look: 'A digit whose places in two rows, or columns, all lie in the same two [regions](#region).',
      why: 'Each line needs the digit, so the two lines supply both regions. The other cells of those regions cannot have it. It is [claiming](claiming), twice at once.',
      search: [
        'Highlight one digit.',
        'Find two lines that have it only within the same two regions.',
        'Remove it from the rest of those regions.',
      ],
      mark: 'Mark the digit’s places in both lines, and then the candidates that go.',
    },
    'extended-pointing': {
      look: 'A digit with few places in a house, and a cell that [sees](#see) them all, by whatever rule.',
      why: 'If that cell held the digit, the house would have no place left for it. With a knight’s move, a king’s move or a cage, a cell can see places that lie in no one line.',
      search: [
        'Find a digit with two or three places in a house.',
        'For each place, note all the cells that it sees.',
        'Remove the digit from the cells that are on every list.',
      ],
      diagram: [
        'r4c4 is a knight’s move from both places of the 5 in box 1.',
        'clue anti-knight; base b1; pattern r2c3,r3c2 5; remove r4c4 5',
      ],
      mark: 'Mark the digit’s places in the house, and then the candidates that go.',
    },
    'extended-naked-set': {
      look: 'Two or three cells that all see each other, though in no one house, with only as many digits between them.',
      why: 'They must all differ, so they use up those digits, as a [naked pair](naked-pair) does. A cell that sees all their places for a digit cannot hold it.',
      search: [
        'Look for cells with the same two candidates that are a move apart, or in one cage.',
        'Find the cells that see both.',
        'Remove the two digits there.',
      ],
      diagram: [
        'The two cells are a knight’s move apart, so one is 1 and the other 2.',
        'clue anti-knight; pattern r3c3,r4c5 {12}; remove r3c5,r4c3 12',
      ],
      mark: 'Mark the cells of the set, and then the candidates that go.',
    },
  },
};

/** @type {import('../course.js').Unit} */
export default {
  title: 'Killer Sudoku',
  intro: 'A killer has no givens. Its cages give sums instead, and every row, column and box adds up to 45.',
  lessons: {
    'last-cell': {
      look: 'A [cage](#cage) in which all cells but one are filled.',
      why: 'The digits of a cage add up to the number in its corner. What the filled cells still lack of it must be the last digit.',
      search: [
        'After each digit that you place, look at its cage.',
        'If one cell is left, subtract the others from the sum, and write in the rest.',
      ],
      diagram: ['15 − 4 − 9 leaves 2.', 'clue cage r1c123 15; given r1c1 49; place r1c3 2'],
      mark: 'Mark all the cells of the cage, and then the digit of its last cell.',
    },
    'cage-combinations': {
      look: 'A cage whose sum is very low or very high for its size.',
      why: [
        'No digit repeats in a cage, so only a few sets of digits make its sum. They are its [combinations](#combination). A digit that is in none of them cannot be in the cage.',
        'Some sums have just one. In two cells, 3 is {1,2}, 4 is {1,3}, 16 is {7,9} and 17 is {8,9}. In three cells, 6 is {1,2,3}, 7 is {1,2,4}, 23 is {6,8,9} and 24 is {7,8,9}.',
      ],
      search: [
        'Start with the cages of two cells, and those with extreme sums.',
        'List the combinations, from the lowest digit up.',
        'Pencil in only the digits that are on your list.',
      ],
      care: '2 + 2 is not a way to make 4, and a 10 in two cells has no 5. While you play, point at a cage to see its combinations.',
      diagram: [
        'Two different digits make 4 only as {1,3}.',
        'clue cage r1c12 4; pattern r1c12 {13}; remove r1c12 2456789',
      ],
      mark: 'Mark the cells of a cage, and then the candidates that go.',
    },
    'placed-combinations': {
      look: 'A cage whose cells have lost some candidates.',
      why: 'A [combination](#combination) counts only if its digits can be laid into the cells, one in each. One that cannot is out. One that fits in just some ways gives each cell just some of its digits.',
      search: [
        'List the combinations of a cage.',
        'Strike out each that has a digit which no cell can take, or that leaves a cell nothing.',
        'For each candidate, ask whether the rest of some combination fits the other cells.',
      ],
      diagram: [
        'r1c1 is 1 or 2, so r1c2 can only be 9 or 8.',
        'clue cage r1c12 10; pattern r1c1 {12}; pattern r1c2 {89}; remove r1c2 37',
      ],
      mark: 'Mark the cells of a cage, and then the candidates that go.',
    },
    'locked-digit': {
      look: 'A digit that is in every [combination](#combination) that a cage has left.',
      why: 'The cage holds that digit whichever combination is right. So a cell that [sees](#see) all its places in the cage cannot hold it too.',
      search: [
        'List the combinations of a cage, and find a digit that they all have.',
        'Find its places in the cage.',
        'If those lie in one row, column or box, remove it from the rest of that house.',
      ],
      diagram: [
        '8 in three cells is {1,2,5} or {1,3,4}. Both have a 1.',
        'clue cage r1c123 8; pattern r1c123 {12345}; remove r1c56,r2c12 1',
      ],
      mark: 'Mark the cells of the cage, and then the candidates that go.',
    },
    'single-innie': {
      look: 'A row, a column or a box that whole cages fill but for one cell, or that they cover with one cell sticking out.',
      why: 'The digits 1 to 9 add up to 45, and so does every house. Take away the cages inside it, and what is left is the digit of the [innie](#innie). If the cages cover it, what they have beyond 45 is the digit of the [outie](#outie).',
      search: [
        'Go through the boxes, and then the rows and columns at the edge of the grid.',
        'Add up the cages that lie inside, and any placed digits.',
        'Compare the total with 45. For two houses side by side it is 90, and for three 135.',
      ],
      care: 'Look again after each digit that you place. It may have taken one of two innies away.',
      diagram: [
        '45 − 12 − 20 − 8 leaves 5.',
        'clue cage r1c123 12; clue cage r2c123 20; clue cage r3c12 8; base b1; place r3c3 5',
      ],
      mark: 'Mark the one cell that is left over or sticks out, and then its digit.',
    },
    innies: {
      look: 'A few cells that the whole cages of some houses leave over.',
      why: 'The houses have a known total, and so do the cages inside them. The difference is the sum of the [innies](#innie). If they all see each other, they have [combinations](#combination) as a cage does.',
      search: [
        'Choose a house, or a few side by side, that most cages keep within.',
        'Subtract those cages from 45 for each house.',
        'If the rest is very low or very high, list the digits that can make it.',
      ],
      care: 'Innies that do not see each other may hold the same digit.',
      diagram: [
        '45 − 18 − 24 leaves 3, which is {1,2}.',
        'clue cage r123c1 18; clue cage r12c23 24; base b1; pattern r3c23 {12}; remove r3c23 3456789',
      ],
      mark: 'Mark the open innies, and then the candidates that go.',
    },
    outies: {
      look: 'Cages that cover some houses, and stick out by a few cells.',
      why: 'Those cages hold the whole of the houses, and the [outies](#outie) besides. So the outies add up to what the cages have beyond the houses’ total.',
      search: [
        'Choose a house, or a few side by side.',
        'Add up every cage that reaches into them, and subtract 45 for each house.',
        'See which candidates of the outies can make that sum.',
      ],
      care: 'Every house has both innies and outies. Count whichever are fewer.',
      diagram: [
        '12 + 15 + 11 + 24 is 17 more than 45.',
        'clue cage r123c1 12; clue cage r123c2 15; base b1\nclue cage r1c34 11; clue cage r23c3,r3c4 24; pattern r13c4 {89}; remove r13c4 1234567',
      ],
      mark: 'Mark the open outies, and then the candidates that go.',
    },
  },
};

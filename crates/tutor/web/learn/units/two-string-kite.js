const STRINGS = 'cover b1; base r1 c1; pincer r7c1,r1c7 5';
const PLAIN = `${STRINGS}; pattern r3c1,r1c3 5; link 5r7c1=5r3c1-5r1c3=5r1c7`;

/** @type {import('../course.js').Lesson} */
export default {
  look: 'One digit, one row and one column: the two strings. They cross in a box, and the cell where they cross lacks the digit. Each string has the digit inside that box, and exactly once outside it. Those two outside cells are the ends.',
  why: [
    'Each string must have the digit, either in the box or at its end. But the box holds the digit only once, so it can serve only one string. The other must use its end.',
    'So at least one end holds the digit, and perhaps both do. The cell that [sees](#see) both ends loses it.',
    'As a [chain](#chain): if r7c1 is not 5, then r3c1 is, so r1c3 is not, so r1c7 is. The box is used only as a [weak link](#weak-link), so it may have any number of other 5s.',
  ],
  search: [
    'Highlight one digit, and choose a box that lacks it.',
    'Of the three rows through the box, keep those with exactly one place for the digit outside it. Do the same for the three columns.',
    'Pair a row with a column. Check that both have the digit in the box, and that their crossing cell does not.',
    'From the row’s end, go along its column. From the column’s end, go along its row. Remove the digit where you meet.',
    'Before you move on, try the same box cells the other way round, and look for a pair that carries an end further.',
  ],
  care: 'The kite does not say which end is true, and it removes nothing from the box or the strings.',
  diagram: ['Box 1 cannot serve both strings, so r7c1 or r1c7 is 5.', `${PLAIN}; remove r7c7 5`],
  mark: 'Mark every place for the digit on the two strings, then what goes. A grouped, dual or extended kite counts too.',
  topics: [
    {
      title: 'The grouped kite',
      text: [
        'A string may have two candidates inside the box. Treat them as one [group](#group): “the 5 of column 1 is in box 1”. The argument never asked which cell of the box serves the string, so nothing changes.',
        'Both strings can be grouped at once. This is why the search counts the places outside the box: a search for lines with just two places misses these kites.',
      ],
      diagram: [
        'Column 1 has three 5s, but only one outside box 1.',
        `${STRINGS}; pattern r23c1,r1c3 5; link 5r7c1=5r23c1-5r1c3=5r1c7; remove r7c7 5`,
      ],
      example: 'grouped',
    },
    {
      title: 'The dual kite',
      text: [
        'Each of the two box cells lies on a row and on a column. The first kite used the column of r3c1 and the row of r1c3. If the row of r3c1 and the column of r1c3 are strings too, the same two cells anchor a second kite.',
        'It has its own two ends, and removes a candidate of its own. The check takes a moment, so make it whenever you find a kite.',
      ],
      diagram: [
        'One kite clears r7c7. The other, with the ends r3c5 and r5c3, clears r5c5.',
        `${PLAIN}; base r3 c3; pincer r3c5,r5c3 5; link 5r3c1=5r3c5; link 5r1c3=5r5c3; remove r7c7,r5c5 5`,
      ],
      example: 'dual',
    },
    {
      title: 'The extended kite',
      text: [
        'Suppose that one end sees E, a cell of another [conjugate pair](#conjugate-pair), E and F. If that end holds the digit, E does not, so F does. So F can stand in for it: the kite’s other end or F holds the digit, and it goes from all cells that see both.',
        'This can rescue a kite whose own target is gone already. Kitewing joins up to two such pairs to one step. Go further, and you have an [X-Chain](x-chain).',
      ],
      diagram: [
        'r1c7 sees E. So r7c1 or F is 5, which also clears r8c2 and r9c2.',
        `${PLAIN}; base r4; pattern r4c7 5 E; pincer r4c2 5 F; link 5r1c7-5r4c7=5r4c2; remove r7c7,r89c2 5`,
      ],
      example: 'extended',
    },
    {
      title: 'Look-alike: a string inside the box',
      text: [
        'Here row 1 has both its places inside the box. It has no outer end, so this is no kite. It is something easier.',
        'Row 1 [claims](claiming) the box’s 5, which removes it from r3c1. Then r7c1 is a [hidden single](hidden-single) in column 1.',
      ],
      diagram: [
        'Not a kite: an intersection, and then a single.',
        'cover b1; base r1 c1; pattern r1c23 5; link 5r1c2=5r1c3; link 5r3c1=5r7c1; remove r3c1 5; place r7c1 5',
      ],
      isLookAlike: true,
    },
    {
      title: 'Look-alike: strings that share a cell',
      text: [
        'Here the crossing cell has the digit. A 5 in r1c1 would serve the row and the column at once, and then neither end is 5.',
        'So r7c7 may well be 5, and nothing follows. This is the commonest false kite. Always check the crossing cell.',
      ],
      diagram: [
        'Not a kite: r1c1 and r7c7 can both be 5.',
        'cover b1; base r1 c1; pattern r7c1,r1c7 5; link 5r7c1=5r1c1=5r1c7; on r1c1,r7c7 5',
      ],
      isLookAlike: true,
    },
  ],
};

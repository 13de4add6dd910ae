const MARK = 'Mark every cell of the three links, then what goes.';

/** @type {import('../course.js').Unit} */
export default {
  title: 'Three links',
  intro:
    'Most chains that a puzzle needs have just three strong links. Each mix of cells and pairs has a name.',
  lessons: {
    'm-wing': {
      look: 'A [bivalue cell](#bivalue-cell) {x,y} that [sees](#see) one end of a [conjugate pair](#conjugate-pair) of y. The other end of that pair is also an end of a conjugate pair of x.',
      why: 'If the cell is not x, it is y. Then the pair of y has its digit at the far end, so that cell is not x, and the pair of x has its digit at its own far end. One of the two ends is x, and a cell that sees both loses it.',
      search: [
        'Choose a bivalue cell, and call its digits x and y.',
        'Find a conjugate pair of y with one end in sight of it. Go to the other end.',
        'If that cell has x too, follow a conjugate pair of x out of it.',
        'Remove x from the cells that see both the start and the end.',
      ],
      care: 'The cell where the two pairs meet may have any number of candidates. Either pair may end in a [group](#group).',
      diagram: [
        'If r2c2 is not 1, then r6c7 is 2, and r6c4 is 1.',
        'pincer r2c2 {12}; chain 1r2c2=2r2c2-2r2c7=2r6c7-1r6c7=1r6c4; remove r2c4 1',
      ],
      mark: MARK,
      topics: [
        {
          title: 'M-Ring',
          text: 'If the end sees the start, the wing closes into a [loop](#loop), which is called a ring. Then every [weak link](#weak-link) has a true end. Both digits go from the houses that join the bivalue cell to the pairs, and the cell where the pairs meet loses all else.',
          diagram: [
            'Either r2c2 is 1 and r2c7 is 2, or r2c2 is 2 and r6c2 is 1.',
            `pattern r2c2 {12}; chain 1r2c2=2r2c2-2r2c7=2r6c7-1r6c7=1r6c2; link 1r6c2-1r2c2
             remove r2c5 2; remove r8c2 1; remove r6c7 9`,
          ],
        },
      ],
    },
    's-wing': {
      look: 'A [bivalue cell](#bivalue-cell) {x,y} between two [conjugate pairs](#conjugate-pair). It [sees](#see) one end of a pair of x, and one end of a pair of y. The two far ends see each other.',
      why: 'The cell splits the argument in two. If it is x, the pair of x has its digit at its far end. If it is y, the pair of y does. So one far end is x, or the other is y, and neither can take the other’s digit.',
      search: [
        'Choose a bivalue cell, and call its digits x and y.',
        'Find a conjugate pair of x with one end in sight of it, and one of y.',
        'See whether the two far ends share a house.',
        'Remove y from the far end of the x pair, and x from the far end of the y pair.',
      ],
      diagram: [
        'Either r7c7 is 1, or r7c5 is 2. A 1 in r7c5 would spoil both.',
        'pivot r2c2 {12}; chain 1r7c7=1r2c7-1r2c2=2r2c2-2r7c2=2r7c5; remove r7c5 1',
      ],
      mark: MARK,
    },
    'l-wing': {
      look: 'Three [conjugate pairs](#conjugate-pair) in a row, of two or three digits. Two pairs of one digit join by sight, and two of different digits join in a cell that they share. The two ends [see](#see) each other.',
      why: 'If the first end is false, each pair in turn has its digit at its far end, which switches off the start of the next. So the first end or the last is true. They are different digits, and neither cell can take the other’s.',
      search: [
        'Look for a cell that lies on conjugate pairs of two different digits.',
        'Follow both pairs away from it.',
        'From one far end, go on by one more pair: of the same digit in sight, or of another in that cell.',
        'If the two ends now share a house, remove each one’s digit from the other.',
      ],
      care: 'No cell needs to be bivalue. With one digit throughout, this is an [X-Chain](x-chain). If the ends are in one cell, it closes into an L-Ring, like an [M-Ring](m-wing).',
      diagram: [
        'Either r2c2 is 1, or r6c2 is 2. A 2 in r2c2 would spoil both.',
        'chain 1r2c2=1r2c7-1r6c7=1r6c4-2r6c4=2r6c2; remove r2c2 2',
      ],
      mark: MARK,
    },
    'h-wing': {
      look: 'A [bivalue cell](#bivalue-cell) {x,y} at one end, and a [conjugate pair](#conjugate-pair) of z at the other. Between them, a second bivalue cell {y,z} or a conjugate pair of y. The last cell [sees](#see) the first.',
      why: 'If the first cell is not x, it is y. That settles the middle link, which takes z from the near end of the last pair. So the first cell is x, or the last is z. Either way the last cell is not x.',
      search: [
        'Start an [XY-Wing](xy-wing): a cell {x,y} that sees a cell {y,z}.',
        'Where the third cell is missing, look for a conjugate pair of z with one end in sight of the second.',
        'See whether the far end of that pair sees the first cell.',
        'If it does, remove x from it.',
      ],
      care: 'If the middle link is a pair of y, its far end must be the cell where the pair of z starts.',
      diagram: [
        'Either r2c2 is 1, or r6c2 is 3.',
        'pincer r2c2 {12}; pattern r2c7 {23}; chain 1r2c2=2r2c2-2r2c7=3r2c7-3r6c7=3r6c2; remove r6c2 1',
      ],
      mark: MARK,
    },
  },
};

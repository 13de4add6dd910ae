const MARK_BRANCHES = 'Mark the start and every cell of each branch, then what follows.';
const MARK_NET = 'Mark only the cell where you make your assumption, then the candidate that it rules out.';

/** @type {import('../course.js').Unit} */
export default {
  title: 'Forcing chains and nets',
  intro:
    'When no pattern is left, go through the cases. These always work in the end, and take the most patience.',
  lessons: {
    'digit-forcing-chain': {
      look: 'A candidate that sets something off both ways: when it is true, and when it is false. It needs a [strong link](#strong-link) for the second.',
      why: 'The candidate is true or it is false. If a [chain](#chain) from each case reaches the same conclusion, the conclusion holds. Read one branch backwards and join it to the other, and you have an [alternating chain](aic).',
      search: [
        'Choose a candidate in a bivalue cell or a conjugate pair.',
        'Suppose that it is true, and note in one color what that places and removes.',
        'Suppose that it is false, and note the results in another color.',
        'Keep whatever has both colors.',
      ],
      care: 'Keep the branches apart. What follows in one may not be used in the other.',
      diagram: [
        'If r5c5 is 1, then r5c1 is 9. If it is not, then r1c7 is 9.',
        `pivot r5c5 1; pattern r2c5 1; pattern r5c1 {19}; pattern r2c8 {12}; pattern r1c7 {29}
         link 1r5c5-1r5c1=9r5c1-9r1c1; link 1r5c5=1r2c5-1r2c8=2r2c8-2r1c7=9r1c7-9r1c1; remove r1c1 9`,
      ],
      mark: MARK_BRANCHES,
    },
    'cell-forcing-chain': {
      look: 'A cell with three or more candidates, each of which starts a [chain](#chain).',
      why: 'The cell takes one of its candidates. If each of them leads to the same conclusion, it does not matter which.',
      search: [
        'Choose a cell with three candidates, among bivalue cells and conjugate pairs.',
        'Follow the candidate that does least, and list what it removes. Only these can be common to all.',
        'Follow each other candidate, and cross off what it does not reach.',
        'Whatever is still on the list goes.',
      ],
      diagram: [
        'Each candidate of r5c5 puts a 9 in sight of r1c1.',
        `pivot r5c5 {123}; pattern r5c1 {19}; pattern r1c5 {29}; pattern r2c2 {39}; pattern r4c24 3
         link 1r5c5-1r5c1=9r5c1; link 2r5c5-2r1c5=9r1c5; link 3r5c5-3r4c4=3r4c2-3r2c2=9r2c2; remove r1c1 9`,
      ],
      mark: MARK_BRANCHES,
    },
    'house-forcing-chain': {
      look: 'A digit with three or more places in a [house](#house), each of which starts a [chain](#chain).',
      why: 'The house has the digit in one of those places. A conclusion that follows from each of them is true. It is a [Cell Forcing Chain](cell-forcing-chain) that goes through places instead of candidates.',
      search: [
        'Look for a chain that fails only because one house has three places for a digit, not two.',
        'Note the conclusion that two of the places lead to.',
        'Suppose that the third is true, and search for a chain to the same conclusion.',
      ],
      care: 'Every place needs a branch, however unlikely it looks.',
      diagram: [
        'Wherever row 5 has its 1, there is a 9 in sight of r1c1.',
        `base r5; pivot r5c258 1; pattern r2c2,r1c5 {19}; pattern r3c8 {12}; pattern r1c9 {29}
         link 1r5c2-1r2c2=9r2c2; link 1r5c5-1r1c5=9r1c5; link 1r5c8-1r3c8=2r3c8-2r1c9=9r1c9; remove r1c1 9`,
      ],
      mark: MARK_BRANCHES,
    },
    'forcing-net': {
      look: 'A candidate that would set off many singles. There is no shape to find: you suppose that it is true, and watch for a contradiction.',
      why: [
        'If sound steps lead from an assumption to an empty cell, or to a house with no place for a digit, the assumption is false.',
        'In a [chain](#chain), each move rests on the one before. In a [net](#net), a move may rest on several earlier ones, so it can pass through cells with three or more candidates. It may also use intersections, locked sets and fish that appear on the way.',
      ],
      search: [
        'Choose a candidate that sees several bivalue cells with its digit.',
        'Suppose that it is true. In pencil, place each single that follows, and number the moves.',
        'At a contradiction, trace back the moves that it needed, and check them.',
        'Rub everything out, and remove the candidate. If nothing broke, you have learned nothing: try another.',
      ],
      diagram: [
        'Suppose r2c2 is 1. Then moves 1 and 2 together force move 3, and r7c5 is left empty.',
        `pivot r2c2 {18}; pattern r2c7 {12} 1; pattern r7c2 {13} 2; pattern r7c7 {234} 3; base r7c5 {34}
         on r2c7 2; on r7c2 3; on r7c7 4; off r2c7,r7c2 1; off r7c7 23; off r7c5 34
         link 1r2c2-1r2c7=2r2c7-2r7c7; link 1r2c2-1r7c2=3r7c2-3r7c5; link 4r7c7-4r7c5; remove r2c2 1`,
      ],
      mark: MARK_NET,
      topics: [
        {
          title: 'Nishio',
          text: 'A net that follows just one digit is called Nishio. Put the digit in a cell, cross it out wherever that cell sees it, and place it in each house that has one place left. If some house runs out of places, the first cell cannot hold it.',
          diagram: [
            'A 5 in r2c2 puts 5 in r5c7 and r8c5, which leaves row 4 no place for it.',
            'base r4; link 5r2c2-5r2c7=5r5c7-5r4c8; link 5r2c2-5r8c2=5r8c5-5r4c5; pivot r2c2 5; off r4c58,r2c7,r8c2 5; on r5c7,r8c5 5; remove r2c2 5',
          ],
        },
      ],
    },
    'nested-forcing-net': {
      look: 'A candidate whose [Forcing Net](forcing-net) runs dry before it reaches a contradiction. In the very hardest puzzles, that is true of every candidate.',
      why: 'Under your assumption you have a new, slightly easier puzzle, and any sound technique may be used on it, even another net. What the inner net proves holds as long as the outer assumption does. If that carries the outer net to a contradiction, its assumption is false.',
      search: [
        'Start a net, and follow it until it stalls.',
        'Make a second assumption, in another color, and follow it to a contradiction.',
        'Rub out the second color. Remove its candidate, but only within the first net.',
        'Go on with the first net, with more inner nets as needed, until it breaks.',
      ],
      care: 'Only the outermost conclusion goes on the real grid. Try [the extreme patterns](sk-loop) first: they are much shorter.',
      diagram: [
        'Suppose A is 1. Inside that, B = 3 would empty a cell in row 8, so B is 6. Then r5c8 is empty.',
        `pivot r2c2 {19} A; pivot r5c5 {36} B; set1 r2c5 {134}; set1 r5c2 {135}; set1 r8c2 {57}; set1 r8c5 {47}
         set2 r2c8 {18}; set2 r5c8 {68}; remove r2c2 1`,
      ],
      mark: MARK_NET,
    },
  },
};

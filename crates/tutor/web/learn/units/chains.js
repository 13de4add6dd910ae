/** @type {import('../course.js').Unit} */
export default {
  title: 'Chains',
  intro:
    'One idea lies under kites, wings and colors: if this is false, that is true. Now let it run as far as it will.',
  lessons: {
    'x-chain': {
      look: 'Three or more [conjugate pairs](#conjugate-pair) of one digit, where the end of each [sees](#see) the start of the next.',
      why: [
        'Suppose that the first cell is not the digit. Then its partner is, so the start of the next pair is not, so its partner is, and so on to the last cell. So the first cell or the last holds the digit, and a cell that sees both loses it.',
        'If the ends see each other, the [chain](#chain) is a [loop](#loop). Then each [weak link](#weak-link) has a true end, and the digit goes from the rest of its house. If the chain starts and ends in the same cell, that cell is the digit.',
      ],
      search: [
        'Highlight one digit, and draw its conjugate pairs.',
        'Start at one end of a pair, and say “off, on” as you cross it.',
        'Step to another pair in sight of the “on” cell, and cross that: “off, on”.',
        'After each “on”, look for candidates that see both it and the start.',
      ],
      care: 'The first and last links must be [strong](#strong-link). A conjugate pair may serve as a weak link, but never the reverse.',
      diagram: [
        'If r2c2 is not 5, then r8c3 is.',
        'chain 5r2c2=5r2c7-5r5c7=5r5c5-5r8c5=5r8c3; remove r79c2,r13c3 5',
      ],
      mark: 'Mark every cell of the chain, then what follows.',
    },
    'xy-chain': {
      look: 'A run of [bivalue cells](#bivalue-cell), each of which [sees](#see) the next and shares a digit with it. The first and the last have the same digit, z, left over.',
      why: [
        'If the first cell is not z, it is its other digit. That takes a candidate from the second cell and decides it, which decides the third, like dominoes, until the last cell is z. So one end is z, and cells that see both ends lose it.',
        'If the ends see each other, the chain is a [loop](#loop), and each shared digit goes from the rest of the house where it is shared.',
      ],
      search: [
        'Highlight the cells with two candidates. Choose one, and call one of its digits z.',
        'Suppose that it is the other digit. Find a bivalue cell in sight that has this digit too, and note what it becomes.',
        'Carry on from there. Back up when you reach a dead end.',
        'Whenever a cell becomes z, look for a z that sees both it and the start.',
      ],
      care: 'Enter each cell by one digit and leave by the other. With three cells, this is an [XY-Wing](xy-wing).',
      diagram: [
        'If r2c2 is not 1, the cells become 2, 3, 4, 5 and 1.',
        `pincer r2c2 {12}; pattern r2c7 {23}; pattern r5c7 {34}; pattern r5c5 {45}; pincer r8c5 {15}
         chain 1r2c2=2r2c2-2r2c7=3r2c7-3r5c7=4r5c7-4r5c5=5r5c5-5r8c5=1r8c5; remove r8c2,r2c5 1`,
      ],
      mark: 'Mark every cell of the chain, then what goes.',
      topics: [
        {
          title: 'XY-Ring',
          text: 'When the last cell sees the first, the chain can be filled in only two ways: all one way round, or all the other. In both, each two neighbors hold the digit that they share, so it goes from the rest of their house.',
          diagram: [
            'Each side of the ring uses up one digit.',
            'pattern r2c2 {12}; pattern r2c7 {23}; pattern r6c7 {34}; pattern r6c2 {14}; link 1r2c2=2r2c2-2r2c7=3r2c7-3r6c7=4r6c7-4r6c2=1r6c2-1r2c2; remove r2c5 2; remove r8c7 3; remove r6c4 4; remove r8c2 1',
          ],
        },
      ],
    },
    aic: {
      look: 'A [chain](#chain) of candidates in which [strong](#strong-link) and [weak links](#weak-link) take turns, with a strong one at each end. A strong link is a bivalue cell or a conjugate pair. A weak link joins any two candidates of a cell, or one digit in two cells that see each other.',
      why: [
        'A strong link turns “false” into “true”, and a weak link turns “true” into “false”. So if the first candidate is false, the last is true. Whatever clashes with both ends is false.',
        'If the ends are one digit, it goes from the cells that see both. If they are different digits in cells that see each other, each cell loses the other’s digit. If they are in one cell, it loses all else. If the ends clash with each other, you have a [loop](#loop), and every weak link removes what clashes with both of its ends.',
      ],
      search: [
        'Start on a strong link, and suppose that one end is false. The other is true.',
        'List what that switches off: the rest of its cell, and the same digit in sight.',
        'Of those, choose one that has a strong link, and cross it to a new true candidate.',
        'At each true candidate, ask whether anything clashes with both it and the start.',
      ],
      care: 'The chain does not show which end is true, nor anything about the candidates in between.',
      diagram: [
        'Two bivalue cells and two conjugate pairs: r2c2 or r8c4 is 1.',
        `pincer r2c2 {12}; pincer r8c4 {13}; chain 1r2c2=2r2c2-2r2c7=2r6c7-3r6c7=3r6c4-3r8c4=1r8c4
         remove r8c2,r2c4 1`,
      ],
      mark: 'Mark every cell of the chain, then what follows.',
    },
    'grouped-aic': {
      look: 'An [alternating chain](aic) that passes through a [group](#group): two or three places for a digit where a line crosses a box.',
      why: 'A group counts as true if any of its cells holds the digit. So a house whose places fall into just two groups, or a group and a cell, is a [strong link](#strong-link). A true group switches off whatever [sees](#see) all of its cells. The rest of the argument is unchanged.',
      search: [
        'Build a chain as usual.',
        'When a house has too many places for a strong link, see whether those that remain lie in one line and one box.',
        'If they do, the group is true. Go on along its line, or within its box.',
        'End as any chain does. If an end is a group, the victim must see all of it.',
      ],
      diagram: [
        'If r2c7 is not 2, column 7 has its 2 in box 6. Either cell switches off r5c9.',
        `pincer r2c2 {12}; pincer r8c4 {12}; chain 1r2c2=2r2c2-2r2c7=2r46c7-2r5c9=2r5c4-2r8c4=1r8c4
         remove r8c2,r2c4 1`,
      ],
      mark: 'Mark every cell of the chain, with all the cells of each group. Then mark what follows.',
    },
  },
};

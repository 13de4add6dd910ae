/** @type {import('../course.js').Unit} */
export default {
  title: 'Harder killers',
  intro: 'When the sums of single cages and houses run dry, set them against each other.',
  lessons: {
    'cage-and-house': {
      look: 'A digit whose places in a house all lie within one [cage](#cage).',
      why: 'The house needs that digit, so the cage holds it. Every [combination](#combination) without it is out, and so is each candidate that only those had.',
      search: [
        'Choose a digit with few places in a house.',
        'See whether one cage has them all.',
        'Keep only that cage’s combinations with the digit.',
      ],
      diagram: [
        'The 9 of row 1 is in the cage, so that is {1,9}.',
        'clue cage r1c12 10; base r1; pivot r1c12 9; remove r1c12 234678',
      ],
      mark: 'Mark the cells of the cage, and then the candidates that go.',
    },
    'hidden-cage': {
      look: '[Innies](#innie) or [outies](#outie) that all see each other, with a sum that needs some digit.',
      why: 'They have a sum and no repeats, so they are a cage that nobody drew. A digit that is in all its combinations is [locked](locked-digit) there.',
      search: [
        'Work out the sum of some innies or outies that share a house.',
        'List its combinations, and find a digit that they all have.',
        'Remove that digit from the cells that see all its places.',
      ],
      diagram: [
        'The innies make 3, so they take the 1 and the 2 of row 3.',
        'clue cage r123c1 18; clue cage r12c23 24; base b1; pattern r3c23 {12}; remove r3c56 12',
      ],
      mark: 'Mark the innies or outies, and then the candidates that go.',
    },
    'blocked-combination': {
      look: 'A cage beside a cell with few candidates, or beside another cage, in the same house.',
      why: 'A [combination](#combination) that takes all the candidates of that cell would leave it empty. Likewise, one that takes a digit from each of the other cage’s combinations would leave that cage none.',
      search: [
        'Find a cage that lies within one house.',
        'Hold each of its combinations against the cells with two or three candidates there, and against the other cages.',
        'Strike out the combinations that leave one of them nothing.',
      ],
      diagram: [
        '{1,4} would empty r1c6, so the cage is {2,3}.',
        'clue cage r1c12 5; pattern r1c12 {23}; remove r1c12 14; pincer r1c6 {14}',
      ],
      mark: 'Mark the cage and what blocks it, and then the candidates that go.',
    },
    'innie-outie-difference': {
      look: 'Cages that leave a cell of some houses over, and stick out by another.',
      why: 'Neither cell has a known value, but their difference does. If the cages total 6 more than the houses, the [outie](#outie) is 6 more than the [innie](#innie). That keeps one low and the other high.',
      search: [
        'Choose the cages that lie mostly inside a house.',
        'Compare their total with 45.',
        'Write down the equation, and keep only the candidates that can meet it.',
      ],
      diagram: [
        '12 + 15 + 24 is 6 more than 45, so r2c4 is r3c3 + 6.',
        'clue cage r123c1 12; clue cage r123c2 15; base b1\nclue cage r12c3,r2c4 24; pattern r3c3 {123}; remove r3c3 456789; pincer r2c4 {789}; remove r2c4 123456',
      ],
      mark: 'Mark the innies and the outies, and then the candidates that go.',
    },
    'split-cage': {
      look: 'A part of a cage whose sum another clue gives, such as an X or a V.',
      why: 'The rest of the cage has the cage’s sum less that of the part. A large cage with many combinations becomes two small ones with few. [Innies](#innie) split a cage too, and then the rest is their [outies](#outie).',
      search: [
        'When you know the sum of a few cells, see whether one cage has them all.',
        'Subtract their sum from the cage’s.',
        'Treat the other cells as a cage of their own.',
      ],
      mark: 'Mark all the open cells of the cage, and then the candidates that go.',
    },
    'killer-pair': {
      look: 'Two cages of one house, or a cage and a cell, that each need one of the same two digits.',
      why: 'The house has each of those digits once. Each of the two takes at least one, so between them they take both, and no other cell of the house can have either.',
      search: [
        'For a small cage, find two digits of which every combination has one. A 5 in two cells has a 1 or a 2, and a 14 has an 8 or a 9.',
        'Look in the same house for a cell or a cage that needs one of the same two.',
        'Remove both digits from the rest of the house.',
      ],
      diagram: [
        'The cage is {1,4} or {2,3}, so it takes the 1 or the 2. r1c6 takes the other.',
        'clue cage r1c12 5; pattern r1c12 {1234}; pincer r1c6 {12}; remove r1c89 12',
      ],
      mark: 'Mark the cells of both, and then the candidates that go.',
    },
    'killer-triple': {
      look: 'Three cages or cells of one house that each need one of the same three digits.',
      why: 'As in a [killer pair](killer-pair), each takes at least one. Three takers use up all three digits, which leaves none for the rest of the house.',
      search: [
        'Choose a house with several small cages and nearly settled cells.',
        'Try three low digits, or three high ones.',
        'If three cages or cells that do not overlap each need one, remove those digits from the other cells.',
      ],
      mark: 'Mark the cells of all three, and then the candidates that go.',
    },
  },
};

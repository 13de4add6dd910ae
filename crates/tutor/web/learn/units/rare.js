const MARK_FISH = 'Mark all the digit’s places in the base houses, fins included. Then mark what goes.';

/** @type {import('../course.js').Unit} */
export default {
  title: 'Strange fish and rare shapes',
  intro:
    'Familiar arguments in unfamiliar houses. You will seldom need them, but they are short when you do.',
  lessons: {
    'franken-fish': {
      look: 'A [fish](#fish) with a box among its houses. One side is made of rows and boxes, and the other of columns and boxes.',
      why: [
        'The argument for a fish never needed lines. Three base houses that share no candidate hold three copies of the digit. If three cover houses take in all those candidates, each gets one copy, and has none to spare.',
        '[Fins](#fin) work as before. A candidate in two base houses would be counted twice, so it is treated as a fin, an *endo-fin*. A base candidate in two cover houses would use up both, so it can be removed itself: the fish is a *cannibal*.',
      ],
      search: [
        'Highlight one digit. Find two rows that keep it within three columns.',
        'If no third row fits, look for a box whose places lie in those columns.',
        'Check that the base houses share no candidate, and note any fins.',
        'Remove the digit from the cover houses, outside the base, where it sees every fin.',
      ],
      diagram: [
        'Rows 2 and 5 and box 9 supply the 5s of columns 2, 7 and 8.',
        'cover c2 c7 c8; base r2 r5 b9; base r2c27,r5c28,r79c7,r8c8 5; remove r8c2,r4c7,r3c8 5',
      ],
      mark: MARK_FISH,
    },
    'mutant-fish': {
      look: 'A [fish](#fish) that has both rows and columns on the same side, with boxes wherever they help.',
      why: 'It is the count behind a [Franken Fish](franken-fish), with no rule left about the kinds of house. The base houses hold as many copies of the digit as there are cover houses, and all of those copies lie in the cover. So the cover has no room for another. A [kite](two-string-kite) is a small mutant fish with a fin.',
      search: [
        'Highlight one digit. Take a row and a column whose crossing cell lacks it.',
        'Cover their candidates with as few houses as you can. The box where they cross often takes several.',
        'Add base houses whose candidates are mostly covered already, until base and cover are equal in number.',
        'What is left uncovered is a [fin](#fin). Clear the cover cells outside the base that see every fin.',
      ],
      care: 'First try [Pattern Overlay](pattern-overlay). If it removes nothing, the digit has no fish of this kind.',
      diagram: [
        'Row 2, column 2 and box 9 supply the 5s of box 1, column 8 and row 8.',
        'cover b1 c8 r8; base r2 c2 b9; base r2c138,r138c2,r79c8,r8c79 5; remove r1c1,r3c3,r5c8,r8c5 5',
      ],
      mark: MARK_FISH,
    },
    'kraken-fish': {
      look: 'A [finned fish](finned-x-wing) whose victim does not see the [fins](#fin), but can be reached from each of them by a [chain](#chain).',
      why: [
        'Either the fish holds, or a fin is true. The fish removes the victim directly, and each fin removes it through its chain. That is *type 1*.',
        'In *type 2* the victim may be any candidate. One cover line gets the digit from the base unless a fin is true. So follow chains from each base candidate in that line, and from each fin, to one conclusion.',
      ],
      search: [
        'Find a fish with one or two fins that removes nothing.',
        'List what it would remove without them.',
        'Suppose that a fin is true, and follow chains from it, through any digits.',
        'Remove each listed candidate that every fin switches off.',
      ],
      diagram: [
        'The X-Wing would clear r5c3. So would the fin, by way of three bivalue cells.',
        `cover c3 c8; base r27c38 5; base r2 r7; fin r2c5 5; pattern r6c5 {15}; pattern r6c7 {12}; pattern r5c9 {25}
         link 5r2c5-5r6c5=1r6c5-1r6c7=2r6c7-2r5c9=5r5c9-5r5c3; remove r5c3 5`,
      ],
      mark: 'Mark the fish, its fins and the cells of its chains. Then mark what goes.',
    },
    fireworks: {
      look: 'A row and a column that cross in a box. Three digits each leave the box at just one cell of the row and one cell of the column, and it is the same two cells for all three.',
      why: [
        'Take one such digit. If it is in neither outer cell, both lines have it inside the box, and only their crossing can serve both. So it is in one of three cells: the crossing, or an outer cell.',
        'Three digits that all need those three cells fill them, like a bent [hidden triple](hidden-triple). In a *quad*, two fireworks of two digits each share their outer cells, and four digits fill four cells.',
      ],
      search: [
        'Choose an open cell as the crossing.',
        'Along its row, outside its box, list the digits that have just one place. Do the same along its column.',
        'Look for three digits that are in both lists, with the same two places.',
        'Remove all other digits from those two cells and the crossing.',
      ],
      diagram: [
        '1, 2 and 3 leave box 1 only at r2c7 and r7c2.',
        `cover b1; base r2 c2; pattern r2c13,r13c2 123; pivot r2c2 123; pincer r2c7,r7c2 123
         remove r2c7 58; remove r7c2 6; remove r2c2 7`,
      ],
      mark: 'Mark the crossing and the two outer cells, or all four cells of a quad. Then mark what goes.',
    },
    oddagon: {
      look: 'A ring of five, seven or more cells, an odd number, where each shares a house with the next. But for a few [guardians](#guardian), each of those houses would be a [conjugate pair](#conjugate-pair) of one digit. Or each cell would have the same two candidates.',
      why: 'Without the guardians, the ring would have to alternate: true and false for one digit, in a *broken wing*, or x and y in a *bivalue oddagon*. An odd ring cannot alternate. So a guardian is true. This does not rely on the puzzle having one solution.',
      search: [
        'Highlight one digit, or one pair, and look for a ring of five cells.',
        'List the guardians: the digit’s other places in the ring’s houses, or the other candidates in its cells.',
        'If there is just one, it is true.',
        'If there are several, remove what clashes with all of them.',
      ],
      diagram: [
        'Five conjugate pairs cannot close a ring, so r7c4 or r4c7 is 5.',
        `base b1 r1 c1 r7 c7; pattern r1c37,r37c1,r7c7 5; guardian r7c4,r4c7 5
         link 5r1c3-5r3c1-5r7c1-5r7c7-5r1c7-5r1c3; remove r4c4 5`,
      ],
      mark: 'Mark the cells of the ring and its guardians, then what follows.',
    },
    'pattern-overlay': {
      look: 'A digit with few candidates left, so that there are few ways to place all nine of its copies. Each complete way is a [template](#template).',
      why: 'The solution uses exactly one template for the digit. A candidate that is in no template is false, and one that is in all of them is true. This finds all that any argument about one digit can find, though it does not tell you the short reason.',
      search: [
        'Copy the candidates of one digit onto an empty grid.',
        'Start in the house with the fewest places. For each, go on placing the digit, once in every row, column and box.',
        'Give each complete way a letter, and write it in its cells. Drop the ways that get stuck.',
        'Remove the digit from the cells with no letter.',
      ],
      diagram: [
        'There are two ways to finish the 5s, A and B. Neither uses r4c4.',
        `given r3c7 5; given r6c8 5; given r7c3 5; given r8c6 5; given r9c9 5; base r1 r2 r4 r5
         set1 r1c1,r2c5,r4c2,r5c4 5 A; set2 r1c4,r2c2,r4c5,r5c1 5 B; remove r4c4 5`,
      ],
      mark: 'There are no cells to mark here. Mark the candidates that no template of their digit uses.',
    },
  },
};

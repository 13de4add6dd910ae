/** @type {import('../course.js').Unit} */
export default {
  title: 'Dots, lines and outside clues',
  intro: 'The rules that setters draw. A few ideas serve them all.',
  lessons: {
    'no-partner': {
      look: 'Two cells that a dot, a line or a rule ties together.',
      why: 'Each digit of one cell needs a partner in the other that the rule allows. A candidate with none cannot be true.',
      search: [
        'Take each candidate of one cell in turn, and name its partners.',
        'If the other cell has none of them, remove the candidate.',
        'Then do the same from the other side.',
      ],
      care: 'Where all dots are given, the lack of a dot is a rule too.',
      diagram: [
        'At a black dot one digit is twice the other, so 5, 7 and 9 have no partner.',
        'clue black-dot r1c12; pattern r1c12 {123468}; remove r1c12 579',
      ],
      mark: 'Mark the cell that limits and those that lose, and then the candidates that go.',
    },
    'thermometer-range': {
      look: 'A thermometer, above all a long one.',
      why: 'Digits rise from the bulb. So each cell is at least one more than the least of the cell before it, and at least one less than the most of the cell after it.',
      search: [
        'Count up from the bulb, giving each cell the lowest candidate that it can have.',
        'Count down from the tip, giving each the highest.',
        'Remove all that lies outside those limits.',
      ],
      diagram: [
        'Four cells need four steps, so the bulb is at most 6 and the tip at least 4.',
        'clue thermometer r1c1234; pattern r1c1 {123456}; remove r1c1 789; pattern r1c4 {456789}; remove r1c4 123',
      ],
      mark: 'Mark all the cells of the thermometer, and then the candidates that go.',
    },
    'whisper-alternation': {
      look: 'A green whisper line on which one cell is known to be low, or high.',
      why: 'Neighbours on it differ by at least 5. So a 5 never fits, and low digits, 1 to 4, take turns with high ones, 6 to 9. One cell decides the whole line.',
      search: [
        'Remove the 5s from the line.',
        'Find a cell with only low or only high candidates.',
        'Go along the line from there, saying “low, high, low”.',
      ],
      diagram: [
        'r1c1 is low, so r1c2 is high and r1c3 low.',
        'clue whisper r1c123; pivot r1c1 {12}; pattern r1c2 {6789}; remove r1c2 12345; pattern r1c3 {1234}; remove r1c3 56789',
      ],
      mark: 'Mark all the cells of the line, and then the candidates that go.',
    },
    'shared-partner': {
      look: 'A cell that is tied to two others which [see](#see) each other.',
      why: 'If one of its candidates has just one partner, both would have to be that digit. They cannot, so the candidate goes.',
      search: [
        'Look at the middle of a line, or at a cell between two dots.',
        'Find a candidate with only one partner left.',
        'If both neighbours would need it and they see each other, remove the candidate.',
      ],
      diagram: [
        'On a whisper line a 4 needs a 9 on both sides, and a 6 needs a 1.',
        'clue whisper r1c123; pivot r1c2 {123789}; remove r1c2 46',
      ],
      mark: 'Mark the cell and both its neighbours, and then the candidates that go.',
    },
    'sum-bounds': {
      look: 'An arrow, or any other sum whose digits may repeat.',
      why: 'The cells on one side have a least and a most total. That limits the other side, and each single cell too. Cells that see each other must differ, which raises their least.',
      search: [
        'Add up the lowest candidates of the shaft, with different digits where cells see each other.',
        'The circle is at least that.',
        'Each cell of the shaft is at most the circle’s highest, less the least of the others.',
      ],
      diagram: [
        'Three different digits make at least 6.',
        'clue arrow r1c1234; pattern r1c1 {6789}; remove r1c1 12345',
      ],
      mark: 'Mark all the cells of the sum, and then the candidates that go.',
    },
    runs: {
      look: 'A pink renban line with one cell nearly settled.',
      why: 'The line holds a run of consecutive digits, in any order. There are few such runs, and fewer that fit the candidates. A digit in none of them goes.',
      search: [
        'List the runs of the line’s length.',
        'Strike out those that miss some cell’s candidates.',
        'Keep only the digits of the rest.',
      ],
      care: 'A line of five or more cells always has a 5.',
      diagram: [
        'With a 1 or a 2 on it, the run is {1,2,3} or {2,3,4}.',
        'clue renban r1c123; pivot r1c1 {12}; pattern r1c23 {1234}; remove r1c23 56789',
      ],
      mark: 'Mark the cells of the line, and then the candidates that go.',
    },
    fillings: {
      look: 'A sandwich, a quadruple or any other clue that can be met in only a few ways.',
      why: 'One of those ways is the true one. A candidate that is in none of them cannot be true.',
      search: [
        'Start with the clues that are extreme, or whose cells are nearly filled.',
        'List the ways. For a sandwich, list the digits that make the sum, and then where the 1 and the 9 can stand.',
        'Remove what no way uses.',
      ],
      diagram: [
        '35 takes all of 2 to 8, so the 1 and the 9 are at the ends.',
        'clue sandwich r1c123456789 35; pattern r1c19 {19}; remove r1c19 2345678',
      ],
      mark: 'Mark all the cells of the clue, and then the candidates that go.',
    },
    'clue-pointing': {
      look: 'A clue or a sum that cannot do without some digit, or one of a few.',
      why: 'Every way to meet it has one of those candidates. If each of them rules out the same candidate elsewhere, that is false whichever way is right.',
      search: [
        'List the ways to meet a clue that has few.',
        'Look for what they have in common.',
        'Remove the candidates that every way would rule out.',
      ],
      diagram: [
        'The shaft is 1 + 2 or 1 + 3, so it has the 1 of row 1.',
        'clue arrow r1c123; pattern r1c1 {34}; pattern r1c23 {123}; remove r1c67 1',
      ],
      mark: 'Mark all the cells of the clue, and then the candidates that go.',
    },
    'clue-forcing-chain': {
      look: 'A clue or a sum that needs one of a few candidates, each of which starts a [chain](#chain).',
      why: 'It is a [forcing chain](cell-forcing-chain) whose cases come from a clue. One case is true, and all end by removing the same candidate.',
      search: [
        'Find two or three candidates of which every way to meet a clue has one.',
        'Suppose each in turn, and follow its chain.',
        'Remove what all the chains remove.',
      ],
      mark: 'Mark the cells of the clue and of the chains, and then the candidates that go.',
    },
  },
};

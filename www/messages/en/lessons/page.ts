// What stands around the lessons' prose: controls, the data's labels, the guide and the exercise.
export const page = {
  contents: "Lessons and teaching aids",
  lesson: (number: number) => `Lesson ${number}`,
  minutes: (minutes: number) => `${minutes} min`,
  previous: "Previous",
  next: "Next",
  figure: (number: string) => `Figure ${number}.`,
  restore: "Restore",
  takeOut: "Open in the lab",
  predict: "Predict, then run",
  run: "Run it",
  reveal: "Show the answer",
  letters: { a: "A", b: "B", c: "C" },
  print: "Print",
  credit:
    "PLSA is the work of Thomas Hofmann: “Probabilistic Latent Semantic Analysis”, UAI 1999. The text and the example data of these lessons are model-written.",

  controls: {
    again: "Draw again",
    length: "Sales a shop",
    tolerance: "Relative tolerance",
    start: "Start",
    uniform: "Uniform",
    nudged: "Nudged",
    seed: "Seed",
    repeats: "Times the word occurs",
  },
  figures: {
    counts: "the counts",
    firstDie: "the shop's die",
    secondDie: "the topic's die",
    sales: "the sales drawn",
    topics: ["Food", "Hardware"] as [string, string],
    truth: "true",
    recovered: "recovered",
    shareOf: (topic: string) => `${topic}, by shop`,
    runs: (count: number) => `${count} runs`,
  },

  labels: {
    cafe: "cafe",
    bakery: "bakery",
    market: "market",
    garage: "garage",
    shipyard: "shipyard",
    workshop: "workshop",
    tea: "tea",
    cake: "cake",
    bag: "bag",
    bolt: "bolt",
    nut: "nut",
  },
  /** Every language counts the same words in each sentence, and so fits the same table. */
  corpus: {
    topics: ["Medicine", "Computing"] as [string, string],
    words: "virus doctor patient fever vaccine computer file email software",
    sentences: `The doctor told the patient that a virus had caused the fever.
A patient with a fever should see a doctor.
The vaccine protects the patient from the virus.
After the vaccine, the doctor checked for fever.
The virus came by email, hidden in a file.
Open the file on a computer with this software.
The software found a virus on the computer.
Send the file by email from any computer.`,
    twins: `The doctor wrote an email about the virus.
The doctor got a virus from an email.`,
    newcomer: "The patient sent the doctor an email about malaria.",
    lone: "fever",
  },

  guide: {
    name: "Teachers' guide",
    title: "PLSA in 50 minutes: a guide for teachers",
    intro:
      "Students need conditional probability and logarithms, and no calculus. Project the page, and let them follow on their phones: each lesson has its own link. At each question take a vote *before* you press “Run it”. Short of time? Lessons 1, 2 and 5 stand alone. The exercise makes good homework, with a different seed for each student.",
    clock: "Minute",
    show: "What to show",
    ask: "What to ask",
    answer: "Answer",
  },
  exercise: {
    name: "Exercise",
    title: "One iteration of EM by hand",
    intro:
      "Any small table makes an exercise. The seed picks a start in round numbers, so each student can have their own. The solution prints on a page of its own.",
    withSolution: "With the solution",
    check: "Open in Step through",
    useSmall: "Use the table of lesson 2",
    tooLarge: (rows: number, columns: number, k: number) =>
      `An exercise can have up to ${rows} rows, ${columns} columns and ${k} topics.`,
    student: "Name",
    solution: "Solution",
    given: "Here are the counts, and a first guess at the parameters. Work to three decimals.",
    eStep:
      "*E-step.* For each count, find $P(y|x)$ and the responsibilities $P(z|x,y)$. Then split the count into its pieces.",
    mStep:
      "*M-step.* Add up the pieces of each row and of each column, and normalise the sums into new parameters.",
    likelihood:
      "*Check.* Fill in the new $P(y|x)$ above. Then find the log-likelihood before and after, with $P(x) = n(x)/N$. Did it rise?",
    pieces: "pieces",
    sums: "sums of pieces",
    total: "total",
    fresh: "new",
    before: "Before",
    after: "After",
    example: "For example:",
    rounding: "Computed without rounding, so your last digit may differ.",
  },
};

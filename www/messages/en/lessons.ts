// The lessons' words. In prose, *this* is stressed, $this$ is mathematics, and \n ends a paragraph.

import { area } from "../catalogue.ts";
import { FACTS as n } from "../lesson-facts.ts";
import { figureWords, secondClass } from "./second-class.ts";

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
    model: "Model",
    background: "Background share",
    seedWord: "Seed word",
    none: "None",
    veterans: "veterans",
    cancer: "cancer",
    plsa: "PLSA",
    nmf: "NMF",
    lda: "LDA",
    k: "Topics (K)",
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
    topics: ["Hardware", "Food"] as [string, string],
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
    first: {
      title: "PLSA in 50 minutes: a guide for teachers",
      intro:
        "Students need conditional probability and logarithms, and no calculus. Project the page, and let them follow on their phones: each lesson has its own link. At each question take a vote *before* you press “Run it”. The exercise makes good homework, with a different seed for each student.",
    },
    second: {
      title: "The second class: PLSA among its relatives",
      intro:
        "It builds on the first class: the two dice, the two steps and perplexity. Lesson 12 needs the product of two matrices, and only the folded derivation of lesson 15 needs calculus. If your textbook writes $P(w|d)$, choose “d, w” at the top of the page.",
    },
    shorter: (lessons: number[], minutes: number) =>
      `Short of time? Lessons ${lessons.join(", ")} stand alone, in ${minutes} minutes.`,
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

// The first class. lessons/outline.ts gives them their order, formulas and figures.

export const prose = {
  story: {
    name: "Hidden structure",
    title: "A table, and what hides in it",
    plan: "Let the class find the two kinds of shop by eye. Draw sales from known topics, then recover the topics from more and more sales.",
    table: {
      heading: "Twenty numbers, two habits",
      text: `Five shops sold four things, and someone counted: ${n.sales} sales in all. Look at the table and you do not see twenty numbers. You see two kinds of shopping. Tea goes with cake, bolts go with nuts, and each shop leans one way.\nNobody wrote those two kinds down. *Probabilistic latent semantic analysis* (PLSA; Hofmann, 1999) finds them from the counts $n(x,y)$ alone, and calls them *topics*. It was made for documents $x$ and words $y$, but any table of counts will do.`,
      caption:
        "The counts, and the topics found in them. Change a count and the model is fitted again.",
    },
    forwards: {
      heading: "Two loaded dice",
      text: "PLSA tells a story of how the counts came about. For each sale in shop $x$, roll two dice. The first belongs to the shop, and picks a topic $z$ with probability $P(z|x)$. The second belongs to that topic, and picks an item $y$ with probability $P(y|z)$. Add up the ways to reach an item, and you have the whole model:",
      more: "Shops differ only in their first die. The topics are shared, so every shop tells us something about the others.",
      caption:
        "We chose these dice ourselves, so each sale can wear the colour of its topic. Bags come in both colours.",
    },
    backwards: {
      heading: "Now run it backwards",
      text: `Wipe off the colours and keep only the counts. Then ask: under which dice would these counts be most probable? That is *maximum likelihood*, and it is all that fitting means.\nFrom 12 sales a shop, the answer is a rough sketch. From 1200, every probability in our first draw comes back to within ${n.recoveryError}, though no sale ever told its topic.`,
      caption: "Outlines are the true dice. Filled bars are fitted to the counts alone.",
    },
    question: {
      ask: "Keep the two topics, but give every shop the same first die: half food, half hardware. With 1200 sales a shop, does PLSA recover the topics?",
      a: "Yes, as well as before",
      b: "Yes, but it takes more iterations",
      c: "No",
      why: "Topics show only in how rows differ, and these rows differ by chance alone.",
      more: "Nothing in the table says that tea goes with cake rather than with bolts, and more sales would not help. PLSA still hands you two topics. It always does.",
      caption: "Every shop has the same mix. Draw again, and other “topics” appear.",
    },
  },

  byHand: {
    name: "EM by hand",
    title: "One E-step and one M-step, by hand",
    plan: "Work the cafe's tea on the board. Let pairs split the garage's three counts, then press E-step to check. Do the M-step together.",
    split: {
      heading: "The E-step splits each count",
      text: "If each sale wore its colour, we could find the dice by counting. If we knew the dice, we could work out the colours. We know neither, so the *EM algorithm* guesses the dice, and then does the two in turn.\nThe E-step asks how much each topic is to blame for a sale. Bayes' rule gives its *responsibility*:",
      more: `Take tea in the cafe. Topic 1 offers $0.6 × 0.6 = ${n.teaFirst}$ and topic 2 offers $0.4 × 0.3 = ${n.teaSecond}$. So topic 1 is responsible for ${n.cafeTeaShare}, and the 8 teas split into 6 and 2. In the garage the same item splits differently: topic 1 gets only ${n.garageTeaShare}.`,
      caption:
        "The guess, with $θ$ and $φ$ for the two dice. Split the garage's counts yourself, then press E-step to check.",
    },
    sum: {
      heading: "The M-step adds up the pieces",
      text: "Now treat the pieces as if you had seen them, and count. Sum along a row for the shop's new die, and down the columns for the topic's. Then scale each die to sum to 1:",
      more: `Topic 1 took 7 of the cafe's 10 sales, so its share there becomes ${n.cafeMix}. It took 15 sales in all, 8 of them tea, so its probability of tea becomes ${n.teaInFirst}. That is one iteration. It lifted the log-likelihood, our score for the fit, from ${n.handBefore} to ${n.handAfter}.`,
      caption: "Select a parameter to see which pieces it sums. Press E-step to go round again.",
    },
    question: {
      ask: "Start again, but let topic 1 give tea a probability of exactly 0. The cafe, which leans to topic 1, sells mostly tea. What is that probability after 50 iterations?",
      a: "Still exactly 0",
      b: "Small, but growing",
      c: "As large as from the first start",
      why: "A topic that offers 0 is given no piece of the count, and no pieces sum to 0.",
      more: "EM only ever multiplies a parameter, so a zero is for ever. Here the topics get round it by trading places: topic 2 takes the tea, and the cafe goes with it.",
      caption: "Tea never leaves the floor of topic 1.",
    },
  },

  climb: {
    name: "Always uphill",
    title: "Why the likelihood never falls",
    plan: "Step through a few iterations: the E-step lifts the bound to the curve, the M-step lifts both. Then tighten the tolerance.",
    bound: {
      heading: "A floor that keeps rising",
      text: "The *log-likelihood* $L$ adds up $ln P(x,y)$ over every sale, where $P(x,y) = P(x)P(y|x)$. It is hard to maximise, because each logarithm has a sum over topics inside it. But split a count by any shares $q(z)$, and Jensen's inequality puts a floor under its term:",
      more: "The E-step sets $q$ to the responsibilities, and the floor rises until it *touches* $L$. The M-step then picks the parameters that lift the floor highest. $L$ stood on the floor, and can never be under it. So $L$ cannot fall.",
      caption:
        "Press E-step and M-step in turn. The dashed floor meets the log-likelihood at every E-step.",
    },
    stop: {
      heading: "When to stop",
      text: `There is a ceiling too. No model can beat the table's own proportions, which score ${n.saturated}. What never falls and cannot pass a ceiling must settle: here at ${n.best}.\nIt settles without ever quite arriving, so we stop when an iteration gains less than a small share of $L$, the *tolerance*. The loosest one here stops after ${n.looseIterations} iterations and the tightest after ${n.tightIterations}. The picture comes quickly, and the decimals slowly.`,
      caption: "One start, three tolerances.",
    },
    question: {
      ask: `From another start, the first four iterations gain ${n.plateauGains.join(", ")}. How much is left to gain?`,
      a: "Less than 1",
      b: "About 10",
      c: "More than 100",
      why: `There is ${n.plateauClimb} to go: the run is on a plateau, where neither topic has yet chosen between food and hardware.`,
      more: `Once they lean opposite ways, the difference feeds on itself, and a single iteration gains ${n.plateauLeap}. A small gain tells you that the ground is flat, not that you are at the top.`,
      caption: "The run lingers near the one-topic line, and then takes off.",
    },
  },

  starts: {
    name: "Starts matter",
    title: "Where you end depends on where you start",
    plan: "Compare the uniform start with the nudged one. On the identity table, switch between the seeds. Point out the swapped colours.",
    uniform: {
      heading: "The fairest start goes nowhere",
      text: `Why not start with every probability equal? Because then the topics are twins. Each count splits evenly, both topics get the same pieces, and they come out twins again. The log-likelihood stops at ${n.oneTopic}, just what a single topic scores.\nThis is a pencil balanced on its point. Tilt one shop's die by 0.01, and the topics part into food and hardware. That is why starts are random.`,
      caption: "From the uniform start the two topics stay identical for ever.",
    },
    local: {
      heading: "Uphill is not always to the top",
      text: `Take six rows, each with one word of its own, and six topics. The best model is plain: one topic a row, which scores ${n.identityBest}. Seed 1 finds it.\nFrom seed 3, two rows end up sharing one topic while two topics share one row. The cure is obvious, but it is a leap, and no small step helps. The run stalls at ${n.identityStall}, in a *local optimum*.`,
      caption: "The identity table. Both runs report that they have converged.",
    },
    swap: {
      heading: "Numbers are not names",
      text: "Swap the two topics, and every $P(y|x)$ stays as it was. The likelihood cannot care which is called topic 1, so the start decides.\nThese two seeds reach the same model in opposite colours. To compare two fits, first pair their topics by what they contain.",
      caption: "Food is topic 1 from one seed, and topic 2 from the other.",
    },
    question: {
      ask: "Fit the identity table from 20 random starts. How many of them stall below the best score?",
      a: "None or one",
      b: "A good handful",
      c: "Nearly all",
      why: `Here ${n.stalledStarts} of the 20 stall. One start is a gamble, but the best of several is a safe bet.`,
      more: "So run several and keep the highest likelihood, as Explore does for a small table. On a large one, expect every start to end somewhere different, and trust the topics that keep coming back.",
      caption: "Seeds 1 to 20. Every run climbs, but not to the same height.",
    },
  },

  meanings: {
    name: "Two meanings",
    title: "One word, two meanings",
    plan: "Ask which topic owns “virus”. Then read the coloured sentences, and trace the colour back to the E-step's formula.",
    word: {
      heading: "A word can belong to two topics",
      text: `Now the rows are eight short sentences, and the columns are nine of their words. Two topics emerge, medicine and computing. Eight of the words take a side.\n“Virus” does not: its $P(z|y)$ is ${n.virusShare} for each. A method that put every word in one cluster would have to be wrong half the time. A topic is only a die, and two dice can share a face.`,
      caption: "Seen without its sentence, “virus” is a toss-up.",
    },
    context: {
      heading: "Its neighbours decide",
      text: "Yet no reader hesitates over any one of these sentences, and neither does the model. The responsibility of the E-step weighs the word by the sentence it stands in:",
      more: "For “virus” the second factor is nearly a tie, so the first decides, and the first was set by the other words. Beside “fever” it is a germ. Beside “email” it is a program. No dictionary was consulted.",
      caption: "Each counted word has the colour of its $P(z|x,y)$. Follow “virus” down the page.",
    },
    question: {
      ask: "Add two sentences: “The doctor wrote an email about the virus” and “The doctor got a virus from an email”. In which does “virus” lean more to computing?",
      a: "The first",
      b: "The second",
      c: "Neither: they are exactly alike",
      why: "Both count one “doctor”, one “email” and one “virus”, so they are the same row.",
      more: "PLSA sees a *bag of words*. Order and grammar were thrown away before it began, and here they carried the meaning. It splits both about evenly, and a colour shows only the topic that is just ahead.",
      caption: "The last two sentences get the same colours.",
    },
  },

  overfit: {
    name: "Overfitting",
    title: "Fitting too well",
    plan: "Watch the held-out curve turn while the training curve falls. Lower β until the turn is gone. Read K off the sweep.",
    heldOut: {
      heading: "Hide some words",
      text: `We drew 80 documents of 50 words from ${n.plantedTopics} known topics. Suppose we did not know that, and asked for 12. To keep the model honest, hide a tenth of the words, fit the rest, and score both parts by *perplexity*:`,
      more: "A perplexity of 100 is the doubt of a fair die with 100 faces, so lower is better. On the training words it falls and falls. On the hidden ones it turns round and climbs: the model is learning the accidents of the sample. That is *overfitting*. Even the true number of topics overfits so small a sample, and spare ones make it worse.",
      caption: "Twelve topics for data that has four. Only the held-out curve shows the harm.",
    },
    temper: {
      heading: "Make the model less sure",
      text: "*Tempered EM* keeps the spare topics, but softens the E-step with a power $β$ below 1:",
      more: "Counts now split more evenly, so it is harder for a topic to build itself around a few lucky words. The training fit gets worse, and the held-out fit gets better. Go too far, and the topics melt into one. So $β$ is chosen on the hidden words.",
      caption: "The same twelve topics, tempered. Move $β$ both ways.",
    },
    choose: {
      heading: "Let the hidden words choose K",
      text: `A model with one more topic can do all that the smaller one did, and then some. So maximum likelihood, with no tempering, always votes for a larger number of topics, $K$. The hidden words have no such bias: their score improves while new topics are real, and stops when they are not.\nTake the smallest $K$ that is within noise of the best. Here that is ${n.plantedTopics}, the number we planted. Real text seldom has so sharp a corner.`,
      caption:
        "Each $K$ has its own best $β$, so the training score can dip. Under “Classic” the likelihood is untempered and rises all the way; AIC and BIC, beside it, take off a charge for each parameter.",
    },
    question: {
      ask: "Go back to 12 topics and no tempering, but make every document 100 times as long. What does the held-out curve do?",
      a: "It climbs sooner",
      b: "It hardly climbs at all",
      c: "It climbs just as before",
      why: "The parameters are as many as before, but the accidents of the sample have averaged out.",
      more: "Overfitting is a matter of parameters against data. Adding *documents* is not quite the same cure: each brings a die of its own, so PLSA's parameters grow with the collection.",
      caption: "With 5000 words a document, the spare topics do almost no harm.",
    },
  },

  beyond: {
    name: "New documents",
    title: "New documents, and PLSA's relatives",
    plan: "Fold in a sentence that the class suggests. Place PLSA among LSA, NMF and LDA. End on the one-word document.",
    fold: {
      heading: "Folding in",
      text: `PLSA learns a die for each document that it was shown, and says nothing about where such dice come from. So it cannot give a new document a probability.\nWhat it can do is *fold it in*: freeze the topics $P(y|z)$, and run EM on the newcomer's $P(z|x)$ alone. This sentence has two medical words and one from computing, and comes out ${n.foldedShare} medical. “Malaria”, the best clue of all, counts for nothing: the model has never seen it.`,
      caption: "The model of lesson 5. Type a sentence of your own: the topics do not move.",
    },
    family: {
      heading: "Three relatives",
      text: "Written symmetrically, PLSA factors the table into three small matrices:",
      more: "*LSA*, latent semantic analysis, has the same shape, but minimises squared error, by the singular value decomposition. Its best fit can be computed directly, but its factors can be negative and are not probabilities.\n*NMF*, non-negative matrix factorisation, forbids negative entries. With the Kullback–Leibler divergence as its loss, it has the same objective as PLSA, up to scaling.\n*LDA*, latent Dirichlet allocation, adds the missing chapter of the story: each document's die is itself drawn from a prior. So it can give a new document a probability.",
      caption: "The shops again. Multiplied out, two topics give back nearly the whole table.",
    },
    question: {
      ask: "Fold in a document of one word, “fever”, and then one that says “fever” 20 times. Which is judged more medical?",
      a: "Neither: they get the same mixture",
      b: "The long one, by a little",
      c: "The long one, by a lot",
      why: "Maximum likelihood sees only proportions, so one word makes it as sure as twenty.",
      more: "You would hedge after one word, and so would LDA, whose prior gives way only as the evidence grows. PLSA reports a best guess, and never how far to trust it.",
      caption: "One word or twenty, the mixture is the same.",
    },
  },
};

export const lessons = area("lessons", { ...page, ...prose, ...figureWords, ...secondClass });
export type LessonWords = typeof lessons.english;

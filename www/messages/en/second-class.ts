// The words of the second class, in the markup of lessons.ts.
import { FACTS as n } from "../lesson-facts.ts";

// What its figures say.
export const figureWords = {
  family: {
    names: {
      unigram: "Unigram",
      mixture: "Mixture of unigrams",
      plsa: "PLSA",
      lsa: "LSA",
      nmf: "NMF",
      lda: "LDA",
    },
    plate: "plate diagram",
    plates: { rows: "shops", tokens: "sales", topics: "topics" },
    fitted: "fitted",
    squaredError: "Squared error",
    training: "Training perplexity",
    heldOut: "Held-out perplexity",
    lowerIsBetter: "Lower is better. The best of each column is marked.",
  },
  triangle: {
    picture: "The shops as points in a triangle, and the segment between the two topics",
    best: "at best",
    move: (topic: number) => `Move topic ${topic}`,
    inwards: "Inwards",
    outwards: "Outwards",
  },
  retrieval: {
    query: "Query",
    placed: (share: string) => `The query is ${share} this topic:`,
    byWords: (count: number) => `By its words: ${count} found`,
    byTopics: "By its topics",
    without: "no word of the query",
    unknown: "The model knows none of these words, so it finds nothing.",
  },
};

export const secondClass = {
  dice: {
    name: "Simpler models",
    title: "From one die to PLSA",
    plan: "Add one thing at a time, and watch the plate diagram, the market's row and the held-out score.",
    unigram: {
      heading: "One die for everything",
      text: "We drew 40 sales for each of five shops, and shall fit six models to this one table. Each is scored by its perplexity on new sales from the same shops.\nThe simplest is the *unigram* model: every sale, wherever it is made, comes from one die.",
      more: `In a *plate diagram*, an arrow is a draw, a box is a repetition, and only the shaded circle is seen. This model fits every shop with the same row. It scores ${n.unigramScore}, where a blind guess among five items scores 5.`,
      caption: "One distribution, scaled to each shop's total.",
    },
    mixture: {
      heading: "One topic a shop",
      text: "The *mixture of unigrams* has several dice. Each shop draws a topic *once*, and makes all its sales from that die. In the diagram, $z$ stands outside the box of sales. A shop's counts $n$ have the probability",
      more: `This is clustering: naive Bayes, without the labels. The score improves to ${n.mixtureScore}. But the market sells both food and hardware, and has to take a side. It is fitted badly, and it brings food into the hardware topic.`,
      caption: "Each shop's $P(z|x)$ is all or nothing.",
    },
    plsa: {
      heading: "One topic a sale",
      text: "Move $z$ inside the box, so that every sale draws a topic of its own, and you have PLSA. The sum and the product have changed places:",
      more: `Now the market can give hardware a share of ${n.marketHardware}, and the topics come out clean. The score improves to ${n.plsaScore}. The price is a die $θ$ for each shop, fitted to that shop's sales alone.`,
      caption: "The same table. The market is now a blend.",
    },
    question: {
      ask: "Keep only 5 sales a shop. Which of the three predicts new sales best?",
      a: "The unigram model",
      b: "The mixture of unigrams",
      c: "PLSA",
      why: "The other two take what they have not seen for impossible. Then it happens, and their perplexity is infinite.",
      more: "PLSA still fits the training sales best of the three. Freedom has to be paid for in data, or held back by a prior, as in lesson 13.",
      caption: "All six models on 5 sales a shop. The last three follow in the next lessons.",
    },
  },

  matrices: {
    name: "LSA and NMF",
    title: "The same table, as a matrix",
    plan: "Ask what a negative sale could mean. Then compare NMF's fitted table with PLSA's, cell by cell.",
    lsa: {
      heading: "LSA: the nearest table of low rank",
      text: "Forget the dice. *Latent semantic analysis* asks for the product of two thin matrices that is nearest to the counts in squared error. The singular value decomposition gives it directly, with no start and no local optimum.",
      more: `Its first direction is roughly the average shop. The second is a *contrast*, food against hardware, so it needs negative numbers. They reach the fitted table too, which has a count of ${n.lsaLowest}. These are no probabilities, so LSA has no perplexity.`,
      caption: "The two largest singular values. Negative numbers are red.",
    },
    nmf: {
      heading: "NMF: parts that only add",
      text: "*Non-negative matrix factorisation* forbids the minus sign, so its factors are parts, not contrasts. Let it measure the distance from the counts $n$ to the product $m$ by the Kullback–Leibler divergence:",
      more: `At its best, $m$ has the same total as $n$, and what is left to minimise is minus PLSA's log-likelihood, plus a constant. Scale each row of $H$ to sum to 1, and it is $P(y|z)$. Another algorithm, from another field, reaches the same table and the same ${n.plsaScore}.`,
      caption:
        "Switch between the two: the factors change their scale, and the fitted table stays.",
    },
    question: {
      ask: "Of all six models, which comes nearest to the counts in squared error?",
      a: "PLSA, which is how they were made",
      b: "LSA",
      c: "LSA, NMF and PLSA tie",
      why: "No table of that rank is nearer than LSA's. That is the Eckart–Young theorem.",
      more: "Each model wins at its own game. But squared error charges as much for missing a large count by one as for missing a zero by one, and counts do not vary like that.",
      caption: "All six models on 40 sales a shop.",
    },
  },

  prior: {
    name: "LDA",
    title: "What a prior does",
    plan: "Find PLSA's zeros on the short table, switch to LDA, and watch them lift. Then compare all six.",
    lda: {
      heading: "Dice that are themselves drawn",
      text: "Back to 5 sales a shop, where PLSA is sure of things that it cannot know. *Latent Dirichlet allocation* (Blei, Ng and Jordan, 2003) draws every die from a *prior*. In the diagram, $θ$ and $φ$ become circles.\nThe prior acts as $α$ imaginary sales on each face of each die, added to the pieces $n(x,z)$:",
      more: "Here $α$ is 0.5. No probability is 0 any more. With few sales a die stays near the prior, and with many the prior is outvoted. The figure fits LDA by variational Bayes, which is EM with a little doubt in the E-step, and shows the mean dice.",
      caption: "Switch to PLSA to see the zeros that the prior lifts.",
    },
    scores: {
      heading: "Worse on the past, better on the future",
      text: `LDA fits the training sales worse than PLSA does: it was told not to believe them entirely. On new sales it scores ${n.ldaShortScore}, the best of the family.\nGive each shop 400 sales, and the two differ by less than ${n.longGap}. A prior matters where counts are scarce, and in text they nearly always are.`,
      caption: "The six models, with little data and with plenty.",
    },
    question: {
      ask: "If a little prior is good, try a lot: $α = 100$, still with 5 sales a shop. What happens to the dice?",
      a: "They become sharper",
      b: "They stay much the same",
      c: "They all become nearly fair",
      why: "A few real sales are lost among hundreds of imaginary ones.",
      more: `The score is ${n.drownedScore}, that of a blind guess. Like $K$, the strength of a prior is chosen on held-out data.`,
      caption: "The prior has drowned the counts.",
    },
  },

  geometry: {
    name: "Geometry",
    title: "Points, and a segment through them",
    plan: "Play EM in the triangle. Let a student drag the topics to beat it. Show the map of a larger model.",
    run: {
      heading: "Every row is a point",
      text: "With three items, a shop's proportions are a point in a triangle: the nearer a corner, the more of that item. A topic is such a point too, and the mixtures of two topics fill the *segment* between them.\nSo PLSA must put every shop on one segment. EM turns and stretches it until it runs through the cloud. Where a shop lands along it is its $P(z|x)$.",
      caption: "Press Play. Filled dots are the shops, and hollow ones their fitted places.",
    },
    drag: {
      heading: "Try to beat it",
      text: "Now move the topics yourself. Each shop goes to its nearest point on the segment, nearest by Kullback–Leibler divergence and not by a ruler. Raising the likelihood is shortening these distances, each weighted by the shop's sales. Here $p$ stands for the shop's own proportions:",
      more: `You can come close to ${n.triangleBest}, but not pass it.`,
      caption: "Drag a topic, or focus it and use the arrow keys.",
    },
    map: {
      heading: "Topics as corners",
      text: "With more words the triangle has too many dimensions to draw. But we can still draw the part that the topics span: a triangle for three topics, with each document placed by its $P(z|x)$.\nWith four or more, the flat picture is only a shadow, and different mixtures can fall on one spot. Explore has this map for your own table.",
      caption: "The documents of lesson 6. One near a corner is nearly all one topic.",
    },
    question: {
      ask: "Take the best fit, and slide one topic outwards along the same line, away from the shops. What does the likelihood do?",
      a: "It rises",
      b: "It stays exactly the same",
      c: "It falls",
      why: "The segment still holds every fitted point, so each shop just changes its mixture.",
      more: "The maximum is *not unique*: the data fix the line, but not its ends. Two equally good fits can disagree on both $P(y|z)$ and $P(z|x)$. It takes a further rule to fix the ends, such as a prior, or that each topic has a word of its own.",
      caption:
        "Outwards, only the mixtures change. Inwards, the segment loses the cafe, and the likelihood falls.",
    },
  },

  ascent: {
    name: "The bound",
    title: "The curve beneath the curve",
    plan: "Alternate E-step and M-step, naming the touch and the top. Unfold the derivation if the class has calculus.",
    touch: {
      heading: "Touch, then climb",
      text: `Fix both topics and take one shop. That leaves one parameter, its share $θ$ of the first topic, so we can draw the whole log-likelihood.\nThe E-step builds a simpler curve that lies beneath it everywhere and *touches* it where we stand. The M-step jumps to the top of that curve. From 0.1, the first jump reaches ${n.firstJump}, and the jumps shrink towards the summit at 0.8.`,
      more: "The gap between the curves is a divergence: how far the split $q$ that we froze is from the one that the parameters now imply. At the touching point it is zero.",
      caption: "Press E-step for the bound, and M-step to go to its top.",
    },
    derivation: {
      heading: "The derivation",
      jensen:
        "*Jensen's inequality.* The logarithm is concave, so the log of a mean is at least the mean of the logs. For any shares $q$ of a count:",
      equality:
        "*E-step.* The two sides are equal when the fraction is the same for every $z$, that is, when $q$ is the responsibility:",
      q: "*The Q function.* Hold each count's $q$ still, sum over the counts, and drop what does not depend on the parameters:",
      lagrange:
        "*M-step.* Each die must sum to 1, so give each a Lagrange multiplier $λ$. For a shop's die, a derivative of zero means:",
      solved:
        "Multiply by $P(z|x)$ and sum over $z$: the multiplier is the shop's total, $n(x)$. The same steps give the topic's die.",
    },
    question: {
      ask: "Make the two topics much more alike, with the summit still at 0.8. What happens to EM's steps?",
      a: "They get longer",
      b: "They stay the same",
      c: "They get shorter",
      why: `The likelihood flattens, but the bound stays steep. The first jump only reaches ${n.slowJump}.`,
      more: "The bound is as sharp as if every sale showed its topic. The less a sale really tells, the worse it matches the likelihood, and the slower EM goes.",
      caption: "A narrow bound under a wide hill.",
    },
  },

  search: {
    name: "Search",
    title: "Why Hofmann did it",
    plan: "Read a passage that lacks the query's word. Take queries from the class, and look for one that fails.",
    query: {
      heading: "Finding what does not say the word",
      text: `PLSA was made for search. A search by words misses every text that says the same thing in other words.\nHere are ${n.passages} passages from American State of the Union addresses. Fold the query in, as in lesson 7, and look for the passages whose $P(z|x)$ is most like its own. Ask for “tuition”, and up come passages on education that never use the word.`,
      more: "Topics are blunt: they find the subject, and lose the detail. So Hofmann ranked by a blend of both scores, words and topics.",
      caption: "Type a query in English. Open a passage to read all of it.",
    },
    question: {
      ask: "No passage contains the word “pedagogy”. What does a search for it find by topics?",
      a: "Nothing",
      b: "The passages on education",
      c: "Passages at random",
      why: "A word has a meaning here only through the company that it kept in this corpus.",
      more: "Topics bridge words that the corpus has both seen. Word embeddings and language models carry the same idea further, by learning it from far more text.",
      caption: "Add “teachers” to the query, and the passages appear.",
    },
  },

  steering: {
    name: "Steering",
    title: "Telling the model what you know",
    plan: "Switch the background on, and ask where “the” went. Seed a topic, then one that the class suggests, in the lab.",
    background: {
      heading: "A topic to soak up “the”",
      text: "So far a stop list has hidden words such as “the”. Without one they lead every topic, because maximum likelihood must explain them.\nSo let something else explain them: a *background* topic, fixed at the corpus's own frequencies $P(y)$, which takes a share $λ$ of every document.",
      more: "At 0.9, the E-step gives the common words to the background. The other topics are left with what a passage says *more often than usual*, and nobody had to write a list.",
      caption:
        "The same passages with no stop list. Switch the background on: it is the last topic.",
    },
    seeds: {
      heading: "Asking for a topic",
      text: "With the stop list back, no topic here is about veterans: the subject is too small. We can ask for one with a prior. In each M-step, the topic gets $μ$ imaginary counts, spread as $p(y)$, beside its real pieces:",
      more: "The simplest $p$ holds only your *seed words*. Here it is the words of the passages that use them, which holds a small subject more firmly, and $μ$ is the size of an average topic. Both tools are under “More settings”.",
      caption: "The seeded topic comes first. Open it in the lab to try seeds of your own.",
    },
    question: {
      ask: "Seed one topic with two words that have nothing to do with each other: “nuclear” and “teachers”. What comes out?",
      a: "One topic that mixes both subjects",
      b: "Two topics, one for each",
      c: "The model ignores the seeds",
      why: "The prior asked for both in one die, and the model obliges.",
      more: "A seeded topic is no evidence that its subject exists. You get what you ask for, so say what you asked when you report it.",
      caption: "Weapons and schools, in the first topic.",
    },
  },
};

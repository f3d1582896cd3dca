system: You are a senior software architect. You answer in JSON.

text: |-
  Question: $question

  Requirements, each with its line number:
  $lines

  Draw up to $most findings from these lines, each with the number of the line that it comes from.
  A must-have is a hard condition that an option either meets or does not: give it as one statement.
  A criterion is a quality on which options do better or worse: give a short name, a question to which a high score is a good answer, and a weight from 5 (minor) to 40 (decisive).
  Invent nothing that the lines do not say.

# For the built-in model. It shows the form of a reply, and none of the content.
example:
  prompt: |-
    Question: Which search engine should we use?

    Requirements, each with its line number:
    1. Results should feel instant.
    2. Customer data must stay in the EU.
  reply:
    criteria: [{line: 1, name: Speed, question: "How fast does it answer?", weight: 25}]
    must_haves: [{line: 2, statement: Customer data stays in the EU}]

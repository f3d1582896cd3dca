# What the model is asked when someone wants a draft of an ADR's prose. It is told no scores.
system: >-
  You are a senior software architect who writes decision records. You write plain, short sentences
  as "we", invent no facts about the team, give no scores or figures, and answer in JSON.
text: |-
  $brief

  We choose: $option
  It is strong on: $strong
  It is weaker on: $weak
  We did not choose: $others

  $task
# Each field becomes a paragraph, or an item of a list where a part has several.
parts:
  context:
    task: In two or three sentences, say what problem we have and what limits our choice. Do not name the choice.
    fields: {problem: ""}
  decision:
    task: In two sentences, say why our choice suits us better than the others.
    fields: {reason: ""}
  consequences:
    task: Say in one sentence each what our choice makes easier, what it makes harder, and what else changes.
    fields: {easier: "Easier: ", harder: "Harder: ", changes: "Also: "}
  implementation:
    task: Say in one or two sentences each how to start, and how to check that it works.
    fields: {start: "To start: ", check: "To check it: "}
